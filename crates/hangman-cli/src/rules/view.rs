//! A round as the player knows it.

use super::alphabet::Alphabet;
use super::letter::{Letter, Symbol};
use super::word::{Word, is_punctuation};

/// The mistake that loses: one for each stroke of the pig.
pub const LIVES: usize = 12;

/// Everything but the hidden word. It is all that the hint is given.
#[derive(Clone, Debug)]
pub struct View {
    pub alphabet: Alphabet,
    /// Each place of the word, or `None` while it is hidden.
    pub pattern: Vec<Option<Symbol>>,
    /// The letters tried, each once and as the letter that it counts as, in order.
    pub tried: Vec<Letter>,
    /// The same letters, with the accents that they were typed with.
    pub typed: Vec<Letter>,
    pub wrong_words: Vec<Word>,
    pub mistakes: usize,
}

impl View {
    /// How `word` looks before the first guess.
    pub fn of(word: &Word, alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            pattern: word.pattern(&[], alphabet).collect(),
            tried: Vec::new(),
            typed: Vec::new(),
            wrong_words: Vec::new(),
            mistakes: 0,
        }
    }

    /// The mistakes that it would take to lose.
    pub fn lives(&self) -> usize {
        LIVES - self.mistakes
    }

    /// The places that hold a letter, hidden or not.
    pub fn letter_count(&self) -> usize {
        self.pattern
            .iter()
            .filter(|place| place.is_none_or(|shown| shown.letter().is_some()))
            .count()
    }

    pub fn has_punctuation(&self) -> bool {
        self.shown().flat_map(Symbol::chars).any(is_punctuation)
    }

    /// Whether `word` would have given every answer so far.
    pub fn fits(&self, word: &Word) -> bool {
        word.pattern(&self.tried, self.alphabet).eq(self.pattern.iter().copied())
            && !self.wrong_words.iter().any(|wrong| wrong.reads_as(word, self.alphabet))
    }

    /// Whether a letter that has been tried is in the word.
    pub fn is_hit(&self, letter: Letter) -> bool {
        let key = Some(self.alphabet.count_as(letter));
        self.shown().any(|symbol| self.alphabet.key(symbol) == key)
    }

    /// A letter that has been tried, with the accent that it was first typed with.
    pub fn as_typed(&self, tried: Letter) -> Letter {
        let typed = self.typed.iter().find(|&&typed| self.alphabet.count_as(typed) == tried);
        typed.copied().unwrap_or(tried)
    }

    /// A guess's letters and digits set between the word's own spaces and marks, so that nobody
    /// has to copy those. `None` if it has too few or too many.
    pub fn punctuate(&self, guess: &Word) -> Option<Word> {
        let mut typed = guess.places(self.alphabet).filter(|symbol| symbol.is_letter_or_digit());
        let mut text = String::new();
        for &place in &self.pattern {
            match place {
                Some(mark) if !mark.is_letter_or_digit() => text.extend(mark.chars()),
                _ => text.extend(typed.next()?.chars()),
            }
        }
        if typed.next().is_some() { None } else { text.parse().ok() }
    }

    /// The word in lower case, with `_` for each hidden letter.
    pub fn pattern_text(&self) -> String {
        self.pattern.iter().flat_map(|place| place.unwrap_or(Symbol::Char('_')).chars()).collect()
    }

    fn shown(&self) -> impl Iterator<Item = Symbol> {
        self.pattern.iter().flatten().copied()
    }
}
