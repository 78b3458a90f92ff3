//! A small neural network that judges a position and guesses at its best move.
//!
//! Each empty cell looks up a vector for each of its four lines, adds the four and cuts off what is
//! negative: these are its *features*. Their sum over the board feeds one hidden layer, which gives
//! the value, and also the weights that turn a cell's features into its promise as a move.

mod codes;
mod evaluator;
mod weights;

pub use codes::{CODES, Code, CodeGrid, Neighbor};
pub(super) use evaluator::{BIT, Evaluator, Hidden};
pub use evaluator::{FEATURE_LIMIT, POOLING};
pub use weights::{CHANNELS, FEATURES, HIDDEN, Head, Network, Weights};
