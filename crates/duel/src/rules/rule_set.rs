//! The two rule sets, and how energy comes back under each.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// The share of its maximum energy that a creature gains by resting, under the tactical rules.
pub const REST_PERCENT: u8 = 30;

/// The share that it pays to raise its guard.
pub const GUARD_PERCENT: u8 = 20;

/// Under the classic rules every turn is an attack. Under the tactical ones a creature may also
/// rest or guard, and an attack may heal, drain or stun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    #[default]
    Classic,
    Tactical,
}

/// The percentage by which a creature's energy grows on the other's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Regen(pub u8);

impl Regen {
    pub const DEFAULT: Self = Self(10);
    pub const MAX: u8 = 100;

    pub fn is_off(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Display for Regen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub set: RuleSet,
    pub regen: Regen,
}

impl Rules {
    /// What a creature gains on the other's turn, before its maximum is minded.
    pub(super) fn regeneration(self, energy: u32, max_energy: u32) -> u32 {
        match self.set {
            RuleSet::Classic => share(energy, self.regen.0),
            RuleSet::Tactical => share(max_energy, self.regen.0),
        }
    }

    /// Whether a creature that has spent its energy never gets it back.
    pub fn is_energy_finite(self) -> bool {
        match self.set {
            RuleSet::Classic => self.regen.is_off(),
            RuleSet::Tactical => false,
        }
    }
}

/// Rounded down, but at least 1 unless `percent` is 0, or a drained creature would never recover.
pub(super) fn share(points: u32, percent: u8) -> u32 {
    let share = u64::from(points) * u64::from(percent) / 100;
    (share as u32).max(u32::from(percent > 0))
}
