//! A word to guess, and what it answers to a letter.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use games_core::text::{compose, quote};
use serde::{Deserialize, Serialize, Serializer};

use super::letter::{Accents, Letter, capital, is_letter, small};

/// The most characters that a word may have.
pub const MAX_LENGTH: usize = 64;

/// What a word may hold besides letters and digits.
const PUNCTUATION: &str = " -‐‑–—'’ʼ";

/// A word or a phrase with a letter in it, in lower case. It is displayed in capitals.
/// Its copies in the list, the deal and the round share their characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Word(Arc<[char]>);

/// The places that a letter uncovers, each with the form that the letter has there.
pub type Answer = Vec<(usize, char)>;

/// Why text is no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadWord {
    NoLetter,
    TooLong,
    Character(char),
}

impl Word {
    pub fn chars(&self) -> &[char] {
        &self.0
    }

    /// Each hidden character with its place and the letter that uncovers it.
    pub fn letters(&self, accents: Accents) -> impl Iterator<Item = (usize, char, Letter)> {
        let places = self.0.iter().enumerate();
        places.filter_map(move |(place, &form)| Some((place, form, accents.key(form)?)))
    }

    /// What shows of the word once these letters have been tried.
    pub fn pattern(
        &self,
        tried: &[Letter],
        accents: Accents,
    ) -> impl Iterator<Item = Option<char>> {
        let shows = move |&c: &char| accents.key(c).is_none_or(|letter| tried.contains(&letter));
        self.0.iter().map(move |&c| Some(c).filter(shows))
    }

    /// Whether the same keys type both words.
    pub fn reads_as(&self, other: &Self, accents: Accents) -> bool {
        // Which dash or apostrophe a keyboard makes is not the player's choice.
        let key = |&c: &char| (accents.key(c), c.to_digit(10));
        self.0.iter().map(key).eq(other.0.iter().map(key))
    }

    fn answer(&self, letter: Letter, accents: Accents) -> Answer {
        let uncovered = self.letters(accents).filter(|&(.., key)| key == letter);
        uncovered.map(|(place, form, _)| (place, form)).collect()
    }
}

/// Sorts words into groups that answer alike to a letter.
pub fn group_by_answer<W: Borrow<Word>>(
    words: Vec<W>,
    letter: Letter,
    accents: Accents,
) -> BTreeMap<Answer, Vec<W>> {
    let mut groups = BTreeMap::<Answer, Vec<W>>::new();
    for word in words {
        groups.entry(word.borrow().answer(letter, accents)).or_default().push(word);
    }
    groups
}

impl FromStr for Word {
    type Err = BadWord;

    fn from_str(text: &str) -> Result<Self, BadWord> {
        // A tab is left in, and so refused: it is more likely to part columns than words.
        let parts = text.trim().split([' ', '\u{a0}']).filter(|part| !part.is_empty());
        let spaced = parts.flat_map(|part| " ".chars().chain(part.chars())).skip(1);
        // No letter is made of more than four characters, so the rest of a huge text can stay unread.
        let text = compose(&spaced.take(4 * MAX_LENGTH + 1).collect::<String>());
        let lower = |c| if is_letter(c) { small(c) } else { c };
        let chars: Arc<[char]> = text.chars().map(lower).collect();
        let is_allowed = |c: char| is_letter(c) || c.is_ascii_digit() || PUNCTUATION.contains(c);
        if let Some(&stranger) = chars.iter().find(|&&c| !is_allowed(c)) {
            Err(BadWord::Character(stranger))
        } else if chars.len() > MAX_LENGTH {
            Err(BadWord::TooLong)
        } else if !chars.iter().any(|&c| is_letter(c)) {
            Err(BadWord::NoLetter)
        } else {
            Ok(Self(chars))
        }
    }
}

impl TryFrom<String> for Word {
    type Error = BadWord;

    fn try_from(text: String) -> Result<Self, BadWord> {
        text.parse()
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from_iter(self.chars()))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&c| capital(c).fmt(f))
    }
}

impl fmt::Display for BadWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoLetter => write!(f, "a word needs at least one letter"),
            Self::TooLong => write!(f, "a word may have at most {MAX_LENGTH} characters"),
            Self::Character(c) => write!(
                f,
                "a word may hold letters, digits, spaces, hyphens and apostrophes, but not {} (U+{:04X})",
                quote(&c.to_string()),
                u32::from(c)
            ),
        }
    }
}

impl std::error::Error for BadWord {}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, BadWord> {
        text.parse::<Word>().map(|word| word.to_string())
    }

    #[test]
    fn case_spaces_and_the_form_of_accents_are_evened_out() {
        assert_eq!(read(" R\u{30c}eka \u{a0} Labe ").unwrap(), "ŘEKA LABE");
    }

    #[test]
    fn what_is_no_word_is_told_apart() {
        assert_eq!(read(" "), Err(BadWord::NoLetter));
        assert_eq!(read("1-2"), Err(BadWord::NoLetter));
        assert_eq!(read("a_b"), Err(BadWord::Character('_')));
        assert_eq!(read("pes\tdog"), Err(BadWord::Character('\t')));
    }

    #[test]
    fn the_length_limit_holds_from_both_sides_however_accents_are_typed() {
        for letter in ["a", "r\u{30c}", "α\u{313}\u{301}\u{345}"] {
            assert!(read(&letter.repeat(MAX_LENGTH)).is_ok());
            assert_eq!(read(&letter.repeat(MAX_LENGTH + 1)), Err(BadWord::TooLong));
        }
    }
}
