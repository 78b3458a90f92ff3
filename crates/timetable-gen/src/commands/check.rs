//! `timetable-gen check`.

use std::io::Write;

use anyhow::{Result, bail};
use games_core::cli;
use games_core::lang::Lang;

use crate::args::Check;
use crate::model::{Kind, Name, School};
use crate::problem::causes;
use crate::{clashes, input, view, warnings};

causes! {
    enum Note {
        NoWeeks => [
            "Untis's GPU001 has no weeks, so lessons that take turns from week to week are listed as clashes too",
            "GPU001 z Untisu neobsahuje týdny, takže jako kolize jsou uvedeny i hodiny, které se po týdnech střídají",
            "GPU001 z Untisu neobsahuje týždne, takže ako kolízie sú uvedené aj hodiny, ktoré sa po týždňoch striedajú",
        ],
    }
}

pub fn run(args: &Check, lang: Lang) -> Result<()> {
    let imported = input::school(&args.files, &input::options(&args.reading, lang)?)?;
    warnings::print(&imported.warnings, lang);
    let school = &imported.school;
    let found = clashes::find(school, &ignored_rooms(school, &args.ignore_room, lang));
    warnings::print(&clashes::doubts(school, lang), lang);
    if found.count > 0 && school.lacks_weeks {
        warnings::print([&Note::NoWeeks.into()], lang);
    }
    let mut out = cli::stdout();
    let written = clashes::report(&mut out, &found, lang).and_then(|()| out.flush());
    // The verdict stands even if nobody reads the whole report.
    if found.count > 0 {
        bail!(verdict(found.count, lang));
    }
    Ok(written?)
}

/// A room that this week's export lacks must not stop a script that runs every week.
fn ignored_rooms<'a>(school: &'a School, wanted: &[String], lang: Lang) -> Vec<&'a Name> {
    let known = school.names(Kind::Room);
    let mut rooms = Vec::new();
    for room in wanted {
        match view::find(Kind::Room, room, known.iter().copied()) {
            Ok(room) => rooms.push(room),
            Err(unknown) => warnings::print([&unknown], lang),
        }
    }
    rooms
}

fn verdict(clashes: usize, lang: Lang) -> String {
    match lang {
        Lang::Cs => format!("počet kolizí: {clashes}"),
        Lang::Sk => format!("počet kolízií: {clashes}"),
        Lang::En => format!("found {}", lang.count(clashes, ["clash", "clashes", "clashes"])),
    }
}
