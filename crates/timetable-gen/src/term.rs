//! The dates on which lessons are held.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;

use crate::model::{Cycles, Dates, Lesson, Name, Parity, School, WeekKey};
use crate::problem::{Listed, Quoted, Result, causes, require};

causes! {
    enum Undatable {
        Week { label: Quoted } => [
            "the week {label} cannot be dated; list all labels in their order with --cycle A,B,… \
             and a day in a week of the first with --cycle-start DATE",
            "týden {label} nelze přiřadit k datům; vyjmenujte všechna označení popořadě v --cycle A,B,… \
             a v --cycle-start DATUM uveďte den z týdne prvního z nich",
            "týždeň {label} nemožno priradiť k dátumom; vymenujte všetky označenia v poradí v --cycle A,B,… \
             a v --cycle-start DÁTUM uveďte deň z týždňa prvého z nich",
        ],
        Terms { terms: Listed } => [
            "the export has lessons for each of the terms {terms}, but not their dates; \
             name one with --week, and give its dates with --term",
            "export má hodiny pro období {terms}, ale ne jejich data; \
             jedno vyberte pomocí --week a jeho data zadejte v --term",
            "export má hodiny pre obdobia {terms}, ale nie ich dátumy; \
             jedno vyberte pomocou --week a jeho dátumy zadajte v --term",
        ],
    }
}

/// Week labels that take turns.
pub struct Rotation {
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
    pub cycle: Option<Rotation>,
    /// The export's own weeks and terms.
    pub defined: Cycles,
    /// Which of the export's terms these dates are.
    pub name: Option<Name>,
}

impl Term {
    /// The days of a lesson held on `weekday` in any of `weeks`, or every week if there are none.
    pub fn days(&self, weekday: Weekday, weeks: &[&Name]) -> Result<Vec<Date>> {
        let keys = self.keys(weeks)?;
        let first = self.dates.first + self.dates.first.weekday().until(weekday).days();
        let days = first.series(1.week()).take_while(|&day| day <= self.dates.last);
        let days = days.filter(|&day| !self.holidays.iter().any(|off| off.contains(day)));
        Ok(days
            .filter(|&day| keys.is_empty() || keys.iter().any(|key| self.is_in(key, day)))
            .collect())
    }

    /// A lesson that cannot be dated is not missed: writing the calendar names its fault.
    pub fn misses_every_lesson(&self, school: &School) -> bool {
        school.lessons.iter().all(|lesson| self.misses(lesson))
    }

    fn misses(&self, lesson: &Lesson) -> bool {
        let weeks: Vec<_> = lesson.course.weeks.iter().collect();
        let days = lesson.day.weekday().map(|weekday| self.days(weekday, &weeks));
        matches!(days, Some(Ok(days)) if days.is_empty())
    }

    /// The weeks that take turns among a lesson's labels, which may name terms too.
    fn keys(&self, labels: &[&Name]) -> Result<Vec<WeekKey>> {
        let terms = self.defined.terms();
        if terms.is_empty() || labels.is_empty() {
            return labels.iter().map(|label| self.datable(label)).collect();
        }
        let name =
            self.name.as_ref().ok_or_else(|| Undatable::Terms { terms: terms.iter().collect() })?;
        self.defined.weeks_within(name, labels).iter().map(|week| self.datable(week)).collect()
    }

    fn datable(&self, label: &Name) -> Result<WeekKey> {
        let key = WeekKey::of(label);
        require!(
            matches!(key, WeekKey::Parity(_)) || self.cycle_with(&key).is_some(),
            Undatable::Week { label: label.into() }
        );
        Ok(key)
    }

    fn cycle_with(&self, key: &WeekKey) -> Option<&Rotation> {
        self.cycle.as_ref().filter(|cycle| cycle.labels.contains(key))
    }

    fn is_in(&self, key: &WeekKey, day: Date) -> bool {
        if let Some(Rotation { labels, start }) = self.cycle_with(key) {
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
