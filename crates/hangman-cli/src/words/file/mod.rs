//! A user's list: a word or a phrase a line, and perhaps a clue in a second column.
//!
//! It may be typed by hand or saved by a spreadsheet, which parts the columns with a semicolon, a
//! tab or a comma. A proverb has commas too, but those have a space after them.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use games_core::files::{self, Encoding};
use games_core::text::{fold, quote};

use crate::rules::{Clue, Entry, MAX_WORDS, OwnList, check_count};

/// Headings of the two columns, without their accents.
const WORD_HEADINGS: [&str; 6] = ["slovo", "slova", "heslo", "vyraz", "word", "words"];
const CLUE_HEADINGS: [&str; 10] = [
    "napoveda",
    "napovedy",
    "pomocka",
    "popis",
    "vyznam",
    "clue",
    "clues",
    "hint",
    "hints",
    "definition",
];

pub fn open(path: &Path, encoding: Option<Encoding>) -> anyhow::Result<OwnList> {
    read(&files::read(path)?, encoding).with_context(|| path.display().to_string())
}

fn read(bytes: &[u8], encoding: Option<Encoding>) -> anyhow::Result<OwnList> {
    parse(&files::decode_as(bytes, encoding)?)
}

/// The entries in the order in which they are written.
fn parse(text: &str) -> anyhow::Result<OwnList> {
    let text = without_comment_lines(text);
    let mut rows = rows(&text, separator(&text))?;
    if rows.first().is_some_and(Row::is_heading) {
        rows.remove(0);
    }
    let word_column = rows.iter().find(|row| row.clue.is_some()).map(|row| row.column);
    let mut entries = Vec::with_capacity(rows.len());
    for row in &rows {
        let entry = row.to_entry(word_column);
        entries.push(entry.with_context(|| format!("line {}: {}", row.line, quote(&row.word)))?);
    }
    entries.try_into()
}

