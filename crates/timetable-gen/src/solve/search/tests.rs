//! The search against the plain checker, on small instances with every kind of rule.

use std::collections::HashSet;
use std::ops::Range;

use super::chain::Chain;
use super::compile::compile;
use super::moves::Mover;
use super::proof::is_refuted;
use super::random::Random;
use super::state::{Mark, State};
use super::term::Spot;
use super::{Failure, Options, Progress, search};
use crate::solve::check::check;
use crate::solve::conflict::only;
use crate::solve::instance::{
    Activity, Constraint, Instance, Limit, Lunch, Placement, Relation, Rule, Slots, Weight,
};

const PEOPLE: usize = 3;
const ROOMS: usize = 2;
const OPTIONS: Options = Options { seed: 1, threads: 1, first: false, partial: false };

fn slots(instance: &Instance, random: &mut Random) -> Slots {
    let word = random.word() & random.word();
    instance.slots(|day, hour| word >> (day * instance.hours + hour) & 1 == 1)
}

fn relation(random: &mut Random) -> Relation {
    use Relation::*;
    let n = random.below(3);
    #[rustfmt::skip]
    let all = [
        LeastDaysApart(n), MostDaysApart(n), LeastHoursApart(n), AdjacentOnOneDay, NoOverlap,
        SameStart, SameDay, SameHour, Before, BeforeOnOneDay, Followed, NotOutlasted,
    ];
    random.pick(&all)
}

fn limit(instance: &Instance, random: &mut Random) -> Limit {
    let (n, slots) = (random.below(4), slots(instance, random));
    let within = random.below(2)..instance.hours - random.below(2);
    match random.below(14) {
        0 => Limit::MostDays { within, days: n },
        1 => Limit::LeastDays(n),
        2 => Limit::MostHours(n),
        3 => Limit::LeastHours { hours: n, may_be_free: random.below(2) == 0 },
        4 => Limit::EvenDays { least: n / 2, most: n },
        5 => Limit::MostInARow(n),
        6 => Limit::MostSpan(n),
        7 => Limit::MostGaps(n / 2),
        8 => Limit::MostGapsADay(n / 2),
        9 => Limit::NoGapsBut(Lunch { long_day: n + 1, within }),
        10 => Limit::Has(Lunch { long_day: n + 1, within }),
        11 => Limit::MostLateStarts(n / 2),
        12 => Limit::MostSlots { slots, most: n },
        _ => Limit::LeastSlots { slots, least: n },
    }
}

fn constraint(instance: &Instance, origin: usize, random: &mut Random) -> Constraint {
    let (n, some) = (random.below(3), slots(instance, random));
    let rule = match random.below(18) {
        0 => Rule::AvoidStarts(some),
        1 => Rule::AvoidHours(some),
        2 => Rule::Rooms(vec![random.below(2)]),
        3 => Rule::RoomClosed { room: PEOPLE + random.below(ROOMS), slots: some },
        4 => Rule::Block,
        5 => Rule::MostADay(n),
        6 => Rule::MostAtOnce { slots: some, most: n },
        7 => Rule::LeastAtOnce { slots: some, least: n, may_be_empty: random.below(2) == 0 },
        8..12 => Rule::Pairs(relation(random)),
        _ => Rule::Limit { limit: limit(instance, random), excused: some },
    };
    let mut activities = instance.users().swap_remove(random.below(PEOPLE));
    if random.below(2) == 0 {
        activities = (0..instance.activities.len()).filter(|_| random.below(2) == 0).collect();
    }
    let weight =
        if random.below(2) == 0 { Weight::Must } else { Weight::Wish(1 + random.below(9) as u32) };
    Constraint { activities, rule, weight, origin }
}

