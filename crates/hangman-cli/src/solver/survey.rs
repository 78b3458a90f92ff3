//! Every word of a list, played by the hints.
//!
//! Words that have given the same answers get the same hint, so they are played together and part
//! where their answers do.

use std::collections::BTreeMap;
use std::iter::Sum;

use games_core::simulate::Progress;
use rayon::prelude::*;

use super::hint::choose;
use crate::rules::{Alphabet, Letter, Symbol, Word, group_by_answer};

/// The totals over a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    pub words: usize,
    pub won: usize,
    pub mistakes: usize,
}

impl Survey {
    pub fn lost(self) -> usize {
        self.words - self.won
    }

    pub fn win_rate(self) -> f64 {
        self.won as f64 / self.words as f64
    }

    pub fn mean_mistakes(self) -> f64 {
        self.mistakes as f64 / self.words as f64
    }
}

/// Plays each word until it is guessed, or lost at mistake number `lives`.
pub fn survey(list: &[Word], lives: usize, alphabet: Alphabet) -> Survey {
    let mut alike = BTreeMap::<Vec<Option<Symbol>>, Vec<&Word>>::new();
    for word in list {
        alike.entry(word.pattern(&[], alphabet).collect()).or_default().push(word);
    }
    let player = Player { lives, alphabet, progress: Progress::new("Solving", list.len() as u64) };
    alike.into_par_iter().map(|(_, words)| player.play(words, &[], 0)).sum()
}

struct Player {
    lives: usize,
    alphabet: Alphabet,
    progress: Progress,
}

impl Player {
    fn play(&self, words: Vec<&Word>, tried: &[Letter], mistakes: usize) -> Survey {
        let lives = self.lives - mistakes;
        // A word that is alone is spelled out with no more mistakes.
        let is_open = lives > 0 && words.len() > 1;
        let hint = if is_open { choose(&words, tried, lives, self.alphabet) } else { None };
        let Some(hint) = hint else {
            self.progress.advance(words.len() as u64);
            let won = if lives > 0 { words.len() } else { 0 };
            return Survey { words: words.len(), won, mistakes: mistakes * words.len() };
        };
        let tried = [tried, &[hint.letter]].concat();
        group_by_answer(words, hint.letter, self.alphabet)
            .into_par_iter()
            .map(|(answer, words)| {
                self.play(words, &tried, mistakes + usize::from(answer.is_empty()))
            })
            .sum()
    }
}

impl Sum for Survey {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            words: sum.words + part.words,
            won: sum.won + part.won,
            mistakes: sum.mistakes + part.mistakes,
        })
    }
}
