//! The days of a file that lists its lessons in no order.

use std::collections::BTreeMap;

use games_core::text::fold;
use jiff::civil::Weekday;

use super::causes::{BadSlot, Doubt};
use super::hours;
use super::source::Source;
use crate::limits;
use crate::model::{
    Counted, Day, DayName, Name, Names, WeekKey, is_familiar, natural_key, weekday_named,
    weekdays_abbreviated,
};
use crate::problem::{Cause, Place, Result, require};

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
fn is_week_label(label: &Name) -> bool {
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
fn nth_weekday(index: usize) -> Option<Weekday> {
    Weekday::from_monday_zero_offset(index.try_into().ok()?).ok()
}

/// Accents count first, since they alone tell the Slovak `Št` from `St`.
fn position(name: &Name, given: &[Name]) -> Option<usize> {
    let keys: [fn(&str) -> String; 2] = [str::to_lowercase, fold];
    keys.into_iter().find_map(|key| {
        let name = key(name.as_str());
        given.iter().position(|day| key(day.as_str()) == name)
    })
}

/// A day as [`Days`] has met it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DayId(usize);

/// Collects days as they come, and puts them in order at the end.
#[derive(Default)]
pub struct Days {
    seen: Vec<Seen>,
    /// The file has listed its days, so their order is known whatever they are called.
    pub are_declared: bool,
}

enum Seen {
    Weekday(Weekday),
    Named { name: Name, first_place: Place },
}

/// The days in order.
pub struct Ordered {
    pub days: Vec<Day>,
    /// For each [`DayId`], its place in `days` and the label of its week, if it has one.
    rows: Vec<(usize, Name)>,
}

impl Ordered {
    pub fn row(&self, day: DayId) -> usize {
        self.rows[day.0].0
    }

    pub fn week(&self, day: DayId) -> &Name {
        &self.rows[day.0].1
    }

    /// Empty unless the days run over several weeks.
    pub fn weeks(&self) -> Names {
        Names::sorted(self.rows.iter().map(|(_, week)| week.clone()))
    }
}

/// What a day of the file has turned out to be.
struct Meaning {
    rank: Rank,
    name: DayName,
    week: Name,
}

/// Orders days, and is equal for two spellings of one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    InWeek(usize),
    ByNumber(String),
    AsTheyCame(usize),
}

impl Days {
    /// A weekday, counted from Monday as 0.
    pub fn nth(&mut self, index: i64) -> Result<DayId> {
        let weekday = usize::try_from(index).ok().and_then(nth_weekday);
        self.weekday(weekday.ok_or(BadSlot::NoWeekday)?)
    }

    pub fn weekday(&mut self, weekday: Weekday) -> Result<DayId> {
        let is_same = |seen: &Seen| matches!(seen, Seen::Weekday(day) if *day == weekday);
        match self.seen.iter().position(is_same) {
            Some(index) => Ok(DayId(index)),
            None => self.add(Seen::Weekday(weekday)),
        }
    }

    pub fn named(&mut self, text: &str, place: impl FnOnce() -> Place) -> Result<DayId> {
        require!(!text.is_empty(), BadSlot::NoDay);
        let number = hours::whole(text).map(|number| number.to_string());
        let name = Name::new(number.as_deref().unwrap_or(text))?;
        let is_same =
            |seen: &Seen| matches!(seen, Seen::Named { name: known, .. } if *known == name);
        match self.seen.iter().position(is_same) {
            Some(index) => Ok(DayId(index)),
            None => self.add(Seen::Named { name, first_place: place() }),
        }
    }

    fn add(&mut self, seen: Seen) -> Result<DayId> {
        self.seen.push(seen);
        Counted::Days.check(self.seen.len(), limits::DAYS)?;
        Ok(DayId(self.seen.len() - 1))
    }

    pub fn order(&self, source: &mut Source) -> Result<Ordered> {
        let mut named = self.meanings_of_names(source)?.into_iter();
        let meanings = self.seen.iter().filter_map(|seen| match seen {
            Seen::Weekday(weekday) => {
                Some(Meaning::of(DayName::Weekday(*weekday), (*weekday).into()))
            }
            Seen::Named { .. } => named.next(),
        });
        let mut meanings: Vec<_> = meanings.collect();
        if self.are_declared {
            let ranks: Vec<_> = meanings.iter().map(|meaning| meaning.rank.clone()).collect();
            for meaning in &mut meanings {
                meaning.rank = Rank::AsTheyCame(
                    ranks.iter().take_while(|rank| **rank != meaning.rank).count(),
                );
            }
        }
        Ok(in_order(&meanings))
    }

    fn meanings_of_names(&self, source: &mut Source) -> Result<Vec<Meaning>> {
        let given = &source.options.days;
        let (names, places): (Vec<&Name>, Vec<&Place>) = self.names().unzip();
        let known = one_by_one(&names, given);
        let Some(first_unknown) = known.iter().position(Option::is_none) else {
            return Ok(known.into_iter().flatten().collect());
        };
        let place = places[first_unknown].clone();
        require!(
            given.is_empty(),
            BadSlot::DayNotGiven { day: names[first_unknown].into() }.at(place)
        );
        if let Some(meanings) = as_one_week(&names) {
            return Ok(meanings);
        }
        if let Some(meanings) = as_several_weeks(&names) {
            let weeks = Names::sorted(meanings.iter().map(|meaning| meaning.week.clone()));
            source.warn("weeks", || Doubt::DaysAsWeeks { weeks: weeks.iter().collect() }.at(place));
            return Ok(meanings);
        }
        let unknown = names.iter().zip(&known).filter(|(_, meaning)| meaning.is_none());
        let unknown: Vec<&Name> = unknown.map(|(&name, _)| name).collect();
        if !self.are_declared {
            source.warn("day order", || {
                Doubt::UnknownDays { days: unknown.iter().collect() }.at(place)
            });
        }
        let meanings = known.into_iter().zip(names);
        Ok(meanings
            .map(|(known, name)| known.unwrap_or_else(|| Meaning::unknown(name, &unknown)))
            .collect())
    }

