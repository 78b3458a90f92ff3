//! A fixed search, whose count of nodes shows whether a change altered the engine's play.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::{Engine, Limits};
use crate::rules::{Board, Cell, Color, Rule, Size};

/// The first stones of each game as columns and rows, blue first.
const OPENINGS: [&[(u16, u16)]; 3] = [
    &[(3, 3), (5, 4), (2, 6)],
    &[(7, 7), (8, 8), (11, 6), (8, 5), (4, 11)],
    &[(10, 12), (9, 10), (12, 10), (13, 13)],
];
const MOVES: usize = 14;
const LIMITS: Limits = Limits { nodes: Some(100_000), time: None, threads: 1 };

#[derive(Clone, Copy, Debug)]
pub struct Bench {
    /// The same on every machine.
    pub nodes: u64,
    pub elapsed: Duration,
}

/// Plays the start of a few games on one thread.
pub fn bench() -> Bench {
    let mut engine = Engine::new(16 << 20);
    let (start, mut nodes) = (Instant::now(), 0);
    for opening in OPENINGS {
        let mut board = Board::new(Size::STANDARD, Rule::Freestyle);
        let mut turns = [Color::Blue, Color::Red].into_iter().cycle();
        for (&(column, row), color) in opening.iter().zip(&mut turns) {
            board.put(Cell { column, row }, color);
        }
        for color in turns.take(MOVES) {
            let Some(analysis) = engine.search(&board, color, &LIMITS, &AtomicBool::new(false))
            else {
                break;
            };
            nodes += analysis.nodes;
            if board.wins_at(analysis.best, color) {
                break;
            }
            board.put(analysis.best, color);
        }
    }
    Bench { nodes, elapsed: start.elapsed() }
}
