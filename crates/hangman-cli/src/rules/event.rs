//! What comes of a guess.

use serde::Serialize;

use super::letter::Letter;
use super::word::Word;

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
    /// The places of the hidden word.
    pub length: usize,
}

impl Event {
    pub fn is_mistake(&self) -> bool {
        !matches!(self, Self::Hit { .. } | Self::RightWord { .. })
    }
}
