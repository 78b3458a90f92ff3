//! The hashes of positions: an empty board's key, changed by that of each stone.

use crate::engine::grid::{DIRECTIONS, Spot, side};
use crate::rules::{Color, Rule, Size};

/// One table may serve games of different sizes and rules.
pub fn board_key(size: Size, rule: Rule) -> u64 {
    scramble(u64::from(size.width()) << 24 | u64::from(size.height()) << 16 | rule as u64)
}

pub fn stone_key(spot: Spot, color: Color) -> u64 {
    scramble((2 * spot.index() + side(color) + 1) as u64)
}

/// `lines` is a set of lines for each direction.
pub fn lines_key([a, b, c, d]: [u64; DIRECTIONS]) -> u64 {
    scramble(a ^ b.rotate_left(32) ^ scramble(c) ^ d.rotate_left(16))
}

/// A few multiplications stand in for a table of random numbers.
fn scramble(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = number.wrapping_mul(ODD);
    let twice = (once ^ once >> 31).wrapping_mul(ODD);
    twice ^ twice >> 29
}
