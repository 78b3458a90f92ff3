//! The statistics of a match that is played in pairs, each opening with both colours.

use std::fmt;

/// A 95% interval reaches this many standard errors each way.
const INTERVAL: f64 = 1.96;
/// ln(0.95 / 0.05): the sequential test errs one time in twenty either way.
const DECISIVE: f64 = 2.944;

/// The end of a sequential test.
#[derive(Clone, Copy)]
pub struct Verdict {
    is_stronger: bool,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sequential test: {}stronger", if self.is_stronger { "" } else { "not " })
    }
}

#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins of the first player.
    games: [u32; 3],
    /// The total of the pairs' mean scores, and that of their squares.
    sum: f64,
    squares: f64,
}

impl Tally {
    /// Adds the first player's two scores, each from 0 to 1. One counts as the result nearest to it.
    pub fn add(&mut self, pair: [f64; 2]) {
        pair.iter().for_each(|score| self.games[(2.0 * score).round() as usize] += 1);
        let mean = f64::midpoint(pair[0], pair[1]);
        self.sum += mean;
        self.squares += mean * mean;
    }

    /// The mean score and the square of its standard error. The two games of a pair share their
    /// opening, so it is the pairs that are independent.
    fn mean_and_variance(&self) -> (f64, f64) {
        let count = f64::from(self.count());
        let mean = self.sum / count;
        (mean, (self.squares / count - mean * mean).max(0.0) / count)
    }

    fn count(&self) -> u32 {
        self.games.iter().sum::<u32>() / 2
    }

    /// The sequential probability ratio test of "`gain` Elo stronger" against "no stronger", by the
    /// normal approximation. `None` until the games so far decide it.
    pub fn verdict(&self, gain: f64) -> Option<Verdict> {
        let (mean, variance) = self.mean_and_variance();
        let hoped = 1.0 / (1.0 + 10_f64.powf(-gain / 400.0));
        let log_ratio = (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance);
        // A handful of pairs says too little about the variance.
        let enough = self.count() >= 16;
        (enough && log_ratio.abs() >= DECISIVE).then_some(Verdict { is_stronger: log_ratio > 0.0 })
    }
}

/// Rounded to a whole number. Adding zero turns -0 into 0.
fn elo(score: f64) -> f64 {
    (-400.0 * (1.0 / score.clamp(0.0, 1.0) - 1.0).log10()).round() + 0.0
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let (mean, variance) = self.mean_and_variance();
        let reach = INTERVAL * variance.sqrt();
        let [low, middle, high] = [mean - reach, mean, mean + reach].map(elo);
        write!(f, "+{wins} ={draws} -{losses}, {:.1}%, ", 100.0 * mean)?;
        if variance > 0.0 {
            write!(f, "{middle:+} Elo ({low:+} to {high:+})")
        } else {
            write!(f, "{middle:+} Elo (no interval: every pair scored the same)")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([f64; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().for_each(|&(pair, times)| (0..times).for_each(|_| tally.add(pair)));
        tally
    }

    fn even(pairs: usize) -> Tally {
        tally(&[([1.0, 1.0], pairs), ([0.0, 0.0], pairs)])
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // The pairs' scores have a standard deviation of 0.25, so the error is 0.025.
        let tally = tally(&[([1.0, 1.0], 50), ([1.0, 0.0], 50)]);
        assert_eq!(tally.to_string(), "+150 =0 -50, 75.0%, +191 Elo (+148 to +240)");
    }

    #[test]
    fn pairs_that_all_score_the_same_give_no_interval() {
        assert_eq!(
            tally(&[([1.0, 0.0], 3)]).to_string(),
            "+3 =0 -3, 50.0%, +0 Elo (no interval: every pair scored the same)"
        );
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let says = |tally: Tally| tally.verdict(20.0).map(|verdict| verdict.is_stronger);
        assert_eq!(says(even(20)), None);
        assert_eq!(says(even(2_000)), Some(false));
        assert_eq!(says(tally(&[([1.0, 1.0], 50), ([1.0, 0.0], 50)])), Some(true));
    }

    #[test]
    fn a_game_that_was_broken_off_counts_as_its_chance() {
        let tally = tally(&[([0.9, 0.6], 2), ([0.1, 0.4], 2)]);
        assert_eq!(tally.to_string(), "+2 =4 -2, 50.0%, +0 Elo (-186 to +186)");
    }
}
