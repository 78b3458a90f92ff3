//! The state of one thread's search. `root`, `tree` and `line` give it its work.

use super::lessons::Lessons;
use super::ordering::{Context, History};
use super::params::Params;
use super::queue::MoveQueue;
use super::rated::Rated;
use super::table::Table;
use crate::engine::grid::SpotSet;
use crate::engine::limits::Budget;
use crate::engine::network::{Estimate, Evaluator, Glance, Network};
use crate::engine::score::MAX_ESTIMATE;
use crate::engine::tactics::{FourSearch, Position, Threat};
use crate::rules::{Board, Cell, Color};

/// How many nodes pass between two looks at the clock: a fraction of a millisecond.
const CLOCK_PERIOD: u64 = 256;

pub struct Searcher<'a> {
    pub(super) position: Position,
    evaluator: Evaluator<'a>,
    pub(super) fours: FourSearch,
    pub(super) table: &'a Table,
    pub(super) params: Params,
    pub(super) history: History,
    pub(super) lessons: Lessons,
    rated: Rated,
    /// Kept so that a node allocates nothing.
    pub(super) spare_queues: Vec<MoveQueue>,
    pub(super) budget: Budget<'a>,
    next_check: u64,
    /// Once this is set, scores mean nothing and the search only unwinds.
    pub(super) aborted: bool,
    /// If wanted, the moves from the root to where the search was at each look at the clock.
    pub samples: Option<Vec<Vec<Cell>>>,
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
            evaluator: Evaluator::new(network, board),
            fours: FourSearch::default(),
            table,
            params,
            history: History::new(),
            lessons: Lessons::new(),
            rated: Rated::new(),
            spare_queues: Vec::new(),
            budget,
            next_check: 0,
            aborted: false,
            samples: None,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.position.nodes()
    }

    /// The estimate, and any moves in their order, without the table's ratings.
    pub fn rate_afresh(
        &mut self,
        moves: &SpotSet,
        mover: Color,
        threat: &Threat,
    ) -> (Estimate, MoveQueue) {
        let (estimate, glance) = self.evaluate(mover, threat);
        self.rated.list(moves);
        self.rated.rate(&mut self.evaluator, self.position.stones(), &glance);
        (estimate, self.order(mover, 0))
    }

    pub(super) fn evaluate(&mut self, mover: Color, threat: &Threat) -> (Estimate, Glance<'a>) {
        let glance = self.evaluator.glance(self.position.stones(), mover, threat);
        let estimate = self.evaluator.estimate(&glance);
        let points = estimate.points.clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        (Estimate { points, ..estimate }, glance)
    }

    /// The moves that `threat` leaves, in their order. A glance is taken only if it is needed.
    pub(super) fn queue(
        &mut self,
        mover: Color,
        ply: i32,
        threat: &Threat,
        glance: Option<&Glance>,
    ) -> MoveQueue {
        self.rated.list(&threat.moves(&self.position));
        let (key, stones) = (self.position.key(mover), self.position.stones());
        if glance.is_some() || !self.rated.recall(&self.table.ratings, key) {
            let glance =
                glance.copied().unwrap_or_else(|| self.evaluator.glance(stones, mover, threat));
            self.rated.rate(&mut self.evaluator, stones, &glance);
            self.rated.store(&self.table.ratings, key);
        }
        self.order(mover, ply)
    }

    fn order(&mut self, mover: Color, ply: i32) -> MoveQueue {
        let mut queue = self.spare_queues.pop().unwrap_or_default();
        self.history.order(&self.rated, self.context(mover, ply), &self.params, &mut queue);
        queue
    }

    pub(super) fn context(&self, mover: Color, ply: i32) -> Context {
        let last = self.position.stones().last().map(|stone| stone.spot).unwrap_or_default();
        Context { mover, ply, last }
    }

    pub(super) fn must_stop(&mut self, ply: i32) -> bool {
        if self.nodes() >= self.next_check {
            self.next_check = (self.nodes() + CLOCK_PERIOD).min(self.budget.nodes);
            self.aborted |= self.budget.is_spent(self.nodes());
            if let Some(samples) = &mut self.samples {
                let stones = self.position.stones();
                let line = &stones[stones.len() - ply as usize..];
                samples.push(line.iter().map(|stone| stone.spot.into()).collect());
            }
        }
        self.aborted
    }
}
