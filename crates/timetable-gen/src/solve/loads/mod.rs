//! A table of teachers' loads, with the school's rules, as a task; and its result as a timetable.

pub mod board;
mod causes;
mod matching;
mod own_rules;
mod plan;
mod pupils;
pub mod rows;
pub mod rule_book;
mod rules;
mod table;
mod usual_rules;
mod week;

use games_core::lang::Lang;
use indexmap::IndexSet;

use super::check::check;
use super::instance::{Placement, Placements};
use super::report;
use super::task::Task;
use crate::import::source::Source;
use crate::import::table::Spreadsheet;
use crate::model::{self, Class, Course, Name, Names, Parity, Pupils, School};
use crate::problem::{At, Place, Problem, Result};
use causes::Departure;
use matching::Unclaimed;
use plan::Plan;
use rules::Rules;
use table::{Lesson, Load, Weeks};
use week::Week;

/// A row or a line, from the innermost place to the file.
#[derive(Clone, Debug)]
pub struct Where(Vec<Place>);

impl Where {
    fn locate(&self, problem: impl Into<Problem>) -> Problem {
        self.0.iter().cloned().fold(problem.into(), Problem::at)
    }
}

pub struct Loads {
    loads: Vec<Load>,
    rules: Rules,
}

/// What turns placements back into a school's timetable.
pub struct Lessons {
    week: Week,
    loads: Vec<Load>,
    /// Of each load.
    rooms: Vec<Vec<Names>>,
}

/// How a timetable stands to the loads and the rules.
pub struct Audit {
    pub faults: Vec<Problem>,
    pub unmet_wishes: Vec<Problem>,
}

impl Loads {
    pub(super) fn read(spreadsheet: Spreadsheet, source: &mut Source) -> Result<Self> {
        Ok(Self { loads: table::read(spreadsheet, source)?, rules: Rules::default() })
    }

    pub(super) fn read_rules(&mut self, text: &str, file: &Place) -> Result<()> {
        self.rules = rules::read(text, file, &self.loads).at(|| file.clone())?;
        self.rules.idle.first().map_or(Ok(()), |idle| Err(idle.clone().at(file.clone())))
    }

    /// With where an `old` timetable has each lesson, if one is given.
    pub(super) fn into_task(
        mut self,
        old: Option<&School>,
        warnings: &mut Vec<Problem>,
    ) -> Result<(Task, Lessons, Placements)> {
        if let Some(old) = old {
            Unclaimed::new(old, &self.rules.week, Lang::En).claim(&mut self.loads);
        }
        let plan = planned(self.loads, &self.rules, warnings)?;
        let held = matching::placements(&plan);
        let Plan { task, loads, rooms, .. } = plan;
        Ok((task, Lessons { week: self.rules.week, loads, rooms }, held))
    }

    /// Teachers and rooms that are booked twice are left to `clashes`.
    pub fn audit(
        mut self,
        school: &School,
        lang: Lang,
        warnings: &mut Vec<Problem>,
    ) -> Result<Audit> {
        let week = &self.rules.week;
        let mut unclaimed = Unclaimed::new(school, week, lang);
        let mut faults = unclaimed.miscounts(&self.loads, lang);
        faults.append(&mut unclaimed.outside);
        unclaimed.claim(&mut self.loads);
        for load in &self.loads {
            let wrong =
                load.lessons.iter().filter_map(|one| departure(load, one, &unclaimed, week, lang));
            faults.extend(wrong.map(|departure| load.row.locate(departure)));
        }
        self.loads.extend(unclaimed.into_loads());
        let plan = planned(self.loads, &self.rules, warnings)?;
        let verdict = check(&plan.task.instance, &matching::placements(&plan));
        let pupils: IndexSet<_> =
            plan.classes.values().flatten().flat_map(|kind| &kind.lanes.0).collect();
        let of_pupils = verdict.clashes.iter().filter(|clash| pupils.contains(&clash.resource));
        let clashes: IndexSet<_> =
            of_pupils.map(|clash| (clash.day, clash.hour, &clash.activities)).collect();
        faults.extend(clashes.into_iter().map(|(day, hour, ids)| {
            let lessons = report::activities(&plan.task, ids);
            Problem::from(Departure::AtOnce { time: week.time_name(day, hour, lang), lessons })
        }));
        faults.extend(report::breaches(&plan.task, &verdict.broken_musts));
        Ok(Audit { faults, unmet_wishes: report::breaches(&plan.task, &verdict.broken_wishes) })
    }
}

fn planned(loads: Vec<Load>, rules: &Rules, warnings: &mut Vec<Problem>) -> Result<Plan> {
    let mut plan = Plan::new(loads, rules, warnings)?;
    own_rules::add(&mut plan, rules)?;
    usual_rules::add(&mut plan, rules)?;
    Ok(plan)
}

fn departure(
    load: &Load,
    lesson: &Lesson,
    unclaimed: &Unclaimed,
    week: &Week,
    lang: Lang,
) -> Option<Departure> {
    match &lesson.held {
        None if lesson.duration > 1 && unclaimed.has_any(load) => {
            Some(Departure::NoBlock { load: load.name(), hours: lesson.duration })
        }
        Some(held) if !load.rooms.is_empty() && !load.rooms.contains(&held.rooms) => {
            Some(Departure::OtherRoom {
                load: load.name(),
                time: week.time_name(held.day, held.hour, lang),
            })
        }
        _ => None,
    }
}

impl Lessons {
    /// As `Po 3`.
    pub fn time_name(&self, placement: Placement, lang: Lang) -> String {
        self.week.time_name(placement.day, placement.hour, lang)
    }

    /// Of the lessons that have a place.
    pub fn school(&self, placements: &[Option<Placement>], lang: Lang) -> Result<School> {
        let mut school = School { days: self.week.days.clone(), ..School::default() };
        for class in self.loads.iter().flat_map(|load| load.classes.iter()) {
            let days = || Class { days: self.week.days.clone(), ..Class::default() };
            school.classes.entry(class.clone()).or_insert_with(days);
        }
        let of_loads = self.loads.iter().zip(&self.rooms);
        let lessons = of_loads
            .flat_map(|(load, rooms)| load.lessons.iter().map(move |one| (load, rooms, one)));
        let mut placed: Vec<_> =
            lessons.zip(placements).filter_map(|(all, at)| Some((all, (*at)?))).collect();
        placed.sort_by_key(|(_, at)| (at.day, at.hour));
        for ((load, rooms, lesson), at) in placed {
            let pupils =
                |class: &Name| Pupils { class: Some(class.clone()), groups: load.groups.clone() };
            let mut pupils: Vec<_> = load.classes.iter().map(pupils).collect();
            pupils.sort_by_key(|pupils| school.place_of(Some(pupils)));
            let course = Course {
                subject: load.subject.clone(),
                teachers: load.teachers.clone(),
                rooms: rooms[at.room].clone(),
                weeks: Name::new(week_label(lesson.weeks, lang))?.into(),
            };
            school.lessons.push(model::Lesson {
                day: self.week.days[at.day].key.clone(),
                hours: self.week.number(at.hour)..self.week.number(at.hour + lesson.duration),
                course,
                pupils,
                activities: Vec::new(),
                own_bells: None,
            });
        }
        Ok(school)
    }
}

fn week_label(weeks: Weeks, lang: Lang) -> &'static str {
    match weeks {
        Weeks::Only(Parity::Odd) => lang.pick("L", "nepárny", "odd"),
        Weeks::Only(Parity::Even) => lang.pick("S", "párny", "even"),
        Weeks::Every | Weeks::Either => "",
    }
}
