//! The network's numbers and their file. After [`MAGIC`], it is all little-endian 16-bit integers:
//! the version, the [`SHAPE`], the patterns and the heads.

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};

use super::cells::BLOCKS;
use super::codes::{CODES, Code, PATTERNS};
use super::head::{FEATURES, GATES, HEADS, HIDDEN, Head, Role, VIEW, head_number};
use super::quick_head::{QuickHead, WEIGHT_PLACES};
use crate::engine::grid::DIRECTIONS;
use crate::engine::pages::Pages;
use crate::engine::tactics::Danger;

const MAGIC: &[u8] = b"gomokunn";
const VERSION: usize = 2;
const SHAPE: [usize; 5] = [HEADS, PATTERNS, FEATURES, GATES, HIDDEN];

/// A pattern as one colour sees it: what it adds to the features, then its gates.
pub type View = [f32; VIEW];

/// The largest feature. The 33 cells that a move changes then add up within 16 bits.
pub const FEATURE_LIMIT: f32 = 3.75;
/// The largest gate, either way.
pub const GATE_LIMIT: f32 = 3.75;

/// The integers that stand for 1.0.
pub(super) const FEATURE_SCALE: f32 = 256.0;
pub(super) const GATE_SCALE: f32 = 8192.0;
const HEAD_SCALE: f32 = (1 << WEIGHT_PLACES) as f32;
/// Four of these add up without overflow.
const TERM_LIMIT: i16 = i16::MAX / 4;

/// The network as it is trained and stored.
#[derive(Clone)]
pub struct Weights {
    /// Blue's view of each of [`Weights::codes`].
    pub patterns: Vec<View>,
    /// In the order of [`head_number`].
    pub heads: Vec<Head>,
}

impl Weights {
    /// The codes that have a vector of their own, which their mirror images share.
    pub fn codes() -> impl Iterator<Item = Code> {
        Code::all().filter(|&code| code <= code.mirrored())
    }

    /// Those that ship in the binary.
    pub fn embedded() -> Self {
        let bytes = include_bytes!(concat!(env!("DATA_DIR"), "/weights.bin"));
        Self::from_bytes(bytes).expect("the embedded weights fit")
    }

    /// Fails for a file of another version or shape.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut weights =
            Self { patterns: vec![[0.0; VIEW]; PATTERNS], heads: vec![Head::ZERO; HEADS] };
        let mut rest = after_header(bytes)?;
        for (numbers, scale) in weights.slices() {
            let pairs =
                rest.split_off(..2 * numbers.len()).context("it is cut short")?.as_chunks().0;
            for (number, &pair) in numbers.iter_mut().zip(pairs) {
                *number = f32::from(i16::from_le_bytes(pair)) / scale;
            }
        }
        ensure!(rest.is_empty(), "it goes on after the weights");
        Ok(weights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION].into_iter().chain(SHAPE).flat_map(|n| (n as u16).to_le_bytes()));
        for (numbers, scale) in self.slices() {
            bytes.extend(numbers.iter().flat_map(|n| ((n * scale).round() as i16).to_le_bytes()));
        }
        bytes
    }

    /// The numbers in the order of the file, with their scales.
    fn slices(&mut self) -> impl Iterator<Item = (&mut [f32], f32)> {
        let patterns = self.patterns.iter_mut().flat_map(|view| {
            let (features, gates) = view.split_at_mut(FEATURES);
            [(features, FEATURE_SCALE), (gates, GATE_SCALE)]
        });
        let heads = self.heads.iter_mut().flat_map(Head::slices);
        patterns.chain(heads.map(|numbers| (numbers, HEAD_SCALE)))
    }
}

fn after_header(bytes: &[u8]) -> Result<&[u8]> {
    let words = bytes.strip_prefix(MAGIC).and_then(|rest| rest.as_chunks().0.first_chunk());
    let header: &[[u8; 2]; 1 + SHAPE.len()] = words.context("it is no file of weights")?;
    let [version, shape @ ..] = header.map(|word| usize::from(u16::from_le_bytes(word)));
    ensure!(version == VERSION, "its version is {version}, and this engine reads {VERSION}");
    ensure!(
        shape == SHAPE,
        "its heads, patterns, features, gates and units are {shape:?}, and this engine has {SHAPE:?}"
    );
    Ok(&bytes[MAGIC.len() + size_of_val(header)..])
}

