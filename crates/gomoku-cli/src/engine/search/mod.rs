//! Alpha-beta search, in which a move is searched as deep as the network thinks it likely.

mod node;
mod ordering;
mod params;
mod root;
mod table;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use ordering::{History, MoveQueue};
pub use params::Params;
pub(super) use root::Verdict;
pub(super) use table::Table;

use super::grid::{Spot, SpotSet};
use super::network::{Evaluator, Hidden, Network};
use super::score::MAX_ESTIMATE;
use super::tactics::{FourSearch, Position};
use crate::rules::{Board, Color};

/// The depth of one ordinary move.
const PLY: i32 = 100;
/// No line is followed further from the root, but for forced moves.
const MAX_PLY: i32 = 120;
/// How many nodes pass between two looks at the clock: a fraction of a millisecond.
const CLOCK_PERIOD: u64 = 256;

/// When a search must end.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

/// One thread's search of one position.
pub(super) struct Searcher<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    fours: FourSearch,
    table: &'a Table,
    params: Params,
    history: History,
    /// Buffers, kept so that a node allocates nothing.
    rated: Vec<(Spot, i32)>,
    spare_queues: Vec<MoveQueue>,
    budget: Budget<'a>,
    next_check: u64,
    /// Once this is set, scores mean nothing and the search only unwinds.
    aborted: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        board: &Board,
        network: &'a Network,
        table: &'a Table,
        params: Params,
        budget: Budget<'a>,
    ) -> Self {
        Self {
            position: Position::new(board),
            evaluator: Evaluator::new(network, board.size()),
            fours: FourSearch::default(),
            table,
            params,
            history: History::new(),
            rated: Vec::new(),
            spare_queues: Vec::new(),
            budget,
            next_check: 0,
            aborted: false,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.position.nodes()
    }

    /// All the moves near stones, likeliest first, whatever the threats.
    pub fn instincts(&mut self, mover: Color) -> Vec<Spot> {
        let (_, hidden) = self.evaluate(mover);
        let mut queue = self.queue(&self.position.candidates(), mover, &hidden, 0);
        std::iter::from_fn(|| queue.pop()).map(|(spot, _)| spot).collect()
    }

    fn evaluate(&mut self, mover: Color) -> (i32, Hidden) {
        let (estimate, hidden) = self.evaluator.evaluate(self.position.stones(), mover);
        (estimate.clamp(-MAX_ESTIMATE, MAX_ESTIMATE), hidden)
    }

    fn queue(&mut self, moves: &SpotSet, mover: Color, hidden: &Hidden, ply: i32) -> MoveQueue {
        self.rated.clear();
        self.evaluator.rate_moves(self.position.stones(), mover, hidden, moves, &mut self.rated);
        self.history.correct(&mut self.rated, mover, ply, &self.params);
        let mut queue = self.spare_queues.pop().unwrap_or_default();
        queue.fill(&self.rated);
        queue
    }

    fn must_stop(&mut self) -> bool {
        if self.nodes() >= self.next_check {
            let Budget { nodes, deadline, stop } = self.budget;
            self.next_check = (self.nodes() + CLOCK_PERIOD).min(nodes);
            self.aborted |= self.nodes() >= nodes
                || stop.load(Ordering::Relaxed)
                || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        self.aborted
    }
}
