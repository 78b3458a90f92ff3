//! The decisions of the swap2 opening.
//!
//! The first player places blue, red and blue. The second takes a colour, or places red and blue and
//! leaves that choice to the first. Red moves next. Whoever places stones wants an even position,
//! since the other gets the better side of it.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use games_core::dice::Dice;

use super::analysis::Engine;
use super::grid::fits;
use super::level::Level;
use super::limits::Limits;
use crate::rules::{Board, Cell, Color, Rule, Size};

/// An advantage of up to this many points, which is 54%, is not worth taking a side for.
const EVEN: i32 = 30;
/// How many placements each round of judging looks at. The rounds get equal shares of the limits.
const ROUNDS: [u32; 3] = [96, 12, 3];
/// How many columns and rows a stone may lie from the cell around which it is placed.
const SPREAD: u16 = 3;
const TABLE_BYTES: usize = 2 << 20;

/// What the second player does with three stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Take(Color),
    /// A red stone and a blue one.
    Two([Cell; 2]),
}

/// The effort that a level spends on each decision. Even the lowest opens fairly.
pub fn limits(level: Level) -> Limits {
    Limits::nodes(level.nodes().clamp(200_000, 600_000))
}

/// Blue, red and blue for an empty board. `None` if the board is too large.
pub fn open(
    size: Size,
    rule: Rule,
    limits: &Limits,
    dice: &mut Dice,
    stop: &AtomicBool,
) -> Option<[Cell; 3]> {
    if !fits(size) {
        return None;
    }
    let anywhere: Vec<Cell> = size.cells().collect();
    Some(most_even(&Board::new(size, rule), &anywhere, limits, dice, stop)?.cells)
}

/// The reply to three stones: the better side, or two more stones if neither is better.
pub fn answer(board: &Board, limits: &Limits, dice: &mut Dice, stop: &AtomicBool) -> Answer {
    let half = limits.part(2);
    let lead = lead_of_red(&mut Engine::new(TABLE_BYTES), board, &half, stop);
    if lead.abs() <= EVEN && fits(board.size()) {
        let stones: Vec<Cell> = board.stones().map(|(cell, _)| cell).collect();
        let two = most_even(board, &stones, &half, dice, stop);
        if let Some(two) = two.filter(|two| two.imbalance <= EVEN) {
            return Answer::Two(two.cells);
        }
    }
    Answer::Take(better_side(lead))
}

/// The colour to take once five stones are placed.
pub fn pick(board: &Board, limits: &Limits, stop: &AtomicBool) -> Color {
    better_side(lead_of_red(&mut Engine::new(TABLE_BYTES), board, limits, stop))
}

fn better_side(lead_of_red: i32) -> Color {
    if lead_of_red >= 0 { Color::Red } else { Color::Blue }
}

fn lead_of_red(engine: &mut Engine, board: &Board, limits: &Limits, stop: &AtomicBool) -> i32 {
    engine.search(board, Color::Red, limits, stop).map_or(0, |analysis| analysis.score.points())
}

struct Placement<const N: usize> {
    cells: [Cell; N],
    board: Board,
    /// The larger side's lead in points, as a running mean that favours the longer searches.
    imbalance: i32,
}

/// Scatters stones around one of `anchors` many times, and gives the most even placements more and
/// more time.
fn most_even<const N: usize>(
    board: &Board,
    anchors: &[Cell],
    limits: &Limits,
    dice: &mut Dice,
    stop: &AtomicBool,
) -> Option<Placement<N>> {
    let started = Instant::now();
    let mut engine = Engine::new(TABLE_BYTES);
    let mut placements = Vec::new();
    for _ in 0..ROUNDS[0] {
        placements.extend(scatter(board, *dice.pick(anchors)?, dice));
    }
    for count in ROUNDS {
        placements.truncate(count as usize);
        let share = limits.part(count * ROUNDS.len() as u32);
        for placement in &mut placements {
            let time = share.time.min(limits.after(started.elapsed()).time);
            let share = Limits { time, threads: 1, ..share };
            let lead = lead_of_red(&mut engine, &placement.board, &share, stop);
            placement.imbalance = (placement.imbalance + 2 * lead.abs()) / 3;
        }
        placements.sort_by_key(|placement| placement.imbalance);
    }
    placements.into_iter().next()
}

fn scatter<const N: usize>(board: &Board, anchor: Cell, dice: &mut Dice) -> Option<Placement<N>> {
    let mut free: Vec<Cell> = board.size().cells().collect();
    free.retain(|&cell| cell.distance(anchor) <= SPREAD && board.is_free(cell));
    dice.shuffle(&mut free);
    let cells = *free.first_chunk()?;
    let mut board = board.clone();
    for (number, cell) in (board.stones().count()..).zip(cells) {
        board.put(cell, Color::after(number));
    }
    Some(Placement { cells, board, imbalance: 0 })
}
