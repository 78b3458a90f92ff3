//! Writes a site, whole or not at all, into a folder that may hold other people's files.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use games_core::cli;
use games_core::files::{is_in_use, may_be_in_use, patiently};
use tempfile::TempPath;
use timetable_gen::problem::{Cause, Place, Problem, Result, causes};
use timetable_gen::site::{File, Published, Site};

use super::turn;

/// How long a file is waited for that a scanner or a sync client holds. They are busy with the files
/// just written, and a build that gives up leaves the site half new.
const PATIENCE: Duration = Duration::from_secs(5);

causes! {
    enum Unwritten {
        NoFolder { detail: String } => [
            "tohle nejde použít jako složku ({detail})",
            "toto sa nedá použiť ako priečinok ({detail})",
            "cannot use this as a folder: {detail}",
        ],
        Foreign { path: String } => [
            "soubor {path} nevytvořil timetable-gen, a tak se nic nezapsalo; přesuňte ho, nebo zvolte jinou složku",
            "súbor {path} nevytvoril timetable-gen, a tak sa nič nezapísalo; presuňte ho alebo zvoľte iný priečinok",
            "{path} was not made by timetable-gen, so nothing is written; move it away, or choose another folder",
        ],
        NoDraft { detail: String } => [
            "soubor nejde zapsat ({detail}); web zůstal, jak byl",
            "súbor sa nedá zapísať ({detail}); web zostal, ako bol",
            "cannot write this: {detail}; the site stays as it was",
        ],
        NotReplaced { detail: String } => [
            "soubor nejde nahradit ({detail}); sestavte web znovu",
            "súbor sa nedá nahradiť ({detail}); zostavte web znova",
            "cannot replace this: {detail}; build the site again",
        ],
        Held => [
            "soubor má otevřený jiný program, nebo je chráněný; zavřete ho tam a sestavte web znovu",
            "súbor má otvorený iný program alebo je chránený; zatvorte ho tam a zostavte web znova",
            "another program has this file open, or it is protected; close it there and build the site again",
        ],
        NotRemoved { detail: String } => [
            "soubor nejde odstranit ({detail})",
            "súbor sa nedá odstrániť ({detail})",
            "cannot remove this: {detail}",
        ],
    }
}

/// A site's folder, which no other build reads or writes for as long as this is open.
pub struct SiteFolder {
    path: PathBuf,
    pub published: Published,
    // Fields are dropped in order, and on Windows the turn is a file in the folder.
    _turn: fs::File,
    _made: MadeFolders,
}

/// The folders that were made for a site, from the innermost. Those left empty are removed.
struct MadeFolders(Vec<PathBuf>);

/// A file under a name that nobody links to, which is removed unless it takes its place.
struct DraftFile {
    file: TempPath,
    target: PathBuf,
}

impl SiteFolder {
    /// Makes the folder if there is none, and waits until other builds are done with it.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let made = MadeFolders::make(path)?;
            let turn = turn::wait_for_turn(path)?;
            Ok(Self {
                path: path.to_owned(),
                published: published(path)?,
                _turn: turn,
                _made: made,
            })
        };
        open().map_err(|error| fault(path, &error, |detail| Unwritten::NoFolder { detail }))
    }

    /// Writes every draft before the first takes its place, so a full disk changes nothing.
    pub fn write(self, site: &Site) -> Result<()> {
        self.refuse_foreign(&site.files)?;
        cli::uninterrupted(|| {
            // An untouched file keeps its date, so a sync to the web server skips it.
            let changed = site.files.iter().filter(|file| !self.has(file));
            let drafts = changed.map(|file| self.draft(file)).collect::<Result<Vec<_>>>()?;
            drafts.into_iter().try_for_each(DraftFile::take_place)?;
            let stale = site.stale.iter().map(String::as_str);
            stale.chain(self.published.drafts()).try_for_each(|name| self.remove(name))
        })
    }

    /// Asks the file system, which may not mind case.
    fn refuse_foreign(&self, files: &[File]) -> Result<()> {
        for File { name, .. } in files {
            let path = self.path.join(name);
            if path.symlink_metadata().is_err() || self.published.is_ours(name) {
                continue;
            }
            return Err(match beginning(&path, 1) {
                Err(error) if is_in_use(&error) => Unwritten::Held.at(place(&path)),
                _ => Unwritten::Foreign { path: path.display().to_string() }.into(),
            });
        }
        Ok(())
    }

    fn has(&self, file: &File) -> bool {
        fs::read(self.path.join(&file.name)).is_ok_and(|old| old == file.text.as_bytes())
    }

    fn draft(&self, file: &File) -> Result<DraftFile> {
        let path = self.path.join(&file.name);
        DraftFile::write(&path, &file.text)
            .map_err(|error| fault(&path, &error, |detail| Unwritten::NoDraft { detail }))
    }

    fn remove(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        patiently(PATIENCE, || fs::remove_file(&path)).map_err(|error| {
            held_or_fault(&path, &error, |detail| Unwritten::NotRemoved { detail })
        })
    }
}

/// What earlier builds have left in a folder.
fn published(folder: &Path) -> io::Result<Published> {
    let mut published = Published::default();
    for entry in fs::read_dir(folder)? {
        let Ok(name) = entry?.file_name().into_string() else { continue };
        if name == turn::FILE_NAME {
            continue;
        }
        let (path, length) = (folder.join(&name), Published::bytes_needed(&name));
        // A file that cannot be read counts as somebody else's, and is left alone.
        let bytes = patiently(PATIENCE, || beginning(&path, length));
        if let Ok(bytes) = bytes {
            published.insert(name, &bytes);
        }
    }
    Ok(published)
}

fn beginning(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !path.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn fault(path: &Path, error: &io::Error, cause: fn(String) -> Unwritten) -> Problem {
    cause(error.kind().to_string()).at(place(path))
}

fn held_or_fault(path: &Path, error: &io::Error, cause: fn(String) -> Unwritten) -> Problem {
    if may_be_in_use(error) { Unwritten::Held.at(place(path)) } else { fault(path, error, cause) }
}

fn place(path: &Path) -> Place {
    Place::File(path.display().to_string())
}

impl DraftFile {
    /// A file that exists keeps its permissions, and a link keeps pointing where it did.
    fn write(path: &Path, text: &str) -> io::Result<Self> {
        let linked = if path.is_symlink() { fs::canonicalize(path).ok() } else { None };
        let target = linked.unwrap_or_else(|| path.to_owned());
        let folder = target.parent().unwrap_or(Path::new("."));
        // Opened here because tempfile's own files are private, and a page must be readable.
        let mut draft = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
        draft.write_all(text.as_bytes())?;
        if let Ok(old) = fs::metadata(&target) {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file: draft.into_temp_path(), target })
    }

    /// By `fs::rename`, which unlike tempfile's own can replace a file that is open on Windows.
    fn take_place(mut self) -> Result<()> {
        patiently(PATIENCE, || fs::rename(&self.file, &self.target)).map_err(|error| {
            held_or_fault(&self.target, &error, |detail| Unwritten::NotReplaced { detail })
        })?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

impl MadeFolders {
    fn make(folder: &Path) -> io::Result<Self> {
        let missing = folder.ancestors().take_while(|folder| !folder.exists());
        let made = Self(missing.map(Path::to_owned).collect());
        fs::create_dir_all(folder)?;
        Ok(made)
    }
}

impl Drop for MadeFolders {
    fn drop(&mut self) {
        for folder in &self.0 {
            // It fails for a folder that holds anything, as it should.
            let _ = fs::remove_dir(folder);
        }
    }
}
