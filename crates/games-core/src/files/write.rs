//! Writing beside the target and renaming, so that a file is whole or as it was.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

use super::plain;
use crate::cli::interrupt;

/// Writes a file whole or not at all. One that exists keeps its permissions, and a symbolic link
/// keeps pointing where it did.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    name_failure(path, replace(path, bytes))
}

/// Writes a new file whole or not at all, and fails rather than replace one.
#[cfg(feature = "play")]
pub(crate) fn create(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let create = || draft(path, bytes)?.persist_noclobber(path).map(drop).map_err(Into::into);
    name_failure(path, interrupt::deferred(create))
}

fn name_failure(path: &Path, result: io::Result<()>) -> anyhow::Result<()> {
    result.map_err(plain).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (target, permissions) = match fs::metadata(path) {
        // Renaming onto /dev/null or a named pipe would destroy it.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        Ok(old) => (fs::canonicalize(path)?, Some(old.permissions())),
        Err(_) => (path.to_owned(), None),
    };
    interrupt::deferred(|| {
        let draft = draft(&target, bytes)?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.persist(&target)?;
        Ok(())
    })
}

fn draft(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Opened here because tempfile's own files are private, and a published page must be readable.
    let open = |path: &Path| fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), open)?;
    draft.write_all(bytes)?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_replaces_the_file_and_leaves_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        write(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
