//! What the search would ask of the network in a position, for those who train it.

use super::fours::FourSearch;
use super::position::Position;
use super::threat::Danger;
use crate::engine::grid::has_move;
use crate::rules::{Board, Cell, Color};

/// The moves among which the network is asked to choose, and why there are no others.
pub struct Choices {
    pub cells: Vec<Cell>,
    pub danger: Danger,
}

/// `None` where the search would not ask the network: when a five is at hand, `mover` wins by
/// continuous fours, or it has no answer to a threat.
pub fn open_choices(board: &Board, mover: Color) -> Option<Choices> {
    let mut position = has_move(board).then(|| Position::new(board))?;
    let mut fours = FourSearch::default();
    let forced = position.has_five(mover) || position.has_five(mover.other());
    if forced || fours.win(&mut position, mover).is_some() {
        return None;
    }
    let threat = fours.threat(&mut position, mover);
    let moves = position.allowed(&threat.moves(&position), mover);
    let cells = moves.iter().map(Cell::from).collect();
    (!moves.is_empty()).then(|| Choices { cells, danger: threat.danger() })
}
