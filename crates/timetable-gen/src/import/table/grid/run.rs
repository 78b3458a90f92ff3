//! The run of days, hours or classes along the top of a grid.

use std::ops::Range;

use super::LEFT_COLUMNS;
use super::roles::Role;
use crate::import::cell_pattern::Field;
use crate::import::table::columns::key;
use crate::import::table::headings::{Column, field_headed};
use crate::import::table::period::{Period, is_break};
use crate::import::table::sheet::{Cell, Row};
use crate::import::table::title::is_class;
use crate::import::table::weekdays::Weekdays;

/// Headings that end a run of classes.
const NOTES: [&str; 8] =
    ["poznamka", "poznamky", "pozn", "note", "notes", "remarks", "comment", "comments"];

pub struct Run<'a> {
    pub role: Role,
    /// At least one.
    pub cells: Vec<Cell<'a>>,
}

impl<'a> Run<'a> {
    /// The first in these columns of a row.
    pub fn find(row: Row<'a>, columns: Range<usize>, weekdays: &Weekdays) -> Option<Self> {
        let cells: Vec<_> = row.cells_in(columns.clone()).collect();
        Self::first(Role::Day, &cells, |cells| days(cells, weekdays))
            .or_else(|| Self::first(Role::Hour, &cells, hours))
            .or_else(|| Self::of_classes(row, &cells, columns.start, weekdays))
    }

    /// `length` says how many of some cells make a run from the first on.
    fn first(
        role: Role,
        cells: &[Cell<'a>],
        length: impl Fn(&[Cell]) -> Option<usize>,
    ) -> Option<Self> {
        // Only a few columns of headings can be to its left.
        let mut starts = (0..cells.len().min(LEFT_COLUMNS + 1)).map(|start| &cells[start..]);
        starts.find_map(|rest| Some(Self { role, cells: rest[..length(rest)?].to_vec() }))
    }

    /// Names of classes are too free to show a grid by themselves, so hours must run down beside them.
    fn of_classes(
        row: Row<'a>,
        cells: &[Cell<'a>],
        left: usize,
        weekdays: &Weekdays,
    ) -> Option<Self> {
        cells.iter().find(|cell| is_class(cell.text) || is_coded(cell.text))?;
        let hours = hour_column(row, left, weekdays)?;
        let (corner, rest) = cells.split_at(cells.partition_point(|cell| cell.column <= hours));
        let rest = &rest[rest.iter().take_while(|cell| heads_hours(cell.text)).count()..];
        let names = rest.iter().take_while(|cell| {
            Column::headed(cell.text).is_none()
                && weekdays.named(cell.text).is_none()
                && !NOTES.contains(&key(cell.text).as_str())
        });
        let cells: Vec<_> = names.copied().collect();
        let classes = cells
            .iter()
            .filter(|cell| is_class(cell.text) || cells.len() > 2 && is_coded(cell.text))
            .count();
        let is_list = row.cells().any(|cell| field_headed(cell.text) == Some(Field::Subject));
        let is_body = corner.iter().any(|cell| Period::parse(cell.text).is_some());
        (classes > 0 && 2 * classes >= cells.len() && !is_list && !is_body)
            .then_some(Self { role: Role::Field(Field::Class), cells })
    }

    pub fn start(&self) -> usize {
        self.cells[0].column
    }

    /// Where merged cells have become empty ones, the last heading is taken to be as wide as the
    /// widest of the others.
    pub fn end(&self) -> usize {
        let last = self.cells[self.cells.len() - 1];
        let widths = self.cells.windows(2).map(|pair| pair[1].column - pair[0].column);
        let is_merged = self.cells.iter().any(|cell| cell.last_column > cell.column);
        if is_merged { last.last_column + 1 } else { last.column + widths.max().unwrap_or(1) }
    }
}

/// A university's groups have long codes.
fn is_coded(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && text.contains(char::is_numeric)
        && Period::parse(text).is_none()
}

fn heads_hours(text: &str) -> bool {
    Column::headed(text).is_some_and(|column| column.tells_hour() || column == Column::End)
}

/// Two days or more. A day that comes back belongs to the next grid.
fn days(cells: &[Cell], weekdays: &Weekdays) -> Option<usize> {
    let (mut seen, mut length) = (Vec::new(), 0);
    for day in cells.iter().map_while(|cell| weekdays.named(cell.text)) {
        if seen.last() != Some(&day) {
            if seen.contains(&day) {
                break;
            }
            seen.push(day);
        }
        length += 1;
    }
    (seen.len() >= 2).then_some(length)
}

/// Two hours or more in the order of a day, with any breaks, and any single other headings such
/// as `Družina`, among them.
fn hours(cells: &[Cell]) -> Option<usize> {
    let first = Period::parse(cells[0].text)?;
    let (mut last, mut length, mut has_two) = (first, 1, false);
    for (index, cell) in cells.iter().enumerate().skip(1) {
        match Period::parse(cell.text) {
            Some(period) if period.restarts_after(last) => break,
            Some(period) => {
                has_two |= period != first && period.numbers.is_some() == first.numbers.is_some();
                (last, length) = (period, index + 1);
            }
            None if is_break(cell.text) => length += usize::from(index == length),
            None if index == length => {}
            None => break,
        }
    }
    has_two.then_some(length)
}

/// The last column of the first hour's number and times under a row, unless other headings come
/// before that hour.
fn hour_column(row: Row, left: usize, weekdays: &Weekdays) -> Option<usize> {
    const NEAR: usize = 4;
    for below in row.sheet().rows_from(row.index + 1).take(NEAR) {
        let cells: Vec<_> = below.cells_in(left..usize::MAX).take(NEAR + 4).collect();
        let mut edge = cells.iter().skip_while(|cell| {
            weekdays.named(cell.text).is_some() || super::roles::is_date(cell.text)
        });
        let first = edge.next().filter(|cell| Period::parse(cell.text).is_some());
        let times =
            edge.take_while(|cell| Period::parse(cell.text).is_some_and(|period| !period.is_bare));
        let hour = first.map(|first| times.last().unwrap_or(first));
        let is_heading = (0..cells.len().min(NEAR)).any(|start| {
            days(&cells[start..], weekdays).is_some_and(|days| days >= 3 || hour.is_none())
                || hours(&cells[start..]).is_some_and(|hours| {
                    hours > 3 || hour.is_none() || are_numbered(&cells[start..start + hours])
                })
        });
        if is_heading {
            return None;
        }
        if let Some(hour) = hour {
            return Some(hour.column);
        }
    }
    None
}

/// Unlike an hour's number with its start and its end beside it.
fn are_numbered(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| Period::parse(cell.text).is_some_and(|period| period.numbers.is_some()))
}
