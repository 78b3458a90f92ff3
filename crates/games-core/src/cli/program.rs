//! From the command line to the exit code.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::{env, panic, thread};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, ColorChoice, Command, FromArgMatches};

use super::args::CommonArgs;
use super::error::{WrongCall, is_closed_pipe, wrong_call};
use super::generate::generate;
use super::{interrupt, own_window, streams};
use crate::text::sanitize;

const WRONG_CALL: u8 = 2;
const CTRL_C: u8 = 130;

/// What Linux gives the main thread. Windows gives 1 MiB.
pub const STACK_BYTES: usize = 8 << 20;

static PROGRAM_NAME: OnceLock<String> = OnceLock::new();

/// The name of the program that [`main`] runs, whatever its file is called.
#[cfg(feature = "play")]
pub fn program_name() -> Option<&'static str> {
    PROGRAM_NAME.get().map(String::as_str)
}

/// Parses the command line, runs the program, and turns its result into an exit code: 0 for success
/// or a closed stdout, 2 for a wrong call, 1 for any other error, 130 for Ctrl-C.
///
/// `A` flattens [`CommonArgs`]. Flags of the main command are refused beside a subcommand, unless
/// they are global.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> anyhow::Result<()> + Send) -> ExitCode {
    main_with(env::args_os().collect(), run)
}

/// Like [`main`], but on Windows a double click calls `subcommand`, with any files that were dropped
/// on the program.
pub fn main_or_on_click<A: clap::Parser>(
    subcommand: &str,
    run: impl FnOnce(A) -> anyhow::Result<()> + Send,
) -> ExitCode {
    let mut arguments: Vec<_> = env::args_os().collect();
    if arguments.get(1..).is_some_and(own_window::is_click) {
        arguments.insert(1, subcommand.into());
    }
    main_with(arguments, run)
}

fn main_with<A: clap::Parser>(
    arguments: Vec<OsString>,
    run: impl FnOnce(A) -> anyhow::Result<()> + Send,
) -> ExitCode {
    interrupt::listen();
    let program = || parse::<A>(arguments).and_then(|args| args.map_or(Ok(()), run));
    let code = match if cfg!(windows) { on_full_stack(program) } else { program() } {
        Ok(()) if interrupt::is_ctrl_c_noted() => return ExitCode::from(CTRL_C),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    };
    own_window::wait_until_read(code != ExitCode::SUCCESS);
    code
}

/// So that whatever fits the stack on Linux, where the limits are tested, fits it everywhere.
fn on_full_stack(program: impl FnOnce() -> anyhow::Result<()> + Send) -> anyhow::Result<()> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, program)?;
        thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}

/// The program's arguments, or `None` if `--generate` has done all that was asked.
fn parse<A: clap::Parser>(arguments: Vec<OsString>) -> anyhow::Result<Option<A>> {
    let mut command = A::command().max_term_width(100);
    PROGRAM_NAME.get_or_init(|| command.get_name().to_owned());
    let matches = command.try_get_matches_from_mut(arguments)?;
    let common = CommonArgs::from_arg_matches(&matches)?;
    streams::choose_color(common.color);
    if let Some(what) = common.generate {
        io::stdout().write_all(&generate(what, A::command())?)?;
        return Ok(None);
    }
    refuse_flags_before_subcommand(&command, &matches)?;
    Ok(Some(A::from_arg_matches(&matches)?))
}

/// clap's own setting for this would refuse `duel --lang cs list` too.
fn refuse_flags_before_subcommand(command: &Command, matches: &ArgMatches) -> anyhow::Result<()> {
    let Some(subcommand) = matches.subcommand_name() else {
        return Ok(());
    };
    let Some(flag) = command.get_arguments().find(|arg| is_given_locally(arg, matches)) else {
        return Ok(());
    };
    let program = command.get_name();
    Err(wrong_call(format!(
        "'{flag}' cannot come before '{subcommand}'; see '{program} {subcommand} --help'"
    )))
}

fn is_given_locally(arg: &Arg, matches: &ArgMatches) -> bool {
    !arg.is_global_set()
        && matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
}

fn report(error: &anyhow::Error) -> ExitCode {
    if is_closed_pipe(error) {
        return ExitCode::SUCCESS;
    }
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        return report_for_clap(error);
    }
    streams::report_error(&format!("{error:#}"));
    if error.is::<WrongCall>() { ExitCode::from(WRONG_CALL) } else { ExitCode::FAILURE }
}

/// Prints help, the version or a wrong call, as clap worded it.
fn report_for_clap(error: &clap::Error) -> ExitCode {
    let arguments: Vec<String> =
        env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    // Parsing stopped early, so `--color` has not been applied.
    streams::choose_color(color_flag(&arguments).unwrap_or_default());

    // clap cites arguments as they came, and their escapes cannot be told from its own.
    let text = if arguments.iter().any(|arg| sanitize(arg) != *arg) {
        error.render().to_string().lines().map(|line| format!("{}\n", sanitize(line))).collect()
    } else {
        error.render().ansi().to_string()
    };
    if error.use_stderr() {
        streams::note(text.trim_end());
        return ExitCode::from(WRONG_CALL);
    }
    // A reader that left early is no failure, and there is no other way to fail here worth a message.
    let _ = streams::stdout().write_all(text.as_bytes());
    ExitCode::SUCCESS
}

fn color_flag(arguments: &[String]) -> Option<ColorChoice> {
    let words: Vec<&str> = arguments.iter().flat_map(|arg| arg.splitn(2, '=')).collect();
    let last = words.windows(2).rfind(|pair| pair[0] == "--color")?;
    last[1].parse().ok()
}
