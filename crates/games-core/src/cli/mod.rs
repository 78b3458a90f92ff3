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
mod error;
mod generate;
pub(crate) mod interrupt;
pub(crate) mod own_window;
mod program;
pub(crate) mod streams;
#[cfg(windows)]
pub(crate) mod windows_console;

pub use args::CommonArgs;
#[cfg(feature = "play")]
pub(crate) use error::is_closed_pipe;
pub use error::wrong_call;
pub use interrupt::{CtrlC, deferred as uninterrupted};
#[cfg(feature = "screen")]
pub(crate) use program::STACK_BYTES;
#[cfg(feature = "play")]
pub(crate) use program::program_name;
pub use program::{main, main_or_on_click};
pub use streams::{is_colored, stdout, warn, window_size};
