//! A school: what every format is read into, and every output is made from.

mod bells;
mod causes;
mod change;
mod clock;
mod cycles;
mod date_spelling;
mod dates;
mod day;
mod diary;
mod digest;
mod divisions;
mod duty;
pub mod formula;
mod kind;
mod lesson;
pub mod limits;
mod lists;
mod lookup;
mod name;
mod names;
mod pupil_sets;
mod school;
mod scope;
mod selection;
mod term;
mod vocabulary;
mod week;
mod weekdays;

pub use bells::{Bell, Bells, Hour};
pub use causes::{Counted, TooMany};
pub use change::{
    AbsenceRow, Action, ChangeKind, ChangeLog, ChangeRow, DateAndHour, Label, Narrowing, Origin,
    Private, StatedWeek, UnreadCell,
};
pub use clock::Times;
pub use cycles::{Cycle, Cycles};
pub use dates::{Dates, TypedDate, TypedDates, check_weekday, date};
pub use day::{Day, DayKey, DayName};
pub use diary::Diary;
pub use digest::digest;
pub use divisions::Divisions;
pub use duty::Duty;
pub use kind::Kind;
pub use lesson::{Activity, Course, Lesson, Pupils};
pub use lists::{distinct, joined, listed};
pub use lookup::{find, not_found};
pub use name::{Name, natural_key};
pub use names::{JOINER, Names};
pub use pupil_sets::PupilSets;
pub use school::{Class, School, Snapshot};
pub use scope::{Among, Scope};
pub use selection::{Filter, Selection, find_owner};
pub use term::{Holiday, Rotation, SpecialDay, Term, zone};
pub use vocabulary::{Word, several};
pub use week::{Parity, WeekKey, week_labels};
pub use weekdays::{is_familiar, weekday_named, weekdays_abbreviated};
