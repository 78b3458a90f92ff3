//! A school is a folder, and has no other state. This reads it, and changes it a step at a time.

mod draft;
mod founding;
mod history;
mod launcher;
mod planning;
mod publication;
pub mod recent;
mod search;
mod snapshot;

use std::fs::{self, File};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use games_core::files;
use games_core::lang::Lang;
use jiff::Timestamp;
use jiff::civil::Date;
use timetable_gen::folder::{Ledger, Part, Splice};
use timetable_gen::problem::{Cause, Place, Problem, Result, causes, require};
use timetable_gen::settings::{self, Settings};
use timetable_gen::solve::board::Freedom;

pub use draft::{Draft, Upload};
pub use founding::{found, found_if_empty, found_next_year, suggested_folder};
pub use history::{History, Step, Summary};
use search::Search;
pub use search::{Running, Unsearched, points};
pub use snapshot::Snapshot;

/// Within the school's folder: the list of steps, and what was last published.
const OWN_FOLDER: &str = ".desk";

causes! {
    pub enum Unsaved {
        Stale => [
            "Mezitím se něco změnilo v jiném okně nebo v souboru, a tak se tento krok neuložil. Tady je současný stav.",
            "Medzitým sa niečo zmenilo v inom okne alebo v súbore, a tak sa tento krok neuložil. Tu je súčasný stav.",
            "Something has changed meanwhile, in another window or in a file, so this step was not saved. This is how things stand.",
        ],
        Overtaken => [
            "Tento krok už nejde vrátit samotný, protože totéž se později změnilo znovu. Vraťte nejdřív pozdější kroky.",
            "Tento krok sa už nedá vrátiť samotný, pretože to isté sa neskôr zmenilo znova. Vráťte najprv neskoršie kroky.",
            "This step can no longer be undone alone, since the same thing was changed again. Undo the later steps first.",
        ],
        Unwritten { detail: String } => [
            "soubor nejde zapsat; máte-li ho otevřený v Excelu, zavřete ho ({detail})",
            "súbor sa nedá zapísať; ak ho máte otvorený v Exceli, zatvorte ho ({detail})",
            "the file cannot be written; if Excel has it open, close it ({detail})",
        ],
    }
}

/// What the command line adds to a school's settings.
#[derive(Clone)]
pub struct Overrides {
    /// Unless the settings name one.
    pub lang: Lang,
    pub today: Option<Date>,
    pub flags: Arc<dyn Fn(&mut Settings) + Send + Sync>,
}

pub struct School {
    /// Its settings.
    pub file: PathBuf,
    pub search: Search,
    overrides: Overrides,
    latest: Mutex<Option<Arc<Snapshot>>>,
}

impl Overrides {
    pub fn none(lang: Lang, today: Option<Date>) -> Self {
        Self { lang, today, flags: Arc::new(|_| {}) }
    }
}

impl School {
    pub fn new(file: &Path, overrides: Overrides) -> Self {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        Self { file, search: Search::default(), overrides, latest: Mutex::default() }
    }

    pub fn folder(&self) -> &Path {
        self.file.parent().expect("an absolute file has a folder")
    }

