//! The whole terminal, drawn by [ratatui], with keys and clicks. It is restored on every way out.
//!
//! ```no_run
//! use games_core::screen::{Input, Key, Screen};
//! use games_core::style::{Color, Style};
//! use ratatui::text::Line;
//!
//! let mut screen: Screen = Screen::open()?;
//! let title = Line::styled("Esc leaves", Style::PLAIN.color(Color::Blue).bold()).centered();
//! loop {
//!     screen.render(|frame| frame.render_widget(&title, frame.area()))?;
//!     if let Input::Key(Key::Esc) = screen.next(None)? {
//!         break;
//!     }
//! }
//! # std::io::Result::Ok(())
//! ```

mod display;
mod held_key;
mod too_small;
mod window;

use std::io::{self, IsTerminal};

pub use too_small::TooSmall;
pub use window::{Screen, Task};

use crate::cli::streams;
pub use crate::terminal::input::{Input, Key};
pub use crate::terminal::keyboard::wait_for_key;

/// Whether stdout is a terminal that can show a full screen. That is enough for a program that has
/// read a file from stdin: the keys then come from the terminal itself.
pub fn can_be_shown() -> bool {
    io::stdout().is_terminal() && !streams::is_dumb_terminal()
}

/// Whether stdin and stdout are a terminal that can show a full screen.
pub fn is_available() -> bool {
    io::stdin().is_terminal() && can_be_shown()
}

/// Whether Braille dots would come out as boxes. Windows's own console window has none in its usual
/// fonts, and looks in no other; Windows Terminal does.
pub fn lacks_braille() -> bool {
    cfg_select! {
        windows => { crate::cli::windows_console::draws_itself() }
        _ => { false }
    }
}
