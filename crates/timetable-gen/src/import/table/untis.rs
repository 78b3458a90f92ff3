//! Untis's GPU001: number, class, teacher, subject, room, day and period, with no headings.

use super::causes::BadTable;
use super::cells::NOBODY;
use super::columns::{Columns, top_rows};
use super::sheet::{Row, Sheet};
use crate::import::hours;
use crate::import::records::{Record, Records};
use crate::import::source::Source;
use crate::model::{Course, Name, Names, Pupils};
use crate::problem::Result;

const NUMBER: usize = 0;
const CLASS: usize = 1;
const TEACHER: usize = 2;
const SUBJECT: usize = 3;
const ROOM: usize = 4;
const DAY: usize = 5;
const PERIOD: usize = 6;

pub fn first_record(sheet: &Sheet) -> Option<Row<'_>> {
    top_rows(sheet).find(|&row| is_record(row))
}

/// Two numbers of the three are enough, so that a damaged first record is an error, not a title.
fn is_record(row: Row) -> bool {
    let numbers = [NUMBER, DAY, PERIOD].map(|column| hours::whole(row.text(column)));
    let is_wide = row.sheet().fields > PERIOD || row.cell(PERIOD).is_some();
    is_wide && numbers.iter().flatten().count() >= 2 && !heads_a_grid(row)
}

/// The hours along the top of a timetable that is drawn, not listed.
fn heads_a_grid(row: Row) -> bool {
    (TEACHER..=PERIOD).all(|column| hours::whole(row.text(column)).is_some())
}

pub fn read(first: Row, records: &mut Records, source: &mut Source) -> Result<()> {
    records.lacks_weeks = true;
    Columns::<()>::in_order(first, &[]).read_rows(source, |row, source| add(row, records, source))
}

fn add(row: Row, records: &mut Records, source: &mut Source) -> Result<()> {
    let activity = Some(source.activity(whole(row, NUMBER)?));
    let day = records.days.nth(i64::from(whole(row, DAY)?) - 1)?;
    let course = Course {
        subject: Name::new(row.value(SUBJECT)?)?,
        teachers: names(row, TEACHER)?,
        rooms: names(row, ROOM)?,
        ..Course::default()
    };
    let (hour, pupils) =
        (hours::number(row.value(PERIOD)?)?, Pupils::of_classes(&names(row, CLASS)?));
    let record = Record { activity, ..Record::one_hour(day, hour, course, pupils) };
    records.add(record, source, || row.place())
}

fn names(row: Row, column: usize) -> Result<Names> {
    Ok(Names::split(row.value(column)?, "~")?.filter(|name| name.as_str() != NOBODY))
}

fn whole(row: Row, column: usize) -> Result<u32> {
    let text = row.value(column)?;
    let number = hours::whole(text).and_then(|number| u32::try_from(number).ok());
    Ok(number.ok_or_else(|| BadTable::NotWhole { text: text.into(), column: column + 1 })?)
}
