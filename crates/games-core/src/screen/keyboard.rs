//! Single keys in line mode.

use std::io;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crossterm::event;

use super::input::{Input, Key, is_ctrl_z, translate};
use super::terminal::{Guard, Mode};
use crate::cli::interrupt;
use crate::play::MAX_LINE_BYTES;

/// The keyboard, without echo, until this is dropped.
pub(crate) struct Keyboard {
    terminal: Guard,
}

impl Keyboard {
    pub fn grab() -> io::Result<Self> {
        Ok(Self { terminal: Guard::take(Mode::Raw)? })
    }

    /// What is typed up to Enter, or `None` after Esc or Ctrl-D.
    pub fn read_line(&self) -> io::Result<Option<String>> {
        let mut line = String::new();
        loop {
            match self.read()? {
                Some(Key::Enter) => return Ok(Some(line)),
                Some(Key::Esc) => return Ok(None),
                Some(Key::Backspace) => drop(line.pop()),
                Some(Key::Char(letter)) if line.len() < MAX_LINE_BYTES => line.push(letter),
                _ => {}
            }
        }
    }

    fn read(&self) -> io::Result<Option<Key>> {
        let event = event::read()?;
        if is_ctrl_z(&event) {
            self.terminal.suspend()?;
        }
        Ok(match translate::<()>(&event) {
            _ if interrupt::CTRL_C_PRESSED.load(Ordering::Relaxed) => interrupt::exit_as_ctrl_c(),
            Some(Input::Key(key)) => Some(key),
            _ => None,
        })
    }
}

/// Pauses line mode for at most `duration`, and tells whether a key cut the pause short.
pub fn wait_for_key(duration: Duration) -> io::Result<bool> {
    if duration.is_zero() {
        return Ok(false);
    }
    let deadline = Instant::now() + duration;
    let keyboard = Keyboard::grab()?;
    while event::poll(deadline.saturating_duration_since(Instant::now()))? {
        if keyboard.read()?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
