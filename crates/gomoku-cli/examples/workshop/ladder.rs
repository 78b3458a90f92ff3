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
use crate::variant::Variant;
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
    #[command(flatten)]
    variant: Variant,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let judge: Contender = "nodes=30000".parse()?;
    for &number in &args.levels {
        let (upper, lower) =
            Level::new(number).zip(Level::new(number - 1)).context("no such level")?;
        let mut tally = Tally::default();
        let seed = Seed::new(number.into());
        pool::run(
            args.pairs,
            args.threads,
            |round| {
                Ok(play_pair(
                    [upper, lower],
                    &judge,
                    args.variant,
                    &mut seed.dice("ladder", round, 0),
                ))
            },
            |scores| {
                tally.add(scores);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        writeln!(io::stdout(), "level {number} against {}: {tally}", number - 1)?;
    }
    Ok(())
}

/// The upper level's scores with blue and with red.
fn play_pair(
    [upper, lower]: [Level; 2],
    judge: &Contender,
    variant: Variant,
    dice: &mut Dice,
) -> [f64; 2] {
    let opening = openings::balanced(judge, variant, OPENING_MARGIN, dice);
    let as_blue = play([upper, lower], variant, &opening, dice);
    [as_blue, 1.0 - play([lower, upper], variant, &opening, dice)]
}

/// Blue's score.
fn play(levels: [Level; 2], variant: Variant, opening: &[Cell], dice: &mut Dice) -> f64 {
    let (mut board, stop) = (variant.board_after(opening), AtomicBool::new(false));
    for number in opening.len().. {
        let mover = Color::after(number);
        let Some(cell) = choose(&board, mover, levels[number % 2], dice, &stop) else { break };
        if board.wins_at(cell, mover) {
            return f64::from(mover == Color::Blue);
        }
        if !board.allows(cell, mover) {
            return f64::from(mover == Color::Red);
        }
        board.put(cell, mover);
    }
    0.5
}
