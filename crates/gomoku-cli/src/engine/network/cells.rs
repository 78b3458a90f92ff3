//! A cell's features, and what it tells its lines and hears from them, in 16-bit integers.
//!
//! A vector holds eight numbers in both views: blue's and red's, side by side.

use fearless_simd::{i16x16, prelude::*};

use super::code_grid::{Change, Outlook};
use super::head::{ECHO_POOLING, GATES};
use super::unpacked::{BLOCKS, Patterns, Row};
use super::weights::{FEATURE_LIMIT, FEATURE_SCALE, GATE_SCALE};
use crate::engine::grid::DIRECTIONS;

const MAX_FEATURE: i16 = (FEATURE_LIMIT * FEATURE_SCALE) as i16;
/// A feature is shifted by this before it meets a gate, to keep more of the product's digits.
const BOOST: u32 = 4;
/// The integer that stands for 1.0 in a line's sum.
pub const LINE_SCALE: f32 = FEATURE_SCALE * (1 << BOOST) as f32 * GATE_SCALE / 65_536.0;
// An echo comes out in the scale of a feature.
const _: () = assert!(LINE_SCALE * GATE_SCALE / 65_536.0 == FEATURE_SCALE * ECHO_POOLING);

/// A line's number is a byte, so an array this long needs no bounds check.
pub const LINE_ROOM: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct LineSum(pub [i16; 2 * GATES]);

pub type Lines = [LineSum; LINE_ROOM];
pub type Features<S> = [i16x16<S>; BLOCKS];

/// A cell's features, and then its echo: what it hears from its four lines, through the same gates
/// by which it speaks to them.
#[inline(always)]
pub fn traits<S: Simd>(
    simd: S,
    patterns: Patterns,
    outlook: Outlook,
    lines: &Lines,
) -> [i16x16<S>; BLOCKS + 1] {
    let rows = patterns.rows(outlook.codes);
    let [a, b, c] = activated(with(three_patterns(simd, &rows), rows[0]));
    let mut echo = i16x16::splat(simd, 0);
    for (row, line) in rows.into_iter().zip(outlook.lines) {
        echo += product(i16x16::load_array_ref(simd, &lines[usize::from(line)].0), &row.gates);
    }
    [a, b, c, echo]
}

/// Takes a cell out of its lines, and returns the features that it had.
#[inline(always)]
pub fn fill<S: Simd>(simd: S, patterns: Patterns, cell: Outlook, lines: &mut Lines) -> Features<S> {
    let rows = patterns.rows(cell.codes);
    let features = activated(with(three_patterns(simd, &rows), rows[0]));
    for (row, line) in rows.into_iter().zip(cell.lines) {
        add(&mut lines[usize::from(line)], -product(features[0] << BOOST, &row.gates));
    }
    features
}

/// Brings a changed cell's lines up to date, and adds what its features gain to `gain`.
#[inline(always)]
pub fn change<S: Simd>(
    simd: S,
    patterns: Patterns,
    Change { outlook, former }: Change,
    gain: &mut Features<S>,
    lines: &mut Lines,
) {
    let new_rows = patterns.rows(outlook.codes);
    let old_rows = [patterns.row(former), new_rows[1], new_rows[2], new_rows[3]];
    let kept = three_patterns(simd, &new_rows);
    let (old, new) = (activated(with(kept, old_rows[0])), activated(with(kept, new_rows[0])));
    for block in 0..BLOCKS {
        gain[block] += new[block] - old[block];
    }
    for at in 0..DIRECTIONS {
        let said = product(old[0] << BOOST, &old_rows[at].gates);
        let says = product(new[0] << BOOST, &new_rows[at].gates);
        add(&mut lines[usize::from(outlook.lines[at])], says - said);
    }
}

/// The sum of all but the first.
#[inline(always)]
fn three_patterns<S: Simd>(simd: S, rows: &[&Row; DIRECTIONS]) -> Features<S> {
    with(with(with([i16x16::splat(simd, 0); BLOCKS], rows[1]), rows[2]), rows[3])
}

#[inline(always)]
fn with<S: Simd>(mut sum: Features<S>, row: &Row) -> Features<S> {
    for (sum, features) in sum.iter_mut().zip(&row.features) {
        *sum += i16x16::load_array_ref(sum.simd, features);
    }
    sum
}

#[inline(always)]
fn activated<S: Simd>(mut features: Features<S>) -> Features<S> {
    for block in &mut features {
        *block = (*block).max(0).min(MAX_FEATURE);
    }
    features
}

#[inline(always)]
fn add<S: Simd>(line: &mut LineSum, term: i16x16<S>) {
    (i16x16::load_array_ref(term.simd, &line.0) + term).store_array(&mut line.0);
}

/// The upper halves of the products, for which the vector library has no operation.
#[inline(always)]
fn product<S: Simd>(numbers: i16x16<S>, gates: &[i16; 2 * GATES]) -> i16x16<S> {
    let mut numbers = numbers;
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = numbers.simd.level().as_avx2() {
        return i16x16::load_array(numbers.simd, avx2_product(avx2, numbers.as_array(), gates));
    }
    for (number, &gate) in numbers.as_mut_array().iter_mut().zip(gates) {
        *number = ((i32::from(*number) * i32::from(gate)) >> 16) as i16;
    }
    numbers
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn avx2_product(avx2: Avx2, left: &[i16; 16], right: &[i16; 16]) -> [i16; 16] {
        let (left, right) = (i16x16::load_array(avx2, *left), i16x16::load_array(avx2, *right));
        let high = std::arch::x86_64::_mm256_mulhi_epi16(left.into(), right.into());
        i16x16::simd_from(avx2, high).to_array()
    }
);
