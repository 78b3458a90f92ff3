//! The timetable of one class, teacher or room, as the boxes that a page shows.

mod duty;
mod entry;
mod headings;
mod parts;
mod patterns;
mod schedule;
mod shared;
#[cfg(test)]
mod tests;
mod timetable;

pub use duty::{DutyChange, DutyEntry};
pub use entry::{Alteration, Entry, Role, span};
pub use headings::BellHeadings;
pub use parts::{Field, Item, MOST_NAMES, Part};
pub use patterns::Patterns;
pub use schedule::{OwnDay, Schedule};
pub use timetable::View;
