//! A word to guess, and what it answers to a letter.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use games_core::text::{compose, quote};
use serde::{Deserialize, Serialize, Serializer};

use super::alphabet::Alphabet;
use super::letter::{Letter, Symbol, capital, is_letter, small};

/// The most characters that a word may have.
pub const MAX_LENGTH: usize = 120;

/// Spaces, dashes and apostrophes.
const JOINERS: &str = " -‐‑–—'’ʼ";
/// The marks of a sentence. `_` is none: it would look like a hidden letter.
const PUNCTUATION: &str = ".,:;!?¡¿…\"„“”‚‘«»´`()[]/&+=%°§*@";

/// A word or a phrase with a letter in it, in lower case. It is displayed in capitals.
/// Its copies in the list, the deal and the round share their characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Word(Arc<[char]>);

/// The places that a letter uncovers, each with the form that the letter has there.
pub type Answer = Vec<(usize, Symbol)>;

/// A place of a word that is hidden at the start.
#[derive(Clone, Copy)]
pub struct HiddenLetter {
    pub place: usize,
    /// As it is written there, perhaps with an accent.
    pub form: Symbol,
    /// The guess that uncovers it.
    pub key: Letter,
}

/// Why text is no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadWord {
    NoLetter,
    TooLong,
    Character(char),
}

/// Whether this is a mark of a sentence, and not a space, a dash or an apostrophe.
pub fn is_punctuation(c: char) -> bool {
    PUNCTUATION.contains(c)
}

impl Word {
    pub fn chars(&self) -> &[char] {
        &self.0
    }

    /// In lower case, as files and events have it.
    pub fn text(&self) -> String {
        String::from_iter(self.chars())
    }

    pub fn places(&self, alphabet: Alphabet) -> impl Iterator<Item = Symbol> {
        alphabet.places(&self.0)
    }

    pub fn letters(&self, alphabet: Alphabet) -> impl Iterator<Item = HiddenLetter> {
        self.places(alphabet).enumerate().filter_map(move |(place, form)| {
            Some(HiddenLetter { place, form, key: alphabet.key(form)? })
        })
    }

    /// The letter that this is, if it is no more than one.
    pub fn as_letter(&self, alphabet: Alphabet) -> Option<Letter> {
        let mut places = self.places(alphabet);
        match (places.next(), places.next()) {
            (Some(only), None) => only.letter(),
            _ => None,
        }
    }

    /// What shows of the word once these letters have been tried.
    pub fn pattern(
        &self,
        tried: &[Letter],
        alphabet: Alphabet,
    ) -> impl Iterator<Item = Option<Symbol>> {
        self.places(alphabet).map(move |symbol| match alphabet.key(symbol) {
            Some(key) if !tried.contains(&key) => None,
            _ => Some(symbol),
        })
    }

    /// Whether the same keys type both words.
    pub fn reads_as(&self, other: &Self, alphabet: Alphabet) -> bool {
        self.keys(alphabet).eq(other.keys(alphabet))
    }

    /// The letter or digit in each place. All other marks are alike, since which dash or apostrophe
    /// a keyboard makes is not the player's choice.
    fn keys(&self, alphabet: Alphabet) -> impl Iterator<Item = (Option<Letter>, Option<u32>)> {
        self.places(alphabet).map(move |symbol| (alphabet.key(symbol), symbol.digit()))
    }

    fn answer(&self, letter: Letter, alphabet: Alphabet) -> Answer {
        let uncovered = self.letters(alphabet).filter(|hidden| hidden.key == letter);
        uncovered.map(|hidden| (hidden.place, hidden.form)).collect()
    }
}

/// Sorts words into groups that answer alike to a letter.
pub fn group_by_answer<W: Borrow<Word>>(
    words: Vec<W>,
    letter: Letter,
    alphabet: Alphabet,
) -> BTreeMap<Answer, Vec<W>> {
    let mut groups = BTreeMap::<Answer, Vec<W>>::new();
    for word in words {
        groups.entry(word.borrow().answer(letter, alphabet)).or_default().push(word);
    }
    groups
}

impl FromStr for Word {
    type Err = BadWord;

    fn from_str(text: &str) -> Result<Self, BadWord> {
        let chars: Arc<[char]> = compose(&evenly_spaced(text)).chars().map(lower_case).collect();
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

/// A tab is left in, and so refused: it is more likely to part columns than words.
fn evenly_spaced(text: &str) -> String {
    let parts = text.trim().split([' ', '\u{a0}']).filter(|part| !part.is_empty());
    let spaced = parts.flat_map(|part| " ".chars().chain(part.chars())).skip(1);
    // No letter is made of more than four characters, so the rest of a huge text can stay unread.
    spaced.take(4 * MAX_LENGTH + 1).collect()
}

/// What is in lower case already keeps its form: `ışık`, `οδός`.
fn lower_case(c: char) -> char {
    if is_letter(c) && !c.is_lowercase() { small(c) } else { c }
}

fn is_allowed(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit() || JOINERS.contains(c) || is_punctuation(c)
}

impl From<Letter> for Word {
    fn from(letter: Letter) -> Self {
        Self(letter.symbol().chars().collect())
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
        serializer.serialize_str(&self.text())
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
                "a word may hold letters, digits, spaces and punctuation, but not {} (U+{:04X})",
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
        text.parse::<Word>().map(|word| word.text())
    }

    #[test]
    fn case_spaces_and_the_form_of_accents_are_evened_out() {
        assert_eq!(read(" R\u{30c}eka \u{a0} Labe ").unwrap(), "řeka labe");
    }

    #[test]
    fn a_lower_case_letter_keeps_its_form() {
        for word in ["ışık", "οδός", "µm"] {
            assert_eq!(read(word).unwrap(), word);
        }
    }

    #[test]
    fn what_is_no_word_is_told_apart() {
        assert_eq!(read(" "), Err(BadWord::NoLetter));
        assert_eq!(read("1-2!"), Err(BadWord::NoLetter));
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
