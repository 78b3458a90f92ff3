//! A match between two programs that speak the Gomocup protocol.

mod conduct;
mod entrant;
mod game;
mod program;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use gomoku_cli::rules::Cell;

use crate::elo::Tally;
use crate::variant::Variant;
use crate::{openings, pool};
use conduct::Conduct;
use entrant::Entrant;
use game::Start;
use program::Program;

#[derive(clap::Args)]
pub struct Args {
    /// A command, then any INFO values, as in 'gomoku-cli brain;timeout_turn=100;thread_num=2'
    first: Entrant,
    second: Entrant,
    /// A file with an opening such as h8i7i11 on each line
    #[arg(long, required_unless_present = "swap2")]
    openings: Option<PathBuf>,
    /// Let the programs open each game themselves, in turn
    #[arg(long, conflicts_with = "openings", requires = "pairs")]
    swap2: bool,
    /// How many openings to play, each with both colours [default: all]
    #[arg(long)]
    pairs: Option<u64>,
    /// Stop once a sequential test shows whether the first is this many Elo stronger
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    #[command(flatten)]
    variant: Variant,
    /// How many games run at once
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
}

/// Two games from one opening.
#[derive(Default)]
struct Pair {
    /// The first program's.
    scores: [f64; 2],
    conduct: [Conduct; 2],
}

pub fn run(args: &Args) -> Result<()> {
    let openings = match &args.openings {
        Some(path) => openings::read(path, args.variant)?,
        None => Vec::new(),
    };
    let pairs = args.pairs.unwrap_or(openings.len() as u64);
    let (mut tally, mut verdict) = (Tally::default(), None);
    let mut totals = [Conduct::default(), Conduct::default()];
    pool::run(
        pairs,
        args.concurrency,
        |number| play_pair(args, start(args, &openings, number)),
        |pair| {
            tally.add(pair.scores);
            for (total, conduct) in totals.iter_mut().zip(pair.conduct) {
                total.add(conduct);
            }
            writeln!(io::stdout(), "{tally}")?;
            verdict = args.sprt.and_then(|gain| tally.verdict(gain));
            Ok(if verdict.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;

    let mut out = io::stdout();
    if let Some(verdict) = verdict {
        writeln!(out, "{verdict}")?;
    }
    for (entrant, conduct) in [&args.first, &args.second].into_iter().zip(totals) {
        writeln!(out, "{entrant}: {conduct}")?;
    }
    Ok(())
}

fn start<'a>(args: &Args, openings: &'a [Vec<Cell>], number: u64) -> Start<'a> {
    if args.swap2 {
        Start::Swap2
    } else {
        Start::Given(&openings[number as usize % openings.len()])
    }
}

/// Each game has fresh processes.
fn play_pair(args: &Args, start: Start) -> Result<Pair> {
    let mut pair = Pair::default();
    for (opener, score) in pair.scores.iter_mut().enumerate() {
        let mut programs = [
            Program::start(&args.first, args.variant)?,
            Program::start(&args.second, args.variant)?,
        ];
        *score = game::play(&mut programs, args.variant, start, opener);
        for (total, program) in pair.conduct.iter_mut().zip(&mut programs) {
            total.add(std::mem::take(&mut program.conduct));
        }
    }
    Ok(pair)
}
