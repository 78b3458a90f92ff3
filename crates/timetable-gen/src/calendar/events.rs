//! A recurring event for each lesson of a timetable, and a single one for each changed lesson.

use foldhash::HashMap;
use games_core::lang::Lang;
use games_core::text::quote;
use jiff::ToSpan;
use jiff::civil::{Date, Time};

use super::lines::Lines;
use super::meeting::{Meeting, Purpose};
use super::occurrences::{Occurrences, Series, Single};
use super::share::Shares;
use super::zone;
use crate::model::{ChangeKind, Hour, Kind, Name, Term, Word, digest, listed};
use crate::problem::{At, Place, Result, causes, require};
use crate::words::{Say, words};
use crate::year::Agenda;

const BELL: &str = "8:00 – 8:45";

words! {
    enum Field {
        Bells => ["poli Zvonění", "poli Zvonenie", "the field Bells"],
    }
}

words! {
    enum Edge {
        Start => ["začátku", "začiatku", "start"],
        End => ["konce", "konca", "end"],
    }
}

causes! {
    enum Untimed {
        Lacks { hour: Hour, edge: Edge } => [
            "{hour}. hodina nemá čas {edge}; zadejte časy v {hours}, například {example}",
            "{hour}. hodina nemá čas {edge}; zadajte časy v {hours}, napríklad {example}",
            "hour {hour} has no {edge} time; give the times with {hours}, as in {example}",
        ] where {
            hours = ("--hours FILE", "[hours]", Field::Bells),
            example = (format!(r#"{{"{hour}": "{BELL}"}}"#), format!(r#"{hour} = "{BELL}""#), format!("{hour} {BELL}")),
        },
        Backwards { first: Hour, last: Hour } => [
            "{last}. hodina končí dřív, než začíná {first}.; opravte jejich časy, nebo zadejte jiné v {hours}",
            "{last}. hodina sa končí skôr, ako sa začína {first}.; opravte ich časy alebo zadajte iné v {hours}",
            "hour {last} ends before hour {first} starts; mend their times, or give others with {hours}",
        ] where { hours = ("--hours FILE", "[hours]", Field::Bells) },
    }
}

words! {
    enum Remark {
        Duty { place: String } => ["Dozor: {place}", "Dozor: {place}", "Duty: {place}"],
        Standby => ["Pohotovost", "Pohotovosť", "Standby"],
        InsteadOf { change: ChangeKind, planned: String } => [
            "{change}, původně {planned}",
            "{change}, pôvodne {planned}",
            "{change}, instead of {planned}",
        ],
    }
}

pub struct Event<'a> {
    pub uid: String,
    /// Its lines from `DTSTART` to its end.
    pub body: String,
    /// Empty for a whole class.
    pub groups: Vec<&'a Name>,
    /// Its timetable's place among the year's periods.
    pub period: usize,
}

/// How events are worded.
#[derive(Clone, Copy)]
pub struct Wording {
    pub lang: Lang,
    /// Whether a summary names the classes.
    pub with_classes: bool,
    /// Whether it has the subject's full name.
    pub in_full: bool,
    /// An earlier event has only what took place: no note, and not whom it replaced.
    pub remarks_from: Date,
}

type Owner<'a> = (Kind, &'a Name);

/// Makes the events of one calendar.
pub struct Events<'a, 'b> {
    shares: &'b Shares<'a>,
    term: &'b Term,
    wording: Wording,
    /// How often each identity has been met, since identical lessons are all kept.
    uses: HashMap<u128, usize>,
    pub list: Vec<Event<'a>>,
}

impl<'a, 'b> Events<'a, 'b> {
    pub fn new(shares: &'b Shares<'a>, term: &'b Term, wording: Wording) -> Self {
        Self { shares, term, wording, uses: HashMap::default(), list: Vec::new() }
    }

    /// Adds those of one class, teacher or room.
    pub fn add(&mut self, kind: Kind, name: &'a Name) -> Result<()> {
        let lang = self.wording.lang;
        let Occurrences { series, singles } = Occurrences::of(self.shares, kind, name);
        for series in &series {
            let added = self.add_series((kind, name), series);
            added.at(|| place(name, &series.weekday, &series.meeting, lang))?;
        }
        for single in &singles {
            let added = self.add_single((kind, name), single);
            added.at(|| place(name, &single.agenda.date, &single.meeting, lang))?;
        }
        Ok(())
    }

    fn add_series(&mut self, owner: Owner, series: &Series<'a>) -> Result<()> {
        let Series { period, weekday, ref meeting, ref dates } = *series;
        let (start, end) = times(meeting)?;
        // Up to the end of the term, so that a later timetable changes no UID of this one.
        let from = self.shares.year.periods()[period].dates.unwrap_or(self.term.dates).first;
        let days = format!("{from}..{} {}", self.term.dates.last, weekday.to_monday_one_offset());
        let uid = self.uid(owner, period, &days, meeting);
        let Some(&first) = dates.first() else { return Ok(()) };

        let mut lines = self.times(first, start, end);
        // The widest step that hits every date, with the weeks in between struck out.
        let weeks: Vec<i32> = dates.iter().map(|&date| weeks_between(first, date)).collect();
        let step = weeks.iter().copied().fold(0, greatest_divisor).max(1);
        let count = weeks[weeks.len() - 1] / step + 1;
        lines.line("RRULE", &format!("FREQ=WEEKLY;INTERVAL={step};COUNT={count}"));
        for pair in weeks.windows(2) {
            for week in (pair[0] + step..pair[1]).step_by(step as usize) {
                let struck = (first + week.weeks()).to_datetime(start);
                lines.time("EXDATE", zone::name(self.term), struck);
            }
        }
        self.describe(&mut lines, meeting, &[]);
        self.list.push(Event { uid, body: lines.0, groups: meeting.groups(), period });
        Ok(())
    }

