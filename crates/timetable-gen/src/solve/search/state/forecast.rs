//! Turns down a move before it is made. Nearly all are bad, and most show it in the first few
//! terms, so this is where the search spends its time.

use std::mem::{replace, take};

use super::State;
use crate::solve::search::model::{Need, Sibling};
use crate::solve::search::term::{Spot, Term, TermId, UnitId};

/// A unit's part in a move. One of its spots may be nowhere, and all others lie in the two days of
/// the move's first shift.
#[derive(Clone, Copy)]
pub struct Shift {
    pub unit: UnitId,
    pub from: Spot,
    pub to: Spot,
}

/// What a move does to a track.
#[derive(Clone, Copy, Default)]
pub struct TrackChange {
    /// The hours that it takes or frees in each of its two days.
    flips: [u64; 2],
    waiting: i32,
}

impl TrackChange {
    #[inline]
    fn add(&mut self, need: Need, shift: &Shift, first_day: u8) {
        for (spot, sign) in [(shift.from, -1), (shift.to, 1)] {
            if spot == Spot::NOWHERE {
                self.waiting += sign * i32::from(need.duration);
            } else {
                self.flips[usize::from(spot.day != first_day)] ^= need.hours() << spot.hour;
            }
        }
    }
}

/// The weight of the terms that have been looked at so far.
struct Account {
    /// What they will weigh, less all that the units' terms weigh now.
    at_least: i64,
    change: i64,
}

impl Account {
    #[inline]
    fn enter(&mut self, state: &State, term: TermId, breaches: u32) {
        let weight = state.weights[term];
        self.at_least += weight * i64::from(breaches);
        self.change += weight * (i64::from(breaches) - i64::from(state.breaches[term]));
    }
}

impl State<'_> {
    /// A quick guess at the least that a unit's shift adds: the weight of meeting lessons that
    /// should be on other days, less all that the unit is blamed for.
    #[inline]
    pub fn first_guess(&self, Shift { unit, from, to }: Shift) -> i64 {
        let own = &self.model.units[unit];
        let mut guess = -self.blame[unit];
        if from.day != to.day {
            for &Sibling { part, term } in &own.siblings {
                // One that is in the way will move too. No branch, since none could be foreseen.
                let other = self.spots[part.unit as usize];
                let is_clear = (other.hour >= to.hour + own.duration)
                    | (to.hour >= other.hour.wrapping_add(part.duration));
                guess += self.weights[term as usize] * i64::from((other.day == to.day) & is_clear);
            }
        }
        guess
    }

    /// False only if the shifts would add more than the `limit` to the weighted breaches,
    /// whichever rooms they gave. There must be no changes since the last [`Self::keep`].
    #[inline]
    pub fn may_weigh_within(&mut self, shifts: &[Shift], limit: i64) -> bool {
        self.passes += 1;
        let blame: i64 = shifts.iter().map(|shift| self.blame[shift.unit]).sum();
        let mut account = Account { at_least: -blame, change: 0 };
        for shift in shifts {
            self.spots[shift.unit] = shift.to;
            account.enter(self, shift.unit, u32::from(shift.to == Spot::NOWHERE));
        }
        let may = self.ties_within(shifts, &mut account, limit)
            && self.limits_within(shifts, &mut account, limit);
        shifts.iter().for_each(|shift| self.spots[shift.unit] = shift.from);
        may && account.change <= limit
    }

    #[inline]
    fn ties_within(&mut self, shifts: &[Shift], account: &mut Account, limit: i64) -> bool {
        let model = self.model;
        for shift in shifts {
            for &term in &model.units[shift.unit].ties {
                let term = term as usize;
                if replace(&mut self.seen[term], self.passes) == self.passes {
                    continue;
                }
                let breaches = match &model.terms[term] {
                    Term::Room { .. } => 0,
                    other => self.view().breaches(other),
                };
                account.enter(self, term, breaches);
                if account.at_least > limit {
                    return false;
                }
            }
        }
        true
    }

    /// A track whose hours stay the same, as a class's do in a swap, is passed over.
    #[inline]
    fn limits_within(&mut self, shifts: &[Shift], account: &mut Account, limit: i64) -> bool {
        let model = self.model;
        let days = [shifts[0].to.day, shifts[0].from.day];
        for shift in shifts {
            for &need in &model.units[shift.unit].tracks {
                self.changes[need.index as usize].add(need, shift, days[0]);
            }
        }
        for need in shifts.iter().flat_map(|shift| &model.units[shift.unit].tracks) {
            let track = need.index as usize;
            let change = take(&mut self.changes[track]);
            if change.flips == [0, 0] || account.at_least > limit {
                continue;
            }
            self.change_track(track, days, change.flips, change.waiting);
            for &term in &model.tracks[track].limits {
                account.enter(self, term, self.view().breaches(&model.terms[term]));
                if account.at_least > limit {
                    break;
                }
            }
            self.change_track(track, days, change.flips, -change.waiting);
        }
        account.at_least <= limit
    }

    #[inline]
    fn change_track(&mut self, track: usize, days: [u8; 2], flips: [u64; 2], waiting: i32) {
        self.waiting[track] = self.waiting[track].wrapping_add_signed(waiting);
        for (day, flips) in days.into_iter().zip(flips).filter(|&(_, flips)| flips != 0) {
            self.taken[track * self.model.days + usize::from(day)] ^= flips;
        }
    }
}
