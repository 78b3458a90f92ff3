//! An instance as the search sees it: units that move, the lanes that they book, and terms.

use std::sync::Arc;

use super::term::{Part, Spot, Term, TermId, Track, UnitId};
use crate::solve::instance::{ActivityId, Origin, Slots};

/// A lane or a track, for so many hours from a unit's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Need {
    pub index: u32,
    pub duration: u8,
}

/// Activities that must begin together, and so move as one.
#[derive(Default)]
pub struct Unit {
    pub activities: Vec<ActivityId>,
    /// Of the longest.
    pub duration: u8,
    /// Where its own musts let it begin.
    pub spots: Arc<[Spot]>,
    /// The same, as a word for each day. Units share equal ones, which then stay in the cache.
    pub starts: Arc<[u64]>,
    pub lanes: Vec<Need>,
    pub tracks: Vec<Need>,
    pub seats: Vec<usize>,
    pub terms: Vec<u32>,
    /// Those of its terms that are neither its own nor its tracks' limits.
    pub ties: Vec<u32>,
    pub siblings: Vec<Sibling>,
    /// Units of one kind are alike in everything, as a subject's single lessons mostly are.
    pub kind: usize,
}

/// Another unit, with the term by which it should be on another day.
#[derive(Clone, Copy)]
pub struct Sibling {
    pub part: Part,
    pub term: u32,
}

/// An activity that has a choice of rooms.
pub struct Seat {
    pub activity: ActivityId,
    pub duration: u8,
    pub choices: Vec<Choice>,
    pub wishes: Vec<TermId>,
}

pub struct Choice {
    pub lanes: Vec<usize>,
    /// Where the activity may begin with it, as a word for each day.
    pub starts: Vec<u64>,
}

pub struct Model {
    pub days: usize,
    pub hours: usize,
    pub breaks: Slots,
    /// A lane holds one unit at a time. Resources that can only clash where others do have none.
    pub lanes: usize,
    pub activities: usize,
    pub units: Vec<Unit>,
    pub seats: Vec<Seat>,
    pub tracks: Vec<Track>,
    /// That each unit is placed comes first, under the unit's own number.
    pub terms: Vec<Term>,
    /// For each term, what a breach costs. A must has no price.
    pub prices: Vec<i64>,
    /// Of breaches that no timetable escapes, and that the terms leave out.
    pub unavoidable_cost: i64,
    /// By which weights and temperatures are scaled.
    pub usual_price: i64,
    /// For each term, the units that it is about.
    pub members: Vec<Vec<UnitId>>,
    pub origins: Vec<Option<Origin>>,
}

impl Need {
    /// As a word, for a unit that begins in the first hour.
    pub fn hours(self) -> u64 {
        (1 << self.duration) - 1
    }
}

impl Model {
    pub fn is_must(&self, term: TermId) -> bool {
        self.prices[term] == 0
    }
}

impl Unit {
    pub fn may_begin(&self, spot: Spot) -> bool {
        self.starts[usize::from(spot.day)] >> spot.hour & 1 == 1
    }
}
