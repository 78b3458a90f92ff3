//! What every format is read into, and every output is made from.

mod bells;
mod day;
mod name;
mod week;

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

pub use bells::{Bells, Hour, Times};
pub use day::{DayKey, DayName, weekday_named};
pub use name::{JOINER, Name, Names, natural_key};
pub use week::{Parity, WeekKey, week_labels};

#[derive(Clone, Debug, Default)]
pub struct School {
    pub timetables: Vec<Timetable>,
}

/// The week of one class.
#[derive(Clone, Debug, Default)]
pub struct Timetable {
    /// `None` holds the lessons that have no class, such as meetings.
    /// A class that merely has no name is `Some` of the empty name.
    pub class: Option<Name>,
    pub bells: Bells,
    pub days: Vec<Day>,
    /// The week labels that the export defines, whether a lesson carries them or not.
    pub cycles: Names,
    pub snapshot: Option<Snapshot>,
}

#[derive(Clone, Debug)]
pub struct Day {
    pub name: DayName,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub hour: Hour,
    pub duration: Hour,
    pub course: Course,
    /// The export's own number for each hour of the lesson, where it has such numbers.
    pub activities: Vec<Activity>,
}

/// All of a lesson but its time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Course {
    pub subject: Name,
    pub teachers: Names,
    pub rooms: Names,
    pub group: Name,
    /// Empty for a lesson held every week.
    pub weeks: Names,
}

/// An Untis lesson number or a FET activity: its records in one slot are one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Activity {
    /// Which of the files read, since each numbers its own from 1.
    pub file: usize,
    pub number: u32,
}

/// Marks an export of one actual week, with its substitutions and gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub cycle: Name,
    pub first_day: Option<Date>,
}

pub struct Week<'a> {
    pub days: Vec<&'a DayName>,
    /// For each day of each timetable, its place in `days`.
    pub rows: Vec<Vec<usize>>,
}

impl School {
    pub fn classes(&self) -> impl Iterator<Item = (&Name, &Timetable)> {
        let all = self.timetables.iter();
        all.filter_map(|timetable| Some((timetable.class.as_ref()?, timetable)))
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.timetables.iter().flat_map(Timetable::lessons)
    }

    pub fn classless(&self) -> impl Iterator<Item = &Lesson> {
        let all = self.timetables.iter();
        all.filter(|timetable| timetable.class.is_none()).flat_map(Timetable::lessons)
    }

    /// The days of all classes together. The second Monday of one class is that of another.
    pub fn week(&self) -> Week<'_> {
        let keys = self.timetables.iter().map(|timetable| {
            let mut seen: HashMap<DayKey, usize> = HashMap::new();
            let keys = timetable.days.iter().map(|day| {
                let key = day.name.key();
                (*seen.entry(key.clone()).and_modify(|times| *times += 1).or_default(), key)
            });
            keys.collect::<Vec<_>>()
        });
        let keys: Vec<_> = keys.collect();
        let names =
            self.timetables.iter().flat_map(|timetable| &timetable.days).map(|day| &day.name);
        let mut seen = HashSet::new();
        let mut days: Vec<_> =
            keys.iter().flatten().zip(names).filter(|&(key, _)| seen.insert(key)).collect();
        if days.iter().all(|(_, name)| name.weekday().is_some()) {
            days.sort_by_key(|&(key, _)| key);
        }
        let row_of: HashMap<_, _> =
            days.iter().enumerate().map(|(row, &(key, _))| (key, row)).collect();
        Week {
            rows: keys.iter().map(|keys| keys.iter().map(|key| row_of[key]).collect()).collect(),
            days: days.into_iter().map(|(_, name)| name).collect(),
        }
    }

    pub fn retain_lessons(&mut self, keep: impl Fn(&Course) -> bool) {
        for day in self.timetables.iter_mut().flat_map(|class| &mut class.days) {
            day.lessons.retain(|lesson| keep(&lesson.course));
        }
    }
}

impl Timetable {
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.days.iter().flat_map(|day| &day.lessons)
    }
}

impl Lesson {
    pub fn hours(&self) -> std::ops::Range<Hour> {
        self.hour..self.hour + self.duration
    }

    pub fn activity_at(&self, hour: Hour) -> Option<Activity> {
        let offset = usize::try_from(hour - self.hour).ok()?;
        self.activities.get(offset).copied()
    }
}

impl Course {
    pub fn is_blank(&self) -> bool {
        self.subject.is_empty()
            && self.teachers.is_empty()
            && self.rooms.is_empty()
            && self.group.is_empty()
    }
}
