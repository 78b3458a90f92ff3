//! From the settings to the year: reads every file that they name.

use std::path::Path;

use games_core::text::fold;
use jiff::civil::Date;

use crate::import::{self, Imported, Importer, Options};
use crate::input::{self, Input};
use crate::model::{Changes, Counted, Dates, Filter, Kind, Name, School, Selection, Term, find};
use crate::problem::{Cause, Faults, Problem, Quoted, Result, causes};
use crate::settings::Settings;
use crate::year::{FullNames, Period, Year, keep_class_names};
use crate::{clashes, limits};

/// What a file in a folder of changes may be called.
const EXTENSIONS: [&str; 9] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "xml", "json"];
/// A year's changes gather warnings, and only the latest can still be mended.
const MOST_WARNINGS: usize = 30;

causes! {
    enum Doubt {
        HolidayOutside { first: Date } => [
            "the holiday from {first} lies outside the term",
            "volno od {first} leží mimo zadané období",
            "voľno od {first} leží mimo zadaného obdobia",
        ],
        Snapshot => [
            "this export is a snapshot of one week, which the calendar repeats all term; \
             the permanent timetable is the right source",
            "tento export zachycuje jediný týden, který kalendář opakuje celé období; použijte stálý rozvrh",
            "tento export zachytáva jediný týždeň, ktorý kalendár opakuje celé obdobie; použite stály rozvrh",
        ],
        NoEvents => [
            "no lesson falls in the term outside its holidays, so a calendar has no events",
            "na zadané období mimo volna nepřipadá žádná hodina, takže kalendář je prázdný",
            "na zadané obdobie mimo voľna nepripadá žiadna hodina, takže kalendár je prázdny",
        ],
        NoChanges => [
            "this is no spreadsheet or export, so it is not read",
            "tohle není tabulka ani export, takže se nečte",
            "toto nie je tabuľka ani export, takže sa nečíta",
        ],
        Misspelt { table: &'static str, key: Quoted, known: Quoted } => [
            "[{table}] has {key}, but the timetable spells it {known}",
            "v [{table}] je {key}, ale v rozvrhu se píše {known}",
            "v [{table}] je {key}, ale v rozvrhu sa píše {known}",
        ],
        Earlier { count: usize } => [
            "earlier warnings about changes, which `timetable-gen check` lists: {count}",
            "starší varování o změnách, která vypíše `timetable-gen check`: {count}",
            "staršie varovania o zmenách, ktoré vypíše `timetable-gen check`: {count}",
        ],
    }
}

pub struct Loaded {
    pub year: Year,
    pub warnings: Vec<Problem>,
}

/// The year as a site needs it: with a warning for each change that books somebody twice, and
/// with only the latest warnings about changes.
pub fn load(settings: &Settings) -> Result<Loaded> {
    let Loaded { mut year, mut warnings } = timetables(settings)?;
    warnings.extend(latest(substitute(&mut year, settings)?));
    if !settings.changes.is_empty() {
        let (ignored, _) = settings.ignored_rooms(&year.names(Kind::Room));
        warnings.extend(latest(clashes::double_bookings(&year, &ignored)));
    }
    Ok(Loaded { year, warnings })
}

/// The year with every warning about its files, and none about clashes.
pub fn read(settings: &Settings) -> Result<Loaded> {
    let Loaded { mut year, mut warnings } = timetables(settings)?;
    warnings.extend(substitute(&mut year, settings)?);
    Ok(Loaded { year, warnings })
}

fn latest(mut warnings: Vec<Problem>) -> Vec<Problem> {
    let count = warnings.len().saturating_sub(MOST_WARNINGS);
    warnings.splice(..count, (count > 0).then(|| Doubt::Earlier { count }.into()));
    warnings
}

/// How to read the timetables, with the bells of `--hours` and the warnings about them.
pub fn options(settings: &Settings) -> Result<(Options, Vec<Problem>)> {
    let mut options = settings.reading.clone();
    let Some(file) = &settings.hours else { return Ok((options, Vec::new())) };
    let (bells, warnings) = import::read_bells(&file.name(), file.read()?, &options)?;
    options.bells.replace_from(&bells);
    Ok((options, warnings))
}

pub fn school(files: &[Input], options: &Options) -> Result<Imported> {
    let mut importer = Importer::new(options);
    for file in files {
        importer.read(&file.name(), file.read()?)?;
    }
    importer.finish()
}

