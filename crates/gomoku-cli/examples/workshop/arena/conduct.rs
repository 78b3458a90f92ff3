//! How a program behaved in a match.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Conduct {
    /// From the first asking of each question to its last answer.
    pub times: Vec<Duration>,
    /// How many of those were over the program's time.
    pub late: usize,
    /// Questions that got no answer.
    pub silences: usize,
    /// Answers that were none: `ERROR`, `UNKNOWN` or the like.
    pub errors: usize,
    /// Questions that were asked again after one of these.
    pub retries: usize,
    /// Why it lost each game by a crash, a second failure or an illegal move.
    pub forfeits: Vec<String>,
}

impl Conduct {
    pub fn add(&mut self, other: Self) {
        self.times.extend(other.times);
        self.late += other.late;
        self.silences += other.silences;
        self.errors += other.errors;
        self.retries += other.retries;
        self.forfeits.extend(other.forfeits);
    }
}

impl fmt::Display for Conduct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { times, late, silences, errors, retries, forfeits } = self;
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.iter().max().copied().unwrap_or_default();
        write!(f, "{} moves, mean {mean:.1?}, longest {longest:.1?}, {late} late, ", times.len())?;
        write!(
            f,
            "{silences} silent, {errors} errors, {retries} retries, {} forfeits",
            forfeits.len()
        )?;
        forfeits.iter().try_for_each(|reason| write!(f, "\n  {reason}"))
    }
}
