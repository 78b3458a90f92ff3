//! From the bytes of any known format to the model.
//!
//! `recognise` tells the format, whose reader gives a file's `FileContent`. Most formats list their
//! lessons in no order, and `records` arranges those. `importer` makes one school of all files.

mod asc;
mod bakalari_api;
mod bakalari_xml;
mod causes;
mod cell_pattern;
mod changes;
mod content;
mod days;
mod fet;
mod hours;
mod importer;
mod json;
mod namesakes;
mod native;
mod options;
pub(crate) mod recognise;
mod records;
mod review;
pub(crate) mod source;
pub(crate) mod table;
mod text;
mod typed_bells;
pub(crate) mod xml;

pub use cell_pattern::{CellPattern, likely_pattern};
pub use changes::DatedFile;
pub use hours::number as hour;
pub use importer::{Imported, Importer};
pub use options::{Format, GridOf, Options};
pub use recognise::read_bells;

pub use text::decode;
pub use typed_bells::typed_bells;
