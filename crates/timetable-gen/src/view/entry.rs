//! A lesson as one page shows it.

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use super::Kind;
use super::shared::Booking;
use crate::model::{Bells, Course, Hour, Name};

/// One box of a timetable. For a teacher or a room it may stand for several classes' lessons.
pub struct Entry<'a> {
    page: Kind,
    pub hours: Range<Hour>,
    pub bells: &'a Bells,
    pub weeks: Vec<&'a Name>,
    pub subjects: Vec<&'a Name>,
    pub classes: Vec<&'a Name>,
    pub teachers: Vec<&'a Name>,
    pub rooms: Vec<&'a Name>,
    pub groups: Vec<&'a Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Week,
    Subject,
    Of(Kind),
    Group,
}

/// A field's names with the punctuation around them.
pub struct Part<'a> {
    pub field: Field,
    pub names: &'a [&'a Name],
    pub before: &'static str,
    pub after: &'static str,
}

impl<'a> Entry<'a> {
    /// `bookings` are one lesson, so there is at least one.
    pub fn new(page: Kind, hours: Range<Hour>, bookings: &[Booking<'a>]) -> Self {
        let each = |field: fn(&'a Course) -> &'a [Name]| {
            distinct(bookings.iter().flat_map(|booking| field(&booking.lesson.course)))
        };
        let every_week = bookings.iter().any(|booking| booking.lesson.course.weeks.is_empty());
        Self {
            page,
            hours,
            bells: &bookings[0].timetable.bells,
            weeks: if every_week { Vec::new() } else { each(|course| &course.weeks) },
            subjects: each(|course| std::slice::from_ref(&course.subject)),
            classes: distinct(bookings.iter().flat_map(|booking| &booking.timetable.class)),
            teachers: each(|course| &course.teachers),
            rooms: each(|course| &course.rooms),
            groups: each(|course| std::slice::from_ref(&course.group)),
        }
    }

    /// `S: Ch H2O (Lab) [SkA]`, with the classes in place of the page's own teacher or room.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let place = |kind, names| {
            if kind == self.page {
                (Field::Of(Kind::Class), &self.classes)
            } else {
                (Field::Of(kind), names)
            }
        };
        let parts = [
            ("", (Field::Week, &self.weeks), ":"),
            ("", (Field::Subject, &self.subjects), ""),
            ("", place(Kind::Teacher, &self.teachers), ""),
            ("(", place(Kind::Room, &self.rooms), ")"),
            ("[", (Field::Group, &self.groups), "]"),
        ];
        let parts = parts.into_iter().filter(|(_, (_, names), _)| !names.is_empty());
        parts.map(|(before, (field, names), after)| Part { field, names, before, after })
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a Name>) -> Vec<&'a Name> {
    let mut names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    if names.len() > 1 {
        let mut seen = HashSet::new();
        names.retain(|&name| seen.insert(name));
    }
    names
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.parts().map(|part| part.to_string()).collect();
        f.write_str(&parts.join(" "))
    }
}

impl fmt::Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.before, listed(self.names), self.after)
    }
}

pub fn listed(names: &[&Name]) -> String {
    names.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ")
}
