//! Simulated annealing, in which a must may be broken for a while at its weight.
//!
//! A tight timetable has hardly a move that keeps every must, so a search that stayed valid would
//! stand still. The weights are raised slowly, until each must is just dear enough to be kept.

use super::moves::Mover;
use super::random::Random;
use super::state::{Mark, State};
use super::term::{Spot, TermId, UnitId};
use super::weights::{FirstWeights, LESSON};

/// Moves between two changes of the weights.
pub const BATCH: u64 = 2000;
/// A unit is tried at up to so many spots in a row, while it is in the processor's cache.
const TRIES: u64 = 8;
/// Of a hundred moves of placed units, so many push others out. The rest are exchanges.
const PUSHES: usize = 12;
/// Of a hundred moves, so many are of a unit in a broken must, and so many of one in a broken wish.
const OF_MUSTS: usize = 30;
const OF_WISHES: usize = 20;
/// After each so many batches, one part in so many of the weights' gains is forgotten.
const FADE_EVERY: u64 = 100;
const FADE_PARTS: i64 = 100;

/// All are in thousandths of a lesson with no place.
#[derive(Clone, Copy)]
pub struct Climate {
    /// The mean harm that a move may do.
    pub heat: i64,
    /// What a must gains for being broken at the end of a batch.
    pub gain: i64,
    /// What the broken wishes gain between them, where no must is broken.
    pub wishes_gain: i64,
}

pub struct Annealer<'m> {
    pub state: State<'m>,
    /// Batches since the timetable was last valid.
    pub invalid_for: u64,
    first: FirstWeights,
    mover: Mover,
    batches: u64,
    broken: Vec<TermId>,
}

impl<'m> Annealer<'m> {
    /// A usual wish weighs so many thousandths of a lesson.
    pub fn new(mut state: State<'m>, wish: i64) -> Self {
        let (first, mover) = (FirstWeights::new(state.model, wish), Mover::new(state.model));
        first.reset(&mut state);
        Self { state, invalid_for: 0, first, mover, batches: 0, broken: Vec::new() }
    }

    /// Shows `on_valid` each valid timetable on the way.
    pub fn batch(
        &mut self,
        climate: Climate,
        random: &mut Random,
        mut on_valid: impl FnMut(&State),
    ) {
        self.invalid_for = if self.state.is_valid() { 0 } else { self.invalid_for + 1 };
        if self.state.model.units.is_empty() {
            return;
        }
        let heat = climate.heat * LESSON / 1000;
        for _ in 0..BATCH / TRIES {
            let unit = pick_unit(&self.state, random);
            let has_moved = (0..TRIES).any(|_| self.try_move(unit, heat, random));
            if has_moved && self.state.is_valid() {
                self.invalid_for = 0;
                on_valid(&self.state);
            }
        }
        self.learn(climate);
    }

    /// Makes every must's first weight so many hundredths of the usual, and keeps what it has gained.
    pub fn set_strictness(&mut self, hundredths: i64) {
        self.first.set_strictness(&mut self.state, hundredths);
    }

    /// Brings the wishes back to their prices.
    pub fn forget_wishes(&mut self) {
        self.first.reset_wishes(&mut self.state);
    }

    fn learn(&mut self, Climate { gain, wishes_gain, .. }: Climate) {
        let (musts, wishes) = (self.state.broken_musts.terms(), self.state.broken_wishes.terms());
        let (broken, gain) = if musts.is_empty() {
            (wishes, wishes_gain * LESSON / 1000 / wishes.len().max(1) as i64)
        } else {
            (musts, gain * LESSON / 1000)
        };
        broken.clone_into(&mut self.broken);
        for &term in &self.broken {
            self.state.set_weight(term, self.state.weights()[term] + gain);
        }
        self.batches += 1;
        if self.batches.is_multiple_of(FADE_EVERY) {
            self.first.fade(&mut self.state, FADE_PARTS);
        }
    }

    #[inline]
    fn try_move(&mut self, unit: UnitId, heat: i64, random: &mut Random) -> bool {
        let state = &mut self.state;
        let (own, home) = (&state.model.units[unit], state.spot(unit));
        let Some(&spot) = own.spots.get(random.below(own.spots.len())) else { return false };
        if spot == home && own.seats.is_empty() {
            return false;
        }
        let (limit, turn) = (random.exponential(heat), random.below(1 << 16));
        let is_made = if home == Spot::NOWHERE || random.below(100) < PUSHES {
            self.mover.push_within(state, (unit, spot), limit, turn)
        } else {
            self.mover.exchange_within(state, (unit, spot), limit, turn)
        };
        let is_kept = is_made && state.weigh() <= limit;
        if is_kept {
            state.keep();
        } else {
            state.undo(Mark::KEPT);
        }
        is_kept
    }
}

#[inline]
fn pick_unit(state: &State, random: &mut Random) -> UnitId {
    let draw = random.below(100);
    let broken = if draw < OF_MUSTS {
        state.broken_musts.terms()
    } else if draw < OF_MUSTS + OF_WISHES {
        state.broken_wishes.terms()
    } else {
        &[]
    };
    let members: &[_] =
        if broken.is_empty() { &[] } else { &state.model.members[random.pick(broken)] };
    if members.is_empty() { random.below(state.model.units.len()) } else { random.pick(members) }
}
