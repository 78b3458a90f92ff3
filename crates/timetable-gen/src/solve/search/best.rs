//! The best timetable so far, which is all that the threads have in common.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Progress;
use super::state::{Snapshot, State};

pub struct Best {
    /// The valid timetable of least cost, or else the one with the fewest broken musts.
    snapshot: Mutex<Option<Snapshot>>,
    /// Of that timetable, once it is valid.
    cost: AtomicI64,
    pub is_over: AtomicBool,
}

impl Best {
    const NO_COST: i64 = i64::MAX;

    pub fn new() -> Self {
        Self { snapshot: Mutex::new(None), cost: Self::NO_COST.into(), is_over: false.into() }
    }

    fn lock(&self) -> MutexGuard<'_, Option<Snapshot>> {
        self.snapshot.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn cost(&self) -> Option<i64> {
        let cost = self.cost.load(Relaxed);
        (cost != Self::NO_COST).then_some(cost)
    }

    pub fn progress(&self) -> Progress {
        match self.cost() {
            Some(cost) => Progress::Cost(cost.unsigned_abs()),
            None => Progress::Faults(self.lock().as_ref().map_or(0, |best| best.standing.0)),
        }
    }

    /// A valid state must be of the model that has the wishes.
    pub fn offer(&self, state: &State) {
        if self.cost().is_some_and(|cost| !state.is_valid() || state.cost >= cost) {
            return;
        }
        let mut best = self.lock();
        if best.as_ref().is_none_or(|best| state.standing() < best.standing) {
            *best = Some(state.snapshot());
            if state.is_valid() {
                self.cost.store(state.cost, Relaxed);
            }
        }
    }

    pub fn restore(&self, state: &mut State) {
        if let Some(best) = &*self.lock() {
            state.return_to(best);
        }
    }
}
