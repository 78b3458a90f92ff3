//! Creatures and matches for tests.

use games_core::dice::{Dice, Seed};
use games_core::play::{Game, Round};

use super::{Arena, Attack, Match, Regen, RuleSet, Setup, Species};

/// Each attack is its strength, energy and possibility.
pub fn species(health: u32, energy: u32, attacks: &[(u32, u32, f64)]) -> Species {
    let attacks = (1..).zip(attacks).map(|(number, &(strength, energy, possibility))| Attack {
        name: format!("Attack {number}"),
        strength,
        energy,
        possibility,
        ..Attack::default()
    });
    Species { name: "Imp".into(), health, energy, attacks: attacks.collect(), art: Vec::new() }
}

/// One classic match that player 1 begins.
pub fn setup(creatures: [Species; 2], regen: u8) -> Setup {
    Setup {
        creatures,
        computers: [None; 2],
        regen: Regen(regen),
        first: Some(1),
        rolls: Vec::new(),
        rules: RuleSet::Classic,
        rounds: None,
    }
}

pub fn arena(setup: &Setup) -> Arena {
    Arena { creatures: setup.creatures.clone(), rules: setup.rules() }
}

pub fn start(setup: &Setup, seed: u64) -> Match {
    Match::start(setup, &None, Round::new(Seed::new(seed), 0)).unwrap().0
}

pub fn random_setup(rules: RuleSet, dice: &mut Dice) -> Setup {
    let creatures = [random_species(dice), random_species(dice)];
    Setup { first: None, rules, ..setup(creatures, [0, 10, 35, 100][dice.below(4)]) }
}

/// A small creature that may have free, sure, deadly and unaffordable attacks, with any effects.
fn random_species(dice: &mut Dice) -> Species {
    let (health, energy) = (1 + dice.below(12), dice.below(14));
    let mut attacks = Vec::new();
    for index in 0..1 + dice.below(3) {
        let strength = 1 + dice.below(9);
        attacks.push(Attack {
            name: format!("Attack {index}"),
            strength: strength as u32,
            energy: dice.below(energy + 1 + index) as u32,
            possibility: (3 + dice.below(18)) as f64 / 20.0,
            heal: if dice.chance(0.3) { dice.below(strength) as u32 } else { 0 },
            drain: if dice.chance(0.3) { dice.below(16) as u32 } else { 0 },
            stun: dice.chance(0.3),
        });
    }
    Species { attacks, ..species(health as u32, energy as u32, &[]) }
}
