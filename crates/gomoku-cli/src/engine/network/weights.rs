//! The network's numbers and their file: little-endian 16-bit integers, the lines and then the head.

use std::sync::{Arc, LazyLock};

use super::codes::{CODES, Code};

/// The length of a line's vector, as one side sees it.
pub const CHANNELS: usize = 32;
/// A cell's features: as the side to move sees it, then as the other does.
pub const FEATURES: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;

/// The integers that stand for 1.0.
pub(super) const LINE_SCALE: f32 = 256.0;
const HEAD_SCALE: f32 = 2048.0;
/// Four of these add up without overflow.
const LINE_LIMIT: f32 = (i16::MAX / 4) as f32;

/// The layers after the sum over the board.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; FEATURES],
    pub hidden_bias: [f32; HIDDEN],
    pub policy: [[f32; FEATURES]; HIDDEN],
    pub policy_bias: [f32; FEATURES],
    pub value: [f32; HIDDEN],
    pub value_bias: f32,
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; FEATURES],
        hidden_bias: [0.0; HIDDEN],
        policy: [[0.0; FEATURES]; HIDDEN],
        policy_bias: [0.0; FEATURES],
        value: [0.0; HIDDEN],
        value_bias: 0.0,
    };

    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        (self.hidden.as_flattened_mut().iter_mut())
            .chain(&mut self.hidden_bias)
            .chain(self.policy.as_flattened_mut())
            .chain(&mut self.policy_bias)
            .chain(&mut self.value)
            .chain([&mut self.value_bias])
    }

    /// The hidden layer for the features summed over the board.
    #[inline(always)]
    pub fn hidden(&self, pooled: &[f32; FEATURES]) -> [f32; HIDDEN] {
        let mut hidden = layer(pooled, &self.hidden, &self.hidden_bias);
        for unit in &mut hidden {
            *unit = unit.max(0.0);
        }
        hidden
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        let mut terms = *hidden;
        for (term, weight) in terms.iter_mut().zip(&self.value) {
            *term *= weight;
        }
        let mut width = HIDDEN / 2;
        while width > 0 {
            for unit in 0..width {
                terms[unit] += terms[unit + width];
            }
            width /= 2;
        }
        terms[0] + self.value_bias
    }

    /// What each feature of a cell adds to the logarithm of its chance of being the best move.
    #[inline(always)]
    pub fn policy(&self, hidden: &[f32; HIDDEN]) -> [f32; FEATURES] {
        layer(hidden, &self.policy, &self.policy_bias)
    }
}

/// Only sums and products in a fixed order, which IEEE 754 rounds alike on every machine. Two
/// running totals keep the processor from waiting on one.
#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    bias: &[f32; OUT],
) -> [f32; OUT] {
    let (mut even, mut odd) = (*bias, [0.0; OUT]);
    for (inputs, weights) in inputs.as_chunks::<2>().0.iter().zip(weights.as_chunks::<2>().0) {
        for out in 0..OUT {
            even[out] += inputs[0] * weights[0][out];
        }
        for out in 0..OUT {
            odd[out] += inputs[1] * weights[1][out];
        }
    }
    for out in 0..OUT {
        even[out] += odd[out];
    }
    even
}

/// The network as it is trained and stored.
#[derive(Clone)]
pub struct Weights {
    /// Blue's view of each of [`Weights::codes`].
    pub lines: Vec<[f32; CHANNELS]>,
    pub head: Head,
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

    /// `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut weights =
            Self { lines: vec![[0.0; CHANNELS]; Self::codes().count()], head: Head::ZERO };
        let (pairs, odd_byte) = bytes.as_chunks();
        let mut pairs = pairs.iter();
        for (number, scale) in weights.numbers() {
            *number = f32::from(i16::from_le_bytes(*pairs.next()?)) / scale;
        }
        (pairs.len() == 0 && odd_byte.is_empty()).then_some(weights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let integers = self.numbers().map(|(number, scale)| (*number * scale).round() as i16);
        integers.flat_map(i16::to_le_bytes).collect()
    }

    fn numbers(&mut self) -> impl Iterator<Item = (&mut f32, f32)> {
        let lines = self.lines.as_flattened_mut().iter_mut().map(|number| (number, LINE_SCALE));
        lines.chain(self.head.numbers().map(|number| (number, HEAD_SCALE)))
    }
}

/// Blue's view of a line, then red's: two cache lines.
#[derive(Clone, Copy)]
#[repr(align(128))]
struct Row([i16; FEATURES]);

/// The network as the search uses it.
pub struct Network {
    rows: Vec<Row>,
    pub(super) head: Head,
}

impl Network {
    pub fn new(weights: Weights) -> Self {
        let mut rows = vec![Row([0; FEATURES]); CODES];
        for (code, line) in Weights::codes().zip(&weights.lines) {
            let view =
                line.map(|number| (number * LINE_SCALE).clamp(-LINE_LIMIT, LINE_LIMIT) as i16);
            for (code, start) in [(code, 0), (code.recolored(), CHANNELS)] {
                for code in [code, code.mirrored()] {
                    rows[code.index()].0[start..start + CHANNELS].copy_from_slice(&view);
                }
            }
        }
        Self { rows, head: weights.head }
    }

    #[inline(always)]
    pub(super) fn row(&self, code: Code) -> &[i16; FEATURES] {
        &self.rows[code.index()].0
    }

    /// The network that ships in the binary, unpacked on first use.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::new(Weights::embedded())));
        Arc::clone(&EMBEDDED)
    }
}
