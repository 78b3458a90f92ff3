//! The table of loads: who teaches what to whom, for how many hours a week.

use std::collections::{HashMap, HashSet};

use games_core::text::fold;
use unicode_normalization::UnicodeNormalization;

use super::Where;
use super::causes::BadLoads;
use crate::import::source::Source;
use crate::import::table::cells;
use crate::import::table::columns::{Columns, Headings, heading_row, key};
use crate::import::table::sheet::{Row, Sheet, Spreadsheet};
use crate::model::{JOINER, Name, Names, Parity, WeekKey, week_labels};
use crate::problem::{Cause, Faults, Place, Problem, Result, require};

/// In one row. No class is at school for longer.
const MOST_HOURS: usize = 80;

#[derive(Clone, Debug)]
pub struct Load {
    pub classes: Names,
    /// Of each of the classes. None is the whole class.
    pub groups: Names,
    pub subject: Name,
    pub teachers: Names,
    /// To choose from, each of rooms that are taken together.
    pub rooms: Vec<Names>,
    pub lessons: Vec<Lesson>,
    pub row: Where,
    /// Not in the table: an hour that a timetable being checked has besides.
    pub is_surplus: bool,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub duration: usize,
    pub weeks: Weeks,
    /// Where an earlier timetable has it.
    pub held: Option<Held>,
}

