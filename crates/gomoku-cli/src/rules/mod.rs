//! The rules of five in a row: no text, no I/O.

mod board;
mod cell;
mod game;
mod renju;
mod setup;

pub use board::{Board, Color, Rule};
pub use cell::{Cell, Size, column_name, parse_moves, spell_moves};
pub use game::{Gomoku, Illegal, Mark, Outcome, Placed};
pub use renju::Foul;
pub use setup::{Setup, Stones};
