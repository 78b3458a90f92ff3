//! The network's losses on one position, and their gradients.

use std::fmt;
use std::ops::AddAssign;

use gomoku_cli::engine::network::{
    CHANNELS, CodeGrid, FEATURE_LIMIT, FEATURES, HIDDEN, Head, POOLING,
};
use gomoku_cli::rules::Size;

use super::lines::{Lines, Vector, add, add_scaled};
use super::samples::{Sample, logistic};
use crate::record::mover;

#[derive(Clone, Copy, Default)]
pub struct Losses {
    positions: f64,
    /// The squared error of the expected score.
    value: f64,
    /// The best move's surprise, in bits.
    policy: f64,
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.positions += other.positions;
        self.value += other.value;
        self.policy += other.policy;
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, policy) = ((self.value / self.positions).sqrt(), self.policy / self.positions);
        write!(f, "value error {value:.4}, policy {policy:.3} bits")
    }
}

#[derive(Clone)]
#[repr(C, align(64))]
struct EmptyCell {
    features: [f32; FEATURES],
    /// The vectors of its four lines, in both views.
    vectors: [[u16; 2]; 4],
    is_choice: bool,
    is_best: bool,
    /// The policy's logit, and then the loss's gradient by it.
    policy: f32,
}

struct Forward {
    pooled: [f32; FEATURES],
    hidden: [f32; HIDDEN],
    policy: [f32; FEATURES],
    value_error: f32,
    losses: Losses,
}

pub struct Backprop {
    empty_board: CodeGrid,
    cells: Vec<EmptyCell>,
    policy_weight: f32,
    pub head_gradient: Head,
}

impl Backprop {
    pub fn new(policy_weight: f32) -> Self {
        Self {
            empty_board: CodeGrid::new(Size::STANDARD),
            cells: Vec::new(),
            policy_weight,
            head_gradient: Head::ZERO,
        }
    }

    pub fn judge(&mut self, sample: &Sample, lines: &Lines, head: &Head) -> Losses {
        self.forward(sample, lines, head).losses
    }

    /// Adds the gradients of both cross-entropies to those gathered so far.
    pub fn learn(&mut self, sample: &Sample, lines: &mut Lines, head: &Head) -> Losses {
        let forward = self.forward(sample, lines, head);
        let by_pooled = self.back_through_head(&forward, head);
        for cell in &self.cells {
            let mut by_total = by_pooled;
            add_scaled(&mut by_total, &forward.policy, cell.policy);
            for (gradient, &feature) in by_total.iter_mut().zip(&cell.features) {
                *gradient =
                    if (feature > 0.0) & (feature < FEATURE_LIMIT) { *gradient } else { 0.0 };
            }
            for (view, gradient) in by_total.as_chunks::<CHANNELS>().0.iter().enumerate() {
                for vectors in cell.vectors {
                    add(&mut lines.gradients[usize::from(vectors[view])].0, gradient);
                }
            }
        }
        forward.losses
    }

    /// Returns the gradient by any one cell's features, as far as it goes through their sum.
    fn back_through_head(&mut self, forward: &Forward, head: &Head) -> [f32; FEATURES] {
        let gradient = &mut self.head_gradient;
        let mut by_policy = [0.0; FEATURES];
        for cell in &self.cells {
            add_scaled(&mut by_policy, &cell.features, cell.policy);
        }
        add(&mut gradient.policy_bias, &by_policy);
        add_scaled(&mut gradient.value, &forward.hidden, forward.value_error);
        gradient.value_bias += forward.value_error;

        let mut by_hidden = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| forward.hidden[unit] > 0.0) {
            add_scaled(&mut gradient.policy[unit], &by_policy, forward.hidden[unit]);
            by_hidden[unit] =
                forward.value_error * head.value[unit] + dot(&head.policy[unit], &by_policy);
        }
        add(&mut gradient.hidden_bias, &by_hidden);
        std::array::from_fn(|at| {
            add_scaled(&mut gradient.hidden[at], &by_hidden, forward.pooled[at]);
            POOLING * dot(&head.hidden[at], &by_hidden)
        })
    }

    fn forward(&mut self, sample: &Sample, lines: &Lines, head: &Head) -> Forward {
        self.find_features(sample, lines);
        let mut pooled = [0.0; FEATURES];
        for cell in &self.cells {
            add_scaled(&mut pooled, &cell.features, POOLING);
        }
        let hidden = head.hidden(&pooled);
        let policy = head.policy(&hidden);
        let value_error = logistic(head.value(&hidden)) - sample.value;
        let surprise = self.softmax(&policy);
        let losses =
            Losses { positions: 1.0, value: value_error.powi(2).into(), policy: surprise.into() };
        Forward { pooled, hidden, policy, value_error, losses }
    }

    fn find_features(&mut self, sample: &Sample, lines: &Lines) {
        // The side to move is made blue.
        let mut grid = self.empty_board.clone();
        for (age, step) in sample.history.iter().rev().enumerate() {
            grid.put(step.played, mover(age + 1));
        }
        self.cells.clear();
        for cell in Size::STANDARD.cells() {
            let Some(codes) = grid.get(cell) else { continue };
            let is_choice = sample.may_play(cell);
            if !is_choice && Some(codes) == self.empty_board.get(cell) {
                continue;
            }
            let vectors = codes.unpack().map(|code| lines.views(code));
            let mut features = [0.0; FEATURES];
            for (view, half) in features.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
                *half = activation(vectors.map(|views| &lines.sums[usize::from(views[view])].0));
            }
            let is_best = is_choice && cell == sample.best;
            self.cells.push(EmptyCell { features, vectors, is_choice, is_best, policy: 0.0 });
        }
    }

    /// Leaves each cell's gradient in it, and returns the best move's surprise.
    fn softmax(&mut self, weights: &[f32; FEATURES]) -> f32 {
        if !self.cells.iter().any(|cell| cell.is_best) {
            return 0.0;
        }
        let mut total = 0.0;
        for cell in self.cells.iter_mut().filter(|cell| cell.is_choice) {
            cell.policy = dot(&cell.features, weights).clamp(-30.0, 50.0).exp();
            total += cell.policy;
        }
        let mut surprise = 0.0;
        for cell in &mut self.cells {
            let chance = cell.policy / total;
            if cell.is_best {
                surprise = -chance.max(1e-9).log2();
            }
            cell.policy = self.policy_weight * (chance.max(1e-12) - f32::from(cell.is_best));
        }
        surprise
    }
}

#[inline(always)]
fn activation([a, b, c, d]: [&Vector; 4]) -> Vector {
    let mut features = [0.0; CHANNELS];
    for at in 0..CHANNELS {
        features[at] = (a[at] + b[at] + c[at] + d[at]).clamp(0.0, FEATURE_LIMIT);
    }
    features
}

/// Sixteen running sums, so that it vectorises.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        (0..16).for_each(|at| sums[at] += left[at] * right[at]);
    }
    let quarters: [f32; 4] =
        std::array::from_fn(|at| (sums[at] + sums[at + 8]) + (sums[at + 4] + sums[at + 12]));
    quarters.iter().sum()
}
