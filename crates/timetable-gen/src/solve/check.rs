//! The plain checker, which judges every timetable. It shares no code with the search, and is
//! written to be read rather than to be fast.

use std::collections::BTreeMap;
use std::ops::Range;

use super::instance::{
    ActivityId, Constraint, Instance, Limit, Lunch, Placement, Placements, Relation, ResourceId,
    Rule, Slots, Weight,
};

#[derive(Debug, Default)]
pub struct Verdict {
    /// Those with no place, or with one that runs past the end of the day.
    pub unplaced: Vec<ActivityId>,
    pub clashes: Vec<Clash>,
    pub broken_musts: Vec<Breach>,
    pub broken_wishes: Vec<Breach>,
    /// Of the broken wishes, where [`Weight::POINT`] is one point.
    pub cost: u64,
}

#[derive(Debug)]
pub struct Clash {
    pub resource: ResourceId,
    pub day: usize,
    pub hour: usize,
    pub activities: Vec<ActivityId>,
}

#[derive(Debug)]
pub struct Breach {
    /// An index into [`Instance::constraints`].
    pub constraint: usize,
    pub times: usize,
}

impl Verdict {
    pub fn is_valid(&self) -> bool {
        self.unplaced.is_empty() && self.clashes.is_empty() && self.broken_musts.is_empty()
    }
}

/// An activity at its place.
struct Held<'a> {
    id: ActivityId,
    day: usize,
    hours: Range<usize>,
    choice: usize,
    rooms: &'a [ResourceId],
}

/// Rules are judged on the activities that have a place.
pub fn check(instance: &Instance, placements: &[Option<Placement>]) -> Verdict {
    let ids = 0..instance.activities.len();
    let held: Vec<_> = ids.clone().map(|id| held(instance, id, placements[id])).collect();
    let mut verdict = Verdict {
        unplaced: ids.filter(|&id| held[id].is_none()).collect(),
        clashes: clashes(instance, held.iter().flatten()),
        ..Verdict::default()
    };
    for (index, constraint) in instance.constraints.iter().enumerate() {
        let own: Vec<_> = constraint.activities.iter().flat_map(|&id| &held[id]).collect();
        let times = breaches(instance, constraint, &own);
        let breach = Breach { constraint: index, times };
        match constraint.weight {
            _ if times == 0 => {}
            Weight::Must => verdict.broken_musts.push(breach),
            Weight::Wish(0) => {}
            Weight::Wish(price) => {
                verdict.cost += u64::from(price) * times as u64;
                verdict.broken_wishes.push(breach);
            }
        }
    }
    verdict
}

pub fn is_broken(instance: &Instance, constraint: &Constraint, placements: &Placements) -> bool {
    times_broken(instance, constraint, placements) > 0
}

/// Judges one constraint alone.
pub fn times_broken(
    instance: &Instance,
    constraint: &Constraint,
    placements: &[Option<Placement>],
) -> usize {
    let ids = constraint.activities.iter();
    let held: Vec<_> = ids.filter_map(|&id| held(instance, id, placements[id])).collect();
    breaches(instance, constraint, &Vec::from_iter(&held))
}

fn held(instance: &Instance, id: ActivityId, placement: Option<Placement>) -> Option<Held<'_>> {
    let Placement { day, hour, room } = placement?;
    let activity = &instance.activities[id];
    let hours = hour..hour + activity.duration;
    if day >= instance.days || hours.end > instance.hours {
        return None;
    }
    Some(Held { id, day, hours, choice: room, rooms: activity.rooms.get(room)? })
}

fn clashes<'a>(instance: &Instance, held: impl Iterator<Item = &'a Held<'a>>) -> Vec<Clash> {
    let mut bookings: BTreeMap<_, Vec<ActivityId>> = BTreeMap::new();
    for one in held {
        for &resource in instance.activities[one.id].resources.iter().chain(one.rooms) {
            for hour in one.hours.clone() {
                bookings.entry((resource, one.day, hour)).or_default().push(one.id);
            }
        }
    }
    let doubled = bookings.into_iter().filter(|(_, activities)| activities.len() > 1);
    doubled
        .map(|((resource, day, hour), activities)| Clash { resource, day, hour, activities })
        .collect()
}

