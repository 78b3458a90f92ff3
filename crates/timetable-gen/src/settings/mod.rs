//! All that the user has decided about a site.
//!
//! Flags, `timetable.toml` and the upload form each fill a [`Settings`], and nothing below knows
//! which did.

mod causes;
mod color;
mod cover;
mod editor;
mod file;
pub mod form;
mod holidays;
mod hosting;
mod next_year;
mod template;
pub(crate) mod value;

use std::path::{Path, PathBuf};

use games_core::lang::Lang;
use indexmap::IndexMap;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use crate::import::{self, Options};
use crate::input::{BadFile, Input, Source, Sources};
use crate::model::{Kind, Name, Selection, Term, find};
use crate::problem::{At, Cause, Problem, Result, require};
use crate::words::Given;
use causes::BadSetting;
pub use color::Color;
pub use cover::Exemption;
pub use editor::Editor;
pub use holidays::school_year;
pub use hosting::{Hosting, Protocol};
pub use next_year::NextYear;
pub use template::{Template, usual_bell};

pub const FILE_NAME: &str = "timetable.toml";
/// Long enough for a pupil who was ill to see what she has missed.
const PAST_DAYS: u16 = 14;

#[derive(Clone, Debug)]
pub struct Settings {
    /// The file that these were read from.
    pub file: Option<PathBuf>,
    /// Only for the wording of advice.
    pub given: Given,
    /// The school's name.
    pub title: Option<Name>,
    pub out_dir: Option<PathBuf>,
    /// Where the site will be. It ends in a slash.
    pub url: Option<String>,
    /// How the site gets there.
    pub hosting: Option<Hosting>,
    /// That of the pages.
    pub lang: Lang,
    pub css: Option<Input>,
    pub teacher_pages: bool,
    /// Whether search engines may list the pages.
    pub indexable: bool,
    /// For how many days a change stays published.
    pub past_days: u16,
    /// The date of `now` in the school's time zone.
    pub today: Date,
    pub now: Timestamp,
    /// In the order of their dates. There is more than one only with a term.
    pub timetables: Vec<Timetable>,
    /// Files, or folders of them. There are none without a term.
    pub changes: Vec<Input>,
    /// The same for who is away, and for duties.
    pub absences: Vec<Input>,
    pub duties: Vec<Input>,
    pub reading: Options,
    /// A file of bell times.
    pub hours: Option<Input>,
    pub selection: Selection,
    /// Places that are no room, as typed.
    pub ignored_rooms: Vec<String>,
    /// Who is not asked to cover.
    pub exemptions: Vec<Exemption>,
    pub term: Option<Term>,
    pub subjects: IndexMap<Name, Subject>,
    /// Their full names.
    pub teachers: IndexMap<Name, Name>,
}

#[derive(Clone, Debug)]
pub struct Timetable {
    /// The first one holds from the start of the term.
    pub from: Option<Date>,
    pub files: Vec<Input>,
    /// Which of the export's own terms or weeks is meant.
    pub week: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Subject {
    /// May be empty.
    pub name: Name,
    pub color: Option<Color>,
}

pub fn is_settings(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

impl Timetable {
    pub fn of(files: Vec<Input>) -> Self {
        Self { from: None, files, week: None }
    }
}

impl Settings {
    /// With no files yet, as of `now`.
    pub fn new(lang: Lang, now: Timestamp) -> Self {
        Self {
            file: None,
            given: Given::Flags,
            title: None,
            out_dir: None,
            url: None,
            hosting: None,
            lang,
            css: None,
            teacher_pages: true,
            indexable: false,
            past_days: PAST_DAYS,
            today: Term::usual_zone().to_datetime(now).date(),
            now,
            timetables: Vec::new(),
            changes: Vec::new(),
            absences: Vec::new(),
            duties: Vec::new(),
            reading: Options::default(),
            hours: None,
            selection: Selection::default(),
            ignored_rooms: Vec::new(),
            exemptions: Vec::new(),
            term: None,
            subjects: IndexMap::new(),
            teachers: IndexMap::new(),
        }
    }

    /// Reads a `timetable.toml`. Its pages are in `lang`, unless it says otherwise.
    pub fn read(input: &Input, sources: &Sources, lang: Lang, now: Timestamp) -> Result<Self> {
        let settings = Self::read_unfinished(input, sources, lang, now)?;
        require!(!settings.timetables.is_empty(), BadSetting::NoTimetable.at(input.place()));
        Ok(settings)
    }

    /// The same for a school that may not have made its first timetable yet. Nothing can be loaded
    /// or built from settings without one.
    pub fn read_unfinished(
        input: &Input,
        sources: &Sources,
        lang: Lang,
        now: Timestamp,
    ) -> Result<Self> {
        let source = input.path().and_then(|path| sources.get(path));
        let is_missing = matches!(source, Some(Source::Unreadable(BadFile::Missing)));
        require!(!is_missing, BadSetting::NoFile.at(input.place()));
        let text = import::decode(&sources.read(input)?, None).at(|| input.place())?;
        let mut settings = file::read(&text, input, Self::new(lang, now)).at(|| input.place())?;
        settings.file = input.path().map(Path::to_owned);
        settings.given = Given::Keys;
        settings.set_today(None);
        Ok(settings)
    }

    /// Takes the start of this date for the present. With none, `now` stays, and is dated in the
    /// term's time zone.
    pub fn set_today(&mut self, today: Option<Date>) {
        let zone = self.term.as_ref().map_or_else(Term::usual_zone, |term| term.zone.clone());
        let start = today.and_then(|date| zone.to_timestamp(date.into()).ok());
        self.now = start.unwrap_or(self.now);
        self.today = zone.to_datetime(self.now).date();
    }

    /// The first date whose changes are published. Who was absent before it is nobody's business.
    pub fn first_published(&self) -> Date {
        self.today.saturating_sub(i64::from(self.past_days).days())
    }

    /// Makes a message advise settings in the form in which these were given.
    pub fn reword(&self, problem: Problem) -> Problem {
        problem.advising(self.given)
    }

    /// The user's own rules.
    pub fn css(&self, sources: &Sources) -> Result<String> {
        let Some(file) = &self.css else { return Ok(String::new()) };
        import::decode(&sources.read(file)?, None).at(|| file.place())
    }

    pub fn color(&self, subject: &Name) -> Option<Color> {
        self.subjects.get(subject)?.color
    }

    /// Those of the `known` rooms that are none, and a warning for each that is not among them: a
    /// room that this week's export lacks must not stop a script that runs every week.
    pub fn ignored_rooms<'a>(&self, known: &[&'a Name]) -> (Vec<&'a Name>, Vec<Problem>) {
        let (mut rooms, mut warnings) = (Vec::new(), Vec::new());
        for room in &self.ignored_rooms {
            match find(Kind::Room, room, known.iter().copied()) {
                Ok(room) => rooms.push(room),
                Err(unknown) => warnings.push(unknown),
            }
        }
        (rooms, warnings)
    }

    /// The single files that these name.
    pub fn files(&self) -> impl Iterator<Item = &Input> {
        let timetables = self.timetables.iter().flat_map(|timetable| &timetable.files);
        timetables.chain(&self.css).chain(&self.hours)
    }

    /// The tables that these name, each of which may be a folder of them.
    pub fn tables(&self) -> impl Iterator<Item = &Input> {
        self.changes.iter().chain(&self.absences).chain(&self.duties)
    }

    /// Whether any of those may make a date depart from the timetable.
    pub fn has_changes(&self) -> bool {
        self.tables().next().is_some()
    }
}
