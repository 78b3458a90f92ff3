//! Files as people really save them, and writes that never leave half a file.
//!
//! Functions that take a path name it in their errors; the others leave that to the caller.

mod decode;
mod json;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

pub use decode::{DecodeError, Encoding, decode, decode_as};
pub use json::parse_json;
#[cfg(feature = "play")]
pub(crate) use write::create;
pub use write::write;

/// The most bytes that a file may have.
pub const MAX_BYTES: usize = 64 << 20;

/// The bytes of a file of at most [`MAX_BYTES`].
pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let read = || {
        let file = File::open(path).map_err(plain)?;
        // The length refuses at once; a pipe or a device has none and is counted as it is read.
        check_size(file.metadata().map_or(0, |metadata| metadata.len()))?;
        read_from(file)
    };
    read().with_context(|| path.display().to_string())
}

/// The text of a file, [`read`] and then [`decode`]d.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    decode(&read(path)?).with_context(|| path.display().to_string())
}

/// The bytes of a stream such as stdin, at most [`MAX_BYTES`].
pub fn read_from(stream: impl Read) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(plain)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> anyhow::Result<()> {
    ensure!(
        bytes <= MAX_BYTES as u64,
        "the file is larger than the limit of {} MiB",
        MAX_BYTES >> 20
    );
    Ok(())
}

/// An I/O error without its error number, and without the name of any temporary file.
fn plain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::NotFound => anyhow!("no such file or folder"),
        io::ErrorKind::IsADirectory => anyhow!("this is a folder, not a file"),
        _ => {
            let text = error.to_string();
            anyhow!(text.split(" (os error").next().unwrap_or(&text).to_lowercase())
        }
    }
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
