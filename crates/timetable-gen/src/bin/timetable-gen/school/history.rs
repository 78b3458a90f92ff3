//! The list of steps: a line of JSON for each, only ever added to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use games_core::files::{MOMENT, patiently};
use games_core::lang::Lang;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use timetable_gen::folder::Splice;
use timetable_gen::words::{Say, words};

pub const FILE_NAME: &str = "history.jsonl";

words! {
    enum Words {
        Undone { step: String } => ["Vzato zpět: {step}", "Vzaté späť: {step}", "Undone: {step}"],
        Removed { thing: String } => ["Odebráno: {thing}", "Odobrané: {thing}", "Removed: {thing}"],
        Restored { thing: String } => ["Znovu platí: {thing}", "Znova platí: {thing}", "Brought back: {thing}"],
    }
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    pub time: Timestamp,
    #[serde(flatten)]
    pub summary: Summary,
    /// The number of the step that this one took back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undoes: Option<usize>,
    /// By the file's name.
    pub splices: Vec<(String, Splice)>,
}

/// A step in the user's words.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub what: String,
    /// What undoing it does, where "undone" before `what` would be a double negative.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reverse: Option<String>,
}

impl From<String> for Summary {
    fn from(what: String) -> Self {
        Self { what, reverse: None }
    }
}

impl Summary {
    pub fn removal(thing: String, lang: Lang) -> Self {
        let reverse = Some(Words::Restored { thing: thing.clone() }.say(lang));
        Self { what: Words::Removed { thing }.say(lang), reverse }
    }

    /// That of the step which takes this one back.
    pub fn reversed(&self, lang: Lang) -> Self {
        let undone = || Words::Undone { step: self.what.clone() }.say(lang);
        Self { what: self.reverse.clone().unwrap_or_else(undone), reverse: Some(self.what.clone()) }
    }
}

/// From the first on, which has the number 0.
pub struct History {
    steps: Vec<Step>,
    is_undone: Vec<bool>,
}

impl History {
    /// A line that a crash has cut short is passed over.
    pub fn read(file: &Path) -> Self {
        let bytes = fs::read(file).unwrap_or_default();
        let lines = bytes.split(|&byte| byte == b'\n');
        let steps: Vec<Step> = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        let mut is_undone = vec![false; steps.len()];
        for earlier in steps.iter().filter_map(|step| step.undoes) {
            if let Some(is_undone) = is_undone.get_mut(earlier) {
                *is_undone = true;
            }
        }
        Self { steps, is_undone }
    }

    pub fn get(&self, number: usize) -> Option<&Step> {
        self.steps.get(number)
    }

    pub fn is_undone(&self, number: usize) -> bool {
        self.is_undone[number]
    }

    pub fn latest_first(&self) -> impl Iterator<Item = (usize, &Step)> {
        self.steps.iter().enumerate().rev()
    }

    /// What a plain undo takes back, so that pressing it again goes further into the past.
    pub fn next_to_undo(&self) -> Option<(usize, &Step)> {
        self.latest_first().find(|&(number, _)| !self.is_undone(number) && !self.takes_away(number))
    }

    /// Undoing an undo brings a step back, and counts as that step.
    fn takes_away(&self, number: usize) -> bool {
        let earlier = self.steps[number].undoes;
        earlier.is_some_and(|earlier| earlier < number && !self.takes_away(earlier))
    }
}

pub fn append(file: &Path, step: &Step) -> io::Result<()> {
    let mut file = patiently(MOMENT, || File::options().append(true).create(true).open(file))?;
    // The break comes first, so that a line cut short spoils no other.
    file.write_all(format!("\n{}", serde_json::to_string(step)?).as_bytes())?;
    file.sync_all()
}
