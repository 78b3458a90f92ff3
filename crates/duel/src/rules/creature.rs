//! Creatures and their attacks.

use std::collections::HashSet;
use std::fmt;

use anyhow::{Context, ensure};
use games_core::text::{fold, quote, sanitize};
use serde::{Deserialize, Serialize};

use super::bounded::{AtMost, points};

const MAX_ATTACKS: usize = 100;
const MAX_NAME_CHARS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
}

impl Attack {
    /// The health that it takes, on average, from a creature that has so much left.
    pub fn expected_damage(&self, health: u32) -> f64 {
        self.possibility * f64::from(self.strength.min(health))
    }

    fn check(&self) -> anyhow::Result<()> {
        ensure!(self.strength > 0, "the strength must be at least 1");
        ensure!(
            self.possibility > 0.0 && self.possibility <= 1.0,
            "the possibility is {:?}, but must be above 0 and at most 1 (write 90% as 0.9)",
            self.possibility
        );
        Ok(())
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, strength, energy, possibility } = self;
        let name = sanitize(name);
        write!(f, "{name} (strength {strength}, possibility {possibility}, energy {energy})")
    }
}

/// A creature as a roster describes it, before any fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a creature: an object with a name, health, energy and attacks")]
pub struct Species {
    pub name: String,
    #[serde(deserialize_with = "points")]
    pub health: u32,
    #[serde(deserialize_with = "points")]
    pub energy: u32,
    #[serde(deserialize_with = "AtMost::<_, MAX_ATTACKS>::read")]
    pub attacks: Vec<Attack>,
}

impl Species {
    /// The attacks that so much energy pays for, each with its place in the list.
    pub fn affordable(&self, energy: u32) -> impl Iterator<Item = (usize, &Attack)> + Clone {
        self.attacks.iter().enumerate().filter(move |(_, attack)| attack.energy <= energy)
    }

    pub fn can_attack(&self, energy: u32) -> bool {
        self.affordable(energy).next().is_some()
    }

    /// Says what would keep it from fighting, by name.
    pub fn check(&self) -> anyhow::Result<()> {
        check_names("creature", [self.name.as_str()])?;
        self.check_numbers().with_context(|| format!("creature {}", quote(&self.name)))
    }

    fn check_numbers(&self) -> anyhow::Result<()> {
        ensure!(self.health > 0, "the health must be at least 1");
        check_names("attack", self.attacks.iter().map(|attack| attack.name.as_str()))?;
        for attack in &self.attacks {
            attack.check().with_context(|| format!("attack {}", quote(&attack.name)))?;
        }
        ensure!(
            self.can_attack(self.energy),
            "it has no usable attack; give it one that costs at most its energy, {}",
            self.energy
        );
        Ok(())
    }
}

/// Players choose by name, in any case and without accents, so names must differ in more than that.
pub fn check_names<'a>(kind: &str, names: impl IntoIterator<Item = &'a str>) -> anyhow::Result<()> {
    let mut seen = HashSet::new();
    for (number, name) in (1..).zip(names) {
        ensure!(!name.trim().is_empty(), "{kind} {number} has no name");
        ensure!(
            name.chars().nth(MAX_NAME_CHARS).is_none(),
            "the name {} is longer than the limit of {MAX_NAME_CHARS} characters",
            quote(name)
        );
        ensure!(seen.insert(fold(name)), "two {kind}s are named {}; rename one", quote(name));
    }
    Ok(())
}

/// The percentage of its energy that a creature gains on the other's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Regen(pub u8);

impl Regen {
    pub const MAX: u8 = 100;

    pub fn is_off(self) -> bool {
        self.0 == 0
    }

    /// The energy after it. The gain is at least 1, or a drained creature would never recover.
    pub fn apply(self, energy: u32, max_energy: u32) -> u32 {
        let share = u64::from(energy) * u64::from(self.0) / 100;
        let gain = share.max(u64::from(!self.is_off()));
        (u64::from(energy) + gain).min(max_energy.into()) as u32
    }
}

/// A creature in a fight.
#[derive(Clone, Debug)]
pub struct Creature {
    pub name: String,
    pub health: u32,
    pub max_health: u32,
    pub energy: u32,
    pub max_energy: u32,
    pub attacks: Vec<Attack>,
}

impl Creature {
    pub fn new(name: String, species: &Species) -> Self {
        let Species { health, energy, .. } = *species;
        let attacks = species.attacks.clone();
        Self { name, health, max_health: health, energy, max_energy: energy, attacks }
    }

    pub fn is_dead(&self) -> bool {
        self.health == 0
    }

    pub fn can_pay(&self, attack: &Attack) -> bool {
        attack.energy <= self.energy
    }

    pub fn must_rest(&self) -> bool {
        !self.attacks.iter().any(|attack| self.can_pay(attack))
    }

    /// Gives the health that was really lost.
    pub fn take_hit(&mut self, strength: u32) -> u32 {
        let lost = strength.min(self.health);
        self.health -= lost;
        lost
    }

    pub fn regenerate(&mut self, regen: Regen) {
        if !self.is_dead() {
            self.energy = regen.apply(self.energy, self.max_energy);
        }
    }
}

impl fmt::Display for Creature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, health, max_health, energy, max_energy, .. } = self;
        write!(f, "{} (health {health}/{max_health}, energy {energy}/{max_energy})", sanitize(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regeneration_rounds_down_gives_at_least_1_and_stops_at_the_maximum() {
        let after = [0, 9, 19, 20, 60, 115, 120].map(|energy| Regen(10).apply(energy, 120));
        assert_eq!(after, [1, 10, 20, 22, 66, 120, 120]);
        assert_eq!(Regen(0).apply(0, 120), 0);
        assert_eq!(Regen(100).apply(u32::MAX - 1, u32::MAX), u32::MAX);
    }
}
