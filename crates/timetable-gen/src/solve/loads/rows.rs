//! Loads as the rows of the desk's own table.

use games_core::lang::Lang;

use super::table::{self, Load, Weeks};
use super::week_label;
use crate::folder::{Cells, Column};
use crate::import;
use crate::import::recognise::{Syntax, syntax};
use crate::import::table::Spreadsheet;
use crate::model::{JOINER, Parity};
use crate::problem::{Cause, Place, Problem, Result};
use crate::solve::{BadCall, File, Input, read_input};

/// For a meeting. A hyphen would have to be guarded against being taken for a formula.
pub const NO_CLASS: &str = "–";

/// Whether a file is meant as a table of loads, even a faulty one.
pub fn are_in(bytes: &[u8]) -> bool {
    match syntax(bytes.to_vec(), &import::Options::default()) {
        Ok(Syntax::Workbook(bytes)) => table::is_of_loads(Spreadsheet::Workbook(bytes)),
        Ok(Syntax::Delimited(text)) => table::is_of_loads(Spreadsheet::Text(text)),
        _ => false,
    }
}

/// Those of any spreadsheet that `solve` reads.
pub fn read(file: File, lang: Lang, warnings: &mut Vec<Problem>) -> Result<Vec<Cells>> {
    let place = Place::File(file.name.clone());
    match read_input(file, None, &import::Options::default(), warnings)? {
        Input::Loads(loads) => Ok(loads.loads.iter().map(|load| row(load, lang)).collect()),
        Input::Fet(_) => Err(BadCall::NotATable.at(place)),
    }
}

/// Who has what with whom, which a load shares with its lessons.
pub(super) fn course(load: &Load) -> Cells {
    let classes = load.classes.join(JOINER);
    Cells::default()
        .with(Column::Class, if classes.is_empty() { NO_CLASS } else { &classes })
        .with(Column::Subject, load.subject.as_str())
        .with(Column::Teacher, &load.teachers.join(JOINER))
        .with(Column::Group, &load.groups.join(", "))
}

fn row(load: &Load, lang: Lang) -> Cells {
    let whole = load.lessons.iter().filter(|lesson| lesson.weeks != Weeks::Either);
    let lengths: Vec<_> = whole.map(|lesson| lesson.duration).collect();
    let hours: usize = lengths.iter().sum();
    let has_half = lengths.len() < load.lessons.len();
    let blocks = if hours > lengths.len() { &lengths[..] } else { &[] };
    let rooms = load.rooms.iter().map(|rooms| rooms.join(JOINER));
    course(load)
        .with(Column::Hours, &hours_in_words(2 * hours + usize::from(has_half), lang))
        .with(Column::Room, &Vec::from_iter(rooms).join(" / "))
        .with(Column::Blocks, &Vec::from_iter(blocks.iter().map(usize::to_string)).join("+"))
        .with(Column::Week, week_label(load.lessons[0].weeks, lang))
}

/// What a row has for odd weeks, and for even ones.
pub fn week_labels(lang: Lang) -> [&'static str; 2] {
    [Parity::Odd, Parity::Even].map(|parity| week_label(Weeks::Only(parity), lang))
}

/// As `1,5`.
pub fn hours_in_words(halves: usize, lang: Lang) -> String {
    let half = if halves % 2 == 1 { lang.pick(",5", ",5", ".5") } else { "" };
    format!("{}{half}", halves / 2)
}
