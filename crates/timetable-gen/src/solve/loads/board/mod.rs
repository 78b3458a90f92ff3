//! A timetable in the making, as the desk shows it: the loads, the rules, and a draft whose lessons
//! may be pinned, moved by hand or still without a place.
//!
//! A board never changes. Whatever would change it gives the rows of the next draft.

mod draft;
mod targets;
#[cfg(test)]
mod tests;

use std::ops::Range;

use games_core::lang::Lang;
use indexmap::IndexSet;

use super::causes::Says;
use super::matching::Unclaimed;
use super::plan::{Lanes, Plan};
use super::table::Load;
use super::week::Week;
use super::{Lessons, matching, planned, rules, week_label};
use crate::folder::Cells;
use crate::import;
use crate::model::{Hour, Kind, Name, Names, School, natural_key};
use crate::problem::{At, Cause, Place, Problem, Result};
use crate::solve::check::{Breach, check};
use crate::solve::instance::{Placements, Rule, Weight};
use crate::solve::search::{self, Failure};
use crate::solve::task::Task;
use crate::solve::{
    BadCall, File, Input, Options, Progress, conflict, read_input, report, tied_to,
};
use crate::words::{Given, Say};
pub use targets::{Effect, Target};

pub struct Board {
    plan: Plan,
    week: Week,
    /// With no clash.
    placements: Placements,
    pinned: Vec<bool>,
    /// The constraints from this one on are the pins.
    first_pin: usize,
    lang: Lang,
    /// About the loads.
    pub warnings: Vec<Problem>,
    /// Why each rule that has no effect has none.
    pub idle_rules: Vec<Problem>,
}

/// A day of the week and an hour of the day, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    pub day: usize,
    pub hour: usize,
}

/// One lesson.
pub struct Tile<'a> {
    pub id: usize,
    /// As `6.A Aj A1 (ANG)`.
    pub name: &'a str,
    pub classes: &'a Names,
    pub groups: &'a Names,
    pub subject: &'a Name,
    pub teachers: &'a Names,
    /// Without a place, its first choice.
    pub rooms: &'a Names,
    /// Empty if it is held every week.
    pub week: &'static str,
    pub length: usize,
    pub time: Option<Time>,
    pub is_pinned: bool,
}

/// How a draft stands to the rules.
pub struct Findings {
    pub broken_musts: Vec<Problem>,
    /// Of the unmet wishes. See [`points`](crate::solve::points).
    pub cost: u64,
}

/// What a search may move. None moves a pinned lesson.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freedom {
    Anything,
    AsLittleAsItCan,
}

pub struct Found {
    /// Whole and valid, unless there is a `failure`.
    pub draft: Vec<Cells>,
    /// How many lessons that had a place have another.
    pub moved: usize,
    /// As [`Findings::cost`].
    pub cost: u64,
    /// A heading, and then a line for each cause. An indented one belongs to the one above.
    pub failure: Option<String>,
}

impl Tile<'_> {
    pub fn owners(&self, kind: Kind) -> &Names {
        match kind {
            Kind::Class => self.classes,
            Kind::Teacher => self.teachers,
            Kind::Room => self.rooms,
        }
    }
}

impl Board {
    /// A row of the `draft` that fits no lesson of the loads is passed over, and a lesson that
    /// would clash is left without a place. Both happen whenever the loads change.
    pub fn read(loads: File, rules: (&str, Place), draft: &[Cells], lang: Lang) -> Result<Self> {
        let (place, mut warnings) = (Place::File(loads.name.clone()), Vec::new());
        let read = read_input(loads, None, &import::Options::default(), &mut warnings)?;
        let Input::Loads(super::Loads { mut loads, .. }) = read else {
            return Err(BadCall::NotATable.at(place));
        };
        let (text, file) = rules;
        let rules = rules::read(text, &file, &loads).at(|| file.clone())?;
        let pins = draft::seat(&mut loads, draft, &rules.week);
        let plan = planned(loads, &rules, &mut warnings)?;
        let mut board = Self {
            placements: matching::placements(&plan),
            pinned: Vec::new(),
            first_pin: plan.task.instance.constraints.len(),
            plan,
            week: rules.week,
            lang,
            warnings,
            idle_rules: rules.idle.into_iter().map(|idle| idle.at(file.clone())).collect(),
        };
        board.pin(&pins)?;
        // She has written no file, so neither its lines nor its keys mean anything to her.
        let Task { rules, remarks, .. } = &mut board.plan.task;
        for rule in rules.iter_mut().chain(remarks.values_mut()) {
            *rule = rule.clone().relocated(|_| Some(Vec::new())).advising(Given::Fields);
        }
        Ok(board)
    }

