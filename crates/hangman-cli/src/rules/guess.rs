//! What a player tries, and what comes of it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::letter::Letter;
use super::word::{BadWord, Word};

/// A move. In a saved game it is the text that a player would type.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Guess {
    Letter(Letter),
    Word(Word),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The letter has uncovered so many places.
    Hit {
        letter: Letter,
        count: usize,
    },
    /// The letter is not in the word.
    Miss {
        letter: Letter,
        mistakes: usize,
    },
    /// The letter has been tried before, rightly or wrongly.
    Repeat {
        letter: Letter,
        mistakes: usize,
    },
    RightWord {
        word: Word,
    },
    WrongWord {
        word: Word,
        mistakes: usize,
    },
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename = "wrong_length")]
pub struct WrongLength {
    /// The characters of the hidden word.
    pub length: usize,
}

impl Event {
    pub fn is_mistake(&self) -> bool {
        !matches!(self, Self::Hit { .. } | Self::RightWord { .. })
    }
}

impl FromStr for Guess {
    type Err = BadWord;

    fn from_str(text: &str) -> Result<Self, BadWord> {
        let word: Word = text.parse()?;
        let letter = match *word.chars() {
            [only] => Letter::new(only),
            _ => None,
        };
        Ok(letter.map_or(Self::Word(word), Self::Letter))
    }
}

impl TryFrom<String> for Guess {
    type Error = BadWord;

    fn try_from(text: String) -> Result<Self, BadWord> {
        text.parse()
    }
}

/// As it is typed, in lower case.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => char::from(*letter).fmt(f),
            Self::Word(word) => word.chars().iter().try_for_each(|c| c.fmt(f)),
        }
    }
}

impl From<Guess> for String {
    fn from(guess: Guess) -> Self {
        guess.to_string()
    }
}
