//! The days of a file that lists its lessons in no order.

use anyhow::{Context, Result, ensure};
use games_core::text::{fold, quote};
use jiff::civil::Weekday;

use super::{Importer, hours};
use crate::limits;
use crate::model::{DayName, Name, natural_key, weekday_named};

pub fn check_count(days: usize) -> Result<()> {
    ensure!(days <= limits::DAYS, "more days than the limit of {}", limits::DAYS);
    Ok(())
}

/// The weekday that `--days` gives a name, or that it has in Czech, Slovak or English.
pub fn weekday(name: &Name, given: &[Name]) -> Option<Weekday> {
    position(name, given).map_or_else(|| weekday_named(name), nth_weekday)
}

/// Counted from Monday as 0.
pub fn nth_weekday(index: usize) -> Option<Weekday> {
    Weekday::from_monday_zero_offset(index.try_into().ok()?).ok()
}

fn position(name: &Name, given: &[Name]) -> Option<usize> {
    let name = fold(name.as_str());
    given.iter().position(|day| fold(day.as_str()) == name)
}

/// Collects days as they come, and puts them in order at the end.
#[derive(Default)]
pub struct Days(Vec<Seen>);

enum Seen {
    Weekday(Weekday),
    Named { name: Name, first_place: String },
}

/// The days in order, and the place there of each index that [`Days`] gave out.
pub struct Ordered {
    pub names: Vec<DayName>,
    pub rows: Vec<usize>,
}

impl Days {
    /// The index of a weekday, counted from Monday as 0.
    pub fn nth(&mut self, index: i64) -> Result<usize> {
        let weekday = usize::try_from(index)
            .ok()
            .and_then(nth_weekday)
            .context("the day is none from Monday to Sunday")?;
        let known =
            self.0.iter().position(|seen| matches!(seen, Seen::Weekday(day) if *day == weekday));
        known.map_or_else(|| self.add(Seen::Weekday(weekday)), Ok)
    }

    pub fn named(&mut self, text: &str, place: impl FnOnce() -> String) -> Result<usize> {
        ensure!(
            !text.is_empty(),
            "the day is missing; fill it in on every row, and remove rows that are no lessons"
        );
        let name = Name::new(
            &hours::whole(text).map_or_else(|| text.to_owned(), |number| number.to_string()),
        )?;
        let known = self
            .0
            .iter()
            .position(|seen| matches!(seen, Seen::Named { name: known, .. } if *known == name));
        known.map_or_else(|| self.add(Seen::Named { name, first_place: place() }), Ok)
    }

    fn add(&mut self, seen: Seen) -> Result<usize> {
        self.0.push(seen);
        check_count(self.0.len())?;
        Ok(self.0.len() - 1)
    }

    pub fn order(self, importer: &mut Importer) -> Result<Ordered> {
        let given = &importer.options.days;
        let is_number = |name: &Name| hours::whole(name.as_str()).is_some();
        // Beside a day 0 or a day 8, there is no telling that 1 is Monday.
        let odd_numbers =
            self.names().any(|(name, _)| is_number(name) && weekday_named(name).is_none());
        let known = |name: &Name| weekday_named(name).filter(|_| !(odd_numbers && is_number(name)));
        let unknown: Vec<_> = self
            .names()
            .filter(|(name, _)| position(name, given).is_none() && known(name).is_none())
            .collect();
        if let Some((name, place)) = unknown.first() {
            let name = quote(name.as_str());
            ensure!(given.is_empty(), "{place}: the day {name} is not among those of --days");
            importer.warn("day order", || {
                let all: Vec<_> = unknown.iter().take(7).map(|(name, _)| quote(name.as_str())).collect();
                let all = if all.len() > 1 { format!(" (of {})", all.join(", ")) } else { String::new() };
                format!(
                    "{place}: the day {name}{all} is no known weekday, so the days may be out of order; \
                     list them from Monday on with --days \"FIRST,SECOND,…\""
                )
            });
        }

        let numbered =
            unknown.iter().all(|(name, _)| name.as_str().contains(|c: char| c.is_ascii_digit()));
        let of_weekday = |day: Weekday| {
            ((day.to_monday_zero_offset() as usize, String::new()), DayName::Weekday(day))
        };
        let ranked = self.0.iter().map(|seen| {
            let name = match seen {
                Seen::Weekday(weekday) => return of_weekday(*weekday),
                Seen::Named { name, .. } => name,
            };
            if let Some(index) = position(name, given) {
                return (
                    (index, String::new()),
                    DayName::Text(given[index].clone(), nth_weekday(index)),
                );
            }
            known(name).map(of_weekday).unwrap_or_else(|| {
                // Names with numbers sort by them; others stay as they first came.
                let folded = fold(name.as_str());
                let first = unknown
                    .iter()
                    .position(|(other, _)| fold(other.as_str()) == folded)
                    .filter(|_| !numbered);
                ((7 + first.unwrap_or(0), natural_key(&folded)), DayName::Text(name.clone(), None))
            })
        });
        let ranked: Vec<_> = ranked.collect();
        let mut sorted = ranked.clone();
        sorted.sort_by(|a, b| a.0.cmp(&b.0));
        sorted.dedup_by(|a, b| a.0 == b.0);
        Ok(Ordered {
            rows: ranked
                .iter()
                .map(|(rank, _)| sorted.partition_point(|(other, _)| other < rank))
                .collect(),
            names: sorted.into_iter().map(|(_, name)| name).collect(),
        })
    }

    fn names(&self) -> impl Iterator<Item = (&Name, &str)> {
        self.0.iter().filter_map(|seen| match seen {
            Seen::Weekday(_) => None,
            Seen::Named { name, first_place } => Some((name, first_place.as_str())),
        })
    }
}
