//! Tables with a lesson a row, from delimited text or a workbook: ours, Untis's and FET's.

mod columns;
mod delimited;
mod fet;
mod lessons;
mod untis;
mod workbook;

use anyhow::{Context, Result, anyhow};
use csv::StringRecord;
use games_core::text::fold;

use super::content::Content;
use super::options::Format;
use super::records::Records;
use super::source::Source;
use crate::limits;
use crate::model::Name;
use crate::problem::Place;

pub fn read_text(text: String, source: &mut Source) -> crate::problem::Result<Content> {
    Ok(Content::Records(delimited::read(text, source)?))
}

pub fn read_workbook(bytes: &[u8], source: &mut Source) -> crate::problem::Result<Content> {
    Ok(Content::Records(workbook::read(bytes, source)?))
}

/// A row that has something in it.
pub struct Row {
    /// As an editor or a spreadsheet counts it.
    number: usize,
    cells: StringRecord,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("").trim()
    }

    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether the cells are those of `other`, in any letter case.
    fn repeats(&self, other: &Self) -> bool {
        let same = |((column, cell), (other_column, other))| {
            column == other_column && (cell == other || fold(cell) == fold(other))
        };
        self.filled().zip(other.filled()).all(same)
            && self.filled().count() == other.filled().count()
    }

    fn at(&self) -> Place {
        Place::Row(self.number)
    }

    fn place(&self) -> String {
        format!("row {}", self.number)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Lessons,
    Untis,
    Fet,
}

/// Where a table begins.
struct Head {
    dialect: Dialect,
    /// The headings, or the first record where there are none.
    row: Row,
    above: Vec<Row>,
}

/// Skips what stands above the table, if there is one of the wanted format.
fn find_head(
    rows: &mut impl Iterator<Item = Result<Row>>,
    wanted: Option<Format>,
) -> Result<Option<Head>> {
    let dialects: &[Dialect] = match wanted {
        Some(Format::Csv) => &[Dialect::Lessons],
        Some(Format::Untis) => &[Dialect::Untis],
        Some(Format::Fet) => &[Dialect::Fet],
        _ => &[Dialect::Fet, Dialect::Lessons, Dialect::Untis],
    };
    let mut above = Vec::new();
    for row in rows.take(limits::TITLE_ROWS + 1) {
        let row = row?;
        let found = dialects.iter().find(|dialect| match dialect {
            Dialect::Lessons => lessons::recognises(&row),
            // Rows of our own table under headings that were not understood can look the same.
            Dialect::Untis => {
                untis::recognises(&row)
                    && (wanted.is_some() || !above.iter().any(lessons::resembles))
            }
            Dialect::Fet => fet::recognises(&row),
        });
        match found {
            Some(&dialect) => return Ok(Some(Head { dialect, row, above })),
            None => above.push(row),
        }
    }
    Ok(None)
}

fn no_table(wanted: Option<Format>) -> anyhow::Error {
    let within = format!("in the first {} rows", limits::TITLE_ROWS + 1);
    match wanted {
        Some(Format::Untis) => anyhow!(
            "no record of GPU001 (number, class, teacher, subject, room, day, period) {within}"
        ),
        Some(Format::Fet) => anyhow!(
            "no headings of FET's timetable (Activity Id, Day, Hour, Students Sets) {within}"
        ),
        _ => anyhow!(
            "no headings for the day and the hour (den, hodina) {within}, \
             nor is this JSON or an export of Bakaláři, aSc, Untis or FET; \
             a table has a lesson a row, not a grid, \
             as `timetable-gen example | timetable-gen - --format csv` shows"
        ),
    }
}

/// Adds the table's lessons to `records`. They are of the `class` if the table has no such column.
fn read_rows(
    head: Head,
    rows: impl Iterator<Item = Result<Row>>,
    class: &Name,
    records: &mut Records,
    source: &mut Source,
) -> Result<()> {
    // A title has a cell or two. A row with more may be a damaged record.
    for row in head.above.iter().filter(|row| row.filled().count() > 2) {
        source.warn(&row.place(), || {
            anyhow::anyhow!("{}: this is above the table, so it is not read", row.place())
        });
    }
    let top = &head.row;
    // Tables pasted one under another bring their headings along.
    let is_heading = |row: &Row| head.dialect != Dialect::Untis && row.repeats(top);
    let each_row = |add: &mut dyn FnMut(&Row) -> Result<()>| {
        for row in rows {
            let row = row?;
            if !is_heading(&row) {
                add(&row).with_context(|| row.place())?;
            }
        }
        Ok(())
    };
    match head.dialect {
        Dialect::Lessons => {
            let table = lessons::Table::new(top, class, source).with_context(|| top.place())?;
            each_row(&mut |row| table.add(row, records, source))
        }
        Dialect::Fet => {
            records.may_nest = true;
            let table = fet::Table::new(top).with_context(|| top.place())?;
            each_row(&mut |row| table.add(row, records, source))
        }
        Dialect::Untis => {
            records.lacks_weeks = true;
            untis::add(top, records, source).with_context(|| top.place())?;
            each_row(&mut |row| untis::add(row, records, source))
        }
    }
}
