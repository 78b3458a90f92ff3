//! Which lessons of different classes are one lesson to a teacher or a room.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{Entry, Kind};
use crate::model::{Activity, Hour, Lesson, Name, Names, Timetable};

/// One class's claim on a teacher or a room.
#[derive(Clone, Copy)]
pub struct Booking<'a> {
    pub timetable: &'a Timetable,
    pub lesson: &'a Lesson,
}

/// Bookings, by their places in a day's list, that are one lesson.
pub type Members = Vec<usize>;

/// The boxes of one day on a teacher's or a room's page.
pub fn entries<'a>(kind: Kind, bookings: &[Booking<'a>]) -> Vec<Entry<'a>> {
    let lessons = by_hour(kind, bookings).flat_map(|(hour, lessons)| {
        let lessons = lessons.into_iter().flat_map(|members| by_weeks(bookings, members));
        lessons.map(move |members| (hour, members))
    });
    runs(lessons)
        .into_iter()
        .map(|(hours, members)| entry(kind, hours, bookings, &members))
        .collect()
}

pub fn entry<'a>(
    kind: Kind,
    hours: Range<Hour>,
    bookings: &[Booking<'a>],
    members: &Members,
) -> Entry<'a> {
    let members: Vec<_> = members.iter().map(|&member| bookings[member]).collect();
    Entry::new(kind, hours, &members)
}

/// For each hour of a day that is booked, its different lessons.
pub fn by_hour(kind: Kind, bookings: &[Booking]) -> impl Iterator<Item = (Hour, Vec<Members>)> {
    let mut hours: BTreeMap<Hour, Members> = BTreeMap::new();
    for (index, booking) in bookings.iter().enumerate() {
        booking.lesson.hours().for_each(|hour| hours.entry(hour).or_default().push(index));
    }
    hours.into_iter().map(move |(hour, present)| (hour, lessons_at(kind, hour, bookings, present)))
}

/// What shows a teacher's or a room's lessons of one subject to be the same or different.
pub fn counterpart(kind: Kind) -> Kind {
    if kind == Kind::Teacher { Kind::Room } else { Kind::Teacher }
}

/// The first lesson of a day that classes share in some week by nothing but its subject.
pub fn first_guess<'a>(kind: Kind, bookings: &[Booking<'a>]) -> Option<(Hour, Entry<'a>)> {
    let is_bare = |&member: &usize| {
        let lesson = bookings[member].lesson;
        lesson.activities.is_empty() && counterpart(kind).names_in(&lesson.course).is_empty()
    };
    let mut entries = by_hour(kind, bookings).flat_map(|(hour, lessons)| {
        let lessons = lessons.into_iter().flat_map(|members| by_weeks(bookings, members));
        let guessed = lessons.filter(|members| members.len() > 1 && members.iter().all(is_bare));
        guessed.map(move |members| (hour, entry(kind, hour..hour + 1, bookings, &members)))
    });
    entries.find(|(_, entry)| entry.classes.len() > 1)
}

/// Joins equal items of neighbouring hours, which come in the order of their hours.
pub fn runs<T: Clone + Eq + std::hash::Hash>(
    items: impl Iterator<Item = (Hour, T)>,
) -> Vec<(Range<Hour>, T)> {
    let mut runs: Vec<(Range<Hour>, T)> = Vec::new();
    let mut latest: HashMap<T, usize> = HashMap::new();
    for (hour, item) in items {
        match latest.get(&item) {
            Some(&run) if runs[run].0.end == hour => runs[run].0.end += 1,
            _ => {
                latest.insert(item.clone(), runs.len());
                runs.push((hour..hour + 1, item));
            }
        }
    }
    runs
}

/// A reason to take two bookings of one hour for the same lesson.
#[derive(PartialEq, Eq, Hash)]
enum Sameness<'a> {
    Activity(Activity),
    /// The subject, with the rooms of a teacher or the teachers of a room.
    Content(&'a Name, &'a Names),
}

fn lessons_at(kind: Kind, hour: Hour, bookings: &[Booking], present: Members) -> Vec<Members> {
    if present.len() == 1 {
        return vec![present];
    }
    // Union-find: each booking points to an earlier one of its lesson, or to itself.
    let mut earlier: Vec<usize> = (0..present.len()).collect();
    let mut first_with = HashMap::new();
    for (this, &booking) in present.iter().enumerate() {
        let lesson = bookings[booking].lesson;
        let course = &lesson.course;
        let others = if kind == Kind::Teacher { &course.rooms } else { &course.teachers };
        let activity = lesson.activity_at(hour);
        // Two numbered activities are two, unless they put the same people in the same room.
        let content = (activity.is_none() || !others.is_empty())
            .then_some(Sameness::Content(&course.subject, others));
        for reason in activity.map(Sameness::Activity).into_iter().chain(content) {
            let other = *first_with.entry(reason).or_insert(this);
            let (a, b) = (first(&mut earlier, this), first(&mut earlier, other));
            earlier[a.max(b)] = a.min(b);
        }
    }
    let mut lessons: BTreeMap<usize, Members> = BTreeMap::new();
    for (this, &booking) in present.iter().enumerate() {
        lessons.entry(first(&mut earlier, this)).or_default().push(booking);
    }
    lessons.into_values().collect()
}

fn first(earlier: &mut [usize], mut this: usize) -> usize {
    while earlier[this] != this {
        earlier[this] = earlier[earlier[this]];
        this = earlier[this];
    }
    this
}

/// A box has one week label, so classes that come in different weeks get a box each.
fn by_weeks(bookings: &[Booking], members: Members) -> Vec<Members> {
    if members.len() == 1 {
        return vec![members];
    }
    let mut parts: HashMap<&Names, Members> = HashMap::new();
    for member in members {
        parts.entry(&bookings[member].lesson.course.weeks).or_default().push(member);
    }
    let mut parts: Vec<_> = parts.into_values().collect();
    parts.sort();
    parts
}
