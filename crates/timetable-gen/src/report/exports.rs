//! The statement for a spreadsheet and for a script.

use games_core::lang::Lang;
use games_core::text::json_line;
use serde::Serialize;

use super::words::{Heading, Phrase, pupils, short_date};
use crate::model::formula::guard;
use crate::model::{Dates, Hour, Name, Word};
use crate::render;
use crate::words::Say;
use crate::year::{CountedHour, Figure, TeacherHours};

/// A row for each teacher, so that a column can be summed. The lessons follow the figures as text.
pub fn csv(teachers: &[TeacherHours], lang: Lang) -> String {
    let mut headings = vec![Word::Teacher.say(lang), Heading::FullName.say(lang)];
    headings.extend(Figure::ALL.map(|figure| Heading::from(figure).say(lang)));
    headings
        .extend(Figure::ALL.map(|figure| Phrase::LessonsOf { figure: figure.into() }.say(lang)));
    let rows = teachers.iter().map(|hours| {
        let names = [hours.teacher.as_str(), hours.teacher.full().unwrap_or("")];
        let mut row = Vec::from(names.map(|name| guard(name).into_owned()));
        row.extend(Figure::ALL.map(|figure| hours.total(figure).to_string()));
        // Each of these begins with a weekday, so no spreadsheet takes it for a formula.
        row.extend(Figure::ALL.map(|figure| {
            hours.behind(figure).map(|hour| described(hour, lang)).collect::<Vec<_>>().join("; ")
        }));
        row
    });
    render::csv::table(&std::iter::once(headings).chain(rows).collect::<Vec<_>>())
}

/// Such as `Út 3. 11., 2. hodina, 6.A, M, NOV`.
fn described(hour: &CountedHour, lang: Lang) -> String {
    let mut parts = vec![
        short_date(hour.date, lang),
        (hour.hour..hour.hour + 1).say(lang),
        pupils(&hour.pupils),
        hour.subjects.join(", "),
        hour.colleagues.join(", "),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}

#[derive(Serialize)]
struct JsonStatement<'a> {
    from: String,
    to: String,
    teachers: Vec<JsonTeacher<'a>>,
}

#[derive(Serialize)]
struct JsonTeacher<'a> {
    teacher: &'a str,
    covered: usize,
    joined: usize,
    released: usize,
    absent: usize,
    lessons: Vec<JsonHour<'a>>,
}

#[derive(Serialize)]
struct JsonHour<'a> {
    counts_as: &'static str,
    date: String,
    hour: Hour,
    class: String,
    subject: String,
    colleagues: Vec<&'a str>,
}

pub fn json(dates: Dates, teachers: &[TeacherHours]) -> String {
    let teachers = teachers.iter().map(|hours| {
        let [covered, joined, released, absent] = Figure::ALL.map(|figure| hours.total(figure));
        let lessons = hours.hours.iter().map(json_hour).collect();
        JsonTeacher { teacher: hours.teacher.as_str(), covered, joined, released, absent, lessons }
    });
    let (from, to) = (dates.first.to_string(), dates.last.to_string());
    json_line(&JsonStatement { from, to, teachers: teachers.collect() })
}

fn json_hour(hour: &CountedHour) -> JsonHour<'_> {
    JsonHour {
        counts_as: match hour.figure {
            Figure::Covered => "covered",
            Figure::Joined => "joined",
            Figure::Released => "released",
            Figure::Absent => "absent",
        },
        date: hour.date.to_string(),
        hour: hour.hour,
        class: pupils(&hour.pupils),
        subject: hour.subjects.join(", "),
        colleagues: hour.colleagues.iter().map(Name::as_str).collect(),
    }
}
