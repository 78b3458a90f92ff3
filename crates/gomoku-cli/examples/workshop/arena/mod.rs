//! A match between two programs that speak the Gomocup protocol.

mod program;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gomoku_cli::rules::{Board, Cell, Color, Rule, Size};

use crate::elo::Tally;
use crate::record::mover;
use crate::{openings, pool};
use program::{Entrant, Program};

#[derive(clap::Args)]
pub struct Args {
    /// A command, then any INFO values, as in 'gomoku-cli brain;timeout_turn=100;thread_num=2'
    first: Entrant,
    second: Entrant,
    /// A file with an opening such as h8i7i11 on each line
    #[arg(long)]
    openings: PathBuf,
    /// How many openings to play, each with both colours [default: all]
    #[arg(long)]
    pairs: Option<u64>,
    /// Stop once a sequential test shows whether the first is this many Elo stronger
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    #[arg(long, default_value = "15")]
    size: Size,
    #[arg(long, value_enum, default_value_t)]
    rule: Rule,
    /// How many games run at once
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
}

/// How one program behaved.
#[derive(Default)]
struct Conduct {
    times: Vec<Duration>,
    /// Games lost by a crash, silence or an illegal move.
    forfeits: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let openings = openings::read(&args.openings, args.size)?;
    let pair = |number: u64| {
        let opening = &openings[number as usize % openings.len()];
        let mut conduct = [Conduct::default(), Conduct::default()];
        let mut game = |color| play(args, opening, color, &mut conduct);
        Ok(([game(Color::Blue)?, game(Color::Red)?], conduct))
    };
    let (mut tally, mut verdict) = (Tally::default(), None);
    let mut totals = [Conduct::default(), Conduct::default()];
    pool::run(
        args.pairs.unwrap_or(openings.len() as u64),
        args.concurrency,
        pair,
        |(scores, conduct)| {
            tally.add(scores);
            for (total, conduct) in totals.iter_mut().zip(conduct) {
                total.times.extend(conduct.times);
                total.forfeits.extend(conduct.forfeits);
            }
            writeln!(io::stdout(), "{tally}")?;
            verdict = args.sprt.and_then(|gain| tally.is_stronger_by(gain));
            Ok(if verdict.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;

    let mut out = io::stdout();
    if let Some(stronger) = verdict {
        writeln!(out, "sequential test: {}", if stronger { "stronger" } else { "not stronger" })?;
    }
    for (entrant, Conduct { times, forfeits }) in
        [&args.first, &args.second].into_iter().zip(totals)
    {
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.iter().max().copied().unwrap_or_default();
        let late = times.iter().filter(|&&time| time > entrant.turn).count();
        write!(out, "{entrant}: {} moves, mean {mean:.1?}, longest {longest:.1?}, ", times.len())?;
        writeln!(out, "{late} late, {} forfeits", forfeits.len())?;
        forfeits.iter().try_for_each(|reason| writeln!(out, "  {reason}"))?;
    }
    Ok(())
}

/// The score of the first program, which plays `color`. Each game has fresh processes.
fn play(args: &Args, opening: &[Cell], color: Color, conduct: &mut [Conduct; 2]) -> Result<f64> {
    let start = |entrant| Program::start(entrant, args.size, args.rule);
    let mut programs = [start(&args.first)?, start(&args.second)?];
    let (mut board, mut moves) = (Board::new(args.size, args.rule), opening.to_vec());
    opening.iter().enumerate().for_each(|(number, &cell)| board.put(cell, mover(number)));
    while !board.is_full() {
        let side = mover(moves.len());
        let index = usize::from(side != color);
        let forfeit = match programs[index].reply(&moves) {
            Ok((cell, time)) if args.size.contains(cell) && board.get(cell).is_none() => {
                conduct[index].times.push(time);
                if board.wins_at(cell, side) {
                    return Ok(f64::from(side == color));
                }
                board.put(cell, side);
                moves.push(cell);
                continue;
            }
            Ok((cell, _)) => format!("played {cell}, which is not free"),
            Err(error) => format!("{error:#}"),
        };
        let game: String = moves.iter().map(Cell::to_string).collect();
        conduct[index].forfeits.push(format!("after {game}: {forfeit}"));
        return Ok(f64::from(side != color));
    }
    Ok(0.5)
}
