//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

use crate::cli::interrupt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// Keys arrive one by one and unechoed.
    Raw,
    /// That, on the alternate screen, without a cursor.
    FullScreen { mouse: bool },
}

/// Global, because a signal or a panic must find it from any thread.
static TAKEN: Mutex<Option<Mode>> = Mutex::new(None);

fn taken() -> MutexGuard<'static, Option<Mode>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Holds the terminal in a [`Mode`] until it is dropped.
pub(super) struct Guard(#[cfg_attr(not(unix), expect(dead_code))] Mode);

impl Guard {
    pub fn take(mode: Mode) -> io::Result<Self> {
        static HOOKS: Once = Once::new();
        HOOKS.call_once(|| {
            interrupt::before_exit(restore);
            interrupt::listen_for_hang_up_and_quit();
            // Before the message is printed, or it would vanish with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let guard = Self(mode);
        enter(mode)?;
        Ok(guard)
    }

    /// Does what Ctrl-Z does outside raw mode, and takes the terminal again after the shell's `fg`.
    #[cfg(unix)]
    pub fn suspend(&self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, kill_current_process_group};

        restore();
        // The whole group, since the shell may be waiting for a script that started the game. With
        // no shell to come back to, the system drops this signal.
        kill_current_process_group(Signal::TSTP)?;
        // After `bg` the terminal is still the shell's, and no signal tells when that ends.
        while rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp()) {
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        enter(self.0)
    }

    /// Only Unix has jobs to suspend.
    #[cfg(not(unix))]
    pub fn suspend(&self) -> io::Result<()> {
        Ok(())
    }

    /// Sends output, unless the terminal has been given back meanwhile.
    pub fn send(&self, output: &str) -> io::Result<()> {
        let taken = taken();
        if taken.is_some() { write_all(output) } else { Ok(()) }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn write_all(output: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(output.as_bytes())?;
    stdout.flush()
}

fn enter(mode: Mode) -> io::Result<()> {
    let mut taken = taken();
    *taken = Some(mode);
    terminal::enable_raw_mode()?;
    if let Mode::FullScreen { mouse } = mode {
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
        if mouse {
            // Without the reports of mere movement, which would wake an idle game.
            execute!(io::stdout(), EnableMouseCapture)?;
            write_all("\x1b[?1003l\x1b[?1002l\x1b[?1000h")?;
        }
    }
    Ok(())
}

/// Errors are dropped: each step is worth trying even if the one before has failed.
fn restore() {
    let mut taken = taken();
    let Some(mode) = taken.take() else {
        return;
    };
    if let Mode::FullScreen { mouse } = mode {
        if mouse {
            let _ = execute!(io::stdout(), DisableMouseCapture);
        }
        let _ = execute!(io::stdout(), EnableLineWrap, cursor::Show, LeaveAlternateScreen);
    }
    let _ = terminal::disable_raw_mode();
}
