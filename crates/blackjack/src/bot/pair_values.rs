//! A number worked out once for every pair of hands.

use crate::rules::{Hand, TARGET};

/// No hand up to the target has more cards: each counts at least 2.
pub const MOST_CARDS: usize = TARGET as usize / 2;

const TOTALS: usize = TARGET as usize + 1;
const LEADS: usize = 2 * MOST_CARDS + 1;

/// Of the numbers of cards only the difference matters, so hands that agree in it share an entry.
pub struct PairValues(Vec<f64>);

impl PairValues {
    /// `value` may look up any pair of hands in which a total is higher and neither is lower.
    pub fn new(value: impl Fn(&Self, Hand, Hand) -> f64) -> Self {
        let mut known = Self(vec![0.0; TOTALS * TOTALS * LEADS]);
        // Higher sums first, because a look-up may swap the two hands.
        for sum in (0..=2 * TARGET).rev() {
            for total in sum.saturating_sub(TARGET)..=sum.min(TARGET) {
                for cards in 0..LEADS as u8 {
                    let one = Hand { total, cards };
                    let other = Hand { total: sum - total, cards: MOST_CARDS as u8 };
                    known.0[index(one, other)] = value(&known, one, other);
                }
            }
        }
        known
    }

    /// Neither hand is bust.
    pub fn get(&self, one: Hand, other: Hand) -> f64 {
        self.0[index(one, other)]
    }
}

fn index(one: Hand, other: Hand) -> usize {
    let lead = (usize::from(one.cards) + MOST_CARDS).saturating_sub(other.cards.into());
    (usize::from(one.total) * TOTALS + usize::from(other.total)) * LEADS + lead.min(LEADS - 1)
}
