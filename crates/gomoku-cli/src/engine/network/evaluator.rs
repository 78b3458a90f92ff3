//! Runs the network on the search's position, redoing only the cells that the last moves changed.
//!
//! The `multiversion` functions are compiled for each vector instruction set and chosen at run time.
//! They use plain loops, because a closure that is not inlined would lose those instructions.

use std::f32::consts::LOG2_E;

use multiversion::multiversion;

use super::codes::{Changes, CodeGrid, Codes};
use super::weights::{CHANNELS, FEATURES, HIDDEN, LINE_SCALE, Network};
use crate::engine::grid::{Spot, SpotSet, side};
use crate::engine::score::POINTS_PER_LOGIT;
use crate::engine::tactics::Stone;
use crate::rules::{Color, Size};

/// The largest feature. The 33 cells that a move changes then add up within 16 bits.
pub const FEATURE_LIMIT: f32 = 3.75;
/// What the sum of all cells' features is multiplied by.
pub const POOLING: f32 = 0.125;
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
        let shared =
            self.stones.iter().zip(stones).take_while(|(ours, theirs)| ours == theirs).count();
        for Stone { spot, color } in self.stones.drain(shared..) {
            self.grid.remove(spot, color);
        }
        for &stone in &stones[shared..] {
            add(self, stone);
        }
    }
}

#[inline(always)]
fn total(network: &Network, codes: Codes) -> Features {
    let [a, b, c, d] = codes.unpack();
    let (a, b, c, d) = (network.row(a), network.row(b), network.row(c), network.row(d));
    let mut total = [0; FEATURES];
    for at in 0..FEATURES {
        total[at] = a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]);
    }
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
    for gain in &mut gain {
        *gain = -activate(*gain);
    }
    for change in evaluator.grid.add(stone.spot, stone.color, &mut evaluator.changes) {
        let before = total(network, change.codes);
        let (from, to) = (network.row(change.from), network.row(change.to));
        for at in 0..FEATURES {
            let after = before[at].wrapping_sub(from[at]).wrapping_add(to[at]);
            gain[at] = gain[at].wrapping_add(activate(after) - activate(before[at]));
        }
    }
    let count = evaluator.stones.len();
    let mut sum = evaluator.sums[count];
    for at in 0..FEATURES {
        sum[at] += i32::from(gain[at]);
    }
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
    for at in 0..FEATURES {
        weights[at] = round(policy[at] * SCALE);
    }
    for (spot, promise) in moves {
        let total = total(evaluator.network, evaluator.grid.at(*spot));
        let mut sum = 0_i32;
        for at in 0..FEATURES {
            sum = sum.wrapping_add(i32::from(activate(total[at])) * i32::from(weights[at]));
        }
        *promise = sum >> POLICY_PLACES;
    }
}

/// Adding 1.5 x 2^23 leaves the nearest integer in the low bits. Unlike a cast, this vectorises.
#[inline(always)]
fn round(number: f32) -> i16 {
    (number.clamp(-32_000.0, 32_000.0) + 12_582_912.0).to_bits() as i16
}

#[cfg(test)]
mod tests {
    use games_core::dice::Seed;

    use super::*;
    use crate::engine::network::{Code, Neighbor};
    use crate::engine::tactics::Position;
    use crate::engine::testing::random_board;
    use crate::rules::{Board, Cell};

    /// What a cell sees in one direction, read off the board.
    fn neighbors(board: &Board, cell: Cell, (right, up): (isize, isize)) -> [[Neighbor; 4]; 2] {
        [-1, 1].map(|sign| {
            [1, 2, 3, 4].map(|far| {
                let step = ((sign * far * right) as i16, (sign * far * up) as i16);
                match board.size().step(cell, step).map(|cell| board.get(cell)) {
                    None => Neighbor::Edge,
                    Some(None) => Neighbor::Empty,
                    Some(Some(Color::Blue)) => Neighbor::Blue,
                    Some(Some(Color::Red)) => Neighbor::Red,
                }
            })
        })
    }

    #[test]
    fn the_running_sum_is_the_sum_over_the_board() {
        let network = Network::embedded();
        for round in 0..200 {
            let mut dice = Seed::new(6).dice("sum", round, 0);
            let mut board = random_board(&mut dice);
            let mut stones = Position::new(&board).stones().to_vec();
            let mut evaluator = Evaluator::new(&network, board.size());
            evaluator.catch_up(&stones);
            let kept = dice.below(stones.len() + 1);
            dice.shuffle(&mut stones[kept / 2..]);
            stones.drain(kept..).for_each(|stone| board.remove(stone.spot.into()));
            evaluator.catch_up(&stones);

            let mut sum = [0; FEATURES];
            for cell in board.size().cells().filter(|&cell| board.get(cell).is_none()) {
                let codes = evaluator.grid.at(cell.into());
                let seen = crate::engine::grid::STEPS.map(|step| neighbors(&board, cell, step));
                assert_eq!(codes.unpack().map(Code::neighbors), seen);
                let totals = total(&network, codes);
                for at in 0..FEATURES {
                    sum[at] += i32::from(activate(totals[at]));
                }
            }
            assert_eq!(evaluator.sums[stones.len()], sum);
        }
    }

    fn value(board: &Board, mover: Color) -> i32 {
        let network = Network::embedded();
        Evaluator::new(&network, board.size()).evaluate(Position::new(board).stones(), mover).0
    }

    #[test]
    fn the_value_ignores_mirroring_and_the_names_of_the_colours() {
        for round in 0..200 {
            let board = random_board(&mut Seed::new(6).dice("mirror", round, 0));
            let mut mirrored = Board::new(board.size(), board.rule());
            for (cell, color) in board.stones() {
                mirrored
                    .put(Cell { row: board.size().height() - 1 - cell.row, ..cell }, color.other());
            }
            assert_eq!(value(&board, Color::Blue), value(&mirrored, Color::Red));
        }
    }
}
