//! A school's desk, over plain HTTP. Its script and its look are tried in `tests/browser`.

#[cfg(target_os = "linux")]
mod click;
mod files;
mod guards;
mod keeping;
mod morning;
mod planning;
pub mod server;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use server::{Answer, Server};
use test_support::Folder;

use crate::*;

/// A Tuesday, on which the made-up school has no changes of its own.
const DAY: &str = "2026-11-10";
const CHANGES: &str = "suplovani-z-prohlizece.csv";
const ABSENCES: &str = "absence-z-prohlizece.csv";

/// A copy of the made-up school, and a server on it.
pub struct Desk {
    server: Server,
    pub school: Folder,
}

impl Desk {
    pub fn new() -> Self {
        let school = Folder::new();
        for (path, bytes) in files_in(&repository("data/timetable-gen/school")) {
            let path = school.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self { server: Self::serve(&school), school }
    }

    fn serve(school: &Folder) -> Server {
        Server::start([school.path().to_str().unwrap(), "--today", DAY])
    }

    #[track_caller]
    pub fn page(&self, page: &str) -> String {
        let answer = self.server.ask(&format!("GET {}{page}", self.server.entrance), "");
        assert_eq!(answer.status, 200, "{}", answer.text());
        answer.text()
    }

    fn post(&self, page: &str, fields: &[(&str, &str)]) -> Answer {
        self.server.form(&format!("{}{page}", self.server.entrance), fields)
    }

    #[track_caller]
    pub fn step(&self, page: &str, fields: &[(&str, &str)]) {
        let answer = self.post(page, fields);
        assert_eq!(answer.status, 303, "{}", answer.text());
    }

    /// Asserts the cause, and that the folder is as it was.
    #[track_caller]
    pub fn refused(&self, page: &str, fields: &[(&str, &str)], cause: &str) {
        let before = self.files();
        let answer = self.post(page, fields);
        let said = texts(&answer.text(), "<p class=\"notice\"", "</p>").concat();
        assert!(matches!(answer.status, 409 | 422) && said.contains(cause), "{}", answer.text());
        assert!(self.files() == before);
    }

    /// The version that a page would show now.
    fn seen(&self) -> String {
        let status: Value = serde_json::from_str(&self.page("status")).unwrap();
        status["state"].as_str().unwrap().split(' ').next().unwrap().to_owned()
    }

    #[track_caller]
    fn away(&self, teacher: &str, until: &str, reason: &str) {
        self.step(
            "away",
            &[
                ("date", DAY),
                ("kind", "teacher"),
                ("name", teacher),
                ("until", until),
                ("text", reason),
            ],
        );
    }

    /// A setting is its field, what that showed, and what is typed in it.
    pub fn settings(settings: &[(&str, &str, &str)]) -> Vec<(String, String)> {
        let pair = |(name, was, text): &(&str, &str, &str)| {
            [(format!("was:{name}"), (*was).to_owned()), ((*name).to_owned(), (*text).to_owned())]
        };
        settings.iter().flat_map(pair).collect()
    }

    #[track_caller]
    pub fn set(&self, settings: &[(&str, &str, &str)]) {
        self.step("settings", &borrowed(&Self::settings(settings)));
    }

    /// Without the desk's own records.
    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut files = files_in(self.school.path());
        files.retain(|path, _| !path.starts_with(".desk"));
        files
    }

    /// The warnings of a build from the command line.
    #[track_caller]
    fn build(&self) -> String {
        TIMETABLE.call(["build", "--today", DAY]).within(&self.school).run().success().stderr
    }
}

fn borrowed(fields: &[(String, String)]) -> Vec<(&str, &str)> {
    fields.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect()
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path()).into_iter().map(|(path, it)| (name.join(path), it)),
            );
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

fn open_lessons(page: &str) -> usize {
    page.matches("name=\"opening\"").count()
}
