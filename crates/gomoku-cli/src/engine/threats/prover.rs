//! Depth-first proof-number search. The network only orders the work: no result rests on it.

use std::cmp::Reverse;

use super::moves::{attacks, defences};
use super::numbers::{Horizon, Knowledge, NO_HORIZON, Numbers, ProofTable};
use crate::engine::grid::{Spot, SpotSet};
use crate::engine::limits::Budget;
use crate::engine::network::{BIT, Evaluator, Network};
use crate::engine::tactics::{FourSearch, Position, Reply, Threat};
use crate::rules::{Board, Color};

/// The work that a move is guessed to need for each halving of its chance of being the best.
const WORK_PER_BIT: i32 = 2;

/// What a look at a position shows.
enum Outlook {
    /// The attacker wins by this horizon.
    WonBy(Horizon),
    NotWon,
    Moves(SpotSet),
}

struct Child {
    spot: Spot,
    numbers: Numbers,
}

pub struct Prover<'a> {
    pub position: Position,
    pub attacker: Color,
    pub fours: FourSearch,
    pub table: ProofTable,
    evaluator: Evaluator<'a>,
    /// The stones of the given position, in which no threat has to stand.
    start: usize,
    horizon: Horizon,
    budget: Budget<'a>,
    has_given_up: bool,
}

impl<'a> Prover<'a> {
    pub fn new(board: &Board, attacker: Color, network: &'a Network, budget: Budget<'a>) -> Self {
        let position = Position::new(board);
        Self {
            start: position.stones().len(),
            position,
            attacker,
            fours: FourSearch::default(),
            table: ProofTable::default(),
            evaluator: Evaluator::new(network, board),
            horizon: NO_HORIZON,
            budget,
            has_given_up: false,
        }
    }

    /// Whether the attacker wins by `horizon`. `None` if the budget ran out first.
    pub fn prove(&mut self, mover: Color, horizon: Horizon) -> Option<bool> {
        self.horizon = horizon;
        let key = self.position.key(mover);
        if matches!(self.table.get(key, horizon), None | Some(Knowledge::Open(_))) {
            self.search(mover, Numbers::UNLIMITED);
        }
        match self.table.get(key, horizon)? {
            Knowledge::Won => Some(true),
            Knowledge::NotWon => Some(false),
            Knowledge::Open(_) => None,
        }
    }

    /// Lowers the budget to so many more nodes.
    pub fn allow_only(&mut self, nodes: u64) {
        self.budget.nodes = self.budget.nodes.min(self.position.nodes() + nodes);
    }

    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// The defender's moves that do not lose to a four at once. `None` if the attack has died down.
    pub fn answers(&mut self) -> Option<SpotSet> {
        let defender = self.attacker.other();
        let answers = defences(&mut self.position, defender);
        if answers.is_none() && self.position.stones().len() == self.start {
            let anywhere = self.position.allowed(&self.position.empty_cells(), defender);
            return (!anywhere.is_empty()).then_some(anywhere);
        }
        answers
    }

    /// The moves with the network's promise, the likeliest first.
    pub fn rate(&mut self, moves: &SpotSet, mover: Color) -> Vec<(Spot, i32)> {
        if moves.iter().nth(1).is_none() {
            return moves.iter().map(|spot| (spot, 0)).collect();
        }
        let is_defence = mover != self.attacker && self.position.has_open_three(self.attacker);
        let threat = if is_defence { Threat::Three(*moves) } else { Threat::None };
        let (stones, spots) = (self.position.stones(), Vec::from_iter(moves.iter()));
        let glance = self.evaluator.glance(stones, mover, &threat);
        let mut promises = vec![0; spots.len()];
        self.evaluator.rate(stones, &glance, &spots, &mut promises);
        let mut rated: Vec<(Spot, i32)> = spots.into_iter().zip(promises).collect();
        rated.sort_by_key(|&(_, promise)| Reverse(promise));
        rated
    }

    /// Works on a position until its numbers reach `limits`.
    fn search(&mut self, mover: Color, limits: Numbers) -> Numbers {
        let key = self.position.key(mover);
        let outlook = if mover == self.attacker { self.attack(key) } else { self.defend() };
        let moves = match outlook {
            Outlook::WonBy(by) if by <= self.horizon => return self.won(mover, by),
            Outlook::WonBy(_) | Outlook::NotWon => return self.not_won(mover),
            Outlook::Moves(moves) => moves,
        };
        let mut children = self.children(&moves, mover);
        loop {
            let numbers = Numbers::of_parent(children.iter().map(|child| child.numbers));
            if numbers == Numbers::decided(mover == self.attacker) {
                return self.won(mover, self.end_of_win(&children, mover));
            } else if numbers == Numbers::decided(mover != self.attacker) {
                return self.not_won(mover);
            } else if numbers.reach(limits) || self.must_give_up() {
                self.table.put_open(key, self.horizon, numbers);
                return numbers;
            }
            let (child, runner_up) = most_promising(&mut children);
            let limits = numbers.limits_of_child(limits, child.numbers, runner_up);
            self.position.place(child.spot, mover);
            child.numbers = self.search(mover.other(), limits);
            self.position.undo();
        }
    }

