//! The choice of a letter, from what the player sees and the list.

use games_core::play::Series;

use super::search::{Answers, MAX_LETTERS};
use crate::rules::{Alphabet, Hangman, Letter, View, Word};
use crate::words::{self, letters_by_frequency};

#[derive(Clone, Copy)]
pub struct Hint {
    pub letter: Letter,
    /// The words of the list that fit what is known; none if the word is not from the list.
    pub fitting: usize,
    /// Those of them that have the letter.
    pub containing: usize,
}

/// The hint for the current round, judged by the game's list.
pub fn hint(series: &Series<Hangman>) -> Option<Hint> {
    hint_among(series.game().seen(), &words::all(&series.setup().source))
}

/// The letter that wins with the most words of `list`. If no word fits, it is the list's commonest
/// letter, unless all have been tried.
pub(super) fn hint_among(view: &View, list: &[Word]) -> Option<Hint> {
    let fitting: Vec<&Word> = list.iter().filter(|word| view.fits(word)).collect();
    choose(&fitting, &view.tried, view.lives(), view.alphabet).or_else(|| {
        let &(letter, _) = untried_letters(list, &view.tried, view.alphabet).first()?;
        Some(Hint { letter, fitting: 0, containing: 0 })
    })
}

/// The hint among words that all fit, or `None` if they have no letter left to try.
pub(super) fn choose(
    words: &[&Word],
    tried: &[Letter],
    lives: usize,
    alphabet: Alphabet,
) -> Option<Hint> {
    let mut letters = untried_letters(words.iter().copied(), tried, alphabet);
    letters.truncate(MAX_LETTERS);
    let &(_, most) = letters.first()?;
    // The commonest letter will do if it costs nothing, or if there are lives for every word.
    let is_safe = most == words.len() || words.len() <= lives;
    let best = if is_safe { 0 } else { tabulate(words, &letters, alphabet).best_letter(lives) };
    let (letter, containing) = letters[best];
    Some(Hint { letter, fitting: words.len(), containing })
}

pub(super) fn untried_letters<'a>(
    words: impl IntoIterator<Item = &'a Word>,
    tried: &[Letter],
    alphabet: Alphabet,
) -> Vec<(Letter, usize)> {
    let mut letters = letters_by_frequency(words, alphabet);
    letters.retain(|(letter, _)| !tried.contains(letter));
    letters
}

fn tabulate(words: &[&Word], letters: &[(Letter, usize)], alphabet: Alphabet) -> Answers {
    let mut answers = Answers::new(letters.len(), words.len());
    for (index, word) in words.iter().enumerate() {
        for hidden in word.letters(alphabet) {
            if let Some(letter) = letters.iter().position(|&(letter, _)| letter == hidden.key) {
                // Of two characters it is the second that has the accent.
                let form = hidden.form.chars().last().expect("a symbol has a character");
                answers.note(index, letter, hidden.place, form);
            }
        }
    }
    answers
}
