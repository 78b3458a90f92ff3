//! The parts that the search's cost is a sum of, and how far each is broken.

use super::spread::Tally;
use super::workload::Workload;
use crate::solve::instance::{Limit, MOST_DAYS, MOST_HOURS, Relation, Slots, bits};

pub type TermId = usize;
pub type UnitId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub day: u8,
    pub hour: u8,
}

impl Spot {
    pub const NOWHERE: Self = Self { day: u8::MAX, hour: u8::MAX };
}

/// An activity, as a part of the unit that it moves with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Part {
    pub unit: u32,
    pub duration: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Placed(UnitId),
    AvoidStarts(Part, Slots),
    AvoidHours(Part, Slots),
    /// Broken by the `choices` that are marked: once, or for each hour in the slots.
    Room {
        part: Part,
        seat: usize,
        choices: Box<[bool]>,
        during: Option<Slots>,
    },
    Pair(Part, Part, Relation),
    /// Each day that is lacking between two of them, beyond those that no timetable can avoid.
    Spread {
        parts: Box<[Part]>,
        apart: usize,
        unavoidable: u32,
    },
    /// Each two that share a day but do not follow each other.
    Adjacent(Box<[Part]>),
    Block(Box<[Part]>),
    MostADay(Box<[Part]>, u32),
    AtOnce {
        parts: Box<[Part]>,
        slots: Slots,
        least: u32,
        most: u32,
        may_be_empty: bool,
    },
    Limit {
        track: usize,
        limit: Limit,
        excused: Slots,
        is_must: bool,
    },
}

/// Activities whose hours a limit is about.
pub struct Track {
    pub parts: Box<[Part]>,
    /// Only the hours of those that cannot overlap are kept up to date move by move.
    pub may_overlap: bool,
    /// Empty for one that may overlap, whose limits are among its units' ties.
    pub limits: Vec<TermId>,
}

/// What terms are judged by.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub spots: &'a [Spot],
    pub choices: &'a [u16],
    pub tracks: &'a [Track],
    /// For each track, a word for each day.
    pub taken: &'a [u64],
    /// For each track, the hours that have no place.
    pub waiting: &'a [u32],
    pub breaks: &'a [u64],
}

/// A part at its place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Held {
    day: usize,
    start: usize,
    end: usize,
}

impl Held {
    fn bits(self) -> u64 {
        bits(self.start..self.end)
    }

    fn hours_in(self, slots: &Slots) -> u32 {
        (self.bits() & slots.words()[self.day]).count_ones()
    }
}

impl Term {
    pub fn units(&self, tracks: &[Track]) -> Vec<UnitId> {
        let parts: &[Part] = match self {
            Self::Placed(unit) => return vec![*unit],
            Self::AvoidStarts(part, _) | Self::AvoidHours(part, _) | Self::Room { part, .. } => {
                &[*part]
            }
            Self::Pair(first, second, _) => &[*first, *second],
            Self::Spread { parts, .. }
            | Self::Adjacent(parts)
            | Self::Block(parts)
            | Self::MostADay(parts, _)
            | Self::AtOnce { parts, .. } => parts,
            Self::Limit { track, .. } => &tracks[*track].parts,
        };
        let mut units: Vec<_> = parts.iter().map(|part| part.unit as usize).collect();
        units.sort_unstable();
        units.dedup();
        units
    }
}

