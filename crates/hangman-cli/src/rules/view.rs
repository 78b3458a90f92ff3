//! A round as the player knows it.

use super::LIVES;
use super::letter::{Accents, Letter, is_letter};
use super::word::Word;

/// Everything but the hidden word. It is all that the hint is given.
#[derive(Clone, Debug)]
pub struct View {
    pub accents: Accents,
    /// Each character of the word, or `None` while it is hidden.
    pub pattern: Vec<Option<char>>,
    /// The letters tried, each once, in order.
    pub tried: Vec<Letter>,
    pub wrong_words: Vec<Word>,
    pub mistakes: usize,
}

impl View {
    /// How `word` looks before the first guess.
    pub fn of(word: &Word, accents: Accents) -> Self {
        let pattern = word.pattern(&[], accents).collect();
        Self { accents, pattern, tried: Vec::new(), wrong_words: Vec::new(), mistakes: 0 }
    }

    /// The mistakes that it would take to lose.
    pub fn lives(&self) -> usize {
        LIVES - self.mistakes
    }

    /// The places that hold a letter, hidden or not.
    pub fn letter_count(&self) -> usize {
        self.pattern.iter().filter(|place| place.is_none_or(is_letter)).count()
    }

    /// Whether `word` would have given every answer so far.
    pub fn fits(&self, word: &Word) -> bool {
        word.chars().len() == self.pattern.len()
            && word.pattern(&self.tried, self.accents).eq(self.pattern.iter().copied())
            && !self.wrong_words.iter().any(|wrong| wrong.reads_as(word, self.accents))
    }

    /// The letters tried that are in the word, and those that are not.
    pub fn hits_and_misses(&self) -> (Vec<Letter>, Vec<Letter>) {
        let shown = || self.pattern.iter().flatten().filter_map(|&c| self.accents.key(c));
        self.tried.iter().partition(|&&letter| shown().any(|key| key == letter))
    }
}
