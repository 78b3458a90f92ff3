//! The timetable of one class, teacher or room, ready for any output.

mod diary;
mod entry;
mod filter;
mod lookup;
mod parts;
pub mod shared;
mod timetable;

pub use diary::Diary;
pub use entry::Entry;
pub use filter::{Filter, Selection};
pub use lookup::find;
pub use parts::{Field, Item, Part, listed};
pub use timetable::View;
