//! Games of the engine against itself.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::{Analysis, Score, open_choices};
use gomoku_cli::rules::{Board, Cell, Color};

use crate::contender::Contender;
use crate::record::{Move, Opinion, Record, points};
use crate::variant::Variant;
use crate::{openings, pool};

/// A game this long is called a draw.
const MAX_MOVES: usize = 140;
/// So is one in which both sides have seen no advantage for this many moves.
const DULL_MOVES: usize = 14;
const DULL_POINTS: i32 = 25;
const OPENING_MARGIN: i32 = 250;
/// A branch is this long, so that its first positions learn from the later ones.
const BRANCH_MOVES: usize = 6;
/// With this lead, the rest of a game teaches too little to branch from.
const DECIDED: i32 = 700;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    #[command(flatten)]
    variant: Variant,
    /// Settings such as nodes=5000,weights=FILE
    #[arg(long, default_value = "")]
    engine: Contender,
    /// The share of moves that are played at random, since a search meets bad moves too
    #[arg(long, default_value_t = 0.04)]
    blunders: f64,
    /// How many short games to start from positions in the tree of each move's search
    #[arg(long, default_value_t = 3)]
    branches: usize,
    /// The nodes of each move in those
    #[arg(long, default_value_t = 800)]
    branch_nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: &Args) -> Result<()> {
    pool::run(
        args.games,
        args.threads,
        |number| Ok(numbered_game(args, number)),
        |records| {
            let lines: String = records.iter().map(|record| format!("{record}\n")).collect();
            io::stdout().write_all(lines.as_bytes())?;
            Ok(ControlFlow::Continue(()))
        },
    )
}

/// A game, and then its branches.
fn numbered_game(args: &Args, number: u64) -> Vec<Record> {
    let mut dice = Seed::new(args.seed).dice("selfplay", number, 0);
    let (mut player, mut starts) = (args.engine.player(), Vec::new());
    let mut picks = Seed::new(args.seed).dice("branches", number, 0);
    let trunk = game(&args.engine, args.variant, &mut dice, args.blunders, |board, played| {
        let (analysis, mut lines) = player.explore(board, Color::after(played.len()))?;
        if points(analysis.score).abs() < DECIDED {
            picks.shuffle(&mut lines);
            starts.extend(lines.iter().take(args.branches).map(|line| [played, line].concat()));
        }
        Some(analysis)
    });
    let mut player = player.with_nodes(args.branch_nodes);
    let branches = starts.iter().rev().map(|start| {
        play(args.variant, start, start.len() + BRANCH_MOVES, |board, played| {
            let analysis = player.think(board, Color::after(played.len()))?;
            Some((analysis.best, analysis))
        })
    });
    std::iter::once(trunk).chain(branches).collect()
}

/// A game from a random opening, in which a share of the moves are blunders. `think` gets the board
/// and the moves that led to it.
pub fn game(
    engine: &Contender,
    variant: Variant,
    dice: &mut Dice,
    blunders: f64,
    mut think: impl FnMut(&Board, &[Cell]) -> Option<Analysis>,
) -> Record {
    let judge = engine.with_nodes(engine.nodes / 4);
    let opening = openings::balanced(&judge, variant, OPENING_MARGIN, dice);
    play(variant, &opening, MAX_MOVES, |board, played| {
        let (analysis, mover) = (think(board, played)?, Color::after(played.len()));
        let stray = dice.chance(blunders).then(|| blunder(board, mover, analysis.best, dice));
        Some((stray.flatten().unwrap_or(analysis.best), analysis))
    })
}

/// A move near the best one that does not lose at once.
fn blunder(board: &Board, mover: Color, best: Cell, dice: &mut Dice) -> Option<Cell> {
    let mut choices = open_choices(board, mover)?.cells;
    choices.retain(|cell| cell.distance(best) <= 3);
    dice.pick(&choices).copied()
}

/// Plays until one side wins by fours, or so many `stones` are down. `choose` gets the board and the
/// moves that led to it, and gives the next one with what the search thought.
fn play(
    variant: Variant,
    opening: &[Cell],
    stones: usize,
    mut choose: impl FnMut(&Board, &[Cell]) -> Option<(Cell, Analysis)>,
) -> Record {
    let (mut board, mut cells) = (variant.board_after(opening), opening.to_vec());
    let mut moves: Vec<Move> =
        opening.iter().map(|&played| Move { played, opinion: None }).collect();
    let mut dull = 0;
    for number in opening.len()..stones {
        let mover = Color::after(number);
        let Some((played, analysis)) = choose(&board, &cells) else { break };
        let opinion = Opinion { best: analysis.best, points: points(analysis.score) };
        moves.push(Move { played, opinion: Some(opinion) });

        dull = if opinion.points.abs() <= DULL_POINTS { dull + 1 } else { 0 };
        let is_drawn = dull >= DULL_MOVES && number > MAX_MOVES / 3;
        if is_drawn || is_decisive(&board, mover, &analysis) || !board.allows(played, mover) {
            break;
        }
        board.put(played, mover);
        cells.push(played);
    }
    Record { variant, moves }
}

/// A win with no choice to make is one by fours, unless the move only blocks a four.
fn is_decisive(board: &Board, mover: Color, analysis: &Analysis) -> bool {
    board.wins_at(analysis.best, mover)
        || matches!(analysis.score, Score::Win { .. })
            && open_choices(board, mover).is_none()
            && !board.wins_at(analysis.best, mover.other())
}

#[cfg(test)]
mod tests {
    use gomoku_cli::rules::{Rule, Size};

    use super::*;

    #[test]
    fn branches_leave_their_game_by_legal_moves_and_are_short() {
        let variant = Variant { size: Size::STANDARD, rule: Rule::Renju };
        let engine = "nodes=2000".parse().unwrap();
        let (games, blunders, branches, branch_nodes) = (1, 0.0, 2, 100);
        let args =
            Args { games, variant, engine, blunders, branches, branch_nodes, seed: 1, threads: 1 };
        let records = numbered_game(&args, 0);
        let trunk = records[0].cells();
        for branch in &records[1..] {
            let mut board = variant.board_after(&[]);
            for (number, cell) in branch.cells().into_iter().enumerate() {
                assert!(board.allows(cell, Color::after(number)), "{branch}");
                board.put(cell, Color::after(number));
            }
            let searched = branch.moves.iter().filter(|step| step.opinion.is_some()).count();
            assert!((1..=BRANCH_MOVES).contains(&searched), "{branch}");
            assert!(branch.cells().starts_with(&trunk[..2]), "{branch}");
        }
        let strays = records.iter().filter(|branch| !trunk.starts_with(&branch.cells())).count();
        assert!(strays > 10, "{strays} of {}", records.len());
    }
}
