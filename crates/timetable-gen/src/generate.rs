//! The main command: files in; a page, a site, a calendar, JSON or CSV out.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use games_core::cli::{warn, wrong_call};
use games_core::files;
use games_core::lang::Lang;

use crate::args::{Calendar, Format, Generate, Selection};
use crate::input;
use crate::model::{Lesson, Name, School, WeekKey};
use crate::render::page::Look;
use crate::render::{csv, ics, json};
use crate::site::{self, Site};
use crate::term::{Cycle, Term};
use crate::view::{self, Filter, Kind, View};

pub fn run(args: &Generate, lang: Lang) -> Result<()> {
    check_call(args)?;
    let look = input::look(args.css.as_deref(), lang)?;
    let imported = input::school(&args.files, &input::options(&args.reading)?)?;
    imported.warnings.iter().for_each(warn);
    let mut school = imported.school;
    let (owner, filter) = select(&mut school, &args.selection)?;
    let term = term(&args.calendar, &school);

    let kind = owner.as_ref().map_or(Kind::Class, |(kind, _)| *kind);
    let views = || {
        let mut views = View::all(&school, kind, &filter);
        views.retain(|view| owner.as_ref().is_none_or(|(_, name)| name == view.name));
        views
    };
    if let Some(folder) = &args.out_dir {
        let title = args.title.as_ref().map(Name::as_str).filter(|title| !title.is_empty());
        let site = Site { look: &look, title, term: term.as_ref() };
        return write_site(folder, &site, &school, views(), &filter);
    }
    if args.format == Format::Json || args.format != Format::Csv && kind == Kind::Class {
        warn_of_classless(school.classless(), "teachers' and rooms' timetables and CSV have them");
    }
    let text = match (args.format, &term) {
        (Format::Json, _) => json::json(&school, lang)?,
        (Format::Csv, _) => {
            if csv::joins_days(&school) {
                warn(
                    "a class has lessons on two days of the same name, which become one day in CSV",
                );
            }
            csv::csv(&school, lang)?
        }
        (_, Some(term)) => calendar(&views(), &look, term)?,
        (_, None) => look.standalone(&views()),
    };
    match args.output.as_deref().filter(|path| !input::is_standard_stream(path)) {
        Some(path) => files::write(path, text.as_bytes()),
        None => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}

/// Refuses flags that would do nothing, or harm.
fn check_call(args: &Generate) -> Result<()> {
    let (is_site, has_term) = (args.out_dir.is_some(), args.calendar.term.is_some());
    let real = |path: &Path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    let mut inputs = args.files.iter().chain(&args.css).chain(&args.reading.hours);
    let overwrites = args
        .output
        .as_deref()
        .and_then(real)
        .is_some_and(|output| inputs.any(|input| real(input).as_ref() == Some(&output)));
    let extension = args.output.as_deref().and_then(Path::extension).and_then(OsStr::to_str);
    let named = extension.and_then(|extension| Format::from_str(extension, true).ok());
    let names_other_format = named.is_some_and(|named| named != Format::Html);
    let wrong = match args.format {
        _ if overwrites => "--output names a file that is also read; choose another",
        Format::Json | Format::Csv if is_site => {
            "--out-dir writes pages; for JSON or CSV use --output FILE"
        }
        Format::Html if names_other_format => {
            "--output is named like JSON, CSV or a calendar, but would get a page; add its --format"
        }
        Format::Ics if !has_term => {
            "a calendar needs its dates, as in --term 2026-09-01..2027-06-30"
        }
        Format::Html | Format::Json | Format::Csv if has_term && !is_site => {
            "--term needs --format ics or --out-dir"
        }
        Format::Json | Format::Csv | Format::Ics if args.css.is_some() && !is_site => {
            "--css needs --format html"
        }
        _ => return Ok(()),
    };
    Err(wrong_call(wrong))
}

/// Narrows the school to what was asked for, and names whose timetable that is.
fn select(school: &mut School, selection: &Selection) -> Result<(Option<(Kind, Name)>, Filter)> {
    let mut wanted =
        Kind::ALL.into_iter().zip([&selection.class, &selection.teacher, &selection.room]);
    let mut owner = None;
    if let Some((kind, wanted)) = wanted.find_map(|(kind, name)| Some((kind, name.as_ref()?))) {
        let name = view::find(kind.word(), wanted, kind.names(school))?.clone();
        if kind == Kind::Class {
            school.timetables.retain(|timetable| timetable.class.as_ref() == Some(&name));
        }
        owner = Some((kind, name));
    }
    let filter = Filter::apply(school, &selection.group, selection.week.as_deref())?;
    if let Some((kind @ (Kind::Teacher | Kind::Room), name)) = &owner {
        school.retain_lessons(|course| kind.names_in(course).contains(name));
        school.timetables.retain(|timetable| timetable.lessons().next().is_some());
        ensure!(
            !school.timetables.is_empty(),
            "the {} {name} has no lesson in those groups or weeks",
            kind.word()
        );
    }
    Ok((owner, filter))
}

fn term(args: &Calendar, school: &School) -> Option<Term> {
    let dates = args.term?;
    for off in args.holiday.iter().filter(|off| !off.overlaps(dates)) {
        warn(format!("the holiday from {} lies outside the term", off.first));
    }
    if school.timetables.iter().any(|timetable| timetable.snapshot.is_some()) {
        warn(
            "this export is a snapshot of one week, which the calendar repeats all term; \
             the permanent timetable is the right source",
        );
    }
    let term = Term {
        dates,
        holidays: args.holiday.clone(),
        zone: args.timezone.clone(),
        odd_week: args.odd_week,
        cycle: args
            .cycle_start
            .map(|start| Cycle { labels: args.cycle.iter().map(WeekKey::of).collect(), start }),
    };
    if term.misses_every_lesson(school) {
        warn("no lesson falls in the term outside its holidays, so a calendar has no events");
    }
    Some(term)
}

fn calendar(views: &[View], look: &Look, term: &Term) -> Result<String> {
    ics::ics(views, &look.title(views), &[], term, look.lang)
}

fn write_site<'a>(
    folder: &Path,
    site: &Site,
    school: &'a School,
    mut views: Vec<View<'a>>,
    filter: &'a Filter,
) -> Result<()> {
    let files = if let [view] = &views[..] {
        if view.kind == Kind::Class {
            warn_of_classless(school.classless(), "--teacher and --room show them");
        }
        site.single(view)?
    } else {
        let unseen =
            |lesson: &&Lesson| lesson.course.teachers.is_empty() && lesson.course.rooms.is_empty();
        warn_of_classless(school.classless().filter(unseen), "they have no teacher or room either");
        views.extend(
            [Kind::Teacher, Kind::Room]
                .into_iter()
                .flat_map(|kind| View::all(school, kind, filter)),
        );
        site.school(&views)?
    };
    site::write(folder, &files)
}

fn warn_of_classless<'a>(lessons: impl Iterator<Item = &'a Lesson>, remark: &str) {
    if let Some(warning) = view::classless_warning(lessons, remark) {
        warn(warning);
    }
}
