//! A list of words, and the file that holds one.

use std::ops::Deref;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, ensure};
use games_core::files;
use games_core::text::quote;
use serde::{Deserialize, Serialize};

use crate::rules::Word;

/// The most words that a list may have.
const MAX_WORDS: usize = 1_000_000;

/// One or more words, each once. They are sorted, so the order of a file changes no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Word>")]
pub struct WordList(Vec<Word>);

impl WordList {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        files::read_text(path)?.parse().with_context(|| path.display().to_string())
    }
}

impl FromStr for WordList {
    type Err = anyhow::Error;

    /// One word a line. `#` begins a comment.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        check_count(entries(text).take(MAX_WORDS + 1).count())?;
        let read = |(number, entry): (usize, &str)| {
            let place = || format!("line {number}: {}", quote(entry));
            ensure!(
                !entry.contains([',', ';', '\t', '|']),
                "{}: this looks like several columns; put one word on each line",
                place()
            );
            entry.parse().with_context(place)
        };
        entries(text).map(read).collect::<anyhow::Result<Vec<Word>>>()?.try_into()
    }
}

/// The text of each line that has any, with the line's number.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A lone CR ends a line too, as Excel for the Mac writes it.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(entry)).filter(|(_, entry)| !entry.is_empty())
}

/// A line without its comment, and without what a spreadsheet or joining files puts around a word:
/// the separators of empty columns, quotes, a byte order mark.
fn entry(line: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}');
    line.split_once('#').map_or(line, |(entry, _)| entry).trim_matches(is_padding)
}

fn check_count(words: usize) -> anyhow::Result<()> {
    ensure!(words > 0, "the list has no word; put one on each line");
    ensure!(words <= MAX_WORDS, "the list has more than the limit of {MAX_WORDS} words");
    Ok(())
}

impl TryFrom<Vec<Word>> for WordList {
    type Error = anyhow::Error;

    fn try_from(mut words: Vec<Word>) -> anyhow::Result<Self> {
        check_count(words.len())?;
        words.sort_unstable();
        words.dedup();
        Ok(Self(words))
    }
}

impl From<Word> for WordList {
    fn from(word: Word) -> Self {
        Self(vec![word])
    }
}

impl Deref for WordList {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let list: WordList = text.parse().map_err(|error| format!("{error:#}"))?;
        Ok(list.iter().map(Word::to_string).collect::<Vec<_>>().join("/"))
    }

    #[test]
    fn a_list_is_the_same_however_it_was_saved() {
        for text in [
            "pes\nkočka\n",
            "# zvířata\r\n\r\n  PES # štěká\r\nkoc\u{30c}ka\r\npes",
            "kočka\rpes\r",
            "\"pes\";;\n;;\n\u{feff}kočka,\t",
        ] {
            assert_eq!(read(text).unwrap(), "KOČKA/PES", "{text:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named() {
        assert!(read("pes\r\n\r\n42").unwrap_err().starts_with("line 3: \"42\": a word needs"));
        assert!(read("pes;dog").unwrap_err().contains("one word on each line"));
        assert!(read("# nothing\n\n").unwrap_err().contains("no word"));
    }

    #[test]
    fn the_limit_holds_from_both_sides() {
        assert!(check_count(MAX_WORDS).is_ok());
        assert!(read(&"a\n".repeat(MAX_WORDS + 1)).unwrap_err().contains("limit of 1000000 words"));
    }

    #[test]
    fn fuzzed_lists_are_refused_or_survive_a_saved_game() {
        let examples =
            ["# zvířata\nkočka\r\nrock 'n' roll\n\"R2-D2\";\n", "Straße\nİzmir\nΟΔΟΣ\n竜\n"];
        test_support::fuzz::run(3000, &examples, |bytes| {
            let Ok(list) = files::decode(bytes).and_then(|text| text.parse::<WordList>()) else {
                return;
            };
            let json = serde_json::to_string(&list).unwrap();
            assert_eq!(serde_json::from_str::<WordList>(&json).unwrap(), list);
            assert_eq!(games_core::text::sanitize(&json), json);
        });
    }
}
