//! The solver with a progress bar and a warning, for whoever waits for it.

use games_core::cli;
use games_core::simulate::Progress;

use crate::rules::Arena;
use crate::solver::{Odds, Unsolved};

const STEPS: u64 = 1_000;

/// Exact odds if they can be had, and otherwise estimates.
pub fn work_out_odds(arena: &Arena) -> Odds {
    let solved = solve(arena);
    if matches!(solved, Err(Unsolved::OutOfMemory)) {
        cli::warn("there is not enough memory to solve this pair, so its odds are estimates");
    }
    solved.unwrap_or_else(|_| Odds::estimate(arena))
}

fn solve(arena: &Arena) -> Result<Odds, Unsolved> {
    let bar = Progress::new("Solving", STEPS);
    let mut shown = 0;
    Odds::solve(arena, &mut |share| {
        let done = (share * STEPS as f64) as u64;
        if done > shown {
            bar.advance(done - shown);
            shown = done;
        }
    })
}
