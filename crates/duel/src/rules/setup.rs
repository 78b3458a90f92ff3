//! All that is decided before the first attack.

use anyhow::ensure;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::attack::is_default;
use super::rule_set::{Regen, RuleSet, Rules};
use super::species::Species;

pub const MAX_ROUNDS: u64 = 100_000;

/// What is new in format 2 is left out where it has its default, so that format 1 can be written.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub creatures: [Species; 2],
    /// How the computer plays each creature; `None` where a person does.
    pub computers: [Option<Level>; 2],
    pub regen: Regen,
    /// Who begins the first match, 1 or 2, unless chance decides.
    pub first: Option<u8>,
    /// How the first attacks of the first match turn out, whatever their possibility.
    pub rolls: Vec<Roll>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: RuleSet,
    /// The number of matches, where it is more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u64>,
}

/// How a later match differs from the first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rematch {
    /// Who begins, 1 or 2.
    pub first: u8,
    /// The creatures, where they are not those of the first match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub creatures: Option<[Species; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    Greedy,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Roll {
    Hit,
    Miss,
}

impl Setup {
    pub fn rules(&self) -> Rules {
        Rules { set: self.rules, regen: self.regen }
    }

    pub fn has_person(&self) -> bool {
        self.computers.contains(&None)
    }

    pub fn planned_rounds(&self) -> u64 {
        self.rounds.unwrap_or(1)
    }

    /// The setup of a later match.
    pub(super) fn changed_by(&self, rematch: &Rematch) -> Self {
        Self {
            creatures: rematch.creatures.as_ref().unwrap_or(&self.creatures).clone(),
            first: Some(rematch.first),
            rolls: Vec::new(),
            ..*self
        }
    }

    pub(super) fn check(&self) -> anyhow::Result<()> {
        ensure!(self.regen.0 <= Regen::MAX, "regen must be at most {}", Regen::MAX);
        ensure!(matches!(self.first, None | Some(1 | 2)), "first must be 1 or 2");
        ensure!(
            (1..=MAX_ROUNDS).contains(&self.planned_rounds()),
            "a game has 1 to {MAX_ROUNDS} rounds"
        );
        self.creatures.iter().try_for_each(Species::check)
    }
}
