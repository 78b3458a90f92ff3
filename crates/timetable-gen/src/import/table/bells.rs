//! A table of bell times alone: an hour a row, or an hour a column.

use std::collections::BTreeMap;

use super::causes::BadTable;
use super::columns::top_rows;
use super::period::{Period, is_break};
use super::sheet::{Cell, Sheet};
use crate::import::hours;
use crate::model::{Bell, Bells, Day, DayKey, DayName, Name, weekday_named};
use crate::problem::{At, Cause, Faults, Result, require};

/// The rows or the columns of the table, from its first hour on.
pub struct BellTable<'a>(Vec<Vec<Cell<'a>>>);

/// One line of the table.
struct Entry {
    day: Option<DayKey>,
    period: Period,
}

impl<'a> BellTable<'a> {
    pub fn find(sheet: &'a Sheet) -> Option<Self> {
        let first = top_rows(sheet).find(|row| row.cells().any(|cell| is_period(&cell)))?;
        let is_across = first.cells().filter(is_period).count() > 3;
        let mut lines: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
        // Far more than a day's hours, on every day of the week.
        for cell in sheet.rows_from(first.index).flat_map(|row| row.cells()).take(10_000) {
            lines.entry(if is_across { cell.column } else { cell.row }).or_default().push(cell);
        }
        let lines = lines.into_values().skip_while(|line| !line.iter().any(is_period));
        let table = Self(lines.collect());
        entry(&table.0[0]).is_ok_and(|entry| entry.period.times.start.is_some()).then_some(table)
    }

    /// Hours count from 1 where the table numbers none.
    pub fn read(&self) -> Result<Bells> {
        let (mut faults, mut entries) = (Faults::default(), Vec::new());
        for line in &self.0 {
            let is_note = line.len() == 1 && !is_period(&line[0]);
            if !is_note && !line.iter().any(|cell| is_break(cell.text)) {
                entries.extend(faults.note(entry(line))?.map(|entry| (entry, line[0])));
            }
        }
        let is_numbered = entries.iter().any(|(entry, _)| entry.period.numbers.is_some());
        let mut bells = Bells::default();
        for (count, (entry, cell)) in (1..).zip(entries) {
            let number = if is_numbered { entry.period.numbers } else { Some((count, count)) };
            if let Some(numbers) = number {
                faults.note(ring(&mut bells, numbers, &entry).at(|| cell.place()))?;
            }
        }
        faults.finish().map(|()| bells)
    }
}

fn is_period(cell: &Cell) -> bool {
    Period::parse(cell.text).is_some()
}

fn entry(line: &[Cell]) -> Result<Entry> {
    let mut entry = Entry { day: None, period: Period::default() };
    for cell in line {
        let text = cell.value()?;
        if let Some(period) = Period::parse(text) {
            entry.period = entry.period.and(period);
        } else if let Some(day) = Name::new(text).ok().as_ref().and_then(weekday_named) {
            entry.day = Some(Day::new(DayName::Weekday(day), &[]).key);
        } else if !super::cells::is_dash(text) {
            return Err(BadTable::NoHourOrTime { text: text.into() }.at(cell.place()));
        }
    }
    Ok(entry)
}

fn ring(bells: &mut Bells, (first, last): (i64, i64), entry: &Entry) -> Result<()> {
    let hour = hours::checked(first)?;
    let is_known = match &entry.day {
        Some(day) => bells.own_on(day).any(|(known, _)| known == hour),
        None => bells.usual().contains_key(&hour),
    };
    require!(first == last && !is_known, BadTable::BellTwice { hour });
    if let Some(text) = entry.period.times.name() {
        let bell = Bell::new(text);
        if !bells.usual().contains_key(&hour) {
            bells.set(None, hour, bell.clone());
        }
        if entry.day.is_some() {
            bells.set(entry.day.as_ref(), hour, bell);
        }
    }
    Ok(())
}
