//! Turns an instance into the search's model, leaving out whatever could never be broken.

use std::collections::HashMap;
use std::sync::Arc;

use super::link::link;
use super::model::{Choice, Model, Need, Seat, Unit};
use super::spread;
use super::term::{Part, Spot, Term, TermId, Track, UnitId};
use crate::solve::instance::{
    ActivityId, Constraint, Instance, Limit, MOST_DAYS, MOST_HOURS, Relation, ResourceId, Rule,
    Weight,
};
use crate::solve::starts::Starts;

struct Compiler<'a> {
    instance: &'a Instance,
    model: Model,
    unit_of: Vec<UnitId>,
    seat_of: Vec<Option<usize>>,
    known_terms: HashMap<(Term, bool), TermId>,
    known_tracks: HashMap<Vec<Part>, usize>,
}

pub fn compile(instance: &Instance) -> Model {
    let model = Model {
        days: instance.days,
        hours: instance.hours,
        breaks: instance.breaks.clone(),
        lanes: 0,
        activities: instance.activities.len(),
        units: Vec::new(),
        seats: Vec::new(),
        tracks: Vec::new(),
        terms: Vec::new(),
        prices: Vec::new(),
        unavoidable_cost: 0,
        usual_price: 1,
        members: Vec::new(),
        origins: Vec::new(),
    };
    let mut compiler = Compiler {
        instance,
        model,
        unit_of: vec![0; instance.activities.len()],
        seat_of: vec![None; instance.activities.len()],
        known_terms: HashMap::new(),
        known_tracks: HashMap::new(),
    };
    let starts = Starts::new(instance);
    compiler.add_units(&starts);
    compiler.add_lanes(&starts);
    for constraint in &instance.constraints {
        if constraint.weight != Weight::Wish(0) {
            compiler.add_terms(constraint);
        }
    }
    link(&mut compiler.model);
    compiler.model
}

/// The activities that must begin together. Those that share a resource cannot, and stay apart
/// with the rule as a term, which is then never kept.
fn simultaneous(instance: &Instance) -> Vec<Vec<ActivityId>> {
    let mut sets: Vec<_> = (0..instance.activities.len()).map(|id| vec![id]).collect();
    let mut set_of: Vec<_> = (0..sets.len()).collect();
    let mut needs = vec![Vec::new(); sets.len()];
    for (resource, users) in instance.users().iter().enumerate() {
        users.iter().for_each(|&id| needs[id].push(resource));
    }
    let musts = instance.constraints.iter().filter(|constraint| constraint.is_must());
    for constraint in musts.filter(|c| c.rule == Rule::Pairs(Relation::SameStart)) {
        for pair in constraint.activities.windows(2) {
            let (kept, joined) = (set_of[pair[0]], set_of[pair[1]]);
            if kept != joined && !needs[joined].iter().any(|need| needs[kept].contains(need)) {
                let (ids, more) = (std::mem::take(&mut sets[joined]), needs[joined].clone());
                ids.iter().for_each(|&id| set_of[id] = kept);
                sets[kept].extend(ids);
                needs[kept].extend(more);
            }
        }
    }
    sets.retain(|set| !set.is_empty());
    sets
}

fn spots(starts: &[u64]) -> Arc<[Spot]> {
    let of_day = |(&word, day): (&u64, u8)| {
        (0..MOST_HOURS as u8)
            .filter(move |hour| word >> hour & 1 == 1)
            .map(move |hour| Spot { day, hour })
    };
    starts.iter().zip(0..).flat_map(of_day).collect()
}

