//! The computer player. `docs/engine.md` explains how it works and how strong it is.

mod bench;
mod grid;
mod level;
pub mod network;
mod score;
mod search;
mod tactics;
#[cfg(test)]
mod testing;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

pub use bench::{Bench, bench};
pub use grid::MAX_SIDE;
pub use level::{Level, choose};
use network::Network;
pub use score::Score;
pub use search::Params;
use search::{Budget, Searcher, Table, Verdict};
pub use tactics::shortest_win_by_fours;
use tactics::{FourSearch, Position, Threat};

use crate::rules::{Board, Cell, Color};

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// When a search ends. With neither limit it runs until it is stopped or the result is certain.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Counted on the first thread.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// No more are started than the machine has cores.
    pub threads: usize,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub best: Cell,
    pub score: Score,
    /// The expected play of both sides, beginning with `best`.
    pub line: Vec<Cell>,
    pub depth: u32,
    /// The stones that all threads placed.
    pub nodes: u64,
}

/// A searcher that remembers its earlier searches.
pub struct Engine {
    network: Arc<Network>,
    params: Params,
    table: Table,
}

impl Engine {
    /// `memory_bytes` is the size of the transposition table.
    pub fn new(memory_bytes: usize) -> Self {
        Self::custom(memory_bytes, Network::embedded(), Params::default())
    }

    /// An engine with other weights or parameters, for training and tuning.
    pub fn custom(memory_bytes: usize, network: Arc<Network>, params: Params) -> Self {
        Self { network, params, table: Table::new(memory_bytes) }
    }

    /// The best move and its score. `None` if the board is full or too large.
    pub fn search(
        &mut self,
        board: &Board,
        mover: Color,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        self.think(board, mover, limits, stop, false)
    }

    /// Like [`Self::search`], but a forced move is made at once, with only a rough score.
    pub fn play(
        &mut self,
        board: &Board,
        mover: Color,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        self.think(board, mover, limits, stop, true)
    }

    fn think(
        &mut self,
        board: &Board,
        mover: Color,
        limits: &Limits,
        stop: &AtomicBool,
        hasty: bool,
    ) -> Option<Analysis> {
        if !has_move(board) {
            return None;
        }
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        self.table.grow_older();
        let searcher =
            |budget| Searcher::new(board, &self.network, &self.table, self.params, budget);
        let finished = AtomicBool::new(false);
        // Lazy SMP: all threads search the same root, and help each other through the table.
        let help = || {
            let mut helper = searcher(Budget { nodes: u64::MAX, deadline, stop: &finished });
            (helper.run(mover, hasty, || 0), helper.nodes())
        };
        thread::scope(|scope| {
            let helpers: Vec<_> = (1..limits.threads)
                .take_while(|&started| started < *CORES)
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
                .collect();
            let mut main =
                searcher(Budget { nodes: limits.nodes.unwrap_or(u64::MAX), deadline, stop });
            let mut verdict = main.run(mover, hasty, || 0);
            finished.store(true, Ordering::Relaxed);

            let mut nodes = main.nodes();
            for (other, other_nodes) in helpers.into_iter().filter_map(|helper| helper.join().ok())
            {
                nodes += other_nodes;
                verdict = sounder(verdict, other);
            }
            Some(Analysis {
                best: verdict.best.into(),
                score: Score::from_points(verdict.score),
                line: main.line(verdict.best, mover).into_iter().map(Cell::from).collect(),
                depth: verdict.depth as u32,
                nodes,
            })
        })
    }
}

/// A proven win, else the deeper search.
fn sounder(first: Verdict, second: Verdict) -> Verdict {
    let rank = |verdict: Verdict| (verdict.score.max(score::PROVEN), verdict.depth);
    if rank(second) > rank(first) { second } else { first }
}

/// The moves among which the network is asked to choose. `None` where the search would not ask:
/// when a five is at hand, or `mover` wins by continuous fours.
pub fn open_choices(board: &Board, mover: Color) -> Option<Vec<Cell>> {
    let mut position = has_move(board).then(|| Position::new(board))?;
    let mut fours = FourSearch::default();
    let forced = position.has_five(mover) || position.has_five(mover.other());
    if forced || fours.win(&mut position, mover).is_some() {
        return None;
    }
    let moves = match fours.threat(&mut position, mover) {
        Threat::None => position.candidates(),
        Threat::Answers(answers) => answers,
    };
    Some(moves.iter().map(Cell::from).collect())
}

fn fits(board: &Board) -> bool {
    board.size().width().max(board.size().height()) <= MAX_SIDE
}

fn has_move(board: &Board) -> bool {
    fits(board) && !board.is_full()
}
