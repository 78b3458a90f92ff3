//! The computer player. `docs/engine.md` explains how it works and how strong it is.
//!
//! Imports run one way: `level`, `swap2`, `bench` -> `analysis`, `impression` -> `search`, `threats` -> `network`
//! -> `tactics` -> `grid`, `limits`, `pages`, `score`.

mod analysis;
mod bench;
mod grid;
mod impression;
mod level;
mod limits;
pub mod network;
mod pages;
mod score;
mod search;
pub mod swap2;
mod tactics;
#[cfg(test)]
mod testing;
mod threats;

pub use analysis::{Analysis, Engine};
pub use bench::{Bench, bench};
pub use grid::MAX_SIDE;
pub use impression::{Impression, first_impression, natural_moves};
pub use level::{Level, choose, choose_within};
pub use limits::{Limits, time_for_move};
pub use score::{POINTS_PER_LOGIT, Score};
pub use search::Params;
pub use tactics::{Choices, Danger, open_choices, shortest_win_by_fours};
pub use threats::{Solution, win_against_every_reply, win_by_threats};
