//! The timetable of one class, teacher or room, ready for any output.

mod entry;
mod filter;
pub mod shared;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use games_core::lang::Lang;

use crate::messages::Messages;
use crate::model::{Course, DayName, Hour, Lesson, Name, School, Snapshot, Timetable, natural_key};
pub use entry::{Entry, Field, Part, listed};
pub use filter::{Filter, find};
use shared::Booking;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Class,
    Teacher,
    Room,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Class, Self::Teacher, Self::Room];

    /// Its name in flags, file names and messages.
    pub fn word(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Teacher => "teacher",
            Self::Room => "room",
        }
    }

    /// Every mention of one of this kind.
    pub fn names(self, school: &School) -> impl Iterator<Item = &Name> {
        let classes = school.classes().map(|(name, _)| name).filter(move |_| self == Self::Class);
        classes.chain(school.lessons().flat_map(move |lesson| self.names_in(&lesson.course)))
    }

    /// The teachers or rooms of a course. Its class is the timetable that holds it.
    pub fn names_in(self, course: &Course) -> &[Name] {
        match self {
            Self::Class => &[],
            Self::Teacher => &course.teachers,
            Self::Room => &course.rooms,
        }
    }
}

/// Says how many lessons an output has no place for, if any.
pub fn classless_warning<'a>(
    lessons: impl Iterator<Item = &'a Lesson>,
    remark: &str,
) -> Option<String> {
    let (count, hours) =
        lessons.fold((0, 0), |(count, hours), lesson| (count + 1, hours + lesson.hours().len()));
    let lessons = Lang::En.count(count, ["lesson", "lessons", "lessons"]);
    let hours = if hours > count { format!(" ({hours} hours)") } else { String::new() };
    (count > 0).then(|| format!("left out for having no class: {lessons}{hours}; {remark}"))
}

pub struct View<'a> {
    pub kind: Kind,
    pub name: &'a Name,
    pub days: Vec<ViewDay<'a>>,
    pub snapshot: Option<&'a Snapshot>,
    pub filter: &'a Filter,
    bells: BTreeMap<Hour, &'a str>,
}

pub struct ViewDay<'a> {
    pub name: &'a DayName,
    pub entries: Vec<Entry<'a>>,
}

/// All that one teacher or room has, for each day of the school.
pub struct Diary<'a> {
    pub name: &'a Name,
    pub days: Vec<(&'a DayName, Vec<Booking<'a>>)>,
}

impl<'a> View<'a> {
    /// Every class in the school's order, or every teacher or room by name.
    pub fn all(school: &'a School, kind: Kind, filter: &'a Filter) -> Vec<Self> {
        if kind == Kind::Class {
            return school
                .classes()
                .map(|(name, class)| Self::of_class(name, class, filter))
                .collect();
        }
        // Reversed, so that the first class to give an hour its text decides.
        let bells: BTreeMap<_, _> = school.timetables.iter().rev().flat_map(bells_of).collect();
        let diaries = Diary::all(school, kind).into_iter();
        diaries.map(|diary| Self::of_diary(kind, &diary, bells.clone(), filter)).collect()
    }

    fn of_class(name: &'a Name, timetable: &'a Timetable, filter: &'a Filter) -> Self {
        let days = timetable.days.iter().map(|day| {
            let entry = |lesson| {
                let booking = Booking { timetable, lesson };
                Entry::new(Kind::Class, booking.lesson.hours(), &[booking])
            };
            ViewDay { name: &day.name, entries: day.lessons.iter().map(entry).collect() }
        });
        Self {
            kind: Kind::Class,
            name,
            days: days.collect(),
            snapshot: timetable.snapshot.as_ref(),
            filter,
            bells: bells_of(timetable).collect(),
        }
    }

    fn of_diary(
        kind: Kind,
        diary: &Diary<'a>,
        mut bells: BTreeMap<Hour, &'a str>,
        filter: &'a Filter,
    ) -> Self {
        let bookings = || diary.days.iter().flat_map(|(_, bookings)| bookings);
        // Where classes ring at different times, those taught here count.
        for Booking { timetable, lesson } in bookings().rev() {
            bells.extend(
                timetable.bells.range(lesson.hours()).map(|(&hour, text)| (hour, text.as_str())),
            );
        }
        let days = diary
            .days
            .iter()
            .map(|(name, bookings)| ViewDay { name, entries: shared::entries(kind, bookings) });
        Self {
            kind,
            name: diary.name,
            days: days.collect(),
            snapshot: bookings().find_map(|booking| booking.timetable.snapshot.as_ref()),
            filter,
            bells,
        }
    }

    /// From the first hour used to the last.
    pub fn hours(&self) -> Range<Hour> {
        let hours = self.days.iter().flat_map(|day| &day.entries).map(|entry| entry.hours.clone());
        hours.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
    }

    pub fn bell(&self, hour: Hour) -> Option<&'a str> {
        self.bells.get(&hour).copied()
    }

    pub fn title(&self, lang: Lang) -> String {
        format!("{} {}", Messages::of(lang).timetable, self.name.title()).trim_end().to_owned()
    }

    /// What sets this timetable apart from the whole, permanent one.
    pub fn note(&self, lang: Lang) -> Option<String> {
        let words = Messages::of(lang);
        let Filter { groups, week } = self.filter;
        let group = if groups.len() == 1 { words.group } else { words.groups };
        let notes = [
            self.snapshot.map(|snapshot| words.snapshot(snapshot)),
            (!groups.is_empty()).then(|| format!("{group} {}", lang.list(groups))),
            week.as_ref().map(|week| format!("{} {week}", words.week)),
        ];
        notes.into_iter().flatten().reduce(|a, b| format!("{a}, {b}"))
    }

    /// The title and the note on one line.
    pub fn heading(&self, lang: Lang) -> String {
        let title = self.title(lang);
        self.note(lang).map_or(title.clone(), |note| format!("{title}, {note}"))
    }
}

fn bells_of(timetable: &Timetable) -> impl Iterator<Item = (Hour, &str)> {
    timetable.bells.iter().map(|(&hour, text)| (hour, text.as_str()))
}

impl<'a> Diary<'a> {
    /// One for every teacher or every room, by name.
    pub fn all(school: &'a School, kind: Kind) -> Vec<Self> {
        let week = school.week();
        let mut diaries: HashMap<&Name, Self> = HashMap::new();
        for (timetable, rows) in school.timetables.iter().zip(&week.rows) {
            for (day, &row) in timetable.days.iter().zip(rows) {
                for lesson in &day.lessons {
                    for name in kind.names_in(&lesson.course) {
                        let diary = diaries.entry(name).or_insert_with(|| Self {
                            name,
                            days: week.days.iter().map(|&day| (day, Vec::new())).collect(),
                        });
                        diary.days[row].1.push(Booking { timetable, lesson });
                    }
                }
            }
        }
        let mut diaries: Vec<_> = diaries.into_values().collect();
        diaries.sort_by_cached_key(|diary| natural_key(diary.name.as_str()));
        diaries
    }
}
