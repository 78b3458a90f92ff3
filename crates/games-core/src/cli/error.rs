//! The errors that have an exit code of their own.

use std::fmt::{self, Display};
use std::io;

/// An error in the command line that clap cannot see. It ends the program with exit code 2.
pub fn wrong_call(cause: impl Display) -> anyhow::Error {
    WrongCall(cause.to_string()).into()
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

#[derive(Debug)]
pub struct WrongCall(String);

impl Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}
