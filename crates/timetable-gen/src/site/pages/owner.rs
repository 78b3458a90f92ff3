//! One class, teacher or room with its lessons drawn, once for all the pages that show them.
//!
//! Every lesson is a numbered card. A dated week is no more than a plan of those numbers.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::civil::Date;
use maud::{Markup, html};
use serde::Serialize;

use super::card::Cards;
use super::choice::Choice;
use super::context::Site;
use super::legend::Legend;
use super::plans::{self, Kept, Plans};
use super::table::{self, Sheet, Slot};
use crate::layout::{Chain, Paper, Timed, chains};
use crate::model::{Day, Hour};
use crate::view::{Entry, Schedule, View};

pub struct Owner<'a> {
    pub schedule: &'a Schedule<'a>,
    pub stem: &'a str,
    pub choice: Choice<'a>,
    /// One for each of the year's periods.
    pub timetables: Vec<Timetable>,
    /// For each changed date, a card for each of its entries.
    pub changed: BTreeMap<Date, Vec<Markup>>,
    /// As JSON; empty on a site without dates.
    pub plans: String,
}

pub struct Timetable {
    /// For each day of the view.
    days: Vec<Vec<Slot>>,
    /// The table with its legend.
    pub sheet: Markup,
}

struct Card<'a> {
    number: usize,
    entry: &'a Entry<'a>,
}

/// The number of the first card of each day.
struct Numbers {
    /// By period and by the day's place in its view.
    planned: Vec<Vec<usize>>,
    changed: BTreeMap<Date, usize>,
}

/// A slot of a plan: its first hour, its width, its cards and gaps, and their places if they need any.
#[derive(Serialize)]
struct Cell(
    Hour,
    usize,
    Vec<Option<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")] Vec<String>,
);

impl<'a> Owner<'a> {
    pub fn new(site: &Site, schedule: &'a Schedule<'a>, stem: &'a str) -> Self {
        let (choice, numbers) = (Choice::new(schedule), Numbers::new(schedule));
        let cards = Cards { site, choice: &choice };
        let periods = schedule.views.iter().zip(&numbers.planned).enumerate();
        let timetables = periods
            .map(|(period, (view, firsts))| Timetable::new(&cards, period, view, firsts))
            .collect();
        let mut changed = BTreeMap::new();
        for (date, changes) in &schedule.changed {
            let entries = changes.entries.iter().zip(numbers.changed[date]..);
            changed.insert(*date, entries.map(|(dated, at)| cards.dated(dated, at)).collect());
        }
        let plans = site.is_dated().then(|| {
            plans::json(&Plans::new(site.year, schedule, |kept, date| {
                numbers.plan(schedule, &kept, date)
            }))
        });
        Self { schedule, stem, choice, timetables, changed, plans: plans.unwrap_or_default() }
    }

    /// Whether this timetable gives it any lesson.
    pub fn is_in(&self, period: usize) -> bool {
        self.timetables[period].days.iter().any(|slots| !slots.is_empty())
    }

    pub fn slots(&self, period: usize, day: &Day) -> &[Slot] {
        let place = self.schedule.views[period].days.iter().position(|own| own.day.key == day.key);
        place.map_or(&[], |place| &self.timetables[period].days[place])
    }

    /// From the first hour that it has on any date to the last.
    pub fn hours(&self) -> Range<Hour> {
        let changed = self.schedule.changed.values().flat_map(|changes| &changes.entries);
        let changed = changed.map(|dated| dated.entry.hours.clone());
        table::span(self.schedule.views.iter().map(View::hours).chain(changed))
    }
}

