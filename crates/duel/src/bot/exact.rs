//! The value of every position of a match under perfect play.
//!
//! Health never rises, so positions fall into layers, one for each pair of health values that can
//! occur, and a hit leads to a layer that is already solved. Misses and rests go round within a
//! layer, which is therefore iterated until it stops changing.
//!
//! A layer has a row for each energy that the first creature can have on its turn, and a column for
//! each energy of the second. An attack by the first then reads another row, and one by the second
//! reads the same row shifted, so that the inner loops compile to vector instructions. They only
//! add, multiply and compare, which gives the same bits on every machine.

use std::collections::BTreeSet;

use games_core::cli;
use games_core::simulate::Progress;

use super::arena::{Arena, Position};
use super::layer::{Grid, Lower};
use crate::rules::Attack;

/// With the rest of the program, this fits in 256 MiB of address space.
const MAX_BYTES: usize = 160 << 20;

/// Values computed before giving up, which takes a second or two. Time itself would differ between
/// machines.
const MAX_WORK: u64 = 10_000_000_000;

/// The most different values that one creature's health or energy may take.
const MAX_LEVELS: usize = 20_000;

/// Each turn that a match may last adds up to 1e-7 of error from `f32`, and a very unlikely attack
/// changes a layer too slowly to tell whether it has settled.
const MAX_EXPECTED_ATTACKS: f64 = 100.0;

pub struct Solution {
    /// Each creature's possible health, rising.
    healths: [Vec<u32>; 2],
    grid: Grid,
    /// The layers, in the order of [`layer_of`](Self::layer_of).
    values: Vec<f32>,
}

impl Solution {
    /// `None` if the pair is past one of the limits.
    pub fn new(arena: &Arena) -> Option<Self> {
        let mut solution = is_short(arena).then(|| Self::empty(arena))??;
        let [first, second] = solution.healths.clone();
        let progress = Progress::new("Solving", (first.len() * second.len()) as u64);
        let mut work = 0;
        for &first in &first {
            for &second in &second {
                work += solution.add_layer(arena, [first, second], MAX_WORK - work)?;
                progress.advance(1);
            }
        }
        Some(solution)
    }

    /// The chance of the creature on turn, in a position that can occur and has no outcome yet.
    pub fn chance(&self, arena: &Arena, at: Position) -> f64 {
        let layer = &self.values[self.layer_of(at.health) * self.grid.len()..];
        let lead = f64::from(self.grid.lead(arena, layer, at));
        0.5 + 0.5 * if at.turn == 0 { lead } else { -lead }
    }

    fn empty(arena: &Arena) -> Option<Self> {
        let healths = [healths(arena, 0)?, healths(arena, 1)?];
        let energies = reachable(arena.creatures[0].energy, |energy| {
            Grid::energies_after(arena, energy).collect()
        })?;
        if arena.creatures[1].energy as usize >= MAX_LEVELS {
            return None;
        }
        let grid = Grid::new(arena, energies);
        let layers = healths[0].len() * healths[1].len();
        let length = layers.checked_mul(grid.len())?;
        if length > MAX_BYTES / size_of::<f32>() || layers as u64 * grid.least_work() > MAX_WORK {
            return None;
        }
        let mut values = Vec::new();
        if values.try_reserve_exact(length).is_err() {
            cli::warn("there is not enough memory to solve this pair, so its odds are estimates");
            return None;
        }
        Some(Self { healths, grid, values })
    }

    /// Solves the next layer, and gives the work that this took, unless that is past `most_work`.
    fn add_layer(&mut self, arena: &Arena, health: [u32; 2], most_work: u64) -> Option<u64> {
        let (length, solved) = (self.grid.len(), self.values.len());
        // A little more health changes little, so a neighbour is a good first guess.
        let neighbours = [self.healths[1].len(), 1].map(|step| solved.checked_sub(step * length));
        match neighbours.into_iter().flatten().next() {
            Some(start) => self.values.extend_from_within(start..start + length),
            None => self.values.resize(length, 0.0),
        }
        let after_hits = [0, 1].map(|side| {
            let layer_after = |attack: &Attack| {
                let mut health = health;
                health[1 - side] = health[1 - side].saturating_sub(attack.strength);
                (health[1 - side] > 0).then(|| self.layer_of(health) * length)
            };
            usable(arena, side).map(layer_after).collect::<Vec<_>>()
        });
        let (solved, layer) = self.values.split_at_mut(solved);
        let lower: Lower = after_hits.map(|starts| {
            starts.into_iter().map(|start| start.map(|start| &solved[start..][..length])).collect()
        });
        self.grid.solve(layer, &lower, most_work)
    }

    fn layer_of(&self, health: [u32; 2]) -> usize {
        let [first, second] = [0, 1].map(|side| {
            self.healths[side].binary_search(&health[side]).expect("this health can occur")
        });
        first * self.healths[1].len() + second
    }
}

/// The attacks that a creature can pay for at its best.
pub fn usable(arena: &Arena, side: usize) -> impl Iterator<Item = &Attack> {
    arena.attacks(arena.start(side)).map(|(_, attack)| attack)
}

fn healths(arena: &Arena, side: usize) -> Option<Vec<u32>> {
    reachable(arena.creatures[side].health, |health| {
        let left = usable(arena, 1 - side).map(|attack| health.saturating_sub(attack.strength));
        left.filter(|&health| health > 0).collect()
    })
}

/// `start` and all that `next` leads to, rising; `None` if that is too many.
fn reachable(start: u32, next: impl Fn(u32) -> Vec<u32>) -> Option<Vec<u32>> {
    let (mut found, mut open) = (BTreeSet::from([start]), vec![start]);
    while let Some(value) = open.pop() {
        open.extend(next(value).into_iter().filter(|&value| found.insert(value)));
        if found.len() > MAX_LEVELS {
            return None;
        }
    }
    Some(found.into_iter().collect())
}

/// Whether the match ends soon enough even if the weakest attacks are chosen.
fn is_short(arena: &Arena) -> bool {
    let is_quick = |side: usize| {
        let health = arena.creatures[1 - side].health;
        // Without regeneration, only free attacks can go on and on.
        usable(arena, side)
            .filter(|attack| !arena.regen.is_off() || attack.energy == 0)
            .all(|attack| attack.expected_damage(health) * MAX_EXPECTED_ATTACKS >= health.into())
    };
    if arena.regen.is_off() { is_quick(0) && is_quick(1) } else { is_quick(0) || is_quick(1) }
}
