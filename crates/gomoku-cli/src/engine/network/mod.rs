//! A small neural network that judges a position and guesses at its best move.
//!
//! 1. Each empty cell looks up a vector for the *pattern* that it sees in each direction, adds the
//!    four and cuts off what is negative: these are its *features*.
//! 2. Each row, column and diagonal adds up the first few features of its cells, each times a *gate*
//!    that the cell's pattern along that line gives. So cells that can work together meet in one sum.
//! 3. The features and the squares of the lines' sums, totalled over the board, feed a *head*. Under
//!    a threat, it also sees the cells that answer it. It gives the value, how far from it a search
//!    may end, and the weights that turn a cell's features and lines into its promise as a move.
//!
//! Every number exists once for each colour's view.

mod cells;
mod code_grid;
mod codes;
mod evaluator;
mod head;
mod quick_head;
mod unpacked;
mod weights;

pub use code_grid::{CodeGrid, Outlook};
pub use codes::{CODES, Code, Neighbor};
pub(super) use evaluator::{BIT, Estimate, Evaluator, Glance};
pub use head::{
    CELL_POOLING, ECHO_POOLING, FEATURES, GATES, HEADS, HIDDEN, Head, INPUTS, LINE_POOLING, Layer,
    Output, ROOT_OFFSET, Role, VIEW, count_row, head_number,
};
pub use unpacked::Network;
pub use weights::{FEATURE_LIMIT, GATE_LIMIT, View, Weights};
