//! The computer player, and the odds behind hints and `solve`.

mod arena;
mod estimate;
mod exact;
mod layer;

use std::sync::OnceLock;

use games_core::dice::Dice;

pub use arena::{Arena, Outcome, Position};
use estimate::Estimate;
use exact::Solution;

use crate::rules::{Attack, Level};

pub struct Bot {
    arena: Arena,
    /// Worked out when first needed, so that a game between people starts at once.
    odds: OnceLock<Odds>,
}

enum Odds {
    Exact(Solution),
    Estimated(Estimate),
}

impl Bot {
    pub fn new(arena: Arena) -> Self {
        Self { arena, odds: OnceLock::new() }
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// Whether its chances are exact, and not estimates.
    pub fn is_exact(&self) -> bool {
        matches!(self.odds(), Odds::Exact(_))
    }

    /// An attack and its place in the creature's list; `None` if the creature must rest.
    pub fn choose(&self, level: Level, at: Position, dice: &mut Dice) -> Option<(usize, &Attack)> {
        let mut attacks = self.arena.attacks(at);
        match (level, attacks.clone().count()) {
            (_, 0 | 1) => attacks.next(),
            (Level::Random, count) => attacks.nth(dice.below(count)),
            (Level::Greedy, _) => self.best_by(at, |_| 0.0),
            (Level::Perfect, _) => self.best(at),
        }
    }

    /// The attack with the best chance to win.
    pub fn best(&self, at: Position) -> Option<(usize, &Attack)> {
        self.best_by(at, |attack| self.chance_with(at, attack))
    }

    /// The chance to win with an attack that the creature on turn can pay for. A draw counts half.
    pub fn chance_with(&self, at: Position, attack: &Attack) -> f64 {
        let arena = &self.arena;
        let chance = match self.odds() {
            Odds::Exact(solution) => {
                arena.chance_with(at, attack, |next| solution.chance(arena, next))
            }
            Odds::Estimated(estimate) => {
                let depth = Estimate::depth(arena, at);
                arena.chance_with(at, attack, |next| estimate.chance(arena, next, depth))
            }
        };
        chance.clamp(0.0, 1.0)
    }

    /// The first creature's chance to win if it begins, and if the second does.
    pub fn opening_chances(&self) -> [f64; 2] {
        let [first, second] = [0, 1].map(|side| {
            let at = self.arena.start(side);
            let chances = self.arena.attacks(at).map(|(_, attack)| self.chance_with(at, attack));
            chances.fold(0.0, f64::max)
        });
        [first, 1.0 - second]
    }

    /// Among attacks of equal `merit`, the most damage to expect decides, and then the lowest cost.
    fn best_by(&self, at: Position, merit: impl Fn(&Attack) -> f64) -> Option<(usize, &Attack)> {
        let rated = self.arena.attacks(at).map(|(index, attack)| {
            let damage = attack.expected_damage(at.health[1 - at.turn]);
            ([merit(attack), damage, -f64::from(attack.energy)], (index, attack))
        });
        rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, best)| best)
    }

    fn odds(&self) -> &Odds {
        let estimate = || Odds::Estimated(Estimate::new(&self.arena));
        self.odds.get_or_init(|| Solution::new(&self.arena).map_or_else(estimate, Odds::Exact))
    }
}

#[cfg(test)]
mod tests;
