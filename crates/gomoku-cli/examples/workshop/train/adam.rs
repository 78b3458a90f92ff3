//! The AdamW rule.

/// Keeps a weight that is seldom used from taking a full step on one example. Gradients here are
/// sums over a batch.
const FLOOR: f32 = 1e-4;

/// Running averages of some weights' gradients and of their squares.
pub struct Moments {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Moments {
    pub fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights] }
    }

    /// Takes one step, and clears the gradients.
    pub fn descend(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32, decay: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
            // The tiny term keeps idle averages out of the slow subnormal range.
            let gradient = std::mem::take(gradient) + 1e-15;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.005 * (gradient * gradient - *square);
            *weight -= rate * (*mean / (*square + FLOOR).sqrt() + decay * *weight);
        }
    }
}
