//! The game on the full screen: what each key does, and what there is to show.

use std::time::{Duration, Instant};

use games_core::play::Series;
use games_core::screen::{Color, Input, Key, Screen, Style};
use games_core::text::compose;
use unicode_normalization::char::is_combining_mark;

use super::Look;
use super::crayon::Crayon;
use super::paint::{self, Scene};
use crate::board::{self, BAD, GOOD, Span};
use crate::dialogue;
use crate::messages::Messages;
use crate::rules::{Accents, Guess, Hangman, Letter, MAX_LENGTH, Word};
use crate::setup::{Chooser, Deal};

/// How long a letter waits for an accent that is sent as a character of its own.
const ACCENT_DELAY: Duration = Duration::from_millis(20);

/// Plays word after word until the player leaves.
pub fn play(series: &mut Series<Hangman>, messages: Messages, look: Look) -> anyhow::Result<()> {
    let mut screen: Screen = Screen::open()?;
    let crayon = Crayon::after(series.game().seen().mistakes, look);
    let mut table = Table { series, messages, look, crayon, remark: None, secret: None };
    let mut pending = None;
    loop {
        let now = Instant::now();
        screen.draw(|canvas| paint::game(canvas, &table.scene(now)))?;
        let input = match pending.take() {
            Some(input) => input,
            None => screen.next(table.crayon.next_frame(now))?,
        };
        match input {
            Input::Key(Key::Esc) => return Ok(()),
            Input::Key(Key::Char(c)) if table.series.setup().accents == Accents::Strict => {
                let mut typed = String::from(c);
                match screen.next(Some(Instant::now() + ACCENT_DELAY))? {
                    Input::Key(Key::Char(mark)) if is_combining_mark(mark) => typed.push(mark),
                    other => pending = Some(other),
                }
                compose(&typed).chars().try_for_each(|c| table.press(Key::Char(c)))?;
            }
            Input::Key(key) => table.press(key)?,
            _ => {}
        }
    }
}

struct Table<'a> {
    series: &'a mut Series<Hangman>,
    messages: Messages,
    look: Look,
    crayon: Crayon,
    /// The answer to the last key.
    remark: Option<Span>,
    /// The next word, while the second player is typing it.
    secret: Option<String>,
}

impl Table<'_> {
    fn press(&mut self, key: Key) -> anyhow::Result<()> {
        let is_over = self.series.is_finished();
        match (key, &mut self.secret) {
            (Key::Char(c), Some(secret)) => secret.push(c),
            (Key::Backspace, Some(secret)) => drop(secret.pop()),
            (Key::Enter, Some(secret)) => match std::mem::take(secret).parse::<Word>() {
                Ok(word) => self.start_round(word.into())?,
                Err(bad) => self.remark = Some((self.messages.bad_word(bad), BAD)),
            },
            (Key::Enter, None) if is_over => self.go_on()?,
            (Key::Char(c), None) if !is_over => self.guess(c),
            _ => {}
        }
        Ok(())
    }

    fn guess(&mut self, key: char) {
        let Some(letter) = Letter::new(key) else {
            if key == '?' {
                let advice = self.messages.advice(dialogue::hint(self.series));
                self.remark = Some((advice, Style::PLAIN.color(Color::Blue).bold()));
            } else if !is_combining_mark(key) {
                self.remark = Some((self.messages.not_a_letter(key), Style::PLAIN));
            }
            return;
        };
        for event in self.series.play(Guess::Letter(letter)).expect("any letter may be tried") {
            if event.is_mistake() {
                self.crayon.add_stroke(Instant::now());
            }
            let style = if event.is_mistake() { BAD } else { GOOD };
            self.remark = Some((self.messages.event(&event), style));
        }
    }

    fn go_on(&mut self) -> anyhow::Result<()> {
        // A player who is quicker than the crayon must still learn the word.
        let unseen = (!self.shows_verdict(Instant::now()))
            .then(|| board::verdict(self.series.game(), self.messages));
        let setup = self.series.setup();
        if setup.chooser == Chooser::SecondPlayer {
            self.secret = Some(String::new());
        } else {
            let earlier = self.series.rounds().map(|(deal, _)| deal);
            self.start_round(setup.deal(self.series.dice("next word"), earlier))?;
        }
        self.remark = unseen;
        Ok(())
    }

    fn start_round(&mut self, deal: Deal) -> anyhow::Result<()> {
        self.series.next_round(deal)?;
        (self.crayon, self.remark, self.secret) = (Crayon::after(0, self.look), None, None);
        Ok(())
    }

    /// A loss is announced once the tail has been drawn.
    fn shows_verdict(&self, now: Instant) -> bool {
        self.series.game().is_won()
            || self.series.is_finished() && self.crayon.next_frame(now).is_none()
    }

    fn scene(&self, now: Instant) -> Scene {
        let (messages, game) = (self.messages, self.series.game());
        let shows_verdict = self.shows_verdict(now);
        let remark_or = |text: String| self.remark.clone().unwrap_or((text, Style::PLAIN));
        let (status, keys) = if self.secret.is_some() {
            (remark_or(messages.secret_prompt().to_owned()), vec![messages.confirm_key()])
        } else if shows_verdict {
            (board::verdict(game, messages), vec![messages.next_key()])
        } else {
            let keys = vec![messages.guess_key(), messages.hint_key()];
            (remark_or(messages.introduction(game.seen())), keys)
        };
        let is_secret = self.secret.is_some();
        Scene {
            look: self.look,
            lang: messages.0,
            title: messages.title(self.series.setup()),
            score: messages.score(self.series),
            strokes: if is_secret { 0.0 } else { self.crayon.progress(now) },
            mistakes: messages.mistakes(if is_secret { 0 } else { game.seen().mistakes }),
            places: match &self.secret {
                Some(secret) => {
                    vec![("*".to_owned(), Style::PLAIN); secret.chars().take(MAX_LENGTH).count()]
                }
                None => board::places(game, shows_verdict),
            },
            tried: board::tried(game.seen(), messages)
                .into_iter()
                .flatten()
                .filter(|_| !is_secret)
                .collect(),
            status,
            warning: self.series.save_failure().map(|cause| messages.not_saved(cause)),
            keys: [keys, vec![messages.leave_key()]].concat(),
        }
    }
}
