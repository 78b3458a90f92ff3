//! The files that the command line names.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use games_core::files;
use games_core::lang::Lang;

use crate::args::Reading;
use crate::import::{self, Imported, Importer, Options};
use crate::model::Bells;
use crate::render::page::Look;

pub const SAMPLE: &str = include_str!(concat!(env!("DATA_DIR"), "/vzor.json"));

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn school(paths: &[PathBuf], options: &Options) -> Result<Imported> {
    let mut importer = Importer::new(options);
    for path in paths {
        if is_standard_stream(path) {
            importer.read("stdin", files::read_from(io::stdin()).context("stdin")?)?;
        } else {
            importer.read(&path.display().to_string(), files::read(path)?)?;
        }
    }
    importer.finish()
}

pub fn options(reading: &Reading) -> Result<Options> {
    let bells = match &reading.hours {
        Some(path) => import::read_bells(&files::read_text(path)?)
            .with_context(|| path.display().to_string())?,
        None => Bells::new(),
    };
    Ok(Options { format: reading.input_format, days: reading.days.clone(), bells })
}

pub fn look(css: Option<&Path>, lang: Lang) -> Result<Look> {
    Ok(Look { lang, css: css.map(files::read_text).transpose()?.unwrap_or_default() })
}
