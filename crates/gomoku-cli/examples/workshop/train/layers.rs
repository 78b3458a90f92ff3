//! A head on one position, forwards and backwards.

use gomoku_cli::engine::network::{Head, Layer, ROOT_OFFSET, count_row};

use super::vectors::{
    Block, Hidden, LANES, NO_VIEWS, Views, activated, add, add_scaled, add_to_numbers, blocks, dot,
    numbers, where_active,
};

/// A total whose root is above this is pushed back with this slope. Nothing else keeps the lines'
/// sums from growing, and the engine's integers overflow at a root of 32.
const EASY_ROOT: f32 = 7.0;
const RESTRAINT: f32 = 3e-4;

/// What a head sees of the answers to a threat.
#[derive(Clone, Copy)]
pub struct Answers {
    pub largest: Views,
    pub count: usize,
}

/// A head's layers in one position.
pub struct Units {
    roots: Views,
    pub answers: Option<Answers>,
    first: Hidden,
    second: Hidden,
    pub policy: Views,
    /// The value, the upside and the downside.
    pub outputs: [f32; 3],
}

/// The gradient by a head's inputs.
pub struct ByInputs {
    pub totals: Views,
    pub largest: Views,
}

impl Units {
    pub fn new(head: &Head, totals: &Views, answers: Option<Answers>) -> Self {
        let roots = totals.map(|total| (total + ROOT_OFFSET * ROOT_OFFSET).sqrt() - ROOT_OFFSET);
        let mut first = apply(&head.first, &roots);
        if let Some(Answers { largest, count }) = &answers {
            add(&mut first, &apply(&head.answers, largest));
            add(&mut first, &blocks(&head.by_count[count_row(*count)]));
        }
        let first = activated(first);
        let second = activated(apply(&head.second, &first));
        let outputs = head.outputs.each_ref().map(|output| {
            let weights = blocks(&output.weights);
            dot(&first, &weights) + dot(&second, &weights) + output.bias
        });
        Self { roots, answers, first, second, policy: apply(&head.policy, &first), outputs }
    }

    /// Adds to the head's gradient.
    pub fn backwards(
        &self,
        head: &Head,
        gradient: &mut Head,
        by_outputs: [f32; 3],
        by_policy: &Views,
    ) -> ByInputs {
        let Self { roots, first, second, .. } = self;
        let mut by_first = Hidden::default();
        for (at, error) in by_outputs.into_iter().enumerate() {
            add_to_numbers(&mut gradient.outputs[at].weights, first, error);
            add_to_numbers(&mut gradient.outputs[at].weights, second, error);
            gradient.outputs[at].bias += error;
            add_scaled(&mut by_first, &blocks(&head.outputs[at].weights), error);
        }
        let by_second = where_active(by_first, second);
        add(&mut by_first, &back(&head.second, &mut gradient.second, first, &by_second));
        add(&mut by_first, &back(&head.policy, &mut gradient.policy, first, by_policy));
        let by_first = where_active(by_first, first);

        let by_roots = back(&head.first, &mut gradient.first, roots, &by_first);
        let totals = std::array::from_fn(|at| {
            let restraint = roots[at].simd_gt(Block::splat(EASY_ROOT)) & Block::splat(RESTRAINT);
            by_roots[at] / (2.0 * (roots[at] + ROOT_OFFSET)) + restraint
        });
        let largest = self.answers.as_ref().map_or(NO_VIEWS, |Answers { largest, count }| {
            add_to_numbers(&mut gradient.by_count[count_row(*count)], &by_first, 1.0);
            back(&head.answers, &mut gradient.answers, largest, &by_first)
        });
        ByInputs { totals, largest }
    }
}

fn apply<const IN: usize, const OUT: usize, const N: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[Block],
) -> [Block; N] {
    let mut sums = blocks(&layer.bias);
    for (weights, input) in layer.weights.iter().zip(numbers(inputs)) {
        add_scaled(&mut sums, &blocks(weights), input);
    }
    sums
}

/// Adds to a layer's gradient, and returns that by its inputs. An input of zero was cut off, and
/// passes nothing back.
fn back<const IN: usize, const OUT: usize, const M: usize, const N: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    inputs: &[Block; M],
    by_outputs: &[Block; N],
) -> [Block; M] {
    let (by_outputs, mut by_inputs) = (*by_outputs, [0.0; IN]);
    add_to_numbers(&mut gradient.bias, &by_outputs, 1.0);
    let is_active = |block: &Block| u64::from(block.simd_gt(Block::ZERO).to_bitmask());
    let mut active = inputs.iter().rev().fold(0, |bits, block| bits << LANES | is_active(block));
    while active != 0 {
        let at = active.trailing_zeros() as usize;
        active &= active - 1;
        let input = inputs[at / LANES].as_array()[at % LANES];
        add_to_numbers(&mut gradient.weights[at], &by_outputs, input);
        by_inputs[at] = dot(&blocks(&layer.weights[at]), &by_outputs);
    }
    blocks(&by_inputs)
}
