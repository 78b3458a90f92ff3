//! What keeps an exact solver within its memory and its accuracy.

use std::collections::BTreeSet;

use crate::rules::Arena;

/// With the rest of the program, this fits in 256 MiB of address space.
const MAX_BYTES: usize = 160 << 20;

/// The most different values that one creature's health or energy may take.
pub const MAX_LEVELS: usize = 20_000;

/// Each turn that a match may last adds up to 1e-7 of error from `f32`, and a very unlikely attack
/// changes a value too slowly to tell whether it has settled.
const MAX_EXPECTED_ATTACKS: f64 = 100.0;

/// A value that changes by no more than this, about four steps of an `f32` below 1, has settled.
pub const TOLERANCE: f32 = 2.5e-7;

/// Why a pair has no exact odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// It is past a limit, as it would be on any machine.
    TooLarge,
    /// The system would not give the memory.
    OutOfMemory,
}

/// Room for a table of so many layers, of so many values each.
pub fn reserve(layers: usize, length: usize) -> Result<Vec<f32>, Unsolved> {
    let count = layers.saturating_mul(length);
    if count > MAX_BYTES / size_of::<f32>() {
        return Err(Unsolved::TooLarge);
    }
    let mut values = Vec::new();
    values.try_reserve_exact(count).map_err(|_| Unsolved::OutOfMemory)?;
    Ok(values)
}

/// `starts` and all that `next` leads to from them, rising, unless that is more than `most`.
pub fn reachable<T: Copy + Ord>(
    starts: &[T],
    most: usize,
    next: impl Fn(T) -> Vec<T>,
) -> Result<Vec<T>, Unsolved> {
    let mut found: BTreeSet<T> = starts.iter().copied().collect();
    let mut open = starts.to_vec();
    while let Some(value) = open.pop() {
        for value in next(value) {
            if found.insert(value) {
                open.push(value);
            }
        }
        if found.len() > most {
            return Err(Unsolved::TooLarge);
        }
    }
    Ok(found.into_iter().collect())
}

/// Refuses a match that could be dragged out by choosing the weakest attacks.
pub fn check_length(arena: &Arena) -> Result<(), Unsolved> {
    let is_short = if arena.rules.is_energy_finite() {
        wins_soon(arena, 0) && wins_soon(arena, 1)
    } else {
        wins_soon(arena, 0) || wins_soon(arena, 1)
    };
    if is_short { Ok(()) } else { Err(Unsolved::TooLarge) }
}

/// Whether every attack that this side could go on repeating would soon bring the other down.
fn wins_soon(arena: &Arena, side: usize) -> bool {
    let health = arena.creatures[1 - side].health;
    arena.creatures[side]
        .usable_attacks()
        .filter(|(_, attack)| !arena.rules.is_energy_finite() || attack.energy == 0)
        .all(|(_, attack)| attack.expected_damage(health) * MAX_EXPECTED_ATTACKS >= health.into())
}
