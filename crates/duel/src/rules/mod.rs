//! The rules: creatures, what a turn does, and a match made of turns.

mod arena;
mod attack;
mod bounded;
mod creature;
mod event;
mod game;
mod position;
mod rule_set;
mod setup;
mod species;

pub use arena::{Arena, Effects, Outcome};
pub use attack::Attack;
pub use bounded::{AtMost, MAX_POINTS, points};
pub use creature::Creature;
pub use event::{Event, Illegal};
pub use game::{MAX_TURNS, Match};
pub use position::{Action, Position};
pub use rule_set::{GUARD_PERCENT, REST_PERCENT, Regen, RuleSet, Rules};
pub use setup::{Level, MAX_ROUNDS, Roll, Setup};
pub use species::{MAX_ATTACKS, MAX_NAME_CHARS, Species, check_names, names_of};

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
