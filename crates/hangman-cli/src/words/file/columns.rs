//! Telling the columns of a list from the punctuation of its phrases.
//!
//! A spreadsheet parts columns with a semicolon, a tab or a comma. A proverb has commas too, but
//! those have a space after them.

use games_core::text::fold;

/// The most lines of a title above the headings.
pub const TITLE_LINES: usize = 3;

/// Without their accents.
const WORD_HEADINGS: [&str; 6] = ["slovo", "slova", "heslo", "vyraz", "word", "words"];
const CLUE_HEADINGS: [&str; 8] =
    ["napoveda", "napovedy", "pomocka", "popis", "vyznam", "clue", "hint", "definition"];

/// Where a line of headings puts the word and the clue.
#[derive(Clone, Copy)]
pub struct Headings {
    pub word: usize,
    pub clue: usize,
    /// How many columns there are, those of other headings included.
    pub columns: usize,
}

impl Headings {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let names: Vec<String> = cells.map(|cell| fold(bare(cell))).collect();
        Some(Self {
            word: names.iter().position(|name| WORD_HEADINGS.contains(&name.as_str()))?,
            clue: names.iter().position(|name| CLUE_HEADINGS.contains(&name.as_str()))?,
            columns: names.len(),
        })
    }
}

pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.chars().all(is_padding))
}

/// What parts the headings, or else the columns of most lines; a semicolon if nothing does.
pub fn separator(text: &str) -> char {
    for line in filled_lines(text).take(TITLE_LINES + 1) {
        for mark in [';', '\t', ','] {
            if Headings::of(line.split(mark)).is_some() {
                return mark;
            }
        }
    }
    commonest_separator(text)
}

fn commonest_separator(text: &str) -> char {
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
pub fn joins_tightly(text: &str, mark: char) -> bool {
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

/// A cell without its padding, and without quotes that a space has hidden from the CSV reader.
pub fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(is_padding);
    let inside = cell.trim_matches(|c| c == '"' || is_padding(c));
    let is_wrapped = cell.starts_with('"') == cell.ends_with('"') || cell.matches('"').count() == 1;
    if is_wrapped && !inside.contains('"') { inside } else { cell }
}
