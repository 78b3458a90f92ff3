//! Files as people really save them, and writes that never leave half a file.
//!
//! Functions that take a path name it in their errors; the others leave that to the caller.

mod decode;
mod error;
mod held;
mod json;
mod links;
#[cfg(feature = "play")]
mod locked;
mod read;
mod write;

pub use decode::{DecodeError, Encoding, decode};
#[cfg(feature = "play")]
pub(crate) use error::plain;
pub use held::{MOMENT, is_in_use, may_be_in_use, patiently};
pub use json::parse_json;
#[cfg(feature = "play")]
pub(crate) use locked::LockedFile;
pub use read::{MAX_BYTES, ReadError, is_stdin, read, read_argument, read_from, read_text};
pub use write::{create, write};
