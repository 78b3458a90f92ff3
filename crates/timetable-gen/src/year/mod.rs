//! What takes place on each date, from the timetables, the days off and the changes.
//!
//! Most dates repeat one of a few ordinary [`Week`]s, and cost nothing. A date with changes keeps
//! only what differs.

mod absence_rows;
mod absences;
mod agenda;
mod altered;
mod bookings;
mod causes;
mod dated_duty;
mod departures;
mod diagnosis;
mod directory;
mod draft;
mod duties;
mod enrolment;
mod exported;
mod index;
mod joins;
mod matching;
mod moves;
mod newcomers;
mod precedence;
mod register;
mod substitute;
mod teacher_hours;
#[cfg(test)]
mod tests;
mod typed;
mod weeks;

use std::ops::Range;
use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use jiff::civil::{Date, Weekday};

use crate::model::{
    Bells, Dates, Duty, Filter, Holiday, Kind, Name, School, SpecialDay, Term, natural_key,
};
use crate::problem::{Result, require};
pub use agenda::Agenda;
pub use altered::AlteredLesson;
pub use bookings::{Bookings, Members, counterpart};
use causes::RowFault;
pub use dated_duty::DatedDuty;
use departures::Departures;
pub use departures::{Absence, Note, UnmatchedRow};
pub use directory::{FullNames, Roster, keep_class_names};
use draft::Draft;
pub use duties::assign_duties;
use index::Plans;
pub use substitute::substitute;
pub use teacher_hours::{CountedHour, Figure, TeacherHours, replaced, takes_over};
use weeks::Turns;
pub use weeks::Week;

/// A range that leaves the term may take this many of its school days, as the summer holidays
/// take the end of June. One that takes more than these four weeks has a slip in its year.
const MOST_DAYS_BEYOND: usize = 20;

pub struct Year {
    /// The one class, teacher or room that was asked for.
    pub owner: Option<(Kind, Name)>,
    term: Option<Term>,
    periods: Vec<Period>,
    /// For each period, its classes, teachers and rooms.
    rosters: Vec<[Vec<Name>; 3]>,
    weeks: Vec<Week>,
    plans: Plans,
    duties: Vec<Duty>,
    /// Every date of the term.
    days: Vec<SchoolDay>,
}

/// One timetable, and the dates on which it holds.
pub struct Period {
    /// `None` in a year without a term.
    pub dates: Option<Dates>,
    pub school: School,
    pub filter: Filter,
}

struct SchoolDay {
    date: Date,
    week: usize,
    /// Whose timetable it follows.
    weekday: Weekday,
    bells: Option<Arc<Bells>>,
    off: Option<Name>,
    /// By their places in the year.
    duties: Vec<usize>,
    departures: Departures,
}

impl SchoolDay {
    fn new(date: Date, week: usize) -> Self {
        let (weekday, departures) = (date.weekday(), Departures::default());
        Self { date, week, weekday, bells: None, off: None, duties: Vec::new(), departures }
    }
}

impl Year {
    /// There is at least one period, and together they cover the term.
    pub fn new(term: Option<Term>, periods: Vec<Period>) -> Result<Self> {
        let (mut weeks, mut days, mut rosters) = (Vec::new(), Vec::new(), Vec::new());
        for (index, period) in periods.iter().enumerate() {
            let (Some(term), Some(dates)) = (&term, period.dates) else { continue };
            let turns = Turns::new(term, period)?;
            for date in dates.days() {
                days.push(SchoolDay::new(date, place_in(&mut weeks, turns.week_of(date, index))));
            }
            rosters.push(
                Kind::ALL.map(|kind| period.school.names(kind).into_iter().cloned().collect()),
            );
        }
        let plans = Plans::new(&weeks, &periods);
        let duties = Vec::new();
        let mut year =
            Self { owner: None, term: term.clone(), periods, rosters, weeks, plans, duties, days };
        if let Some(term) = term {
            year.take_off(&term.holidays)?;
            term.special_days.iter().try_for_each(|day| year.make_special(day))?;
        }
        Ok(year)
    }

    /// Where days off overlap, the shortest that has a name gives it: Christmas Eve stays itself
    /// within the Christmas holidays. A day that already has a name keeps it.
    fn take_off(&mut self, holidays: &[Holiday]) -> Result<()> {
        let mut holidays: Vec<_> = holidays.iter().collect();
        holidays.sort_by_key(|holiday| holiday.dates.count());
        for Holiday { dates, name } in holidays {
            self.school_days(*dates)?;
            let places = self.places_of(*dates);
            for day in &mut self.days[places] {
                if day.off.as_ref().is_none_or(Name::is_empty) {
                    day.off = Some(name.clone());
                }
            }
        }
        Ok(())
    }

    fn make_special(&mut self, special: &SpecialDay) -> Result<()> {
        let bells = special.bells.clone().map(Arc::new);
        for place in self.school_days(special.dates)? {
            let day = &mut self.days[place];
            day.weekday = special.weekday.unwrap_or(day.weekday);
            day.bells = bells.clone().or(day.bells.take());
        }
        Ok(())
    }

