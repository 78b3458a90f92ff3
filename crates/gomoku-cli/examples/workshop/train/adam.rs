//! The AdamW rule.

use super::vectors::Block;

/// Keeps a weight that is seldom used from taking a full step on one example. Gradients here are
/// sums over a batch.
const FLOOR: f32 = 1e-4;

/// Some weights with their gradient, and running averages of that and of its square.
#[derive(Clone, Copy, Default)]
pub struct Learner {
    pub weights: Block,
    pub gradient: Block,
    mean: Block,
    square: Block,
}

impl Learner {
    pub fn new(weights: [f32; 8]) -> Self {
        Self { weights: Block::from_array(weights), ..Self::default() }
    }

    /// Takes one step, and clears the gradient.
    #[inline(always)]
    pub fn descend(&mut self, rate: f32, decay: f32) {
        // The tiny term keeps idle averages out of the slow subnormal range.
        let gradient = std::mem::take(&mut self.gradient) + 1e-15;
        self.mean += 0.1 * (gradient - self.mean);
        self.square += 0.005 * (gradient * gradient - self.square);
        self.weights -= rate * (self.mean / (self.square + FLOOR).sqrt() + decay * self.weights);
    }
}
