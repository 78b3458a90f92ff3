//! What one event stands for.
//!
//! A UID is made of a meeting's hour and names, so a change to these rules changes the events in
//! subscribers' calendars.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::HashMap;
use games_core::lang::Lang;
use indexmap::IndexMap;

use crate::model::{
    Hour, Kind, Lesson, Name, Names, Pupils, School, Times, distinct, listed, several,
};
use crate::words::Say;
use crate::year::{Agenda, Bookings, DatedDuty};

/// A longer list of teachers or rooms is only counted, where it says what was planned.
const MOST_NAMES: usize = 12;

/// A class's part in a lesson, all the lessons that are one to a teacher or a room, or a duty.
#[derive(Clone, PartialEq, Eq)]
pub struct Meeting<'a> {
    pub purpose: Purpose,
    /// Empty for a duty that goes by the clock.
    pub hours: Range<Hour>,
    pub times: Times,
    /// Empty if it is held every week.
    pub weeks: Vec<&'a Name>,
    /// A duty's is its place.
    pub subjects: Vec<&'a Name>,
    pub teachers: Vec<&'a Name>,
    pub rooms: Vec<&'a Name>,
    pupils: Vec<&'a Pupils>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Lesson,
    Duty,
    Standby,
}

/// The class, teacher or room whose meetings are meant, in one timetable.
#[derive(Clone, Copy)]
pub struct Attendee<'a> {
    pub kind: Kind,
    pub name: &'a Name,
    pub school: &'a School,
}

impl<'a> Attendee<'a> {
    /// The meetings that some lessons of one day make.
    pub fn meetings(self, lessons: Vec<&'a Lesson>) -> Vec<Meeting<'a>> {
        if self.kind == Kind::Class {
            return lessons.into_iter().flat_map(|lesson| self.class_meetings(lesson)).collect();
        }
        let meeting = |(hours, members): (Range<Hour>, Vec<usize>)| {
            let together: Vec<_> = members.into_iter().map(|member| lessons[member]).collect();
            let mut pupils = distinct(together.iter().flat_map(|lesson| &lesson.pupils));
            pupils.sort_by_key(|pupils| self.school.place_of(Some(pupils)));
            let times = self.school.bells_of(together[0]).times(&together[0].day, &hours);
            Meeting::new(hours, times, &together, pupils)
        };
        spans(self.kind, &lessons).into_iter().map(meeting).collect()
    }

    /// The same by the bells of a date.
    pub fn meetings_on(self, agenda: Agenda, lessons: Vec<&'a Lesson>) -> Vec<Meeting<'a>> {
        let Some(day) = lessons.first().map(|lesson| &lesson.day) else { return Vec::new() };
        let mut meetings = self.meetings(lessons);
        if let Some(bells) = agenda.own_bells {
            for Meeting { hours, times, .. } in &mut meetings {
                *times = bells.times(day, hours).or(*times);
            }
        }
        meetings
    }

    /// One for each of the class's groups, so that a pupil can subscribe to her own.
    fn class_meetings(self, lesson: &'a Lesson) -> impl Iterator<Item = Meeting<'a>> {
        let class = self.school.classes.get(self.name);
        let bells = class.map_or(&self.school.bells, |class| &class.bells);
        let times = lesson.bells(bells).times(&lesson.day, &lesson.hours);
        let own = lesson.pupils.iter().filter(move |it| it.class.as_ref() == Some(self.name));
        own.map(move |pupils| Meeting::new(lesson.hours.clone(), times, &[lesson], vec![pupils]))
    }
}

/// Which of the lessons, by their places, are held together, and for how long they stay so.
/// A series has one rule for its weeks, so classes that come in different weeks stay apart.
fn spans(kind: Kind, lessons: &[&Lesson]) -> Vec<(Range<Hour>, Vec<usize>)> {
    let mut by_hour: BTreeMap<Hour, Vec<(usize, Hour)>> = BTreeMap::new();
    for (place, lesson) in lessons.iter().enumerate() {
        for hour in lesson.hours.clone() {
            by_hour.entry(hour).or_default().push((place, hour));
        }
    }
    let bookings = Bookings::new(kind, lessons);
    let mut spans: Vec<(Range<Hour>, Vec<usize>)> = Vec::new();
    let mut latest: HashMap<Vec<usize>, usize> = HashMap::default();
    for (hour, present) in by_hour {
        for members in bookings.group(&present).into_iter().flat_map(|it| by_weeks(it, lessons)) {
            match latest.get(&members) {
                Some(&span) if spans[span].0.end == hour => spans[span].0.end += 1,
                _ => {
                    latest.insert(members.clone(), spans.len());
                    spans.push((hour..hour + 1, members));
                }
            }
        }
    }
    spans
}

fn by_weeks(members: Vec<usize>, lessons: &[&Lesson]) -> Vec<Vec<usize>> {
    let mut parts: IndexMap<&Names, Vec<usize>> = IndexMap::new();
    for member in members {
        parts.entry(&lessons[member].course.weeks).or_default().push(member);
    }
    parts.into_values().collect()
}

impl<'a> Meeting<'a> {
    /// The `lessons` have the same weeks.
    fn new(
        hours: Range<Hour>,
        times: Times,
        lessons: &[&'a Lesson],
        pupils: Vec<&'a Pupils>,
    ) -> Self {
        let courses = lessons.iter().map(|lesson| &lesson.course);
        let subjects = courses.clone().map(|course| &course.subject);
        Self {
            purpose: Purpose::Lesson,
            hours,
            times,
            weeks: distinct(courses.clone().flat_map(|course| &*course.weeks)),
            subjects: distinct(subjects.filter(|subject| !subject.is_empty())),
            teachers: distinct(courses.clone().flat_map(|course| &*course.teachers)),
            rooms: distinct(courses.flat_map(|course| &*course.rooms)),
            pupils,
        }
    }

    pub fn of_duty(DatedDuty { duty, times, .. }: DatedDuty<'a>) -> Self {
        Self {
            purpose: if duty.is_standby { Purpose::Standby } else { Purpose::Duty },
            hours: duty.hours.clone().unwrap_or_default(),
            times,
            weeks: duty.weeks.iter().collect(),
            subjects: vec![&duty.place],
            teachers: Vec::new(),
            rooms: Vec::new(),
            pupils: Vec::new(),
        }
    }

    pub fn classes(&self) -> Vec<&'a Name> {
        let classes = self.pupils.iter().filter_map(|pupils| pupils.class.as_ref());
        distinct(classes.filter(|class| !class.is_empty()))
    }

    pub fn groups(&self) -> Vec<&'a Name> {
        distinct(self.pupils.iter().flat_map(|pupils| &*pupils.groups))
    }

    /// As `Aj DVO (12) [S1]`.
    pub fn text(&self, lang: Lang) -> String {
        let counted = |kind, names: &[&Name]| match names.len() {
            count if count > MOST_NAMES => several(kind, count).say(lang),
            _ => listed(names),
        };
        let parts = [
            ("", listed(&self.subjects), ""),
            ("", counted(Kind::Teacher, &self.teachers), ""),
            ("(", counted(Kind::Room, &self.rooms), ")"),
            ("[", listed(self.groups()), "]"),
        ];
        let filled = parts.into_iter().filter(|(_, text, _)| !text.is_empty());
        let parts: Vec<_> =
            filled.map(|(open, text, close)| [open, &text, close].concat()).collect();
        parts.join(" ")
    }
}