impl Compiler<'_> {
    fn add_units(&mut self, starts: &Starts) {
        let mut known: HashMap<Arc<[u64]>, Arc<[Spot]>> = HashMap::new();
        for (id, activities) in simultaneous(self.instance).into_iter().enumerate() {
            activities.iter().for_each(|&activity| self.unit_of[activity] = id);
            let shared = |day| activities.iter().fold(!0, |all, &one| all & starts.of(one)[day]);
            let entry = known.entry((0..self.instance.days).map(shared).collect());
            let starts = Arc::clone(entry.key());
            let unit = Unit {
                duration: activities.iter().map(|&one| self.part(one).duration).max().unwrap_or(1),
                spots: Arc::clone(entry.or_insert_with(|| spots(&starts))),
                starts,
                activities,
                ..Unit::default()
            };
            self.model.units.push(unit);
            self.push(Term::Placed(id), 0, None);
        }
    }

    fn add_lanes(&mut self, starts: &Starts) {
        let activities = &self.instance.activities;
        let mut lane_of: HashMap<ResourceId, usize> = HashMap::new();
        for (id, activity) in activities.iter().enumerate().filter(|(_, a)| a.rooms.len() > 1) {
            let choices = activity.rooms.iter().enumerate().map(|(index, rooms)| {
                let lanes = rooms.iter().map(|&room| {
                    let next = lane_of.len();
                    *lane_of.entry(room).or_insert(next)
                });
                Choice { lanes: lanes.collect(), starts: starts.with_room(id, index).to_vec() }
            });
            let (choices, duration) = (choices.collect(), activity.duration as u8);
            self.seat_of[id] = Some(self.model.seats.len());
            self.model.units[self.unit_of[id]].seats.push(self.model.seats.len());
            self.model.seats.push(Seat { activity: id, duration, choices, wishes: Vec::new() });
        }
        self.model.lanes = lane_of.len();

        let mut users = vec![Vec::new(); self.instance.resources];
        for (id, activity) in activities.iter().enumerate() {
            let room: &[_] = if activity.rooms.len() == 1 { &activity.rooms[0] } else { &[] };
            activity.resources.iter().chain(room).for_each(|&one| users[one].push(self.part(id)));
        }
        let mut others = Vec::new();
        for (resource, parts) in users.into_iter().enumerate() {
            match lane_of.get(&resource) {
                Some(&lane) => self.book(lane, &parts),
                None => others.push(parts),
            }
        }
        // The largest first, so that one which lies within another finds that booked already.
        others.sort_by_key(|parts| std::cmp::Reverse(parts.len()));
        for parts in others {
            if !self.are_kept_apart(&parts) {
                self.model.lanes += 1;
                self.book(self.model.lanes - 1, &parts);
            }
        }
    }

    fn book(&mut self, lane: usize, parts: &[Part]) {
        for &Part { unit, duration } in parts {
            self.model.units[unit as usize].lanes.push(Need { index: lane as u32, duration });
        }
    }

    /// Whether one lane holds all of them, for the whole of their hours.
    fn are_kept_apart(&self, parts: &[Part]) -> bool {
        let lanes = |part: &Part| self.model.units[part.unit as usize].lanes.iter();
        let books = |part: &Part, lane| {
            lanes(part).any(|need| need.index == lane && need.duration >= part.duration)
        };
        let mut units: Vec<_> = parts.iter().map(|part| part.unit).collect();
        units.sort_unstable();
        let are_distinct = units.is_sorted_by(|one, next| one < next);
        parts.len() < 2
            || are_distinct
                && lanes(&parts[0]).any(|need| parts.iter().all(|part| books(part, need.index)))
    }

    fn part(&self, id: ActivityId) -> Part {
        Part {
            unit: self.unit_of[id] as u32,
            duration: self.instance.activities[id].duration as u8,
        }
    }

    fn add_terms(&mut self, constraint: &Constraint) {
        let is_must = constraint.is_must();
        let parts: Vec<_> = constraint.activities.iter().map(|&id| self.part(id)).collect();
        let each = parts.iter().copied();
        let terms = match constraint.rule.clone() {
            // These are in each unit's starts.
            Rule::AvoidStarts(_) | Rule::AvoidHours(_) if is_must => vec![],
            Rule::Rooms(_) | Rule::RoomClosed { .. } if is_must => vec![],
            Rule::AvoidStarts(slots) => each.map(|p| Term::AvoidStarts(p, slots.clone())).collect(),
            Rule::AvoidHours(slots) => each.map(|p| Term::AvoidHours(p, slots.clone())).collect(),
            Rule::Rooms(_) | Rule::RoomClosed { .. } => {
                let ids = constraint.activities.iter();
                ids.filter_map(|&id| self.room_term(id, &constraint.rule)).collect()
            }
            Rule::Pairs(Relation::LeastDaysApart(apart @ ..=MOST_DAYS)) => {
                let unavoidable = if is_must { 0 } else { self.least_lacking(&parts, apart) };
                vec![Term::Spread { parts: parts.into(), apart, unavoidable }]
            }
            Rule::Pairs(Relation::AdjacentOnOneDay) => vec![Term::Adjacent(parts.into())],
            Rule::Pairs(relation) => self.pair_terms(&parts, relation),
            Rule::Block => vec![Term::Block(parts.into())],
            Rule::MostADay(most) if parts.len() <= most => vec![],
            Rule::MostADay(most) => vec![Term::MostADay(parts.into(), most as u32)],
            Rule::MostAtOnce { slots, most } => {
                let (parts, most) = (parts.into(), most as u32);
                vec![Term::AtOnce { parts, slots, least: 0, most, may_be_empty: true }]
            }
            Rule::LeastAtOnce { slots, least, may_be_empty } => {
                let (parts, least) = (parts.into(), least as u32);
                vec![Term::AtOnce { parts, slots, least, most: u32::MAX, may_be_empty }]
            }
            Rule::Limit { limit, .. } if self.is_idle(&limit, &parts) => vec![],
            Rule::Limit { limit, excused } => {
                vec![Term::Limit { track: self.track(parts), limit, excused, is_must }]
            }
        };
        terms.into_iter().for_each(|term| self.add(term, constraint));
    }

    fn least_lacking(&self, parts: &[Part], apart: usize) -> u32 {
        let open_days = |part: &Part| {
            let starts = &self.model.units[part.unit as usize].starts;
            (0..starts.len()).filter(|&day| starts[day] != 0).collect()
        };
        spread::least_lacking(parts.iter().map(open_days).collect(), apart)
    }

    fn room_term(&self, id: ActivityId, rule: &Rule) -> Option<Term> {
        let rooms = &self.instance.activities[id].rooms;
        let (choices, during): (Box<[bool]>, _) = match rule {
            Rule::Rooms(wanted) => ((0..rooms.len()).map(|i| !wanted.contains(&i)).collect(), None),
            Rule::RoomClosed { room, slots } => {
                (rooms.iter().map(|rooms| rooms.contains(room)).collect(), Some(slots.clone()))
            }
            _ => return None,
        };
        if !choices.contains(&true) {
            return None;
        }
        let part = self.part(id);
        Some(match (self.seat_of[id], during) {
            (Some(seat), during) => Term::Room { part, seat, choices, during },
            (None, Some(slots)) => Term::AvoidHours(part, slots),
            (None, None) => Term::AvoidStarts(part, self.instance.slots(|_, _| true)),
        })
    }

    fn pair_terms(&self, parts: &[Part], relation: Relation) -> Vec<Term> {
        let mut terms = Vec::new();
        for (index, &first) in parts.iter().enumerate() {
            for &second in &parts[index + 1..] {
                let is_given = match relation {
                    Relation::SameStart => first.unit == second.unit,
                    Relation::NoOverlap => self.are_kept_apart(&[first, second]),
                    _ => false,
                };
                if !is_given {
                    terms.push(Term::Pair(first, second, relation));
                }
            }
        }
        terms
    }

    /// Whether the limit is too wide to be reached.
    fn is_idle(&self, limit: &Limit, parts: &[Part]) -> bool {
        let hours: usize = parts.iter().map(|part| usize::from(part.duration)).sum();
        match *limit {
            Limit::MostDays { days, .. } => days >= self.model.days.min(parts.len()),
            Limit::MostHours(most) | Limit::MostInARow(most) => most >= self.model.hours.min(hours),
            Limit::MostGapsADay(most) => most + 2 >= self.model.hours || parts.len() < 2,
            Limit::MostGaps(_) => parts.len() < 2,
            Limit::LeastHours { hours, may_be_free: true } => hours < 2,
            _ => false,
        }
    }

    fn track(&mut self, mut parts: Vec<Part>) -> usize {
        parts.sort_unstable();
        if let Some(&known) = self.known_tracks.get(&parts) {
            return known;
        }
        let index = self.model.tracks.len();
        let may_overlap = !self.are_kept_apart(&parts);
        if !may_overlap {
            for &Part { unit, duration } in &parts {
                self.model.units[unit as usize].tracks.push(Need { index: index as u32, duration });
            }
        }
        self.model.tracks.push(Track {
            parts: parts.as_slice().into(),
            may_overlap,
            limits: Vec::new(),
        });
        self.known_tracks.insert(parts, index);
        index
    }

    /// Many pupils have the same lessons, so the same term comes again and again.
    fn add(&mut self, term: Term, constraint: &Constraint) {
        let price = match constraint.weight {
            Weight::Must => 0,
            Weight::Wish(price) => price.into(),
        };
        let key = (term, constraint.is_must());
        if let Some(&known) = self.known_terms.get(&key) {
            self.model.prices[known] += price;
            return;
        }
        if let Term::Room { seat, .. } = key.0 {
            self.model.seats[seat].wishes.push(self.model.terms.len());
        }
        self.known_terms.insert(key.clone(), self.model.terms.len());
        self.push(key.0, price, Some(constraint.origin));
    }

    fn push(&mut self, term: Term, price: i64, origin: Option<usize>) {
        self.model.members.push(term.units(&self.model.tracks));
        self.model.terms.push(term);
        self.model.prices.push(price);
        self.model.origins.push(origin);
    }
}
