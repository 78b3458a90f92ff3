//! Why a search does not succeed, from what its weights have learnt.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::worker::Worker;
use super::{Failure, proof};
use crate::solve::conflict::{self, Conflict};
use crate::solve::instance::{ActivityId, Instance, Origin, Rule};

/// How many of the most troublesome units a proof is tried on. More could not all be tried.
const SUSPECTS: [usize; 4] = [3, 6, 12, 24];
/// Each try gets this share of the passes of a turn of mending, but no fewer than so many for each
/// of the search's laps so far.
const PROOF_SHARE: u64 = 40;
const LEAST_PROOF: u64 = 5_000;
/// How many rules, and how many activities, are named as having been in the way.
const MOST_OBSTACLES: usize = 5;
/// Of those rules, so many may be ones that close hours.
const MOST_CLOSURES: usize = 3;

/// One activity of each unit, from the most troublesome down.
fn suspects(worker: &Worker) -> Vec<ActivityId> {
    let mut units: Vec<_> = worker.repairer.state.model.units.iter().collect();
    units.sort_by_cached_key(|unit| {
        let musts = unit.terms.iter().map(|&term| term as usize);
        // A term's trouble is shared among its units.
        let share = |term: usize| {
            worker.repairer.trouble(term) / worker.repairer.state.model.members[term].len() as i64
        };
        Reverse(musts.map(share).sum::<i64>())
    });
    units.iter().map(|unit| unit.activities[0]).collect()
}

pub fn prove(
    instance: &Instance,
    worker: &Worker,
    goes_on: &mut dyn FnMut() -> bool,
) -> Option<Conflict> {
    let suspects = suspects(worker);
    let passes = (LEAST_PROOF * worker.lap()).max(worker.turn_passes() / PROOF_SHARE);
    SUSPECTS.iter().find_map(|&count| {
        let refutes =
            |part: &Instance, ids: &[ActivityId]| goes_on() && proof::is_refuted(part, ids, passes);
        conflict::among(instance, &suspects[..count.min(suspects.len())], refutes)
    })
}

pub fn obstacles(instance: &Instance, worker: &Worker) -> Failure {
    let (model, repairer) = (worker.repairer.state.model, &worker.repairer);
    let mut activities = suspects(worker);
    activities.truncate(MOST_OBSTACLES);
    let mut terms: Vec<_> = (0..model.terms.len()).filter(|&t| repairer.trouble(t) > 0).collect();
    terms.sort_by_key(|&term| Reverse(repairer.trouble(term)));
    let mut rules = closures(instance, &activities);
    rules.extend(terms.iter().filter_map(|&term| model.origins[term]));
    Failure::Stopped { activities, rules: first_distinct(rules, MOST_OBSTACLES) }
}

/// The musts that close hours to these activities, the most particular first. They are never
/// broken, so no weight tells of them.
fn closures(instance: &Instance, activities: &[ActivityId]) -> Vec<Origin> {
    let mut musts = Vec::from_iter(instance.constraints.iter().filter(|one| {
        one.is_must()
            && matches!(one.rule, Rule::AvoidHours(_) | Rule::AvoidStarts(_))
            && one.activities.len() < instance.activities.len()
            && one.activities.iter().any(|id| activities.contains(id))
    }));
    musts.sort_by_key(|one| one.activities.len());
    first_distinct(musts.iter().map(|one| one.origin).collect(), MOST_CLOSURES)
}

fn first_distinct(origins: Vec<Origin>, most: usize) -> Vec<Origin> {
    let mut seen = HashSet::new();
    origins.into_iter().filter(|&origin| seen.insert(origin)).take(most).collect()
}