#[derive(Clone, Debug)]
pub struct Held {
    pub day: usize,
    pub hour: usize,
    pub rooms: Names,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weeks {
    Every,
    Only(Parity),
    /// Every other week, and it is ours to say which.
    Either,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Column {
    Class,
    Subject,
    Hours,
    Teacher,
    Group,
    Room,
    Blocks,
    Week,
    Day,
}

#[rustfmt::skip]
const HEADINGS: &Headings<Column> = &[
    (Column::Class, &["trida", "trieda", "class", "tridy", "triedy", "classes"]),
    (Column::Subject, &["predmet", "subject"]),
    (Column::Hours, &[
        "hodin", "hodiny", "hod", "pocethodin", "hodintydne", "hodtydne", "hodintyzdenne", "tydne",
        "tyzdenne", "hours", "hoursaweek", "hoursperweek", "periods", "lessons",
    ]),
    (Column::Teacher, &[
        "ucitel", "ucitelka", "ucitele", "ucitelia", "vyucujici", "vyucujuci", "teacher", "teachers",
    ]),
    (Column::Group, &["skupina", "skupiny", "group", "groups"]),
    (Column::Room, &[
        "ucebna", "ucebny", "ucebne", "mistnost", "miestnost", "room", "rooms", "classroom",
    ]),
    (Column::Blocks, &["bloky", "blok", "blocks", "block"]),
    (Column::Week, &["tyden", "tyzden", "week"]),
    (Column::Day, &["den", "day", "weekday"]),
    (Column::Hours, &["dotace", "dotacia", "uvazek", "uvazok", "pocet", "load"]),
];

/// Without teachers, nothing would keep one from being in two classes at once.
const REQUIRED: [Column; 4] = [Column::Class, Column::Subject, Column::Hours, Column::Teacher];

impl Load {
    /// As `6.A Aj A1 (ANG)`.
    pub fn name(&self) -> String {
        name_of(&self.classes.join(JOINER), &self.subject, &self.groups, &self.teachers)
    }
}

pub fn name_of(classes: &str, subject: &Name, groups: &Names, teachers: &Names) -> String {
    let teachers =
        if teachers.is_empty() { String::new() } else { format!("({})", teachers.join(JOINER)) };
    let parts = [classes, subject.as_str(), &groups.join(", "), &teachers];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// By its headings alone, so that one with a bad row counts too.
pub fn is_of_loads(spreadsheet: Spreadsheet) -> bool {
    let has_loads = |sheet: &Sheet| has_headings(sheet) && !is_timetable(sheet);
    spreadsheet.sheets(has_headings).is_ok_and(|sheets| sheets.iter().any(has_loads))
}

fn has_headings(sheet: &Sheet) -> bool {
    heading_row(sheet, HEADINGS, &REQUIRED).is_some()
}

fn is_timetable(sheet: &Sheet) -> bool {
    heading_row(sheet, HEADINGS, &[Column::Subject, Column::Day]).is_some()
}

pub fn read(spreadsheet: Spreadsheet, source: &mut Source) -> Result<Vec<Load>> {
    let sheets = spreadsheet.sheets(has_headings)?;
    let (mut loads, mut faults, mut has_table) = (Vec::new(), Faults::default(), false);
    for sheet in &sheets {
        source.sheet.clone_from(&sheet.name);
        match heading_row(sheet, HEADINGS, &REQUIRED) {
            Some(headings) if !sheet.hidden && !is_timetable(sheet) => {
                has_table = true;
                let read = read_sheet(sheet, headings, &mut loads, source);
                faults.note(read.map_err(|problem| sheet.locate(problem)))?;
            }
            _ => source.warn(sheet.name.as_deref().unwrap_or(""), || BadLoads::SheetSkipped),
        }
    }
    source.sheet = None;
    faults.finish()?;
    require!(has_table || !sheets.iter().any(is_timetable), BadLoads::IsTimetable);
    require!(has_table, BadLoads::NoTable);
    require!(!loads.is_empty(), BadLoads::Empty);
    warn_of_alike(&loads, source);
    Ok(loads)
}

fn read_sheet(
    sheet: &Sheet,
    headings: Row,
    loads: &mut Vec<Load>,
    source: &mut Source,
) -> Result<()> {
    let columns = Columns::new(headings, HEADINGS)?;
    columns.warn_of_unknown(source);
    let mut seen = HashSet::new();
    columns.read_rows(source, |row, source| {
        if !columns.reaches(row) || is_total(&columns, row)? {
            return Ok(());
        }
        let sheet_name = sheet.name.clone().map(Place::Sheet);
        let places = [Some(row.place()), sheet_name, Some(source.place())];
        let load = read_row(&columns, row, Where(places.into_iter().flatten().collect()))?;
        let names = load.classes.iter().chain(&*load.teachers);
        for name in names.filter(|name| name.as_str().contains([',', '+', '/', ';'])) {
            source.warn(name.as_str(), || BadLoads::Several { text: name.into() }.at(row.place()));
        }
        if !seen.insert(row.cells().map(|cell| (cell.column, cell.text)).collect::<Vec<_>>()) {
            source.warn(&load.name(), || BadLoads::Repeated.at(row.place()));
        }
        if !load.lessons.is_empty() {
            loads.push(load);
        }
        Ok(())
    })
}

/// A row that sums the hours above it.
fn is_total(columns: &Columns<Column>, row: Row) -> Result<bool> {
    const WORDS: [&str; 6] = ["celkem", "soucet", "spolu", "sucet", "total", "sum"];
    let is_word = |text: &str| fold(text).split([' ', ':']).any(|word| WORDS.contains(&word));
    let subject = columns.value(row, Column::Subject)?;
    Ok(WORDS.contains(&key(subject).as_str())
        || subject.is_empty() && row.cells().any(|cell| is_word(cell.text)))
}

fn read_row(columns: &Columns<Column>, row: Row, at: Where) -> Result<Load> {
    columns.check_cells(row)?;
    let value = |column| -> Result<&str> {
        let text = columns.value(row, column)?;
        require!(!cells::is_date(text), BadLoads::Date { text: text.into() });
        Ok(text)
    };
    require!(!columns.exact(row, Column::Class)?.is_empty(), BadLoads::NoClass);
    let subject = Name::new(value(Column::Subject)?)?;
    require!(!subject.is_empty(), BadLoads::NoSubject);
    let rooms = value(Column::Room)?.split('/').map(cells::names).collect::<Result<Vec<_>>>()?;
    let mut known = HashSet::new();
    Ok(Load {
        classes: cells::names(value(Column::Class)?)?,
        groups: Name::new(value(Column::Group)?)?.group().listed().into_iter().collect(),
        subject,
        teachers: cells::names(value(Column::Teacher)?)?,
        rooms: rooms
            .into_iter()
            .filter(|one| !one.is_empty() && known.insert(one.clone()))
            .collect(),
        lessons: lessons(value(Column::Hours)?, value(Column::Blocks)?, value(Column::Week)?)?,
        row: at,
        is_surplus: false,
    })
}

fn lessons(hours: &str, blocks: &str, week: &str) -> Result<Vec<Lesson>> {
    let halves = half_hours(hours)?;
    let weeks = match &*week_labels(week)? {
        labels if weeks_of(labels) == Weeks::Either => {
            return Err(BadLoads::Week { text: week.into() }.into());
        }
        labels => weeks_of(labels),
    };
    let (whole, has_half) = (halves / 2, halves % 2 == 1);
    require!(!has_half || weeks == Weeks::Every, BadLoads::HalfInOneWeek);
    let lesson = |duration, weeks| Lesson { duration, weeks, held: None };
    let weekly = durations(blocks, whole)?.into_iter().map(|duration| lesson(duration, weeks));
    Ok(weekly.chain(has_half.then(|| lesson(1, Weeks::Either))).collect())
}

/// Labels that are not odd or even give [`Weeks::Either`].
pub fn weeks_of(labels: &[Name]) -> Weeks {
    let has = |parity| labels.iter().any(|label| WeekKey::of(label) == WeekKey::Parity(parity));
    match (has(Parity::Odd), has(Parity::Even), labels.len()) {
        (_, _, 0) | (true, true, _) => Weeks::Every,
        (true, false, 1) => Weeks::Only(Parity::Odd),
        (false, true, 1) => Weeks::Only(Parity::Even),
        _ => Weeks::Either,
    }
}

fn half_hours(text: &str) -> Result<usize> {
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '.' || c == ' ');
    let is_hours = ["", "h", "hod", "hodina", "hodiny", "hodin", "hours"]
        .contains(&&*key(&text[number.len()..]));
    let (whole, fraction) = number.split_once([',', '.']).unwrap_or((number, ""));
    let half = match fraction.trim_end_matches('0') {
        "" => Some(0),
        "5" => Some(1),
        _ => None,
    };
    match (whole.parse::<usize>(), half) {
        (Ok(whole @ ..=MOST_HOURS), Some(half)) if is_hours => Ok(2 * whole + half),
        _ => Err(BadLoads::Hours { text: text.into(), most: MOST_HOURS }.into()),
    }
}

fn durations(blocks: &str, hours: usize) -> Result<Vec<usize>> {
    if blocks.is_empty() {
        return Ok(vec![1; hours]);
    }
    let length = |part: &str| match half_hours(part.trim()) {
        Ok(halves) if halves > 0 && halves % 2 == 0 => Some(halves / 2),
        _ => None,
    };
    match blocks.split('+').map(length).collect::<Option<Vec<_>>>() {
        Some(lengths) if lengths.iter().sum::<usize>() == hours => Ok(lengths),
        _ => Err(Problem::from(BadLoads::Blocks { text: blocks.into(), hours })),
    }
}

/// `Nov` beside `NOV` would be two teachers, who could teach at once. `AJ` beside `Aj` would be two
/// subjects, whose groups are then no alternatives.
fn warn_of_alike(loads: &[Load], source: &mut Source) {
    let mut first: HashMap<_, &Name> = HashMap::new();
    for load in loads {
        let rooms = load.rooms.iter().map(|rooms| (Column::Room, &rooms[..]));
        let others = [
            (Column::Class, &load.classes[..]),
            (Column::Teacher, &load.teachers),
            (Column::Group, &load.groups),
            (Column::Subject, std::slice::from_ref(&load.subject)),
        ];
        for (kind, names) in others.into_iter().chain(rooms) {
            for name in names {
                // Fullwidth letters look like the plain ones.
                let text: String = name.as_str().nfkc().collect();
                // Subjects such as Př and Pr differ by an accent alone.
                let spelling =
                    if kind == Column::Subject { text.to_lowercase() } else { fold(&text) };
                let spelling = spelling.replace([' ', '.'], "");
                let other = *first.entry((kind, spelling)).or_insert(name);
                if other != name {
                    let cause = BadLoads::Alike { one: other.into(), other: name.into() };
                    source.warn(&format!("alike {name}"), || cause);
                }
            }
        }
    }
}
