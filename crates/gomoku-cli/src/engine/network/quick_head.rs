//! A head in 16-bit integers, as the search runs it.
//!
//! Numbers travel in pairs, since one instruction multiplies a pair by two weights and adds the
//! products. Of `2 * N` numbers, pair `n` holds number `n` and number `N + n`.

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::head::{COUNTS, HIDDEN, Head, INPUTS, Layer, Output, VIEW, count_row};
use crate::rules::Color;

/// The binary places of a layer's inputs, and those of its weights.
pub const UNIT_PLACES: u32 = 10;
pub const WEIGHT_PLACES: u32 = 11;
const SUM_SCALE: f32 = (1 << (UNIT_PLACES + WEIGHT_PLACES)) as f32;
/// The units of both layers add up within 16 bits.
const MAX_UNIT: i32 = i16::MAX as i32 / 2;

/// How many sums one vector holds.
const WIDTH: usize = 16;

/// Two 16-bit numbers, the first in the low half.
pub type Pair = i32;
/// The first layer's units in one position, from which both the value and the policy come.
pub type Units = [Pair; HIDDEN / 2];

/// `OUT` counts vectors of sums.
#[repr(C, align(64))]
struct QuickLayer<const PAIRS: usize, const OUT: usize> {
    weights: [[[i16; 2 * WIDTH]; OUT]; PAIRS],
    bias: [[i32; WIDTH]; OUT],
}

impl<const PAIRS: usize, const OUT: usize> QuickLayer<PAIRS, OUT> {
    fn new<const IN: usize, const SUMS: usize>(layer: &Layer<IN, SUMS>) -> Self {
        const { assert!(IN == 2 * PAIRS && SUMS == OUT * WIDTH) };
        let mut weights = [[[0; 2 * WIDTH]; OUT]; PAIRS];
        for (pair, weights) in weights.iter_mut().enumerate() {
            let (first, second) = (&layer.weights[pair], &layer.weights[PAIRS + pair]);
            interleave(first, second, weights.as_flattened_mut());
        }
        Self { weights, bias: sums(&layer.bias) }
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[Pair; PAIRS]) -> [i32x16<S>; OUT] {
        let mut sums = [i32x16::splat(simd, 0); OUT];
        for (sum, bias) in sums.iter_mut().zip(&self.bias) {
            *sum = i32x16::load_array_ref(simd, bias);
        }
        // Spreading a pair from memory costs less than picking it out of a register.
        for (&pair, weights) in std::hint::black_box(inputs).iter().zip(&self.weights) {
            let pairs: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum += pairs.pairwise_dot_product(i16x32::load_array_ref(simd, weights));
            }
        }
        sums
    }
}

struct QuickOutput {
    weights: [i16; HIDDEN],
    bias: f32,
}

impl QuickOutput {
    fn new(output: &Output) -> Self {
        let (mut weights, (first, second)) = ([0; HIDDEN], output.weights.split_at(HIDDEN / 2));
        interleave(first, second, &mut weights);
        Self { weights, bias: output.bias }
    }
}

/// What the network knows of the answers to a threat.
pub struct Answers {
    pub largest: [Pair; VIEW],
    pub count: usize,
}

pub struct QuickHead {
    first: QuickLayer<VIEW, { HIDDEN / WIDTH }>,
    answers: QuickLayer<VIEW, { HIDDEN / WIDTH }>,
    by_count: [[[i32; WIDTH]; HIDDEN / WIDTH]; COUNTS],
    second: QuickLayer<{ HIDDEN / 2 }, { HIDDEN / WIDTH }>,
    policy: QuickLayer<{ HIDDEN / 2 }, { INPUTS / WIDTH }>,
    outputs: [QuickOutput; 3],
}

impl QuickHead {
    pub fn new(head: &Head) -> Self {
        Self {
            first: QuickLayer::new(&head.first),
            answers: QuickLayer::new(&head.answers),
            by_count: head.by_count.each_ref().map(|bias| sums(bias)),
            second: QuickLayer::new(&head.second),
            policy: QuickLayer::new(&head.policy),
            outputs: head.outputs.each_ref().map(QuickOutput::new),
        }
    }

    /// In each pair of the inputs, the view of the side to move comes first.
    #[inline(always)]
    pub fn units<S: Simd>(
        &self,
        simd: S,
        roots: &[Pair; VIEW],
        answers: Option<&Answers>,
    ) -> Units {
        let mut sums = self.first.apply(simd, roots);
        if let Some(Answers { largest, count }) = answers {
            let by_count = &self.by_count[count_row(*count)];
            for (at, more) in self.answers.apply(simd, largest).into_iter().enumerate() {
                sums[at] += more + i32x16::load_array_ref(simd, &by_count[at]);
            }
        }
        activated(sums).to_array()
    }

    /// The value, the upside and the downside, in log-odds.
    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, units: &Units) -> [f32; 3] {
        let both = i32x16::load_array_ref(simd, units) + activated(self.second.apply(simd, units));
        let (both, mut results): (i16x32<S>, _) = (both.bitcast(), [0.0; 3]);
        for (result, output) in results.iter_mut().zip(&self.outputs) {
            let terms = both.pairwise_dot_product(i16x32::load_array_ref(simd, &output.weights));
            *result = terms.reduce_sum() as f32 / SUM_SCALE + output.bias;
        }
        results
    }

    /// The weights of a cell's features and echoes, with [`UNIT_PLACES`]. Blue's view comes first.
    #[inline(always)]
    pub fn policy<S: Simd>(&self, simd: S, units: &Units, mover: Color) -> [i16x32<S>; 2] {
        let mut weights = self.policy.apply(simd, units);
        for weight in &mut weights {
            *weight = (*weight >> WEIGHT_PLACES).max(i32::from(i16::MIN)).min(i32::from(i16::MAX));
        }
        let [a, b, c, d] = weights;
        match mover {
            Color::Blue => [paired(a, c).bitcast(), paired(b, d).bitcast()],
            Color::Red => [paired(c, a).bitcast(), paired(d, b).bitcast()],
        }
    }
}

/// Cuts off what is negative.
#[inline(always)]
fn activated<S: Simd>([low, high]: [i32x16<S>; 2]) -> i32x16<S> {
    let (low, high) = (low >> WEIGHT_PLACES, high >> WEIGHT_PLACES);
    paired(low.max(0).min(MAX_UNIT), high.max(0).min(MAX_UNIT))
}

#[inline(always)]
fn paired<S: Simd>(first: i32x16<S>, second: i32x16<S>) -> i32x16<S> {
    first & 0xffff | second << 16
}

fn interleave(first: &[f32], second: &[f32], pairs: &mut [i16]) {
    for (pair, both) in pairs.as_chunks_mut().0.iter_mut().zip(first.iter().zip(second)) {
        *pair = [both.0, both.1].map(|weight| (weight * (1 << WEIGHT_PLACES) as f32) as i16);
    }
}

fn sums<const OUT: usize>(bias: &[f32]) -> [[i32; WIDTH]; OUT] {
    std::array::from_fn(|out| std::array::from_fn(|at| (bias[out * WIDTH + at] * SUM_SCALE) as i32))
}
