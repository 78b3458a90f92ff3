//! The hashes of positions: an empty board's key, changed by that of each stone.

use crate::engine::grid::{Spot, side};
use crate::rules::{Color, Rule, Size};

/// One table may serve games of different sizes and rules.
pub fn board_key(size: Size, rule: Rule) -> u64 {
    scramble(usize::from(size.width()) << 24 | usize::from(size.height()) << 16 | rule as usize)
}

pub fn stone_key(spot: Spot, color: Color) -> u64 {
    scramble(2 * spot.index() + side(color) + 1)
}

/// A few multiplications stand in for a table of random numbers.
fn scramble(number: usize) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = (number as u64).wrapping_mul(ODD);
    let twice = (once ^ once >> 31).wrapping_mul(ODD);
    twice ^ twice >> 29
}
