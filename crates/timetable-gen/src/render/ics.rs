//! iCalendar (RFC 5545): a recurring event for each lesson.

use std::collections::HashMap;

use games_core::lang::Lang;
use games_core::text::quote;
use jiff::ToSpan;
use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::tz::Offset;

use crate::digest::digest;
use crate::messages::Messages;
use crate::model::{Hour, Kind};
use crate::problem::{At, Place, Quoted, Result, causes, require};
use crate::term::{Term, weeks_between};
use crate::view::{Entry, View, listed};

causes! {
    enum Untimed {
        Day { day: Quoted } => [
            "the day {day} is no known weekday; list the days from Monday on with --days \"FIRST,SECOND,…\"",
            "den {day} není známý den v týdnu; vyjmenujte dny od pondělí v --days \"PRVNÍ,DRUHÝ,…\"",
            "deň {day} nie je známy deň v týždni; vymenujte dni od pondelka v --days \"PRVÝ,DRUHÝ,…\"",
        ],
        NoStart { hour: Hour } => [
            "hour {hour} has no start time; give the times with --hours FILE, as in {{\"{hour}\": \"8:00 – 8:45\"}}",
            "{hour}. hodina nemá čas začátku; zadejte časy v --hours SOUBOR, například {{\"{hour}\": \"8:00 – 8:45\"}}",
            "{hour}. hodina nemá čas začiatku; zadajte časy v --hours SÚBOR, napríklad {{\"{hour}\": \"8:00 – 8:45\"}}",
        ],
        NoEnd { hour: Hour } => [
            "hour {hour} has no end time; give the times with --hours FILE, as in {{\"{hour}\": \"8:00 – 8:45\"}}",
            "{hour}. hodina nemá čas konce; zadejte časy v --hours SOUBOR, například {{\"{hour}\": \"8:00 – 8:45\"}}",
            "{hour}. hodina nemá čas konca; zadajte časy v --hours SÚBOR, napríklad {{\"{hour}\": \"8:00 – 8:45\"}}",
        ],
        Backwards { first: Hour, last: Hour } => [
            "hour {last} ends before hour {first} starts; mend their times, or give others with --hours FILE",
            "{last}. hodina končí dřív, než začíná {first}.; opravte jejich časy, nebo zadejte jiné v --hours SOUBOR",
            "{last}. hodina sa končí skôr, ako sa začína {first}.; opravte ich časy alebo zadajte iné v --hours SÚBOR",
        ],
    }
}

/// One calendar of all the `views`. `properties` are added to its head.
pub fn ics(
    views: &[View],
    name: &str,
    properties: &[(&str, &str)],
    term: &Term,
    lang: Lang,
) -> Result<String> {
    let zone = term.zone.iana_name().unwrap_or("UTC");
    let mut calendar = Calendar { text: String::new(), term, zone, uses: HashMap::new() };
    calendar.line("BEGIN", "VCALENDAR");
    calendar.line("VERSION", "2.0");
    calendar.line("PRODID", "-//timetable-gen//EN");
    properties.iter().for_each(|(name, value)| calendar.text_line(name, value));
    calendar.text_line("X-WR-CALNAME", name);
    calendar.time_zone().expect("a term lies between 1970 and 2999");
    for view in views {
        for day in view.days.iter().filter(|day| !day.entries.is_empty()) {
            let day_name = Messages::of(lang).day(&day.day.name);
            let weekday =
                day.day.key.weekday().ok_or_else(|| Untimed::Day { day: day_name.into() })?;
            for entry in &day.entries {
                let with_classes = view.kind != Kind::Class || views.len() > 1;
                calendar.event(view, weekday, entry, with_classes).at(|| {
                    Place::Shown(format!(
                        "{}, {day_name}, {}",
                        view.title(lang),
                        quote(&entry.text(lang))
                    ))
                })?;
            }
        }
    }
    calendar.line("END", "VCALENDAR");
    Ok(calendar.text)
}

struct Calendar<'a> {
    text: String,
    term: &'a Term,
    zone: &'a str,
    /// How often each identity has been met, since identical lessons are all kept.
    uses: HashMap<u128, usize>,
}

