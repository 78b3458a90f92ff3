//! The gradient of the loss by every weight.

use gomoku_cli::engine::network::{
    CELL_POOLING, ECHO_POOLING, FEATURE_LIMIT, HEADS, Head, LINE_POOLING, Weights,
};

use super::forward::{Forward, LineSum, Verdict};
use super::layers::ByInputs;
use super::losses::Losses;
use super::patterns::Patterns;
use super::samples::Sample;
use super::vectors::{Block, GATE_BLOCK, NO_VIEWS, SIDES, Views, add_scaled, is_gate};

/// The weight of the upside and the downside against the value. Their loss takes the value as
/// given, so that it does not learn to be easy to foresee.
const REACH_WEIGHT: f32 = 0.03;

/// One thread's work on a batch.
pub struct Backprop {
    forward: Forward,
    policy_weight: f32,
    /// The gradient by each choice's features and echo, but for the way through the totals.
    by_choices: Vec<Views>,
    by_lines: Vec<LineSum>,
    pub by_rows: Vec<Views>,
    pub by_heads: Vec<Head>,
}

impl Backprop {
    pub fn new(policy_weight: f32) -> Self {
        Self {
            forward: Forward::default(),
            policy_weight,
            by_choices: Vec::new(),
            by_lines: Vec::new(),
            by_rows: vec![NO_VIEWS; Weights::codes().count()],
            by_heads: vec![Head::ZERO; HEADS],
        }
    }

    /// Adds one position's gradients to those gathered so far.
    pub fn learn(&mut self, sample: &Sample, patterns: &Patterns, head: &Head) -> Losses {
        let Verdict { units, errors, losses } = self.forward.run(sample, patterns, head);
        let by_outputs = [errors[0], errors[1] * REACH_WEIGHT, errors[2] * REACH_WEIGHT];
        let by_policy = self.by_policy();
        let gradient = &mut self.by_heads[sample.head()];
        let by_inputs = units.backwards(head, gradient, by_outputs, &by_policy);
        self.find_by_choices(&units.policy);
        if let Some(answers) = &units.answers {
            self.pass_to_largest(&answers.largest, &by_inputs);
        }
        self.find_by_lines(&by_inputs.totals, &patterns.rows);
        self.through_cells(&by_inputs.totals, &patterns.rows);
        losses
    }

    /// The gradient by the weights that the head gives to the policy.
    fn by_policy(&self) -> Views {
        let mut gradient = NO_VIEWS;
        for (traits, error) in self.forward.choices().iter().zip(&self.forward.errors) {
            add_scaled(&mut gradient, traits, error * self.policy_weight);
        }
        gradient
    }

    fn find_by_choices(&mut self, policy: &Views) {
        let weights = policy.map(|weight| weight * self.policy_weight);
        self.by_choices.clear();
        let errors = self.forward.errors.iter();
        self.by_choices.extend(errors.map(|&error| weights.map(|weight| weight * error)));
    }

    /// Of the answers, the one with the largest number takes its gradient.
    fn pass_to_largest(&mut self, largest: &Views, by_inputs: &ByInputs) {
        let mut left = by_inputs.largest;
        for (by_choice, traits) in self.by_choices.iter_mut().zip(self.forward.choices()) {
            for at in 0..left.len() {
                let taken = left[at] & traits[at].simd_eq(largest[at]);
                by_choice[at] += taken;
                left[at] -= taken;
            }
        }
    }

    /// A line's sum reaches the head by its square, and each choice on it by the echo.
    #[inline(never)]
    fn find_by_lines(&mut self, by_totals: &Views, rows: &[Views]) {
        let Forward { sights, lines, .. } = &self.forward;
        let [own, other] = SIDES.map(|side| by_totals[side + GATE_BLOCK] * (2.0 * LINE_POOLING));
        self.by_lines.clear();
        self.by_lines.extend(lines.iter().map(|sum| [sum[0] * own, sum[1] * other]));
        let (by_lines, by_rows) = (&mut self.by_lines[..], &mut self.by_rows[..]);
        for (sight, by_choice) in sights.cells.iter().zip(&self.by_choices) {
            let by_echo = SIDES.map(|side| by_choice[side + GATE_BLOCK] * ECHO_POOLING);
            for (row, line) in sight.rows_and_lines() {
                for (at, gate) in SIDES.map(|side| side + GATE_BLOCK).into_iter().enumerate() {
                    by_lines[line][at] = by_echo[at].mul_add(rows[row][gate], by_lines[line][at]);
                    by_rows[row][gate] = by_echo[at].mul_add(lines[line][at], by_rows[row][gate]);
                }
            }
        }
    }

