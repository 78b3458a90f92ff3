//! The dates on which lessons are held.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use games_core::text::quote;
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;

use crate::limits;
use crate::model::{Lesson, Name, Parity, School, WeekKey};

/// Both ends count.
#[derive(Clone, Copy, Debug)]
pub struct Dates {
    pub first: Date,
    pub last: Date,
}

impl FromStr for Dates {
    type Err = anyhow::Error;

    /// `2026-12-23..2027-01-03`, or one date.
    fn from_str(text: &str) -> Result<Self> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (first, last) = (date(first)?, date(last)?);
        ensure!(first <= last, "the range ends before it begins");
        Ok(Self { first, last })
    }
}

impl Dates {
    pub fn term(text: &str) -> Result<Self> {
        ensure!(
            text.contains(".."),
            "write the first and the last day, as in 2026-09-01..2027-06-30"
        );
        let dates: Self = text.parse()?;
        let days = (dates.last - dates.first).get_days() + 1;
        ensure!(
            days <= limits::TERM_DAYS,
            "the term is longer than the limit of {} days",
            limits::TERM_DAYS
        );
        Ok(dates)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

pub fn date(text: &str) -> Result<Date> {
    let text = text.trim();
    let date =
        Date::strptime("%Y-%m-%d", text).ok().filter(|date| (1970..3000).contains(&date.year()));
    date.with_context(|| {
        format!("{} is no date from 1970 to 2999 in the form 2026-09-01", quote(text))
    })
}

/// Week labels that take turns.
pub struct Cycle {
    pub labels: Vec<WeekKey>,
    /// A day in a week of the first label.
    pub start: Date,
}

pub struct Term {
    pub dates: Dates,
    pub holidays: Vec<Dates>,
    pub zone: TimeZone,
    /// A day in an odd week, from which weeks alternate whatever their ISO numbers.
    pub odd_week: Option<Date>,
    pub cycle: Option<Cycle>,
}

impl Term {
    /// The days of a lesson held on `weekday` in any of `weeks`, or every week if there are none.
    pub fn days(&self, weekday: Weekday, weeks: &[&Name]) -> Result<Vec<Date>> {
        let keys = weeks.iter().map(|label| self.datable(label)).collect::<Result<Vec<_>>>()?;
        let first = self.dates.first + self.dates.first.weekday().until(weekday).days();
        let days = first.series(1.week()).take_while(|&day| day <= self.dates.last);
        let is_holiday =
            |day| self.holidays.iter().any(|off| off.overlaps(Dates { first: day, last: day }));
        let is_held = |day| keys.is_empty() || keys.iter().any(|key| self.is_in(key, day));
        Ok(days.filter(|&day| !is_holiday(day) && is_held(day)).collect())
    }

    /// A lesson that cannot be dated is not missed: writing the calendar names its fault.
    pub fn misses_every_lesson(&self, school: &School) -> bool {
        let misses = |weekday, lesson: &Lesson| {
            let weeks: Vec<_> = lesson.course.weeks.iter().collect();
            self.days(weekday, &weeks).is_ok_and(|days| days.is_empty())
        };
        school.timetables.iter().flat_map(|timetable| &timetable.days).all(|day| {
            let weekday = day.name.weekday();
            day.lessons.iter().all(|lesson| weekday.is_some_and(|weekday| misses(weekday, lesson)))
        })
    }

    fn datable(&self, label: &Name) -> Result<WeekKey> {
        let key = WeekKey::of(label);
        if matches!(key, WeekKey::Parity(_)) || self.cycle_with(&key).is_some() {
            return Ok(key);
        }
        bail!(
            "the week {} cannot be dated; list all labels in their order with --cycle A,B,… \
             and a day in a week of the first with --cycle-start DATE",
            quote(label.as_str())
        )
    }

    fn cycle_with(&self, key: &WeekKey) -> Option<&Cycle> {
        self.cycle.as_ref().filter(|cycle| cycle.labels.contains(key))
    }

    fn is_in(&self, key: &WeekKey, day: Date) -> bool {
        if let Some(Cycle { labels, start }) = self.cycle_with(key) {
            return labels[weeks_between(*start, day).rem_euclid(labels.len() as i32) as usize]
                == *key;
        }
        let is_odd = match self.odd_week {
            Some(start) => weeks_between(start, day) % 2 == 0,
            None => day.iso_week_date().week() % 2 == 1,
        };
        *key == WeekKey::Parity(if is_odd { Parity::Odd } else { Parity::Even })
    }
}

/// How many Mondays lie after `from` up to `to`; negative going back.
pub fn weeks_between(from: Date, to: Date) -> i32 {
    ((to - from).get_days() + i32::from(from.weekday().to_monday_zero_offset())).div_euclid(7)
}
