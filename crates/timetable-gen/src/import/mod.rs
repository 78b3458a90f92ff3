//! From the bytes of any known format to the model.

mod asc;
mod bakalari_api;
mod bakalari_xml;
mod days;
mod hours;
mod json;
mod native;
mod records;
mod review;
mod table;
mod xml;

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use games_core::files::decode;

use crate::limits;
use crate::model::{Activity, Bells, Course, Name, School, Timetable};
pub use native::read_bells;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Json,
    #[value(alias = "tsv")]
    Csv,
    Xlsx,
    BakalariXml,
    BakalariJson,
    Asc,
    Untis,
    Fet,
}

/// What the user knows and a file may not say.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Option<Format>,
    /// The names of the days, from Monday on.
    pub days: Vec<Name>,
    pub bells: Bells,
}

/// Reads any number of files into one school.
pub struct Importer<'a> {
    options: &'a Options,
    school: School,
    warnings: Vec<String>,
    /// The files begun so far; the last is being read.
    files: Vec<String>,
    warned_of: HashSet<String>,
    lessons: usize,
    shown_bytes: usize,
}

pub struct Imported {
    pub school: School,
    pub warnings: Vec<String>,
}

/// The school of a single file.
pub fn read_one(name: &str, bytes: Vec<u8>, options: &Options) -> Result<Imported> {
    let mut importer = Importer::new(options);
    importer.read(name, bytes)?;
    importer.finish()
}

impl<'a> Importer<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            school: School::default(),
            warnings: Vec::new(),
            files: Vec::new(),
            warned_of: HashSet::new(),
            lessons: 0,
            shown_bytes: 0,
        }
    }

    /// Adds a file. Its `name` is for messages only: the content tells the format.
    pub fn read(&mut self, name: &str, bytes: Vec<u8>) -> Result<()> {
        self.files.push(name.to_owned());
        self.warned_of.clear();
        let mut timetables = self.parse(bytes).with_context(|| name.to_owned())?;
        if timetables.iter().all(|timetable| timetable.lessons().next().is_none()) {
            self.warn("no lessons", || "there are no lessons in this file".to_owned());
        }
        for timetable in &mut timetables {
            timetable.bells.extend(self.options.bells.clone());
        }
        self.school.timetables.append(&mut timetables);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Imported> {
        review::check_size(&self.school).with_context(|| self.files.join(", "))?;
        self.warnings.extend(review::doubts(&self.school));
        Ok(Imported { school: self.school, warnings: self.warnings })
    }

    fn parse(&mut self, mut bytes: Vec<u8>) -> Result<Vec<Timetable>> {
        // Reading a pipe may have reserved twice the size, and decoding needs room for a copy.
        bytes.shrink_to_fit();
        let format = self.options.format;
        if bytes.starts_with(b"PK\x03\x04") || format == Some(Format::Xlsx) {
            return table::read_workbook(&bytes, self);
        }
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            bail!(
                "this is an old .xls workbook, or one with a password; \
                 save it as plain .xlsx or CSV"
            );
        }
        let text = xml::decode_as_declared(&bytes).map_or_else(|| decode(&bytes), Ok)?;
        drop(bytes);
        match (format, text.trim_start().chars().next()) {
            (_, None) => bail!("the file is empty"),
            (Some(Format::Json | Format::BakalariJson), _) | (None, Some('{' | '[')) => {
                let document = json::Document::parse(&text)?;
                let root = document.root();
                if format.map_or(bakalari_api::recognises(&root), |format| format != Format::Json) {
                    bakalari_api::read(&root, self)
                } else {
                    native::read(&root, self)
                }
            }
            (Some(Format::Asc | Format::BakalariXml), _) | (None, Some('<')) => {
                let document = xml::parse(&text)?;
                let root = document.root_element();
                match (format, root.tag_name().name()) {
                    (Some(Format::Asc), _) | (None, "timetable") => asc::read(root, self),
                    (Some(_), _) | (None, "BakalariDataInterface") => {
                        bakalari_xml::read(root, self)
                    }
                    (None, "fet") => bail!(
                        "this is FET's input; generate the timetable in FET and export it as CSV"
                    ),
                    (None, _) => {
                        bail!("this XML is an export of neither Bakaláři nor aSc Timetables")
                    }
                }
            }
            _ => table::read_text(text, self),
        }
    }

    /// Warns once a file for each `topic`, so that a slip made on every row is one line.
    fn warn(&mut self, topic: &str, message: impl FnOnce() -> String) {
        const MOST: usize = 30;
        if self.warned_of.len() > MOST || !self.warned_of.insert(topic.to_owned()) {
            return;
        }
        let last = self.warned_of.len() > MOST;
        let message = if last { "more warnings are left out".to_owned() } else { message() };
        self.warnings.push(format!("{}: {message}", self.files.last().map_or("", String::as_str)));
    }

    /// Counts a lesson against the limits, and says whether there is anything in it to keep.
    fn admit(&mut self, class: &Name, course: &Course, place: impl Fn() -> String) -> Result<bool> {
        self.lessons += 1;
        ensure!(
            self.lessons <= limits::LESSONS,
            "more lessons than the limit of {}",
            limits::LESSONS
        );
        let Course { subject, teachers, rooms, group, weeks } = course;
        let names =
            [class, subject, group].into_iter().chain(&**teachers).chain(&**rooms).chain(&**weeks);
        let bytes: usize =
            names.map(|name| name.as_str().len() + name.full().map_or(0, str::len)).sum();
        self.shown_bytes += bytes * (1 + teachers.len() + rooms.len());
        ensure!(
            self.shown_bytes <= limits::SHOWN_BYTES,
            "the lessons would put more text on the pages than the limit of {} MiB",
            limits::SHOWN_BYTES >> 20
        );
        if course.is_blank() {
            self.warn("blank", || {
                format!(
                    "{}: no subject, teacher, room or group; \
                     this and any others like it are free hours",
                    place()
                )
            });
        }
        Ok(!course.is_blank())
    }

    fn activity(&self, number: u32) -> Activity {
        Activity { file: self.files.len(), number }
    }
}
