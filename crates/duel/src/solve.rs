//! The odds of a pair before the first attack, and of all pairs in a roster.

use anyhow::ensure;
use games_core::simulate::Progress;
use serde::Serialize;

use crate::bot::{Arena, Bot};
use crate::rules::{Regen, Species};

/// The table grows with the square of this, and each entry may take a second.
const MAX_IN_TABLE: usize = 100;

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
    pub fn new(creatures: [Species; 2], regen: Regen) -> Self {
        let names = creatures.each_ref().map(|creature| creature.name.clone());
        let bot = Bot::new(Arena { creatures, regen });
        let [first, second] = bot.opening_chances().map(rounded);
        Self { first, second, exact: bot.is_exact(), creatures: names }
    }

    /// If chance decides who begins.
    pub fn mean(&self) -> f64 {
        (self.first + self.second) / 2.0
    }

    fn reversed(&self) -> Self {
        let [one, other] = self.creatures.clone();
        let [first, second] = [self.second, self.first].map(|chance| rounded(1.0 - chance));
        Self { first, second, exact: self.exact, creatures: [other, one] }
    }
}

/// Every creature against every other: a row for each, in the roster's order.
pub fn all_pairs(creatures: &[Species], regen: Regen) -> anyhow::Result<Vec<Vec<Matchup>>> {
    let count = creatures.len();
    ensure!(
        (2..=MAX_IN_TABLE).contains(&count),
        "the table of all pairs takes 2 to {MAX_IN_TABLE} creatures, and the roster has {count}; \
         name two of them"
    );
    // One pair at a time, so that the limit on memory holds.
    let progress = Progress::new("Solving", (count * (count - 1) / 2) as u64);
    let mut rows = vec![Vec::new(); count];
    for one in 0..count {
        for other in one + 1..count {
            let matchup = Matchup::new([creatures[one].clone(), creatures[other].clone()], regen);
            rows[other].push(matchup.reversed());
            rows[one].push(matchup);
            progress.advance(1);
        }
    }
    Ok(rows)
}

/// To the six decimals that the solver's numbers are good for.
pub fn rounded(chance: f64) -> f64 {
    (chance * 1e6).round() / 1e6
}
