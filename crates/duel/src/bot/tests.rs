use std::collections::{HashMap, HashSet};

use games_core::dice::Seed;
use games_core::play::{Game, Status};

use super::*;
use crate::roster::Roster;
use crate::rules::testing::{random_setup, setup, species, start};
use crate::rules::{Event, Regen, Setup};
use crate::simulate;

fn arena(setup: &Setup) -> Arena {
    Arena { creatures: setup.creatures.clone(), regen: setup.regen }
}

fn estimating(arena: Arena) -> Bot {
    Bot { odds: Odds::Estimated(Estimate::new(&arena)).into(), arena }
}

/// The chance of the creature on turn in every position that can occur, by plain value iteration.
fn naive_solution(arena: &Arena) -> HashMap<Position, f64> {
    let mut chances = HashMap::new();
    let mut open = vec![arena.start(0), arena.start(1)];
    while let Some(at) = open.pop() {
        if arena.outcome(at).is_none() && chances.insert(at, 0.5).is_none() {
            for (_, attack) in arena.attacks(at) {
                open.extend([true, false].map(|is_hit| arena.after_attack(at, attack, is_hit)));
            }
            open.extend(arena.attacks(at).next().is_none().then(|| arena.after_rest(at)));
        }
    }
    let mut positions: Vec<Position> = chances.keys().copied().collect();
    positions.sort_by_key(|at| (at.health, at.energy, at.turn));
    loop {
        let mut change: f64 = 0.0;
        for &at in &positions {
            let with = |(_, attack)| arena.chance_with(at, attack, |next| chances[&next]);
            let best = arena.attacks(at).map(with).reduce(f64::max);
            let best = best.unwrap_or_else(|| 1.0 - chances[&arena.after_rest(at)]);
            change = change.max((chances.insert(at, best).unwrap() - best).abs());
        }
        if change < 1e-10 {
            return chances;
        }
    }
}

fn assert_solved_like_naive(arena: &Arena) {
    let solution = Solution::new(arena).unwrap();
    for (at, expected) in naive_solution(arena) {
        let chance = solution.chance(arena, at);
        assert!((chance - expected).abs() < 1e-5, "{chance} != {expected}: {at:?} {arena:?}");
    }
}

#[test]
fn the_solver_agrees_with_a_naive_one_in_every_position() {
    for case in 0..150 {
        assert_solved_like_naive(&arena(&random_setup(&mut Seed::new(case).dice("test", 0, 0))));
    }
}

#[test]
fn the_arena_follows_the_rules_and_every_level_obeys_them() {
    for case in 0..600 {
        let mut dice = Seed::new(case).dice("test", 0, 0);
        let setup = random_setup(&mut dice);
        let bot = if case % 2 == 0 { Bot::new(arena(&setup)) } else { estimating(arena(&setup)) };
        let (mut game, arena) = (start(&setup, case), bot.arena());
        let mut at = arena.start(game.turn());
        while !game.status().is_over() {
            assert_eq!((Position::of(&game), arena.outcome(at)), (at, None));
            let level = [Level::Random, Level::Greedy, Level::Perfect][dice.below(3)];
            let (index, attack) = bot.choose(level, at, &mut dice).unwrap();
            assert!((0.0..=1.0).contains(&bot.chance_with(at, attack)));
            for event in game.play(&(index + 1)).unwrap() {
                at = match event {
                    Event::Attack { hit, .. } => arena.after_attack(at, attack, hit),
                    Event::Rest { .. } => arena.after_rest(at),
                };
            }
        }
        let winners = match arena.outcome(at).unwrap() {
            Outcome::Win(side) => vec![side],
            Outcome::Draw => vec![],
        };
        assert_eq!(game.status(), Status::Won(winners));
    }
}

#[test]
fn greedy_takes_the_most_damage_that_counts_and_then_the_cheapest() {
    let imp = species(100, 50, &[(500, 10, 0.2), (40, 20, 0.9), (40, 15, 0.9), (90, 60, 1.0)]);
    let bot = Bot::new(arena(&setup([imp.clone(), imp], 10)));
    let choice = bot.choose(Level::Greedy, bot.arena.start(0), &mut Seed::new(1).dice("", 0, 0));
    assert_eq!(choice.unwrap().0, 2);
}

