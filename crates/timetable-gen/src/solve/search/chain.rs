//! Finds a Kempe chain: a unit goes to another time, those in its way go to where it was, those in
//! theirs the other way again, and so on.

use std::mem::replace;

use super::model::Model;
use super::state::{Shift, State};
use super::term::{Spot, UnitId};

/// The most units in a chain. Longer ones cost more to try than they gain.
const LONGEST: usize = 12;

/// Keeps its lists from chain to chain, so that none allocates.
pub struct Chain {
    pub shifts: Vec<Shift>,
    /// For each unit, the last round that met it.
    met: Vec<u64>,
    round: u64,
}

/// Two stretches of the week whose units change places.
#[derive(Clone, Copy)]
enum Windows {
    /// Of one length, which grows to hold a unit that reaches out of its own.
    Apart { starts: [Spot; 2], length: u8 },
    /// Side by side in one day, as when a double lesson and a single one change their order.
    Adjacent { start: u8, border: u8, end: u8 },
}

impl Chain {
    pub fn new(model: &Model) -> Self {
        Self { shifts: Vec::new(), met: vec![0; model.units.len()], round: 0 }
    }

    /// For a placed unit. Fails where one of the others cannot go, or as soon as the chain seems
    /// to weigh more than the `limit`. Rooms of choice are left aside.
    #[inline]
    pub fn find(&mut self, state: &State, first: UnitId, to: Spot, limit: i64) -> bool {
        let (model, from) = (state.model, state.spot(first));
        let shift = Shift { unit: first, from, to };
        let mut guess = state.first_guess(shift);
        if guess > limit {
            return false;
        }
        self.begin(shift);
        let mut windows = Windows::new(from, to, model.units[first].duration);
        let mut next = 0;
        while let Some(&Shift { unit, to, .. }) = self.shifts.get(next) {
            next += 1;
            let all_fit = state.all_in_the_way(unit, to, |unit| {
                if !self.meets(unit) {
                    return true;
                }
                let (own, from) = (&model.units[unit], state.spot(unit));
                let Some(to) = windows.across(from, own.duration, model.hours) else {
                    return false;
                };
                guess += state.first_guess(Shift { unit, from, to });
                self.shifts.push(Shift { unit, from, to });
                // Two lessons of one kind would change places for nothing.
                let is_idle = self.shifts.len() == 2 && own.kind == model.units[first].kind;
                own.may_begin(to) && guess <= limit && !is_idle && self.shifts.len() <= LONGEST
            });
            if !all_fit {
                return false;
            }
        }
        true
    }

    /// The chain in which those in a unit's way lose their places. Fails as [`Self::find`] does.
    #[inline]
    pub fn find_ousted(&mut self, state: &State, unit: UnitId, to: Spot, limit: i64) -> bool {
        let shift = Shift { unit, from: state.spot(unit), to };
        let mut guess = state.first_guess(shift);
        guess <= limit && {
            self.begin(shift);
            state.each_in_the_way(unit, to, |unit| {
                if self.meets(unit) {
                    guess += state.weights()[unit] - state.blame(unit);
                    self.shifts.push(Shift { unit, from: state.spot(unit), to: Spot::NOWHERE });
                }
            });
            guess <= limit
        }
    }

    #[inline]
    fn begin(&mut self, first: Shift) {
        self.shifts.clear();
        self.shifts.push(first);
        self.round += 1;
        self.met[first.unit] = self.round;
    }

    /// Whether it is for the first time.
    #[inline]
    fn meets(&mut self, unit: UnitId) -> bool {
        replace(&mut self.met[unit], self.round) != self.round
    }
}

impl Windows {
    #[inline]
    fn new(from: Spot, to: Spot, length: u8) -> Self {
        let distance = from.hour.abs_diff(to.hour);
        if from.day != to.day || distance >= length || distance == 0 {
            Self::Apart { starts: [from, to], length }
        } else if to.hour > from.hour {
            Self::Adjacent { start: from.hour, border: from.hour + length, end: to.hour + length }
        } else {
            Self::Adjacent { start: to.hour, border: from.hour, end: from.hour + length }
        }
    }

    /// Where a unit goes that reaches into one of them.
    #[inline]
    fn across(&mut self, spot: Spot, duration: u8, hours: usize) -> Option<Spot> {
        let own_end = spot.hour + duration;
        match self {
            Self::Apart { starts, length } => {
                let side = starts.iter().rposition(|start| {
                    start.day == spot.day
                        && spot.hour < start.hour + *length
                        && start.hour < own_end
                })?;
                let (own, other) = (starts[side], starts[1 - side]);
                let earlier = own.hour.saturating_sub(spot.hour);
                let longer = earlier + (own_end - own.hour).max(*length);
                if other.hour < earlier || usize::from(other.hour - earlier + longer) > hours {
                    return None;
                }
                starts.iter_mut().for_each(|start| start.hour -= earlier);
                *length = longer;
                Some(Spot { day: other.day, hour: other.hour + spot.hour - own.hour })
            }
            Self::Adjacent { start, border, end } => {
                if spot.hour >= *start && own_end <= *border {
                    Some(Spot { hour: spot.hour + (*end - *border), ..spot })
                } else if spot.hour >= *border && own_end <= *end {
                    Some(Spot { hour: spot.hour - (*border - *start), ..spot })
                } else {
                    None
                }
            }
        }
    }
}
