//! The terminal in raw mode: what the full screen and line mode's single keys both stand on.

mod guard;
pub mod input;
#[cfg(unix)]
mod jobs;
pub mod keyboard;
mod modes;

pub use guard::Guard;
pub use modes::{Mode, send};
