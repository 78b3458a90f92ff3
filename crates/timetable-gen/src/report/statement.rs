//! The payroll's statement: each teacher's hours between two dates.

use games_core::lang::Lang;
use jiff::civil::Date;

use super::words::{BadReport, StatementWarning};
use super::{exports, statement_page};
use crate::model::{Dates, Kind};
use crate::problem::{Problem, Result};
use crate::settings::Settings;
use crate::year::{Agenda, TeacherHours, Year};

pub struct Statement {
    pub dates: Dates,
    /// Every teacher of the year, by name.
    pub teachers: Vec<TeacherHours>,
    /// Why a figure may be wrong.
    pub warnings: Vec<Problem>,
}

impl Statement {
    /// Fails if none of the dates lies in the term.
    pub fn new(year: &Year, dates: Dates) -> Result<Self> {
        let days: Vec<_> = year.days().filter(|day| dates.contains(day.date)).collect();
        if days.is_empty() {
            return Err(BadReport::outside(year, dates.first));
        }
        let teachers = year.names(Kind::Teacher).into_iter();
        Ok(Self {
            dates,
            teachers: teachers.map(|name| TeacherHours::count(year, &days, name)).collect(),
            warnings: days.into_iter().flat_map(warnings).map(Problem::from).collect(),
        })
    }

    pub fn html(&self, settings: &Settings) -> String {
        statement_page::page(self.dates, &self.teachers, &self.warnings, settings)
    }

    pub fn csv(&self, lang: Lang) -> String {
        exports::csv(&self.teachers, lang)
    }

    pub fn json(&self) -> String {
        exports::json(self.dates, &self.teachers)
    }
}

fn warnings(agenda: Agenda) -> Vec<StatementWarning> {
    let (date, mut warnings) = (agenda.date, Vec::new());
    if !agenda.doubtful().is_empty() {
        warnings.push(StatementWarning::LikelyAbsent {
            date,
            teachers: agenda.doubtful().iter().collect(),
        });
    }
    if agenda.open().any(|piece| piece.needs_teacher) {
        warnings.push(StatementWarning::Open { date });
    }
    if !agenda.unmatched().is_empty() {
        warnings.push(StatementWarning::Unmatched { date });
    }
    warnings
}

/// The days of `2026-11`, `11/2026` or `11.2026`.
pub fn month(text: &str) -> Result<Dates> {
    let first = first_of_month(text).ok_or_else(|| BadReport::NoMonth { text: text.into() })?;
    Ok(Dates { first, last: first.last_of_month() })
}

fn first_of_month(text: &str) -> Option<Date> {
    let (one, other) = text.split_once(['-', '/', '.'])?;
    let (year, month) = match (one.trim(), other.trim()) {
        (year, month) | (month, year) if year.len() == "2026".len() => (year, month),
        _ => return None,
    };
    Date::new(year.parse().ok()?, month.parse().ok()?, 1).ok()
}

#[cfg(test)]
mod tests {
    use test_support::fuzz;

    use super::*;

    #[test]
    fn a_month_has_its_year_on_either_side() {
        for text in ["2028-02", "2028-2", "2/2028", "02. 2028"] {
            assert_eq!(
                month(text).unwrap(),
                Dates::term("2028-02-01..2028-02-29").unwrap(),
                "{text}"
            );
        }
        for text in ["11", "11/26", "2026-13", "2026-11-03", "listopad"] {
            assert!(month(text).is_err(), "{text}");
        }
    }

    #[test]
    fn fuzzed_months_never_break_it() {
        fuzz::run_parser(300, &["2026-11", "11/2026"], |bytes| {
            month(&String::from_utf8_lossy(bytes)).is_ok()
        });
    }
}
