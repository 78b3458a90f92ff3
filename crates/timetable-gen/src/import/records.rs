//! Formats that are a flat list of records: gathers them into classes, days and double lessons.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use jiff::SignedDuration;

use super::Importer;
use super::days::Days;
use super::hours::{self, NamedHours};
use crate::limits;
use crate::model::{
    Activity, Bells, Course, Day, Hour, Lesson, Name, Names, Snapshot, Times, Timetable,
    natural_key,
};

/// Neighbours with a longer break between them are two lessons.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_mins(20);
/// Where only its start is known, an hour is taken to last this long at most.
const LONGEST_HOUR: SignedDuration = SignedDuration::from_mins(90);

#[derive(Clone)]
pub struct Record {
    /// An index from [`Records::days`].
    pub day: usize,
    pub start: Start,
    /// `None` is one hour, which may yet be joined to its neighbours.
    pub duration: Option<Hour>,
    pub course: Course,
    pub activity: Option<Activity>,
}

#[derive(Clone, Copy)]
pub enum Start {
    Number(Hour),
    /// An index from [`Records::named_hours`].
    Named(usize),
}

#[derive(Default)]
pub struct Records {
    pub days: Days,
    pub named_hours: NamedHours,
    /// The times of the whole school.
    pub bells: Bells,
    /// The week cycles that the file defines.
    pub cycles: Names,
    pub snapshot: Option<Snapshot>,
    classes: HashMap<Name, Class>,
}

#[derive(Default)]
struct Class {
    records: Vec<Record>,
    bells: Bells,
}

impl Record {
    pub fn one_hour(day: usize, hour: Hour, course: Course) -> Self {
        Self { day, start: Start::Number(hour), duration: None, course, activity: None }
    }
}

impl Records {
    /// Adds a lesson to each of its classes, of which it may have none.
    pub fn add(
        &mut self,
        classes: &[Name],
        record: &Record,
        importer: &mut Importer,
        place: impl Fn() -> String,
    ) -> Result<()> {
        let none = [Name::default()];
        for class in if classes.is_empty() { &none } else { classes } {
            if importer.admit(class, &record.course, &place)? {
                self.class(class)?.records.push(record.clone());
            }
        }
        Ok(())
    }

    /// Times that hold for this class, whatever other classes have.
    pub fn bells_of(&mut self, class: &Name) -> Result<&mut Bells> {
        Ok(&mut self.class(class)?.bells)
    }

    fn class(&mut self, name: &Name) -> Result<&mut Class> {
        ensure!(
            self.classes.len() <= limits::TIMETABLES,
            "more classes than the limit of {}",
            limits::TIMETABLES
        );
        Ok(self.classes.entry(name.clone()).or_default())
    }

