//! Positions with a forced win to find, and the judging of a player's tries.

mod collection;
mod judge;

pub use collection::{Puzzle, all};
pub use judge::{Judgement, judge, winning_line};
