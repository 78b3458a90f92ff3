//! What the network makes of a position without any search.

use std::sync::atomic::AtomicBool;

use super::grid::has_move;
use super::limits::{Budget, Limits};
use super::network::{BIT, Network};
use super::search::{Params, Searcher, Table};
use super::tactics::{FourSearch, Position, Threat};
use crate::rules::{Board, Cell, Color};

pub struct Impression {
    /// The estimate for the side to move.
    pub points: i32,
    /// The likeliest first. Each comes with its surprise: how many times its chance of being the
    /// best has been halved.
    pub moves: Vec<(Cell, f32)>,
}

/// Under a threat, the moves are its answers. `None` if there is no move, or a five is at hand.
pub fn first_impression(board: &Board, mover: Color) -> Option<Impression> {
    let mut position = has_move(board).then(|| Position::new(board))?;
    if position.has_five(mover) || position.has_five(mover.other()) {
        return None;
    }
    let threat = FourSearch::default().threat(&mut position, mover);
    Some(impression(board, &position, mover, &threat))
}

/// The moves of an [`Impression`] to a player who sees no threat.
pub fn natural_moves(board: &Board, mover: Color) -> Vec<(Cell, f32)> {
    if !has_move(board) {
        return Vec::new();
    }
    impression(board, &Position::new(board), mover, &Threat::None).moves
}

fn impression(board: &Board, position: &Position, mover: Color, threat: &Threat) -> Impression {
    let (network, table, stop) = (Network::embedded(), Table::new(0), AtomicBool::new(false));
    let budget = Budget::start(&Limits::default(), &stop);
    let mut searcher = Searcher::new(board, &network, &table, Params::default(), budget);
    let spots = position.playable(&threat.moves(position), mover);
    let (estimate, queue) = searcher.rate_afresh(&spots, mover, threat);
    let moves = queue.map(|(spot, surprise)| (spot.into(), surprise as f32 / BIT as f32));
    Impression { points: estimate.points, moves: moves.collect() }
}
