//! The moves that are left to a side by the rule and by the opponent's fours.

use super::position::{Fives, Position};
use crate::engine::grid::{Spot, SpotSet};
use crate::rules::{Cell, Color};

/// What the opponent's fours leave to a side that cannot make five itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Free,
    Forced(Spot),
    /// There are two cells to block, or renju forbids the one.
    Lost,
}

impl Position {
    /// Those of these empty cells on which `color` may play.
    pub fn allowed(&self, spots: &SpotSet, color: Color) -> SpotSet {
        if !self.restricts(color) {
            return *spots;
        }
        spots.iter().filter(|&spot| self.allows(spot, color)).collect()
    }

    /// The allowed cells among `wanted`, else those near stones, else any. If every empty cell is
    /// forbidden, then those.
    pub fn playable(&self, wanted: &SpotSet, color: Color) -> SpotSet {
        [*wanted, self.candidates(), self.empty_cells()]
            .iter()
            .map(|spots| self.allowed(spots, color))
            .find(|allowed| !allowed.is_empty())
            .unwrap_or_else(|| self.empty_cells())
    }

    #[inline]
    pub fn reply(&self, mover: Color) -> Reply {
        match self.fives(mover.other()) {
            Fives::None => Reply::Free,
            Fives::One(block) if self.allows(block, mover) => Reply::Forced(block),
            Fives::One(_) | Fives::Many(..) => Reply::Lost,
        }
    }

    /// The end of a game that the side to move has [lost](Reply::Lost): its last move, as near to a
    /// block as it may play, and the winner's five. A forbidden last move ends the game by itself.
    pub fn ending(&self, winner: Color) -> Vec<Spot> {
        let (first, second) = match self.fives(winner) {
            Fives::None => return Vec::new(),
            Fives::One(only) => (only, only),
            Fives::Many(first, second) => (first, second),
        };
        let moves = self.playable(&SpotSet::from_iter([first, second]), winner.other());
        let nearest = moves.iter().min_by_key(|&spot| Cell::from(spot).distance(first.into()));
        match nearest {
            Some(last) if self.allows(last, winner.other()) => {
                vec![last, if last == first { second } else { first }]
            }
            foul => foul.into_iter().collect(),
        }
    }
}
