//! A step while it is being put together. Nothing of it is on the disk yet.

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;
use timetable_gen::folder::{Cells, Ledger, Part, Table};
use timetable_gen::import;
use timetable_gen::input::Input;
use timetable_gen::problem::{At, Result};
use timetable_gen::settings::Editor;
use timetable_gen::solve::rule_book::RuleBook;

use super::Snapshot;
use crate::disk;

/// Without it Excel takes UTF-8 for the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// File systems allow 255 bytes, and Windows 260 characters for the whole path.
const LONGEST_NAME: usize = 100;

/// A file that the user has sent.
#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

pub struct Draft<'a> {
    pub before: &'a Snapshot,
    copies: Vec<(PathBuf, Vec<u8>)>,
    /// By their names in the folder.
    texts: IndexMap<String, Text>,
}

struct Text {
    /// What undoing goes back to, which keeps a table that this step has begun.
    old: String,
    new: String,
}

impl Upload {
    pub fn new(name: &str, bytes: Arc<[u8]>) -> Self {
        Self { name: name.to_owned(), bytes }
    }

    /// The name of its copy, which is one plain file on any system.
    pub fn safe_name(&self) -> String {
        let name = self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name);
        let name = name.replace(|c: char| c.is_control() || ":*?\"<>|".contains(c), "_");
        // The end is kept, for its extension.
        let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
        let name = name.trim_start_matches(['.', '~', ' ']).trim_end_matches(['.', ' ']);
        let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
        let stem = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem);
        if name.is_empty() || is_device { format!("_{name}") } else { name.to_owned() }
    }
}

impl<'a> Draft<'a> {
    pub fn new(before: &'a Snapshot) -> Self {
        Self { before, copies: Vec::new(), texts: IndexMap::new() }
    }

    pub fn edit_settings<T>(&mut self, edit: impl FnOnce(&mut Editor) -> Result<T>) -> Result<T> {
        let name = self.settings_name();
        let mut editor = Editor::new(&self.text(&name)?).at(|| self.input(&name).place())?;
        let outcome = edit(&mut editor)?;
        self.set_text(&name, editor.text());
        Ok(outcome)
    }

    /// The first use of a table begins it, and names it last in the settings, so that its rows
    /// have the last word.
    pub fn edit_table(
        &mut self,
        ledger: Ledger,
        edit: impl FnOnce(&mut Table) -> Result<()>,
    ) -> Result<()> {
        let name = match self.before.ledger_name(ledger) {
            Some(name) => name,
            None => self.begin_table(ledger)?,
        };
        let mut table = Table::new(self.text(&name)?);
        edit(&mut table).at(|| self.input(&name).place())?;
        self.set_text(&name, table.text().to_owned());
        Ok(())
    }

    pub fn append(&mut self, ledger: Ledger, rows: &[Cells]) -> Result<()> {
        let lang = self.before.lang;
        self.edit_table(ledger, |table| table.append(rows, lang))
    }

    pub fn remove_rows(&mut self, ledger: Ledger, numbers: &[usize]) -> Result<()> {
        self.edit_table(ledger, |table| {
            table.remove(numbers);
            Ok(())
        })
    }

    pub fn edit_loads(&mut self, edit: impl FnOnce(&mut Table) -> Result<()>) -> Result<()> {
        let planning = &self.before.planning;
        let mut table = planning.table(Part::Loads)?;
        edit(&mut table).at(|| planning.place(Part::Loads))?;
        self.set_text(planning.name(Part::Loads), table.text().to_owned());
        Ok(())
    }

    pub fn edit_rules(&mut self, edit: impl FnOnce(&mut RuleBook)) -> Result<()> {
        let mut book = self.before.planning.rule_book()?;
        edit(&mut book);
        self.set_text(self.before.planning.name(Part::Rules), book.text());
        Ok(())
    }

    /// In place of all that the loads or the draft had.
    pub fn set_rows(&mut self, part: Part, rows: &[Cells]) -> Result<()> {
        // What cannot be read could not be brought back.
        self.before.planning.text(part)?;
        let mut table = part.blank(self.before.lang);
        table.append(rows, self.before.lang)?;
        self.set_text(self.before.planning.name(part), table.text().to_owned());
        Ok(())
    }