fn instance(seed: u64, (days, hours): (usize, usize), activities: usize) -> Instance {
    let random = &mut Random::new(seed);
    let mut instance = Instance { resources: PEOPLE + ROOMS, ..Instance::new(days, hours) };
    instance.breaks = slots(&instance, random);
    let (a, b) = (PEOPLE, PEOPLE + 1);
    let choices: [&[&[usize]]; 6] =
        [&[&[]], &[&[]], &[&[a]], &[&[a], &[b]], &[&[b], &[]], &[&[a, b], &[a]]];
    for _ in 0..activities {
        instance.activities.push(Activity {
            duration: random.pick(&[1, 1, 1, 2]),
            resources: (0..PEOPLE).filter(|_| random.below(3) == 0).collect(),
            rooms: random.pick(&choices).iter().map(|rooms| rooms.to_vec()).collect(),
        });
    }
    for origin in 0..1 + random.below(4) {
        instance.constraints.push(constraint(&instance, origin, random));
    }
    instance
}

fn must(activities: Range<usize>, rule: Rule, origin: usize) -> Constraint {
    Constraint { activities: activities.collect(), rule, weight: Weight::Must, origin }
}

/// Tries every way to place the activities from the `next` on.
fn least_cost(
    instance: &Instance,
    placements: &mut Vec<Option<Placement>>,
    next: usize,
) -> Option<u64> {
    let Some(activity) = instance.activities.get(next) else {
        let verdict = check(instance, placements);
        return verdict.is_valid().then_some(verdict.cost);
    };
    let mut costs = Vec::new();
    for day in 0..instance.days {
        for hour in 0..=instance.hours - activity.duration {
            for room in 0..activity.rooms.len() {
                placements[next] = Some(Placement { day, hour, room });
                costs.extend(least_cost(instance, placements, next + 1));
            }
        }
    }
    costs.into_iter().min()
}

fn optimum(instance: &Instance) -> Option<u64> {
    least_cost(instance, &mut vec![None; instance.activities.len()], 0)
}

#[test]
fn kept_costs_are_the_checkers_after_any_moves() {
    let (mut valid, mut invalid, mut broken) = (0, 0, HashSet::new());
    for seed in 0..600 {
        let instance = instance(seed, (3, 5), 7);
        let model = compile(&instance);
        let (mut state, mut mover) = (State::new(&model), Mover::new(&model));
        model.prices.iter().enumerate().for_each(|(term, &price)| state.set_weight(term, price));
        let random = &mut Random::new(seed);
        for turn in 0..60 {
            let unit = random.below(model.units.len());
            if model.units[unit].spots.is_empty() {
                break;
            }
            let to = (unit, random.pick(&model.units[unit].spots));
            let is_made = if state.spot(unit) != Spot::NOWHERE && turn % 3 > 0 {
                mover.exchange_within(&mut state, to, i64::MAX, turn)
            } else {
                state.lift(unit);
                mover.push_in(&mut state, to, turn)
            };
            if !is_made || turn % 5 == 4 {
                state.undo(Mark::KEPT);
            }
            let foreseen = state.cost + state.weigh();
            state.keep();
            assert_eq!(state.cost, foreseen, "seed {seed}");
            let verdict = check(&instance, &state.placements());
            assert!(verdict.clashes.is_empty(), "seed {seed}");
            assert_eq!(state.is_valid(), verdict.is_valid(), "seed {seed}");
            if verdict.unplaced.is_empty() {
                assert_eq!(state.cost.unsigned_abs(), verdict.cost, "seed {seed}");
                *if verdict.is_valid() { &mut valid } else { &mut invalid } += 1;
                let rules = verdict
                    .broken_wishes
                    .iter()
                    .map(|one| &instance.constraints[one.constraint].rule);
                broken.extend(rules.map(std::mem::discriminant));
            }
        }
    }
    assert!(valid > 1000 && invalid > 1000, "{valid} valid and {invalid} invalid");
    assert_eq!(broken.len(), 10, "each kind of rule has been broken");
}

