//! The versions of a saved game.
//!
//! Format 2 only adds fields and allows more words, so format 1 is read as it is. A game that uses
//! nothing of format 2 is still written as format 1, for the programs that know no other.

use games_core::play::Round;

use super::letter::{is_letter, small};
use super::list::Entry;
use super::setup::{Deal, Setup, Source};
use super::word::{Word, is_punctuation};

pub const NEWEST: u64 = 2;

const LONGEST_WORD_IN_FORMAT_1: usize = 64;

/// The oldest format that holds this round. The first answers for the setup too.
pub fn oldest_for(setup: &Setup, round: Round, deal: &Deal, guesses: &[Word]) -> u64 {
    let is_old = is_old_round(deal, guesses) && (round.index() > 0 || is_old_setup(setup));
    if is_old { 1 } else { NEWEST }
}

fn is_old_setup(setup: &Setup) -> bool {
    // No `..`, so that a new field must be answered for here.
    let Setup {
        source,
        chooser: _,
        difficulty: _,
        accents: _,
        digraphs,
        length,
        in_order,
        rounds,
        teams,
    } = setup;
    let is_old_source = match source {
        Source::BuiltIn { .. } => true,
        Source::Own(list) => list.iter().all(is_old_entry),
    };
    is_old_source
        && digraphs.is_none()
        && length.is_none()
        && !in_order
        && rounds.is_none()
        && teams.is_empty()
}

fn is_old_round(Deal { words, clue }: &Deal, guesses: &[Word]) -> bool {
    clue.is_none() && words.iter().chain(guesses).all(is_old_word)
}

fn is_old_entry(Entry { word, clue }: &Entry) -> bool {
    clue.is_none() && is_old_word(word)
}

/// Format 1 has no punctuation, and its readers turn `ı` into `i`.
fn is_old_word(word: &Word) -> bool {
    let chars = word.chars();
    chars.len() <= LONGEST_WORD_IN_FORMAT_1
        && chars.iter().all(|&c| if is_letter(c) { small(c) == c } else { !is_punctuation(c) })
}
