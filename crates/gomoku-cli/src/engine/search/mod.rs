//! Alpha-beta search, in which a move is searched as deep as the network thinks it likely.

mod depth;
mod entry;
mod lessons;
mod line;
mod node;
mod ordering;
mod params;
mod queue;
mod rated;
mod ratings;
mod root;
mod searcher;
mod selectivity;
mod table;
mod tree;

pub use params::Params;
pub(super) use root::{Goal, Verdict};
pub(super) use searcher::Searcher;
pub(super) use table::Table;
