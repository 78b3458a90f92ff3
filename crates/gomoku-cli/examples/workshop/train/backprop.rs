//! The network's losses on one position, and their gradients.

use std::fmt;
use std::ops::AddAssign;

use gomoku_cli::engine::network::{
    CHANNELS, CodeGrid, FEATURE_LIMIT, FEATURES, HIDDEN, Head, POOLING,
};
use gomoku_cli::rules::{Color, Size};

use super::lines::{Lines, Vector};
use super::samples::{Sample, logistic};
use super::vectors::{add, add_scaled, dot};

#[derive(Clone, Copy, Default)]
pub struct Losses {
    positions: f64,
    /// The squared error of the expected score.
    pub value: f64,
    /// The best move's surprise, in bits.
    pub policy: f64,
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
    /// One for each size met so far.
    empty_boards: Vec<(Size, CodeGrid)>,
    cells: Vec<EmptyCell>,
    policy_weight: f32,
    pub head_gradient: Head,
}

impl Backprop {
    pub fn new(policy_weight: f32) -> Self {
        Self {
            empty_boards: Vec::new(),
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
        for (weights, &pooled) in gradient.hidden.iter_mut().zip(&forward.pooled) {
            add_scaled(weights, &by_hidden, pooled);
        }
        std::array::from_fn(|at| POOLING * dot(&head.hidden[at], &by_hidden))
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
        let empty_board = empty_board(&mut self.empty_boards, sample.size);
        // The side to move is made blue.
        let mut grid = empty_board.clone();
        for (age, step) in sample.history.iter().rev().enumerate() {
            grid.put(step.played, Color::after(age + 1));
        }
        self.cells.clear();
        for cell in sample.size.cells() {
            let Some(codes) = grid.get(cell) else { continue };
            let is_choice = sample.may_play(cell);
            if !is_choice && Some(codes) == empty_board.get(cell) {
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

fn empty_board(known: &mut Vec<(Size, CodeGrid)>, size: Size) -> &CodeGrid {
    let index = known.iter().position(|(other, _)| *other == size).unwrap_or(known.len());
    if index == known.len() {
        known.push((size, CodeGrid::new(size)));
    }
    &known[index].1
}

#[inline(always)]
fn activation([a, b, c, d]: [&Vector; 4]) -> Vector {
    let mut features = [0.0; CHANNELS];
    for at in 0..CHANNELS {
        features[at] = (a[at] + b[at] + c[at] + d[at]).clamp(0.0, FEATURE_LIMIT);
    }
    features
}

#[cfg(test)]
mod tests {
    use std::f32::consts::LN_2;

    use games_core::dice::Seed;

    use super::*;
    use crate::train::samples::of_game;
    use crate::train::vectors::noise;

    const POLICY_WEIGHT: f32 = 0.2;
    /// Large enough for `f32`, and small enough to carry few features over the bend at zero.
    const NUDGE: f32 = 1e-3;

    struct Model {
        lines: Lines,
        head: Head,
    }

    impl Model {
        /// The lines' numbers, then the head's.
        fn number(&mut self, index: usize) -> &mut f32 {
            let lines = self.lines.sums.iter_mut().flat_map(|sum| &mut sum.0);
            lines.chain(self.head.numbers()).nth(index).unwrap()
        }

        /// The sum of the two cross-entropies.
        fn loss(&self, sample: &Sample) -> f32 {
            let forward = Backprop::new(POLICY_WEIGHT).forward(sample, &self.lines, &self.head);
            let (guess, target) = (forward.value_error + sample.value, sample.value);
            let value = -target * guess.ln() - (1.0 - target) * (1.0 - guess).ln();
            value + POLICY_WEIGHT * LN_2 * forward.losses.policy as f32
        }

        fn slope(&mut self, index: usize, sample: &Sample) -> f32 {
            let original = *self.number(index);
            *self.number(index) = original + NUDGE;
            let above = self.loss(sample);
            *self.number(index) = original - NUDGE;
            let below = self.loss(sample);
            *self.number(index) = original;
            (above - below) / (2.0 * NUDGE)
        }
    }

    #[test]
    fn the_gradient_of_every_layer_is_the_slope_of_the_loss() {
        let mut dice = Seed::new(15).dice("gradient", 0, 0);
        let mut model = Model { lines: Lines::random(&mut dice), head: Head::ZERO };
        model.head.numbers().for_each(|number| *number = noise(&mut dice, 0.12));
        // A bare line's zeros lie right on the bend, where the loss has no one slope.
        let numbers = model.lines.sums.iter_mut().flat_map(|sum| &mut sum.0);
        numbers.for_each(|number| *number += noise(&mut dice, 0.1));
        let game = "9x7 standard e4 f5 d5 c3 e6:e6:400".parse().unwrap();
        let sample = &of_game(&game, 0.6)[0];

        let mut backprop = Backprop::new(POLICY_WEIGHT);
        backprop.learn(sample, &mut model.lines, &model.head);
        let mut gradient: Vec<f32> = model.lines.gradients.iter().flat_map(|line| line.0).collect();
        let lines = gradient.len();
        gradient.extend(backprop.head_gradient.numbers().map(|number| *number));

        let mut start = 0;
        for length in [lines, FEATURES * HIDDEN, HIDDEN, HIDDEN * FEATURES, FEATURES, HIDDEN, 1] {
            let mut layer: Vec<usize> = (start..start + length).collect();
            layer.sort_by(|&a, &b| gradient[b].abs().total_cmp(&gradient[a].abs()));
            assert!(gradient[layer[0]].abs() > 0.005, "the layer at {start} learns nothing");
            // The steepest, and a few at random, which shows a gradient that was left out.
            layer.truncate(12);
            layer.extend((0..4).map(|_| start + dice.below(length)));
            for index in layer {
                let (found, slope) = (gradient[index], model.slope(index, sample));
                assert!(
                    (found - slope).abs() < 3e-4 + 0.03 * slope.abs(),
                    "{index}: {found}, {slope}"
                );
            }
            start += length;
        }
        assert_eq!(start, gradient.len());
    }
}
