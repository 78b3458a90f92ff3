//! How long a search may take.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Kept back from a game's clock, for drawing the move and for a busy machine.
const CLOCK_RESERVE: Duration = Duration::from_millis(300);

/// When a search ends. By default it runs on one thread until it is stopped or the result is certain.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Counted on the first thread.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub depth: Option<u32>,
    /// No more are started than the machine has cores.
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { nodes: None, time: None, depth: None, threads: 1 }
    }
}

impl Limits {
    /// A search that gives the same result on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// One of so many equal parts of the nodes and the time.
    pub fn part(self, parts: u32) -> Self {
        Self {
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            time: self.time.map(|time| time / parts),
            ..self
        }
    }

    /// What is left of the time once `spent` has gone.
    pub fn after(self, spent: Duration) -> Self {
        Self { time: self.time.map(|time| time.saturating_sub(spent)), ..self }
    }
}

/// The limits of a search that has begun.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub fn start(limits: &Limits, stop: &'a AtomicBool) -> Self {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Self { nodes: limits.nodes.unwrap_or(u64::MAX), deadline, stop }
    }

    pub fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// How long to think with `left` on the clock, `increment` to come after the move, and so many
/// stones on the board. Most games are decided by the fortieth stone, so early moves get the most.
pub fn time_for_move(left: Duration, increment: Duration, stones: usize) -> Duration {
    let usable = left.saturating_sub(CLOCK_RESERVE);
    let moves_to_go = 24_usize.saturating_sub(stones / 4).max(14) as u32;
    (usable / moves_to_go).saturating_add(increment / 4 * 3).min(usable / 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_lasts_until_the_largest_board_is_full() {
        for (seconds, increment) in [(1, 0), (60, 0), (600, 5), (1, 30)] {
            let (mut left, increment) =
                (Duration::from_secs(seconds), Duration::from_secs(increment));
            for stones in (0..32 * 32).step_by(2) {
                left -= time_for_move(left, increment, stones);
                assert!(left >= CLOCK_RESERVE, "{left:?} after {stones} stones");
                left += increment;
            }
        }
    }

    #[test]
    fn the_first_move_of_ten_minutes_and_five_seconds_gets_half_a_minute() {
        let time = time_for_move(Duration::from_secs(600), Duration::from_secs(5), 0);
        assert_eq!(time.as_secs(), 28);
    }
}
