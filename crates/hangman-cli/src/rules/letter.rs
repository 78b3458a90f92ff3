//! Letters, and when two of them count as one.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// A letter of any alphabet, in lower case. It is displayed as a capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Letter(char);

impl Letter {
    pub fn new(c: char) -> Option<Self> {
        is_letter(c).then(|| Self(small(c)))
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        capital(self.0).fmt(f)
    }
}

/// What an accent does to a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accents {
    /// Nothing: `r` and `ř` are one letter.
    Ignored,
    /// It makes another letter.
    Strict,
}

impl Accents {
    /// The letter that `letter` counts as.
    pub fn apply(self, letter: Letter) -> Letter {
        match self {
            Self::Ignored => Letter(unaccented(letter.0)),
            Self::Strict => letter,
        }
    }

    /// The letter that uncovers a character of a word, or `None` if it is never hidden.
    pub(super) fn key(self, c: char) -> Option<Letter> {
        is_letter(c).then(|| self.apply(Letter(c)))
    }
}

/// Unicode calls some marks, fillers and the apostrophe `ʼ` alphabetic, but none can be a guess.
pub(super) fn is_letter(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic();
    }
    let is_visible = games_core::text::width(c.encode_utf8(&mut [0; 4])) > 0;
    c.is_alphabetic() && is_visible && !is_combining_mark(c) && c != 'ʼ'
}

/// One character for one, so that a word keeps its length: `ß` stays as it is.
pub fn capital(c: char) -> char {
    let mut capitals = c.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(c) } else { c }
}

/// By way of the capital, so that letters which share one, such as `σ` and `ς`, are one letter.
pub(super) fn small(c: char) -> char {
    capital(c).to_lowercase().next().unwrap_or(c)
}

fn unaccented(c: char) -> char {
    match c {
        // Unicode does not take a stroke through a letter for an accent.
        'ł' => 'l',
        'đ' => 'd',
        'ø' => 'o',
        _ => {
            let (mut base, mut bases) = (c, 0);
            decompose_canonical(c, |part| {
                if part.is_ascii() || !is_combining_mark(part) {
                    (base, bases) = (part, bases + 1);
                }
            });
            // A Korean syllable falls into several letters, none of them an accent.
            if bases == 1 { base } else { c }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(text: &str) -> String {
        text.chars()
            .filter_map(Letter::new)
            .map(|letter| Accents::Ignored.apply(letter).0)
            .collect()
    }

    #[test]
    fn every_czech_and_slovak_accent_comes_off() {
        assert_eq!(plain("ÁÄČĎÉĚÍĹĽŇÓÔŔŘŠŤÚŮÝŽ"), "aacdeeillnoorrstuuyz");
        assert_eq!(plain("Łódź ßİς 한"), "lodzßiσ한");
    }

    #[test]
    fn digits_marks_and_fillers_are_no_letters() {
        assert_eq!(plain("1 -'ʼ\u{30c}\u{345}\u{3164}\u{1b}"), "");
    }

    #[test]
    fn typing_a_letter_as_it_is_displayed_gives_that_letter() {
        for letter in ('\0'..'\u{2500}').filter_map(Letter::new) {
            assert_eq!(Letter::new(capital(letter.0)), Some(letter), "{letter:?}");
        }
    }
}
