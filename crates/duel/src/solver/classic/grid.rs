//! Value iteration within one layer of the classic solution.
//!
//! A value is the first creature's lead: its chance to win less its chance to lose. Each row of a
//! layer has two halves. In *to move* the first creature is on turn. In *moved* the second is about
//! to be, and neither has regenerated yet, but the row is that of the first one's energy once it has.

use std::ops::Range;

use crate::rules::{Action, Arena, Position};
use crate::solver::limits::{MAX_LEVELS, TOLERANCE, Unsolved, reachable};
use crate::solver::probe;

/// What starting on a row costs, in the work of so many columns, and what starting on a layer does.
const ROW_OVERHEAD: usize = 32;
const LAYER_OVERHEAD: u64 = 5_000;

/// For each creature and each of its usable attacks, the layer after a hit; `None` if that kills.
pub type LayersAfterHits<'a> = [Vec<Option<&'a [f32]>>; 2];

/// The shape that all layers of a match share.
pub struct Grid {
    /// The first creature's energy in each row, rising.
    energies: Vec<u32>,
    rows: Vec<Row>,
    /// The order of a sweep, chosen so that most rows read what the same sweep has just written.
    order: Vec<usize>,
    attacks: [Vec<UsableAttack>; 2],
    /// What each energy of the second creature regenerates to.
    regenerated: Vec<u32>,
}

struct UsableAttack {
    action: Action,
    cost: usize,
    possibility: f32,
}

#[derive(Default)]
struct Row {
    /// The usable attacks that the first creature can pay for, and the row that each leads to.
    attacks: Vec<(usize, usize)>,
    /// The row that a rest leads to, if it must rest.
    rest: Option<usize>,
    /// The rows that lead here.
    readers: Vec<usize>,
}

impl Grid {
    pub fn new(arena: &Arena) -> Result<Self, Unsolved> {
        let [first, second] = &arena.creatures;
        if second.energy as usize >= MAX_LEVELS {
            return Err(Unsolved::TooLarge);
        }
        let energies = reachable(&[first.energy], MAX_LEVELS, |energy| {
            first_creatures_turns(arena, energy).map(|(_, next)| next).collect()
        })?;
        let attacks = [0, 1].map(|side| usable_attacks(arena, side));
        let rows = link_rows(arena, &energies, &attacks[0]);
        // Rests lead up, and attacks mostly down.
        let resting = rows.partition_point(|row| row.rest.is_some());
        let order = (0..resting).rev().chain(resting..rows.len()).collect();
        let regenerated =
            (0..=second.energy).map(|energy| probe::regenerated(arena, 1, energy)).collect();
        Ok(Self { energies, rows, order, attacks, regenerated })
    }

    /// The number of values in a layer.
    pub fn len(&self) -> usize {
        2 * self.rows.len() * self.columns()
    }

    /// The work of a layer that settles as fast as any does.
    pub fn least_work(&self) -> u64 {
        LAYER_OVERHEAD + 2 * self.rows.len() as u64 * self.row_work()
    }

    pub fn lead(&self, arena: &Arena, layer: &[f32], at: Position) -> f32 {
        if at.turn == 0 {
            let row = place_of(&self.energies, at.energy[0]);
            return layer[self.to_move(row)][at.energy[1] as usize];
        }
        let row = place_of(&self.energies, probe::regenerated(arena, 0, at.energy[0]));
        // Any energy that regenerates to the second creature's own leads to this position.
        layer[self.moved(row)][place_of(&self.regenerated, at.energy[1])]
    }

    /// Improves the guess in `layer` until it settles, and gives the work that this took, unless
    /// that is past `most_work`.
    pub fn solve(
        &self,
        layer: &mut [f32],
        after_hits: &LayersAfterHits,
        most_work: u64,
    ) -> Result<u64, Unsolved> {
        let mut best = vec![0.0; self.columns()];
        for row in 0..self.rows.len() {
            self.update_moved(layer, after_hits, row, &mut best);
        }
        let mut is_stale = vec![true; self.rows.len()];
        let mut work = LAYER_OVERHEAD;
        while is_stale.contains(&true) {
            for &row in &self.order {
                if !std::mem::take(&mut is_stale[row]) {
                    continue;
                }
                if self.update_to_move(layer, after_hits, row, &mut best) {
                    for &reader in &self.rows[row].readers {
                        is_stale[reader] = true;
                    }
                }
                self.update_moved(layer, after_hits, row, &mut best);
                work += self.row_work();
            }
            work += self.rows.len() as u64;
            if work > most_work {
                return Err(Unsolved::TooLarge);
            }
        }
        Ok(work)
    }

