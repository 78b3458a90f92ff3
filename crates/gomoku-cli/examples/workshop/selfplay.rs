//! Games of the engine against itself.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::{Score, open_choices};
use gomoku_cli::rules::{Board, Cell, Color};

use crate::contender::{Contender, Player};
use crate::record::{Move, Opinion, Record, board_after, mover, points};
use crate::{openings, pool};

/// A game this long is called a draw.
const MAX_MOVES: usize = 140;
/// So is one in which both sides have seen no advantage for this many moves.
const DULL_MOVES: usize = 14;
const DULL_POINTS: i32 = 25;
const OPENING_MARGIN: i32 = 250;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// Settings such as nodes=5000,weights=FILE
    #[arg(long, default_value = "")]
    engine: Contender,
    /// The share of moves that are played at random, since a search meets bad moves too
    #[arg(long, default_value_t = 0.04)]
    blunders: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let judge = args.engine.with_nodes(args.engine.nodes / 4);
    let game = |number| {
        let mut dice = Seed::new(args.seed).dice("selfplay", number, 0);
        let opening = openings::balanced(&judge, OPENING_MARGIN, &mut dice);
        let stray = |board: &Board, mover, best| {
            dice.chance(args.blunders).then(|| blunder(board, mover, best, &mut dice)).flatten()
        };
        Ok(play(&mut [args.engine.player()], &opening, stray))
    };
    pool::run(args.games, args.threads, game, |record| {
        writeln!(io::stdout(), "{record}")?;
        Ok(ControlFlow::Continue(()))
    })
}

/// A move near the best one that does not lose at once.
fn blunder(board: &Board, mover: Color, best: Cell, dice: &mut Dice) -> Option<Cell> {
    let mut choices = open_choices(board, mover)?;
    choices.retain(|cell| cell.column.abs_diff(best.column).max(cell.row.abs_diff(best.row)) <= 3);
    dice.pick(&choices).copied()
}

/// Plays until one side wins by fours. Blue is the first of `players`, and red the last. `stray`
/// may replace the best move.
pub fn play(
    players: &mut [Player],
    opening: &[Cell],
    mut stray: impl FnMut(&Board, Color, Cell) -> Option<Cell>,
) -> Record {
    let mut board = board_after(opening);
    let mut moves: Vec<Move> =
        opening.iter().map(|&played| Move { played, opinion: None }).collect();
    let mut dull = 0;
    for number in opening.len()..MAX_MOVES {
        let Some(analysis) = players[number % players.len()].think(&board, mover(number)) else {
            break;
        };
        let opinion = Opinion { best: analysis.best, points: points(analysis.score) };
        let played = stray(&board, mover(number), opinion.best).unwrap_or(opinion.best);
        moves.push(Move { played, opinion: Some(opinion) });

        // A win with no choice to make is one by fours, unless the move only blocks a four.
        let won = matches!(analysis.score, Score::Win { .. })
            && open_choices(&board, mover(number)).is_none()
            && !board.wins_at(played, mover(number).other());
        dull = if opinion.points.abs() <= DULL_POINTS { dull + 1 } else { 0 };
        if won
            || dull >= DULL_MOVES && number > MAX_MOVES / 3
            || board.wins_at(played, mover(number))
        {
            break;
        }
        board.put(played, mover(number));
    }
    Record(moves)
}
