//! Matches inside one process at a fixed number of nodes, which a busy machine cannot disturb.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use games_core::dice::Seed;
use gomoku_cli::engine::Score;
use gomoku_cli::rules::{Cell, Color};

use crate::contender::Contender;
use crate::elo::Tally;
use crate::variant::Variant;
use crate::{openings, pool};

const OPENING_MARGIN: i32 = 100;
const JUDGE_NODES: u64 = 1_500;
const MAX_MOVES: usize = 60;
const DECIDED: f64 = 0.93;

#[derive(clap::Args)]
pub struct Args {
    /// Settings such as nodes=5000,weights=FILE,reduction=40
    first: Contender,
    second: Contender,
    /// Stop once a sequential test shows whether the first is this many Elo stronger
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    #[command(flatten)]
    series: Series,
}

#[derive(clap::Args)]
pub struct Series {
    /// How many openings to play, each with both colours
    #[arg(long, default_value_t = 500)]
    pub pairs: u64,
    #[command(flatten)]
    variant: Variant,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(long, default_value_t = 1)]
    pub threads: usize,
}

impl Series {
    /// The first player's scores with blue and with red, in the opening of this number.
    pub fn play_pair(&self, number: u64, first: &Contender, second: &Contender) -> [f64; 2] {
        let judge = second.with_nodes(JUDGE_NODES);
        let mut dice = Seed::new(self.seed).dice("spar", number, 0);
        let opening = openings::balanced(&judge, self.variant, OPENING_MARGIN, &mut dice);
        let as_blue = play([first, second], self.variant, &opening);
        [as_blue, 1.0 - play([second, first], self.variant, &opening)]
    }
}

/// Blue's score. A game ends as soon as both sides take it for decided, or after so many moves, and
/// then counts as the chance that they give it: the rest would cost much and tell little.
fn play(sides: [&Contender; 2], variant: Variant, opening: &[Cell]) -> f64 {
    let (mut players, mut board) = (sides.map(Contender::player), variant.board_after(opening));
    let mut chances = [0.5; 2];
    for number in opening.len()..opening.len() + MAX_MOVES {
        let mover = Color::after(number);
        let for_blue = |chance| if mover == Color::Blue { chance } else { 1.0 - chance };
        let Some(analysis) = players[number % 2].think(&board, mover) else { return 0.5 };
        if !matches!(analysis.score, Score::Estimate(_)) {
            return for_blue(analysis.score.chance());
        }
        // A forced move is hardly searched.
        if analysis.depth > 1 {
            chances[number % 2] = for_blue(analysis.score.chance());
        }
        let [first, second] = chances;
        if first.min(second) > DECIDED || first.max(second) < 1.0 - DECIDED {
            break;
        }
        board.put(analysis.best, mover);
    }
    f64::midpoint(chances[0], chances[1])
}

pub fn run(args: &Args) -> Result<()> {
    let (series, mut tally, mut verdict) = (&args.series, Tally::default(), None);
    pool::run(
        series.pairs,
        series.threads,
        |number| Ok(series.play_pair(number, &args.first, &args.second)),
        |scores| {
            tally.add(scores);
            verdict = args.sprt.and_then(|gain| tally.verdict(gain));
            Ok(if verdict.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;
    writeln!(io::stdout(), "{tally}")?;
    Ok(verdict.map_or(Ok(()), |verdict| writeln!(io::stdout(), "{verdict}"))?)
}
