//! All that a running server holds. None of it is a school's state, which is in its folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use games_core::lang::Lang;
use jiff::Timestamp;
use jiff::civil::Date;
use sha2::{Digest, Sha256};
use timetable_gen::settings::Settings;

use super::{Preview, locked, token};
use crate::publish::{Progress, Refusal};
use crate::school::{Overrides, School, Upload, recent, settings_file};

pub struct App {
    pub preview: Preview,
    pub lang: Lang,
    /// Stands in for the clock.
    pub today: Option<Date>,
    /// Whether it was started on a school's folder, and so shows nothing without the secret.
    pub is_for_a_school: bool,
    /// It is a part of each address. A cookie would go to every port of this computer.
    secret: String,
    ticket: Mutex<Option<String>>,
    /// A school's number in its addresses is its place here, so each tab stays with its own.
    desks: Mutex<Vec<Arc<Desk>>>,
}

/// An open school.
pub struct Desk {
    pub school: School,
    /// The path that its pages share. It ends in a slash.
    pub address: String,
    /// Dropped files that wait for her word, under a token.
    pub dropped: Mutex<Option<(String, Vec<Upload>)>>,
    /// While the site is being sent.
    pub sending: Mutex<Option<Progress>>,
    /// What the hosting wants to know, until the next page has asked it.
    pub question: Mutex<Option<Refusal>>,
}

impl App {
    pub fn new(preview: Preview, school: Option<School>, lang: Lang, today: Option<Date>) -> Self {
        let app = Self {
            preview,
            lang: school.as_ref().map_or(lang, |school| school.read().lang),
            today,
            is_for_a_school: school.is_some(),
            secret: token(),
            ticket: Mutex::default(),
            desks: Mutex::default(),
        };
        if let Some(school) = school {
            recent::add(&school.file);
            app.add(school);
        }
        app
    }

    /// The path of the first page to show.
    pub fn entrance(&self) -> String {
        match self.desk(0) {
            Some(desk) if self.is_for_a_school => desk.address.clone(),
            _ => self.home(),
        }
    }

    /// The path of the page that founds and opens schools.
    pub fn home(&self) -> String {
        format!("/{}/", self.secret)
    }

    pub fn date(&self) -> Date {
        self.today.unwrap_or(Settings::new(self.lang, Timestamp::now()).today)
    }

    pub fn is_secret(&self, text: &str) -> bool {
        is_same_token(text, &self.secret)
    }

    /// A browser is started with this in place of the secret, since other users of the computer
    /// can read its command line.
    pub fn new_ticket(&self) -> String {
        locked(&self.ticket).insert(token()).clone()
    }

    /// A ticket holds once.
    pub fn takes_ticket(&self, text: &str) -> bool {
        locked(&self.ticket).take_if(|ticket| is_same_token(text, ticket)).is_some()
    }

    pub fn desk(&self, number: usize) -> Option<Arc<Desk>> {
        locked(&self.desks).get(number).cloned()
    }

    /// The desk of the school with this file of settings.
    pub fn open(&self, file: &Path) -> Arc<Desk> {
        let school = School::new(file, Overrides::none(self.lang, self.today));
        recent::add(&school.file);
        let known = locked(&self.desks).iter().find(|it| it.school.file == school.file).cloned();
        known.unwrap_or_else(|| self.add(school))
    }

    /// Opens what a click has brought, and gives the path of its page. With no files that is the
    /// school that was last opened.
    pub fn show(&self, files: Vec<PathBuf>) -> String {
        let school = match &files[..] {
            [] => recent::schools().into_iter().next(),
            [only] => settings_file(only),
            _ => None,
        };
        if let Some(file) = school {
            return self.open(&file).address.clone();
        }
        self.preview.follow(files);
        self.home()
    }

    fn add(&self, school: School) -> Arc<Desk> {
        let mut desks = locked(&self.desks);
        let address = format!("{}school/{}/", self.home(), desks.len());
        let desk = Desk {
            school,
            address,
            dropped: Mutex::default(),
            sending: Mutex::default(),
            question: Mutex::default(),
        };
        Arc::clone(desks.push_mut(Arc::new(desk)))
    }
}

/// By their digests, so that the time taken tells nothing of how much was right.
fn is_same_token(one: &str, other: &str) -> bool {
    Sha256::digest(one) == Sha256::digest(other)
}
