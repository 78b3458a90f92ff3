//! What the review board knows: the line being looked at, and what the engine has found in it.

mod findings;
mod line;
mod search;

pub use findings::{Findings, Mistake, Summary, chance_of};
pub use line::Line;
pub use search::{LiveEngine, Report, survey};
