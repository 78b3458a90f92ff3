//! What the first page can show: the followed files, and the latest uploads.

mod drawing;
pub mod form;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use games_core::lang::Lang;
use jiff::Timestamp;
use serde::Serialize;
use timetable_gen::import::Options;
use timetable_gen::input::Input;
use timetable_gen::model::digest;
use timetable_gen::problem::{Problem, Result};
use timetable_gen::render::page::Look;
use timetable_gen::settings::{Settings, Timetable};
use timetable_gen::words::{Say, words};

use super::locked;
use crate::school::Upload;
use crate::{disk, stderr};
pub use drawing::Drawing;
use form::Form;

/// An older upload's site is dropped. Two let a page show one while the next is made.
const KEPT_UPLOADS: usize = 2;

words! {
    enum Words {
        Sample => ["Ukázkový rozvrh", "Ukážkový rozvrh", "The sample timetable"],
        Followed => ["Z disku", "Z disku", "From the disk"],
        Uploaded => ["Nahráno", "Nahrané", "Uploaded"],
    }
}

/// Makes settings of the command line's flags and these files, anew after each change on the disk.
type Resolve = Box<dyn Fn(&[PathBuf]) -> Result<Settings> + Send + Sync>;

pub struct Preview {
    files: Mutex<Vec<PathBuf>>,
    resolve: Resolve,
    look: Look,
    /// Tells this start of the server from any other.
    run: String,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    followed: Outcome,
    uploads: VecDeque<Arc<Drawing>>,
}

/// What came of reading some files, as the page's script gets it.
#[derive(Clone, Default, Serialize)]
pub struct Outcome {
    /// Changes whenever a followed file does.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub version: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub run: String,
    /// What the timetable was made from, in words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub source: String,
    /// For followed files, the last good one stays beside an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timetable: Option<Arc<Drawing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Those of the timetable.
    pub warnings: Vec<String>,
}

impl Outcome {
    pub fn failed(problem: &Problem, lang: Lang) -> Self {
        Self { error: Some(problem.say(lang)), ..Self::default() }
    }
}

impl Preview {
    /// With no `files` it shows the sample. `lang` is the page's unless the settings name one.
    pub fn new(files: Vec<PathBuf>, resolve: Resolve, lang: Lang) -> Self {
        let settings = resolve(&files).ok();
        let look = Look {
            lang: settings.as_ref().map_or(lang, |settings| settings.lang),
            css: settings
                .and_then(|settings| settings.css(&disk::read(&settings.css)).ok())
                .unwrap_or_default(),
        };
        let run = format!("{:x}", Timestamp::now().as_microsecond());
        Self { files: Mutex::new(files), resolve, look, run, state: Mutex::default() }
    }