/// Where there is no choice of rooms it is exact, and otherwise it errs towards trying the move.
#[test]
fn a_forecast_turns_down_only_what_weighs_too_much() {
    let (mut exact, mut with_rooms) = (0, 0);
    for seed in 0..400 {
        let model = compile(&instance(seed, (3, 5), 7));
        let (mut state, mut mover) = (State::new(&model), Mover::new(&model));
        let (random, mut chain) = (&mut Random::new(seed), Chain::new(&model));
        for turn in 0..60 {
            state.set_weight(random.below(model.terms.len()), random.below(9) as i64);
            let unit = random.below(model.units.len());
            let spots = &model.units[unit].spots;
            let Some(&spot) = spots.get(random.below(spots.len())) else { break };
            let is_exchange = state.spot(unit) != Spot::NOWHERE && turn % 3 > 0;
            let is_made = if is_exchange {
                chain.find(&state, unit, spot, i64::MAX)
                    && mover.exchange_within(&mut state, (unit, spot), i64::MAX, turn)
            } else {
                chain.find_ousted(&state, unit, spot, i64::MAX)
                    && mover.push_within(&mut state, (unit, spot), i64::MAX, turn)
            };
            let (change, after) = (state.weigh(), state.snapshot());
            state.undo(Mark::KEPT);
            if !is_made {
                continue;
            }
            let has_rooms = chain.shifts.iter().any(|one| !model.units[one.unit].seats.is_empty());
            // One that takes another's room pushes out more than the chain knows of.
            if is_exchange || !has_rooms {
                assert!(state.may_weigh_within(&chain.shifts, change), "seed {seed}");
                assert!(has_rooms || !state.may_weigh_within(&chain.shifts, change - 1), "{seed}");
                *if has_rooms { &mut with_rooms } else { &mut exact } += 1;
            }
            state.return_to(&after);
        }
    }
    assert!(exact > 3000 && with_rooms > 1000, "{exact} exact and {with_rooms} with rooms");
}

#[test]
fn a_double_lesson_changes_order_with_a_single_one() {
    let mut instance = Instance { resources: 1, ..Instance::new(1, 3) };
    let lesson = |duration| Activity { duration, resources: vec![0], rooms: vec![vec![]] };
    instance.activities = vec![lesson(2), lesson(1)];
    let model = compile(&instance);
    let (mut state, at) = (State::new(&model), |hour| Spot { day: 0, hour });
    state.put(0, at(0));
    state.put(1, at(2));
    state.keep();
    assert!(Mover::new(&model).exchange_within(&mut state, (0, at(1)), 0, 0));
    assert_eq!([state.spot(0), state.spot(1)], [at(1), at(0)]);
}

#[test]
fn the_search_ends_once_only_unavoidable_breaches_are_left() {
    let mut instance = Instance { resources: 1, ..Instance::new(5, 6) };
    instance.activities =
        vec![Activity { duration: 1, resources: vec![0], rooms: vec![vec![]] }; 7];
    let (rule, weight) = (Rule::Pairs(Relation::LeastDaysApart(1)), Weight::Wish(3));
    instance.constraints.push(Constraint { activities: (0..7).collect(), rule, weight, origin: 0 });
    let mut asked = 0;
    let outcome = search(&instance, &[], OPTIONS, &mut |_| {
        asked += 1;
        true
    });
    assert_eq!(check(&instance, &outcome.placements).cost, 2 * 3);
    assert!(asked < 3, "it went on for {asked} batches");
}

/// Two classes need one teacher in the first hour of her only day.
#[test]
fn a_proof_tries_equal_lessons_in_one_order_only() {
    let mut instance = Instance { resources: 3, ..Instance::new(5, 8) };
    let lesson = |class| Activity { duration: 1, resources: vec![0, class], rooms: vec![vec![]] };
    instance.activities = [1, 1, 1, 1, 2, 2, 2, 2].map(lesson).into();
    let early = Rule::Limit { limit: Limit::MostLateStarts(0), excused: Slots::none(5) };
    let on_friday = Rule::AvoidHours(instance.slots(|day, _| day < 4));
    instance.constraints =
        vec![must(0..4, early.clone(), 0), must(4..8, early, 1), must(0..8, on_friday, 2)];
    assert!(is_refuted(&instance, &Vec::from_iter(0..8), 20_000));
}

