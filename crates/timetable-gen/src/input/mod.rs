//! The files that the program reads: named by a path, or uploaded.

mod sources;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use games_core::files::{MAX_BYTES, ReadError, is_in_use};

use crate::model::Origin;
use crate::problem::{Place, causes};
pub use sources::{Source, Sources, may_be_table};

pub const SAMPLE: &str = include_str!(concat!(env!("DATA_DIR"), "/vzor.json"));

causes! {
    #[derive(Clone)]
    pub enum BadFile {
        Missing => ["takový soubor ani složka neexistuje", "taký súbor ani priečinok neexistuje", "no such file or folder"],
        Folder => ["tohle je složka, ne soubor", "toto je priečinok, nie súbor", "this is a folder, not a file"],
        Forbidden => ["chybí oprávnění", "chýba oprávnenie", "permission denied"],
        InUse => [
            "soubor má otevřený jiný program, třeba Excel; zavřete ho tam",
            "súbor má otvorený iný program, napríklad Excel; zatvorte ho tam",
            "another program, such as Excel, has this file open; close it there",
        ],
        Failed { detail: String } => ["nelze přečíst ({detail})", "nedá sa prečítať ({detail})", "{detail}"],
        TooDeep { limit: usize } => [
            "složky jsou vnořené hlouběji než limit {limit}",
            "priečinky sú vnorené hlbšie ako limit {limit}",
            "folders are nested deeper than the limit of {limit}",
        ],
        TooLarge { limit: usize } => [
            "soubor je větší než limit {limit} MiB",
            "súbor je väčší ako limit {limit} MiB",
            "the file is larger than the limit of {limit} MiB",
        ],
    }
}

impl BadFile {
    pub const TOO_LARGE: Self = Self::TooLarge { limit: MAX_BYTES >> 20 };
}

impl From<io::Error> for BadFile {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::IsADirectory => Self::Folder,
            ErrorKind::PermissionDenied => Self::Forbidden,
            _ if is_in_use(&error) => Self::InUse,
            _ => Self::Failed { detail: error.to_string() },
        }
    }
}

impl From<ReadError> for BadFile {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::TooLarge => Self::TOO_LARGE,
            ReadError::Io(error) => error.into(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    Path {
        /// `-` is stdin.
        path: PathBuf,
        /// Where the settings name it, if they do.
        named_at: Origin,
    },
    Bytes {
        name: String,
        bytes: Arc<[u8]>,
    },
}

impl<P: AsRef<Path> + ?Sized> From<&P> for Input {
    fn from(path: &P) -> Self {
        Self::Path { path: path.as_ref().to_owned(), named_at: Origin::default() }
    }
}

impl Input {
    pub fn sample() -> Self {
        Self::Bytes { name: "vzor.json".to_owned(), bytes: SAMPLE.as_bytes().into() }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Path { path, .. } if is_standard_stream(path) => "stdin".to_owned(),
            Self::Path { path, .. } => path.display().to_string(),
            Self::Bytes { name, .. } => name.clone(),
        }
    }

    pub fn place(&self) -> Place {
        Place::File(self.name())
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path { path, .. } => Some(path),
            Self::Bytes { .. } => None,
        }
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}
