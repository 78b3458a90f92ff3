//! An attack, as a roster describes it.

use std::fmt;

use anyhow::ensure;
use games_core::text::sanitize;
use serde::{Deserialize, Serialize};

use super::bounded::points;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an attack: an object with a name, strength, energy and possibility")]
pub struct Attack {
    pub name: String,
    /// The health that a hit takes.
    #[serde(deserialize_with = "points")]
    pub strength: u32,
    /// What it costs, hit or miss.
    #[serde(deserialize_with = "points")]
    pub energy: u32,
    /// The chance of a hit.
    pub possibility: f64,
    /// Under the tactical rules, the health that a hit gives the attacker.
    #[serde(default, deserialize_with = "points", skip_serializing_if = "is_default")]
    pub heal: u32,
    /// Under the tactical rules, the energy that a hit takes from the target.
    #[serde(default, deserialize_with = "points", skip_serializing_if = "is_default")]
    pub drain: u32,
    /// Under the tactical rules, whether a hit costs the target its next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stun: bool,
}

/// For leaving out of a file what a reader would assume anyway.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Attack {
    /// The health that it takes, on average, from a creature that has so much left and no guard.
    pub fn expected_damage(&self, health: u32) -> f64 {
        self.possibility * f64::from(self.strength.min(health))
    }

    pub(super) fn check(&self) -> anyhow::Result<()> {
        ensure!(self.strength > 0, "the strength must be at least 1");
        ensure!(
            self.possibility > 0.0 && self.possibility <= 1.0,
            "the possibility is {:?}, but must be above 0 and at most 1 (write 90% as 0.9)",
            self.possibility
        );
        ensure!(
            self.heal < self.strength,
            "it heals {}, but must heal less than its strength, {}, so that every match ends",
            self.heal,
            self.strength
        );
        Ok(())
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, strength, energy, possibility, .. } = self;
        let name = sanitize(name);
        write!(f, "{name} (strength {strength}, possibility {possibility}, energy {energy})")
    }
}
