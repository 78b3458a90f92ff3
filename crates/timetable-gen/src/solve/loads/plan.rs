//! Loads as activities and resources, before any rule.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};

use super::causes::{BadLoads, Says};
use super::pupils;
use super::rules::{Demand, Rules};
use super::table::{Load, Weeks};
use crate::model::{Name, Names, Parity};
use crate::problem::{Problem, Result, require};
use crate::solve::instance::{ActivityId, ResourceId, Rule, Weight};
use crate::solve::task::Task;

/// A group gives up the home room when another group of its class is in it.
const HOME_ROOM: Weight = Weight::Wish(Weight::POINT / 20);

pub struct Plan {
    pub task: Task,
    pub loads: Vec<Load>,
    /// Of each load.
    pub activities: Vec<Range<ActivityId>>,
    /// Of each load, the names of its activities' choices of room.
    pub rooms: Vec<Vec<Names>>,
    pub classes: IndexMap<Name, Vec<KindOfPupil>>,
    pub teachers: IndexMap<Name, Lanes>,
    pub room_lanes: IndexMap<Name, Lanes>,
    /// The activities of each teacher's and pupil's resource.
    pub users: Vec<Vec<ActivityId>>,
}

pub struct KindOfPupil {
    pub groups: Vec<Name>,
    pub lanes: Lanes,
}

/// One resource, or one for odd and one for even weeks where some lesson is not held in both.
pub struct Lanes(pub Vec<ResourceId>);

impl Lanes {
    fn new(task: &mut Task, name: &str, alternates: bool) -> Result<Self> {
        let count = 1 + usize::from(alternates);
        Ok(Self((0..count).map(|_| task.add_resource(name)).collect::<Result<_>>()?))
    }

    fn in_weeks(&self, weeks: Weeks) -> &[ResourceId] {
        match weeks {
            Weeks::Only(Parity::Odd) => &self.0[..1],
            Weeks::Only(Parity::Even) => &self.0[1..],
            Weeks::Every | Weeks::Either => &self.0,
        }
    }
}

/// The loads of each name, in the order of the table.
fn by_name<'a, I: IntoIterator<Item = &'a Name>>(
    loads: &'a [Load],
    names: impl Fn(usize) -> I,
) -> IndexMap<&'a Name, Vec<&'a Load>> {
    let mut all: IndexMap<_, Vec<_>> = IndexMap::new();
    for (index, load) in loads.iter().enumerate() {
        names(index).into_iter().for_each(|name| all.entry(name).or_default().push(load));
    }
    all
}

fn alternate(loads: &[&Load]) -> bool {
    loads.iter().flat_map(|load| &load.lessons).any(|lesson| lesson.weeks != Weeks::Every)
}

impl Plan {
    pub fn new(loads: Vec<Load>, rules: &Rules, warnings: &mut Vec<Problem>) -> Result<Self> {
        let mut task = Task::new(rules.week.days.len(), rules.week.hours.len())?;
        let rooms: Vec<_> = loads.iter().map(|load| room_choices(load, rules)).collect();
        let (mut classes, mut teachers, mut room_lanes) =
            (IndexMap::new(), IndexMap::new(), IndexMap::new());
        for (class, own) in by_name(&loads, |index| loads[index].classes.iter()) {
            let mut kinds = Vec::new();
            for groups in pupils::kinds(class, &own, &rules.divisions, warnings)? {
                let listed = groups.iter().cloned().collect::<Names>().join(", ");
                let name = if groups.is_empty() {
                    class.to_string()
                } else {
                    format!("{class} ({listed})")
                };
                let lanes = Lanes::new(&mut task, &name, alternate(&own))?;
                if groups.len() > 1 {
                    let remark = Problem::from(BadLoads::InAllGroups { class: class.to_string() });
                    task.remarks.extend(lanes.0.iter().map(|&lane| (lane, remark.clone())));
                }
                kinds.push(KindOfPupil { groups, lanes });
            }
            classes.insert(class.clone(), kinds);
        }
        for (name, own) in by_name(&loads, |index| loads[index].teachers.iter()) {
            teachers.insert(name.clone(), Lanes::new(&mut task, name.as_str(), alternate(&own))?);
        }
        for (name, own) in by_name(&loads, |index| rooms[index].iter().flat_map(|all| all.iter())) {
            if !rules.ignored_rooms.contains(name) {
                room_lanes
                    .insert(name.clone(), Lanes::new(&mut task, name.as_str(), alternate(&own))?);
            }
        }
        let (activities, users) = (Vec::new(), Vec::new());
        let mut plan =
            Self { task, loads, activities, rooms, classes, teachers, room_lanes, users };
        plan.settle_weeks();
        for index in 0..plan.loads.len() {
            plan.add_activities(index).map_err(|problem| plan.loads[index].row.locate(problem))?;
        }
        plan.users = plan.task.instance.users();
        Ok(plan)
    }

