//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::depth::PLY;
use crate::engine::grid::Spot;
use crate::engine::score::PROVEN;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Spot>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The network's own opinion.
    pub estimate: i32,
}

const AGES: u64 = 32;
/// The depth that an entry is taken to lose with each later search.
const AGING: i64 = 4 * PLY as i64;

impl Entry {
    /// Whether the true score is known to be at least `beta` or at most `alpha`, or known exactly.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }

    /// The best guess at the score. A search knows better than the network, on the side where it is
    /// a bound.
    pub fn outlook(&self) -> i32 {
        match self.bound {
            Bound::AtMost => self.estimate.min(self.score),
            Bound::AtLeast => self.estimate.max(self.score),
            Bound::Exact => self.score,
        }
    }

    /// Whether no deeper search could change who wins.
    pub fn is_proof(&self) -> bool {
        self.score.abs() >= PROVEN && self.settles(-PROVEN, PROVEN)
    }

    /// From the top bit down: the score (16 bits), the estimate (16), the depth (14), the age (5), the
    /// bound (2) and the move plus one (11).
    fn pack(self, age: u64) -> u64 {
        let best = self.best.map_or(0, |spot| spot.index() as u64 + 1);
        let tags = age << 13 | (self.bound as u64) << 11 | best;
        u64::from(self.score as u16) << 48
            | u64::from(self.estimate as u16) << 32
            | (self.depth as u64 & 0x3fff) << 18
            | tags
    }

    fn unpack(data: u64) -> Self {
        Self {
            best: (data as usize & 0x7ff).checked_sub(1).map(Spot::from_index),
            score: ((data >> 48) as i16).into(),
            estimate: ((data >> 32) as i16).into(),
            depth: (data >> 18 & 0x3fff) as i32,
            bound: match data >> 11 & 3 {
                0 => Bound::AtMost,
                1 => Bound::AtLeast,
                _ => Bound::Exact,
            },
        }
    }

    fn age(data: u64) -> u64 {
        (data >> 13) % AGES
    }

    /// The table counts a win's plies from its own position, and the search from the root.
    fn shifted(mut self, plies: i32) -> Self {
        if self.score.abs() >= PROVEN {
            self.score += self.score.signum() * plies;
        }
        self
    }
}

/// The key is stored mixed with the data, so a slot that two threads wrote at once matches nothing.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(2);
        Self { buckets: std::iter::repeat_with(Bucket::default).take(count).collect(), age: 0 }
    }

    /// Makes the entries of earlier searches the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    pub fn prefetch(&self, key: u64) {
        prefetch_index(&self.buckets, self.index(key));
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let mut slots = self.buckets[self.index(key)].0.iter().map(Slot::read);
        slots.find(|&(found, _)| found == key).map(|(_, data)| Entry::unpack(data).shifted(-ply))
    }

    pub fn put(&self, key: u64, ply: i32, entry: Entry) {
        let slots = &self.buckets[self.index(key)].0;
        if let Some(slot) = slots.iter().min_by_key(|slot| self.worth(slot, key)) {
            let data = entry.shifted(ply).pack(self.age);
            slot.check.store(key ^ data, Relaxed);
            slot.data.store(data, Relaxed);
        }
    }

    /// The slot of least worth makes room for `key`: its own, an unused one, or a shallow or old one.
    fn worth(&self, slot: &Slot, key: u64) -> i64 {
        match slot.read() {
            (found, _) if found == key => i64::MIN,
            (_, 0) => i64::MIN + 1,
            (_, data) => {
                let searches_since = (self.age + AGES - Entry::age(data)) % AGES;
                i64::from(Entry::unpack(data).depth) - AGING * searches_since as i64
            }
        }
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use games_core::dice::{Dice, Seed};

    use super::*;
    use crate::engine::grid::SPOTS;
    use crate::engine::score::{MAX_ESTIMATE, WIN};

    const PLAIN: Entry = Entry { best: None, score: 1, bound: Bound::Exact, depth: 0, estimate: 0 };

    /// Either end of the range as often as anything between.
    fn within(least: i32, most: i32, dice: &mut Dice) -> i32 {
        [least, most, least + dice.below((most - least) as usize) as i32][dice.below(3)]
    }

    #[test]
    fn every_field_survives_packing_beside_any_others() {
        let mut dice = Seed::new(15).dice("packing", 0, 0);
        for _ in 0..20_000 {
            let best = usize::try_from(within(-1, SPOTS as i32 - 1, &mut dice)).ok();
            let entry = Entry {
                best: best.map(Spot::from_index),
                score: within(-WIN, WIN, &mut dice),
                bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][dice.below(3)],
                depth: within(0, 160 * PLY, &mut dice),
                estimate: within(-MAX_ESTIMATE, MAX_ESTIMATE, &mut dice),
            };
            let age = within(0, AGES as i32 - 1, &mut dice) as u64;
            let data = entry.pack(age);
            assert_eq!((Entry::unpack(data), Entry::age(data)), (entry, age));
        }
    }

    #[test]
    fn a_win_is_as_far_from_its_position_at_whatever_ply_that_is_met() {
        let table = Table::new(0);
        for (stored, found) in [(WIN - 9, WIN - 7), (9 - WIN, 7 - WIN), (300, 300)] {
            table.put(1, 4, Entry { score: stored, ..PLAIN });
            assert_eq!(table.get(1, 2).unwrap().score, found);
        }
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry_unless_another_is_stale() {
        let mut table = Table::new(0);
        table.put(1, 0, Entry { depth: 5 * PLY, ..PLAIN });
        table.grow_older();
        for (key, plies) in [(2, 3), (3, 2), (4, 4), (5, 6), (6, 6)] {
            table.put(key, 0, Entry { depth: plies * PLY, ..PLAIN });
        }
        let kept: Vec<u64> = (1..=6).filter(|&key| table.get(key, 0).is_some()).collect();
        assert_eq!(kept, [2, 4, 5, 6]);
    }
}
