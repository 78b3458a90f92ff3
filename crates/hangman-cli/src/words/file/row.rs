//! One line of a list, from its cells to a word and a clue.

use anyhow::ensure;
use csv::StringRecord;
use games_core::text::quote;

use super::columns::{Headings, bare, joins_tightly};
use crate::rules::{Clue, Entry};

const NO_WORD: &str = "this clue has no word before it";
const TOO_MANY_COLUMNS: &str = "this has more columns than a word and its clue; put one word on \
                                each line, and in quotes a clue that has the separator in it";

/// A line that has a word.
pub struct Row {
    line: u64,
    /// The column of the word.
    column: usize,
    word: String,
    clue: Option<String>,
}

impl Row {
    /// Columns under other headings are the teacher's own business.
    pub fn under(
        headings: Headings,
        record: &StringRecord,
        line: u64,
    ) -> anyhow::Result<Option<Self>> {
        let cells = without_comment(record, headings.word);
        ensure!(
            cells.iter().skip(headings.columns).all(|cell| bare(cell).is_empty()),
            TOO_MANY_COLUMNS
        );
        let [word, clue] = [headings.word, headings.clue].map(|column| text_at(&cells, column));
        ensure!(word.is_some() || clue.is_none(), NO_WORD);
        Ok(word.map(|word| Self { line, column: headings.word, word, clue }))
    }

    /// The first cell with any text is the word, and the next the clue.
    pub fn without_headings(
        record: &StringRecord,
        line: u64,
        separator: char,
    ) -> anyhow::Result<Option<Self>> {
        let Some(column) = record.iter().position(|cell| !bare(cell).is_empty()) else {
            return Ok(None);
        };
        let cells = without_comment(record, column);
        let mut others = (column + 1..cells.len()).filter(|&other| !bare(cells[other]).is_empty());
        let clue_column = others.next();
        ensure!(
            separator != ',' || !clue_column.is_some_and(|other| cells[other].starts_with(' ')),
            "other lines of this list have a comma with no space after it, which parts a word \
             from its clue; put this phrase in quotes, or add the spaces there"
        );
        ensure!(others.next().is_none(), TOO_MANY_COLUMNS);
        let clue = clue_column.and_then(|other| text_at(&cells, other));
        Ok(text_at(&cells, column).map(|word| Self { line, column, word, clue }))
    }

    pub fn column_of_clued_word(&self) -> Option<usize> {
        self.clue.is_some().then_some(self.column)
    }

    pub fn place(&self) -> String {
        format!("line {}: {}", self.line, quote(&self.word))
    }

    /// `word_column` is where the rows that have a clue have their word.
    pub fn to_entry(&self, word_column: Option<usize>) -> anyhow::Result<Entry> {
        let is_stray_clue =
            self.clue.is_none() && word_column.is_some_and(|column| self.column > column);
        ensure!(!is_stray_clue, NO_WORD);
        ensure!(
            !looks_like_columns(&self.word),
            "this looks like several columns; write word;clue on every line, and a space after \
             each comma of a phrase"
        );
        let clue = self.clue.clone().map(Clue::try_from).transpose()?;
        Ok(Entry { word: self.word.parse()?, clue })
    }
}

/// The cells up to a `#`. A clue may speak of C# or of #1, so outside the word's column a comment
/// needs spaces around its mark.
fn without_comment(record: &StringRecord, word_column: usize) -> Vec<&str> {
    let mut cells = Vec::new();
    for (column, cell) in record.iter().enumerate() {
        let mark = if column == word_column || cell.starts_with("# ") { "#" } else { " # " };
        let Some((text, _comment)) = cell.split_once(mark) else {
            cells.push(cell);
            continue;
        };
        cells.push(text);
        break;
    }
    cells
}

fn text_at(cells: &[&str], column: usize) -> Option<String> {
    cells.get(column).map(|cell| bare(cell)).filter(|text| !text.is_empty()).map(str::to_owned)
}

fn looks_like_columns(word: &str) -> bool {
    word.contains(['\t', '|']) || joins_tightly(word, ',') || joins_tightly(word, ';')
}
