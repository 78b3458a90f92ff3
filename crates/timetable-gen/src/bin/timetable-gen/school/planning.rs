//! The files in which a timetable is made, as they are at one moment.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use games_core::lang::Lang;
use timetable_gen::folder::{Cells, Part, Table};
use timetable_gen::import;
use timetable_gen::input::{BadFile, Input, Source, Sources};
use timetable_gen::model::digest;
use timetable_gen::problem::{At, Place, Result};
use timetable_gen::solve::File;
use timetable_gen::solve::board::Board;
use timetable_gen::solve::rule_book::RuleBook;

pub struct Planning {
    /// In the order of [`Part::ALL`].
    files: [PartFile; 3],
    lang: Lang,
    board: OnceLock<Result<Option<Board>>>,
}

struct PartFile {
    /// Within the school's folder.
    name: &'static str,
    /// Empty while there is no such file.
    text: Result<String>,
}

impl Planning {
    /// Those that `new` looks for.
    pub fn paths(folder: &Path, lang: Lang) -> Vec<PathBuf> {
        Part::ALL.iter().flat_map(|part| part.names(lang)).map(|name| folder.join(name)).collect()
    }

    pub fn new(folder: &Path, sources: &Sources, lang: Lang) -> Self {
        let exists = |name: &&str| {
            let source = sources.get(&folder.join(name));
            !matches!(source, Some(Source::Unreadable(BadFile::Missing)))
        };
        let file = |part: Part| match part.names(lang).into_iter().find(exists) {
            Some(name) => {
                let input = Input::from(&folder.join(name));
                let decode = |bytes: Vec<u8>| import::decode(&bytes, None).at(|| input.place());
                PartFile { name, text: sources.read(&input).and_then(decode) }
            }
            None => PartFile { name: part.names(lang)[0], text: Ok(String::new()) },
        };
        Self { files: Part::ALL.map(file), lang, board: OnceLock::new() }
    }

    pub fn name(&self, part: Part) -> &'static str {
        self.files[part as usize].name
    }

    pub fn place(&self, part: Part) -> Place {
        Place::File(self.name(part).to_owned())
    }

    pub fn text(&self, part: Part) -> Result<&str> {
        self.files[part as usize].text.as_deref().map_err(Clone::clone)
    }

    /// Of these files' contents.
    pub fn version(&self, parts: &[Part]) -> String {
        let texts = parts.iter().map(|&part| self.text(part).unwrap_or("?"));
        format!("{:x}", digest(texts))
    }

    pub fn table(&self, part: Part) -> Result<Table> {
        let text = self.text(part)?;
        Ok(if text.trim().is_empty() { part.blank(self.lang) } else { Table::new(text.to_owned()) })
    }

    pub fn rule_book(&self) -> Result<RuleBook> {
        RuleBook::new(self.text(Part::Rules)?).at(|| self.place(Part::Rules))
    }

    /// None while there are no loads.
    pub fn board(&self) -> Result<Option<&Board>> {
        let board = self.board.get_or_init(|| self.read_board());
        board.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    fn read_board(&self) -> Result<Option<Board>> {
        let loads = self.table(Part::Loads)?;
        if loads.is_empty() {
            return Ok(None);
        }
        let loads = File { name: self.name(Part::Loads).to_owned(), bytes: loads.text().into() };
        let rules = (self.text(Part::Rules)?, self.place(Part::Rules));
        let draft: Vec<Cells> = self.table(Part::Draft)?.rows().map(|(_, row)| row).collect();
        Board::read(loads, rules, &draft, self.lang).map(Some)
    }
}
