//! Days: their names, and the weekdays behind them.

use games_core::text::fold;
use jiff::civil::Weekday;

use super::Name;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DayName {
    /// Shown in the language of the page.
    Weekday(Weekday),
    /// Shown as typed, whether it is known to be a weekday or not.
    Text(Name, Option<Weekday>),
}

/// What makes the days of two classes the same day.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DayKey {
    /// Days after Monday.
    Weekday(i8),
    Other(String),
}

impl DayName {
    pub fn weekday(&self) -> Option<Weekday> {
        match self {
            Self::Weekday(weekday) => Some(*weekday),
            Self::Text(_, weekday) => *weekday,
        }
    }

    pub fn key(&self) -> DayKey {
        match self {
            Self::Weekday(weekday) | Self::Text(_, Some(weekday)) => {
                DayKey::Weekday(weekday.to_monday_zero_offset())
            }
            Self::Text(name, None) => DayKey::Other(fold(name.as_str())),
        }
    }
}

/// Czech, Slovak and English, from Monday on, as [`fold`] leaves them.
const WEEKDAYS: [&[&str]; 7] = [
    &["1", "po", "pon", "pondeli", "pondelok", "mo", "mon", "monday"],
    &["2", "ut", "ute", "uto", "utery", "utorok", "tu", "tue", "tues", "tuesday"],
    &["3", "st", "str", "streda", "we", "wed", "wednesday"],
    &["4", "ct", "ctv", "ctvrtek", "stv", "stvrtok", "th", "thu", "thur", "thurs", "thursday"],
    &["5", "pa", "pat", "patek", "pi", "pia", "piatok", "fr", "fri", "friday"],
    &["6", "so", "sob", "sobota", "sa", "sat", "saturday"],
    &["7", "ne", "ned", "nedele", "nedela", "su", "sun", "sunday"],
];

pub fn weekday_named(name: &Name) -> Option<Weekday> {
    let name = name.as_str().trim_end_matches('.');
    // Only its accent tells the Slovak Thursday, Št, from Wednesday, St.
    if name.to_lowercase() == "št" {
        return Some(Weekday::Thursday);
    }
    let folded = fold(name);
    let mut week = Weekday::Monday.cycle_forward().zip(WEEKDAYS);
    week.find(|(_, names)| names.contains(&folded.as_str())).map(|(weekday, _)| weekday)
}
