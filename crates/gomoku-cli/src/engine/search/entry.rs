//! What the table knows of a position, and how that fits into one word.

use crate::engine::grid::Spot;
use crate::engine::network::Estimate;
use crate::engine::score::PROVEN;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Spot>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The network's own opinion.
    pub estimate: Estimate,
    /// Whether only answers to a threat are worth a try.
    pub threatened: bool,
}

impl Entry {
    /// The result of a search of no depth.
    pub fn estimated(estimate: Estimate) -> Self {
        let (score, bound) = (estimate.points, Bound::Exact);
        Self { best: None, score, bound, depth: 0, estimate, threatened: false }
    }

    /// A win or a loss that needs no estimate.
    pub fn proven(score: i32, best: Option<Spot>) -> Self {
        Self { best, score, ..Self::estimated(Estimate::default()) }
    }

    /// Whether the true score is known to be at least `beta` or at most `alpha`, or known exactly.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }

    /// The best guess at the score. A search knows better than the network, on the side where it is
    /// a bound.
    pub fn outlook(&self) -> i32 {
        match self.bound {
            Bound::AtMost => self.estimate.points.min(self.score),
            Bound::AtLeast => self.estimate.points.max(self.score),
            Bound::Exact => self.score,
        }
    }

    /// With so many points added to the network's opinion.
    pub fn corrected(mut self, points: i32) -> Self {
        if self.depth == 0 && self.score.abs() < PROVEN {
            self.score += points;
        }
        self.estimate.points += points;
        self
    }

    /// Whether no deeper search could change who wins.
    pub fn is_proof(&self) -> bool {
        self.score.abs() >= PROVEN && self.settles(-PROVEN, PROVEN)
    }

    /// The table counts a win's plies from its own position, and the search from the root.
    pub fn shifted(mut self, plies: i32) -> Self {
        if self.score.abs() >= PROVEN {
            self.score += self.score.signum() * plies;
        }
        self
    }

    pub fn pack(self, age: i32) -> u64 {
        BEST.pack(self.best.map_or(-1, |spot| spot.index() as i32))
            | BOUND.pack(self.bound as i32)
            | THREATENED.pack(self.threatened.into())
            | AGE.pack(age)
            | DEPTH.pack(self.depth)
            | UPSIDE.pack(self.estimate.upside)
            | DOWNSIDE.pack(self.estimate.downside)
            | POINTS.pack(self.estimate.points)
            | SCORE.pack(self.score)
    }

    pub fn unpack(word: u64) -> Self {
        Self {
            best: usize::try_from(BEST.unpack(word)).ok().map(Spot::from_index),
            score: SCORE.unpack(word),
            bound: match BOUND.unpack(word) {
                0 => Bound::AtMost,
                1 => Bound::AtLeast,
                _ => Bound::Exact,
            },
            depth: DEPTH.unpack(word),
            estimate: Estimate {
                points: POINTS.unpack(word),
                upside: UPSIDE.unpack(word),
                downside: DOWNSIDE.unpack(word),
            },
            threatened: THREATENED.unpack(word) == 1,
        }
    }

    pub fn age(word: u64) -> i32 {
        AGE.unpack(word)
    }
}

/// Some bits of a word, which count steps up from a least number.
#[derive(Clone, Copy)]
struct Field {
    start: u32,
    bits: u32,
    least: i32,
    step: i32,
}

const BEST: Field = Field { start: 0, bits: 11, least: -1, step: 1 };
const BOUND: Field = Field { start: BEST.end(), bits: 2, least: 0, step: 1 };
const THREATENED: Field = Field { start: BOUND.end(), bits: 1, least: 0, step: 1 };
const AGE: Field = Field { start: THREATENED.end(), bits: 4, least: 0, step: 1 };
const DEPTH: Field = Field { start: AGE.end(), bits: 11, least: 0, step: 8 };
const UPSIDE: Field = Field { start: DEPTH.end(), bits: 4, least: 0, step: 64 };
const DOWNSIDE: Field = Field { start: UPSIDE.end(), bits: 4, least: 0, step: 64 };
const POINTS: Field = Field { start: DOWNSIDE.end(), bits: 11, least: -4_096, step: 4 };
const SCORE: Field = Field { start: POINTS.end(), bits: 16, least: -32_768, step: 1 };

/// After this many searches, the ages begin again.
pub const AGES: i32 = 1 << AGE.bits;

impl Field {
    const fn end(self) -> u32 {
        self.start + self.bits
    }

    fn most_steps(self) -> i32 {
        (1 << self.bits) - 1
    }

    /// Keeps the nearest number that the field can hold.
    fn pack(self, number: i32) -> u64 {
        let steps = (number - self.least + self.step / 2).max(0) / self.step;
        (steps.min(self.most_steps()) as u64) << self.start
    }

    fn unpack(self, word: u64) -> i32 {
        self.least + self.step * ((word >> self.start) as i32 & self.most_steps())
    }
}

#[cfg(test)]
mod tests {
    use games_core::dice::{Dice, Seed};

    use super::*;
    use crate::engine::grid::SPOTS;
    use crate::engine::score::{MAX_ESTIMATE, WIN};
    use crate::engine::search::depth::PLY;

    /// Either end of the range as often as anything between.
    fn within(least: i32, most: i32, dice: &mut Dice) -> i32 {
        [least, most, least + dice.below((most - least) as usize) as i32][dice.below(3)]
    }

    #[test]
    fn every_field_survives_packing_beside_any_others() {
        let mut dice = Seed::new(15).dice("packing", 0, 0);
        for _ in 0..20_000 {
            let best = usize::try_from(within(-1, SPOTS as i32 - 1, &mut dice)).ok();
            let entry = Entry {
                best: best.map(Spot::from_index),
                score: within(-WIN, WIN, &mut dice),
                bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][dice.below(3)],
                depth: 8 * within(0, 160 * PLY / 8, &mut dice),
                estimate: Estimate {
                    points: 4 * within(-MAX_ESTIMATE / 4, MAX_ESTIMATE / 4, &mut dice),
                    upside: 64 * within(0, 15, &mut dice),
                    downside: 64 * within(0, 15, &mut dice),
                },
                threatened: dice.chance(0.5),
            };
            let age = within(0, AGES - 1, &mut dice);
            let word = entry.pack(age);
            assert_eq!((Entry::unpack(word), Entry::age(word)), (entry, age));
        }
    }

    #[test]
    fn a_number_that_a_field_cannot_hold_becomes_the_nearest_and_spills_into_no_other() {
        let estimate = Estimate { points: -7, upside: 5_000, downside: -90 };
        let entry = Entry { depth: 900 * PLY, ..Entry::estimated(estimate) };
        let nearest = Estimate { points: -8, upside: 960, downside: 0 };
        let expected = Entry { depth: 16_376, estimate: nearest, ..entry };
        assert_eq!(Entry::unpack(entry.pack(0)), expected);
    }
}