/// The text with `\n` after each line, and an empty line in place of each comment.
fn without_comment_lines(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    // A lone CR ends a line too, as Excel for the Mac writes it.
    for line in text.lines().flat_map(|line| line.split('\r')) {
        // Joining files leaves byte order marks inside; `sep=;` is a note to Excel.
        let line = line.trim_start_matches(['\u{feff}', ' ']);
        if !line.starts_with('#') && !line.starts_with("sep=") {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}

/// What parts the columns in the most lines; a semicolon if nothing does.
fn separator(text: &str) -> char {
    let mut lines_parted = [(',', 0), ('\t', 0), (';', 0)];
    for line in text.lines().filter(|line| line.contains([',', '\t', ';'])) {
        let line = outside_quotes(line);
        let line = line.split('#').next().unwrap_or_default().trim_matches(is_padding);
        for (mark, lines) in &mut lines_parted {
            let is_parted =
                if *mark == ',' { joins_tightly(line, ',') } else { line.contains(*mark) };
            *lines += usize::from(is_parted);
        }
    }
    lines_parted.into_iter().max_by_key(|&(_, lines)| lines).map_or(';', |(mark, _)| mark)
}

/// The line with a letter in place of each quoted text.
fn outside_quotes(line: &str) -> String {
    line.split('"').step_by(2).collect::<Vec<_>>().join("x")
}

/// Whether `mark` stands as no sentence has it: with no space or closing quote after it, and not
/// within a number.
fn joins_tightly(text: &str, mark: char) -> bool {
    text.match_indices(mark).any(|(place, _)| {
        let (before, after) = (&text[..place], &text[place + 1..]);
        let is_in_number =
            before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        let is_prose = after.is_empty() || after.starts_with([' ', '\u{a0}', '"', '“', '”', '’']);
        !is_in_number && !is_prose
    })
}

/// What a spreadsheet leaves of empty columns.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// A line that has any text.
struct Row {
    line: u64,
    /// The first column that is not empty.
    column: usize,
    word: String,
    clue: Option<String>,
}

fn rows(text: &str, separator: char) -> anyhow::Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    while rows.len() <= MAX_WORDS {
        let start = reader.position().clone();
        if !reader.read_record(&mut record)? {
            break;
        }
        let source = &text[start.byte() as usize..reader.position().byte() as usize];
        // The reader's position is before the empty lines that it skips.
        let line = start.line() + source.bytes().take_while(|&byte| byte == b'\n').count() as u64;
        let row = check_quotes(&record, source).and_then(|()| Row::of(&record, line, separator));
        rows.extend(row.with_context(|| format!("line {line}: {}", quote(source.trim())))?);
    }
    check_count(rows.len())?;
    Ok(rows)
}

/// A cell may have several lines, but a quote left open would swallow the rest of the list.
fn check_quotes(record: &csv::StringRecord, source: &str) -> anyhow::Result<()> {
    let has_several_lines = source.trim().contains('\n') && record.as_slice().contains('\n');
    ensure!(
        !has_several_lines || source.matches('"').count().is_multiple_of(2),
        "a quote is never closed"
    );
    Ok(())
}

impl Row {
    fn of(record: &csv::StringRecord, line: u64, separator: char) -> anyhow::Result<Option<Self>> {
        let mut cells = record.iter().enumerate().filter(|(_, cell)| !bare(cell).is_empty());
        let Some((column, word)) = cells.next() else {
            return Ok(None);
        };
        if let Some((word, _comment)) = word.split_once('#') {
            let word = bare(word).to_owned();
            return Ok((!word.is_empty()).then_some(Self { line, column, word, clue: None }));
        }
        let mut rest =
            cells.map(|(_, cell)| cell).take_while(|cell| !cell.trim().starts_with("# "));
        let clue = rest.next();
        if separator == ',' && clue.is_some_and(|clue| clue.starts_with(' ')) {
            bail!(
                "other lines of this list have a comma with no space after it, which parts a word \
                 from its clue; put this phrase in quotes, or add the spaces there"
            );
        }
        // A clue may speak of C# or of #1, so there a comment needs spaces around its mark.
        let clue = match clue.and_then(|clue| clue.split_once(" # ")) {
            Some((clue, _comment)) => Some(clue),
            None if rest.next().is_none() => clue,
            None => bail!(
                "this has more columns than a word and its clue; put one word on each line, and \
                 a clue with {} in quotes",
                quote(&separator.to_string())
            ),
        };
        let clue = clue.map(bare).filter(|clue| !clue.is_empty()).map(str::to_owned);
        Ok(Some(Self { line, column, word: bare(word).to_owned(), clue }))
    }

    fn is_heading(&self) -> bool {
        WORD_HEADINGS.contains(&fold(&self.word).as_str())
            && self.clue.as_ref().is_some_and(|clue| CLUE_HEADINGS.contains(&fold(clue).as_str()))
    }

    /// `word_column` is where the rows that have a clue have their word.
    fn to_entry(&self, word_column: Option<usize>) -> anyhow::Result<Entry> {
        ensure!(
            self.clue.is_some() || word_column.is_none_or(|column| self.column <= column),
            "this clue has no word before it"
        );
        ensure!(
            !self.word.contains(['\t', '|'])
                && !joins_tightly(&self.word, ',')
                && !joins_tightly(&self.word, ';'),
            "this looks like several columns; write word;clue on every line, and a space after \
             each comma of a phrase"
        );
        let clue = self.clue.clone().map(Clue::try_from).transpose()?;
        Ok(Entry { word: self.word.parse()?, clue })
    }
}

/// A cell without its padding, and without quotes that a space has hidden from the CSV reader.
fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(is_padding);
    let inside = cell.trim_matches(|c| c == '"' || is_padding(c));
    let is_wrapped = cell.starts_with('"') == cell.ends_with('"') || cell.matches('"').count() == 1;
    if is_wrapped && !inside.contains('"') { inside } else { cell }
}

#[cfg(test)]
mod tests;