    #[inline(never)]
    fn through_cells(&mut self, by_totals: &Views, rows: &[Views]) {
        let Forward { sights, traits, .. } = &self.forward;
        let (by_lines, by_rows) = (&self.by_lines[..], &mut self.by_rows[..]);
        for (number, (sight, traits)) in sights.cells.iter().zip(traits).enumerate() {
            let mut by_features = *self.by_choices.get(number).unwrap_or(&NO_VIEWS);
            add_scaled(&mut by_features, by_totals, CELL_POOLING);
            for (row, line) in sight.rows_and_lines() {
                for (by_line, side) in by_lines[line].into_iter().zip(SIDES) {
                    let gate = side + GATE_BLOCK;
                    by_features[side] = by_line.mul_add(rows[row][gate], by_features[side]);
                    by_rows[row][gate] = by_line.mul_add(traits[side], by_rows[row][gate]);
                }
            }
            for (gradient, feature) in by_features.iter_mut().zip(traits) {
                *gradient &=
                    feature.simd_gt(Block::ZERO) & feature.simd_lt(Block::splat(FEATURE_LIMIT));
            }
            for row in sight.rows() {
                for (at, by_row) in by_rows[row].iter_mut().enumerate() {
                    if !is_gate(at) {
                        *by_row += by_features[at];
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::LN_2;

    use games_core::dice::Seed;

    use super::*;
    use crate::train::samples::{logistic, of_game};
    use crate::train::vectors::{LANES, noise};

    const POLICY_WEIGHT: f32 = 0.2;
    /// Large enough for `f32`, and small enough to carry few features over the bend at zero.
    const NUDGE: f32 = 1e-3;

    /// The features of all rows, their gates, and then each part of the head.
    fn layers<'a>(rows: &'a mut [Views], head: &'a mut Head) -> Vec<Vec<&'a mut f32>> {
        let mut layers = vec![Vec::new(), Vec::new()];
        for (at, block) in rows.as_flattened_mut().iter_mut().enumerate() {
            layers[usize::from(is_gate(at))].extend(block.as_mut_array());
        }
        layers.extend(head.slices().map(|numbers| numbers.iter_mut().collect()));
        layers
    }

    struct Model {
        patterns: Patterns,
        head: Head,
    }

    impl Model {
        fn shift(&mut self, layer: usize, index: usize, by: f32) {
            let Some(part) = layer.checked_sub(2) else {
                let blocks = self.patterns.rows.as_flattened_mut().iter_mut().enumerate();
                let mut blocks = blocks.filter(|&(at, _)| usize::from(is_gate(at)) == layer);
                return blocks.nth(index / LANES).unwrap().1.as_mut_array()[index % LANES] += by;
            };
            self.head.slices().nth(part).unwrap()[index] += by;
        }

        fn run(&self, sample: &Sample) -> Verdict {
            Forward::default().run(sample, &self.patterns, &self.head)
        }

        fn value(&self, sample: &Sample) -> f32 {
            self.run(sample).units.outputs[0]
        }

        /// The two cross-entropies, and the quantile loss around the value `given`.
        fn loss(&self, sample: &Sample, given: f32) -> f32 {
            let searched = sample.searched + self.value(sample) - given;
            let Verdict { units, losses, .. } = self.run(&Sample { searched, ..*sample });
            let (guess, target) = (logistic(units.outputs[0]), sample.value);
            let value = -target * guess.ln() - (1.0 - target) * (1.0 - guess).ln();
            value + POLICY_WEIGHT * LN_2 * losses.policy as f32 + REACH_WEIGHT * losses.reach as f32
        }

        fn slope(&mut self, layer: usize, index: usize, sample: &Sample) -> f32 {
            let given = self.value(sample);
            self.shift(layer, index, NUDGE);
            let above = self.loss(sample, given);
            self.shift(layer, index, -2.0 * NUDGE);
            let below = self.loss(sample, given);
            self.shift(layer, index, NUDGE);
            (above - below) / (2.0 * NUDGE)
        }
    }

    #[test]
    fn the_gradient_of_every_layer_is_the_slope_of_the_loss() {
        let mut dice = Seed::new(15).dice("gradient", 0, 0);
        let mut model = Model { patterns: Patterns::random(&mut dice), head: Head::ZERO };
        // Also in the rows, since a bare pattern's zeros lie right on the bend.
        for number in layers(&mut model.patterns.rows, &mut model.head).into_iter().flatten() {
            *number += noise(&mut dice, 0.12);
        }
        // Wide gates, so that the lines matter as much as they do after training.
        layers(&mut model.patterns.rows, &mut model.head)
            .remove(1)
            .into_iter()
            .for_each(|gate| *gate *= 3.0);
        // Red has to answer an open three.
        let game = "9x7 freestyle e4 f5 e5 c3 e3 e6:e6:400".parse().unwrap();
        let sample = &of_game(&game, 0.6)[0];

        let mut backprop = Backprop::new(POLICY_WEIGHT);
        backprop.learn(sample, &model.patterns, &model.head);
        let gradients = layers(&mut backprop.by_rows, &mut backprop.by_heads[sample.head()]);
        for (layer, gradient) in gradients.iter().enumerate() {
            let mut indices: Vec<usize> = (0..gradient.len()).collect();
            indices.sort_by(|&a, &b| gradient[b].abs().total_cmp(&gradient[a].abs()));
            assert!(gradient[indices[0]].abs() > 0.001, "layer {layer} learns nothing");
            // The steepest, and a few at random, which shows a gradient that was left out.
            indices.truncate(12);
            indices.extend((0..4).map(|_| dice.below(gradient.len())));
            for index in indices {
                let (found, slope) = (*gradient[index], model.slope(layer, index, sample));
                assert!(
                    (found - slope).abs() < 3e-4 + 0.03 * slope.abs(),
                    "layer {layer}, {index}: {found}, {slope}"
                );
            }
        }
    }
}
