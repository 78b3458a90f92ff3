//! Narrowing a school to one class, teacher or room, and to one pupil's groups and week.

use std::collections::HashSet;

use super::lookup::{Sought, find};
use super::{Kind, Name, Names, PupilSets, Pupils, School, WeekKey};
use crate::problem::{Result, causes, require};
use crate::words::Quoted;

causes! {
    enum Narrowed {
        ToNothing { kind: Kind, name: Quoted } => [
            "{kind} {name} nemá v těchto skupinách nebo týdnech žádnou hodinu",
            "{kind} {name} nemá v týchto skupinách alebo týždňoch žiadnu hodinu",
            "the {kind} {name} has no lesson in those groups or weeks",
        ],
    }
}

/// What the user has asked for, as typed.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub owner: Option<(Kind, String)>,
    pub groups: Vec<String>,
    /// A week's label, a term's, or that of one week in one term.
    pub week: Option<String>,
}

/// The groups, the term and the week that a school has been narrowed to.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub groups: Vec<Name>,
    pub term: Option<Name>,
    pub week: Option<Name>,
}

impl Selection {
    /// Takes in the whole school again. The week stays, since it says which lessons are real.
    pub fn widen(&mut self) {
        (self.owner, self.groups) = (None, Vec::new());
    }

    /// Narrows the school, and says whose timetable is left and how it is narrowed.
    pub fn apply(&self, school: &mut School) -> Result<(Option<(Kind, Name)>, Filter)> {
        let owner = match &self.owner {
            Some((kind, wanted)) => Some((*kind, find_owner(school, *kind, wanted)?)),
            None => None,
        };
        if let Some((Kind::Class, name)) = &owner {
            keep_class(school, name)?;
        }
        let mut filter = Filter { groups: find_groups(school, &self.groups)?, ..Filter::default() };
        if let Some(wanted) = &self.week {
            (filter.term, filter.week) = find_week(school, wanted)?;
        }
        filter.keep_groups(school);
        filter.keep_weeks(school);
        if let Some((kind @ (Kind::Teacher | Kind::Room), name)) = &owner {
            school.lessons.retain(|lesson| lesson.names(*kind).any(|other| other == name));
            require!(
                !school.lessons.is_empty(),
                Narrowed::ToNothing { kind: *kind, name: name.into() }
            );
            school.drop_idle_classes();
        }
        Ok((owner, filter))
    }
}

/// Any year, group or subgroup serves as a class.
pub fn find_owner(school: &School, kind: Kind, wanted: &str) -> Result<Name> {
    let mut known = school.names(kind);
    if kind == Kind::Class {
        known.extend(school.pupil_sets.names());
    }
    find(kind, wanted, known).cloned()
}

fn keep_class(school: &mut School, name: &Name) -> Result<()> {
    school.lessons.retain(|lesson| lesson.has_class());
    if school.pupil_sets.contains(name) {
        school.regroup(std::slice::from_ref(name))?;
    }
    school.classes.retain(|class, _| class.reads_as(name));
    school.retain_pupils(|pupils| pupils.class.as_ref().is_some_and(|class| class.reads_as(name)));
    school.lessons.retain(|lesson| lesson.has_class());
    Ok(())
}

fn find_groups(school: &School, wanted: &[String]) -> Result<Vec<Name>> {
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let pupils = school.lessons.iter().flat_map(|lesson| &lesson.pupils);
    let named: HashSet<_> = pupils.flat_map(|pupils| &*pupils.groups).collect();
    let mut known: Vec<_> = named.into_iter().flat_map(attending).collect();
    known.extend(school.pupil_sets.names().cloned());
    wanted.iter().map(|group| find(Sought::Group, group, &known).cloned()).collect()
}

/// A lesson for `Sk1, Sk2` is for either group.
fn attending(group: &Name) -> impl Iterator<Item = Name> {
    let parts = group.listed().into_iter().filter(move |part| part != group);
    std::iter::once(group.clone()).chain(parts)
}

/// The term and the week that a label means.
fn find_week(school: &School, wanted: &str) -> Result<(Option<Name>, Option<Name>)> {
    let typed = Name::new(wanted)?;
    let carried = school.lessons.iter().flat_map(|lesson| lesson.course.weeks.iter());
    let defined = school.cycles.iter().flat_map(|(label, cycle)| [label, &cycle.term, &cycle.week]);
    let labels: Names = carried.chain(defined).cloned().collect();
    // Even weeks exist though only the odd ones have a lesson of their own, but a snapshot of an
    // odd week says nothing of them.
    let is_implied = school.snapshot().is_none() && labels.iter().all(is_parity);
    let is_named = labels.iter().any(|label| WeekKey::of(label) == WeekKey::of(&typed));
    if is_parity(&typed) && (is_named || is_implied) {
        return Ok((None, Some(typed)));
    }
    let label = find(Sought::Week, wanted, labels.iter())?;
    Ok(match school.cycles.get(label) {
        _ if school.cycles.terms().contains(label) => (Some(label.clone()), None),
        Some(cycle) if !cycle.term.is_empty() => {
            (Some(cycle.term.clone()), Some(cycle.week.clone()))
        }
        _ => (None, Some(label.clone())),
    })
}

fn is_parity(label: &Name) -> bool {
    matches!(WeekKey::of(label), WeekKey::Parity(_))
}

impl Filter {
    /// Keeps the lessons of these groups and of whole classes.
    fn keep_groups(&self, school: &mut School) {
        if self.groups.is_empty() {
            return;
        }
        let sets = std::mem::take(&mut school.pupil_sets);
        school.retain_pupils(|pupils| self.keeps(pupils, &sets));
        school.pupil_sets = sets;
    }

    pub fn keeps(&self, pupils: &Pupils, sets: &PupilSets) -> bool {
        self.groups.is_empty()
            || pupils.groups.is_empty()
            || pupils.groups.iter().any(|group| self.attends(group, sets))
    }

    /// Whether a lesson for `group` is for one of the chosen groups, or for all who are in each.
    fn attends(&self, group: &Name, sets: &PupilSets) -> bool {
        attending(group).any(|group| self.groups.contains(&group))
            || self
                .groups
                .chunks(1)
                .chain([&self.groups[..]])
                .any(|chosen| sets.covers_common(group, chosen))
    }

    /// Keeps the lessons of this term and week, and those of every week.
    fn keep_weeks(&self, school: &mut School) {
        if self.term.is_none() && self.week.is_none() {
            return;
        }
        let wanted = self.week.as_ref().map(WeekKey::of);
        let School { lessons, cycles, .. } = school;
        lessons.retain(|lesson| {
            let labels = &lesson.course.weeks;
            labels.is_empty()
                || labels.iter().any(|label| {
                    let cycle = cycles.get(label);
                    let week = cycle.map_or(label, |cycle| &cycle.week);
                    let term = cycle.map(|cycle| &cycle.term).filter(|term| !term.is_empty());
                    term.zip(self.term.as_ref()).is_none_or(|(own, chosen)| own == chosen)
                        && wanted.as_ref().is_none_or(|wanted| WeekKey::of(week) == *wanted)
                })
        });
    }
}
