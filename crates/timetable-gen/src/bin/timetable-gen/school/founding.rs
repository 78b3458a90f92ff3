//! Makes a school's folder of uploaded files.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;
use games_core::lang::Lang;
use jiff::Timestamp;
use jiff::civil::Date;
use timetable_gen::folder::Part;
use timetable_gen::input::Input;
use timetable_gen::problem::{Cause, Result, causes, require};
use timetable_gen::settings::{self, Editor, FILE_NAME, NextYear, Settings, Template};

use super::draft::bytes_of;
use super::{Draft, Overrides, Snapshot, Upload, launcher, write};

causes! {
    enum Unfounded {
        NotEmpty => [
            "tato složka už něco obsahuje; zvolte novou nebo prázdnou",
            "tento priečinok už niečo obsahuje; zvoľte nový alebo prázdny",
            "this folder holds something already; choose a new or an empty one",
        ],
    }
}

/// A free one named after the school year, beside another school's or among the user's documents.
pub fn suggested_folder(beside: Option<&Path>, today: Date, lang: Lang) -> PathBuf {
    let year = settings::school_year(today, lang);
    let name = lang.pick("Rozvrh", "Rozvrh", "Timetable");
    let name = format!("{name} {}-{}", year.first.year(), year.last.year());
    let parent = beside.and_then(Path::parent).map_or_else(documents, Path::to_owned);
    let names = (1..).map(|nth| if nth == 1 { name.clone() } else { format!("{name} ({nth})") });
    names.map(|name| parent.join(name)).find(|it| !it.exists()).expect("the names have no end")
}

fn documents() -> PathBuf {
    let folders = UserDirs::new();
    let folder = folders.as_ref().map(|it| it.document_dir().unwrap_or(it.home_dir()));
    folder.map(Path::to_owned).unwrap_or_default()
}

/// Returns the new file of settings. A bare name is a folder among the user's documents. `fill`
/// adds what the user has said so far. The timetable need not be readable yet, or there at all.
pub fn found(
    folder: &Path,
    files: [&[Upload]; 2],
    today: Date,
    lang: Lang,
    fill: impl FnOnce(&mut Editor) -> Result<()>,
) -> Result<PathBuf> {
    let template = Template { files: &[], school: None, today, lang }.text();
    create(
        &documents().join(folder),
        vec![(FILE_NAME.into(), template.into_bytes())],
        files,
        lang,
        fill,
    )
}

/// Whoever opens an empty folder as a school wants one there.
pub fn found_if_empty(path: &Path, today: Option<Date>, lang: Lang) -> Result<()> {
    if fs::read_dir(path).is_ok_and(|mut within| within.next().is_none()) {
        let today = today.unwrap_or(Settings::new(lang, Timestamp::now()).today);
        let folder = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        found(&folder, [&[], &[]], today, lang, |_| Ok(()))?;
    }
    Ok(())
}

/// A school for the year after this school's, which keeps all that is not one year's.
pub fn found_next_year(old: &Snapshot, folder: &Path, timetable: &[Upload]) -> Result<PathBuf> {
    let mut next =
        NextYear::new(&old.text(&old.file)?, old.finished_settings()?, &old.sources, &[])?;
    // The desk begins its own tables when it needs them.
    let editor = old.editor()?;
    let kept =
        [editor.texts(&["css"]), editor.texts(&["hours"]), vec![FILE_NAME.to_owned()]].concat();
    next.files.retain(|(path, _)| kept.iter().any(|name| Path::new(name).ends_with(path)));
    // Most of them will hold again. The draft is this year's.
    for part in [Part::Loads, Part::Rules] {
        let (name, text) = (old.planning.name(part), old.planning.text(part)?);
        if !text.is_empty() {
            next.files.insert(0, (name.into(), bytes_of(name, text)));
        }
    }
    create(
        &old.folder().with_file_name("").join(folder),
        next.files,
        [timetable, &[]],
        old.lang,
        |editor| {
            ["absences", "duties"].into_iter().for_each(|key| editor.remove(&[key]));
            Ok(())
        },
    )
}

/// `start` are the files that it begins with, by their paths in the folder, the settings last.
fn create(
    folder: &Path,
    mut start: Vec<(PathBuf, Vec<u8>)>,
    [timetables, changes]: [&[Upload]; 2],
    lang: Lang,
    fill: impl FnOnce(&mut Editor) -> Result<()>,
) -> Result<PathBuf> {
    let is_empty = fs::read_dir(folder).map_or(!folder.exists(), |mut it| it.next().is_none());
    require!(is_empty, Unfounded::NotEmpty.at(Input::from(folder).place()));

    let (file, overrides) = (folder.join(FILE_NAME), Overrides::none(lang, None));
    start.iter_mut().for_each(|(path, _)| *path = folder.join(&*path));
    let blank = Snapshot::read(&file, &overrides, &start);
    let mut draft = Draft::new(&blank);
    let [timetables, changes] =
        [timetables, changes].map(|files| Vec::from_iter(files.iter().map(|it| draft.copy(it))));
    draft.edit_settings(|editor| {
        editor.set(&["lang"], lang.code());
        if timetables.is_empty() {
            editor.remove(&["timetable", "0"]);
        } else {
            editor.set_list(&["timetable", "0", "files"], &timetables);
        }
        editor.set_list(&["changes"], &changes);
        fill(editor)
    })?;
    start.pop();
    let edits = [start, draft.edits()].concat();
    let founded = Snapshot::read(&file, &overrides, &edits);
    founded.settings().map_err(|problem| founded.at_fields(problem))?;
    edits.iter().try_for_each(|(path, bytes)| write(path, bytes))?;
    if cfg!(windows) {
        launcher::write(folder, lang)?;
    }
    Ok(file)
}
