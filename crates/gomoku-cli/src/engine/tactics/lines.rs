//! The rows, columns and diagonals of a board, each as a few words with a bit a cell.

use crate::engine::grid::{DIRECTIONS, LINES, side};
use crate::rules::Color;

#[derive(Clone, Copy, Default)]
pub struct Line {
    /// Blue's below red's. Read together just after one was written, two words would stall.
    stones: u64,
    /// A cell off the board is neither a stone nor empty.
    pub empty: u32,
    /// The frame of the position that holds this line's shapes.
    pub frame: u16,
}

impl Line {
    #[inline(always)]
    pub fn stones(&self, color: Color) -> u32 {
        (self.stones >> (32 * side(color))) as u32
    }

    /// Puts a stone on an empty cell, or takes it off.
    #[inline(always)]
    pub fn toggle(&mut self, offset: usize, color: Color) {
        self.stones ^= 1 << (32 * side(color) + offset);
        self.empty ^= 1 << offset;
    }
}

pub type Lines = [[Line; LINES]; DIRECTIONS];
