//! What a search for a timetable takes from this machine.

use std::hash::{BuildHasher, RandomState};
use std::thread;

use timetable_gen::solve::Options;

/// More bring little, since each searches on its own.
const MOST_THREADS: usize = 8;
/// A seed is short enough to be typed again.
const SEEDS: u64 = 1_000_000;

/// With a new seed each time.
pub fn usual_options() -> Options {
    Options {
        seed: RandomState::new().hash_one(0) % SEEDS,
        threads: thread::available_parallelism().map_or(1, |cores| MOST_THREADS.min(cores.get())),
        first: false,
        partial: false,
    }
}
