//! The weeks and terms that an export defines.
//!
//! A lesson names the cycles in which it is held. Weeks take turns, but a term is a stretch of dates.

use indexmap::IndexMap;

use super::{Name, Names};

/// One week of one term. Either is empty where the export has just one.
#[derive(Clone, Debug, Default)]
pub struct Cycle {
    pub term: Name,
    pub week: Name,
}

/// By their labels, whether a lesson carries them or not.
#[derive(Clone, Debug, Default)]
pub struct Cycles(IndexMap<Name, Cycle>);

impl Cycles {
    pub fn of_weeks(weeks: &[Name]) -> Self {
        let cycle = |week: &Name| Cycle { term: Name::default(), week: week.clone() };
        weeks.iter().map(|week| (week.clone(), cycle(week))).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, &Cycle)> {
        self.0.iter()
    }

    pub fn labels(&self) -> Names {
        self.0.keys().cloned().collect()
    }

    pub fn get(&self, label: &Name) -> Option<&Cycle> {
        self.0.get(label)
    }

    /// Empty unless the export divides the year.
    pub fn terms(&self) -> Names {
        self.0.values().map(|cycle| cycle.term.clone()).collect()
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The weeks in which a lesson with these labels is held during `term`: none for every week.
    pub fn weeks_within(&self, term: &Name, labels: &[&Name]) -> Names {
        let of_term = || self.0.iter().filter(|(_, cycle)| cycle.term == *term);
        if of_term().all(|(label, _)| labels.contains(&label)) {
            return Names::default();
        }
        let held = of_term().filter(|(label, _)| labels.contains(label));
        let typed = labels.iter().copied().filter(|&label| self.get(label).is_none());
        held.map(|(_, cycle)| &cycle.week).chain(typed).cloned().collect()
    }
}

impl FromIterator<(Name, Cycle)> for Cycles {
    fn from_iter<I: IntoIterator<Item = (Name, Cycle)>>(cycles: I) -> Self {
        Self(cycles.into_iter().filter(|(label, _)| !label.is_empty()).collect())
    }
}
