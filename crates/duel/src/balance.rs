//! Tests that the built-in rosters make a good game. `--nocapture` shows the manual's figures.

use std::collections::HashSet;

use games_core::dice::{Dice, Seed};

use crate::bot::Bot;
use crate::matchup::Matchup;
use crate::progress::work_out_odds;
use crate::roster::Roster;
use crate::rules::{Action, Arena, Level, Position, Regen, RuleSet, Rules};
use crate::simulate;
use crate::solver::Odds;

const CREATURES: usize = 8;

/// An action is needed where every other one is worse by so much.
const CLEARLY: f64 = 0.01;

fn arena(pair: [usize; 2], set: RuleSet) -> Arena {
    let roster = Roster::built_in(set);
    assert_eq!(roster.creatures().len(), CREATURES);
    let creatures = pair.map(|index| roster.creatures()[index].clone());
    Arena { creatures, rules: Rules { set, regen: Regen::DEFAULT } }
}

/// Every pair of two different creatures, once.
fn pairs() -> impl Iterator<Item = [usize; 2]> {
    (0..CREATURES).flat_map(|one| (0..one).map(move |other| [one, other]))
}

/// The turns of one match.
fn play(bot: &Bot, level: Level, first: usize, dice: &mut Dice) -> Vec<(Position, Action)> {
    let arena = bot.arena();
    let (mut at, mut turns) = (arena.start(first), Vec::new());
    while arena.outcome(at).is_none() {
        let action = bot.choose(level, at, dice);
        turns.push((at, action));
        at = simulate::roll_turn(arena, at, action, dice);
    }
    turns
}

/// What many matches between two players of one level were like.
#[derive(Default)]
struct Habits {
    matches: u32,
    turns: u32,
    longest: usize,
    within_two_attacks: u32,
    prompts: u32,
    prompts_with_one_answer: u32,
}

impl Habits {
    fn add(&mut self, arena: &Arena, turns: &[(Position, Action)]) {
        let attacks = turns.iter().filter(|(_, action)| matches!(action, Action::Attack(_)));
        self.matches += 1;
        self.turns += turns.len() as u32;
        self.longest = self.longest.max(turns.len());
        self.within_two_attacks += u32::from(attacks.count() <= 2);
        for &(at, _) in turns.iter().filter(|&&(at, _)| arena.forced(at).is_none()) {
            self.prompts += 1;
            self.prompts_with_one_answer += u32::from(arena.actions(at).count() == 1);
        }
    }
}

/// All that is measured of one roster.
#[derive(Default)]
struct Survey {
    /// Each creature's chance against each of the others.
    chances: [Vec<f64>; CREATURES],
    /// The actions that are clearly a creature's best somewhere in perfect play.
    needed: HashSet<(usize, Action)>,
    greedy: Habits,
    perfect: Habits,
}

impl Survey {
    fn of(set: RuleSet, matches_per_pair: usize) -> Self {
        let mut survey = Self::default();
        let mut dice = Seed::new(1).dice("test", 0, 0);
        for pair in pairs() {
            let bot = Bot::new(arena(pair, set), work_out_odds);
            let matchup = Matchup::new(bot.arena(), bot.odds());
            assert!(matchup.exact);
            survey.chances[pair[0]].push(matchup.mean());
            survey.chances[pair[1]].push(1.0 - matchup.mean());
            for first in (0..matches_per_pair).map(|number| number % 2) {
                survey.greedy.add(bot.arena(), &play(&bot, Level::Greedy, first, &mut dice));
                let turns = play(&bot, Level::Perfect, first, &mut dice);
                survey.perfect.add(bot.arena(), &turns);
                let needed = turns.into_iter().filter(|&(at, best)| is_needed(&bot, at, best));
                survey.needed.extend(needed.map(|(at, best)| (pair[at.turn], best)));
            }
        }
        survey.report(set);
        survey
    }

    fn report(&self, set: RuleSet) {
        for (level, habits) in [("greedy", &self.greedy), ("perfect", &self.perfect)] {
            println!(
                "{set:?}, {level}: one answer {:.1}%, within two attacks {:.1}%, {:.1} turns, at most {}",
                100.0 * f64::from(habits.prompts_with_one_answer) / f64::from(habits.prompts),
                100.0 * f64::from(habits.within_two_attacks) / f64::from(habits.matches),
                f64::from(habits.turns) / f64::from(habits.matches),
                habits.longest,
            );
        }
    }

