//! Reading a whole file, up to a limit.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

use super::decode::{Encoding, decode};
use super::error::plain;
use super::held::{MOMENT, patiently};

/// The most bytes that a file may have.
pub const MAX_BYTES: usize = 64 << 20;

/// Why bytes could not be read, for a program that has its own words for it.
#[derive(Debug)]
pub enum ReadError {
    /// There are more than [`MAX_BYTES`].
    TooLarge,
    /// The system refused.
    Io(io::Error),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(f, "the file is larger than the limit of {} MiB", MAX_BYTES >> 20)
            }
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

/// The bytes of a file of at most [`MAX_BYTES`].
pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let file = patiently(MOMENT, || File::open(path));
    let bytes = file.map_err(plain).and_then(|file| read_file(&file));
    bytes.with_context(|| path.display().to_string())
}

pub(super) fn read_file(file: &File) -> anyhow::Result<Vec<u8>> {
    // The length refuses at once; a pipe or a device has none and is counted as it is read.
    check_size(file.metadata().map_or(0, |metadata| metadata.len()))?;
    read_from(file).map_err(in_plain_words)
}

fn in_plain_words(error: ReadError) -> anyhow::Error {
    match error {
        ReadError::Io(error) => plain(error),
        ReadError::TooLarge => error.into(),
    }
}

/// Whether this is `-`, which on a command line stands for stdin.
pub fn is_stdin(argument: &Path) -> bool {
    argument == Path::new("-")
}

/// Like [`read`], for a file that the command line names, which [may be stdin](is_stdin).
pub fn read_argument(argument: &Path) -> anyhow::Result<Vec<u8>> {
    if is_stdin(argument) {
        return read_from(io::stdin()).map_err(in_plain_words).context("stdin");
    }
    read(argument)
}

/// The text of a file, [`read`] and then [`decode`]d.
pub fn read_text(path: &Path, encoding: Option<Encoding>) -> anyhow::Result<String> {
    decode(&read(path)?, encoding).with_context(|| path.display().to_string())
}

/// The bytes of a stream such as stdin, at most [`MAX_BYTES`].
pub fn read_from(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::Io)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes <= MAX_BYTES as u64 { Ok(()) } else { Err(ReadError::TooLarge) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_holds_from_both_sides() {
        let zeros = |count: usize| read_from(io::repeat(0).take(count as u64));
        assert_eq!(zeros(MAX_BYTES).unwrap().len(), MAX_BYTES);
        assert!(zeros(MAX_BYTES + 1).unwrap_err().to_string().contains("64 MiB"));
    }

    #[test]
    fn a_missing_file_is_named() {
        let error = read(Path::new("no/such.json")).unwrap_err();
        assert_eq!(format!("{error:#}"), "no/such.json: no such file or folder");
    }
}
