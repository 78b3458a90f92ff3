//! Easy and hard words.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::letters_by_frequency;
use crate::rules::{Accents, Letter, Word};

/// A third of a list, by the mistakes that its words cost a player who tries the list's letters
/// from the commonest down.
#[derive(Clone, Copy, Debug, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    /// The words of this third, and all that cost the same as one of them. Never none.
    pub fn select(self, words: &[Word], accents: Accents) -> Vec<&Word> {
        let by_frequency = letters_by_frequency(words, accents);
        let turns: BTreeMap<Letter, usize> =
            by_frequency.into_iter().map(|(letter, _)| letter).zip(1..).collect();
        let cost = |word: &Word| {
            let hits: BTreeSet<usize> =
                word.letters(accents).map(|(.., letter)| turns[&letter]).collect();
            hits.last().map_or(0, |last_turn| last_turn - hits.len())
        };
        let costs: Vec<usize> = words.iter().map(cost).collect();
        let mut sorted = costs.clone();
        sorted.sort_unstable();
        let third = self as usize;
        let first = words.len() * third / 3;
        let last = (words.len() * (third + 1) / 3).saturating_sub(1).max(first);
        let chosen = sorted[first]..=sorted[last];
        words
            .iter()
            .zip(costs)
            .filter(|(_, cost)| chosen.contains(cost))
            .map(|(word, _)| word)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::WordList;

    fn thirds(text: &str) -> [String; 3] {
        let list: WordList = text.parse().unwrap();
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let words = difficulty.select(&list, Accents::Ignored);
            words.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        })
    }

    #[test]
    fn words_are_ranked_by_the_mistakes_they_cost() {
        // The letters are tried as t, a, e, b, c, o, x, y, so the words cost 0, 0, 1, 2, 5 and 6.
        assert_eq!(thirds("tea\neat\ntab\ncat\nox\nty"), ["EAT TEA", "CAT TAB", "OX TY"]);
    }

    #[test]
    fn a_single_word_serves_every_difficulty() {
        assert_eq!(thirds("pig"), ["PIG"; 3]);
    }
}
