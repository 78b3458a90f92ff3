//! The rows that the desk has written, which alone it may take away.

use axum::Form;
use axum::response::Response;
use games_core::lang::Lang;
use jiff::civil::Date;
use maud::{Markup, html};
use serde::Deserialize;
use timetable_gen::folder::{Cells, Column, Ledger};
use timetable_gen::model::Origin;
use timetable_gen::problem::{Place, Problem, Result};
use timetable_gen::settings::form::shown;
use timetable_gen::words::Say;

use super::Visit;
use super::words::Words;
use crate::school::{Draft, Summary, Unsaved};

pub struct OwnRows {
    ledger: Ledger,
    file: Option<Place>,
    /// Each with its number.
    pub rows: Vec<(usize, Cells)>,
    /// Those of other dates, one of which may have moved a lesson away from this one.
    others: Vec<(usize, Cells)>,
}

#[derive(Deserialize)]
pub struct Removal {
    seen: String,
    back: String,
    table: String,
    row: usize,
}

impl OwnRows {
    /// Those about one date, or all.
    pub fn read(visit: &Visit, ledger: Ledger, date: Option<Date>) -> Self {
        let Some((table, file)) = visit.now.ledger(ledger) else {
            return Self { ledger, file: None, rows: Vec::new(), others: Vec::new() };
        };
        let is_wanted = |cells: &Cells| {
            date.is_none_or(|date| cells.dates().is_some_and(|it| it.contains(date)))
        };
        let (rows, others) = table.rows().partition(|(_, cells)| is_wanted(cells));
        Self { ledger, file: Some(file), rows, others }
    }

    /// The row that a change came from, if the desk has written it.
    pub fn at(&self, origin: &Origin) -> Option<&(usize, Cells)> {
        self.rows.iter().chain(&self.others).find(|(number, _)| self.is_row(&origin.0, *number))
    }

    pub fn are_in(&self, problem: &Problem) -> bool {
        self.rows
            .iter()
            .any(|(number, _)| problem.places().any(|places| self.is_row(places, *number)))
    }

    fn is_row(&self, places: &[Place], number: usize) -> bool {
        let is_it = |place: &Place| matches!(*place, Place::Row(row) | Place::Cell { row, .. } if row == number);
        places.last() == self.file.as_ref() && places.iter().any(is_it)
    }

    /// Also those that change nothing, or that a later one has overruled.
    pub fn folded(&self, visit: &Visit) -> Markup {
        html! {
            @if !self.rows.is_empty() {
                details.card #own-rows {
                    summary { h2 { (visit.say(Words::OwnRows { count: self.rows.len() })) } }
                    (self.list(visit, self.rows.iter()))
                }
            }
        }
    }

    /// Those that a fault names.
    pub fn named_by(&self, visit: &Visit, fault: Option<&Problem>) -> Markup {
        let is_named =
            |number| fault.is_some_and(|it| it.places().any(|places| self.is_row(places, number)));
        let rows: Vec<_> = self.rows.iter().filter(|(number, _)| is_named(*number)).collect();
        html! { @if !rows.is_empty() { div.card { (self.list(visit, rows.into_iter())) } } }
    }

    fn list<'a>(&self, visit: &Visit, rows: impl Iterator<Item = &'a (usize, Cells)>) -> Markup {
        html! {
            ul.rows {
                @for (number, cells) in rows {
                    li { span.grow { (in_words(cells, visit.lang)) } (self.remover(visit, *number, Words::Remove)) }
                }
            }
        }
    }

    pub fn remover(&self, visit: &Visit, number: usize, label: Words) -> Markup {
        html! {
            form method="post" action="remove-row" {
                input type="hidden" name="seen" value=(visit.now.version);
                input type="hidden" name="back" value=(visit.here);
                input type="hidden" name="table" value=(self.ledger.key());
                button.button.quiet name="row" value=(number) { (visit.say(label)) }
            }
        }
    }
}

/// For the list of steps too, so a reason is left out.
pub fn in_words(cells: &Cells, lang: Lang) -> String {
    let part = |column| match (column, cells.get(column)) {
        (_, "") | (Column::Reason, _) => None,
        (Column::Date, text) => {
            Some(cells.dates().map_or(text.to_owned(), |dates| shown(dates, lang)))
        }
        (Column::Class | Column::Subject | Column::Change, text) => Some(text.to_owned()),
        (_, text) => Some(format!("{} {text}", column.say(lang))),
    };
    Column::ALL.into_iter().filter_map(part).collect::<Vec<_>>().join(", ")
}

/// Adds rows of changes, and says so.
pub fn write(draft: &mut Draft, rows: &[Cells]) -> Result<String> {
    draft.append(Ledger::Changes, rows)?;
    Ok(rows.iter().map(|row| in_words(row, draft.before.lang)).collect::<Vec<_>>().join("; "))
}

pub async fn remove(
    visit: Visit,
    Form(Removal { seen, back, table, row }): Form<Removal>,
) -> Response {
    visit.step(Some(&seen), &back, |draft| {
        let ledger = Ledger::ALL.into_iter().find(|it| it.key() == table).ok_or(Unsaved::Stale)?;
        let cells = draft.before.ledger(ledger).and_then(|(table, _)| table.row(row));
        let cells = cells.ok_or(Unsaved::Stale)?;
        draft.remove_rows(ledger, &[row])?;
        Ok(Summary::removal(in_words(&cells, visit.lang), visit.lang))
    })
}
