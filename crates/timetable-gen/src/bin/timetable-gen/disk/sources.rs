//! Reads the files that the settings name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use games_core::files::{MOMENT, patiently, read_from};
use timetable_gen::input::{BadFile, Input, Source, Sources, is_standard_stream, may_be_table};
use timetable_gen::model::{limits, natural_key};
use timetable_gen::settings::Settings;

/// Every file that a site is made from.
pub fn sources(settings: &Settings) -> Sources {
    completed(Sources::default(), settings)
}

/// The same for a command that loads the year once. The timetables are freed as they are read.
pub fn sources_for_one_load(settings: &Settings) -> Sources {
    let mut sources = Sources::default();
    let named = || settings.files().chain(settings.tables()).filter_map(Input::path);
    let timetables = settings.timetables.iter().flat_map(|timetable| &timetable.files);
    for path in timetables.filter_map(Input::path) {
        if named().filter(|&other| other == path).count() == 1 {
            let once = |bytes| Source::Once(Arc::new(Mutex::new(bytes)));
            sources.insert(path.to_owned(), bytes(path).map_or_else(Source::Unreadable, once));
        }
    }
    completed(sources, settings)
}

fn completed(mut sources: Sources, settings: &Settings) -> Sources {
    for path in settings.files().filter_map(Input::path) {
        add_file(&mut sources, path);
    }
    for path in settings.tables().filter_map(Input::path) {
        add_table_or_folder(&mut sources, path);
    }
    sources
}

pub fn read<'a>(files: impl IntoIterator<Item = &'a Input>) -> Sources {
    let mut sources = Sources::default();
    for path in files.into_iter().filter_map(Input::path) {
        add_file(&mut sources, path);
    }
    sources
}

fn add_file(sources: &mut Sources, path: &Path) {
    // A pipe has nothing left for a second reading.
    if sources.get(path).is_none() {
        let source = bytes(path).map_or_else(Source::Unreadable, |it| Source::File(it.into()));
        sources.insert(path.to_owned(), source);
    }
}

fn bytes(path: &Path) -> Result<Vec<u8>, BadFile> {
    if is_standard_stream(path) {
        return Ok(read_from(io::stdin())?);
    }
    // Windows would say only that permission is denied.
    if path.is_dir() {
        return Err(BadFile::Folder);
    }
    Ok(read_from(patiently(MOMENT, || File::open(path))?)?)
}

fn add_table_or_folder(sources: &mut Sources, path: &Path) {
    if !path.is_dir() {
        return add_file(sources, path);
    }
    let within = files_within(path);
    for file in within.iter().flatten().filter(|file| may_be_table(file)) {
        add_file(sources, file);
    }
    sources.insert(path.to_owned(), within.map_or_else(Source::Unreadable, Source::Folder));
}

/// The files in a folder and in its folders, by name, without those that systems and editors leave.
fn files_within(folder: &Path) -> Result<Vec<PathBuf>, BadFile> {
    let mut found = Vec::new();
    walk(folder, 1, &mut found)?;
    Ok(found)
}

fn walk(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<(), BadFile> {
    if depth > limits::FOLDER_DEPTH {
        return Err(BadFile::TooDeep { limit: limits::FOLDER_DEPTH });
    }
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name());
    }
    names.retain(|name| !is_litter(&name.to_string_lossy()));
    names.sort_by_cached_key(|name| natural_key(&name.to_string_lossy()));
    for path in names.into_iter().map(|name| folder.join(name)) {
        if path.is_dir() {
            walk(&path, depth + 1, found)?;
        } else {
            found.push(path);
        }
    }
    Ok(())
}

/// Excel keeps `~$name.xlsx` beside a workbook for as long as it is open.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~'])
        || name.ends_with('~')
        || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name.to_lowercase().as_str())
}
