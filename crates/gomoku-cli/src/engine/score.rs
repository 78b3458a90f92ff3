//! Scores: plain integers inside the search, and a type for the callers.

/// A five on the board. A win in `n` plies from the root is `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are forced wins.
pub(super) const PROVEN: i32 = WIN - 2_000;
/// No estimate is larger.
pub(super) const MAX_ESTIMATE: i32 = 4_000;

/// How the side to move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// It makes five within this many moves of both sides, the five included.
    Win { plies: u16 },
    /// The other side does.
    Loss { plies: u16 },
    /// The log-odds of winning, times 200.
    Estimate(i32),
}

impl Score {
    pub(super) fn from_points(points: i32) -> Self {
        let plies = (WIN - points.abs()) as u16;
        match points {
            PROVEN.. => Self::Win { plies },
            _ if points <= -PROVEN => Self::Loss { plies },
            _ => Self::Estimate(points),
        }
    }
}
