//! The main command: files in; a page, a site, a calendar, JSON or CSV out.

use std::io::{self, Write};

use games_core::files;
use timetable_gen::build::{Document, document};
use timetable_gen::input::is_standard_stream;

use super::{Languages, build, flags, wrong_calls};
use crate::args::Generate;
use crate::{disk, stderr};

pub fn run(args: &Generate, langs: Languages) -> anyhow::Result<()> {
    wrong_calls::check(args)?;
    let settings = flags::to_generate(args, langs.pages)?;
    if let Some(folder) = &settings.out_dir {
        return build::write_site(&settings, folder, langs.messages).map(drop);
    }
    let Document { text, warnings } =
        document(args.format, &settings, &disk::sources_for_one_load(&settings))?;
    stderr::warn(&warnings, langs.messages);
    match args.output.as_deref() {
        Some(path) if !is_standard_stream(path) => files::write(path, text.as_bytes()),
        _ => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}
