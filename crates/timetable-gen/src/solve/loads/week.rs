//! The school's days and hours, and times as the rules write them.

use std::ops::Range;

use games_core::lang::Lang;
use games_core::text::fold;
use jiff::civil::Weekday;

use super::causes::{BadRule, Days};
use crate::import::table::cells;
use crate::model::{Day, DayName, Hour, Name, is_familiar, weekday_named};
use crate::problem::{Result, require};
use crate::solve::instance::Slots;
use crate::words::Say;

/// The afternoon begins with this hour.
const AFTERNOON: Hour = 7;

#[derive(Clone)]
pub struct Week {
    pub days: Vec<Day>,
    /// The school's numbers for them.
    pub hours: Range<Hour>,
    /// The hours of which one may be free on a long day.
    pub lunch: Range<Hour>,
}

impl Default for Week {
    fn default() -> Self {
        let days = Weekday::Monday.cycle_forward().take(5);
        let days = days.map(|day| Day::new(DayName::Weekday(day), &[])).collect();
        Self { days, hours: 1..9, lunch: 5..8 }
    }
}

fn day_named(name: &Name) -> Day {
    let name = match weekday_named(name) {
        Some(weekday) if is_familiar(name) => DayName::Weekday(weekday),
        weekday => DayName::Text(name.clone(), weekday),
    };
    Day::new(name, &[])
}

impl Week {
    pub fn set_days(&mut self, names: &[Name]) -> Result<()> {
        self.days.clear();
        for name in names.iter().filter(|name| !name.is_empty()) {
            let day = day_named(name);
            require!(
                self.days.iter().all(|other| other.key != day.key),
                BadRule::DayTwice { text: name.into() }
            );
            self.days.push(day);
        }
        Ok(())
    }

    /// A count from hour 1, or a range such as `0-8`.
    pub fn set_hours(&mut self, text: &str) -> Result<()> {
        self.hours = match cells::hour_range(text)? {
            (first, Some(count)) => first..first + count,
            (last, None) => 1..last + 1,
        };
        Ok(())
    }

    /// `3` or `1-4`.
    pub fn hours_in(&self, text: &str) -> Result<Range<Hour>> {
        let (first, last) = (self.hours.start, self.hours.end - 1);
        let hours = cells::hour_range(text).map(|(start, count)| start..start + count.unwrap_or(1));
        match hours {
            Ok(hours) if first <= hours.start && hours.end <= self.hours.end => Ok(hours),
            _ => Err(BadRule::Hours { text: text.into(), first, last }.into()),
        }
    }

    /// Those of the school's `hours` that the day has, counted from 0.
    pub fn places(&self, hours: Range<Hour>) -> Range<usize> {
        let place = |hour: Hour| (hour.min(self.hours.end) - self.hours.start).max(0) as usize;
        place(hours.start)..place(hours.end)
    }

    pub fn afternoon(&self) -> Range<usize> {
        self.places(AFTERNOON..self.hours.end.max(AFTERNOON))
    }

    pub fn number(&self, hour: usize) -> Hour {
        self.hours.start + hour as Hour
    }

    /// As `Po 3`.
    pub fn time_name(&self, day: usize, hour: usize, lang: Lang) -> String {
        format!("{} {}", self.days[day].name.say(lang), self.number(hour))
    }

    /// `Pá` is a whole day, `1-4` those hours of every day, and `St 1-3` those of one.
    pub fn slots(&self, text: &str) -> Result<Slots> {
        let (days, hours) = self.days_and_hours(text)?;
        let mut slots = Slots::none(self.days.len());
        days.for_each(|day| self.places(hours.clone()).for_each(|hour| slots.insert(day, hour)));
        Ok(slots)
    }

    /// `Po 1`.
    pub fn one_slot(&self, text: &str) -> Result<(usize, usize)> {
        let (days, hours) = self.days_and_hours(text)?;
        require!(days.len() == 1 && hours.len() == 1, BadRule::Pin { text: text.into() });
        Ok((days.start, self.places(hours).start))
    }

    fn days_and_hours(&self, text: &str) -> Result<(Range<usize>, Range<Hour>)> {
        // A day's own name may have digits, as `Day 1` has.
        let whole = self.days.iter().position(|day| fold(&day.name.say(Lang::En)) == fold(text));
        let hours_start = text.trim_end_matches(|c: char| !c.is_alphabetic()).len();
        let (day, hours) = match (whole, text.rsplit_once(' ')) {
            (Some(day), _) => return Ok((day..day + 1, self.hours.clone())),
            (None, Some((day, hours))) if hours_start > 0 && self.day(day).is_ok() => (day, hours),
            _ => text.split_at(hours_start),
        };
        let days =
            if day.is_empty() { 0..self.days.len() } else { self.day(day).map(|d| d..d + 1)? };
        let hours = hours.trim_start_matches(['.', ' ']);
        let is_whole_day = hours.is_empty() && !day.is_empty();
        Ok((days, if is_whole_day { self.hours.clone() } else { self.hours_in(hours)? }))
    }

    fn day(&self, text: &str) -> Result<usize> {
        let key = day_named(&Name::new(text)?).key;
        let known = || Days(self.days.iter().map(|day| day.name.clone()).collect());
        let day = self.days.iter().position(|day| day.key == key);
        Ok(day.ok_or_else(|| BadRule::Day { text: text.into(), known: known() })?)
    }
}
