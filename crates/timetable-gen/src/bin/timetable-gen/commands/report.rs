//! `timetable-gen report`.

use std::io::{self, Write};

use anyhow::Result;
use games_core::files;
use timetable_gen::input::is_standard_stream;
use timetable_gen::load::{self, Loaded};
use timetable_gen::report::{Statement, day_sheet};

use super::Languages;
use crate::args::{Report, ReportFormat};
use crate::{disk, stderr};

pub fn run(args: &Report, langs: Languages) -> Result<()> {
    let mut settings = disk::settings(&args.file, langs.pages)?;
    // The office answers for the whole school, whichever part of it the site shows.
    settings.selection.widen();
    let near = settings.term.as_ref().map_or(settings.today.into(), |term| term.dates);
    let typed = args.date.map(|dates| dates.settle(near)).transpose()?;
    let dates = args.month.or(typed).unwrap_or(settings.today.into());
    // The warnings of a whole year's changes are for `build` and `check`.
    let Loaded { year, .. } = load::read(&settings, &disk::sources(&settings))?;

    let is_one_day = args.month.is_none() && !args.date.is_some_and(|dates| dates.is_range());
    let text = if is_one_day && args.format == ReportFormat::Html {
        day_sheet(&year, &settings, dates.first)?
    } else {
        let statement = Statement::new(&year, dates)?;
        stderr::warn(&statement.warnings, langs.messages);
        match args.format {
            ReportFormat::Html => statement.html(&settings),
            ReportFormat::Csv => statement.csv(settings.lang),
            ReportFormat::Json => statement.json(),
        }
    };
    match args.output.as_deref() {
        Some(path) if !is_standard_stream(path) => files::write(path, text.as_bytes()),
        _ => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}
