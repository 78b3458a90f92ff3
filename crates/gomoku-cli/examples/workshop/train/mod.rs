//! Fits a network to the games of self-play, by gradient descent from random weights.

mod adam;
mod backprop;
mod lines;
mod samples;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::network::{Head, Weights};

use adam::Moments;
use backprop::{Backprop, Losses};
use lines::Lines;

const BATCH: usize = 1024;
/// One game in this many is kept out of training, to measure with.
const HELD_OUT: usize = 40;
/// The share of the steps over which the rate rises from nothing.
const WARM_UP: f32 = 0.02;
const HEAD_DECAY: f32 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games. With none, the network stays random, which is how training begins
    games: Vec<PathBuf>,
    #[arg(long)]
    output: PathBuf,
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    /// The weight of the next position's target against a position's own search: TD(λ)
    #[arg(long, default_value_t = 0.6)]
    lambda: f32,
    /// The weight of the best move against the value
    #[arg(long, default_value_t = 0.2)]
    policy_weight: f32,
}

pub fn run(args: &Args) -> Result<()> {
    let games = samples::read(&args.games)?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (number, game) in games.iter().enumerate() {
        // The two games of a pair are alike, so they stay together.
        let set = if number / 2 % HELD_OUT == 0 { &mut held_out } else { &mut training };
        set.extend(samples::of_game(game, args.lambda));
    }
    writeln!(io::stdout(), "{} games, {} positions to train on", games.len(), training.len())?;

    let mut dice = Seed::new(1).dice("train", 0, 0);
    let mut lines = Lines::random(&mut dice);
    let mut head = Head::ZERO;
    head.numbers().for_each(|number| *number = noise(&mut dice, 0.12));
    let mut head_moments = Moments::new(head.numbers().count());
    let mut backprop = Backprop::new(args.policy_weight);

    let (mut step, steps) = (0, args.epochs * (training.len() / BATCH));
    for epoch in (1..=args.epochs).take(steps) {
        dice.shuffle(&mut training);
        let mut seen = Losses::default();
        for batch in training.chunks_exact(BATCH) {
            for sample in batch {
                seen += backprop.learn(sample, &mut lines, &head);
            }
            step += 1;
            let progress = step as f32 / steps as f32;
            let rate = args.rate * (progress / WARM_UP).min(1.0 - progress);
            lines.descend(rate);
            let mut weights: Vec<f32> = head.numbers().map(|number| *number).collect();
            let mut gradient: Vec<f32> =
                backprop.head_gradient.numbers().map(std::mem::take).collect();
            head_moments.descend(&mut weights, &mut gradient, rate, HEAD_DECAY);
            head.numbers().zip(weights).for_each(|(number, weight)| *number = weight);
        }
        let mut unseen = Losses::default();
        held_out.iter().for_each(|sample| unseen += backprop.judge(sample, &lines, &head));
        writeln!(io::stdout(), "epoch {epoch}: trained {seen}; held out {unseen}")?;
    }

    let bytes = Weights { lines: lines.vectors(), head }.into_bytes();
    std::fs::write(&args.output, bytes)
        .with_context(|| format!("cannot write {}", args.output.display()))
}

/// Evenly between `-reach` and `reach`.
fn noise(dice: &mut Dice, reach: f32) -> f32 {
    (dice.below(2_001) as f32 / 1_000.0 - 1.0) * reach
}
