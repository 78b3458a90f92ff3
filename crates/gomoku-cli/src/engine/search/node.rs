//! A node of the search: who moves, the window and the depth left.

use crate::engine::score::{PROVEN, WIN};
use crate::rules::Color;

/// What the parent expects of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It is on the principal variation, and its exact score matters.
    Principal,
    /// One of its moves will reach beta.
    Cut,
    /// None will.
    All,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub mover: Color,
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
    pub kind: Kind,
}

impl Node {
    /// The node after the move that is expected to be the best.
    pub fn child(self, depth: i32) -> Self {
        let kind = match self.kind {
            Kind::Principal => Kind::Principal,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        let (alpha, beta) = (-self.beta, -self.alpha);
        Self { mover: self.mover.other(), alpha, beta, depth, ply: self.ply + 1, kind }
    }

    /// The node after a move that is expected to be no better than alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self { alpha: -self.alpha - 1, kind: Kind::Cut, ..self.child(depth) }
    }

    /// Whether a reduced search found a move that beats alpha but proved nothing.
    pub fn wants_second_look(self, score: i32) -> bool {
        score > self.alpha && score < PROVEN
    }

    pub fn win_in(self, plies: i32) -> i32 {
        WIN - self.ply - plies
    }
}
