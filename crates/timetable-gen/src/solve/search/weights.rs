//! What each term weighs in the search. A must gains weight while it stays broken, and slowly loses
//! it again, so the weights learn what is hard in this school.

use std::mem::replace;

use super::model::{Model, Unit};
use super::state::State;
use super::term::TermId;

/// What a one-hour lesson with no place weighs at first, and so does a must for each hour by which
/// it is broken.
pub const LESSON: i64 = 1_000_000;

/// A unit weighs one lesson more for each so many times the usual count of lanes that it books.
const WIDE: usize = 2;
/// In lessons, for a unit that has only one place to come back to.
const FIXED: usize = 20;

/// The weights that a state's own fade back to.
pub struct FirstWeights {
    weights: Vec<i64>,
    /// What the musts weigh, in hundredths of the usual.
    strictness: i64,
}

impl FirstWeights {
    /// A usual wish weighs so many thousandths of a lesson.
    pub fn new(model: &Model, wish: i64) -> Self {
        let mut lanes: Vec<_> = model.units.iter().map(|unit| unit.lanes.len()).collect();
        lanes.sort_unstable();
        let usual_lanes = lanes.get(lanes.len() / 2).map_or(1, |&median| median.max(1));
        let first = |term: TermId| match (model.prices[term], model.units.get(term)) {
            (0, Some(unit)) => LESSON * bulk(unit, usual_lanes),
            (0, None) => LESSON,
            (price, _) => {
                let weighed = i128::from(price) * i128::from(wish * LESSON / 1000);
                (weighed / i128::from(model.usual_price)).max(1) as i64
            }
        };
        Self { weights: (0..model.terms.len()).map(first).collect(), strictness: 100 }
    }

    pub fn reset(&self, state: &mut State) {
        self.weights.iter().enumerate().for_each(|(term, &first)| state.set_weight(term, first));
    }

    pub fn reset_wishes(&self, state: &mut State) {
        let model = state.model;
        for term in (0..self.weights.len()).filter(|&term| !model.is_must(term)) {
            state.set_weight(term, self.weights[term]);
        }
    }

    pub fn set_strictness(&mut self, state: &mut State, hundredths: i64) {
        let (model, before) = (state.model, replace(&mut self.strictness, hundredths));
        for term in (0..self.weights.len()).filter(|&term| model.is_must(term)) {
            let gain = self.gain(state, term);
            self.weights[term] = self.weights[term] / before * hundredths;
            state.set_weight(term, self.weights[term] + gain);
        }
    }

    /// What a term has gained, which is how much trouble it has been of late.
    pub fn gain(&self, state: &State, term: TermId) -> i64 {
        state.weights()[term] - self.weights[term]
    }

    /// Takes away one of so many `parts` of every gain.
    pub fn fade(&self, state: &mut State, parts: i64) {
        for term in 0..self.weights.len() {
            let gain = self.gain(state, term);
            if gain != 0 {
                state.set_weight(term, state.weights()[term] - gain / parts);
            }
        }
    }
}

/// How many usual lessons a unit is worth. Pushing out a double lesson leaves as much undone as
/// pushing out two single ones, and the place of an assembly is soon taken by many.
fn bulk(unit: &Unit, usual_lanes: usize) -> i64 {
    let is_fixed = unit.spots.len() == 1 && unit.seats.is_empty();
    let width = if is_fixed { FIXED } else { unit.lanes.len() / (WIDE * usual_lanes) };
    i64::from(unit.duration) * width.max(1) as i64
}
