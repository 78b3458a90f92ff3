//! One thread's search for a first timetable.
//!
//! No one way suits every school. Mending is quickest for most, and annealing solves the tightest,
//! so they take turns, each on a timetable of its own and in several tempers.

use std::sync::OnceLock;

use super::anneal::{Annealer, Climate};
use super::best::Best;
use super::compile::compile;
use super::model::Model;
use super::moves::Mover;
use super::random::Random;
use super::repair::{Repairer, Temper};
use super::state::State;
use crate::solve::conflict::only;
use crate::solve::instance::{Instance, Placement};

/// The first keeps few faults at once, the second learns for long, and the third stays calmest.
const TEMPERS: [Temper; 3] = [
    Temper { tolerance: 30, sideways: 10, stuck: 50, memory: 30_000 },
    Temper { tolerance: 100, sideways: 100, stuck: 100, memory: 300_000 },
    Temper { tolerance: 10, sideways: 10, stuck: 10, memory: 3_000 },
];
/// A turn of annealing cools from one of these to two thirds of its heat. The second is hot and
/// learns slowly, which suits a full week, and the third breaks out of a corner.
const CLIMATES: [Climate; 3] = [
    Climate { heat: 180, gain: 200, wishes_gain: 0 },
    Climate { heat: 260, gain: 50, wishes_gain: 0 },
    Climate { heat: 160, gain: 800, wishes_gain: 0 },
];

/// Of the first turn of mending, for each unit. A core makes a few million passes a second.
const FIRST_TURN: u64 = 400;
/// A turn of annealing has a batch for so many passes of a turn of mending.
const PASSES_A_BATCH: u64 = 500;
/// What a usual wish weighs, in thousandths of a lesson with no place.
const WISH: i64 = 500;
/// Steps between two looks at whether to go on.
const STEPS_UNWATCHED: usize = 32;

/// An instance as every thread searches it. Both models have the same units.
pub struct Models<'a> {
    instance: &'a Instance,
    pub whole: Model,
    without_wishes: OnceLock<Model>,
}

impl<'a> Models<'a> {
    pub fn new(instance: &'a Instance) -> Self {
        Self { instance, whole: compile(instance), without_wishes: OnceLock::new() }
    }

    fn without_wishes(&self) -> &Model {
        self.without_wishes.get_or_init(|| compile(&only(self.instance, |_| true)))
    }
}

#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// A guess, which may be empty.
    From(&'a [Option<Placement>]),
    /// A timetable that the wishes tie the result to.
    Near(&'a [Option<Placement>]),
}

pub struct Worker<'a> {
    pub repairer: Repairer<'a>,
    pub random: Random,
    /// From its first turn of annealing on.
    annealer: Option<Annealer<'a>>,
    finder: Finder<'a>,
    /// Each two threads begin with another temper.
    thread: usize,
    turns: usize,
    stays_near: bool,
}

/// Passes on the timetables that are worth keeping.
struct Finder<'a> {
    models: &'a Models<'a>,
    best: &'a Best,
    fewest_broken: usize,
}

impl Finder<'_> {
    fn note(&mut self, state: &State) {
        if state.standing().0 >= self.fewest_broken {
            return;
        }
        self.fewest_broken = state.standing().0;
        if state.is_valid() {
            self.best.offer(&state.copy_in(&self.models.whole));
        } else {
            self.best.offer(state);
        }
    }

    fn is_done(&self) -> bool {
        self.best.cost().is_some()
    }
}

impl<'a> Worker<'a> {
    /// Keeps what it can of the placements that it starts with, and places the rest once.
    pub fn new(
        models: &'a Models,
        best: &'a Best,
        (seed, thread): (u64, usize),
        start: Start,
    ) -> Self {
        let mut random = Random::new(Random::new(seed).word() ^ thread as u64);
        let (Start::From(placements) | Start::Near(placements)) = start;
        let mut repairer = Repairer::new(restored(&models.whole, placements), WISH);
        repairer.build(TEMPERS[0], &mut random);
        Self {
            repairer,
            random,
            annealer: None,
            finder: Finder { models, best, fewest_broken: usize::MAX },
            thread,
            turns: 0,
            stays_near: matches!(start, Start::Near(_)),
        }
    }

    /// Through the tempers, from 1.
    pub fn lap(&self) -> u64 {
        1 + (self.turns / TEMPERS.len()) as u64
    }

    /// Of a turn of mending.
    pub fn turn_passes(&self) -> u64 {
        FIRST_TURN * self.repairer.state.model.units.len().max(1) as u64 * self.lap()
    }

    /// A turn of each way, but every other thread only anneals. Says whether there is more to do.
    pub fn take_turns(&mut self, goes_on: &mut dyn FnMut() -> bool) -> bool {
        let skips_mending = self.thread % 2 == 1 && !self.repairer.state.is_valid();
        let has_more = (skips_mending || self.mend(goes_on)) && self.anneal(goes_on);
        self.turns += 1;
        has_more
    }

    fn mend(&mut self, goes_on: &mut dyn FnMut() -> bool) -> bool {
        let temper = TEMPERS[(self.thread / 2 + self.turns) % TEMPERS.len()];
        let end = self.repairer.state.passes + self.turn_passes();
        while self.repairer.state.passes < end {
            for _ in 0..STEPS_UNWATCHED {
                self.finder.note(&self.repairer.state);
                if self.repairer.state.is_valid() {
                    return false;
                }
                self.repairer.step(temper, &mut self.random);
            }
            if self.finder.is_done() || !goes_on() {
                return false;
            }
        }
        true
    }

    fn anneal(&mut self, goes_on: &mut dyn FnMut() -> bool) -> bool {
        let start = CLIMATES[(self.thread / 2 + self.turns) % CLIMATES.len()];
        let batches = self.turn_passes().div_ceil(PASSES_A_BATCH) as i64;
        let annealer = self.annealer.get_or_insert_with(|| {
            // A first timetable that heeds the wishes is a better one, but they slow a hard search.
            if !self.stays_near {
                let state = self.repairer.state.copy_in(self.finder.models.without_wishes());
                self.repairer = Repairer::new(state, WISH);
            }
            let state = &self.repairer.state;
            Annealer::new(state.copy_in(state.model), WISH)
        });
        (0..batches).all(|batch| {
            let climate =
                Climate { heat: start.heat - start.heat * batch / (3 * batches), ..start };
            annealer.batch(climate, &mut self.random, |state| self.finder.note(state));
            self.finder.note(&annealer.state);
            !self.finder.is_done() && goes_on()
        })
    }
}

fn restored<'m>(model: &'m Model, placements: &[Option<Placement>]) -> State<'m> {
    let mut state = State::new(model);
    if !placements.is_empty() {
        let mut mover = Mover::new(model);
        (0..model.units.len()).for_each(|unit| mover.restore(&mut state, unit, placements));
        state.keep();
    }
    state
}
