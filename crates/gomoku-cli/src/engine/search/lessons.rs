//! What a search has learned of the network's errors.
//!
//! Stones never move, so the same few moves and the same shapes come up all over the tree, and the
//! network misjudges them in the same way each time.

use super::entry::{Bound, Entry};
use super::params::Params;
use crate::engine::grid::side;
use crate::engine::tactics::Position;
use crate::rules::Color;

const RECORDS: usize = 1 << 15;
/// How many ways there are of calling two positions alike.
const WAYS: usize = 7;

/// The records that speak of a position.
#[derive(Clone, Copy)]
pub struct Likeness([u16; WAYS]);

impl Likeness {
    /// Positions are alike if they end in the same moves, of both sides or of the opponent, or if
    /// the opponent can make fours on the same lines.
    #[inline(always)]
    pub fn of(position: &Position, mover: Color) -> Self {
        let [a, b, c, d, e] = position.last_keys();
        let attack = position.key_of_fours(mover.other()) ^ side(mover) as u64;
        Self([a, a ^ b, a ^ b ^ c ^ d, a ^ c, a ^ c ^ e, attack, attack ^ a].map(|key| key as u16))
    }

    fn records(self) -> [usize; WAYS] {
        self.0.map(|key| usize::from(key) % RECORDS)
    }
}

/// Running averages of how far a search ended above the estimate.
pub struct Lessons(Box<[i16; RECORDS]>);

impl Lessons {
    pub fn new() -> Self {
        Self(vec![0; RECORDS].try_into().expect("the lengths are the same"))
    }

    /// The points to add to a position's estimate.
    #[inline(always)]
    pub fn correction(&self, likeness: Likeness, params: &Params) -> i32 {
        let total: i32 = likeness.records().into_iter().map(|at| i32::from(self.0[at])).sum();
        total * params.lesson_share / 256
    }

    /// Moves each record towards the nearest error that the search's bound allows.
    #[inline(always)]
    pub fn learn(&mut self, likeness: Likeness, searched: &Entry, params: &Params) {
        let limit = params.lesson_limit;
        let error = (searched.score - searched.estimate.points).min(limit).max(-limit);
        let least = if searched.bound == Bound::AtMost { i32::MIN } else { error };
        let most = if searched.bound == Bound::AtLeast { i32::MAX } else { error };
        for at in likeness.records() {
            let known = i32::from(self.0[at]);
            self.0[at] += ((known.max(least).min(most) - known) * params.lesson_rate / 256) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::network::Estimate;
    use crate::rules::{Board, Rule, Size, parse_moves};

    fn after(moves: &str) -> Likeness {
        let mut position = Position::new(&Board::new(Size::STANDARD, Rule::Freestyle));
        for (number, cell) in parse_moves(moves).unwrap().into_iter().enumerate() {
            position.place(cell.into(), Color::after(number));
        }
        Likeness::of(&position, Color::after(position.stones().len()))
    }

    fn taught(bound: Bound, score: i32) -> Lessons {
        let (mut lessons, plain) = (Lessons::new(), Entry::estimated(Estimate::default()));
        lessons.learn(after("h8i9j7k5"), &Entry { bound, score, ..plain }, &Params::default());
        lessons
    }

    #[test]
    fn an_error_carries_over_the_more_the_more_alike_a_position_is() {
        let lessons = taught(Bound::Exact, 300);
        let [same, near, far, other_side] = ["h8i9j7k5", "a1b5j7k5", "a1b5c9k5", "a1b5k5"]
            .map(|moves| lessons.correction(after(moves), &Params::default()));
        assert!(same > near && near > far && far > 0, "{same}, {near}, {far}");
        assert_eq!(other_side, 0);
    }

    #[test]
    fn a_bound_teaches_only_where_it_contradicts_the_estimate() {
        for (bound, score, sign) in [
            (Bound::AtLeast, 300, 1),
            (Bound::AtLeast, -300, 0),
            (Bound::AtMost, 300, 0),
            (Bound::AtMost, -300, -1),
        ] {
            let correction = taught(bound, score).correction(after("h8i9j7k5"), &Params::default());
            assert_eq!(correction.signum(), sign, "{bound:?} {score}");
        }
    }
}
