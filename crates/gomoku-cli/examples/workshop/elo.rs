//! The statistics of a match that is played in pairs, each opening with both colours.

use std::fmt;

/// A 95% interval reaches this many standard errors each way.
const INTERVAL: f64 = 1.96;
/// ln(0.95 / 0.05): the sequential test errs one time in twenty either way.
const DECISIVE: f64 = 2.944;

#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins of the first player.
    games: [u32; 3],
    /// Pairs by the half points that the first player took from them.
    pairs: [u32; 5],
}

impl Tally {
    /// Adds the first player's two scores, each 0, a half or 1.
    pub fn add(&mut self, pair: [f64; 2]) {
        let halves = pair.map(|score| (2.0 * score) as usize);
        halves.iter().for_each(|&halves| self.games[halves] += 1);
        self.pairs[halves[0] + halves[1]] += 1;
    }

    /// The mean score and the square of its standard error. The two games of a pair share their
    /// opening, so it is the pairs that are independent.
    fn mean_and_variance(&self) -> (f64, f64) {
        let mean = self.average(|score| score);
        (mean, self.average(|score| (score - mean).powi(2)) / f64::from(self.count()))
    }

    /// The mean over the pairs of some function of a pair's score.
    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        let mut sum = 0.0;
        for (halves, pairs) in (0..).zip(self.pairs) {
            sum += of(f64::from(halves) / 4.0) * f64::from(pairs);
        }
        sum / f64::from(self.count())
    }

    fn count(&self) -> u32 {
        self.pairs.iter().sum()
    }

    /// The sequential probability ratio test of "`gain` Elo stronger" against "no stronger", by the
    /// normal approximation. `None` until the games so far decide it.
    pub fn is_stronger_by(&self, gain: f64) -> Option<bool> {
        let (mean, variance) = self.mean_and_variance();
        let hoped = 1.0 / (1.0 + 10_f64.powf(-gain / 400.0));
        let log_ratio = (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance);
        // A handful of pairs says too little about the variance.
        let enough = self.count() >= 16;
        (enough && log_ratio.abs() >= DECISIVE).then_some(log_ratio > 0.0)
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
        assert_eq!(even(20).is_stronger_by(20.0), None);
        assert_eq!(even(2_000).is_stronger_by(20.0), Some(false));
        assert_eq!(tally(&[([1.0, 1.0], 50), ([1.0, 0.0], 50)]).is_stronger_by(20.0), Some(true));
    }
}
