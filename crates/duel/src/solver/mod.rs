//! The chance to win from any position of a match: exact where a table of them all fits, and
//! otherwise estimated.
//!
//! The solvers use only `+ - * /`, square roots and comparisons, and count their work in steps and
//! never in time, so that every machine gets the same bits.

mod classic;
mod estimate;
mod expectation;
mod limits;
mod pace;
mod probe;
mod tactical;

use estimate::Estimate;
use expectation::chance_with;
pub use limits::Unsolved;

use crate::rules::{Action, Arena, Position, RuleSet};

/// The odds of one arena, which its methods must be given again.
pub struct Odds(Source);

enum Source {
    Classic(classic::Solution),
    Tactical(tactical::Solution),
    Estimate(Estimate),
}

impl Odds {
    /// Exact odds. `on_progress` is told the share of the work that is done.
    pub fn solve(arena: &Arena, on_progress: &mut dyn FnMut(f64)) -> Result<Self, Unsolved> {
        limits::check_length(arena)?;
        Ok(Self(match arena.rules.set {
            RuleSet::Classic => Source::Classic(classic::Solution::new(arena, on_progress)?),
            RuleSet::Tactical => Source::Tactical(tactical::Solution::new(arena, on_progress)?),
        }))
    }

    pub fn estimate(arena: &Arena) -> Self {
        Self(Source::Estimate(Estimate::new(arena)))
    }

    pub fn is_exact(&self) -> bool {
        !matches!(self.0, Source::Estimate(_))
    }

    /// The chance that the creature on turn wins if it takes a legal action, and both play their
    /// best from then on. A draw counts half.
    pub fn chance_with(&self, arena: &Arena, at: Position, action: Action) -> f64 {
        let chance = match &self.0 {
            Source::Classic(solution) => {
                chance_with(arena, at, action, |next| solution.chance(arena, next))
            }
            Source::Tactical(solution) => {
                chance_with(arena, at, action, |next| solution.chance(next))
            }
            Source::Estimate(estimate) => {
                let depth = Estimate::depth(arena, at);
                chance_with(arena, at, action, |next| estimate.chance(arena, next, depth))
            }
        };
        chance.clamp(0.0, 1.0)
    }

    /// The chance of the creature on turn, with its best action.
    pub fn chance(&self, arena: &Arena, at: Position) -> f64 {
        arena.actions(at).map(|action| self.chance_with(arena, at, action)).fold(0.0, f64::max)
    }
}

#[cfg(test)]
mod tests;
