//! Five in a row, for two people or against a strong engine.

mod args;
mod diagram;
mod dialogue;
mod messages;
mod record;
mod screen;
mod study;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use games_core::cli;
use games_core::lang::Lang;
use games_core::play::{self, Series};
use gomoku_cli::{brain, engine};

use args::{Args, Command};
use dialogue::LineMode;
use messages::Messages;

fn main() -> ExitCode {
    cli::main(|args: Args| {
        let lang = args.common.lang().unwrap_or(Lang::En);
        let words = Messages(lang);
        match &args.command {
            None if is_named_as_brain() => speak_protocol(),
            None => play(&args, words),
            Some(Command::Replay { replay, looks }) => {
                let series = record::open(&replay.file)?;
                let dialogue = LineMode { words, shows_marks: !looks.no_marks };
                if looks.plain || replay.json || !games_core::screen::is_available() {
                    play::replay(replay, lang, dialogue, series)
                } else {
                    screen::replay(&series, dialogue, replay.delay.duration())
                }
            }
            Some(Command::Analyze { study, time, threads }) => {
                study::analyze(study, *time, *threads, words)
            }
            Some(Command::Solve(study)) => study::solve(study, words),
            Some(Command::Bench) => bench(),
            Some(Command::Brain) => speak_protocol(),
        }
    })
}

fn play(args: &Args, words: Messages) -> anyhow::Result<()> {
    let is_full_screen = !args.looks.plain && args.play.allows_full_screen();
    let computer = args.computer.computer();
    let window =
        (is_full_screen && computer.is_none()).then(screen::board_filling_window).flatten();
    let setup = args.position.setup(window, computer);
    let rounds = if is_full_screen { screen::play } else { dialogue::play };
    play::run(
        &args.play,
        words.0,
        LineMode { words, shows_marks: !args.looks.no_marks },
        |_, seed| Ok(Series::new(seed, setup, ()).map_err(cli::wrong_call)?),
        |session| rounds(session, args.delay.duration()),
    )
}

/// Tournament managers take a program whose file name begins with `pbrain-`, and pass no arguments.
fn is_named_as_brain() -> bool {
    let program = std::env::args_os().next().unwrap_or_default();
    Path::new(&program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

fn speak_protocol() -> anyhow::Result<()> {
    brain::run(io::BufReader::new(io::stdin()), io::stdout())
}

fn bench() -> anyhow::Result<()> {
    let engine::Bench { nodes, elapsed } = engine::bench();
    Ok(writeln!(
        cli::stdout(),
        "{nodes} nodes, {:.0} nodes/s",
        nodes as f64 / elapsed.as_secs_f64()
    )?)
}
