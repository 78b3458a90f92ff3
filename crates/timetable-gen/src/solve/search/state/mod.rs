//! A timetable under search. It never has a clash, but may have units with no place and broken
//! terms. Changes are tried, priced, and then kept or undone.

mod forecast;
mod term_set;

use super::model::{Model, Need};
use super::term::{Spot, TermId, UnitId, View};
use crate::solve::instance::{Placement, Placements};
pub use forecast::Shift;
use forecast::TrackChange;
use term_set::TermSet;

/// No instance has so many units.
const FREE: u16 = u16::MAX;

pub struct State<'m> {
    pub model: &'m Model,
    spots: Vec<Spot>,
    /// For each seat.
    choices: Vec<u16>,
    /// The unit in each lane at each slot.
    holders: Vec<u16>,
    taken: Vec<u64>,
    waiting: Vec<u32>,
    /// For each term, as of the last [`Self::keep`].
    breaches: Vec<u32>,
    pub broken_musts: TermSet,
    pub broken_wishes: TermSet,
    /// Of the broken wishes, by their prices.
    pub cost: i64,
    /// For each term, what a breach weighs.
    weights: Vec<i64>,
    /// For each unit, what its terms' breaches weigh. No move of it can gain more.
    blame: Vec<i64>,
    /// For each track. All are empty between forecasts.
    changes: Vec<TrackChange>,
    journal: Vec<Step>,
    /// For each term, the last pass that looked at it.
    seen: Vec<u64>,
    /// Counts the pricings, and so the work done.
    pub passes: u64,
}

#[derive(Clone, Copy)]
enum Step {
    Lifted(UnitId, Spot),
    Put(UnitId),
    Chose { seat: usize, before: u16 },
}

/// A point to which changes can be undone.
#[derive(Clone, Copy)]
pub struct Mark(usize);

impl Mark {
    /// The state as it was last kept.
    pub const KEPT: Self = Self(0);
}

/// A timetable that a state can return to.
pub struct Snapshot {
    spots: Vec<Spot>,
    choices: Vec<u16>,
    /// See [`State::standing`].
    pub standing: (usize, i64),
}

impl<'m> State<'m> {
    /// With nothing placed.
    pub fn new(model: &'m Model) -> Self {
        let terms = model.terms.len();
        let waiting = model.tracks.iter().map(|track| &track.parts);
        let mut state = Self {
            model,
            spots: vec![Spot::NOWHERE; model.units.len()],
            choices: vec![0; model.seats.len()],
            holders: vec![FREE; model.lanes * model.days * model.hours],
            taken: vec![0; model.tracks.len() * model.days],
            waiting: waiting.map(|all| all.iter().map(|p| u32::from(p.duration)).sum()).collect(),
            breaches: vec![0; terms],
            broken_musts: TermSet::new(terms),
            broken_wishes: TermSet::new(terms),
            cost: model.unavoidable_cost,
            weights: vec![1; terms],
            blame: vec![0; model.units.len()],
            changes: vec![TrackChange::default(); model.tracks.len()],
            journal: Vec::new(),
            seen: vec![0; terms],
            passes: 0,
        };
        (0..terms).for_each(|term| state.judge(term));
        state
    }

    pub fn weights(&self) -> &[i64] {
        &self.weights
    }

    pub fn set_weight(&mut self, term: TermId, weight: i64) {
        let more = weight - std::mem::replace(&mut self.weights[term], weight);
        if self.breaches[term] > 0 {
            self.add_blame(term, more * i64::from(self.breaches[term]));
        }
    }

    pub fn blame(&self, unit: UnitId) -> i64 {
        self.blame[unit]
    }

    fn add_blame(&mut self, term: TermId, more: i64) {
        self.model.members[term].iter().for_each(|&unit| self.blame[unit] += more);
    }

    pub fn is_valid(&self) -> bool {
        self.broken_musts.terms().is_empty()
    }

    /// The broken musts and the cost. Less is better.
    pub fn standing(&self) -> (usize, i64) {
        (self.broken_musts.terms().len(), self.cost)
    }

    pub fn snapshot(&self) -> Snapshot {
        let (spots, choices) = (self.spots.clone(), self.choices.clone());
        Snapshot { spots, choices, standing: self.standing() }
    }

