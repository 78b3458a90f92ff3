//! The order of a node's moves: the network's guess, corrected by what the search has seen.

use multiversion::multiversion;

use super::depth::{MAX_PLY, PLY};
use super::params::Params;
use crate::engine::grid::{SPOTS, Spot, side};
use crate::engine::network::BIT;
use crate::rules::Color;

const MAX_HISTORY: i32 = 1 << 12;

/// Which moves have caused cutoffs.
pub struct History {
    by_cell: [[i16; SPOTS]; 2],
    killers: [Option<Spot>; MAX_PLY as usize],
}

impl History {
    pub fn new() -> Self {
        Self { by_cell: [[0; SPOTS]; 2], killers: [None; MAX_PLY as usize] }
    }

    pub fn reward(&mut self, spot: Spot, mover: Color, depth: i32, ply: i32) {
        self.killers[ply as usize] = Some(spot);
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

    pub fn correct(&self, rated: &mut [(Spot, i32)], mover: Color, ply: i32, params: &Params) {
        let (records, killer) = (&self.by_cell[side(mover)], self.killers[ply as usize]);
        for (spot, promise) in rated {
            *promise += i32::from(records[spot.index()]) * params.history_bonus / MAX_HISTORY;
            *promise += i32::from(killer == Some(*spot)) * params.killer_bonus;
        }
    }
}

/// Hands out moves from the likeliest down, each with its *surprise*: minus the logarithm of its
/// chance of being the best, in units of [`BIT`].
#[derive(Default)]
pub(super) struct MoveQueue {
    /// Surprise above, spot below, so that the least number is the next move.
    moves: Vec<u32>,
}

impl MoveQueue {
    pub fn fill(&mut self, rated: &[(Spot, i32)]) {
        self.moves.resize(rated.len(), 0);
        softmax(rated, &mut self.moves);
    }
}

impl Iterator for MoveQueue {
    type Item = (Spot, i32);

    /// Most nodes want only a few moves, so picking beats sorting.
    fn next(&mut self) -> Option<(Spot, i32)> {
        let next = take_least(&mut self.moves);
        (next != TAKEN).then(|| (Spot::from_index(next as usize), (next / SPOTS as u32) as i32))
    }
}

const TAKEN: u32 = u32::MAX;

#[multiversion(targets = "simd")]
fn take_least(moves: &mut [u32]) -> u32 {
    let mut least = TAKEN;
    for &packed in &*moves {
        least = least.min(packed);
    }
    for packed in moves {
        *packed = if *packed == least { TAKEN } else { *packed };
    }
    least
}

#[multiversion(targets = "simd")]
fn softmax(rated: &[(Spot, i32)], moves: &mut [u32]) {
    let (mut top, mut total) = (i32::MIN / 2, 0);
    for &(_, promise) in rated {
        top = top.max(promise);
    }
    for &(_, promise) in rated {
        total += odds(top - promise);
    }
    let certainty = top + logarithm(total.max(1)) - logarithm(odds(0));
    for (packed, &(spot, promise)) in moves.iter_mut().zip(rated) {
        *packed = (certainty - promise).min(64 * BIT) as u32 * SPOTS as u32 + spot.index() as u32;
    }
}

/// A number that halves with each [`BIT`] of `gap`, along straight lines between the powers of two.
fn odds(gap: i32) -> u32 {
    let (gap, bit) = (gap as u32, BIT as u32);
    ((2 * bit - gap % bit) << 13) >> (gap / bit).min(31)
}

/// The binary logarithm in units of [`BIT`], by the same straight lines.
fn logarithm(number: u32) -> i32 {
    let whole = number.ilog2();
    (whole as i32 - 1) * BIT + ((u64::from(number) * BIT as u64) >> whole) as i32
}
