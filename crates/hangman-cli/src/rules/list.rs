//! Lists of words, with and without clues.

use std::ops::Deref;
use std::sync::Arc;

use anyhow::ensure;
use games_core::text::{compose, sanitize};
use serde::{Deserialize, Serialize, Serializer};

use super::word::Word;

/// The most words that a list may have.
pub const MAX_WORDS: usize = 1_000_000;
const MAX_CLUE_CHARS: usize = 300;

/// One or more words, each once and sorted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Word>")]
pub struct WordList(Vec<Word>);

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

/// What the player is told of a word: one line that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Clue(Arc<str>);

impl Clue {
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Clue {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        let text = compose(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        ensure!(
            (1..=MAX_CLUE_CHARS).contains(&text.chars().count()),
            "a clue may have 1 to {MAX_CLUE_CHARS} characters"
        );
        Ok(Self(sanitize(&text).into()))
    }
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text())
    }
}

/// A line of a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "SavedEntry", try_from = "SavedEntry")]
pub struct Entry {
    pub word: Word,
    pub clue: Option<Clue>,
}

impl From<Word> for Entry {
    fn from(word: Word) -> Self {
        Self { word, clue: None }
    }
}

/// Plain strings, since an untagged enum would hide why a word is bad.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a word, or a word with its clue")]
enum SavedEntry {
    Bare(String),
    Clued { word: String, clue: String },
}

impl From<Entry> for SavedEntry {
    fn from(Entry { word, clue }: Entry) -> Self {
        match clue {
            None => Self::Bare(word.text()),
            Some(clue) => Self::Clued { word: word.text(), clue: clue.text().to_owned() },
        }
    }
}

impl TryFrom<SavedEntry> for Entry {
    type Error = anyhow::Error;

    fn try_from(saved: SavedEntry) -> anyhow::Result<Self> {
        Ok(match saved {
            SavedEntry::Bare(word) => Self { word: word.parse()?, clue: None },
            SavedEntry::Clued { word, clue } => {
                Self { word: word.parse()?, clue: Some(clue.try_into()?) }
            }
        })
    }
}

/// A user's list: one or more entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Entry>")]
pub struct OwnList(Vec<Entry>);

impl OwnList {
    /// Without repeats and in one order, so that the order of a file changes no seeded game.
    /// A word with two clues, such as `koruna`, stays twice.
    pub fn sorted(mut self) -> Self {
        // Backwards, a word's entries with a clue come before the one without, which then goes.
        self.0.sort_unstable_by(|a, b| b.cmp(a));
        self.0.dedup_by(|next, kept| next == kept || next.word == kept.word && next.clue.is_none());
        self.0.reverse();
        self
    }

    pub fn words(&self) -> WordList {
        let words: Vec<Word> = self.iter().map(|entry| entry.word.clone()).collect();
        words.try_into().expect("both lists have the same limits")
    }
}

impl TryFrom<Vec<Entry>> for OwnList {
    type Error = anyhow::Error;

    fn try_from(entries: Vec<Entry>) -> anyhow::Result<Self> {
        check_count(entries.len())?;
        Ok(Self(entries))
    }
}

impl Deref for OwnList {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0
    }
}

pub fn check_count(words: usize) -> anyhow::Result<()> {
    ensure!(words > 0, "the list has no word; put one on each line");
    ensure!(words <= MAX_WORDS, "the list has more than the limit of {MAX_WORDS} words");
    Ok(())
}

#[cfg(test)]
impl WordList {
    /// The words of a text that has one a line.
    pub fn of(text: &str) -> Self {
        let words: Vec<Word> = text.lines().map(|line| line.parse().unwrap()).collect();
        words.try_into().unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_hold_from_both_sides() {
        assert!(check_count(MAX_WORDS).is_ok() && check_count(MAX_WORDS + 1).is_err());
        assert!(Clue::try_from("r\u{30c}".repeat(MAX_CLUE_CHARS)).is_ok());
        assert!(Clue::try_from("ř".repeat(MAX_CLUE_CHARS + 1)).is_err());
    }

    #[test]
    fn sorting_drops_repeats_but_no_clue() {
        let list = r#"["b", {"word": "b", "clue": "y"}, "a", "a", {"word": "b", "clue": "x"}]"#;
        let sorted = serde_json::from_str::<OwnList>(list).unwrap().sorted();
        assert_eq!(
            serde_json::to_string(&sorted).unwrap(),
            r#"["a",{"word":"b","clue":"x"},{"word":"b","clue":"y"}]"#
        );
    }
}
