//! The order of a node's moves: the network's guess, corrected by what the search has seen.

use super::depth::{MAX_PLY, PLY};
use super::params::Params;
use super::queue::MoveQueue;
use super::rated::Rated;
use crate::engine::grid::{SPOTS, Spot, side};
use crate::rules::Color;

const HISTORY_PLACES: u32 = 12;
const MAX_HISTORY: i32 = 1 << HISTORY_PLACES;

/// Which moves have caused cutoffs.
pub struct History {
    by_cell: [[i16; SPOTS]; 2],
    /// The last one at each ply.
    killers: [Option<Spot>; MAX_PLY as usize],
    /// Each colour's last one after the opponent's move on each cell.
    counters: [[Option<Spot>; SPOTS]; 2],
}

/// Where in the tree a move is chosen.
#[derive(Clone, Copy)]
pub struct Context {
    pub mover: Color,
    pub ply: i32,
    /// The opponent's last move.
    pub last: Spot,
}

impl History {
    pub fn new() -> Self {
        Self {
            by_cell: [[0; SPOTS]; 2],
            killers: [None; MAX_PLY as usize],
            counters: [[None; SPOTS]; 2],
        }
    }

    pub fn reward(&mut self, spot: Spot, depth: i32, context: Context) {
        let Context { mover, ply, last } = context;
        self.killers[ply as usize] = Some(spot);
        self.counters[side(mover)][last.index()] = Some(spot);
        self.shift(spot, mover, depth, MAX_HISTORY);
    }

    pub fn punish(&mut self, spot: Spot, mover: Color, depth: i32) {
        self.shift(spot, mover, depth, -MAX_HISTORY);
    }

    /// A running average, in which a deeper search weighs more.
    fn shift(&mut self, spot: Spot, mover: Color, depth: i32, target: i32) {
        let record = &mut self.by_cell[side(mover)][spot.index()];
        let weight = (depth + PLY).min(12 * PLY);
        *record += ((target - i32::from(*record)) * weight / (64 * PLY)) as i16;
    }

    /// Fills `queue` in the network's order, as corrected by the cutoffs.
    pub(super) fn order(
        &self,
        rated: &Rated,
        Context { mover, ply, last }: Context,
        params: &Params,
        queue: &mut MoveQueue,
    ) {
        let records = &self.by_cell[side(mover)];
        let doubts = rated.iter().map(|(spot, gap)| {
            let bonus = (i32::from(records[spot.index()]) * params.history_bonus) >> HISTORY_PLACES;
            (spot, gap - bonus)
        });
        let favourites = [
            (self.killers[ply as usize], params.killer_bonus),
            (self.counters[side(mover)][last.index()], params.counter_bonus),
        ];
        queue.fill(doubts, favourites);
    }
}
