//! Scores: plain integers inside the search, and a type for the callers.

/// A five on the board. A win in `n` plies from the root is `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are forced wins.
pub(super) const PROVEN: i32 = WIN - 2_000;
/// No estimate is larger.
pub(super) const MAX_ESTIMATE: i32 = 4_000;

/// An estimate is the log-odds of winning times this.
pub const POINTS_PER_LOGIT: f32 = 200.0;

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
    /// The share of the points that the side to move can expect, from 0 to 1.
    ///
    /// ```
    /// # use gomoku_cli::engine::Score;
    /// assert_eq!(format!("{:.2}", Score::Estimate(200).chance()), "0.73");
    /// assert_eq!(Score::Loss { plies: 4 }.chance(), 0.0);
    /// ```
    pub fn chance(self) -> f64 {
        match self {
            Self::Win { .. } => 1.0,
            Self::Loss { .. } => 0.0,
            Self::Estimate(points) => {
                1.0 / (1.0 + (-f64::from(points) / f64::from(POINTS_PER_LOGIT)).exp())
            }
        }
    }

    /// One number that orders all scores, the better the greater.
    pub fn points(self) -> i32 {
        match self {
            Self::Win { plies } => WIN - i32::from(plies),
            Self::Loss { plies } => i32::from(plies) - WIN,
            Self::Estimate(points) => points,
        }
    }

    pub(super) fn from_points(points: i32) -> Self {
        let plies = (WIN - points.abs()) as u16;
        match points {
            PROVEN.. => Self::Win { plies },
            _ if points <= -PROVEN => Self::Loss { plies },
            _ => Self::Estimate(points),
        }
    }
}