    fn attack(&mut self, key: u64) -> Outlook {
        let (attacker, stones) = (self.attacker, self.position.stones().len());
        if self.position.has_five(attacker) {
            return Outlook::WonBy(stones + 1);
        }
        match self.position.reply(attacker) {
            _ if stones + 3 > self.horizon => return Outlook::NotWon,
            Reply::Lost => return Outlook::NotWon,
            Reply::Forced(blocks) => return Outlook::Moves(blocks.set()),
            Reply::Free => {}
        }
        let is_first_visit = self.table.get(key, self.horizon).is_none();
        // A win that forks is proved move by move, so that the table can tell the longer defence.
        if is_first_visit
            && let Some(plies) = self.fours.win(&mut self.position, attacker)
            && self.fours.is_straight(plies)
            && stones + plies as usize <= self.horizon
        {
            return Outlook::WonBy(stones + plies as usize);
        }
        let has_time_for_three = stones + 5 <= self.horizon;
        Outlook::Moves(attacks(&mut self.position, attacker, has_time_for_three))
    }

    fn defend(&mut self) -> Outlook {
        let (defender, stones) = (self.attacker.other(), self.position.stones().len());
        match self.position.reply(defender) {
            _ if self.position.has_five(defender) => Outlook::NotWon,
            Reply::Lost => Outlook::WonBy(stones + 2),
            _ if stones + 4 > self.horizon => Outlook::NotWon,
            Reply::Forced(blocks) => Outlook::Moves(blocks.set()),
            Reply::Free => self.answers().map_or(Outlook::NotWon, Outlook::Moves),
        }
    }

    fn children(&mut self, moves: &SpotSet, mover: Color) -> Vec<Child> {
        let rated = self.rate(moves, mover);
        let mut children = Vec::with_capacity(rated.len());
        for &(spot, promise) in &rated {
            let numbers = match self.table.get(self.position.key_after(spot, mover), self.horizon) {
                Some(Knowledge::Won) => Numbers::decided(mover != self.attacker),
                Some(Knowledge::NotWon) => Numbers::decided(mover == self.attacker),
                Some(Knowledge::Open(numbers)) => numbers,
                None => {
                    let doubt = (rated[0].1 - promise) * WORK_PER_BIT / BIT;
                    Numbers { success: 1, failure: 1 + doubt as u32 }
                }
            };
            children.push(Child { spot, numbers });
        }
        children
    }

    /// When a proved win ends: after the attacker's quickest move, or the defender's slowest. A move
    /// that is no answer loses to a four, four stones from here.
    fn end_of_win(&self, children: &[Child], mover: Color) -> Horizon {
        let ends = (children.iter())
            .filter_map(|child| self.table.won_by(self.position.key_after(child.spot, mover)));
        if mover == self.attacker {
            ends.fold(self.horizon, Horizon::min)
        } else {
            ends.fold(self.position.stones().len() + 4, Horizon::max)
        }
    }

    fn won(&mut self, mover: Color, by: Horizon) -> Numbers {
        self.table.put_win(self.position.key(mover), by);
        Numbers::decided(mover == self.attacker)
    }

    fn not_won(&mut self, mover: Color) -> Numbers {
        self.table.put_no_win(self.position.key(mover), self.horizon);
        Numbers::decided(mover != self.attacker)
    }

    fn must_give_up(&mut self) -> bool {
        self.has_given_up = self.has_given_up
            || self.budget.is_spent(self.position.nodes())
            || !self.table.make_room();
        self.has_given_up
    }
}

/// The child that seems nearest to failing, and how near the next one seems.
fn most_promising(children: &mut [Child]) -> (&mut Child, u32) {
    let (mut best, mut runner_up) = (0, u32::MAX);
    for (index, child) in children.iter().enumerate().skip(1) {
        let least = children[best].numbers.failure;
        runner_up = runner_up.min(child.numbers.failure.max(least));
        if child.numbers.failure < least {
            best = index;
        }
    }
    (&mut children[best], runner_up)
}
