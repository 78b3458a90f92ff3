//! The files that the command line names.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use games_core::files::MAX_BYTES;
use games_core::lang::Lang;

use crate::args::Reading;
use crate::import::{self, Imported, Importer, Options};
use crate::problem::{At, Place, Result, causes, require};
use crate::render::page::Look;
use crate::warnings;

pub const SAMPLE: &str = include_str!(concat!(env!("DATA_DIR"), "/vzor.json"));

causes! {
    pub enum BadFile {
        Missing => ["no such file or folder", "takový soubor ani složka neexistuje", "taký súbor ani priečinok neexistuje"],
        Folder => ["this is a folder, not a file", "tohle je složka, ne soubor", "toto je priečinok, nie súbor"],
        Forbidden => ["permission denied", "chybí oprávnění", "chýba oprávnenie"],
        Failed { detail: String } => ["{detail}", "nelze přečíst ({detail})", "nedá sa prečítať ({detail})"],
        TooLarge { limit: usize } => [
            "the file is larger than the limit of {limit} MiB",
            "soubor je větší než limit {limit} MiB",
            "súbor je väčší ako limit {limit} MiB",
        ],
    }
}

impl BadFile {
    pub const TOO_LARGE: Self = Self::TooLarge { limit: MAX_BYTES >> 20 };
}

impl From<io::Error> for BadFile {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::IsADirectory => Self::Folder,
            ErrorKind::PermissionDenied => Self::Forbidden,
            _ => Self::Failed { detail: error.to_string() },
        }
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_standard_stream(path) { "stdin".to_owned() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_within_limit(path).at(|| Place::File(name(path)))
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>, BadFile> {
    let stream: Box<dyn Read> =
        if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    require!(bytes.len() <= MAX_BYTES, BadFile::TOO_LARGE);
    Ok(bytes)
}

pub fn school(paths: &[PathBuf], options: &Options) -> Result<Imported> {
    let mut importer = Importer::new(options);
    for path in paths {
        importer.read(&name(path), read(path)?)?;
    }
    importer.finish()
}

/// Prints the warnings about the file of `--hours`, in `lang`.
pub fn options(reading: &Reading, lang: Lang) -> Result<Options> {
    let mut options = Options {
        format: reading.input_format,
        encoding: reading.encoding,
        days: reading.days.clone(),
        cells: reading.cell.clone(),
        ..Options::default()
    };
    if let Some(path) = &reading.hours {
        let (bells, doubts) = import::read_bells(&name(path), read(path)?, &options)?;
        warnings::print(&doubts, lang);
        options.bells = bells;
    }
    Ok(options)
}

pub fn look(css: Option<&Path>, lang: Lang) -> Result<Look> {
    let css = match css {
        Some(path) => import::decode(&read(path)?, None).at(|| Place::File(name(path)))?,
        None => String::new(),
    };
    Ok(Look { lang, css })
}