/// A pattern in both views: two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(C, align(128))]
pub(super) struct Row {
    pub features: [[i16; 2 * GATES]; BLOCKS],
    pub gates: [i16; 2 * GATES],
}

impl Row {
    /// `side` is the place in each pair.
    fn set(&mut self, side: usize, view: &View) {
        let (features, gates) = view.split_at(FEATURES);
        let pairs = self.features.as_flattened_mut().as_chunks_mut::<2>().0;
        for (pair, feature) in pairs.iter_mut().zip(features) {
            pair[side] = ((feature * FEATURE_SCALE) as i16).clamp(-TERM_LIMIT, TERM_LIMIT);
        }
        for (pair, gate) in self.gates.as_chunks_mut::<2>().0.iter_mut().zip(gates) {
            pair[side] = (gate * GATE_SCALE) as i16;
        }
    }
}

/// A power of two, so that a remainder can take the place of the bounds check.
const ROWS: usize = CODES.next_power_of_two();

/// The row of each code.
#[derive(Clone, Copy)]
pub(super) struct Patterns<'a>(&'a [Row; ROWS]);

impl<'a> Patterns<'a> {
    #[inline(always)]
    pub fn row(self, code: Code) -> &'a Row {
        &self.0[code.index() % ROWS]
    }

    #[inline(always)]
    pub fn rows(self, [a, b, c, d]: [Code; DIRECTIONS]) -> [&'a Row; DIRECTIONS] {
        [self.row(a), self.row(b), self.row(c), self.row(d)]
    }
}

/// The network as the search uses it.
pub struct Network {
    rows: Pages<Row>,
    heads: Vec<QuickHead>,
}

impl Network {
    pub fn new(weights: Weights) -> Self {
        let mut rows = Pages::<Row>::new(ROWS);
        for (code, view) in Weights::codes().zip(&weights.patterns) {
            rows[code.index()].set(0, view);
            let recolored = code.recolored();
            rows[recolored.min(recolored.mirrored()).index()].set(1, view);
        }
        for code in Weights::codes() {
            rows[code.mirrored().index()] = rows[code.index()];
        }
        Self { rows, heads: weights.heads.iter().map(QuickHead::new).collect() }
    }

    #[inline(always)]
    pub(super) fn patterns(&self) -> Patterns<'_> {
        Patterns(self.rows.first_chunk().expect("there are so many rows"))
    }

    pub(super) fn head(&self, role: Role, danger: Danger) -> &QuickHead {
        &self.heads[head_number(role, danger)]
    }

    /// The network that ships in the binary, unpacked on first use.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::new(Weights::embedded())));
        Arc::clone(&EMBEDDED)
    }
}

#[cfg(test)]
mod tests {
    use test_support::fuzz;

    use super::*;

    #[test]
    fn a_file_of_another_kind_version_shape_or_length_is_refused_with_the_cause() {
        let good = Weights::embedded().into_bytes();
        let changed = |at: usize| [&good[..at], &[9], &good[at + 1..]].concat();
        for (bytes, cause) in [
            (changed(0), "no file of weights"),
            (good[..12].to_vec(), "no file of weights"),
            (changed(8), "its version is 9"),
            (changed(10), "are [9, 7381,"),
            (good[..good.len() - 1].to_vec(), "cut short"),
            ([&good[..], &[0]].concat(), "goes on"),
        ] {
            let error = Weights::from_bytes(&bytes).err().unwrap().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn fuzzed_headers_pass_only_unchanged() {
        let good = Weights::embedded().into_bytes();
        let header = &good[..good.len() - after_header(&good).unwrap().len()];
        fuzz::run(400, &[header], |input| {
            assert_eq!(after_header(input).is_ok(), input.starts_with(header));
        });
    }
}
