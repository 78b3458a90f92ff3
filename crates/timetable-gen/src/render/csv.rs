//! A lesson a row, for a spreadsheet.

use std::collections::HashSet;

use anyhow::Result;
use games_core::lang::Lang;

use crate::formula::guard;
use crate::messages::Messages;
use crate::model::{JOINER, Lesson, Name, School, Timetable};

pub fn csv(school: &School, lang: Lang) -> Result<String> {
    let words = Messages::of(lang);
    // Without the byte order mark Excel garbles accents. The quotes keep a cell whole in an Excel
    // that expects semicolons.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(words.columns)?;
    for timetable in &school.timetables {
        let class = timetable.class.as_ref().map_or("", Name::as_str);
        for day in &timetable.days {
            // A row must have a day.
            let name = Some(words.day(&day.name)).filter(|name| !name.is_empty()).unwrap_or("?");
            for lesson in &day.lessons {
                let course = &lesson.course;
                writer.write_record([
                    &*guard(class),
                    &guard(name),
                    &lesson.hour.to_string(),
                    &guard(course.subject.as_str()),
                    &guard(&course.teachers.join(JOINER)),
                    &guard(&course.rooms.join(JOINER)),
                    &guard(course.group.as_str()),
                    &guard(&course.weeks.join(", ")),
                    &lesson.duration.to_string(),
                    &guard(&times(timetable, lesson)),
                ])?;
            }
        }
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// The text of each of the lesson's hours, so that none is lost inside a double lesson.
fn times(timetable: &Timetable, lesson: &Lesson) -> String {
    let texts: Vec<_> =
        lesson.hours().map(|hour| timetable.bells.get(&hour).map_or("", Name::as_str)).collect();
    if texts.iter().all(|text| text.is_empty()) {
        String::new()
    } else {
        texts.join(JOINER).trim().to_owned()
    }
}

/// Whether a class has lessons on two days of one name, which a table cannot tell apart.
pub fn joins_days(school: &School) -> bool {
    school.timetables.iter().any(|timetable| {
        let mut seen = HashSet::new();
        timetable.days.iter().any(|day| !day.lessons.is_empty() && !seen.insert(day.name.key()))
    })
}
