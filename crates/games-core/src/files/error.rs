//! The system's errors in users' words.

use std::io;

use anyhow::anyhow;

use super::held::is_in_use;

/// An I/O error without its error number, and without the name of any temporary file.
pub fn plain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::NotFound => anyhow!("no such file or folder"),
        io::ErrorKind::IsADirectory => anyhow!("this is a folder, not a file"),
        // It stays what it is, so that the program can leave quietly.
        io::ErrorKind::BrokenPipe => error.into(),
        _ if is_in_use(&error) => anyhow!("another program has this file open; close it there"),
        _ => {
            let text = error.to_string();
            anyhow!(text.split(" (os error").next().unwrap_or(&text).to_lowercase())
        }
    }
}
