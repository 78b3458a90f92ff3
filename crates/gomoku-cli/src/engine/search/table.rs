//! The transposition table and the ratings of moves beside it, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::depth::PLY;
use super::entry::{AGES, Entry};
use super::ratings::Ratings;
use crate::engine::pages::Pages;

/// The depth that an entry is taken to lose with each later search.
const AGING: i32 = 4 * PLY;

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
    buckets: Pages<Bucket>,
    age: i32,
    pub(super) ratings: Ratings,
}

impl Table {
    /// Half of the memory is for the entries, and half for the ratings.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / 2 / size_of::<Bucket>()).max(2);
        Self { buckets: Pages::new(count), age: 0, ratings: Ratings::new(bytes / 2) }
    }

    /// Makes the entries of earlier searches the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    pub fn prefetch(&self, key: u64) {
        prefetch_index(&*self.buckets, self.index(key));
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
    fn worth(&self, slot: &Slot, key: u64) -> i32 {
        match slot.read() {
            (found, _) if found == key => i32::MIN,
            (_, 0) => i32::MIN + 1,
            (_, data) => {
                let searches_since = (self.age + AGES - Entry::age(data)) % AGES;
                Entry::unpack(data).depth - AGING * searches_since
            }
        }
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::network::Estimate;
    use crate::engine::score::WIN;

    fn plain() -> Entry {
        Entry::estimated(Estimate::default())
    }

    #[test]
    fn a_win_is_as_far_from_its_position_at_whatever_ply_that_is_met() {
        let table = Table::new(0);
        for (stored, found) in [(WIN - 9, WIN - 7), (9 - WIN, 7 - WIN), (300, 300)] {
            table.put(1, 4, Entry { score: stored, ..plain() });
            assert_eq!(table.get(1, 2).unwrap().score, found);
        }
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry_unless_another_is_stale() {
        let mut table = Table::new(0);
        table.put(1, 0, Entry { depth: 5 * PLY, ..plain() });
        table.grow_older();
        for (key, plies) in [(2, 3), (3, 2), (4, 4), (5, 6), (6, 6)] {
            table.put(key, 0, Entry { depth: plies * PLY, ..plain() });
        }
        let kept: Vec<u64> = (1..=6).filter(|&key| table.get(key, 0).is_some()).collect();
        assert_eq!(kept, [2, 4, 5, 6]);
    }
}
