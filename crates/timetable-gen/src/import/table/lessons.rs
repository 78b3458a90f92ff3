//! A table that a person keeps: a lesson a row, under Czech, Slovak or English headings.

use anyhow::{Context, Result, bail, ensure};
use games_core::text::{nearest, quote};
use jiff::civil::Date;

use super::Row;
use super::columns::{self, Columns, Headings};
use crate::formula::unguard;
use crate::import::hours;
use crate::import::records::{Record, Records, Start};
use crate::import::source::Source;
use crate::model::{Course, Hour, JOINER, Name, Names, Pupils, Times, week_labels};
use crate::problem::Cause;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Class,
    Day,
    Hour,
    Subject,
    Teacher,
    Room,
    Group,
    Week,
    Duration,
    Time,
    Start,
    End,
}

const HEADINGS: &Headings<Column> = &[
    (Column::Class, &["trida", "trieda", "class"]),
    (Column::Day, &["den", "denvtydnu", "denvtyzdni", "day", "weekday", "dayofweek"]),
    (Column::Hour, &["hodina", "hod", "vyucovacihodina", "vyucovaciahodina", "hour", "period"]),
    (Column::Subject, &["predmet", "subject"]),
    (
        Column::Teacher,
        &[
            "ucitel",
            "ucitelka",
            "ucitele",
            "ucitelia",
            "vyucujici",
            "vyucujuci",
            "teacher",
            "teachers",
        ],
    ),
    (
        Column::Room,
        &["ucebna", "ucebny", "ucebne", "mistnost", "miestnost", "room", "rooms", "classroom"],
    ),
    (Column::Group, &["skupina", "group"]),
    (Column::Week, &["tyden", "tydny", "tyzden", "tyzdne", "week", "weeks"]),
    (Column::Duration, &["delka", "dlzka", "trvani", "trvanie", "duration", "length"]),
    (Column::Time, &["cas", "time"]),
    (Column::Start, &["od", "zacatek", "zaciatok", "start", "from", "starttime"]),
    (Column::End, &["do", "konec", "koniec", "end", "to", "endtime"]),
];

const BECAME_A_DATE: &str =
    "a spreadsheet turns 3-4 or 1/2 into a date unless the column is formatted as text";

pub fn recognises(row: &Row) -> bool {
    [Column::Day, Column::Hour].into_iter().all(|column| columns::has(row, HEADINGS, column))
}

/// Whether this looks like headings, though not enough of them are known.
pub fn resembles(row: &Row) -> bool {
    row.filled().filter(|(_, cell)| columns::column_of(cell, HEADINGS).is_some()).count() > 1
}

pub struct Table {
    columns: Columns<Column>,
    /// The class of every row, in a table with no such column.
    class: Option<Name>,
}

impl Table {
    pub fn new(headings: &Row, class: &Name, source: &mut Source) -> Result<Self> {
        let columns = Columns::new(headings, HEADINGS)?;
        ensure!(
            columns.index(Column::Subject).is_some(),
            "there is no column for the subject; head it \"předmět\" or \"subject\""
        );
        for (_, heading) in
            headings.filled().filter(|(_, cell)| columns::column_of(cell, HEADINGS).is_none())
        {
            source.warn(&quote(heading), || {
                let missing =
                    HEADINGS.iter().filter(|(column, _)| columns.index(*column).is_none());
                let near = nearest(heading, missing.flat_map(|(_, names)| names.iter().copied()));
                let hint = near
                    .first()
                    .map_or(String::new(), |near| format!("; did you mean \"{near}\"?"));
                anyhow::anyhow!(
                    "{}: the column {} is unknown and ignored{hint}",
                    headings.place(),
                    quote(heading)
                )
            });
        }
        let class = columns.index(Column::Class).is_none().then(|| class.clone());
        Ok(Self { columns, class })
    }