    fn names(&self) -> impl Iterator<Item = (&Name, &Place)> {
        self.seen.iter().filter_map(|seen| match seen {
            Seen::Weekday(_) => None,
            Seen::Named { name, first_place } => Some((name, first_place)),
        })
    }
}

impl Meaning {
    fn of(name: DayName, CycleDay { weekday, week }: CycleDay) -> Self {
        Self { rank: Rank::InWeek(weekday.to_monday_zero_offset() as usize), name, week }
    }

    /// A page translates the days of its own three languages, and shows others as they were typed.
    fn typed(name: &Name, weekday: Weekday) -> Self {
        let shown = if is_familiar(name) {
            DayName::Weekday(weekday)
        } else {
            DayName::Text(name.clone(), Some(weekday))
        };
        Self::of(shown, weekday.into())
    }

    fn given(index: usize, given: &[Name]) -> Self {
        let name = given[index].clone();
        match CycleDay::nth(index, given.len()) {
            Some(day) if day.week.is_empty() => {
                Self::of(DayName::Text(name, Some(day.weekday)), day)
            }
            Some(day) => Self::of(DayName::Weekday(day.weekday), day),
            None => Self {
                rank: Rank::InWeek(index),
                name: DayName::Text(name, None),
                week: Name::default(),
            },
        }
    }

    fn unknown(name: &Name, all: &[&Name]) -> Self {
        let folded = fold(name.as_str());
        let rank = if all.iter().all(|name| name.has_digit()) {
            Rank::ByNumber(natural_key(&folded))
        } else {
            Rank::AsTheyCame(all.iter().take_while(|other| fold(other.as_str()) != folded).count())
        };
        Self { rank, name: DayName::Text(name.clone(), None), week: Name::default() }
    }
}

/// Each name as `--days` or its own language has it.
fn one_by_one(names: &[&Name], given: &[Name]) -> Vec<Option<Meaning>> {
    // Beside a day 0 or a day 8, there is no telling that 1 is Monday.
    let has_odd_numbers = names.iter().any(|name| is_number(name) && !is_familiar(name));
    let meanings = names.iter().map(|name| match position(name, given) {
        Some(index) => Some(Meaning::given(index, given)),
        None if has_odd_numbers && is_number(name) => None,
        None => Some(Meaning::typed(name, weekday_named(name)?)),
    });
    meanings.collect()
}

fn is_number(name: &Name) -> bool {
    hours::whole(name.as_str()).is_some()
}

/// Days that only together are plainly a week: a language's abbreviations, or different weekdays
/// each with its date.
fn as_one_week(names: &[&Name]) -> Option<Vec<Meaning>> {
    let weekdays = weekdays_abbreviated(names).or_else(|| dated_weekdays(names))?;
    let days = names.iter().zip(weekdays);
    let meanings =
        days.map(|(&name, day)| Meaning::of(DayName::Text(name.clone(), Some(day)), day.into()));
    Some(meanings.collect())
}

fn dated_weekdays(names: &[&Name]) -> Option<Vec<Weekday>> {
    let mut weekdays = Vec::new();
    for name in names {
        let (weekday, date) = weekday_within(name)?;
        if !date.has_digit() || is_week_label(&date) || weekdays.contains(&weekday) {
            return None;
        }
        weekdays.push(weekday);
    }
    Some(weekdays)
}

/// Days that name their weeks, or are numbered up to ten.
fn as_several_weeks(names: &[&Name]) -> Option<Vec<Meaning>> {
    const FORTNIGHT: usize = 10;
    let numbers: Option<Vec<_>> = names.iter().map(|name| day_number(name)).collect();
    let days: Option<Vec<_>> = match numbers {
        Some(numbers) if numbers.iter().max() == Some(&FORTNIGHT) => {
            numbers.iter().map(|number| CycleDay::nth(number.checked_sub(1)?, FORTNIGHT)).collect()
        }
        _ => names.iter().map(|name| CycleDay::with_week(name)).collect(),
    };
    let days = days.filter(|days| days.iter().any(|day| day.week != days[0].week))?;
    Some(days.into_iter().map(|day| Meaning::of(DayName::Weekday(day.weekday), day)).collect())
}

/// Of `6`, `Day 6` or `den 6`.
fn day_number(name: &Name) -> Option<usize> {
    let folded = fold(name.as_str());
    let number = ["day", "den"].iter().find_map(|word| folded.strip_prefix(word));
    number.unwrap_or(&folded).trim().parse().ok()
}

fn in_order(meanings: &[Meaning]) -> Ordered {
    let mut sorted: BTreeMap<&Rank, &DayName> = BTreeMap::new();
    for Meaning { rank, name, .. } in meanings {
        sorted.entry(rank).or_insert(name);
    }
    let rows = meanings
        .iter()
        .map(|Meaning { rank, week, .. }| (sorted.range::<Rank, _>(..rank).count(), week.clone()));
    let rows = rows.collect();
    let mut days = Vec::new();
    for name in sorted.into_values() {
        days.push(Day::new(name.clone(), &days));
    }
    Ordered { days, rows }
}
