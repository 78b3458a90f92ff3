//! A school timetable as a web page, a site or a calendar.
//!
//! Every format is read (`import`) into one `model`. `year` gives it dates, a `view` picks one
//! class's, teacher's or room's part, `layout` places the lessons, and `render` writes them.

#![forbid(unsafe_code)]

mod args;
mod clashes;
mod commands;
mod digest;
mod formula;
#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod fuzz_changes;
mod import;
mod input;
mod layout;
mod limits;
mod load;
mod messages;
mod model;
mod problem;
mod render;
mod serve;
mod settings;
mod site;
mod view;
mod warnings;
mod year;

use std::process::ExitCode;

fn main() -> ExitCode {
    games_core::cli::main(commands::run)
}
