//! A school timetable as a web page, a site or a calendar.
//!
//! Every format is read (`import`) into one `model`. A `view` picks one class's, teacher's or
//! room's week out of it, `layout` places the lessons, and `render` writes them.

#![forbid(unsafe_code)]

mod args;
mod clashes;
mod digest;
mod formula;
#[cfg(test)]
mod fuzz;
mod generate;
mod import;
mod input;
mod layout;
mod limits;
mod messages;
mod model;
mod render;
mod serve;
mod site;
mod term;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use games_core::cli;
use games_core::lang::Lang;

use args::{Args, Check, Command};

fn main() -> ExitCode {
    cli::main(|Args { command, generate, common }| {
        let lang = common.lang();
        let page_lang = lang.unwrap_or(Lang::Cs);
        match command {
            None => generate::run(&generate, page_lang),
            Some(Command::Example) => Ok(io::stdout().write_all(input::SAMPLE.as_bytes())?),
            Some(Command::Check(args)) => check(&args, lang.unwrap_or(Lang::En)),
            Some(Command::Serve(args)) => serve::run(args, page_lang),
        }
    })
}

fn check(args: &Check, lang: Lang) -> Result<()> {
    let imported = input::school(&args.files, &input::options(&args.reading)?)?;
    imported.warnings.iter().for_each(cli::warn);
    let school = &imported.school;
    // A room that this week's export lacks must not stop a script that runs every week.
    let ignored = args.ignore_room.iter().filter_map(|room| {
        view::find("room", room, view::Kind::Room.names(school)).map_err(cli::warn).ok()
    });
    clashes::guess(school).into_iter().for_each(cli::warn);
    let found = clashes::find(school, &ignored.collect::<Vec<_>>());
    let mut out = cli::stdout();
    clashes::report(&mut out, &found, lang)?;
    out.flush()?;
    let count: usize = found.iter().map(|overbooked| overbooked.clashes.len()).sum();
    ensure!(count == 0, "found {}", Lang::En.count(count, ["clash", "clashes", "clashes"]));
    Ok(())
}