    /// The places in `days` of a range's school days, or of all its dates if it has none. Fails for
    /// a range with a slip in its year, which would wipe out months.
    fn school_days(&self, dates: Dates) -> Result<Vec<usize>> {
        const YEAR: i32 = 365;
        let all = self.places_of(dates);
        let taught: Vec<_> =
            all.clone().filter(|&place| !self.plans.is_off(&self.days[place])).collect();
        if let Some(term) = self.term.as_ref().map(|term| term.dates) {
            let Dates { first, last } = dates;
            // One that begins in the summer is harmless, unless it is the summer before that.
            let leaves_term = last > term.last || first < term.first && dates.count() > YEAR;
            require!(
                !leaves_term || taught.len() <= MOST_DAYS_BEYOND,
                RowFault::PastTheTerm { first, last, days: taught.len(), end: term.last }
            );
        }
        Ok(if taught.is_empty() { all.collect() } else { taught })
    }

    fn draft(&mut self, place: usize) -> Draft<'_> {
        let day = &mut self.days[place];
        Draft {
            date: day.date,
            weekday: day.weekday,
            is_day_off: self.plans.is_off(day),
            school: &self.periods[self.weeks[day.week].period].school,
            plan: self.plans.of(day),
            departures: &mut day.departures,
            warning: None,
        }
    }

    /// The places in `days` of those dates that lie in the term.
    fn places_of(&self, dates: Dates) -> Range<usize> {
        self.days.partition_point(|day| day.date < dates.first)
            ..self.days.partition_point(|day| day.date <= dates.last)
    }

    pub fn term(&self) -> Option<&Term> {
        self.term.as_ref()
    }

    /// Whether it is not narrowed to one teacher or room.
    pub fn is_for_classes(&self) -> bool {
        self.owner.as_ref().is_none_or(|(kind, _)| *kind == Kind::Class)
    }

    pub fn periods(&self) -> &[Period] {
        &self.periods
    }

    /// The first timetable before the term, and the last one after it.
    pub fn period_on(&self, date: Date) -> usize {
        let has_begun = |period: &Period| period.dates.is_some_and(|dates| dates.first <= date);
        self.periods.iter().rposition(has_begun).unwrap_or(0)
    }

    pub fn weeks(&self) -> &[Week] {
        &self.weeks
    }

    /// `None` outside the term.
    pub fn day(&self, date: Date) -> Option<Agenda<'_>> {
        let day = self.days[self.places_of(date.into())].first()?;
        Some(Agenda::new(self, day))
    }

    /// Every date of the term, weekends too.
    pub fn days(&self) -> impl Iterator<Item = Agenda<'_>> {
        self.days.iter().map(|day| Agenda::new(self, day))
    }

    /// The dates on which a timetable has a lesson with these week labels, changes not counted.
    /// Special days are left out, since they repeat no week.
    pub fn dates_of(&self, period: usize, weekday: Weekday, labels: &[&Name]) -> Vec<Date> {
        let Some(dates) = self.periods[period].dates else { return Vec::new() };
        let first = dates.first.weekday().until(weekday) as usize;
        let days = self.days[self.places_of(dates)].iter().skip(first).step_by(7);
        let usual =
            days.filter(|day| day.off.is_none() && day.weekday == weekday && day.bells.is_none());
        let held = usual.filter(|day| self.weeks[day.week].holds(labels.iter().copied()));
        held.map(|day| day.date).collect()
    }

    /// In the order of their weekdays and times.
    pub fn duties(&self) -> &[Duty] {
        &self.duties
    }

    /// The dates on which one of [`Self::duties`] falls, changes not counted. Special days are left out.
    pub fn dates_of_duty(&self, duty: &Duty) -> Vec<Date> {
        let usual = self.days.iter().filter(|day| {
            day.off.is_none() && day.weekday == day.date.weekday() && day.bells.is_none()
        });
        let held =
            usual.filter(|day| day.duties.iter().any(|&it| std::ptr::eq(&self.duties[it], duty)));
        held.map(|day| day.date).collect()
    }

    /// The classes in the school's order, or the teachers or rooms by name: those of every
    /// timetable, and those that only a change or a duty brings in.
    pub fn names(&self, kind: Kind) -> Vec<&Name> {
        let planned = self.periods.iter().flat_map(|period| period.school.names(kind));
        let changed = self.days.iter().flat_map(|day| &day.departures.pieces);
        let brought = changed.flat_map(|piece| &piece.held).flat_map(|lesson| lesson.names(kind));
        let mut names: IndexSet<_, RandomState> = planned.chain(brought).collect();
        if kind == Kind::Teacher {
            names.extend(self.duties.iter().map(|duty| &duty.teacher));
            names.extend(
                self.days.iter().flat_map(|day| day.departures.duty_covers.values().flatten()),
            );
        }
        let mut names = Vec::from_iter(names);
        if kind != Kind::Class {
            names.sort_by_cached_key(|name| natural_key(name.as_str()));
        }
        names
    }

    /// The class, teacher or room that was asked for, or else every class.
    pub fn chosen(&self) -> (Kind, Vec<&Name>) {
        let Some((kind, owner)) = &self.owner else {
            return (Kind::Class, self.names(Kind::Class));
        };
        let mut names = self.names(*kind);
        names.retain(|name| name.reads_as(owner));
        (*kind, names)
    }
}

fn place_in(weeks: &mut Vec<Week>, week: Week) -> usize {
    weeks.iter().position(|known| *known == week).unwrap_or_else(|| {
        weeks.push(week);
        weeks.len() - 1
    })
}
