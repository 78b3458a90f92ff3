//! `timetable-gen cover`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use games_core::cli::{self, wrong_call};
use games_core::files;
use games_core::lang::Lang;
use games_core::style::Style;
use games_core::text::{align_left, json_line, width};
use serde_json::{Value, json};
use timetable_gen::cover::{self, Candidate, Need, OpenDuty, Opening, Planner, Proposal, Row};
use timetable_gen::input::{Input, is_standard_stream};
use timetable_gen::load::{self, Loaded};
use timetable_gen::model::{Dates, JOINER, Kind, joined, listed};
use timetable_gen::problem::{Cause, Problem, causes};
use timetable_gen::settings::{Settings, is_settings};
use timetable_gen::words::{Say, words};

use super::Languages;
use crate::args::Cover;
use crate::{disk, stderr};

/// A large school has forty teachers free in an hour, and nobody reads past the first few.
const MOST_SHOWN: usize = 6;

causes! {
    enum Unplanned {
        NoTerm => [
            "suplování potřebuje školní rok; uveďte term = \"2026-09-01..2027-06-30\"",
            "suplovanie potrebuje školský rok; uveďte term = \"2026-09-01..2027-06-30\"",
            "covers need the school's year; add term = \"2026-09-01..2027-06-30\"",
        ],
        ReadTooEarly => [
            "návrh opravuje řádky souboru, který se čte až po tomto, takže by neplatil; zvolte název, který je v abecedě poslední",
            "návrh opravuje riadky súboru, ktorý sa číta až po tomto, takže by neplatil; zvoľte názov, ktorý je v abecede posledný",
            "the proposal corrects rows of a file that is read after this one, so it would not hold; choose a name that sorts last",
        ],
    }
}

words! {
    enum Text {
        NothingOpen => ["Nic nezůstává otevřené.", "Nič nezostáva otvorené.", "Nothing is open."],
        Away { names: String } => ["chybí {names}", "chýba {names}", "{names} is away"],
        Closed { names: String } => ["učebna {names} je zavřená", "učebňa {names} je zatvorená", "room {names} is closed"],
        Duty { place: String } => ["dozor {place}", "dozor {place}", "duty {place}"],
        NobodyFree => ["nikdo není volný", "nikto nie je voľný", "nobody is free"],
        NoRoomFree => ["žádná učebna není volná", "žiadna učebňa nie je voľná", "no room is free"],
        Others { names: String } => ["dále {names}", "ďalej {names}", "also {names}"],
        Or { way: String } => ["nebo {way}", "alebo {way}", "or {way}"],
        StaysOpen { what: String } => ["zůstává otevřené: {what}", "zostáva otvorené: {what}", "stays open: {what}"],
        Written { file: String, rows: usize } => [
            "návrh je v souboru {file} (řádků: {rows})",
            "návrh je v súbore {file} (riadkov: {rows})",
            "the proposal is in {file} (rows: {rows})",
        ],
    }
}

pub fn run(args: &Cover, langs: Languages) -> Result<()> {
    if !is_settings(&args.file) {
        return Err(wrong_call("cover takes a .toml file of settings, which names the absences"));
    }
    let mut settings = disk::settings(&args.file, langs.pages)?;
    // Whoever the site is for, a substitute may be anybody.
    settings.selection.widen();
    let term = settings.term.as_ref().ok_or(Problem::from(Unplanned::NoTerm))?;
    let dates =
        args.date.as_ref().map_or(Ok(settings.today.into()), |typed| typed.settle(term.dates))?;
    if !dates.overlaps(term.dates) {
        return Err(term.outside(dates.first).into());
    }
    // The warnings of a whole year's changes are for `build` and `check`, and would bury the answer.
    let Loaded { year, .. } = load::read(&settings, &disk::sources(&settings))?;
    let planner = Planner::new(&year, &settings);
    stderr::warn(&planner.warnings, langs.messages);
    if args.propose {
        return propose(
            &planner.propose(dates),
            dates,
            args.output.as_deref(),
            &settings,
            langs.messages,
        );
    }
    let Dates { first, last } = term.dates;
    let dates = Dates { first: dates.first.max(first), last: dates.last.min(last) };
    let lessons: Vec<_> = dates.days().flat_map(|date| planner.open(date)).collect();
    let duties: Vec<_> = dates.days().flat_map(|date| planner.open_duties(date)).collect();
    let mut out = cli::stdout();
    if args.json {
        write!(out, "{}", json_line(&as_json(&lessons, &duties, langs.messages)))?;
    } else {
        write_list(&mut out, &lessons, &duties, langs.messages)?;
    }
    Ok(out.flush()?)
}

/// The table is in the school's language, since it goes among the school's files.
fn propose(
    proposal: &Proposal,
    dates: Dates,
    output: Option<&Path>,
    settings: &Settings,
    lang: Lang,
) -> Result<()> {
    let table = cover::csv(&proposal.rows, settings.lang);
    match output {
        Some(path) if !is_standard_stream(path) => {
            files::create(path, table.as_bytes())?;
            if is_overruled(proposal, dates, path, settings) {
                fs::remove_file(path)?;
                return Err(Unplanned::ReadTooEarly.at(Input::from(path).place()).into());
            }
            let written =
                Text::Written { file: path.display().to_string(), rows: proposal.rows.len() };
            stderr::tell(&written, lang);
        }
        _ => io::stdout().write_all(table.as_bytes())?,
    }
    let lessons = proposal.unsettled.iter().map(|need| lesson_heading(need, lang));
    for what in lessons.chain(proposal.unsettled_duties.iter().map(|it| duty_heading(it, lang))) {
        cli::warn(Text::StaysOpen { what }.say(lang));
    }
    Ok(())
}