    fn add_single(&mut self, owner: Owner, single: &Single<'a>) -> Result<()> {
        let Single { agenda: Agenda { date, period, .. }, ref meeting, .. } = *single;
        let (start, end) = times(meeting)?;
        let uid = self.uid(owner, period, &date.to_string(), meeting);
        let mut lines = self.times(date, start, end);
        self.describe(&mut lines, meeting, &self.remarks(single));
        self.list.push(Event { uid, body: lines.0, groups: meeting.groups(), period });
        Ok(())
    }

    /// Such as `suplování, původně M NOV (12)`, and the note.
    fn remarks(&self, Single { agenda, altered, planned, .. }: &Single) -> Vec<String> {
        let Wording { lang, remarks_from, .. } = self.wording;
        let mut remarks = Vec::new();
        let Some(altered) = altered else { return remarks };
        if agenda.date < remarks_from {
            return remarks;
        }
        match (altered.kind, planned) {
            (ChangeKind::Unchanged, _) => {}
            (change, None) => remarks.push(change.say(lang)),
            (change, Some(planned)) => {
                remarks.push(Remark::InsteadOf { change, planned: planned.text(lang) }.say(lang));
            }
        }
        if !altered.note.is_empty() {
            remarks.push(altered.note.to_string());
        }
        remarks
    }

    fn times(&self, date: Date, start: Time, end: Time) -> Lines {
        let mut lines = Lines::default();
        lines.time("DTSTART", zone::name(self.term), date.to_datetime(start));
        lines.time("DTEND", zone::name(self.term), date.to_datetime(end));
        lines
    }

    fn summary(&self, meeting: &Meeting) -> String {
        let Wording { lang, with_classes, .. } = self.wording;
        let subjects = &meeting.subjects;
        match meeting.purpose {
            Purpose::Lesson => {}
            Purpose::Duty => return Remark::Duty { place: listed(subjects) }.say(lang),
            Purpose::Standby => return Remark::Standby.say(lang),
        }
        let mut summary = if self.wording.in_full { in_full(subjects) } else { listed(subjects) };
        let groups = meeting.groups();
        if !groups.is_empty() {
            summary = format!("{summary} [{}]", listed(&groups));
        }
        if with_classes {
            summary = format!("{summary} {}", listed(meeting.classes()));
        }
        summary
    }

    fn describe(&self, lines: &mut Lines, meeting: &Meeting, remarks: &[String]) {
        let Meeting { teachers, rooms, .. } = meeting;
        lines.text("SUMMARY", self.summary(meeting).trim());
        lines.text("LOCATION", &listed(rooms));
        lines.text("DESCRIPTION", format!("{}\n{}", in_full(teachers), remarks.join("\n")).trim());
        lines.line("END", "VEVENT");
    }

    /// Leaves out the teacher and the room, so that a change of either updates the event.
    fn uid(&mut self, (kind, name): Owner, period: usize, days: &str, meeting: &Meeting) -> String {
        let when = match meeting.purpose {
            Purpose::Lesson => format!("{days} {}", meeting.hours.start),
            Purpose::Duty | Purpose::Standby => format!("{days} {}", meeting.times.text()),
        };
        let chosen = Vec::from_iter(&self.shares.year.periods()[period].filter.groups);
        let names =
            [&chosen, &meeting.subjects, &meeting.classes(), &meeting.groups(), &meeting.weeks]
                .map(listed);
        let owner = [&when, kind.word(), name.as_str()];
        let identity = digest(owner.into_iter().chain(names.iter().map(String::as_str)));
        let nth = self.uses.entry(identity).and_modify(|uses| *uses += 1).or_default();
        format!("{identity:032x}-{nth}@timetable-gen")
    }
}

/// The place of a fault, as in `Rozvrh 1.A, Po, "M NOV (12)"`.
fn place(owner: &Name, day: &impl Say, meeting: &Meeting, lang: Lang) -> Place {
    let title = format!("{} {}", Word::Timetable.say(lang), owner.title());
    Place::Shown(format!("{}, {}, {}", title.trim_end(), day.say(lang), quote(&meeting.text(lang))))
}

fn times(meeting: &Meeting) -> Result<(Time, Time)> {
    let (first, last) = (meeting.hours.start, meeting.hours.end - 1);
    let start = meeting.times.start.ok_or(Untimed::Lacks { hour: first, edge: Edge::Start })?;
    let end = meeting.times.end.ok_or(Untimed::Lacks { hour: last, edge: Edge::End })?;
    require!(start < end, Untimed::Backwards { first, last });
    Ok((start, end))
}

fn in_full(names: &[&Name]) -> String {
    let full: Vec<_> = names.iter().map(|name| name.full().unwrap_or(name.as_str())).collect();
    full.join(", ")
}

fn weeks_between(first: Date, later: Date) -> i32 {
    (later - first).get_days() / 7
}

fn greatest_divisor(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
