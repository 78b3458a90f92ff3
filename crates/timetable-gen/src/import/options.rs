//! What the user knows and a file may not say.

use games_core::files::Encoding;

use super::cell_pattern::CellPattern;
use crate::model::{Bells, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Json,
    #[value(alias = "tsv")]
    Csv,
    Xlsx,
    Ods,
    Xls,
    BakalariXml,
    BakalariJson,
    Asc,
    Untis,
    Fet,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Option<Format>,
    pub encoding: Option<Encoding>,
    /// The names of the days, from Monday on.
    pub days: Vec<Name>,
    /// They replace the files' own.
    pub bells: Bells,
    /// How a grid's cells read. The first that fits wins.
    pub cells: Vec<CellPattern>,
}
