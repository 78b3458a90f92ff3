//! Writes a site into a folder that may hold other people's files.
//!
//! Each file of ours carries a mark with its own name near its top. Only a marked file is ever
//! replaced or removed; a copy under another name is somebody's own.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use games_core::files;

pub struct File {
    pub name: String,
    pub text: String,
}

/// The name of the mark, which suits a calendar's property as well as a comment.
pub const MARK: &str = "X-TIMETABLE-GEN";
/// The mark lies within this many bytes.
const TOP: u64 = 256;

impl File {
    /// An HTML document, marked under its doctype.
    pub fn page(name: String, html: &str) -> Self {
        Self { text: html.replacen('\n', &format!("\n<!-- {MARK}:{name} -->\n"), 1), name }
    }

    pub fn style_sheet(name: &str, css: &str) -> Self {
        Self { text: format!("/* {MARK}:{name} */\n{css}"), name: name.to_owned() }
    }
}

pub fn write(folder: &Path, site: &[File]) -> Result<()> {
    let unusable = || format!("cannot use {} as a folder", folder.display());
    fs::create_dir_all(folder).with_context(unusable)?;
    let present = fs::read_dir(folder).and_then(|entries| {
        entries.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()
    });
    let present = present.with_context(unusable)?;
    let present: HashSet<&str> = present.iter().filter_map(|name| name.to_str()).collect();

    // Asks the file system too, which may not mind case.
    for File { name, .. } in site.iter().filter(|_| !present.is_empty()) {
        let path = folder.join(name);
        ensure!(
            path.symlink_metadata().is_err() || is_ours(folder, name),
            "{} was not made by --out-dir, so nothing is written; \
             move it away, or choose another folder",
            path.display()
        );
    }
    for File { name, text } in site {
        let path = folder.join(name);
        // An untouched file keeps its date, so a sync to the web server skips it.
        if !(present.contains(name.as_str())
            && fs::read(&path).is_ok_and(|old| old == text.as_bytes()))
        {
            files::write(&path, text.as_bytes())?;
        }
    }
    let current: HashSet<&str> = site.iter().map(|file| file.name.as_str()).collect();
    for stale in present.difference(&current).filter(|name| is_ours(folder, name)) {
        let path = folder.join(stale);
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

fn is_ours(folder: &Path, name: &str) -> bool {
    let path = folder.join(name);
    let mut top = Vec::new();
    let is_read = path.is_file()
        && fs::File::open(path).and_then(|file| file.take(TOP).read_to_end(&mut top)).is_ok();
    let mark = format!("{MARK}:{name}");
    is_read && String::from_utf8_lossy(&top).split_whitespace().any(|word| word == mark)
}
