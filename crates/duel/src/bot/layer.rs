//! Value iteration within one layer of the [`exact`](super::exact) solution.
//!
//! A value is the first creature's lead: its chance to win less its chance to lose. Each row of a
//! layer has two halves. In *to move* the first creature is on turn. In *moved* the second is about
//! to be, and neither has regenerated yet, but the row is that of the first one's energy once it has.

use super::arena::{Arena, Position};
use super::exact::usable;

/// A row that changes by no more than this, about four steps of an `f32` below 1, has settled.
const TOLERANCE: f32 = 2.5e-7;

/// What starting on a row costs, in the work of so many columns, and what starting on a layer does.
const ROW_OVERHEAD: usize = 32;
const LAYER_OVERHEAD: u64 = 5_000;

/// For each creature and each of its usable attacks, the layer after a hit; `None` if that kills.
pub type Lower<'a> = [Vec<Option<&'a [f32]>>; 2];

/// The shape that all layers of a match share.
pub struct Grid {
    /// The first creature's energy in each row, rising.
    energies: Vec<u32>,
    rows: Vec<Row>,
    /// The order of a sweep, chosen so that most rows read what the same sweep has just written.
    order: Vec<usize>,
    /// The cost and the possibility of each creature's usable attacks.
    attacks: [Vec<(usize, f32)>; 2],
    /// What each energy of the second creature regenerates to.
    regenerated: Vec<u32>,
}

#[derive(Default)]
struct Row {
    /// The attacks that the first creature can pay for, and the row that each leads to.
    attacks: Vec<(usize, usize)>,
    /// The row that a rest leads to, if it must rest.
    rest: Option<usize>,
    /// The rows that lead here.
    readers: Vec<usize>,
}

impl Grid {
    /// The first creature's energy on its next turn, after each attack in turn, or else a rest.
    pub fn energies_after(arena: &Arena, energy: u32) -> impl Iterator<Item = u32> {
        let creature = &arena.creatures[0];
        let left = creature.affordable(energy).map(move |(_, attack)| energy - attack.energy);
        let rested = (!creature.can_attack(energy)).then_some(energy);
        left.chain(rested).map(|energy| arena.regenerated(0, energy))
    }

    /// `energies` holds all that [`energies_after`](Self::energies_after) gives for any of them.
    pub fn new(arena: &Arena, energies: Vec<u32>) -> Self {
        let attacks = [0, 1].map(|side| {
            let attacks = usable(arena, side);
            attacks.map(|attack| (attack.energy as usize, attack.possibility as f32)).collect()
        });
        let mut rows: Vec<Row> = energies.iter().map(|_| Row::default()).collect();
        for (row, &energy) in energies.iter().enumerate() {
            let mut affordable =
                usable(arena, 0).enumerate().filter(|(_, attack)| attack.energy <= energy);
            for next in Self::energies_after(arena, energy) {
                let next = energies.partition_point(|&energy| energy < next);
                rows[next].readers.push(row);
                match affordable.next() {
                    Some((attack, _)) => rows[row].attacks.push((attack, next)),
                    None => rows[row].rest = Some(next),
                }
            }
        }
        // Rests lead up, and attacks mostly down.
        let resting = rows.partition_point(|row| row.rest.is_some());
        let order = (0..resting).rev().chain(resting..rows.len()).collect();
        let regenerated =
            (0..=arena.creatures[1].energy).map(|energy| arena.regenerated(1, energy)).collect();
        Self { energies, rows, order, attacks, regenerated }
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
        let row_of = |energy| self.energies.partition_point(|&other| other < energy);
        if at.turn == 0 {
            return layer[self.to_move(row_of(at.energy[0]))][at.energy[1] as usize];
        }
        // Any energy that regenerates to the second creature's own leads to this position.
        let column = self.regenerated.partition_point(|&energy| energy < at.energy[1]);
        layer[self.moved(row_of(arena.regenerated(0, at.energy[0])))][column]
    }

