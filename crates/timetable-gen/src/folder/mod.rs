//! What a front end needs to keep a school's folder: the tables that it writes, steps that can be
//! taken back, and what a dropped file is for.

mod planning;
mod role;
mod splice;
mod table;

pub use planning::Part;
pub use role::{Role, add_timetable};
pub use splice::Splice;
pub use table::{Cells, Column, Ledger, Table};
