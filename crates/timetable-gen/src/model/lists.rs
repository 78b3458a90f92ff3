//! Several names as one text, and a list without its repeats.

use std::hash::Hash;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

/// As in `NOV, DVO`.
pub fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(names, ", ")
}

pub fn joined(names: impl IntoIterator<Item = impl AsRef<str>>, joiner: &str) -> String {
    let names = Vec::from_iter(names);
    Vec::from_iter(names.iter().map(AsRef::as_ref)).join(joiner)
}

/// Each where it first comes.
pub fn distinct<T: Eq + Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let items = Vec::from_iter(items);
    // Most lessons have one of everything, which needs no table.
    if items.len() < 2 {
        return items;
    }
    IndexSet::<T, RandomState>::from_iter(items).into_iter().collect()
}
