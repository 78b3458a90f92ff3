//! The command line and the browser: two thin callers of the library.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod desk;
mod disk;
mod publish;
mod school;
mod searching;
mod stderr;

use std::process::ExitCode;

fn main() -> ExitCode {
    games_core::cli::main_or_on_click("desk", commands::run)
}