impl Timetable {
    fn new<'a>(cards: &Cards<'a>, period: usize, view: &'a View<'a>, firsts: &[usize]) -> Self {
        let site = cards.site;
        let days: Vec<Vec<_>> = (view.days.iter().zip(firsts))
            .map(|(day, &first)| numbered(&day.entries, first).collect())
            .collect();
        let rows: Vec<_> = days.iter().map(|day| chains(day)).collect();
        let days: Vec<Vec<_>> =
            rows.iter().map(|row| row.iter().map(|chain| slot(cards, chain)).collect()).collect();

        let (hours, legend) = (view.hours(), Legend::new(view));
        let notes = [view.note(site.lang), site.validity(period)];
        let sheet = Sheet {
            title: &view.title(site.lang),
            note: &notes.into_iter().flatten().collect::<Vec<_>>().join(", "),
            hours: hours.len(),
            paper: Paper::new(&rows, hours.len(), legend.letters()),
        };
        let body = html! {
            @for (day, slots) in view.days.iter().map(|row| row.day).zip(&days) {
                @let name = site.messages.day(&day.name);
                "\n"
                tr data-day=(name) data-weekday=[day.key.weekday().map(|it| it.to_monday_zero_offset())] {
                    th.day scope="row" { span { (name) } }
                    (table::cells(slots, &hours))
                }
            }
        };
        let headings = table::headings(hours.clone(), |hour| view.bell(hour));
        let sheet = html! {
            @if hours.is_empty() { p.empty { (site.words.no_lessons) } }
            (sheet.markup(site, &headings, &body))
            (legend.markup(site))
        };
        Self { days, sheet }
    }
}

fn numbered<'a>(
    entries: impl IntoIterator<Item = &'a Entry<'a>>,
    first: usize,
) -> impl Iterator<Item = Card<'a>> {
    entries.into_iter().zip(first..).map(|(entry, number)| Card { number, entry })
}

fn slot<'a>(cards: &Cards<'a>, chain: &Chain<Card<'a>>) -> Slot {
    let (span, is_staggered) = (chain.hours.len(), chain.is_staggered());
    let markup = html! {
        td.slot colspan=[(span > 1).then_some(span)] {
            div style=[is_staggered.then(|| format!("--span:{span}"))] {
                @for (card, area) in &chain.lessons {
                    (cards.planned(card.entry, card.number, is_staggered.then(|| table::place(area))))
                }
                @for gap in &chain.gaps { div.gap style=(table::place(gap)) {} }
            }
        }
    };
    Slot { hours: chain.hours.clone(), markup }
}

impl Numbers {
    fn new(schedule: &Schedule) -> Self {
        let mut numbers = Self { planned: Vec::new(), changed: BTreeMap::new() };
        let mut next = 0;
        for view in &schedule.views {
            let mut firsts = Vec::new();
            for day in &view.days {
                firsts.push(next);
                next += day.entries.len();
            }
            numbers.planned.push(firsts);
        }
        for (&date, changes) in &schedule.changed {
            numbers.changed.insert(date, next);
            next += changes.entries.len();
        }
        numbers
    }

    fn plan<'a>(&self, schedule: &'a Schedule, kept: &Kept<'a>, date: Option<Date>) -> Vec<Cell> {
        let firsts = &self.planned[kept.period];
        let mut cards: Vec<_> = (kept.entries.iter())
            .map(|&((day, at), entry)| Card { number: firsts[day] + at, entry })
            .collect();
        if let Some(date) = date {
            let entries = schedule.changed[&date].entries.iter().map(|dated| &dated.entry);
            cards.extend(numbered(entries, self.changed[&date]));
        }
        chains(&cards).iter().map(Cell::new).collect()
    }
}

impl Cell {
    fn new(chain: &Chain<Card>) -> Self {
        let cards = chain.lessons.iter().map(|(card, _)| Some(card.number));
        let areas = chain.lessons.iter().map(|(_, area)| area).chain(&chain.gaps);
        Self(
            chain.hours.start,
            chain.hours.len(),
            cards.chain(chain.gaps.iter().map(|_| None)).collect(),
            if chain.is_staggered() { areas.map(table::place).collect() } else { Vec::new() },
        )
    }
}

impl Timed for Card<'_> {
    fn hours(&self) -> &Range<Hour> {
        &self.entry.hours
    }
}

impl<'a> AsRef<Entry<'a>> for Card<'a> {
    fn as_ref(&self) -> &Entry<'a> {
        self.entry
    }
}
