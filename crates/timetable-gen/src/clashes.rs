//! Teachers and rooms booked for two different lessons at once.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::ops::Range;

use games_core::lang::Lang;
use games_core::text::quote;
use owo_colors::OwoColorize;

use crate::messages::Messages;
use crate::model::{DayName, Hour, Name, School, WeekKey};
use crate::view::shared::{self, Booking, Members};
use crate::view::{Diary, Entry, Kind};

/// A teacher or a room with at least one clash.
pub struct Overbooked<'a> {
    kind: Kind,
    name: &'a Name,
    pub clashes: Vec<Clash<'a>>,
}

pub struct Clash<'a> {
    day: &'a DayName,
    hours: Range<Hour>,
    lessons: Vec<Entry<'a>>,
}

pub fn find<'a>(school: &'a School, ignored_rooms: &[&Name]) -> Vec<Overbooked<'a>> {
    let mut found = Vec::new();
    for kind in [Kind::Teacher, Kind::Room] {
        for Diary { name, days } in Diary::all(school, kind) {
            if kind == Kind::Room && ignored_rooms.contains(&name) {
                continue;
            }
            let clashes = days.iter().flat_map(|(day, bookings)| of_day(kind, day, bookings));
            found.push(Overbooked { kind, name, clashes: clashes.collect() });
        }
    }
    found.retain(|overbooked| !overbooked.clashes.is_empty());
    found
}

fn of_day<'a>(kind: Kind, day: &'a DayName, bookings: &[Booking<'a>]) -> Vec<Clash<'a>> {
    let hours = shared::by_hour(kind, bookings)
        .filter(|(_, lessons)| lessons.len() > 1)
        .map(|(hour, lessons)| (hour, in_the_same_week(kind, bookings, lessons)))
        .filter(|(_, lessons)| !lessons.is_empty());
    let clash = |(hours, lessons): (Range<Hour>, Vec<Members>)| {
        let entry = |members| shared::entry(kind, hours.clone(), bookings, members);
        Clash { day, lessons: lessons.iter().map(entry).collect(), hours }
    };
    shared::runs(hours).into_iter().map(clash).collect()
}

/// Those of an hour's several lessons that meet another of them in some week.
fn in_the_same_week(kind: Kind, bookings: &[Booking], lessons: Vec<Members>) -> Vec<Members> {
    let weeks_of = |members| {
        let entry = shared::entry(kind, 0..0, bookings, members);
        entry.weeks.into_iter().map(WeekKey::of).collect::<HashSet<_>>()
    };
    let weeks: Vec<_> = lessons.iter().map(weeks_of).collect();
    if weeks.iter().any(HashSet::is_empty) {
        return lessons;
    }
    let mut held: HashMap<&WeekKey, usize> = HashMap::new();
    weeks.iter().flatten().for_each(|week| *held.entry(week).or_default() += 1);
    let meeting = lessons
        .into_iter()
        .zip(&weeks)
        .filter(|(_, weeks)| weeks.iter().any(|week| held[week] > 1));
    meeting.map(|(members, _)| members).collect()
}

/// Names the first lesson that only its subject shows to be shared: it may as well be a clash.
pub fn guess(school: &School) -> Option<String> {
    [Kind::Teacher, Kind::Room].into_iter().find_map(|kind| {
        Diary::all(school, kind).iter().find_map(|diary| {
            diary.days.iter().find_map(|(day, bookings)| {
                let (hour, lesson) = shared::first_guess(kind, bookings)?;
                let words = Messages::of(Lang::En);
                Some(format!(
                    "{} {}, {}, {}: {} and any others like it are taken for one shared lesson, \
                     since no {} tells the classes apart",
                    kind.word(),
                    quote(diary.name.as_str()),
                    words.day(day),
                    words.hours(hour, hour),
                    quote(&lesson.to_string()),
                    shared::counterpart(kind).word()
                ))
            })
        })
    })
}

pub fn report(out: &mut impl Write, found: &[Overbooked], lang: Lang) -> io::Result<()> {
    let words = Messages::of(lang);
    if found.is_empty() {
        return writeln!(out, "{}", words.no_clashes);
    }
    for Overbooked { kind, name, clashes } in found {
        writeln!(out, "{}", format_args!("{} {}", words.kind(*kind), name.title()).bold())?;
        for Clash { day, hours, lessons } in clashes {
            writeln!(out, "  {}, {}", words.day(day), words.hours(hours.start, hours.end - 1))?;
            lessons.iter().try_for_each(|lesson| writeln!(out, "    {lesson}"))?;
        }
    }
    Ok(())
}
