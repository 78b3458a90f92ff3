//! The two ways to change a timetable without a clash: pushing others out, and a Kempe chain.

use std::mem::replace;

use super::chain::Chain;
use super::model::Model;
use super::state::{Shift, State};
use super::term::{Spot, UnitId, of_room};
use crate::solve::instance::Placement;

/// Keeps its lists from move to move, so that none allocates.
pub struct Mover {
    ousted: Vec<UnitId>,
    /// The lanes of the rooms that the unit being seated has so far.
    claimed: Vec<usize>,
    chain: Chain,
    /// For each unit, the last round that met it.
    met: Vec<u64>,
    round: u64,
}

impl Mover {
    pub fn new(model: &Model) -> Self {
        let met = vec![0; model.units.len()];
        Self { ousted: Vec::new(), claimed: Vec::new(), chain: Chain::new(model), met, round: 0 }
    }

    /// The weight of the units that one would push out at a spot, rooms of choice apart.
    #[inline]
    pub fn toll(&mut self, state: &State, unit: UnitId, spot: Spot) -> i64 {
        self.round += 1;
        let mut toll = 0;
        state.each_in_the_way(unit, spot, |other| {
            // No branch, since no processor could foresee it.
            toll += state.weights()[other]
                * i64::from(replace(&mut self.met[other], self.round) != self.round);
        });
        toll
    }

    /// As [`Self::push_in`] for any unit, unless that seems to weigh more than the `limit`.
    #[inline]
    pub fn push_within(
        &mut self,
        state: &mut State,
        (unit, spot): (UnitId, Spot),
        limit: i64,
        turn: usize,
    ) -> bool {
        if !self.chain.find_ousted(state, unit, spot, limit)
            || !state.may_weigh_within(&self.chain.shifts, limit)
        {
            return false;
        }
        self.chain.shifts.iter().for_each(|shift| state.lift(shift.unit));
        self.seat_and_put(state, (unit, spot), turn, true)
    }

    /// Puts a lifted unit at a spot and lifts whatever is in its way. Fails, with changes to be
    /// undone, where its activities cannot all have a room.
    pub fn push_in(
        &mut self,
        state: &mut State,
        (unit, spot): (UnitId, Spot),
        turn: usize,
    ) -> bool {
        self.ousted.clear();
        state.each_in_the_way(unit, spot, |other| self.ousted.push(other));
        self.ousted.iter().for_each(|&other| state.lift(other));
        self.seat_and_put(state, (unit, spot), turn, true)
    }

    /// Puts a lifted unit exactly where it was in another timetable, if that place is free.
    pub fn restore(&mut self, state: &mut State, unit: UnitId, places: &[Option<Placement>]) {
        let model = state.model;
        let own = &model.units[unit];
        let Some(first) = own.activities.iter().find_map(|&id| places[id]) else { return };
        let spot = Spot { day: first.day as u8, hour: first.hour as u8 };
        if !own.spots.contains(&spot) {
            return;
        }
        let mut is_free = state.is_free(unit, spot);
        self.claim_own_lanes(state, unit);
        for &seat in &own.seats {
            let choice = places[model.seats[seat].activity].map_or(0, |place| place.room);
            is_free &= self.may_choose(state, seat, choice, spot)
                && holders_of(state, seat, choice, spot).next().is_none();
            self.claimed.extend(&model.seats[seat].choices[choice].lanes);
            state.choose(seat, choice);
        }
        if is_free {
            state.put(unit, spot);
        }
    }

    fn claim_own_lanes(&mut self, state: &State, unit: UnitId) {
        self.claimed.clear();
        self.claimed.extend(state.model.units[unit].lanes.iter().map(|need| need.index as usize));
    }

    fn may_choose(&self, state: &State, seat: usize, choice: usize, spot: Spot) -> bool {
        let choice = &state.model.seats[seat].choices[choice];
        choice.starts[usize::from(spot.day)] >> spot.hour & 1 == 1
            && !choice.lanes.iter().any(|lane| self.claimed.contains(lane))
    }

    /// `turn` says where the look through seats and rooms begins, so that ties fall differently.
    fn seat_and_put(
        &mut self,
        state: &mut State,
        (unit, spot): (UnitId, Spot),
        turn: usize,
        may_oust: bool,
    ) -> bool {
        let model = state.model;
        let seats = &model.units[unit].seats;
        if !seats.is_empty() {
            self.claim_own_lanes(state, unit);
        }
        for seat in (0..seats.len()).map(|index| seats[(index + turn / 64) % seats.len()]) {
            let Some(choice) = self.best_room(state, (seat, spot), turn, may_oust) else {
                return false;
            };
            self.ousted.clear();
            self.ousted.extend(holders_of(state, seat, choice, spot));
            self.ousted.iter().for_each(|&other| state.lift(other));
            self.claimed.extend(&model.seats[seat].choices[choice].lanes);
            state.choose(seat, choice);
        }
        state.put(unit, spot);
        true
    }

    fn best_room(
        &self,
        state: &State,
        (seat, spot): (usize, Spot),
        turn: usize,
        may_oust: bool,
    ) -> Option<usize> {
        let own = &state.model.seats[seat];
        let first = turn % own.choices.len();
        let (mut best, mut least) = (None, i64::MAX);
        for choice in (first..own.choices.len()).chain(0..first) {
            let mut holders = holders_of(state, seat, choice, spot).peekable();
            if !may_oust && holders.peek().is_some() || !self.may_choose(state, seat, choice, spot)
            {
                continue;
            }
            let mut last = None;
            let ousted = holders.filter(|&unit| last.replace(unit) != Some(unit));
            let wishes = own.wishes.iter().map(|&term| {
                state.weights()[term] * i64::from(of_room(&state.model.terms[term], spot, choice))
            });
            let toll = ousted.map(|unit| state.weights()[unit]).chain(wishes).sum();
            if toll < least {
                (best, least) = (Some(choice), toll);
            }
            if toll == 0 {
                break;
            }
        }
        best
    }

    /// Moves a placed unit to a spot by a [`Chain`], unless that seems to weigh more than the
    /// `limit`. May fail with changes to be undone.
    #[inline]
    pub fn exchange_within(
        &mut self,
        state: &mut State,
        (unit, spot): (UnitId, Spot),
        limit: i64,
        turn: usize,
    ) -> bool {
        self.chain.find(state, unit, spot, limit)
            && state.may_weigh_within(&self.chain.shifts, limit)
            && self.follow_chain(state, turn)
    }

    fn follow_chain(&mut self, state: &mut State, turn: usize) -> bool {
        self.chain.shifts.iter().for_each(|shift| state.lift(shift.unit));
        (0..self.chain.shifts.len()).all(|index| {
            let Shift { unit, to, .. } = self.chain.shifts[index];
            // Another of the chain may have chosen a room that this one cannot do without, or,
            // where the windows have grown to overlap, have come to the same hour.
            state.is_free(unit, to) && self.seat_and_put(state, (unit, to), turn, false)
        })
    }
}

fn holders_of(
    state: &State,
    seat: usize,
    choice: usize,
    spot: Spot,
) -> impl Iterator<Item = UnitId> {
    let seat = &state.model.seats[seat];
    seat.choices[choice]
        .lanes
        .iter()
        .flat_map(move |&lane| state.holders(lane, spot, seat.duration))
}
