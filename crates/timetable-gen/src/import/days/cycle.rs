//! Days that may run over several weeks.

use games_core::text::fold;
use jiff::civil::Weekday;

use crate::model::{Name, WeekKey, weekday_named};

/// A weekday, with the label of its week where the days run over several weeks.
#[derive(Clone)]
pub struct CycleDay {
    pub weekday: Weekday,
    pub week: Name,
}

impl From<Weekday> for CycleDay {
    fn from(weekday: Weekday) -> Self {
        Self { weekday, week: Name::default() }
    }
}

impl CycleDay {
    /// The day at `index` among `count` that begin on a Monday. Of ten, the sixth is a Monday again.
    pub fn nth(index: usize, count: usize) -> Option<Self> {
        let length = match count {
            0..=7 => return nth_weekday(index).map(Self::from),
            10 | 15 | 20 => 5,
            12 => 6,
            14 => 7,
            _ => return None,
        };
        Some(Self { weekday: nth_weekday(index % length)?, week: week_number(index / length) })
    }

    /// What `--days` makes of a name, or else what it means by itself.
    pub fn named(name: &Name, given: &[Name]) -> Option<Self> {
        match position(name, given) {
            Some(index) => Self::nth(index, given.len()),
            None => weekday_named(name).map(Self::from),
        }
    }

    /// `Monday A`, `Po 2` or `Week 1 Tue`.
    pub fn with_week(name: &Name) -> Option<Self> {
        let (weekday, week) = weekday_within(name)?;
        is_week_label(&week).then_some(Self { weekday, week })
    }
}

/// The weekday that one word of a name is, as in `Monday (12 Jan)`, and the other words.
pub fn weekday_within(name: &Name) -> Option<(Weekday, Name)> {
    let words: Vec<_> = name.as_str().split([' ', '-', '_', '(', ')', ',', '/']).collect();
    let mut weekdays = words.iter().enumerate().filter_map(|(at, word)| {
        let word = Name::new(word).ok().filter(|word| !word.has_digit())?;
        Some((at, weekday_named(&word)?))
    });
    let (at, weekday) = weekdays.next()?;
    let others = Name::new(&[&words[..at], &words[at + 1..]].concat().join(" ")).ok()?;
    // `Mon-Wed` is no one day.
    weekdays.next().is_none().then_some((weekday, others))
}

/// Not `morning`, nor a date.
pub(super) fn is_week_label(label: &Name) -> bool {
    let last_word = label.as_str().rsplit(' ').next().unwrap_or("");
    let mark = last_word.strip_prefix(['W', 'w', 'T']).filter(|rest| !rest.is_empty());
    let is_mark = matches!(mark.unwrap_or(last_word).as_bytes(), [b'A'..=b'D' | b'1'..=b'4']);
    is_mark || matches!(WeekKey::of(label), WeekKey::Parity(_))
}

/// The label of a week that has none of its own, counted from 0.
pub fn week_number(index: usize) -> Name {
    Name::new(&(index + 1).to_string()).unwrap_or_default()
}

/// Counted from Monday as 0.
pub(super) fn nth_weekday(index: usize) -> Option<Weekday> {
    Weekday::from_monday_zero_offset(index.try_into().ok()?).ok()
}

/// Accents count first, since they alone tell the Slovak `Št` from `St`.
pub(super) fn position(name: &Name, given: &[Name]) -> Option<usize> {
    let keys: [fn(&str) -> String; 2] = [str::to_lowercase, fold];
    keys.into_iter().find_map(|key| {
        let name = key(name.as_str());
        given.iter().position(|day| key(day.as_str()) == name)
    })
}
