//! A quick search for a win by continuous fours, and the defences against one.
//!
//! It runs at every new node, so it gives up early: a win that it finds is real, but it may miss
//! one, or find one longer than the shortest.

use super::position::{Fives, Position};
use crate::engine::grid::{Spot, SpotSet};
use crate::rules::Color;

/// How many fours one search may try.
const PATIENCE: u32 = 48;

/// What would happen if the side to move passed.
pub enum Threat {
    None,
    /// It would lose by continuous fours, as it does after any move outside this set.
    Answers(SpotSet),
}

#[derive(Default)]
pub struct FourSearch {
    /// The untried fours of every level of the recursion.
    pending: Vec<Spot>,
    /// The last win found, backwards from the move that makes two fives possible.
    line: Vec<Spot>,
    patience: u32,
}

impl FourSearch {
    /// The plies to a five by `attacker`, who is to move and cannot make five yet.
    #[inline]
    pub fn win(&mut self, position: &mut Position, attacker: Color) -> Option<i32> {
        if !position.has_four(attacker) {
            return None;
        }
        self.line.clear();
        self.patience = PATIENCE;
        self.attack(position, attacker, None).then(|| self.line.len() as i32 + 2)
    }

    /// The moves of both sides in the win just found, but for the last block and the five.
    pub fn line(&self) -> impl Iterator<Item = Spot> {
        self.line.iter().rev().copied()
    }

    /// The threat against `mover`. Neither side may be able to make five.
    pub fn threat(&mut self, position: &mut Position, mover: Color) -> Threat {
        let attacker = mover.other();
        let mut answers = if position.has_open_three(attacker) {
            position.blocks_of_open_threes(attacker)
        } else if self.win(position, attacker).is_some() {
            self.spoilers(position, attacker)
        } else {
            return Threat::None;
        };
        position.each_four(mover, |spot| answers.insert(spot));
        Threat::Answers(answers)
    }

    /// The cells that could spoil the win just found: those that it uses, and those that would turn
    /// one of the forced blocks into a four.
    fn spoilers(&self, position: &mut Position, attacker: Color) -> SpotSet {
        let start = position.stones().len();
        let mut spoilers: SpotSet = self.line().collect();
        for (spot, color) in self.line().zip([attacker, attacker.other()].into_iter().cycle()) {
            position.place(spot, color);
            if color != attacker {
                position.each_four(color, |spot| spoilers.insert(spot));
            }
        }
        if let Fives::Many(first, second) = position.fives(attacker) {
            spoilers.extend([first, second]);
        }
        position.rewind(start);
        spoilers
    }

    fn attack(&mut self, position: &mut Position, attacker: Color, last: Option<Spot>) -> bool {
        match position.fives(attacker.other()) {
            Fives::None => {}
            // The defender has made a four, so the attack goes on only if its block is one too.
            Fives::One(block) => {
                return position.prospects(block, attacker).fours > 0
                    && self.wins_with(position, attacker, block);
            }
            Fives::Many(..) => return false,
        }
        if let Some(spot) = position.open_four(attacker) {
            self.line.push(spot);
            return true;
        }

        let base = self.pending.len();
        position.each_four(attacker, |spot| {
            // A four away from the last one could have been played before it.
            if last.is_none_or(|last| last.is_aligned_with(spot)) {
                self.pending.push(spot);
            }
        });
        // Fours that come with a second threat go first; those that build nothing are left out.
        let mut end = base;
        for index in base..self.pending.len() {
            let spot = self.pending[index];
            let prospects = position.prospects(spot, attacker);
            if prospects.fours + prospects.supports > 1 {
                self.pending[end] = spot;
                if prospects.fours + prospects.threes > 1 {
                    self.pending.swap(base, end);
                }
                end += 1;
            }
        }
        let won = (base..end).any(|index| self.wins_with(position, attacker, self.pending[index]));
        self.pending.truncate(base);
        won
    }

    fn wins_with(&mut self, position: &mut Position, attacker: Color, four: Spot) -> bool {
        if self.patience == 0 {
            return false;
        }
        self.patience -= 1;
        position.place(four, attacker);
        let won = match position.fives(attacker) {
            Fives::None => false,
            Fives::Many(..) => true,
            Fives::One(block) => {
                position.place(block, attacker.other());
                let won = self.attack(position, attacker, Some(four));
                position.undo();
                self.line.extend(won.then_some(block));
                won
            }
        };
        position.undo();
        self.line.extend(won.then_some(four));
        won
    }
}