    fn begin_table(&mut self, ledger: Ledger) -> Result<String> {
        let (lang, key) = (self.before.lang, [ledger.key()]);
        let name = ledger.file_name(lang).to_owned();
        self.edit_settings(|editor| {
            editor.set_list(&key, &[editor.texts(&key), vec![name.clone()]].concat());
            Ok(())
        })?;
        let settings = self.settings_name();
        let settings = &mut self.texts[&settings];
        settings.old.clone_from(&settings.new);
        // It may be there from a step that was cut short, or from before the settings lost it.
        let input = self.input(&name);
        let text = if self.before.folder().join(&name).exists() {
            import::decode(&disk::read([&input]).read(&input)?, None)?
        } else {
            ledger.blank(lang)
        };
        self.texts.insert(name.clone(), Text { old: text.clone(), new: text });
        Ok(name)
    }

    /// Returns the copy's name for the settings. It replaces no file, and keeps its own name,
    /// which may be that of its class.
    pub fn copy(&mut self, upload: &Upload) -> String {
        let folder = self.before.lang.pick("soubory", "subory", "files");
        let names = (1..).map(|nth| match nth {
            1 => format!("{folder}/{}", upload.safe_name()),
            _ => format!("{folder}/{nth}/{}", upload.safe_name()),
        });
        let path = |name: &String| self.before.folder().join(name);
        let is_free = |name: &String| {
            path(name).symlink_metadata().is_err()
                && self.copies.iter().all(|(it, _)| *it != path(name))
        };
        let name = names.into_iter().find(is_free).expect("the names have no end");
        self.copies.push((path(&name), upload.bytes.to_vec()));
        name
    }

    pub(super) fn text(&self, name: &str) -> Result<String> {
        match self.texts.get(name) {
            Some(text) => Ok(text.new.clone()),
            None => self.before.text(&self.before.folder().join(name)),
        }
    }

    /// Only for a file whose `text` could be read.
    pub(super) fn set_text(&mut self, name: &str, new: String) {
        let old = self.texts.get(name).map(|text| text.old.clone());
        let old = old.or_else(|| self.text(name).ok()).unwrap_or_default();
        self.texts.insert(name.to_owned(), Text { old, new });
    }

    /// What undoing takes back: each text's name, and how it read before and after.
    pub(super) fn texts(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        let changed = self.texts.iter().filter(|(_, text)| text.old != text.new);
        changed.map(|(name, text)| (name.as_str(), text.old.as_str(), text.new.as_str()))
    }

    pub(super) fn changes_settings(&self) -> bool {
        self.texts().any(|(name, ..)| name == self.settings_name())
    }

    /// The files to write, with the settings last.
    pub(super) fn edits(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut edits = self.copies.clone();
        for (name, Text { new, .. }) in &self.texts {
            let path = self.before.folder().join(name);
            if self.before.text(&path).ok().as_ref() != Some(new) {
                edits.push((path, bytes_of(name, new)));
            }
        }
        edits.sort_by_key(|(path, _)| *path == self.before.file);
        edits
    }

    fn settings_name(&self) -> String {
        self.before.file.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn input(&self, name: &str) -> Input {
        Input::from(&self.before.folder().join(name))
    }
}

/// A text as the file of this name has it.
pub fn bytes_of(name: &str, text: &str) -> Vec<u8> {
    let mark = if name.ends_with(".csv") { BYTE_ORDER_MARK } else { "" };
    format!("{mark}{text}").into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_uploads_name_is_one_plain_file() {
        for (sent, kept) in [
            ("1.A.csv", "1.A.csv"),
            ("../../timetable.csv", "timetable.csv"),
            ("C:\\Users\\a:b.csv", "a_b.csv"),
            ("..", "_"),
            ("~$.hidden. ", "$.hidden"),
            ("COM1.csv", "_COM1.csv"),
        ] {
            assert_eq!(Upload::new(sent, [].into()).safe_name(), kept);
        }
    }
}