impl Calendar<'_> {
    fn event(
        &mut self,
        view: &View,
        weekday: Weekday,
        entry: &Entry,
        with_classes: bool,
    ) -> Result<()> {
        let (start, end) = times(entry)?;
        let days = self.term.days(weekday, &entry.weeks)?;
        let uid = self.uid(view, weekday, entry);
        let (Some(&first), Some(&last)) = (days.first(), days.last()) else { return Ok(()) };

        // The widest step that hits every day, with the days in between struck out.
        let step =
            days.iter().map(|&day| weeks_between(first, day)).fold(0, greatest_divisor).max(1);
        let series: Vec<Date> = first.series(step.weeks()).take_while(|&day| day <= last).collect();
        let mut summary = listed(&entry.subjects);
        if !entry.groups().is_empty() {
            summary += &format!(" [{}]", listed(&entry.groups()));
        }
        if with_classes {
            summary += &format!(" {}", listed(&entry.classes()));
        }

        self.line("BEGIN", "VEVENT");
        self.line("UID", &uid);
        // Not the time of writing, or the same input would not give the same bytes.
        self.line("DTSTAMP", &format!("{}Z", stamp(self.term.dates.first.into())));
        self.time_line("DTSTART", first.to_datetime(start));
        self.time_line("DTEND", first.to_datetime(end));
        self.line("RRULE", &format!("FREQ=WEEKLY;INTERVAL={step};COUNT={}", series.len()));
        for day in series.iter().filter(|day| days.binary_search(day).is_err()) {
            self.time_line("EXDATE", day.to_datetime(start));
        }
        self.text_line("SUMMARY", summary.trim());
        self.text_line("LOCATION", &listed(&entry.rooms));
        let teachers = entry.teachers.iter().map(|name| name.full().unwrap_or(name.as_str()));
        self.text_line("DESCRIPTION", &teachers.collect::<Vec<_>>().join(", "));
        self.line("END", "VEVENT");
        Ok(())
    }

    /// Leaves out the teacher and the room, so that a change of either updates the event.
    fn uid(&mut self, view: &View, weekday: Weekday, entry: &Entry) -> String {
        let dates = self.term.dates;
        let slot = format!(
            "{}..{} {} {}",
            dates.first,
            dates.last,
            weekday.to_monday_one_offset(),
            entry.hours.start
        );
        let chosen: Vec<_> = view.filter.groups.iter().collect();
        let names = [&chosen, &entry.subjects, &entry.classes(), &entry.groups(), &entry.weeks]
            .map(|names| listed(names));
        let identity = digest(
            [&slot, view.kind.word(), view.name.as_str()]
                .into_iter()
                .chain(names.iter().map(String::as_str)),
        );
        let nth = self.uses.entry(identity).and_modify(|uses| *uses += 1).or_default();
        format!("{identity:032x}-{nth}@timetable-gen")
    }

    /// The offset in force when the term begins, and each change until it ends.
    fn time_zone(&mut self) -> Result<(), jiff::Error> {
        let zone = &self.term.zone;
        let start = zone.to_timestamp(self.term.dates.first.into())?;
        let end = zone.to_timestamp(self.term.dates.last.tomorrow()?.into())?;
        let before = zone.preceding(start + 1.second()).next();
        self.line("BEGIN", "VTIMEZONE");
        self.line("TZID", self.zone);
        if before.is_none() {
            let offset = zone.to_offset_info(start);
            self.observance(
                false,
                DateTime::constant(1970, 1, 1, 0, 0, 0, 0),
                [offset.offset(); 2],
                offset.abbreviation(),
            );
        }
        for change in before
            .into_iter()
            .chain(zone.following(start).take_while(|change| change.timestamp() <= end))
        {
            let from = zone.to_offset(change.timestamp() - 1.second());
            let at = from.to_datetime(change.timestamp());
            self.observance(
                change.dst().is_dst(),
                at,
                [from, change.offset()],
                change.abbreviation(),
            );
        }
        self.line("END", "VTIMEZONE");
        Ok(())
    }

    fn observance(
        &mut self,
        is_summer: bool,
        start: DateTime,
        [from, to]: [Offset; 2],
        name: &str,
    ) {
        let kind = if is_summer { "DAYLIGHT" } else { "STANDARD" };
        self.line("BEGIN", kind);
        self.line("DTSTART", &stamp(start));
        self.line("TZOFFSETFROM", &offset(from));
        self.line("TZOFFSETTO", &offset(to));
        self.text_line("TZNAME", name);
        self.line("END", kind);
    }

    fn time_line(&mut self, name: &str, time: DateTime) {
        self.line(&format!("{name};TZID={}", self.zone), &stamp(time));
    }

    fn text_line(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.line(name, &text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,"));
        }
    }

    /// Folds at 75 octets, between characters.
    fn line(&mut self, name: &str, value: &str) {
        let line = format!("{name}:{value}");
        let (mut rest, mut room) = (line.as_str(), 75);
        while rest.len() > room {
            let (head, tail) = rest.split_at(rest.floor_char_boundary(room));
            self.text.extend([head, "\r\n "]);
            (rest, room) = (tail, 74);
        }
        self.text.extend([rest, "\r\n"]);
    }
}

fn times(entry: &Entry) -> Result<(Time, Time)> {
    let (first, last) = (entry.hours.start, entry.hours.end - 1);
    let start = entry.times.start.ok_or(Untimed::NoStart { hour: first })?;
    let end = entry.times.end.ok_or(Untimed::NoEnd { hour: last })?;
    require!(start < end, Untimed::Backwards { first, last });
    Ok((start, end))
}

fn stamp(time: DateTime) -> String {
    time.strftime("%Y%m%dT%H%M%S").to_string()
}

fn offset(offset: Offset) -> String {
    let minutes = offset.seconds().abs() / 60;
    format!(
        "{}{:02}{:02}",
        if offset.is_negative() { '-' } else { '+' },
        minutes / 60,
        minutes % 60
    )
}

fn greatest_divisor(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
