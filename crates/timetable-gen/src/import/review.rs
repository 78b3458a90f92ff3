//! What can be judged only once the whole school is read.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use games_core::text::quote;

use crate::limits;
use crate::model::{JOINER, Name, School};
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
    // Not classes: a school may well have 5a beside 5A.
    let cases = [Kind::Teacher, Kind::Room].map(|kind| name_in_two_cases(school, kind));
    [repeated_class(school)].into_iter().chain(lists).chain(cases).flatten()
}

fn repeated_class(school: &School) -> Option<String> {
    let mut seen = HashSet::new();
    let (name, _) = school.classes().find(|&(name, _)| !seen.insert(name))?;
    Some(format!("the class {} comes twice; both timetables are kept", quote(name.as_str())))
}

fn list_as_one_name(school: &School, kind: Kind) -> Option<String> {
    let known: HashSet<&str> = kind.names(school).map(Name::as_str).collect();
    let name = kind.names(school).map(Name::as_str).find(|name| {
        let parts = || name.split([',', '+', ';']);
        parts().count() > 1 && parts().all(|part| known.contains(part.trim()))
    })?;
    let mend = match kind {
        Kind::Class => "give each class a row of its own".to_owned(),
        _ => format!("join several with {}", quote(JOINER)),
    };
    Some(format!("{} is read as one {}; {mend}", quote(name), kind.word()))
}

fn name_in_two_cases(school: &School, kind: Kind) -> Option<String> {
    let mut spellings = HashMap::new();
    kind.names(school).find_map(|name| {
        let first = *spellings.entry(name.as_str().to_lowercase()).or_insert(name);
        (first != name).then(|| {
            let [first, second] = [first, name].map(|name| quote(name.as_str()));
            format!(
                "{first} and {second} are read as two {}s; if they are one, spell them alike",
                kind.word()
            )
        })
    })
}
