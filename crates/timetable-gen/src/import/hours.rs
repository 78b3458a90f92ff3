//! Hours as files spell them: numbers, times or names.

use anyhow::{Context, Result, bail, ensure};
use games_core::text::{fold, quote};
use jiff::civil::Time;

use super::Importer;
use crate::limits;
use crate::model::{Hour, Name, Times, natural_key};

/// `3`, `3.`, and what spreadsheets make of them: `3.0`, `3,00`, `3E+00`, `−1`.
pub fn whole(text: &str) -> Option<i64> {
    let text = text.trim();
    text.parse().ok().or_else(|| {
        decimal(text).filter(|number| number.fract() == 0.0).map(|number| number as i64)
    })
}

fn decimal(text: &str) -> Option<f64> {
    let is_numeric =
        text.len() < 40 && text.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '−');
    is_numeric.then(|| text.replace(',', ".").replace('−', "-").parse().ok())?
}

pub fn number(text: &str) -> Result<Hour> {
    ensure!(!text.is_empty(), "the hour is missing");
    checked(whole(text).with_context(|| format!("the hour {} is not a whole number", quote(text)))?)
}

pub fn checked(hour: i64) -> Result<Hour> {
    let (first, last) = limits::HOURS.into_inner();
    let within = Hour::try_from(hour).ok().filter(|hour| limits::HOURS.contains(hour));
    within.with_context(|| format!("the hour {hour} is outside the limit of {first} to {last}"))
}

/// The length of a lesson that starts in `hour`; 1 where none is given.
pub fn duration(text: &str, hour: Hour) -> Result<Hour> {
    if text.is_empty() {
        return Ok(1);
    }
    let hours = whole(text).filter(|&hours| hours > 0);
    let hours = hours.with_context(|| {
        format!("the duration {} is not a whole number of hours from 1 up", quote(text))
    })?;
    let last = checked(hours.saturating_add(i64::from(hour) - 1));
    Ok(last.with_context(|| format!("the lesson lasts {hours} hours"))? - hour + 1)
}

/// A time as people write it, where a spreadsheet has made it `0.3333` or `08:00:00`.
pub fn clock_text(text: &str) -> String {
    let of_day = decimal(text).filter(|part| (0.01..1.0).contains(part));
    let times = match of_day {
        Some(part) => Times { start: time_of_day(part), end: None },
        None if text.split([' ', '-', '–']).any(|word| word.matches(':').count() == 2) => {
            Times::parse(text)
        }
        None => Times::default(),
    };
    if times.start.is_some() { times.text() } else { text.to_owned() }
}

/// The time that a spreadsheet stores as a part of a day.
pub fn time_of_day(part: f64) -> Option<Time> {
    let minutes = (part * 24.0 * 60.0).round() as i16;
    Time::new(i8::try_from(minutes / 60).ok()?, (minutes % 60) as i8, 0, 0).ok()
}

/// Hours that have a time or a name instead of a number.
#[derive(Default)]
pub struct NamedHours(Vec<Name>);

impl NamedHours {
    /// The same index for the same hour.
    pub fn index(&mut self, name: Name) -> Result<usize> {
        if let Some(index) = self.0.iter().position(|known| *known == name) {
            return Ok(index);
        }
        checked(self.0.len() as i64 + 1)?;
        // They would share a column, and one of them would get the other's end.
        let new = Times::parse(name.as_str());
        let ends_otherwise = |known: &&Name| {
            let known = Times::parse(known.as_str());
            new.start.is_some() && known.start == new.start && known.or(new) != new.or(known)
        };
        if let Some(known) = self.0.iter().find(ends_otherwise) {
            bail!(
                "the hours {} and {} start together but end apart; \
                 give each hour of a longer lesson a row of its own, or number the hours",
                quote(name.as_str()),
                quote(known.as_str())
            );
        }
        self.0.push(name);
        Ok(self.0.len() - 1)
    }

    /// The number and the heading for each index. They count from 1, or on from the hours that
    /// have numbers; a name or a start found in `--hours` takes its number from there.
    pub fn number(
        self,
        last_numbered: Option<Hour>,
        importer: &mut Importer,
    ) -> Result<Vec<(Hour, Name)>> {
        let bells = &importer.options.bells;
        let given = |name: &Name| {
            let key = order(name);
            let mentions = |bell: &Name| {
                bell.as_str().split([',', '(']).any(|part| fold(part) == fold(name.as_str()))
            };
            bells
                .iter()
                .find(|(_, bell)| order(bell) == key || mentions(bell))
                .map(|(&hour, _)| (hour, name.clone()))
        };
        if let Some(numbered) = self.0.iter().map(given).collect() {
            return Ok(numbered);
        }

        let mut keys: Vec<_> = self.0.iter().map(order).collect();
        let all_timed = keys.iter().all(|key| matches!(key, Order::Start(_)));
        let none_timed = keys.iter().all(|key| matches!(key, Order::Name(_)));
        if last_numbered.is_some() && all_timed {
            importer.warn("hour order", || {
                format!(
                    "the hour {} is a time but others are numbers, so it is put after them; \
                     number every hour, or write every time with a colon",
                    quote(self.0[0].as_str())
                )
            });
        } else if last_numbered.is_some()
            || !(all_timed || none_timed && self.0.iter().all(Name::has_digit))
        {
            let name = self.0.iter().find(|name| !name.has_digit()).unwrap_or(&self.0[0]);
            importer.warn("hour order", || {
                format!(
                    "the place of the hour {} in the day is unknown; \
                     number the hours by their names with --hours FILE",
                    quote(name.as_str())
                )
            });
        }
        keys.sort();
        keys.dedup();
        let first = i64::from(last_numbered.unwrap_or(0)) + 1;
        let numbered = self.0.into_iter().map(|name| {
            let own = order(&name);
            Ok((checked(first + keys.partition_point(|key| *key < own) as i64)?, name))
        });
        numbered.collect()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Start(Time),
    Name(String),
}

fn order(name: &Name) -> Order {
    let start = Times::parse(name.as_str()).start;
    start.map_or_else(|| Order::Name(natural_key(&fold(name.as_str()))), Order::Start)
}
