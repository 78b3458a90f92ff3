//! The network's numbers, laid out for the search.

use std::sync::{Arc, LazyLock};

use anyhow::Result;

use super::codes::{CODES, Code};
use super::head::{FEATURES, GATES, Role, VIEW, head_number};
use super::quick_head::QuickHead;
use super::weights::{EMBEDDED, Stored, Weights, Word};
use crate::engine::grid::DIRECTIONS;
use crate::engine::pages::Pages;
use crate::engine::tactics::Danger;

/// How many vectors the features fill.
pub const BLOCKS: usize = FEATURES / GATES;
/// Four of these add up without overflow.
const TERM_LIMIT: i16 = i16::MAX / 4;

/// A pattern in both views: two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(C, align(128))]
pub(super) struct Row {
    pub features: [[i16; 2 * GATES]; BLOCKS],
    pub gates: [i16; 2 * GATES],
}

impl Row {
    /// `side` is the place in each pair.
    fn set(&mut self, side: usize, view: &[Word; VIEW]) {
        let view = view.map(i16::from_le_bytes);
        let (features, gates) = view.split_at(FEATURES);
        let pairs = self.features.as_flattened_mut().as_chunks_mut::<2>().0;
        for (pair, &feature) in pairs.iter_mut().zip(features) {
            pair[side] = feature.clamp(-TERM_LIMIT, TERM_LIMIT);
        }
        for (pair, &gate) in self.gates.as_chunks_mut::<2>().0.iter_mut().zip(gates) {
            pair[side] = gate;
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
    /// Fails for a file of another version or shape.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let stored = Stored::new(bytes)?;
        let mut rows = Pages::<Row>::new(ROWS);
        for (code, view) in Weights::codes().zip(stored.patterns) {
            rows[code.index()].set(0, view);
            let recolored = code.recolored();
            rows[recolored.min(recolored.mirrored()).index()].set(1, view);
        }
        for code in Weights::codes() {
            rows[code.mirrored().index()] = rows[code.index()];
        }
        Ok(Self { rows, heads: stored.heads().map(|head| QuickHead::new(&head)).collect() })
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
        static UNPACKED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(EMBEDDED).expect("the embedded weights fit"))
        });
        Arc::clone(&UNPACKED)
    }
}
