//! Where words come from: the built-in lists, the user's own, and the choice of one for a round.

mod built_in;
mod dealer;
mod difficulty;
pub mod file;
mod frequency;

pub use built_in::{all, built_in};
pub use dealer::Dealer;
pub use frequency::letters_by_frequency;
