//! Runs the network on the search's position, redoing only the cells that the last moves changed.

use std::f32::consts::LOG2_E;

use multiversion::multiversion;

use super::codes::{Changes, Code, CodeGrid};
use super::weights::{CHANNELS, FEATURES, HIDDEN, LINE_SCALE, Network};
use crate::engine::grid::{DIRECTIONS, Spot, SpotSet, side};
use crate::engine::tactics::Stone;
use crate::rules::{Color, Size};

/// The largest feature. The 33 cells that a move changes then add up within 16 bits.
pub const FEATURE_LIMIT: f32 = 3.75;
/// What the sum of all cells' features is multiplied by.
pub const POOLING: f32 = 0.125;
/// A score is the log-odds of winning times this.
pub const POINTS_PER_LOGIT: f32 = 200.0;
/// The difference in promise between a move and one that is half as likely to be the best.
pub const BIT: i32 = 64;

const MAX_FEATURE: i16 = (FEATURE_LIMIT * LINE_SCALE) as i16;
/// The policy's weights are integers with this many binary places.
const POLICY_PLACES: u32 = 10;

type Features = [i16; FEATURES];

/// The hidden layer in one position.
pub struct Hidden([f32; HIDDEN]);

pub struct Evaluator<'a> {
    network: &'a Network,
    grid: CodeGrid,
    /// The stones that the grid holds. It catches up only when asked for a value, so forced moves
    /// and the search for fours cost it nothing.
    stones: Vec<Stone>,
    /// The sum of the features over the empty board, which is zero, and after each stone.
    sums: Vec<[i32; FEATURES]>,
    changes: Changes,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, size: Size) -> Self {
        let cells = usize::from(size.width()) * usize::from(size.height());
        Self {
            network,
            grid: CodeGrid::new(size),
            stones: Vec::new(),
            sums: vec![[0; FEATURES]; cells + 1],
            changes: Changes::default(),
        }
    }

    /// The score for `mover`, and what [`Self::rate_moves`] needs.
    pub fn evaluate(&mut self, stones: &[Stone], mover: Color) -> (i32, Hidden) {
        self.catch_up(stones);
        evaluate(self.network, &self.sums[stones.len()], mover)
    }

    /// Appends each of `moves` with its promise, in units of [`BIT`].
    pub fn rate_moves(
        &mut self,
        stones: &[Stone],
        mover: Color,
        hidden: &Hidden,
        moves: &SpotSet,
        rated: &mut Vec<(Spot, i32)>,
    ) {
        self.catch_up(stones);
        let start = rated.len();
        moves.iter().for_each(|spot| rated.push((spot, 0)));
        rate_moves(self, mover, hidden, &mut rated[start..]);
    }

    fn catch_up(&mut self, stones: &[Stone]) {
        let shared = self.stones.iter().zip(stones).take_while(|(ours, theirs)| ours == theirs).count();
        for Stone { spot, color } in self.stones.drain(shared..) {
            self.grid.remove(spot, color);
        }
        for &stone in &stones[shared..] {
            add(self, stone);
        }
    }
}

#[inline(always)]
fn total(network: &Network, codes: [Code; DIRECTIONS]) -> Features {
    let [a, b, c, d] = codes.map(|code| &network.rows[code.index()].0);
    let mut total = [0; FEATURES];
    (0..FEATURES).for_each(|at| total[at] = a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]));
    total
}

#[inline(always)]
fn activate(total: i16) -> i16 {
    total.clamp(0, MAX_FEATURE)
}

#[multiversion(targets = "simd")]
fn add(evaluator: &mut Evaluator, stone: Stone) {
    let network = evaluator.network;
    let mut gain = total(network, evaluator.grid.at(stone.spot));
    gain.iter_mut().for_each(|gain| *gain = -activate(*gain));
    for change in evaluator.grid.add(stone.spot, stone.color, &mut evaluator.changes) {
        let before = total(network, change.codes);
        let (from, to) = (&network.rows[change.from.index()].0, &network.rows[change.to.index()].0);
        for at in 0..FEATURES {
            let after = before[at].wrapping_sub(from[at]).wrapping_add(to[at]);
            gain[at] = gain[at].wrapping_add(activate(after) - activate(before[at]));
        }
    }
    let count = evaluator.stones.len();
    let mut sum = evaluator.sums[count];
    (0..FEATURES).for_each(|at| sum[at] += i32::from(gain[at]));
    evaluator.sums[count + 1] = sum;
    evaluator.stones.push(stone);
}

/// Turns blue's view and red's into the mover's and the other's, or back.
#[inline(always)]
fn reordered<T: Copy>(features: &[T; FEATURES], mover: Color) -> [T; FEATURES] {
    let (views, mut reordered) = (features.as_chunks::<CHANNELS>().0, *features);
    reordered[..CHANNELS].copy_from_slice(&views[side(mover)]);
    reordered[CHANNELS..].copy_from_slice(&views[side(mover.other())]);
    reordered
}

#[multiversion(targets = "simd")]
fn evaluate(network: &Network, sum: &[i32; FEATURES], mover: Color) -> (i32, Hidden) {
    let mut pooled = [0.0; FEATURES];
    for (pooled, sum) in pooled.iter_mut().zip(&reordered(sum, mover)) {
        *pooled = *sum as f32 * (POOLING / LINE_SCALE);
    }
    let hidden = network.head.hidden(&pooled);
    ((network.head.value(&hidden) * POINTS_PER_LOGIT) as i32, Hidden(hidden))
}

#[multiversion(targets = "simd")]
fn rate_moves(evaluator: &Evaluator, mover: Color, hidden: &Hidden, moves: &mut [(Spot, i32)]) {
    const SCALE: f32 = LOG2_E * (BIT << POLICY_PLACES) as f32 / LINE_SCALE;
    let mut weights = [0; FEATURES];
    let policy = reordered(&evaluator.network.head.policy(&hidden.0), mover);
    (0..FEATURES).for_each(|at| weights[at] = round(policy[at] * SCALE));
    for (spot, promise) in moves {
        let total = total(evaluator.network, evaluator.grid.at(*spot));
        let products = (0..FEATURES).map(|at| i32::from(activate(total[at])) * i32::from(weights[at]));
        *promise = products.fold(0, i32::wrapping_add) >> POLICY_PLACES;
    }
}

/// Adding 1.5 x 2^23 leaves the nearest integer in the low bits. Unlike a cast, this vectorises.
#[inline(always)]
fn round(number: f32) -> i16 {
    (number.clamp(-32_000.0, 32_000.0) + 12_582_912.0).to_bits() as i16
}
