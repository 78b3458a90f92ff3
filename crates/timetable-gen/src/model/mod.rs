//! A school: what every format is read into, and every output is made from.

mod bells;
mod causes;
mod clock;
mod cycles;
mod dates;
mod day;
mod kind;
mod lesson;
mod name;
mod names;
mod pupil_sets;
mod school;
mod week;
mod weekdays;

pub use bells::{Bell, Bells, Hour};
pub use causes::{Counted, TooMany};
pub use clock::Times;
pub use cycles::{Cycle, Cycles};
pub use dates::{Dates, date};
pub use day::{Day, DayKey, DayName};
pub use kind::Kind;
pub use lesson::{Activity, Course, Lesson, Pupils};
pub use name::{Name, natural_key};
pub use names::{JOINER, Names};
pub use pupil_sets::PupilSets;
pub use school::{Class, School, Snapshot};
pub use week::{Parity, WeekKey, week_labels};
pub use weekdays::{is_familiar, weekday_named, weekdays_abbreviated};
