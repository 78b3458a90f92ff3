//! Odds for a pair that is too large to solve: a short search that ends in a race.
//!
//! In the race each creature deals as much damage as its energy allows, and the one that needs fewer
//! turns is the likelier to win.

use super::expectation::chance_with;
use super::pace::{Pace, chance_above_zero};
use super::probe;
use crate::rules::{Arena, Position};

/// Positions at the end of a search when a creature may soon fall, and when neither can.
const NEAR_LEAVES: usize = 2_000;
const FAR_LEAVES: usize = 40;

/// The end is far while neither creature can fall within so many hits.
const FAR_HITS: u32 = 20;

pub struct Estimate([Pace; 2]);

impl Estimate {
    pub fn new(arena: &Arena) -> Self {
        Self([0, 1].map(|side| Pace::new(arena, side)))
    }

    /// The turns to search after the one at `root`.
    pub fn depth(arena: &Arena, root: Position) -> usize {
        let is_far = (0..2).all(|side| is_far_from_winning(arena, root, side));
        let most_leaves = if is_far { FAR_LEAVES } else { NEAR_LEAVES };
        let (mut depth, mut leaves) = (0, 1);
        loop {
            leaves *= branches(arena, (root.turn + depth + 1) % 2);
            if leaves > most_leaves {
                return depth;
            }
            depth += 1;
        }
    }

    /// The chance of the creature on turn, in a position that has no outcome yet.
    pub fn chance(&self, arena: &Arena, at: Position, depth: usize) -> f64 {
        if depth == 0 {
            return self.race(arena, at);
        }
        let chances = arena.actions(at).map(|action| {
            chance_with(arena, at, action, |next| self.chance(arena, next, depth - 1))
        });
        chances.fold(f64::MIN, f64::max)
    }

    fn race(&self, arena: &Arena, at: Position) -> f64 {
        let (me, rival) = (at.turn, 1 - at.turn);
        let mine = self.0[me].run(at.energy[me], at.health[rival]);
        let their_energy = probe::regenerated(arena, rival, at.energy[rival]);
        let theirs = self.0[rival].run(their_energy, at.health[me]);
        let lead = theirs.turns - mine.turns + head_start(at);
        let sooner = chance_above_zero(lead, mine.variance + theirs.variance);
        let (i_can, they_can) = (mine.chance_to_finish, theirs.chance_to_finish);
        i_can * (1.0 - they_can + they_can * sooner) + 0.5 * (1.0 - i_can) * (1.0 - they_can)
    }
}

/// In turns, for the creature on turn. Being on turn is worth half a turn, and so is a guard.
fn head_start(at: Position) -> f64 {
    let guards = f64::from(at.is_guarding[at.turn]) - f64::from(at.is_guarding[1 - at.turn]);
    0.5 + 0.5 * guards - f64::from(at.is_stunned)
}

fn is_far_from_winning(arena: &Arena, at: Position, side: usize) -> bool {
    let attacks = &arena.creatures[side].attacks;
    attacks.iter().all(|attack| at.health[1 - side] / attack.strength >= FAR_HITS)
}

/// The most positions that a turn of this side can lead to: an attack hits or misses.
fn branches(arena: &Arena, side: usize) -> usize {
    arena.offers(side).count() + arena.creatures[side].attacks.len()
}
