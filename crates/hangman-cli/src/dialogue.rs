//! Line mode.

use games_core::play::{Console, Dialogue, Message, Reply, Series, Stop};

use crate::board::{self, BAD, GOOD, Span};
use crate::messages::Messages;
use crate::pig::Picture;
use crate::rules::{BadWord, Event, Guess, Hangman, Word, WrongLength};
use crate::solver::{self, Hint};

impl Dialogue for Messages {
    type Game = Hangman;

    // "help" and "hint" are fair guesses.
    const BARE_COMMANDS: bool = false;

    fn opening(&self, series: &Series<Hangman>) -> String {
        let (title, view) = (self.title(series.setup()), series.game().seen());
        let gap = if series.round().index() > 0 { "\n" } else { "" };
        let (introduction, how) = (self.introduction(view), self.how_to_type());
        format!("{gap}{title}\n{introduction}\n{how}\n{}", pig(series.game()))
    }

    fn scene(&self, game: &Hangman) -> String {
        let [_, misses] = board::tried(game.seen(), *self);
        format!("\n{}{}", word_line(game, false), misses.map(line).unwrap_or_default())
    }

    fn prompt(&self, _: &Hangman) -> String {
        self.guess_prompt().to_owned()
    }

    fn read(&self, game: &Hangman, line: &str) -> Result<Reply<Guess>, Message> {
        let length = game.seen().pattern.len();
        let wrong_length = |text| Message::new("wrong_length", text).with("length", length);
        match line.parse() {
            _ if line == "?" => Ok(Reply::Hint),
            Ok(_) if length != 2 && line.eq_ignore_ascii_case("ch") => {
                Err(wrong_length(self.ch_is_two_letters().to_owned()))
            }
            Ok(guess) => Ok(Reply::Play(guess)),
            Err(BadWord::TooLong) => Err(wrong_length(self.wrong_length(length))),
            Err(bad) => {
                let stranger =
                    if let BadWord::Character(c) = bad { Some(c) } else { line.chars().next() };
                let cause = stranger.map(|c| self.not_a_letter(c) + " ").unwrap_or_default();
                Err(Message::new("not_a_letter", cause + self.how_to_type()))
            }
        }
    }

    fn spell(&self, _: &Hangman, guess: &Guess) -> String {
        guess.to_string()
    }

    fn explain(&self, _: &Hangman, illegal: &WrongLength) -> String {
        self.wrong_length(illegal.length)
    }

    fn narrate(&self, game: &Hangman, event: &Event) -> String {
        if event.is_mistake() {
            let text = format!("{} {}", self.event(event), self.mistakes(game.seen().mistakes));
            line((text, BAD)) + &pig(game)
        } else {
            line((self.event(event), GOOD))
        }
    }

    fn verdict(&self, series: &Series<Hangman>) -> String {
        let game = series.game();
        format!("\n{}{}", word_line(game, true), line(board::verdict(game, *self)))
    }

    fn help(&self, game: &Hangman) -> String {
        self.rules(game.seen()) + "\n"
    }

    fn hint(&mut self, series: &Series<Hangman>) -> Message {
        let hint = hint(series);
        Message::new("hint", self.advice(hint) + "\n")
            .with("move", hint.map(|hint| hint.letter))
            .with("fitting", hint.map_or(0, |hint| hint.fitting))
            .with("containing", hint.map_or(0, |hint| hint.containing))
    }
}

pub fn hint(series: &Series<Hangman>) -> Option<Hint> {
    solver::hint(series.game().seen(), &series.setup().source.words())
}

/// Has the second player type a word.
pub fn ask_for_word(console: &mut Console, messages: Messages) -> Result<Word, Stop> {
    console.ask_unseen(&Message::new("word", messages.secret_prompt()), |line| {
        line.parse().map_err(|bad| Message::new("bad_word", messages.bad_word(bad)))
    })
}

/// What stays on the terminal after the full screen: the last word that was played, and the score.
pub fn keepsake(series: &Series<Hangman>, messages: Messages) -> String {
    let game = series.game();
    let round = if series.is_finished() {
        pig(game) + &messages.verdict(series)
    } else if series.moves().is_empty() {
        String::new()
    } else {
        pig(game) + &messages.scene(game)
    };
    format!("{round}{}\n", messages.score(series))
}

fn pig(game: &Hangman) -> String {
    match game.seen().mistakes {
        0 => String::new(),
        strokes => format!("\n{}", Picture::plain(strokes as f64).to_lines()),
    }
}

/// Colour changes only where it must, so that a script can find `_ A _` in coloured output too.
fn word_line(game: &Hangman, reveals: bool) -> String {
    let places = board::places(game, reveals);
    let runs = places.chunk_by(|a, b| a.1 == b.1).map(|run| {
        run[0].1.paint(&run.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(" "))
    });
    runs.collect::<Vec<_>>().join(" ") + "\n"
}

fn line((text, style): Span) -> String {
    style.paint(&text) + "\n"
}
