//! What can be judged only once the whole school is read.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use games_core::text::quote;

use crate::limits;
use crate::model::{JOINER, Name, School, WeekKey};
use crate::view::Kind;

pub fn check_size(school: &School) -> Result<()> {
    let timetables = school.classes().count()
        + [Kind::Teacher, Kind::Room]
            .map(|kind| kind.names(school).collect::<HashSet<_>>().len())
            .iter()
            .sum::<usize>();
    ensure!(
        timetables <= limits::TIMETABLES,
        "more classes, teachers and rooms than the limit of {}",
        limits::TIMETABLES
    );
    let days = school.week().days.len();
    super::days::check_count(days)?;
    let first = school.lessons().map(|lesson| lesson.hour).min().unwrap_or(0);
    let end = school.lessons().map(|lesson| lesson.hours().end).max().unwrap_or(0);
    let hours = (first..end).len();
    ensure!(
        timetables * days * hours <= limits::CELLS,
        "{timetables} timetables of {days} days and {hours} hours are more cells than the limit \
         of {}",
        limits::CELLS
    );
    Ok(())
}

/// Warnings about what is allowed, but is more likely a slip.
pub fn doubts(school: &School) -> impl Iterator<Item = String> {
    let lists = Kind::ALL.map(|kind| list_as_one_name(school, kind));
    let spellings = Kind::ALL.map(|kind| {
        // A school may well have the class 5a beside 5A.
        let (plural, minds_case) = match kind {
            Kind::Class => ("classes", true),
            Kind::Teacher => ("teachers", false),
            Kind::Room => ("rooms", false),
        };
        spelt_two_ways(kind.names(school), plural, minds_case)
    });
    let groups = school.timetables.iter().find_map(|timetable| {
        spelt_two_ways(timetable.lessons().map(|lesson| &lesson.course.group), "groups", false)
    });
    let others = [repeated_class(school), groups, unrelated_weeks(school)];
    others.into_iter().chain(lists).chain(spellings).flatten()
}

/// An export's own cycles exclude each other, but a typed label beside L or S need not.
fn unrelated_weeks(school: &School) -> Option<String> {
    let typed = school.timetables.iter().filter(|timetable| timetable.cycles.is_empty());
    let labels = typed.flat_map(|timetable| timetable.lessons());
    let labels = labels.flat_map(|lesson| lesson.course.weeks.iter());
    let (parities, others): (Vec<&Name>, Vec<&Name>) =
        labels.partition(|label| matches!(WeekKey::of(label), WeekKey::Parity(_)));
    let [parity, other] = [parities.first()?, others.first()?].map(|label| quote(label.as_str()));
    Some(format!(
        "the week {other} is neither odd nor even, so it is taken never to meet {parity}; \
         a lesson held every week needs no label"
    ))
}

fn repeated_class(school: &School) -> Option<String> {
    let mut seen = HashSet::new();
    let (name, _) = school.classes().find(|&(name, _)| !seen.insert(name))?;
    Some(format!("the class {} comes twice; both timetables are kept", quote(name.as_str())))
}

fn list_as_one_name(school: &School, kind: Kind) -> Option<String> {
    let known: HashSet<&str> = kind.names(school).map(Name::as_str).collect();
    let name = kind.names(school).map(Name::as_str).find(|name| {
        let is_known = |part: &str| known.contains(part.trim());
        let (listed, slashed) = (name.split([',', '+', ';']), name.split('/'));
        // A slash is common inside one name, as in 211/1.
        listed.clone().count() > 1 && listed.clone().any(is_known)
            || slashed.clone().count() > 1 && slashed.clone().all(is_known)
    })?;
    let mend = match kind {
        Kind::Class => "give each class a row of its own".to_owned(),
        _ => format!("join several with {}", quote(JOINER)),
    };
    Some(format!("{} is read as one {}; {mend}", quote(name), kind.word()))
}

fn spelt_two_ways<'a>(
    names: impl Iterator<Item = &'a Name>,
    plural: &str,
    minds_case: bool,
) -> Option<String> {
    let (mut seen, mut spellings) = (HashSet::new(), HashMap::new());
    names.filter(|&name| seen.insert(name)).find_map(|name| {
        let key = name.as_str().replace(char::is_whitespace, "");
        let first = spellings.insert(if minds_case { key } else { key.to_lowercase() }, name)?;
        let [first, second] = [first, name].map(|name| quote(name.as_str()));
        Some(format!(
            "{first} and {second} are read as two {plural}; if they are one, spell them alike"
        ))
    })
}
