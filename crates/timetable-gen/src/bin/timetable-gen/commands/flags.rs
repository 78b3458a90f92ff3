//! Turns the flags into the library's `Settings`.

use std::path::PathBuf;

use anyhow::Result;
use games_core::cli::wrong_call;
use games_core::lang::Lang;
use jiff::Timestamp;
use timetable_gen::input::Input;
use timetable_gen::model::{self, Dates, Holiday, Kind, Rotation, Term, TypedDate, WeekKey};
use timetable_gen::problem;
use timetable_gen::settings::{Settings, Timetable, is_settings};

use crate::args::{Calendar, Generate, Reading, Selection};
use crate::disk;

/// Those of the main command.
pub fn to_generate(args: &Generate, lang: Lang) -> Result<Settings> {
    let term = args.calendar.term.map(|dates| term(&args.calendar, dates)).transpose();
    let mut settings = Settings {
        title: args.title.clone().filter(|title| !title.is_empty()),
        out_dir: args.out_dir.clone(),
        css: args.css.as_ref().map(Input::from),
        selection: selection(&args.selection),
        term: term.map_err(|problem| wrong_call(problem.to_string()))?,
        ..to_read(&args.files, &args.reading, lang)?
    };
    settings.set_today(args.calendar.today);
    Ok(settings)
}

/// The settings of one `.toml`, or of a timetable's files. The flags come on top.
pub fn to_read(files: &[PathBuf], flags: &Reading, lang: Lang) -> Result<Settings> {
    let mut settings = match files {
        [file] if is_settings(file) => disk::settings(file, lang)?,
        _ if files.iter().any(|file| is_settings(file)) => {
            return Err(wrong_call("a file of settings names all the others, so give it alone"));
        }
        _ => {
            let timetable = Timetable::of(files.iter().map(Input::from).collect());
            Settings { timetables: vec![timetable], ..Settings::new(lang, Timestamp::now()) }
        }
    };
    apply(flags, &mut settings);
    Ok(settings)
}

pub fn apply(flags: &Reading, settings: &mut Settings) {
    let options = &mut settings.reading;
    options.format = flags.input_format.or(options.format);
    options.encoding = flags.encoding.or(options.encoding);
    if !flags.days.is_empty() {
        options.days.clone_from(&flags.days);
    }
    options.grid_of = flags.grid_of.or(options.grid_of);
    if !flags.cell.is_empty() {
        options.cells.clone_from(&flags.cell);
    }
    settings.hours = flags.hours.as_ref().map(Input::from).or(settings.hours.take());
}

fn selection(flags: &Selection) -> model::Selection {
    let mut owners = Kind::ALL.into_iter().zip([&flags.class, &flags.teacher, &flags.room]);
    let owner = owners.find_map(|(kind, name)| Some((kind, name.clone()?)));
    model::Selection { owner, groups: flags.group.clone(), week: flags.week.clone() }
}

fn term(flags: &Calendar, dates: Dates) -> problem::Result<Term> {
    let labels = flags.cycle.iter().map(WeekKey::of).collect();
    let settled = |date: Option<TypedDate>| date.map(|date| date.settle(dates)).transpose();
    let holidays = flags.holiday.iter().map(|days| days.settle(dates).map(Holiday::from));
    Ok(Term {
        holidays: holidays.collect::<Result<_, _>>()?,
        zone: flags.timezone.clone(),
        odd_week: settled(flags.odd_week)?,
        cycle: settled(flags.cycle_start)?.map(|start| Rotation { labels, start }),
        ..Term::new(dates)
    })
}
