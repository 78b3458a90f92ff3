//! The whole terminal as a grid of cells, with keys and clicks. It is restored on every way out.
//!
//! ```no_run
//! use games_core::screen::{Color, Input, Key, Screen, Style};
//!
//! let mut screen: Screen = Screen::open()?;
//! loop {
//!     screen.draw(|canvas| {
//!         canvas.print_centred(0, "Esc leaves", Style::PLAIN.color(Color::Blue).bold());
//!     })?;
//!     if let Input::Key(Key::Esc) = screen.next(None)? {
//!         break;
//!     }
//! }
//! # std::io::Result::Ok(())
//! ```

mod canvas;
mod input;
mod keyboard;
mod style;
mod terminal;
mod window;

pub use canvas::Canvas;
pub use input::{Input, Key};
pub(crate) use keyboard::Keyboard;
pub use keyboard::wait_for_key;
pub use style::{Color, Style};
pub use window::{Screen, Task, is_available, window_size};
