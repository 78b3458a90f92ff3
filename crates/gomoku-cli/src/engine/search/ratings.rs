//! The network's ratings of the moves of positions met before, shared by all threads without locks.
//!
//! Each iteration walks most of the last one's tree again, and rating a hundred moves costs more
//! than anything else at a node. A rating that two threads wrote at once only misorders moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use crate::engine::network::BIT;
use crate::engine::pages::Pages;

/// How far a move's promise is below the best one's, in units of [`GAP`].
pub type Gap = u8;
pub const GAP: i32 = BIT / 16;

const WORDS: usize = 7;
/// How many gaps a shelf holds. A longer list goes on in the next shelves.
pub const SHELF: usize = WORDS * size_of::<u64>();

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Shelf {
    key: AtomicU64,
    gaps: [AtomicU64; WORDS],
}

pub struct Ratings(Pages<Shelf>);

impl Ratings {
    pub fn new(bytes: usize) -> Self {
        Self(Pages::new((bytes / size_of::<Shelf>()).max(1)))
    }

    pub fn prefetch(&self, key: u64) {
        prefetch_index(&*self.0, self.index(key));
        prefetch_index(&*self.0, self.index(key) + 1);
    }

    /// Whether all of `gaps` could be filled.
    pub fn get(&self, key: u64, gaps: &mut [[Gap; SHELF]]) -> bool {
        let mut found = 0;
        for (shelf, gaps) in self.0[self.index(key)..].iter().zip(&mut *gaps) {
            if shelf.key.load(Relaxed) != key {
                return false;
            }
            for (word, bytes) in shelf.gaps.iter().zip(gaps.as_chunks_mut().0) {
                *bytes = word.load(Relaxed).to_le_bytes();
            }
            found += 1;
        }
        found == gaps.len()
    }

    pub fn put(&self, key: u64, gaps: &[[Gap; SHELF]]) {
        for (shelf, gaps) in self.0[self.index(key)..].iter().zip(gaps) {
            shelf.key.store(key, Relaxed);
            for (word, &bytes) in shelf.gaps.iter().zip(gaps.as_chunks().0) {
                word.store(u64::from_le_bytes(bytes), Relaxed);
            }
        }
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.0.len() as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_comes_back_whole_or_not_at_all() {
        let ratings = Ratings::new(4 * size_of::<Shelf>());
        let key_at = |shelf: u64| shelf << 62 | 1;
        let gaps: [[Gap; SHELF]; 2] =
            [0, 99].map(|least| std::array::from_fn(|at| least + at as u8));
        let mut found = [[0; SHELF]; 2];
        ratings.put(key_at(0), &gaps);
        assert!(ratings.get(key_at(0), &mut found) && found == gaps);
        assert!(!ratings.get(key_at(0) + 1, &mut found));

        // Another position takes the second shelf, and a third has no room for its own second.
        for shelf in [1, 3] {
            ratings.put(key_at(shelf), &gaps);
        }
        assert_eq!(
            [0, 1, 3].map(|shelf| ratings.get(key_at(shelf), &mut found)),
            [false, true, false]
        );
    }
}
