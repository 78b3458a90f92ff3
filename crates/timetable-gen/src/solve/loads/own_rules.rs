//! The school's own rules as constraints.

use super::causes::{BadRule, Says};
use super::plan::{Lanes, Plan};
use super::rules::{Counted, Demand, OwnRule, Rules};
use super::week::Week;
use crate::model::Name;
use crate::problem::{Result, require};
use crate::solve::instance::{ActivityId, Limit, Relation, Rule, Slots, Weight};

pub fn add(plan: &mut Plan, rules: &Rules) -> Result<()> {
    for rule in &rules.own {
        add_rule(plan, rules, rule).map_err(|problem| rule.line.locate(problem))?;
    }
    Ok(())
}

/// The hours in which a teacher or a class cannot come at all. They count as no gap.
pub fn absences(rules: &Rules, is_theirs: impl Fn(&OwnRule) -> bool) -> Slots {
    let mut all = Slots::none(rules.week.days.len());
    for rule in rules.own.iter().filter(|rule| rule.about.is_whole() && is_theirs(rule)) {
        if let (Demand::NotAt(slots), Weight::Must, []) =
            (&rule.demand, rule.weight, &*rule.about.rooms)
        {
            all.add_all(slots);
        }
    }
    all
}

fn begin(plan: &mut Plan, rule: &OwnRule, about: &str) {
    let about = if about.is_empty() { String::new() } else { format!("{about}: ") };
    plan.task.begin_rule(rule.line.locate(Says::Written { about, asked: rule.asked.clone() }));
}

fn add_rule(plan: &mut Plan, rules: &Rules, rule: &OwnRule) -> Result<()> {
    let mut loads: Vec<_> =
        (0..plan.loads.len()).filter(|&at| rule.about.includes(&plan.loads[at])).collect();
    let ids: Vec<_> = loads.iter().flat_map(|&load| plan.activities[load].clone()).collect();
    // A rule that counts a row's lessons has no say in the hours that a timetable has besides.
    loads.retain(|&load| !plan.loads[load].is_surplus);
    let about = &rule.about;
    let lists = [&about.teachers, &about.classes, &about.groups, &about.subjects, &about.rooms];
    let single = lists.into_iter().filter(|names| names.len() == 1).map(|names| names[0].as_str());
    begin(plan, rule, &single.collect::<Vec<_>>().join(", "));
    match &rule.demand {
        Demand::NotAt(slots) if about.rooms.is_empty() => {
            plan.task.add_each(&ids, &Rule::AvoidHours(slots.clone()), rule.weight)
        }
        Demand::NotAt(slots) => close_rooms(plan, rule, &ids, slots),
        Demand::Pin(times) => {
            loads.iter().try_for_each(|&load| pin(plan, load, times, rule.weight))
        }
        Demand::Last => ids.iter().try_for_each(|&id| put_last(plan, id, &ids, rule.weight)),
        Demand::Together => {
            require!(loads.len() > 1, BadRule::OneLoad);
            for nth in nth_lessons(plan, &loads) {
                plan.task.add(nth, Rule::Pairs(Relation::SameStart), rule.weight)?;
            }
            Ok(())
        }
        Demand::InARow => put_in_a_row(plan, rule, &loads),
        Demand::HomeRoom(_) => Ok(()),
        Demand::Most(counted, most) => {
            add_limits(plan, rules, rule, &ids, limit(&rules.week, *counted, *most))
        }
    }
}

fn close_rooms(plan: &mut Plan, rule: &OwnRule, ids: &[ActivityId], slots: &Slots) -> Result<()> {
    for name in &rule.about.rooms {
        let lanes = plan.room_lanes.get(name).ok_or(BadRule::IgnoredRoom { room: name.into() })?;
        for &room in &lanes.0 {
            let activities = &plan.task.instance.activities;
            let may_use =
                |&id: &ActivityId| activities[id].rooms.iter().any(|one| one.contains(&room));
            let users: Vec<_> = ids.iter().copied().filter(may_use).collect();
            plan.task.add_each(
                &users,
                &Rule::RoomClosed { room, slots: slots.clone() },
                rule.weight,
            )?;
        }
    }
    Ok(())
}

fn pin(plan: &mut Plan, load: usize, times: &[(usize, usize)], weight: Weight) -> Result<()> {
    let ids = plan.activities[load].clone();
    require!(
        times.len() <= ids.len(),
        BadRule::ManyPins { load: plan.loads[load].name(), lessons: ids.len() }
    );
    for (id, &time) in ids.zip(times) {
        let others = plan.task.instance.slots(|day, hour| (day, hour) != time);
        plan.task.add(vec![id], Rule::AvoidStarts(others), weight)?;
    }
    Ok(())
}