    fn assert_good_and_bad_match_ups(&self, edge: f64) {
        for chances in &self.chances {
            assert!(chances.iter().any(|&chance| chance > 0.5 + edge), "{chances:?}");
            assert!(chances.iter().any(|&chance| chance < 0.5 - edge), "{chances:?}");
        }
    }

    fn assert_no_useless_offer(&self, creature: usize, set: RuleSet) {
        for offer in arena([creature; 2], set).offers(0) {
            assert!(self.needed.contains(&(creature, offer)), "{offer:?} of {creature} is useless");
        }
    }
}

fn is_needed(bot: &Bot, at: Position, best: Action) -> bool {
    let others = bot.arena().actions(at).filter(|&other| other != best);
    let next_best = others.map(|other| bot.chance_with(at, other)).reduce(f64::max);
    next_best.is_some_and(|next_best| next_best < bot.chance_with(at, best) - CLEARLY)
}

/// The first creature's share of 4,000 matches.
fn share_of_wins(bot: &Bot, levels: [Level; 2]) -> f64 {
    simulate::run(bot, levels, 4000, Seed::new(1), None).unwrap().wins[0] as f64 / 4000.0
}

#[test]
fn classic_creatures_have_good_and_bad_match_ups_and_no_useless_attack() {
    let survey = Survey::of(RuleSet::Classic, 500);
    survey.assert_good_and_bad_match_ups(0.05);
    // The numbers of the first two are the assignment's.
    for creature in 2..CREATURES {
        survey.assert_no_useless_offer(creature, RuleSet::Classic);
    }
}

#[test]
fn tactical_matches_are_even_and_full_of_choices_and_do_not_drag() {
    let survey = Survey::of(RuleSet::Tactical, 500);
    for habits in [&survey.greedy, &survey.perfect] {
        assert!(habits.prompts_with_one_answer * 10 <= habits.prompts);
        assert!(habits.within_two_attacks * 20 <= habits.matches);
    }
    assert!(survey.perfect.turns <= 20 * survey.perfect.matches && survey.perfect.longest <= 80);
    survey.assert_good_and_bad_match_ups(0.02);
    for (creature, chances) in survey.chances.iter().enumerate() {
        let mean = chances.iter().sum::<f64>() / chances.len() as f64;
        assert!((0.42..=0.58).contains(&mean), "{creature} averages {mean}");
        survey.assert_no_useless_offer(creature, RuleSet::Tactical);
    }
}

#[test]
fn skill_decides_every_tactical_mirror_match() {
    for creature in 0..CREATURES {
        let bot = Bot::new(arena([creature; 2], RuleSet::Tactical), work_out_odds);
        let share = share_of_wins(&bot, [Level::Perfect, Level::Greedy]);
        println!("{}: perfect beats greedy in {share}", bot.arena().creatures[0].name);
        // 60%, and three standard errors to spare.
        assert!(bot.odds().is_exact() && share >= 0.625, "{creature} wins {share}");
    }
}

#[test]
fn estimates_come_near_the_truth_and_play_better_than_greedy() {
    for set in [RuleSet::Classic, RuleSet::Tactical] {
        let arena = arena([0, 1], set);
        let truth = Matchup::new(&arena, &work_out_odds(&arena));
        let bot = Bot::new(arena, Odds::estimate);
        let guess = Matchup::new(bot.arena(), bot.odds());
        assert!((guess.first - truth.first).abs() < 0.1, "{guess:?} {truth:?}");
        assert!((guess.second - truth.second).abs() < 0.1, "{guess:?} {truth:?}");
        let [estimating, greedy] = [Level::Perfect, Level::Greedy].map(|level| {
            simulate::run(&bot, [level, Level::Greedy], 500, Seed::new(1), None).unwrap().wins[0]
        });
        assert!(estimating > greedy + 15, "{set:?}: {estimating} {greedy}");
    }
}
