//! The search for a timetable. It knows nothing but the instance, and reads no clock.
//!
//! `compile` makes the `model`, over which a `state` weighs `moves`. A `worker` finds a first
//! timetable by `repair` and by `anneal`, and `improve` anneals it into better ones.

mod anneal;
mod best;
mod chain;
mod compile;
mod improve;
mod link;
mod model;
mod moves;
mod pairing;
mod proof;
mod random;
mod reasons;
mod repair;
mod spread;
mod state;
mod term;
#[cfg(test)]
mod tests;
mod weights;
mod worker;
mod workload;

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::conflict::{self, Conflict};
use super::instance::{ActivityId, Instance, Origin, Placement, Placements};
use best::Best;
use improve::improve;
use reasons::{obstacles, prove};
use state::State;
use worker::{Models, Start, Worker};

/// One for each temper.
const PAIRED_TURNS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub seed: u64,
    pub threads: usize,
    /// Stops at the first valid timetable.
    pub first: bool,
    /// Goes on placing what it can even once it is sure that there is no timetable.
    pub partial: bool,
}

/// The best timetable so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// With so many lessons unplaced and musts broken.
    Faults(usize),
    /// Valid, with broken wishes of this cost.
    Cost(u64),
}

#[derive(Debug)]
pub struct Outcome {
    /// Never with a clash, but whole and valid only if there is no `failure`.
    pub placements: Placements,
    pub failure: Option<Failure>,
}

#[derive(Debug)]
pub enum Failure {
    Impossible(Vec<Conflict>),
    /// With what was most often in the way.
    Stopped {
        activities: Vec<ActivityId>,
        rules: Vec<Origin>,
    },
}

/// Begins from the `earlier` placements, which may be none at all. `goes_on` is asked on the
/// caller's thread, thousands of times a second.
pub fn search(
    instance: &Instance,
    earlier: &[Option<Placement>],
    options: Options,
    goes_on: &mut dyn FnMut(Progress) -> bool,
) -> Outcome {
    let mut conflicts = conflict::by_counting(instance);
    let nothing = || vec![None; instance.activities.len()];
    if !conflicts.is_empty() && !options.partial {
        return Outcome { placements: nothing(), failure: Some(Failure::Impossible(conflicts)) };
    }
    let (models, best) = (Models::new(instance), Best::new());
    let (start, guess);
    if earlier.is_empty() {
        guess = guess_by_pairs(instance, options.seed, goes_on);
        start = Start::From(&guess);
    } else {
        start = Start::Near(earlier);
    }
    let start = |thread| Worker::new(&models, &best, (options.seed, thread), start);
    let finish = |worker: &mut Worker, thread, goes_on: &mut dyn FnMut() -> bool| {
        if !options.first {
            improve(&models.whole, &best, thread, &mut worker.random, goes_on);
        }
    };
    let worker = thread::scope(|scope| {
        for thread in 1..options.threads {
            let (start, best) = (&start, &best);
            // Where no more threads can be had, those that there are do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let (mut worker, mut goes_on) = (start(thread), || !best.is_over.load(Relaxed));
                while worker.take_turns(&mut goes_on) {}
                finish(&mut worker, thread, &mut goes_on);
            });
        }
        let mut worker = start(0);
        let mut goes_on = || {
            if !goes_on(best.progress()) {
                best.is_over.store(true, Relaxed);
            }
            !best.is_over.load(Relaxed)
        };
        while (conflicts.is_empty() || options.partial) && worker.take_turns(&mut goes_on) {
            if conflicts.is_empty() {
                conflicts.extend(prove(instance, &worker, &mut goes_on));
            }
        }
        finish(&mut worker, 0, &mut goes_on);
        best.is_over.store(true, Relaxed);
        worker
    });
    let failure = match best.cost() {
        Some(_) => None,
        None if conflicts.is_empty() => Some(obstacles(instance, &worker)),
        None => Some(Failure::Impossible(conflicts)),
    };
    Outcome { placements: placements(&models, &best), failure }
}

fn placements(models: &Models, best: &Best) -> Placements {
    let mut state = State::new(&models.whole);
    best.restore(&mut state);
    state.placements()
}

/// The best that a short search finds with groups' lessons paired, which may leave no timetable at
/// all. Empty where there is nothing to pair.
fn guess_by_pairs(
    instance: &Instance,
    seed: u64,
    goes_on: &mut dyn FnMut(Progress) -> bool,
) -> Placements {
    let Some(paired) = pairing::paired(instance) else { return Vec::new() };
    let (models, best) = (Models::new(&paired), Best::new());
    let mut worker = Worker::new(&models, &best, (seed, 0), Start::From(&[]));
    for _ in 0..PAIRED_TURNS {
        if !worker.take_turns(&mut || goes_on(best.progress())) {
            break;
        }
    }
    placements(&models, &best)
}
