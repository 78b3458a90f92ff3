//! Questions about one creature alone, answered by trying a turn in a made-up position.

use crate::rules::{Action, Arena, Position};

/// The start of a match, except that this side is on turn and has so much energy.
pub fn with_energy(arena: &Arena, side: usize, energy: u32) -> Position {
    let mut at = arena.start(side);
    at.energy[side] = energy;
    at
}

/// What a creature's energy grows to while the other has a turn.
pub fn regenerated(arena: &Arena, side: usize, energy: u32) -> u32 {
    let waiting = Position { turn: 1 - side, ..with_energy(arena, side, energy) };
    arena.turn(waiting, Action::LoseTurn, false).next.energy[side]
}

/// The energy that a creature is left with by its own action.
pub fn energy_after(arena: &Arena, side: usize, energy: u32, action: Action) -> u32 {
    arena.turn(with_energy(arena, side, energy), action, false).next.energy[side]
}

/// The energy that it then has on its next turn, if none is drained.
pub fn energy_next_turn(arena: &Arena, side: usize, energy: u32, action: Action) -> u32 {
    regenerated(arena, side, energy_after(arena, side, energy, action))
}

/// The health that a creature is left with when the other's attack hits it unguarded.
pub fn health_after(arena: &Arena, side: usize, health: u32, attack: Action) -> u32 {
    let mut at = arena.start(1 - side);
    at.health[side] = health;
    arena.turn(at, attack, true).next.health[side]
}
