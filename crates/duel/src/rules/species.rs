//! A creature as a roster describes it, before any fight.

use std::collections::HashSet;

use anyhow::{Context, ensure};
use games_core::text::{fold, quote};
use serde::{Deserialize, Serialize};

use super::attack::Attack;
use super::bounded::{AtMost, points};

pub const MAX_ATTACKS: usize = 100;
pub const MAX_NAME_CHARS: usize = 100;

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
    /// The lines of its picture, if its roster gave one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub art: Vec<String>,
}

impl Species {
    /// The attacks that it can pay for when its energy is full, each with its place in the list.
    pub fn usable_attacks(&self) -> impl Iterator<Item = (usize, &Attack)> {
        self.attacks.iter().enumerate().filter(|(_, attack)| attack.energy <= self.energy)
    }

    /// Says what would keep it from fighting, by name.
    pub fn check(&self) -> anyhow::Result<()> {
        check_names("creature", [self.name.as_str()])?;
        self.check_fitness().with_context(|| format!("creature {}", quote(&self.name)))
    }

    fn check_fitness(&self) -> anyhow::Result<()> {
        ensure!(self.health > 0, "the health must be at least 1");
        check_names("attack", self.attacks.iter().map(|attack| attack.name.as_str()))?;
        for attack in &self.attacks {
            attack.check().with_context(|| format!("attack {}", quote(&attack.name)))?;
        }
        ensure!(
            self.usable_attacks().next().is_some(),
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

/// The names of two opponents. Two of a kind are told apart by their players' numbers.
pub fn names_of([one, other]: [&str; 2]) -> [String; 2] {
    if fold(one) == fold(other) {
        [format!("{one} 1"), format!("{other} 2")]
    } else {
        [one.to_owned(), other.to_owned()]
    }
}
