//! Building the site for publishing, and the record of what was published last.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use timetable_gen::build;
use timetable_gen::problem::Result;
use timetable_gen::site::Site;

use super::{School, Snapshot, write};
use crate::disk::SiteFolder;

const FILE_NAME: &str = "published.json";
/// Where the site goes if the settings name no folder.
const USUAL_OUT_DIR: &str = "web";

#[derive(Serialize, Deserialize)]
pub struct Publication {
    /// That of the school's files.
    pub version: String,
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    pub time: Timestamp,
}

impl School {
    pub fn publication(&self) -> Option<Publication> {
        serde_json::from_slice(&std::fs::read(self.own_file(FILE_NAME)).ok()?).ok()
    }

    pub fn note_publication(&self, version: &str) -> Result<()> {
        let publication = Publication { version: version.to_owned(), time: Timestamp::now() };
        write(
            &self.own_file(FILE_NAME),
            &serde_json::to_vec(&publication).expect("it is plain data"),
        )
    }

    /// Writes the site into its folder. Returns it with the files that it was made from.
    pub fn build(&self) -> Result<(Site, Snapshot)> {
        let folder = SiteFolder::open(&self.read().out_dir()?)?;
        // Anew, for the time of day, and after the wait for the folder.
        let now = Snapshot::read(&self.file, &self.overrides, &[]);
        let site = build::site(now.finished_settings()?, &now.sources, &folder.published)?;
        folder.write(&site)?;
        Ok((site, now))
    }
}

impl Snapshot {
    pub fn out_dir(&self) -> Result<PathBuf> {
        Ok(self.settings()?.out_dir.clone().unwrap_or_else(|| self.folder().join(USUAL_OUT_DIR)))
    }
}