fn breaches(instance: &Instance, constraint: &Constraint, held: &[&Held]) -> usize {
    let each = held.iter();
    match &constraint.rule {
        Rule::AvoidStarts(slots) => each.filter(|a| slots.contains(a.day, a.hours.start)).count(),
        Rule::AvoidHours(slots) => each.map(|one| one.hours_in(slots)).sum(),
        Rule::Rooms(choices) => each.filter(|one| !choices.contains(&one.choice)).count(),
        Rule::RoomClosed { room, slots } => {
            each.filter(|one| one.rooms.contains(room)).map(|one| one.hours_in(slots)).sum()
        }
        Rule::Pairs(relation) => {
            let later = |index: usize| held[index + 1..].iter();
            let pairs = each.enumerate().flat_map(|(i, a)| later(i).map(move |b| (a, b)));
            pairs.map(|(first, second)| of_pair(instance, *relation, first, second)).sum()
        }
        Rule::Block => {
            let mut sorted = held.to_vec();
            sorted.sort_by_key(|one| (one.day, one.hours.start));
            usize::from(!sorted.is_sorted_by(|one, next| is_followed(instance, one, next)))
        }
        Rule::MostADay(most) => {
            let on = |day| held.iter().filter(|one| one.day == day).count();
            (0..instance.days).map(|day| on(day).saturating_sub(*most)).sum()
        }
        Rule::MostAtOnce { slots, most } => {
            at_once(instance, held, slots).map(|count| count.saturating_sub(*most)).sum()
        }
        Rule::LeastAtOnce { slots, least, may_be_empty } => at_once(instance, held, slots)
            .filter(|&count| count > 0 || !may_be_empty)
            .map(|count| least.saturating_sub(count))
            .sum(),
        Rule::Limit { limit, excused } => {
            let days: Vec<_> = (0..instance.days).map(|day| Day::new(day, held, excused)).collect();
            of_load(limit, &days)
        }
    }
}

impl Held<'_> {
    fn hours_in(&self, slots: &Slots) -> usize {
        self.hours.clone().filter(|&hour| slots.contains(self.day, hour)).count()
    }
}

/// How many activities each of the slots has.
fn at_once(instance: &Instance, held: &[&Held], slots: &Slots) -> impl Iterator<Item = usize> {
    let week = (0..instance.days).flat_map(|day| (0..instance.hours).map(move |hour| (day, hour)));
    week.filter(|&(day, hour)| slots.contains(day, hour)).map(|(day, hour)| {
        held.iter().filter(|one| one.day == day && one.hours.contains(&hour)).count()
    })
}

fn of_pair(instance: &Instance, relation: Relation, first: &Held, second: &Held) -> usize {
    let days_apart = first.day.abs_diff(second.day);
    let same_day = days_apart == 0;
    let same_hour = first.hours.start == second.hours.start;
    let (a, b) = (&first.hours, &second.hours);
    let unless = |holds: bool| usize::from(!holds);
    match relation {
        Relation::LeastDaysApart(least) => least.saturating_sub(days_apart),
        Relation::MostDaysApart(most) => days_apart.saturating_sub(most),
        Relation::LeastHoursApart(_) | Relation::NoOverlap if !same_day => 0,
        Relation::LeastHoursApart(least) if a.start <= b.start => {
            (a.end + least).saturating_sub(b.start)
        }
        Relation::LeastHoursApart(least) => (b.end + least).saturating_sub(a.start),
        Relation::NoOverlap => a.clone().filter(|hour| b.contains(hour)).count(),
        Relation::AdjacentOnOneDay => unless(!same_day || a.end == b.start || b.end == a.start),
        Relation::SameStart => unless(same_day && same_hour),
        Relation::SameDay => unless(same_day),
        Relation::SameHour => unless(same_hour),
        Relation::Before => unless((first.day, a.end) <= (second.day, b.start)),
        Relation::BeforeOnOneDay => unless(!same_day || a.end <= b.start),
        Relation::Followed => unless(is_followed(instance, first, second)),
        Relation::NotOutlasted => unless(!same_day || b.end <= a.end),
    }
}

