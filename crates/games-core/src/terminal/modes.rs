//! Switching the terminal between its own modes and ours.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

/// Reports of clicks, in the encodings that reach past column 223. crossterm's own command would
/// report mere movement too, which wakes an idle game.
const CLICKS_ON: &[u8] = b"\x1b[?1000h\x1b[?1015h\x1b[?1006h";
const CLICKS_OFF: &[u8] = b"\x1b[?1006l\x1b[?1015l\x1b[?1000l";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Keys arrive one by one and unechoed.
    Raw,
    /// That, on the alternate screen, without a cursor.
    FullScreen { mouse: bool },
}

struct State {
    /// The mode that the program needs.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix suspends a program"))]
    wanted: Option<Mode>,
    /// The mode that the terminal is in. It is none while the program is suspended.
    active: Option<Mode>,
}

/// Global, because a signal or a panic must find it from any thread.
static STATE: Mutex<State> = Mutex::new(State { wanted: None, active: None });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts the terminal into a mode until [`restore`].
pub fn take(mode: Mode) -> io::Result<()> {
    let mut state = state();
    state.wanted = Some(mode);
    state.enter(mode)
}

/// Gives the terminal back for good.
pub fn restore() {
    let mut state = state();
    state.wanted = None;
    state.leave();
}

/// Gives the terminal back until [`take_again`].
#[cfg(unix)]
pub fn lend() {
    state().leave();
}

#[cfg(unix)]
pub fn is_wanted() -> bool {
    state().wanted.is_some()
}

/// Sets the wanted mode anew. A shell may have changed the modes even if they were never lent:
/// SIGSTOP gives no notice.
#[cfg(unix)]
pub fn take_again() -> io::Result<()> {
    let mut state = state();
    state.leave();
    state.wanted.map_or(Ok(()), |mode| state.enter(mode))
}

/// Sends output, unless the terminal has been given back meanwhile.
pub fn send(output: &[u8]) -> io::Result<()> {
    let state = state();
    if state.active.is_some() { write_out(output) } else { Ok(()) }
}

impl State {
    fn enter(&mut self, mode: Mode) -> io::Result<()> {
        self.active = Some(mode);
        terminal::enable_raw_mode()?;
        #[cfg(windows)]
        if mode == (Mode::FullScreen { mouse: true }) {
            crossterm::execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
        }
        write_out(&mode.entering_codes()?)
    }

    /// Errors are dropped: each step is worth trying even if the one before has failed.
    fn leave(&mut self) {
        let Some(mode) = self.active.take() else {
            return;
        };
        let _ = mode.leaving_codes().and_then(|codes| write_out(&codes));
        #[cfg(windows)]
        if mode == (Mode::FullScreen { mouse: true }) {
            let _ = crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture);
        }
        let _ = terminal::disable_raw_mode();
    }
}

impl Mode {
    fn entering_codes(self) -> io::Result<Vec<u8>> {
        let mut codes = Vec::new();
        if let Self::FullScreen { mouse } = self {
            queue!(codes, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
            if mouse {
                codes.extend(CLICKS_ON);
            }
        }
        Ok(codes)
    }

    fn leaving_codes(self) -> io::Result<Vec<u8>> {
        let mut codes = Vec::new();
        if let Self::FullScreen { mouse } = self {
            if mouse {
                codes.extend(CLICKS_OFF);
            }
            queue!(codes, EnableLineWrap, cursor::Show, LeaveAlternateScreen)?;
        }
        Ok(codes)
    }
}

fn write_out(output: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(output)?;
    stdout.flush()
}

#[cfg(test)]
mod tests {
    use test_support::vt100::{MouseProtocolEncoding, MouseProtocolMode, Parser};

    use super::*;

    /// On Windows, crossterm's mouse commands send no code, so ours must undo each other alone.
    #[test]
    fn the_mouse_is_switched_off_by_codes_as_it_was_switched_on() {
        let mut terminal = Parser::default();
        terminal.process(CLICKS_ON);
        assert_eq!(terminal.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
        terminal.process(CLICKS_OFF);
        assert_eq!(terminal.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(terminal.screen().mouse_protocol_encoding(), MouseProtocolEncoding::Default);

        let mode = Mode::FullScreen { mouse: true };
        assert!(mode.entering_codes().unwrap().ends_with(CLICKS_ON));
        assert!(mode.leaving_codes().unwrap().starts_with(CLICKS_OFF));
    }
}
