//! Fits a network to the games of self-play, by gradient descent.

mod adam;
mod backprop;
mod forward;
mod heads;
mod layers;
mod likeness;
mod losses;
mod patterns;
mod samples;
mod sights;
mod trainer;
mod vectors;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use games_core::dice::Seed;
use gomoku_cli::engine::network::Weights;

use crate::contender::read_weights;
use crate::record::Record;
use backprop::Backprop;
use losses::Losses;
use samples::Sample;
use trainer::Trainer;

const BATCH: usize = 2048;
/// One game in this many is kept out of training, to measure with.
const HELD_OUT: usize = 61;
/// The share of the steps over which the rate rises from nothing.
const WARM_UP: f32 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games. With none, the network stays as it starts
    games: Vec<PathBuf>,
    #[arg(long)]
    output: PathBuf,
    /// Go on from these weights instead of random ones, best with a lower --rate
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    /// The weight of the next position's target against a position's own search: TD(λ)
    #[arg(long, default_value_t = 0.6)]
    lambda: f32,
    /// The weight of the best move against the value
    #[arg(long, default_value_t = 0.2)]
    policy_weight: f32,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let games = samples::read(&args.games)?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for game in &games {
        let set = if is_held_out(game) { &mut held_out } else { &mut training };
        set.extend(samples::of_game(game, args.lambda));
    }
    writeln!(io::stdout(), "{} games, {} positions to train on", games.len(), training.len())?;

    let mut dice = Seed::new(1).dice("train", 0, 0);
    let workers = (0..args.threads.max(1)).map(|_| Backprop::new(args.policy_weight)).collect();
    let mut trainer = match &args.from {
        Some(path) => Trainer::resume(read_weights(path, Weights::from_bytes)?, workers),
        None => Trainer::random(workers, &mut dice),
    };
    if training.len() >= BATCH {
        writeln!(io::stdout(), "at the start: held out {}", trainer.judge(&held_out))?;
        for epoch in 0..args.epochs {
            dice.shuffle(&mut training);
            let seen = learn_epoch(&mut trainer, &training, epoch, args);
            let unseen = trainer.judge(&held_out);
            writeln!(io::stdout(), "epoch {}: trained {seen}; held out {unseen}", epoch + 1)?;
        }
    }
    std::fs::write(&args.output, trainer.into_weights().into_bytes())
        .with_context(|| format!("cannot write {}", args.output.display()))
}

/// Decided by the first stones, so that a game and its branches stay together.
fn is_held_out(game: &Record) -> bool {
    let cells = game.moves.iter().take(2).map(|step| step.played);
    let places = cells.flat_map(|cell| [cell.column, cell.row].map(usize::from));
    places.fold(0, |hash, place| 31 * hash + place).is_multiple_of(HELD_OUT)
}

/// The rate rises briefly, and then falls to nothing by the end of the last epoch.
fn learn_epoch(trainer: &mut Trainer, samples: &[Sample], epoch: usize, args: &Args) -> Losses {
    let batches = samples.len() / BATCH;
    let mut losses = Losses::default();
    for (step, batch) in (epoch * batches + 1..).zip(samples.chunks_exact(BATCH)) {
        let progress = step as f32 / (args.epochs * batches) as f32;
        let rate = args.rate * (progress / WARM_UP).min(1.0 - progress);
        losses += trainer.learn(batch, rate);
    }
    losses
}
