//! Wins by threes and fours, proved against every defence on the board.
//!
//! After each of the attacker's moves a threat must stand: a five to come, or a four that cannot be
//! stopped. The defender may play anywhere, and fours of its own must be blocked.

mod line;
mod moves;
mod numbers;
mod prover;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::grid::fits;
use super::limits::{Budget, Limits};
use super::network::Network;
use crate::rules::{Board, Cell, Color};
use numbers::NO_HORIZON;
use prover::Prover;

/// Looking for a shorter win may take this many times the nodes of the proof, and this many more.
const SHORTENING_FACTOR: u64 = 4;
const SHORTENING_NODES: u64 = 10_000_000;

/// Whether the attacker wins by threats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Win {
        /// Both sides' moves down to the five, with the defence that holds out longest.
        line: Vec<Cell>,
        /// If not, the limits ended the search for a quicker win and a longer defence.
        is_shortest: bool,
    },
    /// Every sequence of threats can be met.
    NoWin,
    /// The limits ended the search, or the board is too large.
    Unknown,
}

/// Whether `attacker`, who is to move, wins by threats. It runs on one thread.
///
/// ```
/// # use std::sync::atomic::AtomicBool;
/// # use gomoku_cli::engine::{Limits, Solution, win_by_threats};
/// # use gomoku_cli::rules::{Board, Color, Rule, Size, parse_moves};
/// let board = Board::after(Size::STANDARD, Rule::Freestyle, &parse_moves("f8a1g8a3h9a15h10o1")?);
/// let solution = win_by_threats(&board, Color::Blue, &Limits::default(), &AtomicBool::new(false));
/// assert!(matches!(solution, Solution::Win { line, .. } if line.len() == 5));
/// # Ok::<(), String>(())
/// ```
pub fn win_by_threats(
    board: &Board,
    attacker: Color,
    limits: &Limits,
    stop: &AtomicBool,
) -> Solution {
    solve(board, attacker, attacker, Budget::start(limits, stop))
}

/// Whether `attacker`, who has just moved, wins by threats whatever the reply. That move need not
/// have been a threat itself. The line begins with the reply.
pub fn win_against_every_reply(
    board: &Board,
    attacker: Color,
    limits: &Limits,
    stop: &AtomicBool,
) -> Solution {
    solve(board, attacker, attacker.other(), Budget::start(limits, stop))
}

fn solve(board: &Board, attacker: Color, mover: Color, budget: Budget) -> Solution {
    if !fits(board.size()) {
        return Solution::Unknown;
    }
    let network = Network::embedded();
    let mut prover = Prover::new(board, attacker, &network, budget);
    match prover.prove(mover, NO_HORIZON) {
        None => Solution::Unknown,
        Some(false) => Solution::NoWin,
        Some(true) => {
            prover.allow_only(SHORTENING_FACTOR * prover.position.nodes() + SHORTENING_NODES);
            let line = prover.best_play(mover).into_iter().map(Cell::from).collect();
            Solution::Win { line, is_shortest: !prover.has_given_up() }
        }
    }
}
