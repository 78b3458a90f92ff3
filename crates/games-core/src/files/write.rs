//! Writing beside the target and renaming, so that a file is whole or as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

use super::error::plain;
use super::held::{MOMENT, patiently};
use super::links::{self, Destination};
use crate::cli::interrupt;

/// Writes a file whole or not at all. One that exists keeps its permissions, and a symbolic link
/// keeps pointing where it did. A device, a pipe or a name such as `/dev/stdout` is added to.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_and_lock(path, bytes).map(drop)
}

/// Writes a new file whole or not at all, and fails rather than replace one.
pub fn create(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    create_and_lock(path, bytes).map(drop)
}

/// Gives the new file, locked from before it had its name, unless the path is a stream.
pub(super) fn write_and_lock(path: &Path, bytes: &[u8]) -> anyhow::Result<Option<File>> {
    name_failure(path, write_to_destination(path, bytes))
}

pub(super) fn create_and_lock(path: &Path, bytes: &[u8]) -> anyhow::Result<File> {
    name_failure(path, interrupt::deferred(|| rename_to_new(draft(path, bytes)?, path)))
}

fn name_failure<T>(path: &Path, result: io::Result<T>) -> anyhow::Result<T> {
    result.map_err(plain).with_context(|| format!("cannot write {}", path.display()))
}

fn write_to_destination(path: &Path, bytes: &[u8]) -> io::Result<Option<File>> {
    match links::follow(path)? {
        Destination::Descriptor { number: 1, is_ours: true } => add_to(io::stdout(), bytes)?,
        Destination::Descriptor { number: 2, is_ours: true } => add_to(io::stderr(), bytes)?,
        Destination::Descriptor { .. } => add_to(File::options().append(true).open(path)?, bytes)?,
        Destination::Entry(target) => match fs::metadata(&target) {
            // Renaming onto /dev/null or a named pipe would destroy it.
            Ok(old) if !old.is_file() => fs::write(target, bytes)?,
            old => return replace(&target, bytes, old.ok().map(|old| old.permissions())).map(Some),
        },
    }
    Ok(None)
}

fn add_to(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(bytes)?;
    stream.flush()
}

fn replace(target: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<File> {
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    interrupt::deferred(|| {
        let draft = draft(target, bytes)?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        rename_over(draft, target)
    })
}

/// By `fs::rename`, which unlike tempfile's own can replace a file that is open on Windows.
fn rename_over(draft: NamedTempFile, target: &Path) -> io::Result<File> {
    let (file, mut path) = draft.into_parts();
    patiently(MOMENT, || fs::rename(&path, target))?;
    path.disable_cleanup(true);
    Ok(file)
}

fn rename_to_new(draft: NamedTempFile, target: &Path) -> io::Result<File> {
    let mut draft = Some(draft);
    patiently(MOMENT, || {
        let renamed = draft.take().expect("a failure gives it back").persist_noclobber(target);
        renamed.map_err(|failure| {
            draft = Some(failure.file);
            failure.error
        })
    })
}

fn draft(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Opened here because tempfile's own files are private, and a published page must be readable.
    let mut draft = tempfile::Builder::new()
        .make_in(links::folder_of(target), |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    // A file system that has no locks is still written to.
    let _ = draft.as_file().try_lock();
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
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[cfg(unix)]
    #[test]
    fn a_dangling_link_gets_its_target_and_a_loop_is_refused() {
        use std::os::unix::fs::symlink;
        let folder = tempfile::tempdir().unwrap();
        let [first, second, file, circle] =
            ["first", "sub/second", "file", "circle"].map(|name| folder.path().join(name));
        fs::create_dir(folder.path().join("sub")).unwrap();
        symlink("sub/second", &first).unwrap();
        symlink("../file", &second).unwrap();
        write(&first, b"new").unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read(file).unwrap(), b"new");

        symlink("circle", &circle).unwrap();
        assert!(format!("{:#}", write(&circle, b"new").unwrap_err()).contains("symbolic links"));
        assert!(circle.is_symlink());
    }

    #[cfg(unix)]
    #[test]
    fn an_open_file_is_added_to() {
        use std::os::fd::AsRawFd;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        fs::write(&path, "old,").unwrap();
        let log = File::options().append(true).open(&path).unwrap();
        write(Path::new(&format!("/dev/fd/{}", log.as_raw_fd())), b"new").unwrap();
        assert_eq!(fs::read(path).unwrap(), b"old,new");
    }

    #[test]
    fn create_leaves_a_file_that_exists() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        create(&path, b"old").unwrap();
        assert!(create(&path, b"new").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
