//! A creature in a fight.

use std::fmt;

use games_core::text::sanitize;

use super::attack::Attack;
use super::rule_set::{GUARD_PERCENT, REST_PERCENT, Rules, share};

/// It borrows what never changes, so that a solver can afford one for every turn that it tries.
#[derive(Clone, Copy, Debug)]
pub struct Creature<'a> {
    pub name: &'a str,
    pub health: u32,
    pub max_health: u32,
    pub energy: u32,
    pub max_energy: u32,
    pub attacks: &'a [Attack],
    pub is_guarding: bool,
}

impl Creature<'_> {
    pub fn is_dead(&self) -> bool {
        self.health == 0
    }

    pub fn can_pay(&self, attack: &Attack) -> bool {
        attack.energy <= self.energy
    }

    pub fn can_attack(&self) -> bool {
        self.attacks.iter().any(|attack| self.can_pay(attack))
    }

    /// The energy that a tactical rest gives, before its maximum is minded.
    pub fn rest_gain(&self) -> u32 {
        share(self.max_energy, REST_PERCENT)
    }

    /// The energy that raising its guard takes.
    pub fn guard_cost(&self) -> u32 {
        share(self.max_energy, GUARD_PERCENT).min(self.max_energy)
    }

    /// Gives the health that was really lost. A guard halves the hit, rounded up, and falls.
    pub(super) fn take_hit(&mut self, strength: u32) -> u32 {
        let strength = if self.is_guarding { strength.div_ceil(2) } else { strength };
        let lost = strength.min(self.health);
        self.health -= lost;
        self.is_guarding = false;
        lost
    }

    /// Gives the health that was really gained.
    pub(super) fn heal(&mut self, health: u32) -> u32 {
        let gained = health.min(self.max_health - self.health);
        self.health += gained;
        gained
    }

    /// Gives the energy that was really lost.
    pub(super) fn lose_energy(&mut self, energy: u32) -> u32 {
        let lost = energy.min(self.energy);
        self.energy -= lost;
        lost
    }

    /// Gives the energy that was really gained.
    pub(super) fn gain_energy(&mut self, energy: u32) -> u32 {
        let gained = energy.min(self.max_energy - self.energy);
        self.energy += gained;
        gained
    }

    pub(super) fn regenerate(&mut self, rules: Rules) {
        if !self.is_dead() {
            self.gain_energy(rules.regeneration(self.energy, self.max_energy));
        }
    }
}

impl fmt::Display for Creature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, health, max_health, energy, max_energy, .. } = self;
        write!(f, "{} (health {health}/{max_health}, energy {energy}/{max_energy})", sanitize(name))
    }
}