    /// Improves the guess in `layer` until it settles, and gives the work that this took, unless
    /// that is past `most_work`.
    pub fn solve(&self, layer: &mut [f32], lower: &Lower, most_work: u64) -> Option<u64> {
        let mut best = vec![0.0; self.columns()];
        (0..self.rows.len()).for_each(|row| self.update_moved(layer, lower, row, &mut best));
        let mut is_stale = vec![true; self.rows.len()];
        let mut work = LAYER_OVERHEAD;
        while is_stale.contains(&true) {
            for &row in &self.order {
                if std::mem::take(&mut is_stale[row]) {
                    if self.update_to_move(layer, lower, row, &mut best) {
                        self.rows[row].readers.iter().for_each(|&reader| is_stale[reader] = true);
                    }
                    self.update_moved(layer, lower, row, &mut best);
                    work += self.row_work();
                }
            }
            work += self.rows.len() as u64;
            if work > most_work {
                return None;
            }
        }
        Some(work)
    }

    /// The first creature chooses. Tells whether the row has changed by more than the tolerance.
    fn update_to_move(
        &self,
        layer: &mut [f32],
        lower: &Lower,
        row: usize,
        best: &mut [f32],
    ) -> bool {
        match self.rows[row].rest {
            Some(next) => best.copy_from_slice(&layer[self.moved(next)]),
            None => best.fill(-1.0),
        }
        for &(attack, next) in &self.rows[row].attacks {
            let hit = lower[0][attack].map(|lower| &lower[self.moved(next)]);
            improve::<true>(best, self.attacks[0][attack].1, hit, &layer[self.moved(next)]);
        }
        let mut has_changed = false;
        for (value, &best) in layer[self.to_move(row)].iter_mut().zip(&*best) {
            has_changed |= (best - *value).abs() > TOLERANCE;
            *value = best;
        }
        has_changed
    }

    /// The second creature regenerates and chooses.
    fn update_moved(&self, layer: &mut [f32], lower: &Lower, row: usize, best: &mut [f32]) {
        let to_move = &layer[self.to_move(row)];
        let cheapest = self.attacks[1].iter().map(|&(cost, _)| cost).min().unwrap_or(0);
        best[..cheapest].copy_from_slice(&to_move[..cheapest]);
        best[cheapest..].fill(1.0);
        for (&(cost, possibility), lower) in self.attacks[1].iter().zip(&lower[1]) {
            let hit = lower.map(|lower| &lower[self.to_move(row)]);
            improve::<false>(&mut best[cost..], possibility, hit, to_move);
        }
        for (value, &energy) in layer[self.moved(row)].iter_mut().zip(&self.regenerated) {
            *value = best[energy as usize];
        }
    }

    fn columns(&self) -> usize {
        self.regenerated.len()
    }

    fn to_move(&self, row: usize) -> std::ops::Range<usize> {
        2 * row * self.columns()..(2 * row + 1) * self.columns()
    }

    fn moved(&self, row: usize) -> std::ops::Range<usize> {
        (2 * row + 1) * self.columns()..(2 * row + 2) * self.columns()
    }

    fn row_work(&self) -> u64 {
        let passes = self.attacks[0].len() + self.attacks[1].len() + 4;
        (passes * (self.columns() + ROW_OVERHEAD)) as u64
    }
}

/// Takes an attack wherever it is better for its creature than the `best` so far.
fn improve<const IS_FIRST: bool>(best: &mut [f32], chance: f32, hit: Option<&[f32]>, miss: &[f32]) {
    let consider = |best: &mut f32, hit: f32, miss: f32| {
        let value = miss + chance * (hit - miss);
        // Not `f32::max`, whose care for NaN costs instructions.
        let is_better = if IS_FIRST { value > *best } else { value < *best };
        *best = if is_better { value } else { *best };
    };
    let columns = best.iter_mut().zip(miss);
    match hit {
        Some(hit) => columns.zip(hit).for_each(|((best, &miss), &hit)| consider(best, hit, miss)),
        None => {
            let won = if IS_FIRST { 1.0 } else { -1.0 };
            columns.for_each(|(best, &miss)| consider(best, won, miss));
        }
    }
}
