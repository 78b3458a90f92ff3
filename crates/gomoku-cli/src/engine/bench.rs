//! A fixed search, whose count of nodes shows whether a change altered the engine's play.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::analysis::Engine;
use super::limits::Limits;
use crate::rules::{Board, Color, Rule, Size, parse_moves};

const OPENINGS: [&str; 3] = ["d4f5c7", "h8i9l7i6e12", "k13j11m11n14"];
const MOVES: usize = 14;
const NODES: u64 = 100_000;

#[derive(Clone, Copy, Debug)]
pub struct Bench {
    /// The same on every machine.
    pub nodes: u64,
    pub elapsed: Duration,
}

/// Plays the start of a few games on one thread.
pub fn bench() -> Bench {
    let mut engine = Engine::new(16 << 20);
    let start = Instant::now();
    let mut nodes = 0;
    for opening in OPENINGS {
        nodes += play(&mut engine, opening);
    }
    Bench { nodes, elapsed: start.elapsed() }
}

/// Returns the nodes that the moves after the opening took.
fn play(engine: &mut Engine, opening: &str) -> u64 {
    let opening = parse_moves(opening).expect("the openings are well formed");
    let mut board = Board::after(Size::STANDARD, Rule::Freestyle, &opening);
    let (limits, stop) = (Limits::nodes(NODES), AtomicBool::new(false));
    let mut nodes = 0;
    for mover in (opening.len()..).take(MOVES).map(Color::after) {
        let Some(analysis) = engine.search(&board, mover, &limits, &stop) else { break };
        nodes += analysis.nodes;
        if board.wins_at(analysis.best, mover) {
            break;
        }
        board.put(analysis.best, mover);
    }
    nodes
}
