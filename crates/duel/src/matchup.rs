//! The odds of a pair before the first attack.

use serde::Serialize;

use crate::rules::Arena;
use crate::solver::Odds;

/// The first creature's chance to win if both play perfectly. A draw counts half.
#[derive(Clone, Debug, Serialize)]
pub struct Matchup {
    /// If it begins.
    pub first: f64,
    /// If the other does.
    pub second: f64,
    pub exact: bool,
    pub creatures: [String; 2],
}

impl Matchup {
    pub fn new(arena: &Arena, odds: &Odds) -> Self {
        Self {
            first: rounded(odds.chance(arena, arena.start(0))),
            second: rounded(1.0 - odds.chance(arena, arena.start(1))),
            exact: odds.is_exact(),
            creatures: arena.creatures.each_ref().map(|species| species.name.clone()),
        }
    }

    /// If chance decides who begins.
    pub fn mean(&self) -> f64 {
        (self.first + self.second) / 2.0
    }

    /// The same from the other creature's side.
    pub fn reversed(&self) -> Self {
        let [one, other] = self.creatures.clone();
        let [first, second] = [self.second, self.first].map(|chance| rounded(1.0 - chance));
        Self { first, second, exact: self.exact, creatures: [other, one] }
    }
}

/// A creature's chance against one of several others, drawn at random.
pub fn mean_of(matchups: &[Matchup]) -> f64 {
    matchups.iter().map(Matchup::mean).sum::<f64>() / matchups.len() as f64
}

/// To the six decimals that the solver's numbers are good for.
pub fn rounded(chance: f64) -> f64 {
    (chance * 1e6).round() / 1e6
}