    pub fn finish(mut self, importer: &mut Importer) -> Result<Vec<Timetable>> {
        let days = self.days.order(importer)?;
        let mut classes: Vec<_> =
            self.classes.into_iter().filter(|(_, class)| !class.records.is_empty()).collect();
        classes.sort_by_cached_key(|(name, _)| (name.is_empty(), natural_key(name.as_str())));
        // A file that names no class at all is the timetable of one.
        let names_classes = classes.iter().any(|(name, _)| !name.is_empty());
        let count = |named: bool| -> usize {
            let classes = classes.iter().filter(|(name, _)| name.is_empty() != named);
            classes.map(|(_, class)| class.records.len()).sum()
        };
        // CSV keeps only the first of the cells that a spreadsheet shows merged.
        if names_classes && count(false) > count(true) {
            importer.warn("no class", || {
                "most lessons have no class, so only their teachers and rooms show them; \
                 fill the class in on every row"
                    .to_owned()
            });
        }
        if classes.is_empty() {
            classes.push(Default::default());
        }

        let numbered =
            classes.iter().flat_map(|(_, class)| &class.records).filter_map(|record| match record
                .start
            {
                Start::Number(hour) => Some(hour + record.duration.unwrap_or(1) - 1),
                Start::Named(_) => None,
            });
        let named_hours = self.named_hours.number(numbered.max(), importer)?;
        self.bells.extend(named_hours.iter().rev().cloned());
        self.bells.extend(classes.iter().rev().flat_map(|(_, class)| class.bells.clone()));

        let timetables = classes.into_iter().map(|(name, class)| {
            let mut bells = self.bells.clone();
            bells.extend(class.bells.into_iter().chain(importer.options.bells.clone()));
            let mut by_day = vec![Vec::new(); days.names.len()];
            for record in class.records {
                let hour = match record.start {
                    Start::Number(hour) => hour,
                    Start::Named(index) => named_hours[index].0,
                };
                hours::checked((hour + record.duration.unwrap_or(1) - 1).into())?;
                by_day[days.rows[record.day]].push((hour, record));
            }
            let days = days.names.iter().zip(by_day).map(|(name, records)| Day {
                name: name.clone(),
                lessons: join_hours(join_weeks(records, &self.cycles), &bells),
            });
            Ok(Timetable {
                days: days.collect(),
                class: Some(name).filter(|name| !(names_classes && name.is_empty())),
                bells,
                cycles: self.cycles.clone(),
                snapshot: self.snapshot.clone(),
            })
        });
        timetables.collect()
    }
}

/// Makes one record of those that differ only in their cycles, and drops a label that names all.
fn join_weeks(records: Vec<(Hour, Record)>, cycles: &Names) -> Vec<(Hour, Record)> {
    if cycles.is_empty() {
        return records;
    }
    let mut joined: Vec<(Hour, Record)> = Vec::new();
    let mut labelled: HashMap<(Hour, Course), usize> = HashMap::new();
    for (hour, record) in records {
        let weeks = &record.course.weeks;
        if !weeks.is_empty() {
            let key = (hour, Course { weeks: Names::default(), ..record.course.clone() });
            let index = *labelled.entry(key).or_insert(joined.len());
            if let Some((_, first)) = joined.get_mut(index) {
                let before = &first.course.weeks;
                first.course.weeks =
                    cycles.filter(|cycle| weeks.contains(cycle) || before.contains(cycle));
                continue;
            }
        }
        joined.push((hour, record));
    }
    for (_, Record { course, .. }) in &mut joined {
        let held = cycles.filter(|cycle| course.weeks.contains(cycle));
        course.weeks = if held == *cycles { Names::default() } else { held };
    }
    joined
}

/// Makes double lessons of neighbours that are equal in all else.
fn join_hours(mut records: Vec<(Hour, Record)>, bells: &Bells) -> Vec<Lesson> {
    records.sort_by_key(|&(hour, _)| hour);
    let mut lessons: Vec<Lesson> = Vec::with_capacity(records.len());
    // The lessons that could go on in an hour.
    let mut open: HashMap<(Hour, Course), Vec<usize>> = HashMap::new();
    for (hour, Record { duration, course, activity, .. }) in records {
        let new = |course, duration| Lesson { hour, duration, course, activities: Vec::new() };
        if let Some(duration) = duration {
            lessons.push(new(course, duration));
            continue;
        }
        let key = (hour, course);
        let begun =
            open.get_mut(&key).filter(|_| !long_break_before(hour, bells)).and_then(Vec::pop);
        let index = begun.unwrap_or_else(|| {
            lessons.push(new(key.1.clone(), 0));
            lessons.len() - 1
        });
        lessons[index].duration += 1;
        lessons[index].activities.extend(activity);
        open.entry((hour + 1, key.1)).or_default().push(index);
    }
    lessons
}

fn long_break_before(hour: Hour, bells: &Bells) -> bool {
    let (before, start) = (Times::of(bells, hour - 1), Times::of(bells, hour).start);
    let end = before.end.or(before.start.map(|start| start.saturating_add(LONGEST_HOUR)));
    end.zip(start).is_some_and(|(end, start)| start.duration_since(end) > LONGEST_BREAK)
}
