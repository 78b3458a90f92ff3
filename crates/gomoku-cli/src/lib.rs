//! The insides of `gomoku-cli`, for its own tests and examples. Nothing here is a stable interface.

#![doc(hidden)]

pub mod brain;
pub mod computer;
pub mod engine;
pub mod puzzles;
pub mod record;
pub mod rules;