/// Only `others` of the same rule may come after it.
fn put_last(plan: &mut Plan, id: ActivityId, others: &[ActivityId], weight: Weight) -> Result<()> {
    let lanes = plan.pupils(plan.load_of(id)).flat_map(|lanes| &lanes.0);
    let own = lanes.filter(|lane| plan.task.instance.activities[id].resources.contains(lane));
    let mut earlier: Vec<_> = own.flat_map(|&lane| plan.users[lane].clone()).collect();
    earlier.sort_unstable();
    earlier.dedup();
    earlier.retain(|other| others.binary_search(other).is_err());
    let rule = Rule::Pairs(Relation::NotOutlasted);
    earlier.into_iter().try_for_each(|other| plan.task.add(vec![id, other], rule.clone(), weight))
}

/// The first lessons of all the rows, then the second ones, and so on.
fn nth_lessons(plan: &Plan, loads: &[usize]) -> Vec<Vec<ActivityId>> {
    let nth = |n| loads.iter().filter_map(|&load| plan.activities[load].clone().nth(n)).collect();
    (0..).map(nth).take_while(|ids: &Vec<_>| ids.len() > 1).collect()
}

/// For each pupil, in the order in which the rule lists the subjects.
fn put_in_a_row(plan: &mut Plan, rule: &OwnRule, loads: &[usize]) -> Result<()> {
    let mut loads = loads.to_vec();
    loads.sort_by_key(|&at| {
        rule.about.subjects.iter().position(|one| *one == plan.loads[at].subject)
    });
    let mut pairs = indexmap::IndexSet::new();
    for kind in plan.classes.values().flatten() {
        let attends =
            |&load: &usize| plan.pupils(&plan.loads[load]).any(|own| own.0 == kind.lanes.0);
        let own: Vec<_> = loads.iter().copied().filter(attends).collect();
        for nth in nth_lessons(plan, &own) {
            pairs.extend(nth.windows(2).map(<[_]>::to_vec));
        }
    }
    require!(!pairs.is_empty(), BadRule::OneLoad);
    let followed = Rule::Pairs(Relation::Followed);
    pairs.into_iter().try_for_each(|pair| plan.task.add(pair, followed.clone(), rule.weight))
}

fn limit(week: &Week, counted: Counted, most: usize) -> Limit {
    match counted {
        Counted::Days => Limit::MostDays { within: 0..week.hours.len(), days: most },
        Counted::Hours => Limit::MostHours(most),
        Counted::Gaps => Limit::MostGaps(most),
        Counted::Afternoons => Limit::MostDays { within: week.afternoon(), days: most },
        Counted::LateStarts => Limit::MostLateStarts(most),
    }
}

/// For each teacher that the rule names, or else for each pupil of its classes.
fn add_limits(
    plan: &mut Plan,
    rules: &Rules,
    rule: &OwnRule,
    ids: &[ActivityId],
    limit: Limit,
) -> Result<()> {
    let of_teachers = !rule.about.teachers.is_empty();
    let owners: &[Name] = if of_teachers { &rule.about.teachers } else { &rule.about.classes };
    for owner in owners {
        let (lanes, mut excused): (Vec<&Lanes>, _) = if of_teachers {
            (
                vec![&plan.teachers[owner]],
                absences(rules, |other| other.about.teachers.contains(owner)),
            )
        } else {
            let kinds = plan.classes[owner].iter().map(|kind| &kind.lanes);
            (kinds.collect(), absences(rules, |other| other.about.classes.contains(owner)))
        };
        excused.add_all(&before_first_hour(plan, &rules.week));
        let lanes: Vec<_> = lanes.iter().flat_map(|lanes| lanes.0.clone()).collect();
        let weight = shared(rule.weight, lanes.len());
        begin(plan, rule, owner.as_str());
        for lane in lanes {
            let mut own = plan.users[lane].clone();
            own.retain(|id| ids.binary_search(id).is_ok());
            plan.task.add(
                own,
                Rule::Limit { limit: limit.clone(), excused: excused.clone() },
                weight,
            )?;
        }
    }
    Ok(())
}

/// Hour 0 is there to be used at need, and nobody is late who comes after it.
pub fn before_first_hour(plan: &Plan, week: &Week) -> Slots {
    plan.task.instance.slots(|_, hour| week.number(hour) < 1)
}

/// A wish for a class or a teacher weighs the same however many resources stand for them.
pub fn shared(weight: Weight, resources: usize) -> Weight {
    match weight {
        Weight::Must => Weight::Must,
        Weight::Wish(price) => Weight::Wish(price / resources.max(1) as u32),
    }
}
