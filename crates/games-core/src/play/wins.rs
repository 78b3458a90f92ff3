//! A score: a count of wins for each player.

#[derive(Clone)]
pub struct Wins(Vec<u64>);

impl Wins {
    pub fn none(players: usize) -> Self {
        Self(vec![0; players])
    }

    /// With one more for each of the winners.
    pub fn plus(&self, winners: &[usize]) -> Self {
        let mut wins = self.clone();
        for &winner in winners {
            wins.0[winner] += 1;
        }
        wins
    }

    /// Those who have most, unless nobody has any.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.0.iter().copied().max().filter(|&most| most > 0);
        (0..self.0.len()).filter(|&player| Some(self.0[player]) == most).collect()
    }

    pub fn into_counts(self) -> Vec<u64> {
        self.0
    }
}