/// Proofs rest on this.
#[test]
fn lifting_a_unit_never_breaks_a_must() {
    for seed in 0..600 {
        let instance = instance(seed, (3, 5), 7);
        let model = compile(&instance);
        let (mut state, mut mover) = (State::new(&model), Mover::new(&model));
        let random = &mut Random::new(seed);
        for turn in 0..40 {
            let unit = random.below(model.units.len());
            let before = state.broken_musts.terms().to_vec();
            state.lift(unit);
            state.keep();
            let is_old = |term: &usize| *term == unit || before.contains(term);
            assert!(state.broken_musts.terms().iter().all(is_old), "seed {seed}");
            let spots = &model.units[unit].spots;
            if spots.is_empty() || !mover.push_in(&mut state, (unit, random.pick(spots)), turn) {
                state.undo(Mark::KEPT);
            }
            state.keep();
        }
    }
}

#[test]
fn small_instances_come_out_as_by_trying_everything() {
    let (mut solved, mut refuted) = (0, 0);
    for seed in 0..120 {
        let instance = instance(seed, (2, 3), 3);
        let (optimum, mut asked) = (optimum(&instance), 0);
        let outcome = search(&instance, &[], OPTIONS, &mut |progress| {
            asked += 1;
            asked < 1000 && Some(progress) != optimum.map(Progress::Cost)
        });
        match outcome.failure {
            None => {
                let verdict = check(&instance, &outcome.placements);
                assert!(verdict.is_valid(), "seed {seed}");
                assert_eq!(Some(verdict.cost), optimum, "seed {seed}");
                solved += 1;
            }
            Some(Failure::Stopped { .. }) => assert_eq!(optimum, None, "seed {seed}"),
            Some(Failure::Impossible(conflicts)) => {
                for conflict in conflicts {
                    let named = only(&instance, |one| conflict.rules.contains(&one.origin));
                    assert_eq!(self::optimum(&named), None, "seed {seed}: {conflict:?}");
                }
                refuted += 1;
            }
        }
    }
    assert!(solved > 50 && refuted > 15, "{solved} solved and {refuted} refuted");
}

/// Too many lessons for a proof: a class must begin in an hour that is closed to its lessons.
#[test]
fn closed_hours_are_named_among_the_obstacles() {
    let mut instance = Instance { resources: 2, ..Instance::new(5, 9) };
    let lesson = |class| Activity { duration: 1, resources: vec![class], rooms: vec![vec![]] };
    instance.activities = (0..60).map(|id| lesson(id / 30)).collect();
    let early = Rule::Limit { limit: Limit::MostLateStarts(0), excused: Slots::none(5) };
    let not_first = Rule::AvoidHours(instance.slots(|_, hour| hour == 0));
    instance.constraints = vec![must(0..30, early, 0), must(0..30, not_first, 1)];
    let mut asked = 0;
    let outcome = search(&instance, &[], OPTIONS, &mut |_| {
        asked += 1;
        asked < 10
    });
    let Some(Failure::Stopped { rules, .. }) = outcome.failure else { panic!("{outcome:?}") };
    assert_eq!(rules, [1, 0]);
}

#[test]
fn a_rule_on_no_activities_at_all_is_judged() {
    let mut instance = Instance::new(5, 6);
    let rule = Rule::Limit { limit: Limit::LeastDays(2), excused: Slots::none(5) };
    instance.constraints.push(must(0..0, rule, 0));
    let options = Options { threads: 2, ..OPTIONS };
    let failure = search(&instance, &[], options, &mut |_| true).failure;
    assert!(matches!(failure, Some(Failure::Impossible(_))), "{failure:?}");
    instance.constraints[0].weight = Weight::Wish(1);
    assert!(search(&instance, &[], options, &mut |_| true).failure.is_none());
}

#[test]
fn threads_share_a_valid_timetable() {
    let mut instance = instance(0, (5, 6), 25);
    instance.constraints.clear();
    let everything = Vec::from_iter(0..25);
    let rule = Rule::AvoidHours(instance.slots(|day, _| day == 4));
    instance.constraints.push(Constraint {
        activities: everything,
        rule,
        weight: Weight::Wish(1),
        origin: 0,
    });
    let outcome = search(&instance, &[], Options { threads: 3, ..OPTIONS }, &mut |_| true);
    let verdict = check(&instance, &outcome.placements);
    assert!(verdict.is_valid() && verdict.cost == 0, "{verdict:?}");
}
