//! Files and the clock: all that the library leaves to its caller.

mod site_folder;
mod sources;
mod turn;

use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use games_core::lang::Lang;
use jiff::Timestamp;
use timetable_gen::input::Input;
use timetable_gen::problem::Result;
use timetable_gen::settings::Settings;

pub use site_folder::SiteFolder;
pub use sources::{read, sources, sources_for_one_load};
pub use turn::wait_for_turn;

/// Reads a `timetable.toml`, as of now. Its pages are in `lang`, unless it says otherwise.
pub fn settings(path: &Path, lang: Lang) -> Result<Settings> {
    let file = Input::from(path);
    Settings::read(&file, &read([&file]), lang, Timestamp::now())
}

/// The user's own folder for what the program remembers, which need not exist yet.
pub fn state_folder() -> Option<PathBuf> {
    let folders = ProjectDirs::from("", "", "timetable-gen")?;
    Some(folders.state_dir().unwrap_or(folders.data_local_dir()).to_owned())
}