    /// The first creature chooses. Tells whether the row has changed by more than the tolerance.
    fn update_to_move(
        &self,
        layer: &mut [f32],
        after_hits: &LayersAfterHits,
        row: usize,
        best: &mut [f32],
    ) -> bool {
        match self.rows[row].rest {
            Some(next) => best.copy_from_slice(&layer[self.moved(next)]),
            None => best.fill(-1.0),
        }
        for &(attack, next) in &self.rows[row].attacks {
            let hit = after_hits[0][attack].map(|lower| &lower[self.moved(next)]);
            let possibility = self.attacks[0][attack].possibility;
            improve::<true>(best, possibility, hit, &layer[self.moved(next)]);
        }
        let mut has_changed = false;
        for (value, &best) in layer[self.to_move(row)].iter_mut().zip(&*best) {
            has_changed |= (best - *value).abs() > TOLERANCE;
            *value = best;
        }
        has_changed
    }

    /// The second creature regenerates and chooses.
    fn update_moved(
        &self,
        layer: &mut [f32],
        after_hits: &LayersAfterHits,
        row: usize,
        best: &mut [f32],
    ) {
        let to_move = &layer[self.to_move(row)];
        let cheapest = self.attacks[1].iter().map(|attack| attack.cost).min().unwrap_or(0);
        best[..cheapest].copy_from_slice(&to_move[..cheapest]);
        best[cheapest..].fill(1.0);
        for (attack, lower) in self.attacks[1].iter().zip(&after_hits[1]) {
            let hit = lower.map(|lower| &lower[self.to_move(row)]);
            improve::<false>(&mut best[attack.cost..], attack.possibility, hit, to_move);
        }
        for (value, &energy) in layer[self.moved(row)].iter_mut().zip(&self.regenerated) {
            *value = best[energy as usize];
        }
    }

    fn columns(&self) -> usize {
        self.regenerated.len()
    }

    fn to_move(&self, row: usize) -> Range<usize> {
        2 * row * self.columns()..(2 * row + 1) * self.columns()
    }

    fn moved(&self, row: usize) -> Range<usize> {
        (2 * row + 1) * self.columns()..(2 * row + 2) * self.columns()
    }

    fn row_work(&self) -> u64 {
        let passes = self.attacks[0].len() + self.attacks[1].len() + 4;
        (passes * (self.columns() + ROW_OVERHEAD)) as u64
    }
}

/// The first place in a rising list that holds at least `energy`.
fn place_of(energies: &[u32], energy: u32) -> usize {
    energies.partition_point(|&other| other < energy)
}

fn usable_attacks(arena: &Arena, side: usize) -> Vec<UsableAttack> {
    let species = &arena.creatures[side];
    let mut attacks = Vec::new();
    for (index, attack) in species.usable_attacks() {
        let action = Action::Attack(index);
        let cost = species.energy - probe::energy_after(arena, side, species.energy, action);
        let possibility = attack.possibility as f32;
        attacks.push(UsableAttack { action, cost: cost as usize, possibility });
    }
    attacks
}

/// What the first creature can do with so much energy, and what it then has on its next turn.
fn first_creatures_turns(arena: &Arena, energy: u32) -> impl Iterator<Item = (Action, u32)> {
    let actions = arena.actions(probe::with_energy(arena, 0, energy));
    actions.map(move |action| (action, probe::energy_next_turn(arena, 0, energy, action)))
}

fn link_rows(arena: &Arena, energies: &[u32], attacks: &[UsableAttack]) -> Vec<Row> {
    let mut rows: Vec<Row> = energies.iter().map(|_| Row::default()).collect();
    for (row, &energy) in energies.iter().enumerate() {
        for (action, next) in first_creatures_turns(arena, energy) {
            let next = place_of(energies, next);
            rows[next].readers.push(row);
            match attacks.iter().position(|attack| attack.action == action) {
                Some(attack) => rows[row].attacks.push((attack, next)),
                None => rows[row].rest = Some(next),
            }
        }
    }
    rows
}

/// Takes an attack wherever it is better for its creature than the `best` so far.
fn improve<const IS_FIRST: bool>(best: &mut [f32], chance: f32, hit: Option<&[f32]>, miss: &[f32]) {
    let columns = best.iter_mut().zip(miss);
    if let Some(hit) = hit {
        for ((best, &miss), &hit) in columns.zip(hit) {
            *best = better::<IS_FIRST>(miss + chance * (hit - miss), *best);
        }
    } else {
        let won = if IS_FIRST { 1.0 } else { -1.0 };
        for (best, &miss) in columns {
            *best = better::<IS_FIRST>(miss + chance * (won - miss), *best);
        }
    }
}

/// Not `f32::max`, whose care for NaN costs instructions.
#[inline]
fn better<const IS_FIRST: bool>(value: f32, best: f32) -> f32 {
    let is_better = if IS_FIRST { value > best } else { value < best };
    if is_better { value } else { best }
}
