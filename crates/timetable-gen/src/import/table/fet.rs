//! The CSV of a timetable that FET has generated.

use anyhow::{Context, Result, ensure};
use games_core::text::quote;

use super::Row;
use super::columns::{self, Columns, Headings};
use crate::import::hours;
use crate::import::records::{Record, Records, Start};
use crate::import::source::Source;
use crate::model::{Course, Name, Names, Pupils, Times};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Activity,
    Day,
    Hour,
    Students,
    Subject,
    Teachers,
    Room,
}

const HEADINGS: &Headings<Column> = &[
    (Column::Activity, &["activityid"]),
    (Column::Day, &["day"]),
    (Column::Hour, &["hour"]),
    (Column::Students, &["studentssets"]),
    (Column::Subject, &["subject"]),
    (Column::Teachers, &["teachers"]),
    (Column::Room, &["room"]),
];

pub fn recognises(row: &Row) -> bool {
    [Column::Activity, Column::Students]
        .into_iter()
        .any(|column| columns::has(row, HEADINGS, column))
}

pub struct Table(Columns<Column>);

impl Table {
    pub fn new(headings: &Row) -> Result<Self> {
        let columns = Columns::new(headings, HEADINGS)?;
        let needed = [
            (Column::Day, "Day"),
            (Column::Hour, "Hour"),
            (Column::Students, "Students Sets"),
            (Column::Subject, "Subject"),
        ];
        for (column, name) in needed {
            ensure!(
                columns.index(column).is_some(),
                "there is no column \"{name}\"; of FET's exports, use the one named *_timetable.csv"
            );
        }
        Ok(Self(columns))
    }

    pub fn add(&self, row: &Row, records: &mut Records, source: &mut Source) -> Result<()> {
        self.0.check_width(row)?;
        let cell = |column| self.0.cell(row, column);
        let names = |column| Names::split(cell(column), "+");
        let record = Record {
            day: records.days.named(cell(Column::Day), || row.at())?,
            start: start(cell(Column::Hour), records)?,
            duration: None,
            course: Course {
                subject: Name::new(cell(Column::Subject))?,
                teachers: names(Column::Teachers)?,
                rooms: Names::new([Name::new(cell(Column::Room))])?,
                ..Course::default()
            },
            pupils: Pupils::of_classes(&names(Column::Students)?),
            activity: self
                .0
                .index(Column::Activity)
                .map(|column| activity(row.cell(column)))
                .transpose()?
                .map(|id| source.activity(id)),
        };
        Ok(records.add(record, source, || row.at())?)
    }
}

fn activity(text: &str) -> Result<u32> {
    let id = hours::whole(text).and_then(|id| id.try_into().ok());
    id.with_context(|| format!("the activity's id {} is not a whole number", quote(text)))
}

fn start(text: &str, records: &mut Records) -> Result<Start> {
    ensure!(!text.is_empty(), "the hour is missing");
    let name = hours::clock_text(text);
    // Here `8.00` is a time, since hours of that school go on with `8.50`.
    match hours::number(text) {
        Ok(hour) if Times::parse(&name).start.is_none() => Ok(Start::Number(hour)),
        _ => Ok(Start::Named(records.named_hours.id(Name::new(&name)?)?)),
    }
}
