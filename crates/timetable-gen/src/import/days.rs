//! The days of a file that lists its lessons in no order.

use std::collections::BTreeMap;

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

/// Accents count first, since they alone tell the Slovak `Št` from `St`.
fn position(name: &Name, given: &[Name]) -> Option<usize> {
    let by = |key: fn(&str) -> String| {
        let name = key(name.as_str());
        given.iter().position(|day| key(day.as_str()) == name)
    };
    by(str::to_lowercase).or_else(|| by(fold))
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
        let known = |name: &Name| match position(name, given) {
            Some(index) => {
                Some((Rank::InWeek(index), DayName::Text(given[index].clone(), nth_weekday(index))))
            }
            None if odd_numbers && is_number(name) => None,
            None => weekday_named(name).map(ranked_weekday),
        };
        let (unknown, places): (Vec<_>, Vec<_>) =
            self.names().filter(|(name, _)| known(name).is_none()).unzip();
        if let Some(place) = places.first() {
            let first = quote(unknown[0].as_str());
            ensure!(given.is_empty(), "{place}: the day {first} is not among those of --days");
            importer.warn("day order", || unknown_days_warning(place, &unknown));
        }

        let ranked = self.0.iter().map(|seen| match seen {
            Seen::Weekday(weekday) => ranked_weekday(*weekday),
            Seen::Named { name, .. } => {
                known(name).unwrap_or_else(|| ranked_unknown(name, &unknown))
            }
        });
        let (ranks, names): (Vec<_>, Vec<_>) = ranked.unzip();
        // Reversed, so that the first spelling of a day is the one kept.
        let mut sorted: BTreeMap<&Rank, DayName> = BTreeMap::new();
        sorted.extend(ranks.iter().zip(names).rev());
        Ok(Ordered {
            rows: ranks.iter().map(|rank| sorted.range::<Rank, _>(..rank).count()).collect(),
            names: sorted.into_values().collect(),
        })
    }

    fn names(&self) -> impl Iterator<Item = (&Name, &str)> {
        self.0.iter().filter_map(|seen| match seen {
            Seen::Weekday(_) => None,
            Seen::Named { name, first_place } => Some((name, first_place.as_str())),
        })
    }
}

/// Orders days, and is equal for two spellings of one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    InWeek(usize),
    ByNumber(String),
    AsTheyCame(usize),
}

fn ranked_weekday(day: Weekday) -> (Rank, DayName) {
    (Rank::InWeek(day.to_monday_zero_offset() as usize), DayName::Weekday(day))
}

fn ranked_unknown(name: &Name, all: &[&Name]) -> (Rank, DayName) {
    let folded = fold(name.as_str());
    let rank = if all.iter().all(|name| name.has_digit()) {
        Rank::ByNumber(natural_key(&folded))
    } else {
        Rank::AsTheyCame(all.iter().take_while(|other| fold(other.as_str()) != folded).count())
    };
    (rank, DayName::Text(name.clone(), None))
}

fn unknown_days_warning(place: &str, unknown: &[&Name]) -> String {
    let names: Vec<_> = unknown.iter().take(7).map(|name| quote(name.as_str())).collect();
    format!(
        "{place}: no known weekday is called {}, so the days may be out of order; \
         list them from Monday on with --days \"FIRST,SECOND,…\"",
        names.join(" or ")
    )
}
