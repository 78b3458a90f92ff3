//! The schools that this user has had open. Losing the list loses nothing, so no fault is told.

use std::fs;
use std::path::{Path, PathBuf};

use games_core::files;

use crate::disk;

/// A school has a folder for each year, and a list longer than this is no shortcut.
const MOST: usize = 8;

/// Their files of settings, the latest first.
pub fn schools() -> Vec<PathBuf> {
    let text = list().and_then(|list| fs::read_to_string(list).ok()).unwrap_or_default();
    text.lines().map(PathBuf::from).filter(|file| file.is_file()).collect()
}

pub fn add(file: &Path) {
    let Some(list) = list() else { return };
    let others = schools().into_iter().filter(|other| other != file);
    let lines = [file.to_owned()].into_iter().chain(others).take(MOST);
    let text: String = lines.map(|file| format!("{}\n", file.display())).collect();
    let _ = list.parent().map(fs::create_dir_all);
    let _ = files::write(&list, text.as_bytes());
}

fn list() -> Option<PathBuf> {
    Some(disk::state_folder()?.join("recent-schools.txt"))
}
