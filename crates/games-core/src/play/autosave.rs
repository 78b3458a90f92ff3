//! The file that a game is written to after every move.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::files::{self, LockedFile};

pub struct Autosave {
    path: PathBuf,
    /// None until the file is ours. One that has appeared under its name must not be replaced.
    file: Option<LockedFile>,
    failure: Option<String>,
}

impl Autosave {
    /// For a file that the first write creates.
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), file: None, failure: None }
    }

    /// Takes over a file that exists, and gives its bytes.
    pub fn resume(path: &Path) -> anyhow::Result<(Self, Vec<u8>)> {
        let (file, bytes) = LockedFile::open(path)?;
        Ok((Self { file: Some(file), ..Self::new(path) }, bytes))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Why the last [`update`](Self::update) failed, if it did.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Writes, and keeps a failure for later, since it must not end the game.
    pub fn update(&mut self, json: &str) {
        self.failure = self.write(json).err().map(|error| format!("{error:#}"));
    }

    pub fn write(&mut self, json: &str) -> anyhow::Result<()> {
        ensure!(
            json.len() <= files::MAX_BYTES,
            "cannot write {}: the game has grown too long to be opened again",
            self.path.display()
        );
        match &mut self.file {
            Some(file) => file.write(json.as_bytes())?,
            None => self.file = Some(LockedFile::create(&self.path, json.as_bytes())?),
        }
        Ok(())
    }
}
