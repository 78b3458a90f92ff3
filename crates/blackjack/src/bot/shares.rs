//! What a choice is weighed by.

/// The share of the win that a player can expect after each move.
pub struct Shares {
    pub hit: f64,
    pub stand: f64,
}
