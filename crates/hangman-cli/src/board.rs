//! The word and the letters tried, as both modes show them.

use games_core::screen::{Color, Style};
use games_core::text::align_left;

use crate::messages::Messages;
use crate::rules::{Hangman, Letter, View, capital};

pub const GOOD: Style = Style::PLAIN.color(Color::Green);
pub const BAD: Style = Style::PLAIN.color(Color::Red);

/// A piece of a line.
pub type Span = (String, Style);

/// Each place of the word, to be set out with a space between. All are equally wide, so that
/// nothing shifts when a letter is found. With `reveals`, the letters never found show too.
pub fn places(game: &Hangman, reveals: bool) -> Vec<Span> {
    let place = |(shown, &c): (&Option<char>, &char)| {
        let (c, style) = match shown {
            Some(_) if game.is_won() => (capital(c), GOOD),
            Some(_) => (capital(c), Style::PLAIN),
            None if reveals => (capital(c), BAD),
            None => ('_', Style::PLAIN),
        };
        (align_left(&c.to_string(), game.letter_width()), style.bold())
    };
    game.seen().pattern.iter().zip(game.word().chars()).map(place).collect()
}

/// The right letters and the wrong ones, each with a label, or left out if there are none.
pub fn tried(view: &View, messages: Messages) -> [Option<Span>; 2] {
    let span = |label: &str, letters: Vec<Letter>, style| {
        let list: Vec<String> = letters.iter().map(Letter::to_string).collect();
        (!list.is_empty()).then(|| (format!("{label} {}", list.join(" ")), style))
    };
    let (hits, misses) = view.hits_and_misses();
    [span(messages.right(), hits, GOOD), span(messages.wrong(), misses, BAD)]
}

pub fn verdict(game: &Hangman, messages: Messages) -> Span {
    (messages.outcome(game), if game.is_won() { GOOD } else { BAD }.bold())
}
