//! The dates of a school year.

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;

use super::{Bells, Dates, Name, WeekKey};
use crate::problem::{Problem, Result, causes};
use crate::words::Quoted;

causes! {
    enum BadTerm {
        Unknown { name: Quoted } => [
            "časové pásmo {name} neexistuje; názvy vypadají jako Europe/Prague",
            "časové pásmo {name} neexistuje; názvy vyzerajú ako Europe/Bratislava",
            "there is no such time zone as {name}; names look like Europe/Bratislava",
        ],
        OutsideTerm { date: Date, first: Date, last: Date } => [
            "{date} leží mimo školní rok, který trvá od {first} do {last}",
            "{date} leží mimo školského roka, ktorý trvá od {first} do {last}",
            "{date} lies outside the term, which runs from {first} to {last}",
        ],
    }
}

#[derive(Clone, Debug)]
pub struct Term {
    pub dates: Dates,
    pub holidays: Vec<Holiday>,
    pub special_days: Vec<SpecialDay>,
    pub zone: TimeZone,
    /// A day in an odd week, from which weeks alternate whatever their ISO numbers.
    pub odd_week: Option<Date>,
    pub cycle: Option<Rotation>,
}

/// Days with no lessons.
#[derive(Clone, Debug)]
pub struct Holiday {
    pub dates: Dates,
    /// May be empty.
    pub name: Name,
}

/// Days that follow another weekday's timetable, or other bells, or both.
#[derive(Clone, Debug)]
pub struct SpecialDay {
    pub dates: Dates,
    pub weekday: Option<Weekday>,
    /// An hour that these lack keeps its usual time.
    pub bells: Option<Bells>,
}

/// Week labels that take turns.
#[derive(Clone, Debug)]
pub struct Rotation {
    pub labels: Vec<WeekKey>,
    /// A day in a week of the first label.
    pub start: Date,
}

impl Term {
    pub const USUAL_ZONE: &str = "Europe/Prague";

    pub fn new(dates: Dates) -> Self {
        Self {
            dates,
            holidays: Vec::new(),
            special_days: Vec::new(),
            zone: Self::usual_zone(),
            odd_week: None,
            cycle: None,
        }
    }

    /// The error for a date that is none of its own.
    pub fn outside(&self, date: Date) -> Problem {
        BadTerm::OutsideTerm { date, first: self.dates.first, last: self.dates.last }.into()
    }

    pub fn usual_zone() -> TimeZone {
        zone(Self::USUAL_ZONE).expect("the zones are bundled")
    }
}

impl From<Dates> for Holiday {
    fn from(dates: Dates) -> Self {
        Self { dates, name: Name::default() }
    }
}

pub fn zone(name: &str) -> Result<TimeZone> {
    let zone = TimeZone::get(name.trim()).ok().filter(|zone| zone.iana_name().is_some());
    Ok(zone.ok_or_else(|| BadTerm::Unknown { name: name.into() })?)
}
