//! Proof numbers, and the table that keeps them and the results.

use std::collections::HashMap;

/// A count of stones on the board by which the five must be made. Positions that transpose have the
/// same count, so unlike a depth it means the same on every path.
pub type Horizon = usize;
pub const NO_HORIZON: Horizon = u16::MAX as Horizon - 1;

/// The most positions kept, in about 100 MB.
const CAPACITY: usize = 3_500_000;
const INFINITE: u32 = u32::MAX;

/// Guesses at the work of showing that the side to move gets its way, and that it does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    pub success: u32,
    pub failure: u32,
}

impl Numbers {
    pub const SUCCEEDED: Self = Self { success: 0, failure: INFINITE };
    pub const FAILED: Self = Self { success: INFINITE, failure: 0 };
    /// As limits: go on until there is a result.
    pub const UNLIMITED: Self = Self { success: INFINITE, failure: INFINITE };

    pub fn decided(succeeded: bool) -> Self {
        if succeeded { Self::SUCCEEDED } else { Self::FAILED }
    }

    /// A node succeeds if one of its children fails, and fails if all of them succeed.
    pub fn of_parent(children: impl Iterator<Item = Self>) -> Self {
        let mut parent = Self::FAILED;
        for child in children {
            parent.success = parent.success.min(child.failure);
            parent.failure = parent.failure.saturating_add(child.success).min(INFINITE - 1);
        }
        if parent.success == 0 { Self::SUCCEEDED } else { parent }
    }

    pub fn reach(self, limits: Self) -> bool {
        self.success >= limits.success || self.failure >= limits.failure
    }

    /// How far the most promising child may be followed before its parent must think again: until
    /// the parent would reach its `limits`, or `runner_up` looks clearly better. The margin of a half
    /// keeps the search from hopping between the two.
    pub fn limits_of_child(self, limits: Self, child: Self, runner_up: u32) -> Self {
        Self {
            success: (limits.failure - self.failure).saturating_add(child.success),
            failure: limits.success.min(runner_up.saturating_add(runner_up / 2 + 1)),
        }
    }
}

/// What is known of a position, for one horizon.
pub enum Knowledge {
    Won,
    NotWon,
    Open(Numbers),
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The attacker is proved to win by this horizon; 0 if by none.
    won_by: u16,
    /// It is proved not to win by this one.
    safe_until: u16,
    /// The horizon that `numbers` were found for.
    horizon: u16,
    numbers: Numbers,
}

#[derive(Default)]
pub struct ProofTable(HashMap<u64, Entry>);

impl ProofTable {
    pub fn get(&self, key: u64, horizon: Horizon) -> Option<Knowledge> {
        let (entry, horizon) = (self.0.get(&key)?, horizon as u16);
        if (1..=horizon).contains(&entry.won_by) {
            Some(Knowledge::Won)
        } else if entry.safe_until >= horizon {
            Some(Knowledge::NotWon)
        } else {
            (entry.horizon == horizon).then_some(Knowledge::Open(entry.numbers))
        }
    }

    /// The nearest horizon by which the attacker is proved to win.
    pub fn won_by(&self, key: u64) -> Option<Horizon> {
        self.0.get(&key).map(|entry| entry.won_by.into()).filter(|&horizon| horizon > 0)
    }

    pub fn put_win(&mut self, key: u64, by: Horizon) {
        let by = self.won_by(key).map_or(by, |known| known.min(by));
        self.0.entry(key).or_default().won_by = by as u16;
    }

    pub fn put_no_win(&mut self, key: u64, until: Horizon) {
        let entry = self.0.entry(key).or_default();
        entry.safe_until = entry.safe_until.max(until as u16);
    }

    pub fn put_open(&mut self, key: u64, horizon: Horizon, numbers: Numbers) {
        let entry = self.0.entry(key).or_default();
        (entry.horizon, entry.numbers) = (horizon as u16, numbers);
    }

    /// When full, forgets all but the wins, which the line is read from. `false` if even those leave
    /// too little room.
    pub fn make_room(&mut self) -> bool {
        if self.0.len() < CAPACITY {
            return true;
        }
        self.0.retain(|_, entry| entry.won_by > 0);
        self.0.len() < CAPACITY / 2
    }
}
