//! How common each letter is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::rules::{Alphabet, Letter, Word};

/// Each letter with the number of words that have it: the commonest first, then by the alphabet.
pub fn letters_by_frequency<'a>(
    words: impl IntoIterator<Item = &'a Word>,
    alphabet: Alphabet,
) -> Vec<(Letter, usize)> {
    let mut counts = BTreeMap::new();
    let mut letters = Vec::new();
    for word in words {
        letters.extend(word.letters(alphabet).map(|hidden| hidden.key));
        letters.sort_unstable();
        letters.dedup();
        for letter in letters.drain(..) {
            *counts.entry(letter).or_insert(0) += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, words)| Reverse(words));
    counts
}
