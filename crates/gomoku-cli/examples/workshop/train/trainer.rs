//! A network while it learns.

use std::thread;

use games_core::dice::Dice;
use gomoku_cli::engine::network::{Head, Weights};

use super::backprop::Backprop;
use super::forward::Forward;
use super::heads::Heads;
use super::losses::Losses;
use super::patterns::Patterns;
use super::samples::Sample;
use super::vectors::add;

pub struct Trainer {
    patterns: Patterns,
    heads: Heads,
    /// One for each thread.
    workers: Vec<Backprop>,
}

impl Trainer {
    pub fn random(workers: Vec<Backprop>, dice: &mut Dice) -> Self {
        Self { patterns: Patterns::random(dice), heads: Heads::random(dice), workers }
    }

    pub fn resume(Weights { patterns, heads }: Weights, workers: Vec<Backprop>) -> Self {
        Self {
            patterns: Patterns::starting_at(&patterns),
            heads: Heads::starting_at(heads),
            workers,
        }
    }

    /// Takes one step.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> Losses {
        let losses = self.find_gradients(batch);
        let (first, others) = self.workers.split_first_mut().expect("there is a worker");
        for other in others {
            for (sum, row) in first.by_rows.iter_mut().zip(&mut other.by_rows) {
                add(sum, &std::mem::take(row));
            }
            self.heads.gather(&mut other.by_heads);
        }
        self.patterns.gather(&mut first.by_rows);
        self.heads.gather(&mut first.by_heads);
        self.patterns.descend(rate);
        self.heads.descend(rate);
        losses
    }

    fn find_gradients(&mut self, batch: &[Sample]) -> Losses {
        let (patterns, heads) = (&self.patterns, &self.heads.sums[..]);
        let shares = batch.chunks(batch.len().div_ceil(self.workers.len()));
        let mut jobs = self.workers.iter_mut().zip(shares);
        let (own_worker, own_share) = jobs.next().expect("there is a worker and a position");
        thread::scope(|scope| {
            let others: Vec<_> = jobs
                .map(|(worker, share)| scope.spawn(move || work(worker, share, patterns, heads)))
                .collect();
            let mut losses = work(own_worker, own_share, patterns, heads);
            for other in others {
                losses += other.join().expect("no worker panics");
            }
            losses
        })
    }

    pub fn judge(&self, samples: &[Sample]) -> Losses {
        let (mut forward, mut losses) = (Forward::default(), Losses::default());
        for sample in samples {
            losses += forward.run(sample, &self.patterns, &self.heads.sums[sample.head()]).losses;
        }
        losses
    }

    pub fn into_weights(self) -> Weights {
        Weights { patterns: self.patterns.views(), heads: self.heads.sums }
    }
}

fn work(worker: &mut Backprop, share: &[Sample], patterns: &Patterns, heads: &[Head]) -> Losses {
    let mut losses = Losses::default();
    for (number, sample) in share.iter().enumerate() {
        if let Some(next) = share.get(number + 1) {
            next.prefetch();
        }
        losses += worker.learn(sample, patterns, &heads[sample.head()]);
    }
    losses
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::ValueEnum;
    use games_core::dice::Seed;
    use gomoku_cli::engine::network::HEADS;
    use gomoku_cli::engine::{POINTS_PER_LOGIT, first_impression};
    use gomoku_cli::rules::{Color, Rule};

    use super::*;
    use crate::contender::Contender;
    use crate::selfplay;
    use crate::train::samples::of_game;
    use crate::variant::Variant;

    const GAME: &str = "20x12 renju j6 k7 j7:j7:-300 j5:j5:300 k6:k6:-300 i8:l5:200";

    fn shipped(threads: usize) -> Trainer {
        Trainer::resume(Weights::embedded(), (0..threads).map(|_| Backprop::new(0.2)).collect())
    }

    #[test]
    fn going_on_from_the_shipped_weights_starts_exactly_there() {
        assert!(shipped(1).into_weights().into_bytes() == Weights::embedded().into_bytes());
    }

    #[test]
    fn steps_from_the_shipped_weights_lower_the_loss() {
        let game = GAME.parse().unwrap();
        let (samples, mut trainer) = (of_game(&game, 0.6), shipped(2));
        let before = trainer.judge(&samples);
        for _ in 0..20 {
            trainer.learn(&samples, 0.0001);
        }
        let after = trainer.judge(&samples);
        assert!(after.value < before.value && after.policy < before.policy, "{before}; {after}");
    }

    #[test]
    fn two_threads_take_the_step_that_one_takes() {
        let game = GAME.parse().unwrap();
        let samples = of_game(&game, 0.6);
        let [one, two] = [1, 2].map(|threads| {
            let mut trainer = shipped(threads);
            trainer.learn(&samples, 0.001);
            trainer.judge(&samples).policy
        });
        assert!(shipped(1).judge(&samples).policy - one > 0.1);
        assert!((one - two).abs() < 1e-3, "{one} and {two}");
    }

    /// The engine's integers are held against the trainer's numbers in every head that these reach.
    #[test]
    fn the_engine_judges_a_position_and_its_moves_as_the_trainer_does() {
        let (trainer, mut heads) = (shipped(1), BTreeSet::new());
        for (number, rule) in (0..24).zip(Rule::value_variants().iter().cycle()) {
            let variant = Variant { size: "17x13".parse().unwrap(), rule: *rule };
            let engine: Contender = "nodes=200".parse().unwrap();
            let (mut player, mut dice) = (engine.player(), Seed::new(3).dice("alike", number, 0));
            let game = selfplay::game(&engine, variant, &mut dice, 0.1, |board, played| {
                player.think(board, Color::after(played.len()))
            });
            for sample in of_game(&game, 0.6).iter().filter(|sample| sample.may_play(sample.best)) {
                let stones = sample.history.len();
                let board = variant.board_after(&game.cells()[..stones]);
                let seen = first_impression(&board, Color::after(stones)).unwrap();
                let head = &trainer.heads.sums[sample.head()];
                let exact = Forward::default().run(sample, &trainer.patterns, head);
                let (value, surprise) = (exact.units.outputs[0], exact.losses.policy as f32);
                let found = seen.points as f32 / POINTS_PER_LOGIT;
                assert!(
                    (found - value).abs() < 0.06 + 0.02 * value.abs(),
                    "{found} and {value} after {stones} of {game}"
                );
                let (_, found) =
                    seen.moves.into_iter().find(|&(cell, _)| cell == sample.best).unwrap();
                assert!(
                    (found - surprise).abs() < 0.3 || surprise > 15.0,
                    "{found} and {surprise}"
                );
                heads.insert(sample.head());
            }
        }
        assert_eq!(heads.len(), HEADS);
    }
}
