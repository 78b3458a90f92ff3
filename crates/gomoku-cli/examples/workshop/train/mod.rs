//! Fits a network to the games of self-play, by gradient descent.

mod adam;
mod backprop;
mod likeness;
mod lines;
mod samples;
mod vectors;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::network::{Head, Weights};

use crate::contender::read_weights;
use adam::Moments;
use backprop::{Backprop, Losses};
use lines::Lines;
use samples::Sample;
use vectors::noise;

const BATCH: usize = 1024;
/// One game in this many is kept out of training, to measure with.
const HELD_OUT: usize = 40;
/// The share of the steps over which the rate rises from nothing.
const WARM_UP: f32 = 0.02;
const HEAD_DECAY: f32 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games. With none, the network stays as it starts
    games: Vec<PathBuf>,
    #[arg(long)]
    output: PathBuf,
    /// Go on from these weights instead of random ones, best with a lower --rate
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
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
        let set = if (number / 2).is_multiple_of(HELD_OUT) { &mut held_out } else { &mut training };
        set.extend(samples::of_game(game, args.lambda));
    }
    writeln!(io::stdout(), "{} games, {} positions to train on", games.len(), training.len())?;

    let mut dice = Seed::new(1).dice("train", 0, 0);
    let mut trainer = match &args.from {
        Some(path) => Trainer::resume(read_weights(path)?, args.policy_weight),
        None => Trainer::random(args.policy_weight, &mut dice),
    };
    if training.len() >= BATCH {
        writeln!(io::stdout(), "at the start: held out {}", trainer.judge(&held_out))?;
        for epoch in 0..args.epochs {
            dice.shuffle(&mut training);
            let seen = trainer.learn_epoch(&training, epoch, args);
            let unseen = trainer.judge(&held_out);
            writeln!(io::stdout(), "epoch {}: trained {seen}; held out {unseen}", epoch + 1)?;
        }
    }
    std::fs::write(&args.output, trainer.into_weights().into_bytes())
        .with_context(|| format!("cannot write {}", args.output.display()))
}

/// A network while it learns.
struct Trainer {
    lines: Lines,
    head: Head,
    head_moments: Moments,
    backprop: Backprop,
}

impl Trainer {
    fn random(policy_weight: f32, dice: &mut Dice) -> Self {
        let lines = Lines::random(dice);
        let mut head = Head::ZERO;
        for number in head.numbers() {
            *number = noise(dice, 0.12);
        }
        Self::new(lines, head, policy_weight)
    }

    fn resume(weights: Weights, policy_weight: f32) -> Self {
        Self::new(Lines::starting_at(&weights.lines), weights.head, policy_weight)
    }

    fn new(lines: Lines, mut head: Head, policy_weight: f32) -> Self {
        let head_moments = Moments::new(head.numbers().count());
        Self { lines, head, head_moments, backprop: Backprop::new(policy_weight) }
    }

    /// The rate rises briefly, and then falls to nothing by the end of the last epoch.
    fn learn_epoch(&mut self, samples: &[Sample], epoch: usize, args: &Args) -> Losses {
        let batches = samples.len() / BATCH;
        let mut losses = Losses::default();
        for (step, batch) in (epoch * batches + 1..).zip(samples.chunks_exact(BATCH)) {
            let progress = step as f32 / (args.epochs * batches) as f32;
            losses += self.learn_batch(batch, args.rate * (progress / WARM_UP).min(1.0 - progress));
        }
        losses
    }

    fn learn_batch(&mut self, batch: &[Sample], rate: f32) -> Losses {
        let mut losses = Losses::default();
        for sample in batch {
            losses += self.backprop.learn(sample, &mut self.lines, &self.head);
        }
        self.lines.descend(rate);
        let mut weights: Vec<f32> = self.head.numbers().map(|number| *number).collect();
        let mut gradient = std::mem::replace(&mut self.backprop.head_gradient, Head::ZERO);
        let mut gradient: Vec<f32> = gradient.numbers().map(|number| *number).collect();
        self.head_moments.descend(&mut weights, &mut gradient, rate, HEAD_DECAY);
        for (number, weight) in self.head.numbers().zip(weights) {
            *number = weight;
        }
        losses
    }

    fn judge(&mut self, samples: &[Sample]) -> Losses {
        let mut losses = Losses::default();
        for sample in samples {
            losses += self.backprop.judge(sample, &self.lines, &self.head);
        }
        losses
    }

    fn into_weights(self) -> Weights {
        Weights { lines: self.lines.vectors(), head: self.head }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_on_from_the_shipped_weights_starts_exactly_there() {
        let trainer = Trainer::resume(Weights::embedded(), 0.2);
        assert!(trainer.into_weights().into_bytes() == Weights::embedded().into_bytes());
    }

    #[test]
    fn steps_from_the_shipped_weights_lower_the_loss() {
        let game = "20x12 renju j6 k7 j7:j7:-300 j5:j5:300 k6:k6:-300".parse().unwrap();
        let samples = samples::of_game(&game, 0.6);
        let mut trainer = Trainer::resume(Weights::embedded(), 0.2);
        let before = trainer.judge(&samples);
        for _ in 0..20 {
            trainer.learn_batch(&samples, 0.0003);
        }
        let after = trainer.judge(&samples);
        assert!(
            after.value < before.value && after.policy < before.policy,
            "{before}, then {after}"
        );
    }
}
