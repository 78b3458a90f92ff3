//! Matches inside one process at a fixed number of nodes, which a busy machine cannot disturb.

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use games_core::dice::Seed;

use crate::contender::Contender;
use crate::elo::Tally;
use crate::record::Record;
use crate::variant::Variant;
use crate::{openings, pool, selfplay};

const OPENING_MARGIN: i32 = 100;
const JUDGE_NODES: u64 = 4_000;

#[derive(clap::Args)]
pub struct Args {
    /// Settings such as nodes=5000,weights=FILE,reduction=40
    first: Contender,
    second: Contender,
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
    /// Add the games to this file, to train on
    #[arg(long)]
    keep: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(long, default_value_t = 1)]
    pub threads: usize,
}

impl Series {
    /// The first player's scores with blue and with red, in the opening of this number.
    pub fn play_pair(
        &self,
        number: u64,
        first: &Contender,
        second: &Contender,
    ) -> Result<[f64; 2]> {
        let judge = second.with_nodes(JUDGE_NODES);
        let mut dice = Seed::new(self.seed).dice("spar", number, 0);
        let opening = openings::balanced(&judge, self.variant, OPENING_MARGIN, &mut dice);
        let [as_blue, as_red]: [Record; 2] = [[first, second], [second, first]].map(|sides| {
            selfplay::play(&mut sides.map(Contender::player), self.variant, &opening, |_, _, _| {
                None
            })
        });
        if let Some(path) = &self.keep {
            (File::options().create(true).append(true).open(path))
                .and_then(|mut file| file.write_all(format!("{as_blue}\n{as_red}\n").as_bytes()))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok([as_blue.result(), 1.0 - as_red.result()])
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (series, mut tally) = (&args.series, Tally::default());
    pool::run(
        series.pairs,
        series.threads,
        |number| series.play_pair(number, &args.first, &args.second),
        |scores| {
            tally.add(scores);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok(writeln!(io::stdout(), "{tally}")?)
}