    /// Shows these from now on.
    pub fn follow(&self, files: Vec<PathBuf>) {
        *locked(&self.files) = files;
        // Their last good timetable is not the former files'.
        self.state().followed = Outcome::default();
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// Prints what is wrong or doubtful in the followed files, for whoever has started the server.
    pub fn report(&self, lang: Lang) {
        match self.refresh() {
            Ok(doubts) => stderr::warn(&doubts, lang),
            Err(problem) => stderr::warn([&problem], lang),
        }
    }

    /// The followed files as they are now.
    pub fn followed(&self) -> Outcome {
        // The outcome holds whatever is wrong.
        let _ = self.refresh();
        self.state().followed.clone()
    }

    /// Uploaded timetables take the place of the followed files; all else is added to either.
    pub fn draw_form(&self, form: &Form) -> Outcome {
        let drawn = self.form_settings(form).and_then(|settings| self.draw(&settings));
        let (drawing, doubts) = match drawn {
            Ok(drawn) => drawn,
            Err(problem) => return Outcome::failed(&problem, self.look.lang),
        };
        let uploads = &mut self.state().uploads;
        uploads.push_front(Arc::clone(&drawing));
        uploads.truncate(KEPT_UPLOADS);
        let (source, warnings) = (self.source(form), self.in_words(&doubts, &drawing));
        Outcome { source, timetable: Some(drawing), warnings, ..Outcome::default() }
    }

    pub fn drawing(&self, id: &str) -> Option<Arc<Drawing>> {
        let state = self.state();
        state
            .followed
            .timetable
            .iter()
            .chain(&state.uploads)
            .find(|drawing| drawing.id == id)
            .cloned()
    }

    fn files(&self) -> Vec<PathBuf> {
        locked(&self.files).clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    /// Draws the followed files again if they have changed, and returns their new warnings.
    fn refresh(&self) -> Result<Vec<Problem>> {
        let settings = self.followed_settings();
        let version = self.version(settings.as_ref().ok());
        if self.state().followed.version == version {
            return Ok(Vec::new());
        }
        let drawn = settings.and_then(|settings| self.draw(&settings));
        let followed = &mut self.state().followed;
        followed.version = version;
        followed.run.clone_from(&self.run);
        followed.source = self.source(&Form::default());
        followed.error = drawn.as_ref().err().map(|problem| problem.say(self.look.lang));
        let (drawing, doubts) = drawn?;
        followed.warnings = self.in_words(&doubts, &drawing);
        followed.timetable = Some(drawing);
        Ok(doubts)
    }

    fn followed_settings(&self) -> Result<Settings> {
        let files = self.files();
        let mut settings = (self.resolve)(&files)?;
        if files.is_empty() {
            settings.timetables = vec![Timetable::of(vec![Input::sample()])];
            // The flags that say how to read are for uploads.
            (settings.reading, settings.hours) = (Options::default(), None);
        }
        Ok(settings)
    }

    /// Those that the form's fields go on top of.
    pub fn settings_under(&self, form: &Form) -> Result<Settings> {
        if form.timetables.is_empty() { self.followed_settings() } else { (self.resolve)(&[]) }
    }

    fn form_settings(&self, form: &Form) -> Result<Settings> {
        let mut settings = self.settings_under(form)?;
        form.fill(&mut settings, self.look.lang)?;
        Ok(settings)
    }

    fn draw(&self, settings: &Settings) -> Result<(Arc<Drawing>, Vec<Problem>)> {
        let (drawing, doubts) = Drawing::new(settings)?;
        Ok((Arc::new(drawing), doubts))
    }

    fn version(&self, settings: Option<&Settings>) -> String {
        let files = self.files();
        let others = settings.into_iter().flat_map(Settings::files).filter_map(Input::path);
        let paths = files.iter().map(PathBuf::as_path).chain(others);
        let states: Vec<_> = paths.map(file_state).collect();
        format!("{}-{:x}", self.run, digest(states.iter().map(String::as_str)))
    }

    fn source(&self, form: &Form) -> String {
        let lang = self.look.lang;
        let followed: Vec<_> = self.files().iter().map(|path| path.display().to_string()).collect();
        let timetables = match (&form.timetables[..], &followed[..]) {
            ([], []) => Words::Sample.say(lang),
            ([], _) => format!("{}: {}", Words::Followed.say(lang), followed.join(", ")),
            (uploaded, _) => format!("{}: {}", Words::Uploaded.say(lang), names(uploaded)),
        };
        if form.changes.is_empty() {
            timetables
        } else {
            format!("{timetables} + {}", names(&form.changes))
        }
    }

    fn in_words(&self, doubts: &[Problem], drawing: &Drawing) -> Vec<String> {
        doubts
            .iter()
            .map(|doubt| doubt.say(self.look.lang))
            .chain(drawing.clashes.clone())
            .collect()
    }
}

fn file_state(path: &Path) -> String {
    format!("{path:?} {:?}", path.metadata().map(|file| (file.len(), file.modified().ok())).ok())
}

fn names(files: &[Upload]) -> String {
    files.iter().map(|file| file.name.as_str()).collect::<Vec<_>>().join(", ")
}
