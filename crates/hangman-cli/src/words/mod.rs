//! Word lists: the built-in ones, the user's own, and what makes a word hard.

mod built_in;
mod difficulty;
mod frequency;
mod list;

pub use built_in::{Category, built_in};
pub use difficulty::Difficulty;
pub use frequency::letters_by_frequency;
pub use list::WordList;