    /// The same timetable over any model of the same units.
    pub fn copy_in<'other>(&self, model: &'other Model) -> State<'other> {
        let mut copy = State::new(model);
        copy.return_to(&self.snapshot());
        copy
    }

    pub fn return_to(&mut self, snapshot: &Snapshot) {
        let model = self.model;
        let differs = |&unit: &UnitId| {
            self.spots[unit] != snapshot.spots[unit]
                || model.units[unit].seats.iter().any(|&s| self.choices[s] != snapshot.choices[s])
        };
        let moved: Vec<_> = (0..model.units.len()).filter(differs).collect();
        moved.iter().for_each(|&unit| self.lift(unit));
        self.choices.copy_from_slice(&snapshot.choices);
        for unit in moved.into_iter().filter(|&unit| snapshot.spots[unit] != Spot::NOWHERE) {
            self.put(unit, snapshot.spots[unit]);
        }
        self.keep();
    }

    pub fn spot(&self, unit: UnitId) -> Spot {
        self.spots[unit]
    }

    pub fn choice(&self, seat: usize) -> usize {
        self.choices[seat].into()
    }

    pub fn placements(&self) -> Placements {
        let mut placements = vec![None; self.model.activities];
        let placed = self.model.units.iter().zip(&self.spots);
        for (unit, spot) in placed.filter(|(_, spot)| **spot != Spot::NOWHERE) {
            let at = |room| Some(Placement { day: spot.day.into(), hour: spot.hour.into(), room });
            unit.activities.iter().for_each(|&id| placements[id] = at(0));
            for &seat in &unit.seats {
                placements[self.model.seats[seat].activity] = at(self.choice(seat));
            }
        }
        placements
    }

    /// The units that hold a lane in some of the hours from a spot on, once for each hour.
    #[inline]
    pub fn holders(&self, lane: usize, spot: Spot, hours: u8) -> impl Iterator<Item = UnitId> {
        let held = &self.holders[self.cell(lane, spot)..][..hours.into()];
        held.iter().filter(|&&unit| unit != FREE).map(|&unit| unit as usize)
    }

    /// Whether the units in the way of one at a spot all pass a test, rooms of choice apart. Some
    /// may come several times.
    #[inline]
    pub fn all_in_the_way(
        &self,
        unit: UnitId,
        spot: Spot,
        mut test: impl FnMut(UnitId) -> bool,
    ) -> bool {
        self.model.units[unit].lanes.iter().all(|need| {
            let cell = self.cell(need.index as usize, spot);
            let held = &self.holders[cell..cell + usize::from(need.duration)];
            held.iter().all(|&holder| holder == FREE || test(holder.into()))
        })
    }

    #[inline]
    pub fn each_in_the_way(&self, unit: UnitId, spot: Spot, mut visit: impl FnMut(UnitId)) {
        self.all_in_the_way(unit, spot, |other| {
            visit(other);
            true
        });
    }

    pub fn is_free(&self, unit: UnitId, spot: Spot) -> bool {
        self.all_in_the_way(unit, spot, |_| false)
    }

    #[inline]
    fn cell(&self, lane: usize, spot: Spot) -> usize {
        (lane * self.model.days + usize::from(spot.day)) * self.model.hours + usize::from(spot.hour)
    }

    /// Takes a unit from its place, if it has one.
    pub fn lift(&mut self, unit: UnitId) {
        if self.spots[unit] != Spot::NOWHERE {
            self.journal.push(Step::Lifted(unit, self.spots[unit]));
            self.vacate(unit);
        }
    }

    /// For a unit that has no place.
    pub fn choose(&mut self, seat: usize, choice: usize) {
        self.journal.push(Step::Chose { seat, before: self.choices[seat] });
        self.choices[seat] = choice as u16;
    }

    /// Nothing may be in its way, nor in the rooms that are chosen for it.
    pub fn put(&mut self, unit: UnitId, spot: Spot) {
        self.journal.push(Step::Put(unit));
        self.occupy(unit, spot);
    }

    pub fn mark(&self) -> Mark {
        Mark(self.journal.len())
    }

    pub fn undo(&mut self, mark: Mark) {
        while self.journal.len() > mark.0 {
            match self.journal.pop() {
                Some(Step::Lifted(unit, spot)) => self.occupy(unit, spot),
                Some(Step::Put(unit)) => self.vacate(unit),
                Some(Step::Chose { seat, before }) => self.choices[seat] = before,
                None => {}
            }
        }
    }

    fn occupy(&mut self, unit: UnitId, spot: Spot) {
        self.spots[unit] = spot;
        self.book(unit, spot, unit as u16);
        for need in &self.model.units[unit].tracks {
            self.flip(*need, spot);
            self.waiting[need.index as usize] -= u32::from(need.duration);
        }
    }

    fn vacate(&mut self, unit: UnitId) {
        let spot = std::mem::replace(&mut self.spots[unit], Spot::NOWHERE);
        self.book(unit, spot, FREE);
        for need in &self.model.units[unit].tracks {
            self.flip(*need, spot);
            self.waiting[need.index as usize] += u32::from(need.duration);
        }
    }

    fn flip(&mut self, track: Need, spot: Spot) {
        let day = track.index as usize * self.model.days + usize::from(spot.day);
        self.taken[day] ^= track.hours() << spot.hour;
    }

    fn book(&mut self, unit: UnitId, spot: Spot, holder: u16) {
        let model = self.model;
        for need in &model.units[unit].lanes {
            self.fill(need.index as usize, spot, need.duration, holder);
        }
        for &index in &model.units[unit].seats {
            let seat = &model.seats[index];
            for &lane in &seat.choices[self.choice(index)].lanes {
                self.fill(lane, spot, seat.duration, holder);
            }
        }
    }

    #[inline]
    fn fill(&mut self, lane: usize, spot: Spot, hours: u8, holder: u16) {
        let cell = self.cell(lane, spot);
        // Most lessons last one hour, and a loop costs more than the store.
        self.holders[cell] = holder;
        if hours > 1 {
            self.holders[cell..][..hours.into()].fill(holder);
        }
    }

    #[inline]
    fn view(&self) -> View<'_> {
        View {
            spots: &self.spots,
            choices: &self.choices,
            tracks: &self.model.tracks,
            taken: &self.taken,
            waiting: &self.waiting,
            breaks: self.model.breaks.words(),
        }
    }

    /// Whether the changes since the last [`Self::keep`] lessen a term's breaches.
    pub fn eases(&self, term: TermId) -> bool {
        self.view().breaches(&self.model.terms[term]) < self.breaches[term]
    }

    /// Gives each term that the changes touch to `visit`, once.
    #[inline]
    fn each_touched(&mut self, mut visit: impl FnMut(&mut Self, TermId)) {
        self.passes += 1;
        let model = self.model;
        for index in 0..self.journal.len() {
            let (Step::Lifted(unit, _) | Step::Put(unit)) = self.journal[index] else { continue };
            // A unit's own term is one of its terms, and of no other's.
            if self.seen[unit] == self.passes {
                continue;
            }
            for &term in &model.units[unit].terms {
                if std::mem::replace(&mut self.seen[term as usize], self.passes) != self.passes {
                    visit(self, term as usize);
                }
            }
        }
    }

    /// What the changes since the last [`Self::keep`] add to the sum of weighted breaches.
    pub fn weigh(&mut self) -> i64 {
        let mut sum = 0;
        self.each_touched(|state, term| {
            let now = state.view().breaches(&state.model.terms[term]);
            sum += state.weights[term] * (i64::from(now) - i64::from(state.breaches[term]));
        });
        sum
    }

    pub fn keep(&mut self) {
        self.each_touched(Self::judge);
        self.journal.clear();
    }

    fn judge(&mut self, term: TermId) {
        let now = self.view().breaches(&self.model.terms[term]);
        let before = std::mem::replace(&mut self.breaches[term], now);
        if now == before {
            return;
        }
        let more = i64::from(now) - i64::from(before);
        self.cost += self.model.prices[term] * more;
        self.add_blame(term, self.weights[term] * more);
        let broken =
            if self.model.is_must(term) { &mut self.broken_musts } else { &mut self.broken_wishes };
        if before == 0 {
            broken.insert(term);
        } else if now == 0 {
            broken.remove(term);
        }
    }
}