/// The year before any change.
fn timetables(settings: &Settings) -> Result<Loaded> {
    let (options, mut warnings) = options(settings)?;
    let full_names = full_names(settings);
    let (mut periods, mut owner) = (Vec::new(), None);
    for (index, timetable) in settings.timetables.iter().enumerate() {
        let Imported { mut school, warnings: doubts } = school(&timetable.files, &options)?;
        warnings.extend(doubts);
        warnings.extend(misspelt(&school, &full_names).into_iter().map(Problem::from));
        full_names.apply(&mut school);
        if let Some(Period { school: earlier, .. }) = periods.last() {
            keep_class_names(earlier, &mut school);
        }
        let mut selection = settings.selection.clone();
        selection.week = timetable.week.clone().or(selection.week);
        let (own, filter) = narrow(&mut school, selection, !settings.changes.is_empty())?;
        owner = own;
        periods.push(Period { dates: dates_of(settings, index), school, filter });
    }
    let mut year = Year::new(settings.term.clone(), periods)?;
    year.owner = owner;
    if let Some(term) = year.term() {
        warnings.extend(doubts_of(&year, term).into_iter().map(Problem::from));
    }
    Ok(Loaded { year, warnings })
}

/// A change may give the owner anybody's lesson, so with changes the others' lessons stay.
fn narrow(
    school: &mut School,
    mut selection: Selection,
    has_changes: bool,
) -> Result<(Option<(Kind, Name)>, Filter)> {
    let Some((kind, wanted)) = selection.owner.take_if(|_| has_changes) else {
        return selection.apply(school);
    };
    let owner = find(kind, &wanted, school.names(kind))?.clone();
    Ok((Some((kind, owner)), selection.apply(school)?.1))
}

/// A timetable holds until the next one begins.
fn dates_of(settings: &Settings, index: usize) -> Option<Dates> {
    let term = settings.term.as_ref()?.dates;
    let first = settings.timetables[index].from.filter(|_| index > 0).unwrap_or(term.first);
    let next = settings.timetables.get(index + 1).and_then(|next| next.from?.yesterday().ok());
    Some(Dates { first, last: next.unwrap_or(term.last) })
}

fn doubts_of(year: &Year, term: &Term) -> Vec<Doubt> {
    let outside = term.holidays.iter().filter(|off| !off.dates.overlaps(term.dates));
    let mut doubts: Vec<_> =
        outside.map(|off| Doubt::HolidayOutside { first: off.dates.first }).collect();
    if year.periods().iter().any(|period| period.school.snapshot().is_some()) {
        doubts.push(Doubt::Snapshot);
    }
    if year.days().all(|day| day.lessons().next().is_none()) {
        doubts.push(Doubt::NoEvents);
    }
    doubts
}

fn full_names(settings: &Settings) -> FullNames {
    let subjects = settings.subjects.iter().map(|(short, subject)| short.called(&subject.name));
    let teachers = settings.teachers.iter().map(|(short, full)| short.called(full));
    FullNames { subjects: subjects.collect(), teachers: teachers.collect() }
}

/// A key that the timetable lacks is no fault, unless it has one that differs only in case or accents.
fn misspelt(school: &School, names: &FullNames) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if names.subjects.is_empty() && names.teachers.is_empty() {
        return doubts;
    }
    let tables = [
        ("subjects", &names.subjects, school.subjects()),
        ("teachers", &names.teachers, school.names(Kind::Teacher)),
    ];
    for (table, keys, mut known) in tables {
        let mut unused: Vec<_> = keys.iter().filter(|key| !known.contains(key)).collect();
        unused.sort_by_key(|key| key.as_str());
        known.retain(|&name| !keys.contains(name));
        for key in unused {
            let alike = known.iter().find(|name| fold(name.as_str()) == fold(key.as_str()));
            doubts.extend(alike.map(|&it| Doubt::Misspelt {
                table,
                key: key.into(),
                known: it.into(),
            }));
        }
    }
    doubts
}

/// Reads the changes into the year, and returns the warnings. The error names every bad row.
fn substitute(year: &mut Year, settings: &Settings) -> Result<Vec<Problem>> {
    let (mut changes, mut warnings, mut faults) =
        (Changes::default(), Vec::new(), Faults::default());
    for file in change_files(settings, &mut warnings)? {
        let encoding = settings.reading.encoding;
        let read = file
            .read()
            .and_then(|bytes| import::read_changes(&file.name(), bytes, encoding, &mut changes));
        warnings.extend(faults.note(read)?.into_iter().flatten());
        Counted::Changes.check(changes.rows.len(), limits::CHANGES)?;
    }
    // The rows that could be read may have faults of their own, which the same run should name.
    let doubts = faults.note(year.substitute(&changes, &full_names(settings)))?;
    faults.finish()?;
    warnings.extend(doubts.into_iter().flatten());
    Ok(warnings)
}

fn change_files(settings: &Settings, warnings: &mut Vec<Problem>) -> Result<Vec<Input>> {
    let mut files = Vec::new();
    for given in &settings.changes {
        let Some(folder) = given.path().filter(|path| path.is_dir()) else {
            files.push(given.clone());
            continue;
        };
        for path in input::within(folder)?.iter().filter(|path| !path.is_dir()) {
            if may_hold_changes(path) {
                files.push(path.into());
            } else {
                warnings.push(Doubt::NoChanges.at(Input::from(path).place()));
            }
        }
    }
    Ok(files)
}

fn may_hold_changes(path: &Path) -> bool {
    path.extension().is_some_and(|it| EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known)))
}
