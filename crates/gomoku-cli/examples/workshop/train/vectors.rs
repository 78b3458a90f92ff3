//! Arithmetic on short vectors.

use games_core::dice::Dice;
use gomoku_cli::engine::network::{FEATURES, GATES, HIDDEN, VIEW};
use wide::f32x8;

pub type Block = f32x8;
pub const LANES: usize = GATES;

/// One colour's view: its features, and then a block for the gates or what passes through them.
pub const VIEW_BLOCKS: usize = VIEW / LANES;
pub const GATE_BLOCK: usize = FEATURES / LANES;
/// The view of the side to move, and then the other's.
pub type Views = [Block; 2 * VIEW_BLOCKS];
pub const NO_VIEWS: Views = [Block::ZERO; 2 * VIEW_BLOCKS];
/// Where each of the two begins.
pub const SIDES: [usize; 2] = [0, VIEW_BLOCKS];

pub type Hidden = [Block; HIDDEN / LANES];

pub fn is_gate(block: usize) -> bool {
    block % VIEW_BLOCKS == GATE_BLOCK
}

#[inline(always)]
pub fn blocks<const N: usize>(numbers: &[f32]) -> [Block; N] {
    std::array::from_fn(|at| Block::from_array(numbers.as_chunks().0[at]))
}

#[inline(always)]
pub fn numbers(blocks: &[Block]) -> impl Iterator<Item = f32> {
    blocks.iter().flat_map(|block| *block.as_array())
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [Block; N], term: &[Block; N]) {
    for at in 0..N {
        sum[at] += term[at];
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [Block; N], term: &[Block; N], factor: f32) {
    for at in 0..N {
        sum[at] = term[at].mul_add(Block::splat(factor), sum[at]);
    }
}

/// Like [`add_scaled`], for a sum that is stored as single numbers.
#[inline(always)]
pub fn add_to_numbers<const N: usize>(sum: &mut [f32], term: &[Block; N], factor: f32) {
    for (sum, term) in sum.as_chunks_mut().0.iter_mut().zip(term) {
        *sum = term.mul_add(Block::splat(factor), Block::from_array(*sum)).to_array();
    }
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[Block; N], right: &[Block; N]) -> f32 {
    (0..N).fold(Block::ZERO, |sum, at| left[at].mul_add(right[at], sum)).reduce_add()
}

/// With what is negative cut off.
#[inline(always)]
pub fn activated(units: Hidden) -> Hidden {
    units.map(|block| block.fast_max(Block::ZERO))
}

/// The gradient, where the units were not cut off.
#[inline(always)]
pub fn where_active(gradient: Hidden, units: &Hidden) -> Hidden {
    std::array::from_fn(|at| gradient[at] & units[at].simd_gt(Block::ZERO))
}

/// Evenly between `-reach` and `reach`.
pub fn noise(dice: &mut Dice, reach: f32) -> f32 {
    (dice.below(2_001) as f32 / 1_000.0 - 1.0) * reach
}
