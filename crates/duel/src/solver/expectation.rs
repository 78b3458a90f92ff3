//! One step of every search: an action's worth from that of the positions after it.

use crate::rules::{Action, Arena, Outcome, Position};

/// The chance to win with an action, where `chance` gives that of whoever is on turn after it.
pub fn chance_with(
    arena: &Arena,
    at: Position,
    action: Action,
    chance: impl Fn(Position) -> f64,
) -> f64 {
    let without_hit = chance_after(arena, arena.turn(at, action, false).next, &chance);
    let Some(attack) = arena.attack(at.turn, action) else {
        return without_hit;
    };
    let with_hit = chance_after(arena, arena.turn(at, action, true).next, &chance);
    attack.possibility * with_hit + (1.0 - attack.possibility) * without_hit
}

/// The chance of the creature that has just moved. A draw counts half.
fn chance_after(arena: &Arena, next: Position, chance: impl Fn(Position) -> f64) -> f64 {
    match arena.outcome(next) {
        Some(Outcome::Win(side)) => f64::from(side != next.turn),
        Some(Outcome::Draw) => 0.5,
        None => 1.0 - chance(next),
    }
}
