//! `timetable-gen check`.

use std::io::Write;

use anyhow::{Result, bail};
use games_core::cli;
use games_core::lang::Lang;
use timetable_gen::clashes::Report;
use timetable_gen::load::{self, Loaded};
use timetable_gen::model::Kind;
use timetable_gen::words::{Say, words};

use super::{flags, solve};
use crate::args::Check;
use crate::{disk, stderr};

words! {
    enum Verdict {
        One => ["počet kolizí: 1", "počet kolízií: 1", "found 1 clash"],
        Several { count: usize } => ["počet kolizí: {count}", "počet kolízií: {count}", "found {count} clashes"],
    }
}

pub fn run(args: &Check, lang: Lang) -> Result<()> {
    let mut settings = flags::to_read(&args.files, &args.reading, lang)?;
    settings.ignored_rooms.extend(args.ignore_room.iter().cloned());
    // Whoever the site is for, a clash may be with anybody's lesson.
    settings.selection.widen();
    let Loaded { year, warnings } = load::read(&settings, &disk::sources_for_one_load(&settings))?;
    stderr::warn(&warnings, lang);
    let (ignored, unknown) = settings.ignored_rooms(&year.names(Kind::Room));
    stderr::warn(&unknown, lang);

    let report = Report::new(&year, &ignored);
    stderr::warn(&report.warnings, lang);
    let mut out = cli::stdout();
    let written = report.write(&mut out, lang).and_then(|()| out.flush());
    let of_loads = match (&args.loads, year.periods().last()) {
        (Some(loads), Some(latest)) => solve::check_loads(
            &latest.school,
            (loads, args.rules.as_deref()),
            &settings.reading,
            lang,
        ),
        _ => Ok(()),
    };
    // The verdict stands even if nobody reads the whole report.
    match report.count() {
        0 => of_loads.and(Ok(written?)),
        1 => bail!(Verdict::One.say(lang)),
        count => bail!(Verdict::Several { count }.say(lang)),
    }
}