fn is_followed(instance: &Instance, one: &Held, next: &Held) -> bool {
    one.day == next.day
        && one.hours.end <= next.hours.start
        && (one.hours.end..next.hours.start).all(|hour| instance.breaks.contains(one.day, hour))
}

/// One day of a teacher, of some pupils, or of any other set of activities.
struct Day {
    number: usize,
    /// In order.
    taken: Vec<usize>,
    gaps: Vec<usize>,
    hours_late: usize,
}

impl Day {
    fn new(number: usize, held: &[&Held], excused: &Slots) -> Self {
        let today = held.iter().filter(|one| one.day == number);
        let mut taken: Vec<_> = today.flat_map(|one| one.hours.clone()).collect();
        taken.sort_unstable();
        taken.dedup();
        let (first, last) = (*taken.first().unwrap_or(&0), *taken.last().unwrap_or(&0));
        let is_idle = |hour: &usize| !taken.contains(hour) && !excused.contains(number, *hour);
        let gaps = (first..last).filter(is_idle).collect();
        let hours_late = (0..first).filter(is_idle).count();
        Self { number, taken, gaps, hours_late }
    }

    fn hours(&self) -> usize {
        self.taken.len()
    }

    fn span(&self) -> usize {
        self.taken.last().map_or(0, |last| last + 1 - self.taken[0])
    }

    fn runs(&self) -> impl Iterator<Item = usize> {
        self.taken.chunk_by(|hour, next| hour + 1 == *next).map(<[_]>::len)
    }

    fn hours_in(&self, slots: &Slots) -> usize {
        self.taken.iter().filter(|&&hour| slots.contains(self.number, hour)).count()
    }

    fn gaps_but(&self, lunch: &Lunch) -> usize {
        let at_lunch = self.gaps.iter().any(|hour| lunch.within.contains(hour));
        self.gaps.len() - usize::from(at_lunch && self.hours() >= lunch.long_day)
    }

    fn lacks(&self, lunch: &Lunch) -> bool {
        self.hours() >= lunch.long_day && lunch.within.clone().all(|h| self.taken.contains(&h))
    }
}

fn of_load(limit: &Limit, days: &[Day]) -> usize {
    let count = |test: &dyn Fn(&Day) -> bool| days.iter().filter(|day| test(day)).count();
    let sum = |amount: &dyn Fn(&Day) -> usize| days.iter().map(amount).sum::<usize>();
    match limit {
        Limit::MostDays { within, days } => {
            count(&|day| day.taken.iter().any(|hour| within.contains(hour))).saturating_sub(*days)
        }
        Limit::LeastDays(least) => least.saturating_sub(count(&|day| day.hours() > 0)),
        Limit::MostHours(most) => count(&|day| day.hours() > *most),
        Limit::LeastHours { hours, may_be_free } => sum(&|day| match day.hours() {
            0 if *may_be_free => 0,
            own => hours.saturating_sub(own),
        }),
        Limit::EvenDays { least, most } => {
            sum(&|day| least.saturating_sub(day.hours()) + day.hours().saturating_sub(*most))
        }
        Limit::MostInARow(most) => sum(&|day| day.runs().filter(|run| run > most).count()),
        Limit::MostSpan(most) => count(&|day| day.span() > *most),
        Limit::MostGaps(most) => sum(&|day| day.gaps.len()).saturating_sub(*most),
        Limit::MostGapsADay(most) => sum(&|day| day.gaps.len().saturating_sub(*most)),
        Limit::NoGapsBut(lunch) => sum(&|day| day.gaps_but(lunch)),
        Limit::Has(lunch) => count(&|day| day.lacks(lunch)),
        Limit::MostLateStarts(most) => {
            count(&|day| day.hours_late == 1).saturating_sub(*most)
                + count(&|day| day.hours_late > 1)
        }
        Limit::MostSlots { slots, most } => sum(&|day| day.hours_in(slots)).saturating_sub(*most),
        Limit::LeastSlots { slots, least } => least.saturating_sub(sum(&|day| day.hours_in(slots))),
    }
}
