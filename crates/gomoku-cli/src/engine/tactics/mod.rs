//! What is certain in a position: fives, fours, open threes, forbidden cells and wins by
//! continuous fours.

mod choices;
mod fouls;
mod fours;
mod keys;
mod lines;
mod position;
mod replies;
mod shapes;
mod solver;
#[cfg(test)]
mod tests;
mod threat;

pub use choices::{Choices, open_choices};
pub(super) use fours::FourSearch;
pub(super) use position::{Fives, Position, Stone};
pub(super) use replies::{Blocks, Reply};
pub use solver::shortest_win_by_fours;
pub(super) use solver::shortest_win_within;
pub use threat::Danger;
pub(super) use threat::Threat;
