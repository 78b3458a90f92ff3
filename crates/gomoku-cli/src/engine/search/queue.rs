//! Hands out a node's moves, the likeliest first.

use fearless_simd::{Level, dispatch, i32x16, prelude::*, u32x16};

use crate::engine::grid::{SPOTS, Spot};
use crate::engine::network::BIT;

/// Hands out moves from the likeliest down, each with its *surprise*: minus the logarithm of its
/// chance of being the best, in units of [`BIT`].
#[derive(Default)]
pub(in crate::engine) struct MoveQueue {
    /// Doubt above, spot below, so that the numbers are in the order of the moves. At least one
    /// [`NO_MOVE`] fills up the last vector.
    moves: Vec<i32>,
    /// The least number that has not been handed out.
    next: i32,
    /// What turns a doubt into a surprise.
    offset: i32,
}

/// So doubtful that it has no odds.
const NO_MOVE: i32 = i32::MAX / 2;
const SPOT_BITS: u32 = SPOTS.ilog2();
const LANES: usize = 16;
/// The odds of the likeliest move.
const TOP_ODDS: u32 = 2 * BIT as u32 * (1 << 13);

impl MoveQueue {
    /// A move's doubt is its surprise plus any constant. Each favourite's is lowered by its bonus.
    #[inline(always)]
    pub fn fill(
        &mut self,
        doubts: impl Iterator<Item = (Spot, i32)>,
        favourites: [(Option<Spot>, i32); 2],
    ) {
        self.moves.clear();
        self.moves.extend(doubts.map(|(spot, doubt)| doubt << SPOT_BITS | spot.index() as i32));
        self.moves.resize((self.moves.len() + 1).next_multiple_of(LANES), NO_MOVE);
        dispatch!(Level::new(), simd => self.weigh(simd, favourites));
    }

    #[inline(always)]
    fn weigh<S: Simd>(&mut self, simd: S, favourites: [(Option<Spot>, i32); 2]) {
        let mut least = i32x16::splat(simd, NO_MOVE);
        for chunk in self.moves.as_chunks_mut::<LANES>().0 {
            let mut moves = i32x16::load_array_ref(simd, chunk);
            for (spot, bonus) in favourites {
                let spot = spot.map_or(-1, |spot| spot.index() as i32);
                let is_it = (moves & (SPOTS as i32 - 1)).simd_eq(spot) & moves.simd_ne(NO_MOVE);
                moves -= is_it.to_vector() & (bonus << SPOT_BITS);
            }
            moves.store_array(chunk);
            least = least.min(moves);
        }
        self.next = least.reduce_min();
        let (top, mut total) = (self.next >> SPOT_BITS, u32x16::splat(simd, 0));
        for chunk in self.moves.as_chunks::<LANES>().0 {
            total += odds(((i32x16::load_array_ref(simd, chunk) >> SPOT_BITS) - top).bitcast());
        }
        self.offset = logarithm(total.reduce_sum()) - logarithm(TOP_ODDS) - top;
    }

    /// The least number from `floor` up. Subtracting it wraps the others out of the way.
    #[inline(always)]
    fn least_from<S: Simd>(&self, simd: S, floor: i32) -> i32 {
        let mut least = u32x16::splat(simd, u32::MAX);
        for chunk in self.moves.as_chunks::<LANES>().0 {
            let above: u32x16<S> = (i32x16::load_array_ref(simd, chunk) - floor).bitcast();
            least = least.min(above);
        }
        least.reduce_min() as i32 + floor
    }

    pub fn peek(&self) -> Option<Spot> {
        (self.next != NO_MOVE).then(|| Spot::from_index(self.next as usize))
    }
}

impl Iterator for MoveQueue {
    type Item = (Spot, i32);

    /// Most nodes want only a few moves, so picking beats sorting.
    #[inline(always)]
    fn next(&mut self) -> Option<(Spot, i32)> {
        let (spot, doubt) = (self.peek()?, self.next >> SPOT_BITS);
        self.next = dispatch!(Level::new(), simd => self.least_from(simd, self.next + 1));
        Some((spot, doubt + self.offset))
    }
}

/// Numbers that halve with each [`BIT`] of `gaps`, along straight lines between the powers of two.
#[inline(always)]
fn odds<S: Simd>(gaps: u32x16<S>) -> u32x16<S> {
    let (halvings, rest) = (gaps >> BIT.ilog2(), gaps & (BIT as u32 - 1));
    (u32x16::splat(gaps.simd, TOP_ODDS) - rest * (TOP_ODDS / 2 / BIT as u32)) >> halvings.min(31)
}

/// The binary logarithm in units of [`BIT`], by the same straight lines.
fn logarithm(number: u32) -> i32 {
    let whole = number.ilog2();
    (whole as i32 - 1) * BIT + ((u64::from(number) * BIT as u64) >> whole) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surprise_counts_the_halvings_of_a_chance_and_a_favourite_gains_its_bonus() {
        let [a, b, c] = [7, 8, 9].map(Spot::from_index);
        let mut queue = MoveQueue::default();
        queue.fill([a, b, c].into_iter().map(|spot| (spot, -500)), [(Some(c), BIT), (None, BIT)]);
        assert_eq!(Vec::from_iter(queue), [(c, BIT), (a, 2 * BIT), (b, 2 * BIT)]);
    }

    #[test]
    fn a_queue_hands_out_each_move_once_and_the_likeliest_first() {
        let mut queue = MoveQueue::default();
        for count in [40, 0, 1, LANES - 1, LANES, LANES + 1] {
            let mut rated: Vec<(Spot, i32)> =
                (0..count).map(|at| (Spot::from_index(at), (at * 7 % 5) as i32 * BIT)).collect();
            queue.fill(rated.iter().copied(), [(None, BIT), (Some(Spot::new(31, 31)), BIT)]);
            rated.sort_by_key(|&(_, doubt)| doubt);
            assert!(queue.by_ref().map(|(spot, _)| spot).eq(rated.iter().map(|&(spot, _)| spot)));
            assert_eq!(queue.next(), None);
        }
    }
}
