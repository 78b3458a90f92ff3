//! What the upload page shows: the followed files, or one that was uploaded.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use games_core::files::MAX_BYTES;
use games_core::lang::Lang;
use maud::{PreEscaped, html};
use serde::Serialize;

use crate::digest::digest;
use crate::import::{Imported, Options, read_one};
use crate::input::Input;
use crate::load;
use crate::messages::Messages;
use crate::model::Kind;
use crate::problem::{Result, Say};
use crate::render::page::{Look, SITE_CSS, TIMETABLE_CSS};
use crate::view::{Filter, View};
use crate::warnings::{self, Elsewhere};

const UPLOAD_CSS: &str = include_str!(concat!(env!("DATA_DIR"), "/upload.css"));

pub struct Preview {
    files: Vec<PathBuf>,
    options: Options,
    look: Look,
    followed: Mutex<Drawn>,
}

/// The outcome of reading some files, as the page's script gets it.
#[derive(Clone, Default, Serialize)]
pub struct Drawn {
    /// Changes whenever a followed file does.
    #[serde(skip_serializing_if = "String::is_empty")]
    version: String,
    /// For followed files, the last good one stays beside an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    timetable: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    warnings: Vec<String>,
}

#[derive(Clone, Default, Serialize)]
struct Drawing {
    title: String,
    tables: String,
    /// The standalone document.
    page: String,
}

impl Drawn {
    pub fn failed(error: String) -> Self {
        Self { error: Some(error), ..Self::default() }
    }
}

pub fn too_large() -> String {
    format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)
}

impl Preview {
    /// Fails if the files are bad from the start, when there is no good timetable to keep.
    pub fn new(files: Vec<PathBuf>, options: Options, look: Look, messages: Lang) -> Result<Self> {
        let preview = Self { files, options, look, followed: Mutex::default() };
        let version = preview.version();
        let imported = if preview.files.is_empty() {
            load::school(&[Input::sample()], &Options::default())?
        } else {
            preview.read()?
        };
        warnings::print(&imported.warnings, messages);
        let followed = Mutex::new(Drawn { version, ..preview.draw(Ok(imported)) });
        Ok(Self { followed, ..preview })
    }

    pub fn draw_upload(&self, name: &str, bytes: Vec<u8>) -> Drawn {
        self.draw(read_one(name, bytes, &self.options))
    }

    pub fn changed_since(&self, version: &str) -> Option<Drawn> {
        let followed = self.followed();
        (followed.version != version).then(|| followed.clone())
    }

    pub fn standalone_page(&self) -> String {
        self.followed().timetable.clone().unwrap_or_default().page
    }

    pub fn upload_page(&self) -> String {
        let Drawn { version, timetable, error, warnings } = self.followed().clone();
        let Drawing { title, tables, .. } = timetable.unwrap_or_default();
        let words = Messages::of(self.look.lang);
        let head = html! {
            link rel="icon" href="data:,";
            (self.look.style(&[TIMETABLE_CSS, SITE_CSS, UPLOAD_CSS]))
            script type="module" src="/upload.js" {}
        };
        let body = html! {
            body.site {
                header.upload {
                    form #upload data-version=(version) data-limit=(MAX_BYTES)
                        data-too-large=(too_large()) data-no-server=(words.no_server)
                    {
                        label.button { (words.choose_file) input #file type="file"; }
                        span #source { (words.formats) }
                        a.button #download href="/timetable.html" download="timetable.html" {
                            (words.download)
                        }
                    }
                    p #error role="alert" { (error.unwrap_or_default()) }
                    p #warnings role="status" { (warnings.join("\n")) }
                }
                main #timetable { (PreEscaped(tables)) }
            }
        };
        self.look.document(&title, &head, &body)
    }

    /// The followed files as they are now.
    fn followed(&self) -> MutexGuard<'_, Drawn> {
        let mut followed = self.followed.lock().unwrap_or_else(PoisonError::into_inner);
        let version = self.version();
        if followed.version != version {
            let now = self.draw(self.read());
            *followed =
                Drawn { version, timetable: now.timetable.or(followed.timetable.take()), ..now };
        }
        followed
    }

    fn read(&self) -> Result<Imported> {
        load::school(&self.files.iter().map(Input::from).collect::<Vec<_>>(), &self.options)
    }

    fn version(&self) -> String {
        let state = |path: &PathBuf| {
            format!("{:?}", path.metadata().map(|file| (file.len(), file.modified().ok())).ok())
        };
        let states: Vec<_> = self.files.iter().map(state).collect();
        format!("{:x}", digest(states.iter().map(String::as_str)))
    }

    fn draw(&self, imported: Result<Imported>) -> Drawn {
        let Imported { school, mut warnings } = match imported {
            Ok(imported) => imported,
            Err(error) => return Drawn::failed(error.say(self.look.lang)),
        };
        warnings.extend(warnings::classless(school.classless(), Elsewhere::Site));
        let warnings = warnings.iter().map(|warning| warning.say(self.look.lang)).collect();
        let filter = Filter::default();
        let views = View::all(&school, Kind::Class, &filter);
        let drawing = Drawing {
            title: self.look.title(&views),
            tables: self.look.tables(&views).into_string(),
            page: self.look.standalone(&views),
        };
        Drawn { timetable: Some(drawing), warnings, ..Drawn::default() }
    }
}
