//! Each level against the one below it.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::{Level, choose};
use gomoku_cli::rules::{Cell, Color};

use crate::contender::Contender;
use crate::elo::Tally;
use crate::record::{board_after, mover};
use crate::{openings, pool};

const OPENING_MARGIN: i32 = 80;

#[derive(clap::Args)]
pub struct Args {
    /// The levels that play against the one below
    #[arg(value_parser = clap::value_parser!(u8).range(2..=10), default_values_t = 2..=10)]
    levels: Vec<u8>,
    /// How many openings to play, each with both colours
    #[arg(long, default_value_t = 50)]
    pairs: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let judge: Contender = "nodes=30000".parse()?;
    for &number in &args.levels {
        let (upper, lower) =
            Level::new(number).zip(Level::new(number - 1)).context("no such level")?;
        let pair = |round| {
            let mut dice = Seed::new(number.into()).dice("ladder", round, 0);
            let opening = openings::balanced(&judge, OPENING_MARGIN, &mut dice);
            let as_blue = play([upper, lower], &opening, &mut dice);
            Ok([as_blue, 1.0 - play([lower, upper], &opening, &mut dice)])
        };
        let mut tally = Tally::default();
        pool::run(args.pairs, args.threads, pair, |scores| {
            tally.add(scores);
            Ok(ControlFlow::Continue(()))
        })?;
        writeln!(io::stdout(), "level {number} against {}: {tally}", number - 1)?;
    }
    Ok(())
}

/// Blue's score.
fn play(levels: [Level; 2], opening: &[Cell], dice: &mut Dice) -> f64 {
    let (mut board, mut number) = (board_after(opening), opening.len());
    while let Some(cell) =
        choose(&board, mover(number), levels[number % 2], dice, &AtomicBool::new(false))
    {
        if board.wins_at(cell, mover(number)) {
            return f64::from(mover(number) == Color::Blue);
        }
        board.put(cell, mover(number));
        number += 1;
    }
    0.5
}
