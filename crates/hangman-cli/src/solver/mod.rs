//! The best letter to try. Nothing here looks at the hidden word.

mod hint;
mod search;
mod survey;
#[cfg(test)]
mod tests;

pub use hint::{Hint, hint};
pub use survey::{Survey, survey};