impl View<'_> {
    /// A must that is broken with some units unplaced stays broken wherever they go.
    #[inline]
    pub fn breaches(&self, term: &Term) -> u32 {
        match term {
            Term::Placed(unit) => u32::from(self.spots[*unit] == Spot::NOWHERE),
            Term::Pair(first, second, relation) => match (self.held(*first), self.held(*second)) {
                (Some(first), Some(second)) => self.of_pair(*relation, first, second) as u32,
                _ => 0,
            },
            Term::Limit { track, limit, excused, is_must } => {
                let judge = |taken, waiting| {
                    let load = Workload { taken, excused: excused.words(), waiting };
                    if *is_must {
                        load.distance(limit)
                    } else {
                        // Hope for a wish would pay a unit for having no place.
                        Workload { waiting: 0, ..load }.breaches(limit)
                    }
                };
                let (days, Track { parts, may_overlap, .. }) =
                    (self.breaks.len(), &self.tracks[*track]);
                if *may_overlap {
                    judge(&self.hours_of(parts)[..days], self.waiting_of(parts))
                } else {
                    judge(&self.taken[track * days..][..days], self.waiting[*track])
                }
            }
            Term::AvoidStarts(part, slots) => {
                self.held(*part).map_or(0, |held| u32::from(slots.contains(held.day, held.start)))
            }
            Term::AvoidHours(part, slots) => self.held(*part).map_or(0, |one| one.hours_in(slots)),
            Term::Room { part, seat, .. } => {
                of_room(term, self.spots[part.unit as usize], self.choices[*seat].into())
            }
            Term::Spread { parts, apart: 1, .. }
            | Term::Adjacent(parts)
            | Term::MostADay(parts, 1..)
                if self.have_a_day_each(parts) =>
            {
                0
            }
            Term::Adjacent(parts) => {
                let with_later = |(index, &first): (usize, &Part)| {
                    let Some(first) = self.held(first) else { return 0 };
                    let later = self.all_held(&parts[index + 1..]);
                    later.map(|other| self.of_pair(Relation::AdjacentOnOneDay, first, other)).sum()
                };
                parts.iter().enumerate().map(with_later).sum::<usize>() as u32
            }
            Term::Spread { parts, apart, unavoidable } => {
                let mut tally = Tally::new(*apart);
                let lacking: u32 = self.all_held(parts).map(|held| tally.add(held.day)).sum();
                lacking.saturating_sub(*unavoidable)
            }
            Term::Block(parts) => self.of_block(parts),
            Term::MostADay(parts, most) => {
                let mut counts = [0u16; MOST_DAYS];
                let beyond = self.all_held(parts).filter(|held| {
                    counts[held.day] += 1;
                    u32::from(counts[held.day]) > *most
                });
                beyond.count() as u32
            }
            Term::AtOnce { parts, slots, least, most, may_be_empty } => {
                self.at_once(parts, slots, (*least, *most), *may_be_empty)
            }
        }
    }

    fn held(&self, part: Part) -> Option<Held> {
        held(part, self.spots[part.unit as usize])
    }

    fn all_held(&self, parts: &[Part]) -> impl Iterator<Item = Held> {
        parts.iter().filter_map(|&part| self.held(part))
    }

    /// The usual case, told without a branch. Two units with no place count as sharing a day.
    #[inline]
    fn have_a_day_each(&self, parts: &[Part]) -> bool {
        let (mut days, mut shared) = (0u64, 0);
        for part in parts {
            let day = 1u64.wrapping_shl(self.spots[part.unit as usize].day.into());
            (days, shared) = (days | day, shared | days & day);
        }
        shared == 0
    }

    fn hours_of(&self, parts: &[Part]) -> [u64; MOST_DAYS] {
        let mut taken = [0; MOST_DAYS];
        self.all_held(parts).for_each(|held| taken[held.day] |= held.bits());
        taken
    }

    #[inline]
    fn of_pair(&self, relation: Relation, a: Held, b: Held) -> usize {
        let one_day = a.day == b.day;
        match relation {
            Relation::LeastDaysApart(least) => least.saturating_sub(a.day.abs_diff(b.day)),
            Relation::MostDaysApart(most) => a.day.abs_diff(b.day).saturating_sub(most),
            Relation::SameStart => usize::from(!one_day || a.start != b.start),
            Relation::SameDay => usize::from(!one_day),
            Relation::SameHour => usize::from(a.start != b.start),
            Relation::Before => usize::from(a.day > b.day || one_day && a.end > b.start),
            Relation::Followed => usize::from(!self.is_next(a, b)),
            _ if !one_day => 0,
            Relation::LeastHoursApart(least) => {
                let (early, late) = if a.start <= b.start { (a, b) } else { (b, a) };
                (early.end + least).saturating_sub(late.start)
            }
            Relation::AdjacentOnOneDay => usize::from(a.end != b.start && b.end != a.start),
            Relation::NoOverlap => a.end.min(b.end).saturating_sub(a.start.max(b.start)),
            Relation::BeforeOnOneDay => usize::from(a.end > b.start),
            Relation::NotOutlasted => usize::from(b.end > a.end),
        }
    }

    fn is_next(&self, a: Held, b: Held) -> bool {
        a.day == b.day && a.end <= b.start && bits(a.end..b.start) & !self.breaks[a.day] == 0
    }

    fn of_block(&self, parts: &[Part]) -> u32 {
        let Some(first) = self.all_held(parts).min() else { return 0 };
        let mut taken = 0;
        for held in self.all_held(parts) {
            if held.day != first.day || taken & held.bits() != 0 {
                return 1;
            }
            taken |= held.bits();
        }
        let (taken, excused) = (&[taken], &self.breaks[first.day..][..1]);
        let load = Workload { taken, excused, waiting: self.waiting_of(parts) };
        load.breaches(&Limit::MostGaps(0)).min(1)
    }

    fn waiting_of(&self, parts: &[Part]) -> u32 {
        let waiting = parts.iter().filter(|&&part| self.held(part).is_none());
        waiting.map(|part| u32::from(part.duration)).sum()
    }

    fn at_once(
        &self,
        parts: &[Part],
        slots: &Slots,
        bounds: (u32, u32),
        may_be_empty: bool,
    ) -> u32 {
        let (least, most) = bounds;
        let (mut lacking, mut surplus) = (0, 0);
        for (day, &word) in slots.words().iter().enumerate().filter(|(_, word)| **word != 0) {
            let mut counts = [0u32; MOST_HOURS];
            for held in self.all_held(parts).filter(|held| held.day == day) {
                counts[held.start..held.end].iter_mut().for_each(|count| *count += 1);
            }
            for hour in (0..=word.ilog2() as usize).filter(|hour| word >> hour & 1 == 1) {
                surplus += counts[hour].saturating_sub(most);
                if counts[hour] > 0 || !may_be_empty {
                    lacking += least.saturating_sub(counts[hour]);
                }
            }
        }
        surplus + lacking.saturating_sub(self.waiting_of(parts))
    }
}

fn held(part: Part, spot: Spot) -> Option<Held> {
    if spot == Spot::NOWHERE {
        return None;
    }
    let start = usize::from(spot.hour);
    Some(Held { day: spot.day.into(), start, end: start + usize::from(part.duration) })
}

/// How far a term about rooms would be broken by a choice.
pub fn of_room(term: &Term, spot: Spot, choice: usize) -> u32 {
    match term {
        Term::Room { part, choices, during, .. } if choices[choice] => held(*part, spot)
            .map_or(0, |one| during.as_ref().map_or(1, |slots| one.hours_in(slots))),
        _ => 0,
    }
}
