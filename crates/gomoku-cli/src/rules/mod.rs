//! The rules of five in a row: no text, no I/O.

mod board;
mod cell;

pub use board::{Board, Color, Rule};
pub use cell::{Cell, Size, column_name};
