//! Untis's GPU001: number, class, teacher, subject, room, day and period, with no headings.

use anyhow::{Context, Result};
use games_core::text::quote;

use super::Row;
use crate::import::hours;
use crate::import::records::{Record, Records};
use crate::import::source::Source;
use crate::model::{Course, Name, Names, Pupils};

const NUMBER: usize = 0;
const CLASS: usize = 1;
const TEACHER: usize = 2;
const SUBJECT: usize = 3;
const ROOM: usize = 4;
const DAY: usize = 5;
const PERIOD: usize = 6;

/// Two numbers of the three are enough, so that a damaged first record is an error, not a title.
pub fn recognises(row: &Row) -> bool {
    let numbers =
        [NUMBER, DAY, PERIOD].into_iter().filter_map(|column| hours::whole(row.cell(column)));
    row.cells.len() > PERIOD && numbers.count() >= 2 && !heads_a_grid(row)
}

/// The hours along the top of a timetable that is drawn, not listed.
fn heads_a_grid(row: &Row) -> bool {
    let hours: Option<Vec<_>> =
        (TEACHER..=PERIOD).map(|column| hours::whole(row.cell(column))).collect();
    hours.is_some_and(|hours| hours.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])))
}

pub fn add(row: &Row, records: &mut Records, source: &mut Source) -> Result<()> {
    let whole = |column, what| {
        let text = row.cell(column);
        let number = hours::whole(text).and_then(|number| u32::try_from(number).ok());
        number.with_context(|| {
            format!(
                "the {what} in column {} is {}, which is no whole number",
                column + 1,
                quote(text)
            )
        })
    };
    let names = |column| Names::split(row.cell(column), "~");
    let activity = Some(source.activity(whole(NUMBER, "lesson's number")?));
    let day = records.days.nth(i64::from(whole(DAY, "day")?) - 1)?;
    let course = Course {
        subject: Name::new(row.cell(SUBJECT))?,
        teachers: names(TEACHER)?,
        rooms: names(ROOM)?,
        ..Course::default()
    };
    let record = Record {
        activity,
        ..Record::one_hour(
            day,
            hours::number(row.cell(PERIOD))?,
            course,
            Pupils::of_classes(&names(CLASS)?),
        )
    };
    Ok(records.add(record, source, || row.at())?)
}
