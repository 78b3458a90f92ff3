//! All that is decided before the first attack.

use anyhow::ensure;
use clap::ValueEnum;
use games_core::text::fold;
use serde::{Deserialize, Serialize};

use super::creature::{Regen, Species};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub creatures: [Species; 2],
    /// How the computer plays each creature; `None` where a person does.
    pub computers: [Option<Level>; 2],
    pub regen: Regen,
    /// Who begins, 1 or 2, unless chance decides.
    pub first: Option<u8>,
    /// How the first attacks turn out, whatever their possibility.
    pub rolls: Vec<Roll>,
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
    pub(super) fn check(&self) -> anyhow::Result<()> {
        ensure!(self.regen.0 <= Regen::MAX, "regen must be at most {}", Regen::MAX);
        ensure!(matches!(self.first, None | Some(1 | 2)), "first must be 1 or 2");
        self.creatures.iter().try_for_each(Species::check)
    }
}

/// Two of a kind are told apart by their players' numbers.
pub fn names_of([one, other]: &[Species; 2]) -> [String; 2] {
    if fold(&one.name) == fold(&other.name) {
        [format!("{} 1", one.name), format!("{} 2", other.name)]
    } else {
        [one.name.clone(), other.name.clone()]
    }
}
