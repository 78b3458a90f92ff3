//! What the office prints: the staff room's sheet for a day, and the payroll's statement.
//!
//! Both say who is away, so neither is part of the site. Neither can say why, since the year
//! does not know.

mod day_sheet;
mod exports;
mod page;
mod statement;
mod statement_page;
mod words;

pub use day_sheet::day_sheet;
pub use statement::{Statement, month};
