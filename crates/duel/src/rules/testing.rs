//! Creatures and matches for tests.

use games_core::dice::{Dice, Seed};
use games_core::play::{Game, Round};

use super::{Attack, Match, Regen, Setup, Species};

/// Each attack is its strength, energy and possibility.
pub fn species(health: u32, energy: u32, attacks: &[(u32, u32, f64)]) -> Species {
    let attack = |(number, &(strength, energy, possibility))| Attack {
        name: format!("Attack {number}"),
        strength,
        energy,
        possibility,
    };
    Species {
        name: "Imp".into(),
        health,
        energy,
        attacks: (1..).zip(attacks).map(attack).collect(),
    }
}

/// Player 1 begins.
pub fn setup(creatures: [Species; 2], regen: u8) -> Setup {
    Setup { creatures, computers: [None; 2], regen: Regen(regen), first: Some(1), rolls: vec![] }
}

pub fn start(setup: &Setup, seed: u64) -> Match {
    Match::start(setup, &(), Round::new(Seed::new(seed), 0)).unwrap().0
}

/// Small creatures with free, sure, deadly and unaffordable attacks among theirs.
pub fn random_setup(dice: &mut Dice) -> Setup {
    let mut creature = || {
        let (health, energy) = (1 + dice.below(12), dice.below(14));
        let attacks: Vec<_> = (0..1 + dice.below(3))
            .map(|index| {
                let cost = dice.below(energy + 1 + index) as u32;
                (1 + dice.below(9) as u32, cost, (3 + dice.below(18)) as f64 / 20.0)
            })
            .collect();
        species(health as u32, energy as u32, &attacks)
    };
    let creatures = [creature(), creature()];
    Setup { first: None, ..setup(creatures, [0, 10, 35, 100][dice.below(4)]) }
}
