//! Where a match stands, and what a creature can do with its turn.

/// All that changes during a match, at the start of a turn. A side is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub health: [u32; 2],
    pub energy: [u32; 2],
    pub is_guarding: [bool; 2],
    /// Whether the creature on turn loses this turn.
    pub is_stunned: bool,
    /// The side on turn. It changes with every turn, a lost one too.
    pub turn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The attack at this place in the creature's list.
    Attack(usize),
    Rest,
    Guard,
    /// All that a stunned creature can do.
    LoseTurn,
}
