//! The checker's findings and the search's failures, in the user's terms.

use games_core::lang::Lang;
use indexmap::{IndexMap, IndexSet};

use super::check::Breach;
use super::conflict::{Conflict, Shortage};
use super::instance::{ActivityId, Origin, ResourceId, Rule, Weight};
use super::search::Failure;
use super::task::Task;
use crate::problem::{Problem, causes};
use crate::words::{Say, words};

/// In one line.
const MOST_NAMES: usize = 8;

causes! {
    enum Finding {
        Unplaced { lesson: String } => ["{lesson} nemá místo", "{lesson} nemá miesto", "{lesson} has no place"],
        Broken { rule: Problem, detail: String } => ["{rule}{detail}", "{rule}{detail}", "{rule}{detail}"],
    }
}

words! {
    enum Line {
        Impossible => [
            "takový rozvrh neexistuje",
            "taký rozvrh neexistuje",
            "there is no such timetable",
        ],
        Overloaded { name: String, needed: usize, open: usize } => [
            "{name}: potřebných hodin je {needed}, ale možných jen {open}",
            "{name}: potrebných hodín je {needed}, ale možných len {open}",
            "{name} has {needed} hours, and only {open} are open",
        ],
        Unplaceable { lessons: String } => [
            "nelze rozmístit: {lessons}",
            "nemožno rozmiestniť: {lessons}",
            "these cannot be placed: {lessons}",
        ],
        Unkeepable => [
            "tato pravidla nelze dodržet:",
            "tieto pravidlá nemožno dodržať:",
            "these rules cannot be kept:",
        ],
        Remark { remark: Problem } => ["  {remark}", "  {remark}", "  {remark}"],
        Because { rule: Problem } => ["  kvůli: {rule}", "  pre: {rule}", "  because of: {rule}"],
        Stopped => [
            "hledání skončilo dřív, než se rozvrh našel; existovat přesto může",
            "hľadanie sa skončilo skôr, než sa rozvrh našiel; existovať napriek tomu môže",
            "the search ended before it found a timetable; there may be one all the same",
        ],
        Hardest { lessons: String } => [
            "nejhůř se umisťovalo: {lessons}",
            "najhoršie sa umiestňovalo: {lessons}",
            "hardest to place: {lessons}",
        ],
        InTheWay { rule: Problem } => [
            "často překáželo: {rule}",
            "často prekážalo: {rule}",
            "often in the way: {rule}",
        ],
    }
}

/// A cost as a number of points, such as `12.35`. For a file of FET's they are its soft conflicts.
pub fn points(cost: u64, lang: Lang) -> String {
    let text = format!("{:.3}", cost as f64 / f64::from(Weight::POINT));
    text.trim_end_matches('0').trim_end_matches('.').replace('.', lang.pick(",", ",", "."))
}

/// The nearest cost that is a whole number of tenths of a point.
pub fn to_a_tenth(cost: u64) -> u64 {
    let tenth = u64::from(Weight::POINT / 10);
    (cost + tenth / 2) / tenth * tenth
}

/// Lessons of one name are counted: `6.A M (NOV) ×2, 6.A Čj (CAR)`.
pub fn activities(task: &Task, ids: &[ActivityId]) -> String {
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    ids.iter().for_each(|&id| *counts.entry(&task.activity_names[id]).or_default() += 1);
    let names =
        counts.iter().take(MOST_NAMES).map(|(name, &count)| format!("{name}{}", times(count)));
    let more = (counts.len() > MOST_NAMES).then(|| "…".to_owned());
    names.chain(more).collect::<Vec<_>>().join(", ")
}

fn times(count: usize) -> String {
    if count > 1 { format!(" ×{count}") } else { String::new() }
}

/// Odd and even weeks' resources have one name.
fn resources(task: &Task, ids: &[ResourceId], joiner: &str) -> String {
    let names: IndexSet<_> = ids.iter().map(|&id| task.resource_names[id].as_str()).collect();
    Vec::from_iter(names).join(joiner)
}

/// A time, with the rooms if there are any.
pub fn place(task: &Task, time: &str, rooms: &[ResourceId]) -> String {
    if rooms.is_empty() {
        time.to_owned()
    } else {
        format!("{time} ({})", resources(task, rooms, " + "))
    }
}

pub fn unplaced(task: &Task, ids: &[ActivityId]) -> Vec<Problem> {
    ids.iter()
        .map(|&id| Finding::Unplaced { lesson: task.activity_names[id].clone() }.into())
        .collect()
}

/// A line for each of the user's rules: with its lessons, or for a limit with how often it is
/// broken for whoever fares worst.
pub fn breaches(task: &Task, breaches: &[Breach]) -> Vec<Problem> {
    let mut by_origin: IndexMap<Origin, (usize, IndexSet<ActivityId>)> = IndexMap::new();
    for breach in breaches {
        let constraint = &task.instance.constraints[breach.constraint];
        let (most, ids) = by_origin.entry(constraint.origin).or_default();
        *most = breach.times.max(*most);
        let is_of_all = constraint.is_must() && constraint.activities.len() > MOST_NAMES;
        if !matches!(constraint.rule, Rule::Limit { .. }) && !is_of_all {
            ids.extend(&constraint.activities);
        }
    }
    let lines = by_origin.into_iter().map(|(origin, (most, ids))| {
        let ids = Vec::from_iter(ids);
        let detail =
            if ids.is_empty() { times(most) } else { format!(" – {}", activities(task, &ids)) };
        Finding::Broken { rule: task.rules[origin].clone(), detail }.into()
    });
    lines.collect()
}

pub fn failure(task: &Task, failure: &Failure, lang: Lang) -> String {
    let lines: Vec<_> = match failure {
        Failure::Impossible(conflicts) => {
            // The ways to combine one class's groups would all get the same remark.
            let mut remarked = IndexSet::new();
            let is_new =
                |one: &&Conflict| remark(task, one).is_none_or(|it| remarked.insert(it.say(lang)));
            let each = conflicts.iter().filter(is_new).map(|one| conflict(task, one, lang));
            // Odd and even weeks, and lessons of one row, fail in the same words.
            [Line::Impossible.say(lang)].into_iter().chain(each.collect::<IndexSet<_>>()).collect()
        }
        Failure::Stopped { activities: hardest, rules } => {
            let rules =
                rules.iter().map(|&origin| Line::InTheWay { rule: task.rules[origin].clone() });
            let head = [Line::Stopped, Line::Hardest { lessons: activities(task, hardest) }];
            head.into_iter().chain(rules).map(|line| line.say(lang)).collect()
        }
    };
    lines.join("\n")
}

fn conflict(task: &Task, conflict: &Conflict, lang: Lang) -> String {
    let head = match conflict.shortage {
        Some(Shortage { resources: ref ids, needed, open }) => {
            Line::Overloaded { name: resources(task, ids, " / "), needed, open }
        }
        None if conflict.activities.is_empty() => Line::Unkeepable,
        None => Line::Unplaceable { lessons: activities(task, &conflict.activities) },
    };
    let rules =
        conflict.rules.iter().map(|&origin| Line::Because { rule: task.rules[origin].clone() });
    let remark = remark(task, conflict).map(|remark| Line::Remark { remark: remark.clone() });
    let lines = [head].into_iter().chain(rules).chain(remark);
    lines.map(|line| line.say(lang)).collect::<Vec<_>>().join("\n")
}

fn remark<'a>(task: &'a Task, conflict: &Conflict) -> Option<&'a Problem> {
    task.remarks.get(conflict.shortage.as_ref()?.resources.first()?)
}
