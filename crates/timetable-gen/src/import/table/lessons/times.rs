//! What a row of a list says of its hours' times.

use jiff::civil::Time;

use crate::import::hours;
use crate::import::table::causes::BadTable;
use crate::import::table::columns::Columns;
use crate::import::table::headings::Column;
use crate::import::table::sheet::Row;
use crate::model::{Hour, JOINER, Name, Times};
use crate::problem::Result;

/// The time of the whole lesson, from one column or from two. The `starting` one is left out,
/// since it has been read as the hour.
pub fn of_lesson(columns: &Columns<Column>, row: Row, starting: Column) -> Result<String> {
    let cell = |column| if column == starting { Ok("") } else { columns.value(row, column) };
    Ok(match cell(Column::Time)? {
        "" => Times { start: clock(cell(Column::Start)?)?, end: clock(cell(Column::End)?)? }.text(),
        text => text.to_owned(),
    })
}

fn clock(text: &str) -> Result<Option<Time>> {
    match Times::parse(&hours::clock_text(text)).start {
        None if !text.is_empty() => Err(BadTable::NoTime { text: text.into() }.into()),
        time => Ok(time),
    }
}

/// The hours of which the time of the `whole` lesson says something.
pub fn of_hours(whole: &str, first: Hour, duration: Hour) -> Result<Vec<(Hour, Name)>> {
    let texts = (first..).zip(spread(whole, duration as usize));
    let texts = texts.filter(|(_, text)| !text.is_empty());
    texts.map(|(hour, text)| Ok((hour, Name::new(&text)?))).collect()
}

/// A text for each of a lesson's hours, from a list of them or from one span of time.
fn spread(text: &str, hours: usize) -> Vec<String> {
    // The spaces stand for those that trimming took from an empty first or last part.
    let parts: Vec<_> =
        format!(" {text} ").split(JOINER).map(|part| hours::clock_text(part.trim())).collect();
    if parts.len() == hours {
        return parts;
    }
    let text = hours::clock_text(text);
    let Times { start, end } = Times::parse(&text);
    // Two lessons do not fit in sixty minutes, so that is the time of the first alone.
    let is_short = start
        .zip(end)
        .is_some_and(|(start, end)| (0..=60).contains(&end.duration_since(start).as_mins()));
    if hours == 1 || is_short {
        return vec![text];
    }
    let mut texts = vec![String::new(); hours];
    texts[0] = Times { start, end: None }.text();
    texts[hours - 1] = Times { start: None, end }.text();
    texts
}
