//! Games of the engine against itself.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::{Analysis, Score, open_choices};
use gomoku_cli::rules::{Board, Cell, Color};

use crate::contender::{Contender, Player};
use crate::record::{Move, Opinion, Record, points};
use crate::variant::Variant;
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
    #[command(flatten)]
    variant: Variant,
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
    pool::run(
        args.games,
        args.threads,
        |number| Ok(numbered_game(args, number)),
        |record| {
            writeln!(io::stdout(), "{record}")?;
            Ok(ControlFlow::Continue(()))
        },
    )
}

fn numbered_game(args: &Args, number: u64) -> Record {
    let mut dice = Seed::new(args.seed).dice("selfplay", number, 0);
    game(&args.engine, args.variant, args.blunders, &mut dice)
}

/// A game from a random opening, in which a share of the moves are blunders.
pub fn game(engine: &Contender, variant: Variant, blunders: f64, dice: &mut Dice) -> Record {
    let judge = engine.with_nodes(engine.nodes / 4);
    let opening = openings::balanced(&judge, variant, OPENING_MARGIN, dice);
    play(&mut [engine.player()], variant, &opening, |board, mover, best| {
        if dice.chance(blunders) { blunder(board, mover, best, dice) } else { None }
    })
}

/// A move near the best one that does not lose at once.
fn blunder(board: &Board, mover: Color, best: Cell, dice: &mut Dice) -> Option<Cell> {
    let mut choices = open_choices(board, mover)?;
    choices.retain(|cell| cell.distance(best) <= 3);
    dice.pick(&choices).copied()
}

/// Plays until one side wins by fours. Blue is the first of `players`, and red the last. `stray`
/// may replace the best move.
pub fn play(
    players: &mut [Player],
    variant: Variant,
    opening: &[Cell],
    mut stray: impl FnMut(&Board, Color, Cell) -> Option<Cell>,
) -> Record {
    let mut board = variant.board_after(opening);
    let mut moves: Vec<Move> =
        opening.iter().map(|&played| Move { played, opinion: None }).collect();
    let mut dull = 0;
    for number in opening.len()..MAX_MOVES {
        let mover = Color::after(number);
        let Some(analysis) = players[number % players.len()].think(&board, mover) else { break };
        let opinion = Opinion { best: analysis.best, points: points(analysis.score) };
        let played = stray(&board, mover, opinion.best).unwrap_or(opinion.best);
        moves.push(Move { played, opinion: Some(opinion) });

        dull = if opinion.points.abs() <= DULL_POINTS { dull + 1 } else { 0 };
        let is_drawn = dull >= DULL_MOVES && number > MAX_MOVES / 3;
        if is_drawn || is_decisive(&board, mover, &analysis) || !board.allows(played, mover) {
            break;
        }
        board.put(played, mover);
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
