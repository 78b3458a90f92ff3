//! Puzzles: positions from the engine's own games in which a win by threats is proved.

use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::{
    Limits, Solution, natural_moves, win_against_every_reply, win_by_threats,
};
use gomoku_cli::puzzles::Puzzle;
use gomoku_cli::rules::{Board, Cell, Color, Rule, Size};

use crate::contender::Contender;
use crate::record::{Move, Record};
use crate::variant::Variant;
use crate::{pool, selfplay};

/// The games take these in turn.
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
/// A puzzle whose quickest win takes more to establish would keep a player waiting for the defence.
const PROOF_NODES: u64 = 1_500_000;
const STONES: RangeInclusive<usize> = 10..=70;
/// The attacker's moves, the five included. Two would be a four that is already there to be made.
const LENGTHS: RangeInclusive<usize> = 3..=12;
/// The difficulty at which levels 2 to 5 begin.
const LEVEL_STARTS: [f32; 4] = [4.5, 6.5, 8.5, 10.5];
const BLUNDERS: f64 = 0.05;
/// It gives up after this many games for each puzzle wanted.
const GAMES_PER_PUZZLE: u64 = 100;

static GO_ON: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles of each level
    #[arg(long, default_value_t = 120)]
    each: u32,
    /// Who plays the games
    #[arg(long, default_value = "nodes=1500")]
    engine: Contender,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut counts = [0; LEVEL_STARTS.len() + 1];
    let games = GAMES_PER_PUZZLE * u64::from(args.each) * counts.len() as u64;
    // One thread, so that a seed fixes which puzzles are kept.
    pool::run(
        games,
        1,
        |number| Ok(from_game(args, number)),
        |puzzle| {
            if let Some(puzzle) = puzzle
                && counts[usize::from(puzzle.level) - 1] < args.each
            {
                counts[usize::from(puzzle.level) - 1] += 1;
                writeln!(io::stdout(), "{}", Puzzle { id: counts.iter().sum(), ..puzzle })?;
            }
            let is_done = counts.iter().all(|&count| count == args.each);
            Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;
    ensure!(counts.iter().all(|&count| count == args.each), "the levels got only {counts:?}");
    Ok(())
}

/// At most one, since the positions of a game resemble each other.
fn from_game(args: &Args, number: u64) -> Option<Puzzle> {
    let variant = Variant { size: Size::STANDARD, rule: RULES[number as usize % RULES.len()] };
    let mut dice = Seed::new(args.seed).dice("puzzles", number, 0);
    let mut player = args.engine.player();
    let record = selfplay::game(&args.engine, variant, &mut dice, BLUNDERS, |board, played| {
        player.think(board, Color::after(played.len()))
    });
    let position = record.cells()[..promising_moment(&record, &mut dice)?].to_vec();
    let (board, attacker) = (variant.board_after(&position), Color::after(position.len()));
    if !STONES.contains(&position.len()) || must_block(&board, attacker) {
        return None;
    }
    let Solution::Win { line, is_shortest: true } =
        win_by_threats(&board, attacker, &Limits::nodes(PROOF_NODES), &GO_ON)
    else {
        return None;
    };
    let length = line.len().div_ceil(2);
    if !LENGTHS.contains(&length) {
        return None;
    }
    let level = level(length, surprise_of_likeliest_win(&board, attacker, line[0]));
    Some(Puzzle { id: 0, level, rule: variant.rule, position, line })
}

/// How many moves lead to one of the winner's turns, from the one before it saw the win.
fn promising_moment(record: &Record, dice: &mut Dice) -> Option<usize> {
    let first = record.moves.iter().position(Move::is_winning)?.checked_sub(2)?;
    let turns: Vec<usize> = (first..record.moves.len()).step_by(2).collect();
    dice.pick(&turns).copied()
}

fn must_block(board: &Board, mover: Color) -> bool {
    board.size().cells().any(|cell| board.is_free(cell) && board.wins_at(cell, mover.other()))
}

/// Any winning move solves a puzzle, so it is only as hard as the most natural one.
fn surprise_of_likeliest_win(board: &Board, attacker: Color, known: Cell) -> f32 {
    let mut moves = natural_moves(board, attacker).into_iter();
    let winning = moves.find(|&(cell, _)| cell == known || keeps_win(board, attacker, cell));
    winning.map_or(0.0, |(_, surprise)| surprise)
}

fn keeps_win(board: &Board, attacker: Color, cell: Cell) -> bool {
    let mut board = board.clone();
    board.put(cell, attacker);
    let limits = Limits::nodes(PROOF_NODES).part(4);
    matches!(win_against_every_reply(&board, attacker, &limits, &GO_ON), Solution::Win { .. })
}

/// A first move that looks half as likely counts as much as one more move to find.
fn level(length: usize, surprise: f32) -> u8 {
    let difficulty = length as f32 + surprise;
    1 + LEVEL_STARTS.iter().filter(|&&start| difficulty >= start).count() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_length_and_surprise_raise_the_level() {
        assert_eq!([3, 5, 7, 9, 11].map(|length| level(length, 0.5)), [1, 2, 3, 4, 5]);
        assert_eq!([0.0, 2.0, 4.0].map(|surprise| level(3, surprise)), [1, 2, 3]);
    }
}
