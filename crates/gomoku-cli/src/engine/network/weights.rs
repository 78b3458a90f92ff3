//! The network's numbers and their file. After [`MAGIC`], it is all little-endian 16-bit integers:
//! the version, the [`SHAPE`], the patterns and the heads.

use anyhow::{Context, Result, ensure};

use super::codes::{Code, PATTERNS};
use super::head::{FEATURES, GATES, HEADS, HIDDEN, Head, VIEW};
use super::quick_head::WEIGHT_PLACES;

/// The file that ships in the binary.
pub(super) static EMBEDDED: &[u8] = include_bytes!(concat!(env!("DATA_DIR"), "/weights.bin"));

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

/// The network as it is trained.
#[derive(Clone)]
pub struct Weights {
    /// Blue's view of each of [`Weights::codes`].
    pub patterns: Vec<View>,
    /// In the order of [`head_number`](super::head_number).
    pub heads: Vec<Head>,
}

impl Weights {
    /// The codes that have a vector of their own, which their mirror images share.
    pub fn codes() -> impl Iterator<Item = Code> {
        Code::all().filter(|&code| code <= code.mirrored())
    }

    /// Those that ship in the binary.
    pub fn embedded() -> Self {
        Self::from_bytes(EMBEDDED).expect("the embedded weights fit")
    }

    /// Fails for a file of another version or shape.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let stored = Stored::new(bytes)?;
        let view = |words: &[Word; VIEW]| std::array::from_fn(|at| read(words[at], view_scale(at)));
        Ok(Self {
            patterns: stored.patterns.iter().map(view).collect(),
            heads: stored.heads().collect(),
        })
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION].into_iter().chain(SHAPE).flat_map(|n| (n as u16).to_le_bytes()));
        for view in &self.patterns {
            bytes.extend((0..VIEW).flat_map(|at| written(view[at], view_scale(at))));
        }
        let heads = self.heads.iter_mut().flat_map(Head::slices).flatten();
        bytes.extend(heads.flat_map(|number| written(*number, HEAD_SCALE)));
        bytes
    }
}

/// A number as the file has it.
pub(super) type Word = [u8; 2];

fn read(word: Word, scale: f32) -> f32 {
    f32::from(i16::from_le_bytes(word)) / scale
}

fn written(number: f32, scale: f32) -> Word {
    ((number * scale).round() as i16).to_le_bytes()
}

fn view_scale(at: usize) -> f32 {
    if at < FEATURES { FEATURE_SCALE } else { GATE_SCALE }
}

/// The parts of a file whose header and length are right.
pub(super) struct Stored<'a> {
    pub patterns: &'a [[Word; VIEW]],
    heads: &'a [Word],
}

impl<'a> Stored<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let (words, odd) = after_header(bytes)?.as_chunks();
        let count = PATTERNS * VIEW + HEADS * Head::NUMBERS;
        ensure!(words.len() >= count, "it is cut short");
        ensure!(words.len() == count && odd.is_empty(), "it goes on after the weights");
        let (patterns, heads) = words.split_at(PATTERNS * VIEW);
        Ok(Self { patterns: patterns.as_chunks().0, heads })
    }

    pub fn heads(&self) -> impl Iterator<Item = Head> {
        self.heads.chunks(Head::NUMBERS).map(|mut words| {
            let mut head = Head::ZERO;
            for numbers in head.slices() {
                for (number, &word) in numbers.iter_mut().zip(words) {
                    *number = read(word, HEAD_SCALE);
                }
                words = &words[numbers.len()..];
            }
            head
        })
    }
}

fn after_header(bytes: &[u8]) -> Result<&[u8]> {
    let words = bytes.strip_prefix(MAGIC).and_then(|rest| rest.as_chunks().0.first_chunk());
    let header: &[Word; 1 + SHAPE.len()] = words.context("it is no file of weights")?;
    let [version, shape @ ..] = header.map(|word| usize::from(u16::from_le_bytes(word)));
    ensure!(version == VERSION, "its version is {version}, and this engine reads {VERSION}");
    ensure!(
        shape == SHAPE,
        "its heads, patterns, features, gates and units are {shape:?}, and this engine has {SHAPE:?}"
    );
    Ok(&bytes[MAGIC.len() + size_of_val(header)..])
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
