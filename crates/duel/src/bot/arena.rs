//! What a player can see of a match, in a form that is quick to search.
//!
//! It has no dice, so a computer player cannot see a roll ahead.

use crate::rules::{Attack, Match, Regen, Species};

/// All that changes during a match, at the start of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub health: [u32; 2],
    pub energy: [u32; 2],
    pub turn: usize,
}

impl Position {
    pub fn of(game: &Match) -> Self {
        let creatures = game.creatures().each_ref();
        Self {
            health: creatures.map(|creature| creature.health),
            energy: creatures.map(|creature| creature.energy),
            turn: game.turn(),
        }
    }
}

/// All that does not change.
#[derive(Clone, Debug)]
pub struct Arena {
    pub creatures: [Species; 2],
    pub regen: Regen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(usize),
    Draw,
}

impl Arena {
    pub fn start(&self, first: usize) -> Position {
        let creatures = self.creatures.each_ref();
        Position {
            health: creatures.map(|creature| creature.health),
            energy: creatures.map(|creature| creature.energy),
            turn: first,
        }
    }

    pub fn outcome(&self, at: Position) -> Option<Outcome> {
        let is_drained = |side: usize| !self.creatures[side].can_attack(at.energy[side]);
        match at.health {
            [_, 0] => Some(Outcome::Win(0)),
            [0, _] => Some(Outcome::Win(1)),
            _ => (self.regen.is_off() && is_drained(0) && is_drained(1)).then_some(Outcome::Draw),
        }
    }

    /// What the creature on turn can pay for, each with its place in the creature's list.
    pub fn attacks(&self, at: Position) -> impl Iterator<Item = (usize, &Attack)> + Clone {
        self.creatures[at.turn].affordable(at.energy[at.turn])
    }

    pub fn after_attack(&self, mut at: Position, attack: &Attack, is_hit: bool) -> Position {
        at.energy[at.turn] -= attack.energy;
        if is_hit {
            at.health[1 - at.turn] = at.health[1 - at.turn].saturating_sub(attack.strength);
        }
        self.after_rest(at)
    }

    pub fn after_rest(&self, mut at: Position) -> Position {
        at.turn = 1 - at.turn;
        at.energy[at.turn] = self.regenerated(at.turn, at.energy[at.turn]);
        at
    }

    pub fn regenerated(&self, side: usize, energy: u32) -> u32 {
        self.regen.apply(energy, self.creatures[side].energy)
    }

    /// The chance to win with an attack, where `chance` gives that of whoever is on turn after it.
    pub fn chance_with(
        &self,
        at: Position,
        attack: &Attack,
        chance: impl Fn(Position) -> f64,
    ) -> f64 {
        let after = |is_hit| 1.0 - self.settled_or(self.after_attack(at, attack, is_hit), &chance);
        attack.possibility * after(true) + (1.0 - attack.possibility) * after(false)
    }

    /// The chance of the creature on turn, from the outcome if there is one. A draw counts half.
    fn settled_or(&self, at: Position, chance: impl Fn(Position) -> f64) -> f64 {
        match self.outcome(at) {
            Some(Outcome::Win(side)) => f64::from(side == at.turn),
            Some(Outcome::Draw) => 0.5,
            None => chance(at),
        }
    }
}
