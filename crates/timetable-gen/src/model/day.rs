//! The days of a timetable.

use std::sync::Arc;

use games_core::text::fold;
use jiff::civil::Weekday;

use super::Name;

/// A row of a timetable.
#[derive(Clone, Debug)]
pub struct Day {
    pub name: DayName,
    pub key: DayKey,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DayName {
    /// Shown in the language of the page.
    Weekday(Weekday),
    /// Shown as typed, whether it is known to be a weekday or not.
    Text(Name, Option<Weekday>),
}

/// What makes the days of two classes the same day.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DayKey {
    /// How many days of the same name a timetable has before this one.
    repeat: usize,
    identity: Identity,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Identity {
    AfterMonday(i8),
    Other(Arc<str>),
}

impl Day {
    /// The day that follows `earlier` ones in a timetable.
    pub fn new(name: DayName, earlier: &[Day]) -> Self {
        let identity = match &name {
            DayName::Weekday(weekday) | DayName::Text(_, Some(weekday)) => {
                Identity::AfterMonday(weekday.to_monday_zero_offset())
            }
            DayName::Text(name, None) => Identity::Other(fold(name.as_str()).into()),
        };
        let repeat = earlier.iter().filter(|day| day.key.identity == identity).count();
        Self { name, key: DayKey { repeat, identity } }
    }
}

impl DayKey {
    pub fn weekday(&self) -> Option<Weekday> {
        match self.identity {
            Identity::AfterMonday(days) => Weekday::from_monday_zero_offset(days).ok(),
            Identity::Other(_) => None,
        }
    }

    /// Whether its timetable has a day of this name above it.
    pub fn is_repeated(&self) -> bool {
        self.repeat > 0
    }
}