    /// `pins` are the times of each load's pinned lessons.
    fn pin(&mut self, pins: &[Vec<Time>]) -> Result<()> {
        for (ids, times) in self.plan.activities.iter().zip(pins) {
            let own = ids.clone().map(|id| self.time(id).is_some_and(|it| times.contains(&it)));
            self.pinned.extend(Vec::from_iter(own));
        }
        self.clear_clashes();
        for id in 0..self.pinned.len() {
            let (true, Some(time)) = (self.pinned[id], self.time(id)) else { continue };
            let lesson = self.plan.task.activity_names[id].clone();
            self.plan.task.begin_rule(Says::Pinned { lesson, time: self.time_name(time) });
            let others = self.plan.task.instance.slots(|day, hour| Time { day, hour } != time);
            self.plan.task.add(vec![id], Rule::AvoidStarts(others), Weight::Must)?;
        }
        Ok(())
    }

    /// Of lessons that clash, a pinned one stays, or else the first.
    fn clear_clashes(&mut self) {
        let verdict = check(&self.plan.task.instance, &self.placements);
        let mut homeless = IndexSet::<_>::from_iter(verdict.unplaced);
        for mut clash in verdict.clashes {
            clash.activities.retain(|id| !homeless.contains(id));
            clash.activities.sort_by_key(|&id| !self.pinned[id]);
            homeless.extend(clash.activities.into_iter().skip(1));
        }
        for id in homeless {
            (self.placements[id], self.pinned[id]) = (None, false);
        }
    }

    fn time(&self, id: usize) -> Option<Time> {
        self.placements[id].map(|at| Time { day: at.day, hour: at.hour })
    }

    pub fn days(&self) -> Vec<String> {
        self.week.days.iter().map(|day| day.name.say(self.lang)).collect()
    }

    /// The school's numbers for them.
    pub fn hours(&self) -> Range<Hour> {
        self.week.hours.clone()
    }

    /// Day by day.
    pub fn times(&self) -> impl Iterator<Item = Time> + use<> {
        let hours = self.week.hours.len();
        (0..self.week.days.len())
            .flat_map(move |day| (0..hours).map(move |hour| Time { day, hour }))
    }

    /// As `Po 3`.
    pub fn time_name(&self, time: Time) -> String {
        self.week.time_name(time.day, time.hour, self.lang)
    }

    /// The times that a rule means by such as `Pá` or `St 1-3`.
    pub fn times_in(&self, texts: &[String]) -> Vec<Time> {
        let slots: Vec<_> = texts.iter().flat_map(|text| self.week.slots(text)).collect();
        self.times().filter(|it| slots.iter().any(|own| own.contains(it.day, it.hour))).collect()
    }

    /// The other way round, in as few texts as can be.
    pub fn texts_of(&self, times: &[Time]) -> Vec<String> {
        let times: Vec<_> = self.times().filter(|time| times.contains(time)).collect();
        let runs = times.chunk_by(|one, next| one.day == next.day && one.hour + 1 == next.hour);
        let text = |run: &[Time]| match run {
            [first, ..] if run.len() == self.week.hours.len() => self.days().remove(first.day),
            [first, .., last] => {
                format!("{}-{}", self.time_name(*first), self.week.number(last.hour))
            }
            _ => self.time_name(run[0]),
        };
        runs.map(text).collect()
    }

    /// In the order of the alphabet.
    pub fn owners(&self, kind: Kind) -> Vec<&Name> {
        let mut names: Vec<_> = match kind {
            Kind::Class => self.plan.classes.keys().collect(),
            Kind::Teacher => self.plan.teachers.keys().collect(),
            Kind::Room => self.plan.room_lanes.keys().collect(),
        };
        names.sort_by_cached_key(|name| natural_key(name.as_str()));
        names
    }

    /// In the order of the loads.
    pub fn subjects(&self) -> IndexSet<&Name> {
        self.plan.loads.iter().map(|load| &load.subject).collect()
    }

    /// In the order of the alphabet.
    pub fn groups(&self) -> IndexSet<&Name> {
        let mut groups: IndexSet<_> =
            self.plan.loads.iter().flat_map(|it| it.groups.iter()).collect();
        groups.sort_by_cached_key(|name| natural_key(name.as_str()));
        groups
    }

    /// The half hours a week of a teacher, of a class's busiest pupils, or that are sure to be in a room.
    pub fn half_hours(&self, kind: Kind, name: &Name) -> usize {
        let of = |Lanes(lanes): &Lanes| {
            let hours = |&lane: &usize| self.plan.task.instance.hours_of(&self.plan.users[lane]);
            2 * lanes.iter().map(hours).sum::<usize>() / lanes.len()
        };
        let most = match kind {
            Kind::Class => {
                self.plan.classes.get(name).into_iter().flatten().map(|it| of(&it.lanes)).max()
            }
            Kind::Teacher => self.plan.teachers.get(name).map(of),
            Kind::Room => self.plan.room_lanes.get(name).map(of),
        };
        most.unwrap_or(0)
    }

