//! `timetable-gen free`.

use std::io::{self, Write};

use anyhow::Result;
use games_core::cli;
use games_core::lang::Lang;
use games_core::style::Style;
use games_core::text::{align_left, json_line, width};
use jiff::civil::Date;
use serde_json::json;
use timetable_gen::load::{self, Loaded};
use timetable_gen::model::{Hour, Kind, Name, Term, Word};
use timetable_gen::problem::{Problem, causes};
use timetable_gen::words::{Say, words};
use timetable_gen::year::Agenda;

use super::flags;
use crate::args::Free;
use crate::{disk, stderr};

causes! {
    enum OddQuestion {
        DayOff { date: Date } => [
            "{date} se neučí",
            "{date} sa neučí",
            "nobody has a lesson on {date}",
        ],
        IdleHour { date: Date, hour: Hour } => [
            "{date} nemá {hour}. hodinu nikdo",
            "{date} nemá {hour}. hodinu nikto",
            "nobody has a lesson in hour {hour} on {date}",
        ],
    }
}

words! {
    enum Annotation {
        Doubtful => [
            "Nejspíš chybějí: všechny jejich hodiny toho dne převzali jiní",
            "Asi chýbajú: všetky ich hodiny v ten deň prevzali iní",
            "Likely absent: all their lessons that day went to others",
        ],
        OnStandby => ["pohotovost", "pohotovosť", "on standby"],
        MayBeAbsent => [
            "možná chybí: ten den má zrušenou nebo suplovanou hodinu",
            "možno chýba: v ten deň má zrušenú alebo suplovanú hodinu",
            "may be absent: a change takes a lesson of theirs that day",
        ],
    }
}

pub fn run(args: &Free, lang: Lang) -> Result<()> {
    let mut settings = flags::to_read(&args.files, &args.reading, lang)?;
    let near = settings.term.as_ref().map_or(settings.today.into(), |term| term.dates);
    let date = args.date.map_or(Ok(settings.today), |date| date.settle(near))?;
    let is_undated = settings.term.is_none();
    let term = settings.term.get_or_insert_with(|| Term::new(date.into())).clone();
    settings.ignored_rooms.extend(args.ignore_room.iter().cloned());
    settings.selection.widen();
    // The warnings of a whole year's changes are for `build` and `check`, and would bury the answer.
    let Loaded { year, warnings } = load::read(&settings, &disk::sources_for_one_load(&settings))?;
    if is_undated {
        stderr::warn(&warnings, lang);
    }
    let agenda = year.day(date).ok_or_else(|| term.outside(date))?;
    stderr::warn(&odd_question(agenda, args.hour), lang);

    let (ignored, unknown) = settings.ignored_rooms(&year.names(Kind::Room));
    stderr::warn(&unknown, lang);
    let teachers = agenda.free(Kind::Teacher, args.hour);
    let mut rooms = agenda.free(Kind::Room, args.hour);
    rooms.retain(|room| !ignored.contains(room));
    let doubtful: Vec<_> = agenda.doubtful().iter().collect();
    let mut out = cli::stdout();
    if args.json {
        let free = json!({"teachers": shorts(&teachers), "rooms": shorts(&rooms), "doubtful": shorts(&doubtful)});
        writeln!(out, "{}", json_line(&free).trim_end())?;
    } else {
        let hour = (args.hour..args.hour + 1).say(lang);
        writeln!(out, "{}, {hour}", date.say(lang))?;
        let remark = |teacher: &Name| remark(agenda, teacher, args.hour).map(|it| it.say(lang));
        write_list(&mut out, &Word::Teachers.say(lang), &teachers, remark)?;
        if !doubtful.is_empty() {
            write_list(&mut out, &Annotation::Doubtful.say(lang), &doubtful, |_| None)?;
        }
        write_list(&mut out, &Word::Rooms.say(lang), &rooms, |_| None)?;
    }
    Ok(out.flush()?)
}

/// Everybody is free on a Sunday or in a fortieth hour, which is most likely a slip.
fn odd_question(agenda: Agenda, hour: Hour) -> Option<Problem> {
    let date = agenda.date;
    if agenda.lessons().next().is_none() {
        return Some(OddQuestion::DayOff { date }.into());
    }
    let is_idle = agenda.lessons().all(|lesson| !lesson.hours.contains(&hour));
    is_idle.then(|| OddQuestion::IdleHour { date, hour }.into())
}

fn shorts<'a>(names: &[&'a Name]) -> Vec<&'a str> {
    names.iter().map(|name| name.as_str()).collect()
}

/// Where her absence is known, the lessons that she has lost say nothing more.
fn remark(agenda: Agenda, teacher: &Name, hour: Hour) -> Option<Annotation> {
    let is_explained =
        agenda.absences().iter().any(|it| it.kind == Kind::Teacher && it.name == *teacher);
    if agenda.is_on_standby(teacher, hour) {
        Some(Annotation::OnStandby)
    } else if agenda.relieves(teacher) && !is_explained {
        Some(Annotation::MayBeAbsent)
    } else {
        None
    }
}

fn write_list(
    out: &mut impl Write,
    heading: &str,
    names: &[&Name],
    remark: impl Fn(&Name) -> Option<String>,
) -> io::Result<()> {
    writeln!(out, "\n{} ({})", Style::BOLD.paint(heading), names.len())?;
    let columns = names.iter().map(|name| width(name.as_str())).max().unwrap_or(0);
    for name in names {
        let line = format!("{}  {}", align_left(name.as_str(), columns), name.full().unwrap_or(""));
        write!(out, "  {}", line.trim_end())?;
        if let Some(remark) = remark(name) {
            write!(out, "  ({remark})")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
