//! The whole terminal, drawn by [ratatui], with keys and clicks. It is restored on every way out.
//!
//! ```no_run
//! use games_core::screen::{Color, Input, Key, Screen, Style};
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

mod canvas;
mod display;
mod too_small;
mod window;

pub use canvas::Canvas;
pub use display::window_size;
pub use too_small::TooSmall;
pub use window::{Screen, Task};

pub use crate::cli::streams::can_show_full_screen as is_available;
pub use crate::style::{Color, Style};
pub use crate::terminal::input::{Input, Key};
pub use crate::terminal::keyboard::wait_for_key;
