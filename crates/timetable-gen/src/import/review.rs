//! What can be judged only once the whole school is read.

use std::collections::HashSet;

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
        "{timetables} timetables of {days} days and {hours} hours are more cells than the limit of {}",
        limits::CELLS
    );
    Ok(())
}

/// Warnings about what is allowed, but is more likely a slip.
pub fn doubts(school: &School) -> Vec<String> {
    let mut doubts = Vec::new();
    let mut classes = HashSet::new();
    if let Some((name, _)) = school.classes().find(|&(name, _)| !classes.insert(name)) {
        doubts.push(format!(
            "the class {} comes twice; both timetables are kept",
            quote(name.as_str())
        ));
    }
    for kind in Kind::ALL {
        let known: HashSet<&str> = kind.names(school).map(Name::as_str).collect();
        let is_list = |name: &&Name| {
            let parts = || name.as_str().split([',', '+', ';']);
            parts().count() > 1 && parts().all(|part| known.contains(part.trim()))
        };
        if let Some(name) = kind.names(school).find(is_list) {
            let mend = match kind {
                Kind::Class => "give each class a row of its own".to_owned(),
                _ => format!("join several with {}", quote(JOINER)),
            };
            doubts.push(format!("{} is read as one {}; {mend}", quote(name.as_str()), kind.word()));
        }
    }
    doubts
}
