//! The ten levels: budgets of nodes, with deliberate mistakes at the low end.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use games_core::dice::Dice;

use super::grid::has_move;
use super::impression::natural_moves;
use super::limits::{Budget, Limits};
use super::network::Network;
use super::search::{Goal, Params, Searcher, Table};
use super::tactics::Position;
use crate::rules::{Board, Cell, Color};

/// A strength from 1, which a child can beat, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Style {
    nodes: u64,
    /// The most points added at random to a move's estimate.
    noise: i32,
    /// The percentage of quiet moves made without any search.
    lapses: usize,
    /// The percentage of the opponent's open threes that go unseen. It is how a low level loses: an
    /// unseen four would end a beginner's game before it had taught anything.
    blindness: usize,
    /// Among how many of the most natural moves either kind of move is picked.
    choices: usize,
}

const STYLES: [Style; 10] = [
    Style { nodes: 10, noise: 800, lapses: 85, blindness: 30, choices: 14 },
    Style { nodes: 30, noise: 600, lapses: 55, blindness: 18, choices: 9 },
    Style { nodes: 70, noise: 500, lapses: 39, blindness: 10, choices: 6 },
    Style { nodes: 110, noise: 400, lapses: 23, blindness: 5, choices: 4 },
    Style { nodes: 280, noise: 250, lapses: 9, blindness: 2, choices: 3 },
    Style { nodes: 1_500, noise: 120, lapses: 0, blindness: 0, choices: 1 },
    Style { nodes: 8_000, noise: 60, lapses: 0, blindness: 0, choices: 1 },
    Style { nodes: 45_000, noise: 30, lapses: 0, blindness: 0, choices: 1 },
    Style { nodes: 300_000, noise: 15, lapses: 0, blindness: 0, choices: 1 },
    Style { nodes: 2_400_000, noise: 8, lapses: 0, blindness: 0, choices: 1 },
];

const TABLE_BYTES_PER_NODE: usize = 8;

impl Level {
    /// `None` unless the number is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=STYLES.len()).contains(&number.into()).then_some(Self(number))
    }

    pub(super) fn nodes(self) -> u64 {
        self.style().nodes
    }

    fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0) - 1]
    }
}

impl Style {
    /// A move without a search, if the dice call for one. No level misses a five, or a four.
    fn careless_move(&self, board: &Board, mover: Color, dice: &mut Dice) -> Option<Cell> {
        let position = Position::new(board);
        if position.has_five(mover) || position.has_five(mover.other()) {
            return None;
        }
        let defences = board.ends_of_open_threes(mover.other());
        let percentage = if defences.is_empty() { self.lapses } else { self.blindness };
        if dice.below(100) >= percentage {
            return None;
        }
        let natural = natural_moves(board, mover).into_iter().map(|(cell, _)| cell);
        let choices: Vec<Cell> =
            natural.filter(|cell| !defences.contains(cell)).take(self.choices).collect();
        dice.pick(&choices).copied()
    }
}

/// The move of `mover` at a level. Unless `stop` is set, it depends on the arguments alone, and is
/// the same on every machine. `None` if the board is full or too large.
pub fn choose(
    board: &Board,
    mover: Color,
    level: Level,
    dice: &mut Dice,
    stop: &AtomicBool,
) -> Option<Cell> {
    choose_within(board, mover, level, None, dice, stop)
}

/// Like [`choose`], but the search also ends when `time` is up.
pub fn choose_within(
    board: &Board,
    mover: Color,
    level: Level,
    time: Option<Duration>,
    dice: &mut Dice,
    stop: &AtomicBool,
) -> Option<Cell> {
    if !has_move(board) {
        return None;
    }
    let style = level.style();
    if let Some(cell) = style.careless_move(board, mover, dice) {
        return Some(cell);
    }
    let limits = Limits { time, ..Limits::nodes(style.nodes) };
    let budget = Budget::start(&limits, stop);
    let network = Network::embedded();
    let table = Table::new(style.nodes as usize * TABLE_BYTES_PER_NODE);
    let mut searcher = Searcher::new(board, &network, &table, Params::default(), budget);
    let mut root = searcher.root(mover, Goal::a_move(&limits));
    root.vary(style.noise, dice);
    while searcher.deepen(&mut root) {}
    Some(root.verdicts()[0].best.into())
}
