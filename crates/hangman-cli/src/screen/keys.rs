//! The loop of frames and keys.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use games_core::play::Series;
use games_core::screen::{Input, Key, Screen};
use games_core::text::compose;
use unicode_normalization::char::is_combining_mark;

use super::game::ScreenGame;
use super::look::Look;
use super::paint;
use crate::messages::Messages;
use crate::rules::Hangman;

/// How long a letter waits for an accent that is sent as a character of its own.
const ACCENT_DELAY: Duration = Duration::from_millis(20);

/// Plays word after word until the player leaves.
pub fn play(series: &mut Series<Hangman>, messages: Messages, look: Look) -> anyhow::Result<()> {
    let mut keyboard = ComposingScreen { screen: Screen::open()?, read_ahead: None };
    let mut game = ScreenGame::new(series, messages, look);
    loop {
        let now = Instant::now();
        keyboard.screen.render(|frame| paint::game(frame, &game, now))?;
        if let Input::Key(key) = keyboard.next(game.crayon.next_frame(now))?
            && game.press(key, Instant::now())? == ControlFlow::Break(())
        {
            return Ok(());
        }
    }
}

/// A screen on which `r` and a combining caron are the one key `ř`.
struct ComposingScreen {
    screen: Screen,
    read_ahead: Option<Input>,
}

impl ComposingScreen {
    fn next(&mut self, deadline: Option<Instant>) -> io::Result<Input> {
        let input = match self.read_ahead.take() {
            Some(input) => input,
            None => self.screen.next(deadline)?,
        };
        let Input::Key(Key::Char(letter)) = input else {
            return Ok(input);
        };
        let following = self.screen.next(Some(Instant::now() + ACCENT_DELAY))?;
        if let Input::Key(Key::Char(accent)) = following
            && is_combining_mark(accent)
            && let Ok(accented) = compose(&format!("{letter}{accent}")).parse()
        {
            return Ok(Input::Key(Key::Char(accented)));
        }
        self.read_ahead = Some(following);
        Ok(input)
    }
}
