//! A lesson as one page shows it.

use std::ops::Range;

use crate::model::{Bells, ChangeKind, Hour, Kind, Lesson, Name, Pupils, School, Times, distinct};
use crate::year::AlteredLesson;

/// One box of a timetable. For a teacher or a room it may stand for several lessons of the model.
pub struct Entry<'a> {
    pub page: Kind,
    pub hours: Range<Hour>,
    pub times: Times,
    pub weeks: Vec<&'a Name>,
    pub subjects: Vec<&'a Name>,
    /// On a class's page, only those of that class.
    pub pupils: Vec<&'a Pupils>,
    pub teachers: Vec<&'a Name>,
    pub rooms: Vec<&'a Name>,
    /// On a date on which the lesson has a change or a note.
    pub alteration: Option<Box<Alteration<'a>>>,
}

pub struct Alteration<'a> {
    /// `Unchanged` if it has only a note.
    pub kind: ChangeKind,
    pub role: Role,
    /// What a held lesson replaces, or what is held instead of a lost one.
    pub other: Option<Entry<'a>>,
    pub note: Option<&'a Name>,
}

/// What a change means to the class, teacher or room whose page it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It has the lesson.
    Keeps,
    /// A teacher has a lesson that is not in her timetable.
    Covers,
    /// The lesson is cancelled, or has gone to another hour, teacher or room.
    Loses,
}

impl<'a> Entry<'a> {
    /// A class's part in a lesson.
    pub fn of_class(lesson: &'a Lesson, pupils: &'a Pupils, bells: &Bells) -> Self {
        let entry = Self::new(Kind::Class, lesson.hours.clone(), &[lesson], lesson.bells(bells));
        Self { pupils: vec![pupils], ..entry }
    }

    /// For a teacher or a room. The `lessons` are one to them, so there is at least one.
    pub fn shared(page: Kind, hours: Range<Hour>, lessons: &[&'a Lesson], school: &School) -> Self {
        let mut pupils = distinct(lessons.iter().flat_map(|lesson| &lesson.pupils));
        pupils.sort_by_key(|pupils| school.place_of(Some(pupils)));
        Self { pupils, ..Self::new(page, hours, lessons, school.bells_of(lessons[0])) }
    }

    fn new(page: Kind, hours: Range<Hour>, lessons: &[&'a Lesson], bells: &Bells) -> Self {
        let courses = || lessons.iter().map(|lesson| &lesson.course);
        let weeks = if courses().any(|course| course.weeks.is_empty()) {
            Vec::new()
        } else {
            distinct(courses().flat_map(|course| &*course.weeks))
        };
        Self {
            page,
            times: bells.times(&lessons[0].day, &hours),
            hours,
            weeks,
            subjects: distinct(courses().map(|it| &it.subject).filter(|it| !it.is_empty())),
            pupils: Vec::new(),
            teachers: distinct(courses().flat_map(|course| &*course.teachers)),
            rooms: distinct(courses().flat_map(|course| &*course.rooms)),
            alteration: None,
        }
    }

    pub fn classes(&self) -> Vec<&'a Name> {
        let classes = self.pupils.iter().filter_map(|pupils| pupils.class.as_ref());
        distinct(classes.filter(|class| !class.is_empty()))
    }

    pub fn groups(&self) -> Vec<&'a Name> {
        distinct(self.pupils.iter().flat_map(|pupils| &*pupils.groups))
    }

    pub fn role(&self) -> Role {
        self.alteration.as_ref().map_or(Role::Keeps, |alteration| alteration.role)
    }
}

impl<'a> Alteration<'a> {
    pub fn new(piece: &'a AlteredLesson, role: Role, other: Option<Entry<'a>>) -> Self {
        let note = if piece.note.is_empty() { None } else { Some(&piece.note) };
        Self { kind: piece.kind, role, other, note }
    }
}

/// From the first of the hours to the last.
pub fn span(ranges: impl Iterator<Item = Range<Hour>>) -> Range<Hour> {
    let used = ranges.filter(|hours| !hours.is_empty());
    used.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}
