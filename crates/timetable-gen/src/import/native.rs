//! The assignment's JSON: an object for a class, or a list of them.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};
use games_core::text::{nearest, quote};
use html_escape::decode_html_entities;

use super::json::{Document, Node};
use super::{Importer, days, hours};
use crate::limits;
use crate::model::{
    Bells, Course, Day, DayName, JOINER, Lesson, Name, Names, Timetable, week_labels,
};

pub fn read(root: &Node, importer: &mut Importer) -> Result<Vec<Timetable>> {
    if !root.is_list() {
        return Ok(vec![timetable(root, importer)?]);
    }
    let mut classes = Vec::new();
    for class in root.items()? {
        ensure!(
            classes.len() < limits::TIMETABLES,
            "more classes than the limit of {}",
            limits::TIMETABLES
        );
        classes.push(timetable(&class, importer)?);
    }
    if classes.is_empty() {
        classes.push(Timetable { class: Some(Name::default()), ..Timetable::default() });
    }
    Ok(classes)
}

/// The `hours` object, alone or inside a timetable.
pub fn read_bells(text: &str) -> Result<Bells> {
    let document = Document::parse(text)?;
    let root = document.root();
    let inside = root.get("hours")?;
    bells(if inside.is_null() { &root } else { &inside })
}

fn timetable(node: &Node, importer: &mut Importer) -> Result<Timetable> {
    const KEYS: &[&str] = &["class", "hours", "days"];
    let listed = node.get("days")?;
    ensure!(
        !listed.is_null(),
        "{}: a timetable needs \"days\"; `timetable-gen example` prints one to start from",
        node.place()
    );
    warn_of_unknown_keys(node, KEYS, importer)?;
    let class = name(&node.get("class")?)?;
    let mut days = Vec::new();
    for listed in listed.items()? {
        days.push(day(&listed, &class, importer)?);
        days::check_count(days.len()).with_context(|| listed.place())?;
    }
    Ok(Timetable {
        class: Some(class),
        bells: bells(&node.get("hours")?)?,
        days,
        ..Timetable::default()
    })
}

fn bells(node: &Node) -> Result<Bells> {
    let mut bells = Bells::new();
    for (key, text) in node.fields()? {
        let hour = hours::number(key).with_context(|| text.place())?;
        let repeated = bells.insert(hour, name(&text)?).is_some();
        ensure!(!repeated, "{}: the hour {hour} comes twice; remove one", text.place());
    }
    bells.retain(|_, text| !text.is_empty());
    Ok(bells)
}

fn day(node: &Node, class: &Name, importer: &mut Importer) -> Result<Day> {
    warn_of_unknown_keys(node, &["name", "lessons"], importer)?;
    let name = name(&node.get("name")?)?;
    let mut lessons = Vec::new();
    for listed in node.get("lessons")?.items()? {
        let lesson = lesson(&listed, importer)?;
        if importer
            .admit(class, &lesson.course, || listed.place())
            .with_context(|| listed.place())?
        {
            lessons.push(lesson);
        }
    }
    let weekday = days::weekday(&name, &importer.options.days);
    Ok(Day { name: DayName::Text(name, weekday), lessons })
}

fn lesson(node: &Node, importer: &mut Importer) -> Result<Lesson> {
    const KEYS: &[&str] =
        &["hour", "subject", "teacher", "room", "group", "skupina", "week", "duration"];
    warn_of_unknown_keys(node, KEYS, importer)?;
    let hour = node.get("hour")?;
    let hour = if hour.text()?.is_empty() {
        importer.warn("no hour", || {
            format!("{}: no \"hour\"; this and any others like it are put in hour 1", node.place())
        });
        1
    } else {
        hour.parse(hours::number)?
    };
    let (group, skupina) = (name(&node.get("group")?)?, name(&node.get("skupina")?)?);
    ensure!(
        group.is_empty() || skupina.is_empty() || group == skupina,
        "{}: \"group\" and \"skupina\" differ; keep one",
        node.place()
    );
    let names = |key| node.get(key)?.parse(|text| Names::split(&unescape(text), JOINER));
    Ok(Lesson {
        hour,
        duration: node.get("duration")?.parse(|text| hours::duration(text, hour))?,
        course: Course {
            subject: name(&node.get("subject")?)?,
            teachers: names("teacher")?,
            rooms: names("room")?,
            group: if group.is_empty() { skupina } else { group }.group(),
            weeks: node.get("week")?.parse(|text| week_labels(&unescape(text)))?,
        },
        activities: Vec::new(),
    })
}

fn name(node: &Node) -> Result<Name> {
    node.parse(|text| Name::new(&unescape(text)))
}

/// The assignment's own files hold `&nbsp;`. What comes out is still text, not markup.
fn unescape(text: &str) -> Cow<'_, str> {
    decode_html_entities(text)
}

fn warn_of_unknown_keys(node: &Node, known: &[&str], importer: &mut Importer) -> Result<()> {
    for (key, value) in node.fields()? {
        if !known.iter().any(|known| known.eq_ignore_ascii_case(key)) {
            importer.warn(&quote(key), || {
                let near = nearest(key, known.iter().copied());
                let hint = near
                    .first()
                    .map_or(String::new(), |near| format!("; did you mean \"{near}\"?"));
                format!("{}: the key {} is unknown and ignored{hint}", value.place(), quote(key))
            });
        }
    }
    Ok(())
}
