//! The heads while they learn.
//!
//! Most heads see few positions, so each is the sum of a part that all share, one for its danger, one
//! for its role and one of its own. Only the sums are saved.

use games_core::dice::Dice;
use gomoku_cli::engine::Danger;
use gomoku_cli::engine::network::{HEADS, Head, Role};

use super::adam::Learner;
use super::vectors::{Block, LANES, noise};

/// The share of the rate, and the decay, for the common part and for the others.
const COMMON: (f32, f32) = (0.4, 0.02);
const SPECIAL: (f32, f32) = (0.2, 0.2);

const PARTS: usize = 1 + Danger::COUNT + Role::COUNT + HEADS;

fn parts_of(head: usize) -> [usize; 4] {
    let (role, danger) = (head / Danger::COUNT, head % Danger::COUNT);
    [0, 1 + danger, 1 + Danger::COUNT + role, PARTS - HEADS + head]
}

pub struct Heads {
    /// What the parts are added to.
    bases: Vec<Vec<Block>>,
    parts: Vec<Vec<Learner>>,
    pub sums: Vec<Head>,
}

impl Heads {
    pub fn random(dice: &mut Dice) -> Self {
        let mut head = Head::ZERO;
        head.slices().flatten().for_each(|number| *number = noise(dice, 0.12));
        Self::starting_at(vec![head; HEADS])
    }

    pub fn starting_at(mut sums: Vec<Head>) -> Self {
        let bases: Vec<Vec<Block>> = sums.iter_mut().map(flat).collect();
        Self { parts: vec![vec![Learner::default(); bases[0].len()]; PARTS], bases, sums }
    }

    /// Adds the gradients by the heads to those by the parts, and clears them.
    pub fn gather(&mut self, gradients: &mut [Head]) {
        for (head, gradient) in gradients.iter_mut().enumerate() {
            let blocks = flat(gradient);
            *gradient = Head::ZERO;
            for part in parts_of(head) {
                let learners = self.parts[part].iter_mut().zip(&blocks);
                learners.for_each(|(learner, block)| learner.gradient += block);
            }
        }
    }

    /// Takes one step against the gathered gradients.
    pub fn descend(&mut self, rate: f32) {
        for (number, part) in self.parts.iter_mut().enumerate() {
            let (share, decay) = if number == 0 { COMMON } else { SPECIAL };
            part.iter_mut().for_each(|learner| learner.descend(rate * share, decay));
        }
        for (number, (head, base)) in self.sums.iter_mut().zip(&self.bases).enumerate() {
            let parts = parts_of(number).map(|part| &self.parts[part]);
            let sum = |(at, &base): (usize, &Block)| {
                parts.iter().fold(base, |sum, part| sum + part[at].weights).to_array()
            };
            fill(head, base.iter().enumerate().map(sum).collect::<Vec<_>>().as_flattened());
        }
    }
}

fn flat(head: &mut Head) -> Vec<Block> {
    let mut numbers = head.slices().collect::<Vec<_>>().concat();
    numbers.resize(numbers.len().next_multiple_of(LANES), 0.0);
    numbers.as_chunks().0.iter().copied().map(Block::from_array).collect()
}

fn fill(head: &mut Head, mut numbers: &[f32]) {
    for slice in head.slices() {
        slice.copy_from_slice(numbers.split_off(..slice.len()).expect("they came from a head"));
    }
}