    /// The lanes of a load's pupils and teachers.
    fn people<'a>(&'a self, load: &'a Load) -> impl Iterator<Item = &'a Lanes> {
        let teachers = load.teachers.iter().map(|name| &self.teachers[name]);
        self.pupils(load).chain(teachers)
    }

    pub fn pupils<'a>(&'a self, load: &'a Load) -> impl Iterator<Item = &'a Lanes> {
        let kinds = load.classes.iter().flat_map(|class| &self.classes[class]);
        let attends = |kind: &&KindOfPupil| {
            load.groups.is_empty() || kind.groups.iter().any(|group| load.groups.contains(group))
        };
        kinds.filter(attends).map(|kind| &kind.lanes)
    }

    /// Gives each half hour the week in which its people have less, so that two can share a slot.
    fn settle_weeks(&mut self) {
        let mut hours = vec![0; self.task.instance.resources];
        let mut lessons = Vec::new();
        for (index, load) in self.loads.iter().enumerate() {
            lessons.extend((0..load.lessons.len()).map(|nth| (index, nth)));
        }
        lessons.sort_by_key(|&(index, nth)| self.loads[index].lessons[nth].weeks == Weeks::Either);
        for (index, nth) in lessons {
            let load = &self.loads[index];
            let mut weeks = load.lessons[nth].weeks;
            if weeks == Weeks::Either {
                let busy = |weeks| {
                    let sum = |all: &mut dyn Iterator<Item = &Lanes>| -> usize {
                        all.flat_map(|lanes| lanes.in_weeks(weeks)).map(|&lane| hours[lane]).sum()
                    };
                    (sum(&mut self.pupils(load)), sum(&mut self.people(load)))
                };
                let (odd, even) = (Weeks::Only(Parity::Odd), Weeks::Only(Parity::Even));
                weeks = if busy(even) < busy(odd) { even } else { odd };
            }
            for &lane in self.people(load).flat_map(|lanes| lanes.in_weeks(weeks)) {
                hours[lane] += load.lessons[nth].duration;
            }
            self.loads[index].lessons[nth].weeks = weeks;
        }
    }

    fn add_activities(&mut self, index: usize) -> Result<()> {
        let (first, hours) = (self.task.instance.activities.len(), self.task.instance.hours);
        let load = &self.loads[index];
        for lesson in &load.lessons {
            require!(lesson.duration <= hours, BadLoads::LongBlock { hours });
            let people = self.people(load).flat_map(|lanes| lanes.in_weeks(lesson.weeks));
            let id =
                self.task.add_activity(load.name(), lesson.duration, people.copied().collect())?;
            let choices = self.rooms[index].iter().map(|rooms| {
                let lanes = rooms.iter().filter_map(|room| self.room_lanes.get(room));
                lanes.flat_map(|lanes| lanes.in_weeks(lesson.weeks)).copied().collect()
            });
            self.task.set_rooms(id, choices.collect())?;
        }
        let ids = first..self.task.instance.activities.len();
        if let [homes @ .., last] = &self.rooms[index][..]
            && last.is_empty()
            && !homes.is_empty()
        {
            self.task.begin_rule(Says::HomeRoom);
            let rule = Rule::Rooms((0..homes.len()).collect());
            self.task.add_each(&Vec::from_iter(ids.clone()), &rule, HOME_ROOM)?;
        }
        self.activities.push(ids);
        Ok(())
    }

    /// The row that an activity comes from.
    pub fn load_of(&self, id: ActivityId) -> &Load {
        &self.loads[self.activities.partition_point(|ids| ids.end <= id)]
    }
}

/// The row's own, or else the home rooms. The last is none, where it may have to do without.
fn room_choices(load: &Load, rules: &Rules) -> Vec<Names> {
    if !load.rooms.is_empty() {
        return load.rooms.clone();
    }
    let (mut homes, mut is_sure) = (IndexSet::new(), false);
    for rule in rules.own.iter().filter(|rule| rule.about.includes(load)) {
        if let Demand::HomeRoom(room) = &rule.demand {
            homes.insert(Names::from(room.clone()));
            // A class's groups meet at one time, and cannot all be in its room.
            let is_shared =
                rule.about.is_whole() && rule.about.teachers.is_empty() && !load.groups.is_empty();
            is_sure |= rule.weight == Weight::Must && !is_shared;
        }
    }
    homes.into_iter().chain((!is_sure).then(Names::default)).collect()
}
