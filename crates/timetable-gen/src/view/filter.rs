//! Finding what the user named, and narrowing a school to one pupil's lessons.

use std::collections::HashSet;

use anyhow::{Result, bail};
use games_core::text::{fold, nearest, quote};

use crate::model::{Name, School, WeekKey, natural_key};

/// The groups and the week that a school has been narrowed to.
#[derive(Default)]
pub struct Filter {
    pub groups: Vec<Name>,
    pub week: Option<Name>,
}

impl Filter {
    /// Keeps the lessons of these groups and of whole classes, and of this week and every week.
    pub fn apply(school: &mut School, groups: &[String], week: Option<&str>) -> Result<Self> {
        let named: HashSet<_> = school.lessons().map(|lesson| &lesson.course.group).collect();
        let known: Vec<_> = named.into_iter().flat_map(attending).collect();
        let groups = groups.iter().map(|group| find("group", group, &known).cloned());
        let groups = groups.collect::<Result<Vec<_>>>()?;
        let week = week.map(|week| find_week(school, week)).transpose()?;
        let week_key = week.as_ref().map(WeekKey::of);
        school.retain_lessons(|course| {
            let in_group = groups.is_empty()
                || course.group.is_empty()
                || attending(&course.group).any(|group| groups.contains(&group));
            let in_week = week_key.as_ref().is_none_or(|key| {
                course.weeks.is_empty() || course.weeks.iter().any(|week| WeekKey::of(week) == *key)
            });
            in_group && in_week
        });
        Ok(Self { groups, week })
    }
}

/// A lesson for `Sk1, Sk2` is for either group.
fn attending(group: &Name) -> impl Iterator<Item = Name> {
    let listed = group.as_str().split([',', '+']).filter_map(|part| Name::new(part).ok());
    std::iter::once(group.clone()).chain(listed)
}

fn find_week(school: &School, wanted: &str) -> Result<Name> {
    let cycles = school.timetables.iter().flat_map(|timetable| timetable.cycles.iter());
    let labels = school.lessons().flat_map(|lesson| lesson.course.weeks.iter()).chain(cycles);
    let is_parity = |label: &Name| matches!(WeekKey::of(label), WeekKey::Parity(_));
    let typed = Name::new(wanted)?;
    let labels: Vec<_> = labels.collect();
    // Even weeks exist though only the odd ones have a lesson of their own, but a snapshot of an
    // odd week says nothing of them.
    let is_snapshot = school.timetables.iter().any(|timetable| timetable.snapshot.is_some());
    let is_implied = !is_snapshot && labels.iter().all(|label| is_parity(label));
    let is_named = labels.iter().any(|label| WeekKey::of(label) == WeekKey::of(&typed));
    if is_parity(&typed) && (is_named || is_implied) {
        return Ok(typed);
    }
    find("week", wanted, labels).cloned()
}

/// The name that is `wanted` exactly, or else the only one that is so in either of its forms
/// without regard to case and accents.
pub fn find<'a>(
    what: &str,
    wanted: &str,
    known: impl IntoIterator<Item = &'a Name>,
) -> Result<&'a Name> {
    let known: HashSet<_> = known.into_iter().filter(|name| !name.is_empty()).collect();
    let mut known: Vec<_> = known.into_iter().collect();
    known.sort_by_cached_key(|name| natural_key(name.as_str()));
    let (exact, folded) = (Name::new(wanted)?, fold(wanted));
    if let Some(name) = known.iter().find(|&&name| *name == exact) {
        return Ok(name);
    }
    let forms = |name: &'a Name| std::iter::once(name.as_str()).chain(name.full());
    let alike = known.iter().filter(|name| forms(name).any(|form| fold(form) == folded));
    let wanted_text = quote(wanted);
    match alike.collect::<Vec<_>>()[..] {
        [name] => Ok(name),
        [] if known.is_empty() => bail!("there is no {what} {wanted_text}, nor any other"),
        [] => match &nearest(wanted, known.iter().flat_map(|name| forms(name)))[..] {
            [] => bail!(
                "there is no {what} {wanted_text}; there are {}",
                some(known.iter().map(|name| name.as_str()))
            ),
            near => bail!(
                "there is no {what} {wanted_text}; the nearest are {}",
                some(near.iter().copied())
            ),
        },
        ref several => bail!(
            "the {what} {wanted_text} could be any of {}; type one of them exactly",
            some(several.iter().map(|name| name.as_str()))
        ),
    }
}

fn some<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 20;
    let more = names.len().saturating_sub(SHOWN);
    let shown = names.take(SHOWN).map(quote).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}