#[test]
fn built_in_creatures_have_good_and_bad_match_ups_and_no_useless_attack() {
    const CLEARLY: f64 = 0.01;
    let roster = Roster::open(None).unwrap();
    let creatures = roster.creatures();
    let mut chances = vec![Vec::new(); creatures.len()];
    let mut needed = HashSet::new();
    let mut dice = Seed::new(1).dice("test", 0, 0);
    for pair in (0..creatures.len()).flat_map(|one| (0..one).map(move |other| [one, other])) {
        let creatures = pair.map(|index| creatures[index].clone());
        let bot = Bot::new(Arena { creatures, regen: Regen(10) });
        let ([first, second], arena) = (bot.opening_chances(), bot.arena());
        assert!(bot.is_exact());
        chances[pair[0]].push((first + second) / 2.0);
        chances[pair[1]].push(1.0 - (first + second) / 2.0);
        for number in 0..100 {
            let mut at = arena.start(number % 2);
            while arena.outcome(at).is_none() {
                let Some((index, best)) = bot.best(at) else {
                    at = arena.after_rest(at);
                    continue;
                };
                let others = arena.attacks(at).filter(|&(other, _)| other != index);
                let next_best = others.map(|(_, it)| bot.chance_with(at, it)).reduce(f64::max);
                if next_best.is_some_and(|next| next < bot.chance_with(at, best) - CLEARLY) {
                    needed.insert((pair[at.turn], index));
                }
                at = arena.after_attack(at, best, dice.chance(best.possibility));
            }
        }
    }
    for (index, (creature, chances)) in creatures.iter().zip(chances).enumerate() {
        let (good, bad) =
            (chances.iter().any(|&it| it > 0.55), chances.iter().any(|&it| it < 0.45));
        assert!(good && bad, "{}: {chances:?}", creature.name);
        for (number, attack) in creature.attacks.iter().enumerate() {
            let is_the_assignments = index < 2;
            assert!(is_the_assignments || needed.contains(&(index, number)), "{attack} is useless");
        }
    }
}

#[test]
fn the_longest_matches_that_count_as_exact_are_still_accurate() {
    for (health, possibility) in [(50, 0.5), (10, 0.1), (2, 0.02), (1, 0.01)] {
        let slow = species(health, 0, &[(1, 0, possibility)]);
        assert_solved_like_naive(&arena(&setup([slow.clone(), slow], 10)));
    }
}

#[test]
fn pairs_past_a_limit_get_estimates_that_are_chances() {
    let jab = (7, 1, 0.5);
    for creature in [
        species(1_000_000, 100, &[jab]),
        species(100, 1_000_000_000, &[jab]),
        species(1500, 200, &[jab, (5, 0, 1.0)]),
        species(100, 10, &[(1, 0, 5e-324)]),
        species(51, 0, &[(1, 0, 0.5)]),
        species(1_000_000_000, 0, &[(1, 0, 1.0), (1_000_000_000, 0, 1e-9)]),
    ] {
        for regen in [0, 10] {
            let bot = Bot::new(arena(&setup([creature.clone(), creature.clone()], regen)));
            let [first, second] = bot.opening_chances();
            assert!(!bot.is_exact(), "{creature:?}");
            assert!(first > 0.45 && (first + second - 1.0).abs() < 1e-9, "{first} {creature:?}");
        }
    }
}

#[test]
fn estimates_come_near_the_truth_and_play_better_than_greedy() {
    let creatures = Roster::open(None).unwrap().pair(["Pikachu", "Voldemort"]).unwrap();
    let bot = estimating(Arena { creatures, regen: Regen(10) });
    let [first, second] = bot.opening_chances();
    assert!((first - 0.8087).abs() < 0.08 && (second - 0.7156).abs() < 0.08, "{first} {second}");
    let wins = |levels| simulate::run(&bot, levels, 1000, Seed::new(1), None).unwrap().wins[0];
    let (estimating, greedy) = (wins([Level::Perfect, Level::Greedy]), wins([Level::Greedy; 2]));
    assert!(estimating > greedy + 30, "{estimating} {greedy}");
}
