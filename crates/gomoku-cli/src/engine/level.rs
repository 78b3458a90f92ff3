//! The ten levels: budgets of nodes, with deliberate mistakes at the low end.

use std::sync::atomic::AtomicBool;

use games_core::dice::Dice;

use super::has_move;
use super::network::Network;
use super::search::{Budget, Params, Searcher, Table};
use super::tactics::Position;
use crate::rules::{Board, Cell, Color};

/// A strength from 1, which a child can beat, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Style {
    nodes: u64,
    /// The most points added at random to a move's estimate.
    noise: usize,
    /// The percentage of moves made without any search.
    lapses: usize,
    /// Among how many of the most natural moves such a one is picked.
    choices: usize,
}

const STYLES: [Style; 10] = [
    Style { nodes: 10, noise: 800, lapses: 85, choices: 14 },
    Style { nodes: 30, noise: 600, lapses: 55, choices: 9 },
    Style { nodes: 100, noise: 500, lapses: 35, choices: 6 },
    Style { nodes: 200, noise: 400, lapses: 18, choices: 4 },
    Style { nodes: 500, noise: 250, lapses: 6, choices: 3 },
    Style { nodes: 1_500, noise: 120, lapses: 0, choices: 1 },
    Style { nodes: 8_000, noise: 60, lapses: 0, choices: 1 },
    Style { nodes: 45_000, noise: 30, lapses: 0, choices: 1 },
    Style { nodes: 300_000, noise: 15, lapses: 0, choices: 1 },
    Style { nodes: 2_400_000, noise: 8, lapses: 0, choices: 1 },
];

/// From this level up, a five is never missed and a four never left unblocked.
const ATTENTIVE: Level = Level(3);
const TABLE_BYTES_PER_NODE: usize = 8;

impl Level {
    /// `None` unless the number is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=STYLES.len()).contains(&number.into()).then_some(Self(number))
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
    if !has_move(board) {
        return None;
    }
    let style = &STYLES[usize::from(level.0) - 1];
    let network = Network::embedded();
    let table = Table::new(style.nodes as usize * TABLE_BYTES_PER_NODE);
    let budget = Budget { nodes: style.nodes, deadline: None, stop };
    let mut searcher = Searcher::new(board, &network, &table, Params::default(), budget);

    let position = Position::new(board);
    let urgent = position.has_five(mover) || level >= ATTENTIVE && position.has_five(mover.other());
    let spot = if !urgent && dice.below(100) < style.lapses {
        let instincts = searcher.instincts(mover);
        instincts[dice.below(style.choices.min(instincts.len()))]
    } else {
        searcher.run(mover, true, || dice.below(style.noise) as i32).best
    };
    Some(spot.into())
}
