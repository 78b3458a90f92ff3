//! Whether a move keeps a proved win. Every search here has a budget of nodes, so the verdict is
//! the same on every machine.
//!
//! The threat solver is asked first. Where it finds nothing, the engine may still prove a win that
//! needs a quiet move.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::{
    Analysis, Engine, Limits, Score, Solution, win_against_every_reply, win_by_threats,
};
use crate::rules::{Board, Cell, Color};

/// Several times what any built-in puzzle needs, for a player who wins by a longer way.
const SOLVER_NODES: u64 = 6_000_000;
const ENGINE_NODES: u64 = 400_000;
const TABLE_BYTES: usize = 8 << 20;
/// How many of the engine's best defences are tried as the refutation.
const DEFENCES: usize = 3;
/// The plies of a refutation that are worth showing.
const REFUTATION_PLIES: usize = 7;

/// Each line begins with the defender's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The attacker still wins, against the longest defence like this.
    Holds(Vec<Cell>),
    /// No win can be proved after this defence.
    Refuted(Vec<Cell>),
}

/// Judges the move that `attacker` has just made. `None` if the board is full, or once `stop` is set.
pub fn judge(board: &Board, attacker: Color, stop: &AtomicBool) -> Option<Judgement> {
    let judgement =
        match win_against_every_reply(board, attacker, &Limits::nodes(SOLVER_NODES), stop) {
            Solution::Win { line, .. } => Judgement::Holds(line),
            Solution::NoWin | Solution::Unknown => judge_by_search(board, attacker, stop)?,
        };
    (!stop.load(Ordering::Relaxed)).then_some(judgement)
}

/// A proved win for `attacker`, who is to move.
pub fn winning_line(board: &Board, attacker: Color, stop: &AtomicBool) -> Option<Vec<Cell>> {
    if let Solution::Win { line, .. } =
        win_by_threats(board, attacker, &Limits::nodes(SOLVER_NODES), stop)
    {
        return Some(line);
    }
    let analysis =
        Engine::new(TABLE_BYTES).search(board, attacker, &Limits::nodes(ENGINE_NODES), stop)?;
    matches!(analysis.score, Score::Win { .. }).then_some(analysis.line)
}

fn judge_by_search(board: &Board, attacker: Color, stop: &AtomicBool) -> Option<Judgement> {
    let limits = Limits::nodes(ENGINE_NODES);
    let defences =
        Engine::new(TABLE_BYTES).analyze(board, attacker.other(), DEFENCES, &limits, stop, |_| {});
    let best = defences.first()?;
    if is_lost(best) {
        return Some(Judgement::Holds(best.line.clone()));
    }
    let sound = defences.iter().find(|defence| withstands_threats(board, attacker, defence, stop));
    let line = &sound.unwrap_or(best).line;
    Some(Judgement::Refuted(line.iter().copied().take(REFUTATION_PLIES).collect()))
}

fn is_lost(defence: &Analysis) -> bool {
    matches!(defence.score, Score::Loss { .. })
}

fn withstands_threats(
    board: &Board,
    attacker: Color,
    defence: &Analysis,
    stop: &AtomicBool,
) -> bool {
    if is_lost(defence) || board.wins_at(defence.best, attacker.other()) {
        return !is_lost(defence);
    }
    let mut board = board.clone();
    board.put(defence.best, attacker.other());
    let limits = Limits::nodes(SOLVER_NODES).part(2 * DEFENCES as u32);
    !matches!(win_by_threats(&board, attacker, &limits, stop), Solution::Win { .. })
}