    /// The files as they are now. What was worked out from the same ones is kept.
    pub fn read(&self) -> Arc<Snapshot> {
        let now = Snapshot::read(&self.file, &self.overrides, &[]);
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|latest| !latest.is_same_as(&now) || latest.today != now.today);
        Arc::clone(latest.get_or_insert_with(|| Arc::new(now)))
    }

    pub fn history(&self) -> History {
        History::read(&self.own_file(history::FILE_NAME))
    }

    /// Makes a change, which is on the disk when this returns. It is refused if it would break a
    /// school that builds, or if it was decided on a version that was `seen` and is gone.
    /// `change` says in words what it has done.
    pub fn step<S: Into<Summary>>(
        &self,
        seen: Option<&str>,
        change: impl FnOnce(&mut Draft) -> Result<S>,
    ) -> Result<()> {
        let _turn = self.wait_for_turn()?;
        let before = self.read();
        require!(seen.is_none_or(|seen| seen == before.version), Unsaved::Stale);
        let mut draft = Draft::new(&before);
        let summary = change(&mut draft)?.into();
        self.commit(draft, summary, None)
    }

    /// The school as it would be after a change, which is not made.
    pub fn imagine(
        &self,
        before: &Snapshot,
        change: impl FnOnce(&mut Draft) -> Result<()>,
    ) -> Result<Snapshot> {
        let mut draft = Draft::new(before);
        change(&mut draft)?;
        Ok(Snapshot::read(&self.file, &self.overrides, &draft.edits()))
    }

    /// Undoing is a step too, so the list only grows, and a slip can be undone in turn.
    pub fn undo(&self, number: usize) -> Result<()> {
        let _turn = self.wait_for_turn()?;
        let (before, history) = (self.read(), self.history());
        let step = history.get(number).ok_or(Unsaved::Stale)?;
        require!(!history.is_undone(number), Unsaved::Stale);
        let mut draft = Draft::new(&before);
        for (name, splice) in &step.splices {
            // The list may have come with a folder from anywhere.
            require!(self.is_ours_to_write(name), Unsaved::Overtaken);
            let text = splice.taken_back(&draft.text(name)?).ok_or(Unsaved::Overtaken)?;
            draft.set_text(name, text);
        }
        self.commit(draft, step.summary.reversed(before.lang), Some(number))
    }

    /// Carries out the search that has been begun on the files as they were at the `start`.
    pub fn search_and_save(&self, start: &Snapshot, freedom: Freedom) {
        let work = || {
            let Some(board) = start.planning.board()? else { return Ok(None) };
            let found = self.search.run(board, freedom);
            self.step(None, |draft| search::save(draft, start, &found, freedom))?;
            Ok(found.failure)
        };
        // After a panic the pages must not wait for it for ever.
        let outcome = panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(Ok(None));
        let failure = outcome.unwrap_or_else(|problem| Some(start.explain(&problem)));
        self.search.end(failure, &self.read());
    }

    fn is_ours_to_write(&self, name: &str) -> bool {
        self.file.file_name().is_some_and(|own| own == name)
            || Ledger::ALL.iter().any(|ledger| ledger.is_named(name))
            || Part::is_name_of_any(name)
    }

    fn commit(&self, draft: Draft, summary: Summary, undoes: Option<usize>) -> Result<()> {
        let (before, edits) = (draft.before, draft.edits());
        if edits.is_empty() {
            return Ok(());
        }
        let after = Snapshot::read(&self.file, &self.overrides, &edits);
        // Drawing the site takes too long for a morning's click, and rows that load can be drawn.
        let checks_site = undoes.is_none() && draft.changes_settings();
        // Only taking back her first timetable may leave a school without one.
        if undoes.is_none() || !after.lacks_timetable() {
            refuse_damage(before, &after, checks_site)?;
        }
        // Excel asks for no turn, and may have saved during the check.
        require!(self.read().is_same_as(before), Unsaved::Stale);
        // The settings come last, so that they never name a file which is not there yet.
        for (path, bytes) in &edits {
            write(path, bytes)?;
        }
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(after));
        let splices =
            draft.texts().map(|(name, old, new)| (name.to_owned(), Splice::between(old, new)));
        let step = Step { time: Timestamp::now(), summary, undoes, splices: splices.collect() };
        let file = self.own_file(history::FILE_NAME);
        history::append(&file, &step).map_err(|error| unwritten(&file, &error))
    }

    /// Two programs may have the folder open. The turn ends with the file.
    fn wait_for_turn(&self) -> Result<File> {
        let path = self.own_file("turn");
        let file = fs::create_dir_all(self.folder().join(OWN_FOLDER))
            .and_then(|()| File::options().append(true).read(true).create(true).open(&path))
            .map_err(|error| unwritten(&path, &error))?;
        // A file system that has no locks is still written to.
        let _ = file.lock();
        Ok(file)
    }

    fn own_file(&self, name: &str) -> PathBuf {
        self.folder().join(OWN_FOLDER).join(name)
    }
}

/// That of a school's folder, or the path itself if it is one.
pub fn settings_file(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return Some(path.join(settings::FILE_NAME));
    }
    settings::is_settings(path).then(|| path.to_owned())
}

/// Settings that can be read stay so. Beyond that, a school which does not build yet may change in
/// any way, since mending one fault can bring the next to light.
fn refuse_damage(before: &Snapshot, after: &Snapshot, checks_site: bool) -> Result<()> {
    let fault = |it: &Snapshot| if checks_site { it.site().err() } else { it.loaded().err() };
    if before.settings().is_ok() {
        after.settings()?;
    }
    if before.version == after.version {
        return refuse_damage_to_planning(before, after);
    }
    match fault(after) {
        Some(new_fault) if fault(before).is_none() => Err(new_fault),
        _ => Ok(()),
    }
}

fn refuse_damage_to_planning(before: &Snapshot, after: &Snapshot) -> Result<()> {
    match after.planning.board() {
        Err(new_fault) if before.planning.board().is_ok() => Err(new_fault),
        _ => Ok(()),
    }
}

/// Whole or not at all, and on the disk before it returns.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        files::write(path, bytes)?;
        let written = files::patiently(files::MOMENT, || File::options().write(true).open(path))?;
        anyhow::Ok(written.sync_all()?)
    };
    write().map_err(|error| unwritten(path, error.root_cause()))
}

fn unwritten(path: &Path, error: &(impl ToString + ?Sized)) -> Problem {
    Unsaved::Unwritten { detail: error.to_string() }.at(Place::File(path.display().to_string()))
}
