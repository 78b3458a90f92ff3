//! Finding the moves that decided a game.

use std::sync::atomic::AtomicBool;

use games_core::play::Series;
use games_core::simulate::Progress;
use gomoku_cli::computer::Clock;
use gomoku_cli::engine::Score;
use gomoku_cli::rules::{Cell, Color, Gomoku, Outcome};
use serde::Serialize;

/// A proof that was not found may only have been too deep, so no move is blamed without a search
/// this many times longer.
const SECOND_LOOK: u32 = 8;

#[derive(Debug, Serialize)]
pub struct Mistake {
    /// Counted from 1, both sides' moves together.
    pub number: usize,
    pub player: Color,
    pub cell: Cell,
    pub kind: Fault,
    pub better: Cell,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    MissedWin,
    ForcedLoss,
}

/// What is known of a position.
#[derive(Clone, Copy)]
struct Finding {
    /// Who can force a win.
    winner: Option<Color>,
    best: Option<Cell>,
}

/// Goes backwards from the end, so that what the game itself proved is known at earlier moves.
pub fn mistakes(series: &Series<Gomoku>, clock: Clock) -> Vec<Mistake> {
    let moves = series.moves();
    if moves.is_empty() {
        return Vec::new();
    }
    let longer = Clock { milliseconds: clock.milliseconds.saturating_mul(SECOND_LOOK), ..clock };
    let mut engine = longer.engine();
    let mut examine = |played: usize, clock: Clock| {
        let game = series.game_after(played);
        if let Some(Outcome::Won { color, .. }) = game.outcome() {
            return Finding { winner: Some(*color), best: None };
        }
        let analysis =
            engine.search(game.board(), game.turn(), &clock.limits(), &AtomicBool::new(false));
        let winner = analysis.as_ref().and_then(|analysis| match analysis.score {
            Score::Win { .. } => Some(game.turn()),
            Score::Loss { .. } => Some(game.turn().other()),
            Score::Estimate(_) => None,
        });
        Finding { winner, best: analysis.map(|analysis| analysis.best) }
    };

    let progress = Progress::new("Analyzing", moves.len() as u64);
    let mut mistakes = Vec::new();
    let mut after = examine(moves.len(), clock);
    for (played, &cell) in moves.iter().enumerate().rev() {
        progress.advance(1);
        let color = series.setup().mover(played);
        if after.winner == Some(color) {
            continue;
        }
        let mut before = examine(played, clock);
        if before.winner == Some(color) && after.winner.is_none() {
            after = examine(played + 1, longer);
        } else if before.winner.is_none() && after.winner.is_some() {
            before = examine(played, longer);
        }
        let fault = match (before.winner, after.winner) {
            (Some(winner), now) if winner == color && now != Some(color) => Some(Fault::MissedWin),
            (None, Some(_)) => Some(Fault::ForcedLoss),
            _ => None,
        };
        if let Some((kind, better)) = fault.zip(before.best.filter(|&best| best != cell)) {
            mistakes.push(Mistake { number: played + 1, player: color, cell, kind, better });
        }
        after = before;
    }
    mistakes.reverse();
    mistakes
}