    pub fn add(&self, row: &Row, records: &mut Records, source: &mut Source) -> Result<()> {
        self.columns.check_width(row)?;
        let cell = |column| self.cell(row, column);
        let class = self.class.clone().map_or_else(|| Name::new(cell(Column::Class)), Ok)?;
        let names = [Column::Class, Column::Room, Column::Group, Column::Week].map(cell);
        if let Some(date) = names.into_iter().find(|name| is_date(name)) {
            source.warn("date", || {
                anyhow::anyhow!(
                    "{}: {} looks like a date; {BECAME_A_DATE}",
                    row.place(),
                    quote(date)
                )
            });
        }
        let day = records.days.named(cell(Column::Day), || row.at())?;
        let (start, span) = self.start(row, records)?;
        let first = if let Start::Number(hour) = start { hour } else { 1 };
        let duration = match (cell(Column::Duration), span) {
            ("", Some(span)) => Some(span),
            ("", None) if self.columns.index(Column::Duration).is_none() => None,
            (text, _) => Some(hours::duration(text, first)?),
        };
        ensure!(
            span.is_none() || span == duration,
            "the hours {} and the duration disagree",
            quote(cell(Column::Hour))
        );
        let course = Course {
            subject: Name::new(cell(Column::Subject))?,
            teachers: Names::split(cell(Column::Teacher), JOINER)?,
            rooms: Names::split(cell(Column::Room), JOINER)?,
            weeks: week_labels(cell(Column::Week))?,
        };

        if let Start::Number(first) = start {
            for (hour, text) in self.times(row, first, duration.unwrap_or(1))? {
                if let Err(doubt) = records.ring(&class, Some(day), hour, text) {
                    source.warn(&format!("time of {hour}"), || doubt.at(row.at()));
                }
            }
        }
        let pupils = vec![Pupils::new(class, Name::new(cell(Column::Group))?.group())];
        let record = Record { day, start, duration, course, pupils, activity: None };
        Ok(records.add(record, source, || row.at())?)
    }

    /// A lone dash is how people write an empty cell.
    fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        match self.columns.cell(row, column) {
            "-" | "–" | "—" => "",
            text => unguard(text),
        }
    }

    /// Reads `3`, `3.`, `3. hodina` or a time; or `3-4`, which gives a duration too.
    fn start(&self, row: &Row, records: &mut Records) -> Result<(Start, Option<Hour>)> {
        let text = self.cell(row, Column::Hour);
        let clock = hours::clock_text(text);
        let own = Times::parse(&clock);
        if hours::whole(text).is_none() && own.start.is_some() {
            let both = own.or(Times::parse(&self.time(row)?));
            let name = Name::new(&if both == own { clock } else { both.text() })?;
            return Ok((Start::Named(records.named_hours.id(name)?), None));
        }
        let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '.');
        let unit = text[number.len()..].trim_matches('.').to_lowercase();
        let bare = if ["hodina", "hod", "h"].contains(&unit.as_str()) && !number.is_empty() {
            number
        } else {
            text
        };
        let range = bare
            .split_once(['-', '–'])
            .and_then(|(first, last)| hours::whole(first).zip(hours::whole(last)));
        match range {
            Some((first, last)) if first <= last => {
                let (first, last) = (hours::checked(first)?, hours::checked(last)?);
                Ok((Start::Number(first), Some(last - first + 1)))
            }
            _ if is_date(text) => bail!("the hour {} is a date; {BECAME_A_DATE}", quote(text)),
            _ => Ok((Start::Number(hours::number(bare)?), None)),
        }
    }

    /// The time of the whole lesson, from one column or from two.
    fn time(&self, row: &Row) -> Result<String> {
        let clock = |column| match self.cell(row, column) {
            "" => Ok(None),
            text => Times::parse(&hours::clock_text(text))
                .start
                .map(Some)
                .with_context(|| format!("{} is no time such as 8:00", quote(text))),
        };
        Ok(match self.cell(row, Column::Time) {
            "" => Times { start: clock(Column::Start)?, end: clock(Column::End)? }.text(),
            text => text.to_owned(),
        })
    }

    /// What the row says of its hours' times.
    fn times(&self, row: &Row, first: Hour, duration: Hour) -> Result<Vec<(Hour, Name)>> {
        let whole = self.time(row)?;
        let texts = (first..).zip(spread(&whole, duration as usize));
        let texts = texts.filter(|(_, text)| !text.is_empty());
        texts.map(|(hour, text)| Ok((hour, Name::new(&text)?))).collect()
    }
}

/// As a workbook stores a date, or as a Czech spreadsheet writes one into CSV.
fn is_date(text: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
    let is_whole = |form| text.len() == 10 && Date::strptime(form, text).is_ok();
    // The leading zero tells 03.IV from a class such as 3.I.
    let is_short = text.split_once('.').is_some_and(|(day, month)| {
        day.len() == 2 && day.starts_with('0') && MONTHS.contains(&month)
    });
    is_short || ["%Y-%m-%d", "%d.%m.%Y"].into_iter().any(is_whole)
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
    let is_short =
        start.zip(end).is_some_and(|(start, end)| end.duration_since(start).as_mins() <= 60);
    if hours == 1 || is_short {
        return vec![text];
    }
    let mut texts = vec![String::new(); hours];
    texts[0] = Times { start, end: None }.text();
    texts[hours - 1] = Times { start: None, end }.text();
    texts
}
