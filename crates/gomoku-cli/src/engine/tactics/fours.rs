//! A quick search for a win by continuous fours, and the defences against one.
//!
//! It runs at every new node, so it gives up early: a win that it finds is real, but it may miss
//! one, or find one longer than the shortest.

use std::ops::Range;

use super::position::{Fives, Position};
use super::replies::Reply;
use crate::engine::grid::{Spot, SpotSet, has_move};
use crate::rules::{Board, Cell, Color};

/// How many fours one search may try.
const PATIENCE: u32 = 48;

/// What would happen if the side to move passed.
pub enum Threat {
    /// Nothing, or something that a stone anywhere might prevent through renju's forbidden cells.
    None,
    /// It would lose by continuous fours, as it does after any move outside this set.
    Answers(SpotSet),
}

/// The moves among which the network is asked to choose. `None` where the search would not ask:
/// when a five is at hand, or `mover` wins by continuous fours.
pub fn open_choices(board: &Board, mover: Color) -> Option<Vec<Cell>> {
    let mut position = has_move(board).then(|| Position::new(board))?;
    let mut fours = FourSearch::default();
    let forced = position.has_five(mover) || position.has_five(mover.other());
    if forced || fours.win(&mut position, mover).is_some() {
        return None;
    }
    let moves = match fours.threat(&mut position, mover) {
        Threat::None => position.candidates(),
        Threat::Answers(answers) => answers,
    };
    Some(position.allowed(&moves, mover).iter().map(Cell::from).collect())
}

#[derive(Default)]
pub struct FourSearch {
    /// The untried fours of every level of the recursion.
    pending: Vec<Spot>,
    /// The last win found, backwards from the four that cannot be stopped.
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

    /// The win just found, down to the five.
    pub fn whole_line(&self, position: &mut Position, attacker: Color) -> Vec<Spot> {
        let start = position.stones().len();
        for (spot, color) in self.moves(attacker) {
            position.place(spot, color);
        }
        let line = self.line().chain(position.ending(attacker)).collect();
        position.rewind(start);
        line
    }

    /// The threat against `mover`. Neither side may be able to make five. The answers may include
    /// forbidden cells.
    pub fn threat(&mut self, position: &mut Position, mover: Color) -> Threat {
        let Some(mut answers) = self.blocks(position, mover.other()) else { return Threat::None };
        position.each_four(mover, |spot| answers.insert(spot));
        Threat::Answers(answers)
    }

    fn moves(&self, attacker: Color) -> impl Iterator<Item = (Spot, Color)> {
        self.line().zip([attacker, attacker.other()].into_iter().cycle())
    }

    fn blocks(&mut self, position: &mut Position, attacker: Color) -> Option<SpotSet> {
        if position.has_open_three(attacker)
            && let Some(blocks) = position.blocks_of_open_threes(attacker)
        {
            return Some(blocks);
        }
        self.win(position, attacker)?;
        self.spoilers(position, attacker)
    }

    /// The cells that could spoil the win just found: those that it uses, and those that would turn
    /// one of the forced blocks into a four. `None` if the win hangs on what renju forbids.
    fn spoilers(&self, position: &mut Position, attacker: Color) -> Option<SpotSet> {
        let start = position.stones().len();
        let mut spoilers: SpotSet = self.line().collect();
        let mut stays_allowed = true;
        for (spot, color) in self.moves(attacker) {
            stays_allowed &= color != attacker || position.always_allows(spot, color);
            position.place(spot, color);
            if color != attacker {
                position.each_four(color, |spot| spoilers.insert(spot));
            }
        }
        let fives = position.fives(attacker);
        position.rewind(start);
        let Fives::Many(first, second) = fives else { return None };
        spoilers.extend([first, second]);
        stays_allowed.then_some(spoilers)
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
        let tries = self.push_fours(position, attacker, last);
        let won =
            tries.clone().any(|index| self.wins_with(position, attacker, self.pending[index]));
        self.pending.truncate(tries.start);
        won
    }

    /// Adds the fours that are worth a try to `pending`, and returns where they are.
    #[inline(always)]
    fn push_fours(
        &mut self,
        position: &Position,
        attacker: Color,
        last: Option<Spot>,
    ) -> Range<usize> {
        let start = self.pending.len();
        position.each_four(attacker, |spot| {
            // A four away from the last one could have been played before it.
            if last.is_none_or(|last| last.is_aligned_with(spot)) {
                self.pending.push(spot);
            }
        });
        // Fours that come with a second threat go first. Those that build nothing are left out,
        // unless their block might be forbidden.
        let least_shapes = if position.restricts(attacker.other()) { 1 } else { 2 };
        let mut end = start;
        for index in start..self.pending.len() {
            let spot = self.pending[index];
            let prospects = position.prospects(spot, attacker);
            if prospects.fours + prospects.supports >= least_shapes {
                self.pending[end] = spot;
                if prospects.fours + prospects.threes > 1 {
                    self.pending.swap(start, end);
                }
                end += 1;
            }
        }
        start..end
    }

    fn wins_with(&mut self, position: &mut Position, attacker: Color, four: Spot) -> bool {
        if self.patience == 0 || !position.allows(four, attacker) {
            return false;
        }
        self.patience -= 1;
        position.place(four, attacker);
        let won = match position.reply(attacker.other()) {
            Reply::Free => false,
            Reply::Lost => true,
            Reply::Forced(block) => {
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
