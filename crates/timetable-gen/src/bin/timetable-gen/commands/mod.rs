//! What each call does, from its files to its output.

mod build;
mod check;
mod cover;
mod example;
mod flags;
mod free;
mod generate;
mod init;
mod publish;
mod report;
mod serve;
mod solve;
mod wrong_calls;

use anyhow::{Result, anyhow};
use games_core::lang::Lang;
use timetable_gen::problem::Problem;
use timetable_gen::words::Say;

use crate::args::{Args, Command};

/// Unless the user has chosen one for both, pages are Czech and messages English.
#[derive(Clone, Copy)]
struct Languages {
    pages: Lang,
    messages: Lang,
}

pub fn run(Args { command, generate, common }: Args) -> Result<()> {
    let chosen = common.lang();
    let langs =
        Languages { pages: chosen.unwrap_or(Lang::Cs), messages: chosen.unwrap_or(Lang::En) };
    let result = match command {
        None => generate::run(&generate, langs),
        Some(Command::Example(args)) => example::run(&args),
        Some(Command::Init(args)) => init::run(&args, langs),
        Some(Command::Build(args)) => build::run(&args, langs),
        Some(Command::Publish(args)) => publish::run(&args, langs),
        Some(Command::Cover(args)) => cover::run(&args, langs),
        Some(Command::Free(args)) => free::run(&args, langs.messages),
        Some(Command::Solve(args)) => solve::run(&args, langs),
        Some(Command::Report(args)) => report::run(&args, langs),
        Some(Command::Check(args)) => check::run(&args, langs.messages),
        Some(Command::Serve(args)) => serve::run(args, langs),
        Some(Command::Desk(args)) => serve::on_click(&args, langs),
    };
    result.map_err(|error| match error.downcast_ref::<Problem>() {
        Some(problem) => anyhow!(problem.say(langs.messages)),
        None => error,
    })
}