/// Whether the file is now among the changes, and leaves open what it should have settled.
fn is_overruled(proposal: &Proposal, dates: Dates, file: &Path, settings: &Settings) -> bool {
    let sources = disk::sources(settings);
    let is_file = |path: &Path| path.canonicalize().ok() == file.canonicalize().ok();
    let tables = sources.tables(&settings.changes, &mut Vec::new());
    tables.iter().filter_map(Input::path).any(is_file)
        && load::read(settings, &sources).is_ok_and(|read| !proposal.holds_in(&read.year, dates))
}

fn write_list(
    out: &mut impl Write,
    lessons: &[Opening],
    duties: &[OpenDuty],
    lang: Lang,
) -> io::Result<()> {
    if lessons.is_empty() && duties.is_empty() {
        return writeln!(out, "{}", Text::NothingOpen.say(lang));
    }
    let mut gap = "";
    for Opening { need, candidates, ways_out } in lessons {
        writeln!(out, "{gap}{}", Style::BOLD.paint(lesson_heading(need, lang)))?;
        write_candidates(out, need.kind, candidates, lang)?;
        for way in ways_out {
            writeln!(out, "  {}", Text::Or { way: way.say(lang) }.say(lang))?;
        }
        gap = "\n";
    }
    for duty in duties {
        writeln!(out, "{gap}{}", Style::BOLD.paint(duty_heading(duty, lang)))?;
        write_candidates(out, Kind::Teacher, &duty.candidates, lang)?;
        gap = "\n";
    }
    Ok(())
}

fn write_candidates(
    out: &mut impl Write,
    kind: Kind,
    all: &[Candidate],
    lang: Lang,
) -> io::Result<()> {
    if all.is_empty() {
        let none = if kind == Kind::Room { Text::NoRoomFree } else { Text::NobodyFree };
        return writeln!(out, "  {}", none.say(lang));
    }
    let (shown, others) = all.split_at(all.len().min(MOST_SHOWN));
    let columns = shown.iter().map(|it| width(it.name.as_str())).max().unwrap_or(0);
    for Candidate { name, reasons, .. } in shown {
        let line = format!("{}  {}", align_left(name.as_str(), columns), reasons.say(lang));
        writeln!(out, "  {}", line.trim_end())?;
    }
    if !others.is_empty() {
        let names = listed(others.iter().map(|candidate| candidate.name));
        writeln!(out, "  {}", Text::Others { names }.say(lang))?;
    }
    Ok(())
}

/// As `3. 11. 2026, 2. hodina, 6.A Aj [A1]: chybí NOV`.
fn lesson_heading(need: &Need, lang: Lang) -> String {
    let mut lesson = format!("{} {}", joined(need.classes(), JOINER), need.lesson().course.subject);
    if !need.groups().is_empty() {
        lesson += &format!(" [{}]", need.groups().join(", "));
    }
    let names = need.absent.join(JOINER);
    let lack = if need.kind == Kind::Room { Text::Closed { names } } else { Text::Away { names } };
    let (date, hour) = (need.agenda.date.say(lang), (need.hour..need.hour + 1).say(lang));
    format!("{date}, {hour}, {}: {}", lesson.trim(), lack.say(lang))
}

fn duty_heading(OpenDuty { date, duty, .. }: &OpenDuty, lang: Lang) -> String {
    let place = Text::Duty { place: duty.duty.place.to_string() }.say(lang);
    let away = Text::Away { names: joined(duty.absent, JOINER) }.say(lang);
    format!("{}, {}, {place}: {away}", date.say(lang), duty.times.text())
}

fn as_json(lessons: &[Opening], duties: &[OpenDuty], lang: Lang) -> Value {
    let lessons = lessons.iter().map(|Opening { need, candidates, ways_out }| {
        let ways =
            ways_out.iter().map(|it| json!({"way": it.say(lang), "rows": rows_json(&it.rows)}));
        json!({
            "date": need.agenda.date.to_string(),
            "hour": need.hour,
            "class": joined(need.classes(), JOINER),
            "group": need.groups().join(JOINER),
            "subject": need.lesson().course.subject.as_str(),
            "teacher": need.teachers().join(JOINER),
            "room": need.rooms().join(JOINER),
            "needs": need.kind.word(),
            "candidates": candidates_json(need.kind, candidates, lang),
            "ways_out": ways.collect::<Value>(),
        })
    });
    let duties = duties.iter().map(|OpenDuty { date, duty, candidates }| {
        json!({
            "date": date.to_string(),
            "time": duty.times.text(),
            "place": duty.duty.place.as_str(),
            "teacher": joined(duty.absent, JOINER),
            "candidates": candidates_json(Kind::Teacher, candidates, lang),
        })
    });
    json!({"open": lessons.collect::<Value>(), "duties": duties.collect::<Value>()})
}

fn candidates_json(kind: Kind, candidates: &[Candidate], lang: Lang) -> Value {
    let one = |Candidate { name, reasons, .. }: &Candidate| {
        let reasons: Value = reasons.iter().map(|reason| reason.say(lang)).collect();
        json!({kind.word(): name.as_str(), "reasons": reasons})
    };
    candidates.iter().map(one).collect()
}

/// Each row's filled cells, under their English headings.
fn rows_json(rows: &[Row]) -> Value {
    let one = |row: &Row| {
        let cells = Row::headings(Lang::En).into_iter().zip(row.cells(Lang::En));
        cells.filter(|(_, cell)| !cell.is_empty()).collect::<Value>()
    };
    rows.iter().map(one).collect()
}