    pub fn tiles(&self) -> Vec<Tile<'_>> {
        let tile = |(id, load, nth): (usize, usize, usize)| {
            let Load { classes, groups, subject, teachers, lessons, .. } = &self.plan.loads[load];
            Tile {
                id,
                name: &self.plan.task.activity_names[id],
                classes,
                groups,
                subject,
                teachers,
                rooms: &self.plan.rooms[load][self.placements[id].map_or(0, |at| at.room)],
                week: week_label(lessons[nth].weeks, self.lang),
                length: lessons[nth].duration,
                time: self.time(id),
                is_pinned: self.pinned[id],
            }
        };
        self.lessons().map(tile).collect()
    }

    /// Each activity, its load, and which of that load's lessons it is.
    fn lessons(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let loads = self.plan.activities.iter().enumerate();
        loads.flat_map(|(load, ids)| ids.clone().enumerate().map(move |(nth, id)| (id, load, nth)))
    }

    pub fn findings(&self) -> Findings {
        let verdict = check(&self.plan.task.instance, &self.placements);
        Findings {
            broken_musts: report::breaches(&self.plan.task, &verdict.broken_musts),
            cost: verdict.cost,
        }
    }

    /// None unless every lesson has a place and every must holds.
    pub fn cost_if_valid(&self) -> Option<u64> {
        let verdict = check(&self.plan.task.instance, &self.placements);
        verdict.is_valid().then_some(verdict.cost)
    }

    /// Those of one class, teacher or room, and the rest.
    pub fn unmet_wishes(&self, kind: Kind, name: &Name) -> [Vec<Problem>; 2] {
        let (task, tiles) = (&self.plan.task, self.tiles());
        let has = |&id: &usize| tiles[id].owners(kind).contains(name);
        let is_own = |breach: &Breach| {
            let constraint = &task.instance.constraints[breach.constraint];
            match constraint.rule {
                // A teacher's gaps are no matter of each class that she teaches.
                Rule::Limit { .. } => constraint.activities.iter().all(has),
                _ => constraint.activities.iter().any(has),
            }
        };
        let unmet = check(&task.instance, &self.placements).broken_wishes;
        let (own, others): (Vec<_>, Vec<_>) = unmet.into_iter().partition(is_own);
        [own, others].map(|breaches| report::breaches(task, &breaches))
    }

    /// Why there can be no timetable, where counting shows it. As [`Found::failure`].
    pub fn impossibility(&self) -> Option<String> {
        let conflicts = conflict::by_counting(&self.plan.task.instance);
        if conflicts.is_empty() {
            return None;
        }
        Some(report::failure(&self.plan.task, &Failure::Impossible(conflicts), self.lang))
    }

    /// For as long as `goes_on` says, or until nothing more is to be gained.
    pub fn search(
        &self,
        freedom: Freedom,
        options: Options,
        goes_on: &mut dyn FnMut(Progress) -> bool,
    ) -> Found {
        let task = &self.plan.task;
        let earlier = if freedom == Freedom::Anything { &[] } else { &self.placements[..] };
        let outcome = search::search(&tied_to(&task.instance, earlier), earlier, options, goes_on);
        let has_moved = |&id: &usize| match (self.placements[id], outcome.placements[id]) {
            (Some(was), Some(is)) => (was.day, was.hour) != (is.day, is.hour),
            _ => false,
        };
        Found {
            draft: self.rows(&outcome.placements, &self.pinned),
            moved: (0..self.placements.len()).filter(has_moved).count(),
            cost: check(&task.instance, &outcome.placements).cost,
            failure: outcome.failure.map(|failure| report::failure(task, &failure, self.lang)),
        }
    }

    /// The draft with these lessons pinned where they are, or set free.
    pub fn pinning(&self, ids: &[usize], is_pinned: bool) -> Vec<Cells> {
        let pinned = self.pinned.iter().enumerate();
        let pinned = pinned.map(|(id, &was)| if ids.contains(&id) { is_pinned } else { was });
        self.rows(&self.placements, &Vec::from_iter(pinned))
    }

    /// The draft in which this lesson has no place.
    pub fn setting_aside(&self, id: usize) -> Vec<Cells> {
        let mut placements = self.placements.clone();
        placements[id] = None;
        self.rows(&placements, &self.pinned)
    }

    /// The draft that has the lessons where an `old` timetable has them, as far as it does.
    pub fn copying(&self, old: &School) -> Vec<Cells> {
        let mut loads = self.plan.loads.clone();
        loads.iter_mut().flat_map(|load| &mut load.lessons).for_each(|lesson| lesson.held = None);
        Unclaimed::new(old, &self.week, self.lang).claim(&mut loads);
        self.rows(&matching::held(&loads, &self.plan.rooms), &vec![false; self.pinned.len()])
    }

    /// Of the lessons that have a place.
    pub fn school(&self) -> Result<School> {
        let (loads, rooms) = (self.plan.loads.clone(), self.plan.rooms.clone());
        Lessons { week: self.week.clone(), loads, rooms }.school(&self.placements, self.lang)
    }
}
