//! The way in and out of every program: common flags, colour, warnings and exit codes.
//!
//! ```no_run
//! use std::io::Write;
//! use games_core::cli::{self, CommonArgs};
//! use games_core::lang::Lang;
//!
//! #[derive(clap::Parser)]
//! struct Args {
//!     #[command(flatten)]
//!     common: CommonArgs,
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     cli::main(|args: Args| {
//!         let lang = args.common.lang().unwrap_or(Lang::En);
//!         Ok(writeln!(cli::stdout(), "{}", lang.pick("Ahoj", "Ahoj", "Hello"))?)
//!     })
//! }
//! ```

mod args;
pub(crate) mod interrupt;
pub(crate) mod streams;

use std::fmt::{self, Display};
use std::io;
use std::process::ExitCode;

pub use args::CommonArgs;
pub use streams::{stdout, warn};

/// Parses the command line, runs the program, and turns its result into an exit code: 0 for success
/// or a closed stdout, 2 for a wrong call, 1 for any other error, 130 for Ctrl-C.
///
/// `A` flattens [`CommonArgs`]. Flags of the main command are refused beside a subcommand, unless
/// they are global.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> anyhow::Result<()>) -> ExitCode {
    interrupt::listen();
    let result = args::parse::<A>().and_then(|args| args.map_or(Ok(()), run));
    let Err(error) = result else {
        return ExitCode::from(if interrupt::is_ctrl_c_noted() { 130 } else { 0 });
    };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        return args::report(error);
    }
    streams::report_error(&format!("{error:#}"));
    ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
}

/// An error in the command line that clap cannot see. It ends the program with exit code 2.
pub fn wrong_call(cause: impl Display) -> anyhow::Error {
    WrongCall(cause.to_string()).into()
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

#[derive(Debug)]
struct WrongCall(String);

impl Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}
