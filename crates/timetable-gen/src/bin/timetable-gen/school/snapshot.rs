//! A school's files at one moment, and what follows from them, worked out when first asked for.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use games_core::lang::Lang;
use jiff::Timestamp;
use jiff::civil::Date;
use sha2::{Digest, Sha256};
use timetable_gen::folder::{Ledger, Part, Table};
use timetable_gen::input::{Input, Source, Sources};
use timetable_gen::load::{self, Loaded};
use timetable_gen::model::School;
use timetable_gen::problem::{At, Place, Problem, Result, causes, require};
use timetable_gen::settings::{Editor, Settings, form};
use timetable_gen::site::{Published, Site};
use timetable_gen::words::{Given, Say};
use timetable_gen::{build, import};

use super::Overrides;
use super::planning::Planning;
use crate::disk;

causes! {
    enum Unfinished {
        NoTimetable => ["Škola ještě nemá rozvrh.", "Škola ešte nemá rozvrh.", "The school has no timetable yet."],
    }
}

pub struct Snapshot {
    /// Of the files' contents, so it is the same in a copy of the folder and after an undo.
    pub version: String,
    pub lang: Lang,
    pub today: Date,
    pub file: PathBuf,
    pub sources: Sources,
    /// No part of the `version`, since it is no part of the site.
    pub planning: Planning,
    settings: Result<Settings>,
    loaded: OnceLock<Result<Loaded>>,
    site: OnceLock<Result<Site>>,
}

impl Snapshot {
    /// As if the `edits` had been written.
    pub fn read(file: &Path, overrides: &Overrides, edits: &[(PathBuf, Vec<u8>)]) -> Self {
        let edited = |mut sources: Sources| {
            for (path, bytes) in edits {
                sources.insert(path.clone(), Source::File(bytes[..].into()));
            }
            sources
        };
        let (input, now) = (Input::from(file), Timestamp::now());
        let own = edited(disk::read([&input]));
        let mut usual = Settings::new(overrides.lang, now);
        let mut settings = Settings::read_unfinished(&input, &own, overrides.lang, now);
        let known = settings.as_mut().unwrap_or(&mut usual);
        known.set_today(overrides.today);
        (overrides.flags)(known);
        known.given = Given::Fields;
        let mut sources = edited(disk::sources(known));
        sources.insert(file.to_owned(), own.get(file).cloned().expect("it was just read"));
        let folder = file.parent().unwrap_or(file);
        let parts: Vec<_> = Planning::paths(folder, known.lang).iter().map(Input::from).collect();
        Self {
            planning: Planning::new(folder, &edited(disk::read(&parts)), known.lang),
            version: version(&input, known, &sources),
            lang: known.lang,
            today: known.today,
            file: file.to_owned(),
            sources,
            settings: settings.map_err(|problem| problem.advising(Given::Fields)),
            loaded: OnceLock::new(),
            site: OnceLock::new(),
        }
    }

    pub fn settings(&self) -> Result<&Settings> {
        self.settings.as_ref().map_err(Problem::clone)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.version == other.version
            && self.planning.version(&Part::ALL) == other.planning.version(&Part::ALL)
    }

    /// A school may be founded before its first timetable is made.
    pub fn lacks_timetable(&self) -> bool {
        self.settings.as_ref().is_ok_and(|settings| settings.timetables.is_empty())
    }

    /// The settings, once there is something to load by them.
    pub fn finished_settings(&self) -> Result<&Settings> {
        require!(!self.lacks_timetable(), Unfinished::NoTimetable);
        self.settings()
    }

    /// The whole school, whoever the site is for, with every warning about its files.
    pub fn loaded(&self) -> Result<&Loaded> {
        let load = || {
            let mut settings = self.finished_settings()?.clone();
            settings.selection.widen();
            load::read(&settings, &self.sources)
        };
        self.loaded.get_or_init(load).as_ref().map_err(Problem::clone)
    }

    /// The site to look at. What is published goes on from `out_dir` instead.
    pub fn site(&self) -> Result<&Site> {
        let draw = || build::site(self.finished_settings()?, &self.sources, &Published::default());
        self.site.get_or_init(draw).as_ref().map_err(Problem::clone)
    }

    /// One timetable alone, which needs no term, weeks or bells. Counted from 0.
    pub fn timetable(&self, nth: usize) -> Result<School> {
        let settings = self.finished_settings()?;
        let files = settings.timetables.get(nth).map_or(&[][..], |timetable| &timetable.files);
        let (options, _) = load::options(settings, &self.sources)?;
        Ok(load::school(files, &self.sources, &options)?.school)
    }

    /// The one that the year ends with.
    pub fn last_timetable(&self) -> Result<School> {
        self.timetable(self.finished_settings()?.timetables.len() - 1)
    }

    pub fn folder(&self) -> &Path {
        self.file.parent().expect("an absolute file has a folder")
    }

    pub fn text(&self, path: &Path) -> Result<String> {
        let is_it = |part: &Part| self.folder().join(self.planning.name(*part)) == path;
        if let Some(part) = Part::ALL.into_iter().find(is_it) {
            return self.planning.text(part).map(str::to_owned);
        }
        let input = Input::from(path);
        import::decode(&self.sources.read(&input)?, None).at(|| input.place())
    }

    pub fn editor(&self) -> Result<Editor> {
        Editor::new(&self.text(&self.file)?).at(|| Input::from(&self.file).place())
    }

    /// The name of one of the desk's tables, if the settings have it.
    pub fn ledger_name(&self, ledger: Ledger) -> Option<String> {
        self.editor().ok()?.texts(&[ledger.key()]).into_iter().find(|name| ledger.is_named(name))
    }

    /// That table, with the place by which messages name it.
    pub fn ledger(&self, ledger: Ledger) -> Option<(Table, Place)> {
        let path = self.folder().join(self.ledger_name(ledger)?);
        Some((Table::new(self.text(&path).ok()?), Input::from(&path).place()))
    }

    /// In the words of the page: fields for keys, and files by their place in the folder.
    pub fn explain(&self, problem: &Problem) -> String {
        let folder = format!("{}{}", self.folder().display(), std::path::MAIN_SEPARATOR);
        self.at_fields(problem.clone()).say(self.lang).replace(&folder, "")
    }

    pub fn at_fields(&self, problem: Problem) -> Problem {
        let settings = Input::from(&self.file).place();
        form::at_fields(problem, &settings, self.lang).advising(Given::Fields)
    }
}

fn version(file: &Input, settings: &Settings, sources: &Sources) -> String {
    let tables = sources.tables(&Vec::from_iter(settings.tables().cloned()), &mut Vec::new());
    let mut hash = Sha256::new();
    for input in [file].into_iter().chain(settings.files()).chain(&tables) {
        let bytes = sources.read(input).ok();
        hash.update(format!("{:?}", bytes.as_ref().map(Vec::len)));
        hash.update(bytes.unwrap_or_default());
    }
    hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
