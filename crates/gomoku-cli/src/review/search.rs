//! The review board's two searches, which run in the background and report as they go.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gomoku_cli::computer::Part;
use gomoku_cli::engine::{Analysis, Engine, Limits};
use gomoku_cli::record::Record;
use gomoku_cli::rules::{Cell, Color, Outcome, Position};

const BEST_MOVES: usize = 3;
/// A board left alone goes quiet.
const LONGEST_LOOK: Duration = Duration::from_secs(30);
/// Nodes for each position: a sketch of the graph at once, and then one to be trusted.
const SURVEY_PASSES: [u64; 2] = [5_000, 150_000];
const LIVE_TABLE_BYTES: usize = 32 << 20;
const SURVEY_TABLE_BYTES: usize = 8 << 20;

/// What is known of the position after some moves.
pub struct Report {
    pub moves: Vec<Cell>,
    pub finding: Finding,
}

pub enum Finding {
    Over(Outcome),
    /// One line, from the survey.
    Best(Color, Analysis),
    /// The best lines of the colour to move, the best first.
    Lines(Color, Vec<Analysis>),
}

/// The engine that looks at the position on the board. One search after another shares it, so a
/// step costs no new table and starts from what the last position has taught.
#[derive(Clone, Default)]
pub struct LiveEngine(Arc<Mutex<Option<Engine>>>);

impl LiveEngine {
    /// Reports the best moves of a position again at each depth.
    pub fn deepen(&self, position: &Position, stop: &AtomicBool, report: impl Fn(Report)) {
        if let Some(outcome) = position.outcome() {
            return report(Report::of(position, Finding::Over(outcome.clone())));
        }
        let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if stop.load(Ordering::Relaxed) {
            return;
        }
        let engine = engine.get_or_insert_with(|| Engine::new(LIVE_TABLE_BYTES));
        let (part, mover) = (Part::of(position), position.turn());
        let limits = Limits { time: Some(LONGEST_LOOK), ..Limits::default() };
        engine.analyze(part.board(), mover, BEST_MOVES, &limits, stop, |lines| {
            report(Report::of_lines(position, &part, lines))
        });
    }
}

/// Reports each position of a game, with the share of the work that is done. It goes backwards, so
/// that the engine remembers at each move what came of it.
pub fn survey(game: &Record, stop: &AtomicBool, report: impl Fn(Report, f64)) {
    let (start, moves) = (game.start(), game.moves());
    let all_nodes = SURVEY_PASSES.iter().sum::<u64>() * (moves.len() as u64 + 1);
    let mut nodes_done = 0;
    let mut engine = Engine::new(SURVEY_TABLE_BYTES);
    for nodes in SURVEY_PASSES {
        for ply in (0..=moves.len()).rev() {
            let position = start.after(&moves[..ply]);
            let finding = examine(&mut engine, &position, nodes, stop);
            if stop.load(Ordering::Relaxed) {
                return;
            }
            nodes_done += nodes;
            report(Report::of(&position, finding), nodes_done as f64 / all_nodes as f64);
        }
    }
}

fn examine(engine: &mut Engine, position: &Position, nodes: u64, stop: &AtomicBool) -> Finding {
    if let Some(outcome) = position.outcome() {
        return Finding::Over(outcome.clone());
    }
    let (part, mover) = (Part::of(position), position.turn());
    match engine.search(part.board(), mover, &Limits::nodes(nodes), stop) {
        Some(analysis) => Finding::Best(mover, on_whole_board(&analysis, &part)),
        None => Finding::Lines(mover, Vec::new()),
    }
}

fn on_whole_board(analysis: &Analysis, part: &Part) -> Analysis {
    let line = analysis.line.iter().map(|&cell| part.on_whole(cell)).collect();
    Analysis { best: part.on_whole(analysis.best), line, ..*analysis }
}

impl Report {
    fn of(position: &Position, finding: Finding) -> Self {
        Self { moves: position.moves().to_vec(), finding }
    }

    fn of_lines(position: &Position, part: &Part, lines: &[Analysis]) -> Self {
        let lines = lines.iter().map(|line| on_whole_board(line, part)).collect();
        Self::of(position, Finding::Lines(position.turn(), lines))
    }
}
