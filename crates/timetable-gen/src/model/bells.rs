//! The hours of a school day and their times.

use std::collections::BTreeMap;

use jiff::civil::Time;

use super::Name;

/// The number of a period. Schools have a zeroth hour, and some a minus first.
pub type Hour = i16;

/// Each hour's text, which is free but mostly reads `8:00 – 8:45`.
pub type Bells = BTreeMap<Hour, Name>;

/// The times that an hour's text names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Times {
    pub start: Option<Time>,
    pub end: Option<Time>,
}

impl Times {
    pub fn of(bells: &Bells, hour: Hour) -> Self {
        let text = bells.get(&hour);
        text.map(|text| Self::parse(text.as_str())).unwrap_or_default()
    }

    /// Takes the first two `H:MM` or `H.MM`. One alone after a dash is an end.
    pub fn parse(text: &str) -> Self {
        let is_clock = |c: char| c.is_ascii_digit() || c == ':' || c == '.';
        let mut rest = text;
        let mut times = std::iter::from_fn(|| {
            loop {
                rest = &rest[rest.find(|c: char| c.is_ascii_digit())?..];
                let (clock, after) =
                    rest.split_at(rest.find(|c| !is_clock(c)).unwrap_or(rest.len()));
                rest = after;
                if let Some(time) = read_clock(clock, after) {
                    return Some(time);
                }
            }
        });
        match (times.next(), times.next()) {
            (end, None) if text.starts_with(['–', '-']) => Self { start: None, end },
            (start, end) => Self { start, end },
        }
    }

    /// The text that [`Times::parse`] reads back.
    pub fn text(self) -> String {
        let clock = |time: Time| format!("{}:{:02}", time.hour(), time.minute());
        match (self.start.map(clock), self.end.map(clock)) {
            (Some(start), Some(end)) => format!("{start} – {end}"),
            (None, Some(end)) => format!("– {end}"),
            (start, None) => start.unwrap_or_default(),
        }
    }

    /// The text as an hour's heading, if there is any time to give.
    pub fn name(self) -> Option<Name> {
        Name::new(&self.text()).ok().filter(|name| !name.is_empty())
    }

    pub fn or(self, other: Self) -> Self {
        Self { start: self.start.or(other.start), end: self.end.or(other.end) }
    }
}

fn read_clock(clock: &str, after: &str) -> Option<Time> {
    let parts: Vec<&str> = clock.trim_end_matches([':', '.']).split([':', '.']).collect();
    let (hour, minute) = match parts[..] {
        [hour, minute] | [hour, minute, "00"] if hour.len() <= 2 && minute.len() == 2 => {
            (hour.parse::<i8>().ok()?, minute.parse().ok()?)
        }
        _ => return None,
    };
    let suffix = after.trim_start().split(|c: char| !c.is_alphabetic()).next()?;
    let afternoon = suffix.eq_ignore_ascii_case("pm") && hour < 12;
    Time::new(if afternoon { hour + 12 } else { hour }, minute, 0, 0).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_the_first_two_clocks_in_the_text() {
        for (text, expected) in [
            ("8:00 – 8:45", "8:00 – 8:45"),
            ("08.00-08.45", "8:00 – 8:45"),
            ("1. hodina od 8:00 do 8:45, pak 9:00.", "8:00 – 8:45"),
            ("08:00:00 - 08:45:00", "8:00 – 8:45"),
            ("11:50 AM - 1:05 PM", "11:50 – 13:05"),
            ("19:00", "19:00"),
            ("– 9:40", "– 9:40"),
            ("25:00 8:61 8.5 1.09.2026 X", ""),
        ] {
            assert_eq!(Times::parse(text).text(), expected, "{text}");
        }
    }
}
