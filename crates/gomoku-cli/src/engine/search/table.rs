//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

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
const AGING: i64 = 4 * super::PLY as i64;

impl Entry {
    /// Whether the true score is known to be at least `beta` or at most `alpha`, or known exactly.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }

    /// Whether no deeper search could change who wins.
    pub fn is_proof(&self) -> bool {
        self.score.abs() >= PROVEN && self.settles(-PROVEN, PROVEN)
    }

    fn pack(self, age: u64) -> u64 {
        let word = |number: i32| u64::from(number as u16);
        let best = self.best.map_or(0, |spot| spot.index() as u64 + 1);
        let tags = age << 13 | (self.bound as u64) << 11 | best;
        word(self.score) << 48
            | word(self.estimate) << 32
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
        let worth = |slot: &&Slot| match slot.read() {
            (found, _) if found == key => i64::MIN,
            (_, 0) => i64::MIN + 1,
            (_, data) => {
                let searches_since = (self.age + AGES - (data >> 13) % AGES) % AGES;
                i64::from(Entry::unpack(data).depth) - AGING * searches_since as i64
            }
        };
        if let Some(slot) = slots.iter().min_by_key(worth) {
            let data = entry.shifted(ply).pack(self.age);
            slot.check.store(key ^ data, Relaxed);
            slot.data.store(data, Relaxed);
        }
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }
}
