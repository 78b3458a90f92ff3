//! Easy and hard words.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::frequency::letters_by_frequency;
use crate::rules::{Alphabet, Difficulty, Letter, Word};

/// The words of this third of the list, and all that cost the same as one of them. Never none.
pub fn select(difficulty: Difficulty, words: &[Word], alphabet: Alphabet) -> Vec<&Word> {
    let by_frequency = letters_by_frequency(words, alphabet).into_iter().map(|(letter, _)| letter);
    let turns: BTreeMap<Letter, usize> = by_frequency.zip(1..).collect();
    let costs: Vec<usize> = words.iter().map(|word| cost(word, &turns, alphabet)).collect();
    let chosen = third(difficulty, costs.clone());
    words
        .iter()
        .zip(costs)
        .filter(|(_, cost)| chosen.contains(cost))
        .map(|(word, _)| word)
        .collect()
}

/// The mistakes of a player who tries each letter at its turn.
fn cost(word: &Word, turns: &BTreeMap<Letter, usize>, alphabet: Alphabet) -> usize {
    let hits: BTreeSet<usize> = word.letters(alphabet).map(|hidden| turns[&hidden.key]).collect();
    hits.last().map_or(0, |last_turn| last_turn - hits.len())
}

fn third(difficulty: Difficulty, mut costs: Vec<usize>) -> RangeInclusive<usize> {
    costs.sort_unstable();
    let easier_thirds = difficulty as usize;
    let first = costs.len() * easier_thirds / 3;
    let last = (costs.len() * (easier_thirds + 1) / 3).saturating_sub(1).max(first);
    costs[first]..=costs[last]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::WordList;

    fn thirds(text: &str) -> [String; 3] {
        let list = WordList::of(text);
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let words = select(difficulty, &list, Alphabet::PLAIN);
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
