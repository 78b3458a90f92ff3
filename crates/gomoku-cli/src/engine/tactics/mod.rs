//! What is certain in a position: fives, fours, open threes and wins by continuous fours.

mod fours;
mod position;
mod shapes;
mod solver;
#[cfg(test)]
mod tests;

pub(super) use fours::{FourSearch, Threat};
pub(super) use position::{Fives, Position, Stone};
pub use solver::shortest_win_by_fours;
pub(super) use solver::shortest_win_within;
