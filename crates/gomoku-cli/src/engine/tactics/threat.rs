//! What a side has to answer, and the moves that are left to it.

use super::fours::FourSearch;
use super::position::Position;
use crate::engine::grid::{SpotSet, has_move};
use crate::rules::{Board, Cell, Color};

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

/// The moves among which the network is asked to choose, and why there are no others.
pub struct Choices {
    pub cells: Vec<Cell>,
    pub danger: Danger,
}

/// `None` where the search would not ask the network: when a five is at hand, `mover` wins by
/// continuous fours, or it has no answer to a threat.
pub fn open_choices(board: &Board, mover: Color) -> Option<Choices> {
    let mut position = has_move(board).then(|| Position::new(board))?;
    let mut fours = FourSearch::default();
    let forced = position.has_five(mover) || position.has_five(mover.other());
    if forced || fours.win(&mut position, mover).is_some() {
        return None;
    }
    let threat = fours.threat(&mut position, mover);
    let moves = position.allowed(&threat.moves(&position), mover);
    let cells = moves.iter().map(Cell::from).collect();
    (!moves.is_empty()).then(|| Choices { cells, danger: threat.danger() })
}
