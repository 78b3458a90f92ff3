//! The rows, columns and diagonals of a board, each as a few words with a bit a cell.

use crate::engine::grid::{DIRECTIONS, LINES};

#[derive(Clone, Copy, Default)]
pub struct Line {
    /// Blue's, then red's.
    pub stones: [u32; 2],
    /// A cell off the board is neither a stone nor empty.
    pub empty: u32,
    /// The frame of the position that holds this line's shapes.
    pub frame: u16,
}

pub type Lines = [[Line; LINES]; DIRECTIONS];
