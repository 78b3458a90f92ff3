//! The computer player.

use std::sync::OnceLock;

use games_core::dice::Dice;

use crate::rules::{Action, Arena, Level, Position};
use crate::solver::Odds;

pub struct Bot {
    arena: Arena,
    /// Worked out when first needed, so that a game between people starts at once.
    odds: OnceLock<Odds>,
    work_out_odds: fn(&Arena) -> Odds,
}

impl Bot {
    /// `work_out_odds` is the caller's, because only it knows whether anyone is watching the wait.
    pub fn new(arena: Arena, work_out_odds: fn(&Arena) -> Odds) -> Self {
        Self { arena, odds: OnceLock::new(), work_out_odds }
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn odds(&self) -> &Odds {
        self.odds.get_or_init(|| (self.work_out_odds)(&self.arena))
    }

    pub fn choose(&self, level: Level, at: Position, dice: &mut Dice) -> Action {
        let mut actions = self.arena.actions(at);
        let chosen = match (level, actions.clone().count()) {
            (_, 1) => actions.next(),
            (Level::Random, count) => actions.nth(dice.below(count)),
            (Level::Greedy, _) => Some(self.best_by(at, |_| 0.0)),
            (Level::Perfect, _) => Some(self.best(at)),
        };
        chosen.expect("there is always an action")
    }

    /// The action with the best chance to win.
    pub fn best(&self, at: Position) -> Action {
        self.best_by(at, |action| self.chance_with(at, action))
    }

    /// The chance to win with a legal action. A draw counts half.
    pub fn chance_with(&self, at: Position, action: Action) -> f64 {
        self.odds().chance_with(&self.arena, at, action)
    }

    /// The first of the actions with the most `merit`, and among those the greediest.
    fn best_by(&self, at: Position, merit: impl Fn(Action) -> f64) -> Action {
        let rated = self.arena.actions(at).map(|action| (merit(action), action));
        let best = rated.reduce(|best, next| {
            let is_better = next.0 > best.0
                || next.0 == best.0 && self.greed(at, next.1) > self.greed(at, best.1);
            if is_better { next } else { best }
        });
        best.expect("there is always an action").1
    }

    /// The damage to expect, and then the energy that is left.
    fn greed(&self, at: Position, action: Action) -> (f64, u32) {
        let hit = self.arena.turn(at, action, true);
        let possibility = self.arena.attack(at.turn, action).map_or(0.0, |it| it.possibility);
        (possibility * f64::from(hit.damage), hit.next.energy[at.turn])
    }
}

#[cfg(test)]
mod tests {
    use games_core::dice::Seed;
    use games_core::play::Game;

    use super::*;
    use crate::rules::RuleSet;
    use crate::rules::testing::{arena, random_setup, setup, species, start};

    fn solve(arena: &Arena) -> Odds {
        Odds::solve(arena, &mut |_| {}).unwrap()
    }

    #[test]
    fn every_level_obeys_the_rules_with_exact_odds_and_with_estimates() {
        for case in 0..800 {
            let mut dice = Seed::new(case).dice("test", 0, 0);
            let setup =
                random_setup([RuleSet::Classic, RuleSet::Tactical][dice.below(2)], &mut dice);
            let bot = Bot::new(arena(&setup), if case % 2 == 0 { solve } else { Odds::estimate });
            let mut game = start(&setup, case);
            while !game.status().is_over() {
                let level = [Level::Random, Level::Greedy, Level::Perfect][dice.below(3)];
                let action = bot.choose(level, game.position(), &mut dice);
                assert!((0.0..=1.0).contains(&bot.chance_with(game.position(), action)));
                game.play(&game.number_of(action).unwrap()).unwrap();
            }
            assert!(!game.is_out_of_turns());
        }
    }

    #[test]
    fn greedy_takes_the_most_damage_that_counts_and_then_the_cheapest() {
        let imp = species(100, 50, &[(500, 10, 0.2), (40, 20, 0.9), (40, 15, 0.9), (90, 60, 1.0)]);
        let bot = Bot::new(arena(&setup([imp.clone(), imp], 10)), solve);
        let mut dice = Seed::new(1).dice("test", 0, 0);
        assert_eq!(bot.choose(Level::Greedy, bot.arena.start(0), &mut dice), Action::Attack(2));
    }
}
