//! What a side has to answer, and the moves that are left to it.

use super::position::Position;
use crate::engine::grid::SpotSet;

/// What would happen if the side to move passed. It loses after any move outside the set.
pub enum Threat {
    /// Nothing, or something that a stone anywhere might prevent through renju's forbidden cells.
    None,
    /// An open three would become an open four.
    Three(SpotSet),
    /// It would lose by continuous fours, with no open three on the board.
    Fours(SpotSet),
}

/// The kind of a [`Threat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    None,
    Three,
    Fours,
}

impl Danger {
    pub const COUNT: usize = 3;
}

impl Threat {
    #[inline(always)]
    pub fn answers(&self) -> Option<&SpotSet> {
        match self {
            Self::None => None,
            Self::Three(answers) | Self::Fours(answers) => Some(answers),
        }
    }

    pub fn danger(&self) -> Danger {
        match self {
            Self::None => Danger::None,
            Self::Three(_) => Danger::Three,
            Self::Fours(_) => Danger::Fours,
        }
    }

    /// The answers, or else the cells near stones, some of which may be forbidden.
    pub fn moves(&self, position: &Position) -> SpotSet {
        self.answers().copied().unwrap_or_else(|| position.candidates())
    }
}
