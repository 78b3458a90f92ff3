//! A quick search for a win by continuous fours, and the defences against one.
//!
//! It runs at every new node, so it gives up early: a win that it finds is real, but it may miss
//! one, or find one longer than the shortest.

use std::iter::Rev;
use std::ops::Range;
use std::slice;

use super::position::{Fives, Position};
use super::replies::Reply;
use super::threat::Threat;
use crate::engine::grid::{Spot, SpotSet};
use crate::rules::Color;

/// How many fours one search may try.
const PATIENCE: u32 = 48;
/// A four that cannot be stopped, the defender's move, and the five.
const LAST_FOUR_PLIES: i32 = 3;

#[derive(Default)]
pub struct FourSearch {
    /// The untried fours of every level of the recursion.
    pending: Vec<Spot>,
    /// The attacker's moves in the last win found. Each comes after those that follow it in play:
    /// first those that meet its first block, then, under caro, those that meet its second.
    fours: Vec<Spot>,
    patience: u32,
}

/// The attacker's moves of a win that are yet to be replayed.
type Script<'a> = Rev<slice::Iter<'a, Spot>>;

impl FourSearch {
    /// The plies to a five by `attacker`, who is to move and cannot make five yet.
    #[inline]
    pub fn win(&mut self, position: &mut Position, attacker: Color) -> Option<i32> {
        if !position.has_four(attacker) {
            return None;
        }
        self.fours.clear();
        self.patience = PATIENCE;
        self.attack(position, attacker, None)
    }

    /// The first move of the win just found.
    pub fn first_move(&self) -> Option<Spot> {
        self.fours.last().copied()
    }

    /// Whether the win just found, of so many plies, leaves the defender no choice of blocks.
    pub fn is_straight(&self, plies: i32) -> bool {
        2 * self.fours.len() + 1 == plies as usize
    }

    /// Both sides' moves in the win just found, down to the five, against the longest defence.
    pub fn line(&self, position: &mut Position, attacker: Color) -> Vec<Spot> {
        longest_line(&mut self.fours.iter().rev(), position, attacker)
    }

    /// The threat against `mover`. Neither side may be able to make five.
    pub fn threat(&mut self, position: &mut Position, mover: Color) -> Threat {
        let attacker = mover.other();
        let has_three = position.has_open_three(attacker);
        let ends = if has_three { position.blocks_of_open_threes(attacker) } else { None };
        let Some(mut answers) = ends.or_else(|| self.spoilers(position, attacker)) else {
            return Threat::None;
        };
        position.each_four(mover, |spot| answers.insert(spot));
        let answers = position.allowed(&answers, mover);
        if has_three { Threat::Three(answers) } else { Threat::Fours(answers) }
    }

    fn spoilers(&mut self, position: &mut Position, attacker: Color) -> Option<SpotSet> {
        self.win(position, attacker)?;
        let mut spoilers = SpotSet::default();
        let script = &mut self.fours.iter().rev();
        add_spoilers(script, position, attacker, &mut spoilers).then_some(spoilers)
    }

    fn attack(
        &mut self,
        position: &mut Position,
        attacker: Color,
        last: Option<Spot>,
    ) -> Option<i32> {
        match position.reply(attacker) {
            Reply::Free => {}
            // The defender has made a four, so the attack goes on only if its block is one too.
            Reply::Forced(blocks) => {
                return blocks.iter().find_map(|block| {
                    let is_four = position.prospects(block, attacker).fours > 0;
                    if is_four { self.win_with(position, attacker, block) } else { None }
                });
            }
            Reply::Lost => return None,
        }
        if let Some(spot) = position.open_four(attacker) {
            self.fours.push(spot);
            return Some(LAST_FOUR_PLIES);
        }
        let tries = self.push_fours(position, attacker, last);
        let plies =
            tries.clone().find_map(|index| self.win_with(position, attacker, self.pending[index]));
        self.pending.truncate(tries.start);
        plies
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

    fn win_with(&mut self, position: &mut Position, attacker: Color, four: Spot) -> Option<i32> {
        if self.patience == 0 || !position.allows(four, attacker) {
            return None;
        }
        self.patience -= 1;
        let known = self.fours.len();
        position.place(four, attacker);
        let plies = match position.reply(attacker.other()) {
            Reply::Free => None,
            Reply::Lost => Some(LAST_FOUR_PLIES),
            Reply::Forced(blocks) => blocks.iter().try_fold(0, |longest, block| {
                position.place(block, attacker.other());
                let rest = self.attack(position, attacker, Some(four));
                position.undo();
                Some(longest.max(rest? + 2))
            }),
        };
        position.undo();
        match plies {
            Some(_) => self.fours.push(four),
            None => self.fours.truncate(known),
        }
        plies
    }
}

fn longest_line(script: &mut Script, position: &mut Position, attacker: Color) -> Vec<Spot> {
    let four = *script.next().expect("a win meets every block");
    position.place(four, attacker);
    let mut longest = Vec::new();
    if let Reply::Forced(blocks) = position.reply(attacker.other()) {
        for block in blocks.iter().rev() {
            position.place(block, attacker.other());
            let line = [vec![block], longest_line(script, position, attacker)].concat();
            position.undo();
            longest = std::cmp::max_by_key(longest, line, Vec::len);
        }
    } else {
        longest = position.ending(attacker);
    }
    position.undo();
    [vec![four], longest].concat()
}

/// Adds the cells that could spoil a win: those that it uses, and those that would turn one of the
/// forced blocks into a four. `false` if the win hangs on what renju forbids.
fn add_spoilers(
    script: &mut Script,
    position: &mut Position,
    attacker: Color,
    spoilers: &mut SpotSet,
) -> bool {
    let (four, defender) = (*script.next().expect("a win meets every block"), attacker.other());
    let mut is_certain = position.always_allows(four, attacker);
    spoilers.insert(four);
    if position.is_caro() {
        // A four of the defender's may be met at its end, which leaves the gap to fill.
        *spoilers = spoilers.union(&position.weak_points(defender));
    }
    position.place(four, attacker);
    if position.is_caro() {
        *spoilers = spoilers.union(&position.weak_points(attacker));
    }
    if let Reply::Forced(blocks) = position.reply(defender) {
        for block in blocks.iter().rev() {
            spoilers.insert(block);
            position.place(block, defender);
            position.each_four(defender, |spot| spoilers.insert(spot));
            is_certain &= add_spoilers(script, position, attacker, spoilers);
            position.undo();
        }
    } else if let Fives::Many(first, second) = position.fives(attacker) {
        spoilers.extend([first, second]);
    } else {
        is_certain = false;
    }
    position.undo();
    is_certain
}
