//! Two creatures fight in turns, played by people or by a computer that knows the odds.
//!
//! Imports run one way: the commands (`play`, `commands`, `new_creature`), then the words and
//! tables, then `bot`, then `solver`, then `rules`.

#![forbid(unsafe_code)]

mod args;
mod bot;
mod commands;
mod dialogue;
mod lobby;
mod lore;
mod matchup;
mod messages;
mod new_creature;
mod play;
mod progress;
mod roster;
mod rules;
mod simulate;
mod solver;
mod tables;

#[cfg(test)]
mod balance;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use games_core::lang::Lang;
use games_core::{cli, files};

use crate::args::{Args, Command};
use crate::messages::Messages;
use crate::tables::Tables;

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> anyhow::Result<()> {
    let tables = Tables {
        say: Messages(args.common.lang().unwrap_or(Lang::En)),
        on_terminal: io::stdout().is_terminal(),
        rules: args.rule_set(),
    };
    match &args.command {
        None => play::run(&args, tables),
        Some(Command::Replay(replay)) => play::replay(replay, tables),
        Some(Command::New(new)) => new_creature::run(new, tables),
        Some(Command::List(list)) => {
            print_or_create(list.output.as_deref(), &commands::list(list, tables)?)
        }
        Some(Command::Solve(solve)) => print(&commands::solve(solve, tables)?),
        Some(Command::Simulate(simulation)) => print(&commands::simulate(simulation, tables)?),
    }
}

/// A roster of that name would be the user's own, so none is replaced.
fn print_or_create(file: Option<&Path>, text: &str) -> anyhow::Result<()> {
    match file {
        Some(path) if !files::is_stdin(path) => files::create(path, text.as_bytes()),
        _ => print(text),
    }
}

fn print(text: &str) -> anyhow::Result<()> {
    Ok(cli::stdout().write_all(text.as_bytes())?)
}
