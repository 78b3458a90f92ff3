//! The assignment's JSON, an object for each class.

use std::collections::BTreeMap;

use anyhow::Result;
use games_core::lang::Lang;
use html_escape::decode_html_entities;
use serde::Serialize;

use crate::messages::Messages;
use crate::model::{self, Hour, JOINER, School};

#[derive(Serialize)]
struct Timetable {
    class: String,
    hours: BTreeMap<Hour, String>,
    days: Vec<Day>,
}

#[derive(Serialize)]
struct Day {
    name: String,
    lessons: Vec<Lesson>,
}

#[derive(Serialize)]
struct Lesson {
    hour: Hour,
    subject: String,
    teacher: String,
    room: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    group: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    week: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    duration: Option<Hour>,
}

pub fn json(school: &School, lang: Lang) -> Result<String> {
    let day = |day: &model::Day| Day {
        name: escape(Messages::of(lang).day(&day.name)),
        lessons: day.lessons.iter().map(lesson).collect(),
    };
    let classes = school.classes().map(|(class, timetable)| Timetable {
        class: escape(class.as_str()),
        hours: timetable.bells.iter().map(|(&hour, text)| (hour, escape(text.as_str()))).collect(),
        days: timetable.days.iter().map(day).collect(),
    });
    Ok(serde_json::to_string_pretty(&classes.collect::<Vec<_>>())? + "\n")
}

fn lesson(model::Lesson { hour, duration, course, .. }: &model::Lesson) -> Lesson {
    Lesson {
        hour: *hour,
        subject: escape(course.subject.as_str()),
        teacher: escape(&course.teachers.join(JOINER)),
        room: escape(&course.rooms.join(JOINER)),
        group: escape(course.group.as_str()),
        week: escape(&course.weeks.join(", ")),
        duration: Some(*duration).filter(|&hours| hours > 1),
    }
}

/// Reading decodes character references, so text that looks like one must be written as one.
fn escape(text: &str) -> String {
    if decode_html_entities(text) == text { text.to_owned() } else { text.replace('&', "&amp;") }
}
