//! A node's moves with the network's ratings, before they are put in order.

use super::ratings::{GAP, Gap, Ratings, SHELF};
use crate::engine::grid::{SPOTS, Spot, SpotList, SpotSet};
use crate::engine::network::{Evaluator, Glance};
use crate::engine::tactics::Stone;

/// One serves all nodes in turn, so that none allocates.
pub struct Rated {
    spots: SpotList,
    count: usize,
    promises: [i32; SPOTS],
    gaps: [[Gap; SHELF]; SPOTS.div_ceil(SHELF)],
}

impl Rated {
    pub fn new() -> Self {
        Self { spots: [Spot::default(); _], count: 0, promises: [0; _], gaps: [[0; _]; _] }
    }

    /// Takes up these moves, which then need to be rated or recalled.
    pub fn list(&mut self, moves: &SpotSet) {
        self.count = moves.list(&mut self.spots);
    }

    pub fn rate(&mut self, evaluator: &mut Evaluator, stones: &[Stone], glance: &Glance) {
        let promises = &mut self.promises[..self.count];
        evaluator.rate(stones, glance, &self.spots, promises);
        let top = promises.iter().copied().max().unwrap_or(0);
        for (gap, promise) in self.gaps.as_flattened_mut().iter_mut().zip(&*promises) {
            *gap = ((top - promise) as u32 / GAP as u32).min(Gap::MAX.into()) as Gap;
        }
    }

    /// Whether the position's ratings were still there.
    pub fn recall(&mut self, ratings: &Ratings, key: u64) -> bool {
        ratings.get(key, &mut self.gaps[..self.count.div_ceil(SHELF)])
    }

    pub fn store(&self, ratings: &Ratings, key: u64) {
        ratings.put(key, &self.gaps[..self.count.div_ceil(SHELF)]);
    }

    /// Each move with how far its promise is below the best one's.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (Spot, i32)> {
        let moves = self.spots[..self.count].iter().zip(self.gaps.as_flattened());
        moves.map(|(&spot, &gap)| (spot, i32::from(gap) * GAP))
    }
}
