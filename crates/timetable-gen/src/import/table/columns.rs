//! Finds a table's columns by their headings.

use anyhow::{Result, bail};
use games_core::text::{fold, quote};

use super::Row;

/// The headings that each column may have, as [`key`] leaves them.
pub type Headings<C> = [(C, &'static [&'static str])];

pub struct Columns<C> {
    found: Vec<(C, usize)>,
    width: usize,
}

/// A heading without its case, accents, spaces and punctuation.
fn key(heading: &str) -> String {
    fold(heading).replace(|c: char| !c.is_alphanumeric(), "")
}

pub fn column_of<C: Copy>(heading: &str, known: &Headings<C>) -> Option<C> {
    let key = key(heading);
    known.iter().find(|(_, names)| names.contains(&key.as_str())).map(|&(column, _)| column)
}

pub fn has<C: Copy + PartialEq>(row: &Row, known: &Headings<C>, column: C) -> bool {
    row.filled().any(|(_, heading)| column_of(heading, known) == Some(column))
}

impl<C: Copy + PartialEq> Columns<C> {
    pub fn new(row: &Row, known: &Headings<C>) -> Result<Self> {
        let mut columns = Self { found: Vec::new(), width: 0 };
        for (index, heading) in row.filled() {
            columns.width = index + 1;
            let Some(column) = column_of(heading, known) else { continue };
            if let Some(first) = columns.index(column) {
                bail!(
                    "the headings {} and {} mean the same; rename or remove one",
                    quote(row.cell(first)),
                    quote(heading)
                );
            }
            columns.found.push((column, index));
        }
        Ok(columns)
    }

    pub fn index(&self, column: C) -> Option<usize> {
        self.found.iter().find(|(known, _)| *known == column).map(|&(_, index)| index)
    }

    /// A cell of the row; empty where the table has no such column.
    pub fn cell<'a>(&self, row: &'a Row, column: C) -> &'a str {
        self.index(column).map_or("", |index| row.cell(index))
    }

    /// A value past the last heading means that the row's cells have shifted.
    pub fn check_width(&self, row: &Row) -> Result<()> {
        match row.filled().find(|&(index, _)| index >= self.width) {
            Some((index, cell)) => bail!(
                "{} is in column {}, which has no heading; \
                 add one, or put quotes round a value that holds the separator",
                quote(cell),
                index + 1
            ),
            None => Ok(()),
        }
    }
}
