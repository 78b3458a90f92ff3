//! Reads `timetable.toml`. Every release opens the files of earlier ones, so keys are only added.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use indexmap::IndexMap;
use jiff::civil::Date;

use super::causes::BadSetting;
use super::value::{Document, Keys, Value};
use super::{Color, Settings, Subject, Timetable, cover, hosting};
use crate::import::{self, Options};
use crate::input::Input;
use crate::model::{
    self, Bell, Bells, Dates, Holiday, Kind, Name, Origin, Rotation, Selection, SpecialDay, Term,
    TypedDate, WeekKey,
};
use crate::problem::{Result, require};
use crate::words::Key;

#[rustfmt::skip]
pub const KEYS: &[&str] = &[
    "publish",
    "title", "out_dir", "url", "lang", "css", "teacher_pages", "indexable", "past_days",
    "term", "holiday", "timezone", "odd_week", "cycle", "cycle_start",
    "timetable", "changes", "absences", "duties", "day", "hours", "subjects", "teachers", "cover",
    "input_format", "encoding", "days", "cell", "grid_of",
    "class", "teacher", "room", "group", "week", "ignore_room",
];

/// What the file does not say stays as in `usual`.
pub fn read(text: &str, file: &Input, usual: Settings) -> Result<Settings> {
    let document = Document::parse(text)?;
    let keys = document.root().keys(KEYS, &[])?;
    keys.need(
        &["holiday", "timezone", "odd_week", "cycle", "changes", "absences", "duties", "day"],
        "term",
    )?;
    let term = keys.read("term", |dates| term(dates, &keys))?;
    let hours_file = keys.get("hours").filter(|hours| !hours.is_table());
    let settings = Settings {
        title: keys.read("title", Value::name)?.filter(|title| !title.is_empty()),
        out_dir: keys.read("out_dir", |value| path(value, file))?,
        url: keys.read("url", |value| value.parse(url))?,
        hosting: keys.read("publish", |table| hosting::read(table, KEYS, |key| path(key, file)))?,
        lang: keys.read("lang", one_of)?.unwrap_or(usual.lang),
        css: keys.read("css", |path| input(path, file))?,
        teacher_pages: keys.read("teacher_pages", Value::switch)?.unwrap_or(true),
        indexable: keys.read("indexable", Value::switch)?.unwrap_or(usual.indexable),
        past_days: keys.read("past_days", days)?.unwrap_or(usual.past_days),
        timetables: timetables(&keys, term.as_ref(), file)?,
        changes: keys.list("changes", |path| input(path, file))?,
        absences: keys.list("absences", |path| input(path, file))?,
        duties: keys.list("duties", |path| input(path, file))?,
        reading: reading(&keys)?,
        hours: hours_file.map(|path| input(path, file)).transpose()?,
        selection: selection(&keys)?,
        ignored_rooms: texts(&keys, "ignore_room")?,
        exemptions: keys.read("cover", |table| cover::read(table, KEYS))?.unwrap_or_default(),
        subjects: keys.read("subjects", |table| by_name(table, subject))?.unwrap_or_default(),
        teachers: keys.read("teachers", |table| by_name(table, teacher))?.unwrap_or_default(),
        term,
        ..usual
    };
    match keys.get("teacher") {
        Some(teacher) if !settings.teacher_pages => Err(teacher.fault(BadSetting::HiddenOwner)),
        _ => Ok(settings),
    }
}

fn days(value: &Value) -> Result<u16> {
    value.parse(|text| text.parse().map_err(|_| BadSetting::Days { text: text.into() }))
}

fn input(value: &Value, file: &Input) -> Result<Input> {
    let named_at = Origin(vec![value.place(), file.place()]);
    Ok(Input::Path { path: path(value, file)?, named_at })
}

/// It is relative to the `file` of settings.
fn path(value: &Value, file: &Input) -> Result<PathBuf> {
    let text = value.filled()?;
    require!(!text.contains(char::is_control), value.fault(BadSetting::Backslash));
    let folder = file.path().and_then(Path::parent).unwrap_or(Path::new(""));
    // The same file may be built on Windows by day and on a server by night.
    Ok(folder.join(text.replace('\\', "/")))
}

fn texts(keys: &Keys, key: &str) -> Result<Vec<String>> {
    let names = keys.read(key, Value::names)?.unwrap_or_default();
    Ok(names.iter().map(Name::to_string).collect())
}

fn one_of<T: ValueEnum>(value: &Value) -> Result<T> {
    value.parse(|text| {
        T::from_str(text, true).map_err(|_| {
            let known = T::value_variants().iter().filter_map(T::to_possible_value);
            let known = known.map(|value| value.get_name().to_owned()).collect();
            BadSetting::NoneOf { text: text.into(), known }
        })
    })
}

/// The address of the site's folder, to which a file's name can be appended.
fn url(text: &str) -> Result<String> {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    let is_plain = rest.is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_alphanumeric() || c == '[')
            && !rest
                .contains(|c: char| c.is_whitespace() || c.is_control() || "?#<>\"\\".contains(c))
    });
    require!(is_plain, BadSetting::Url { text: text.into() });
    let folder = text.strip_suffix("/index.html").unwrap_or(text);
    Ok(format!("{}/", folder.trim_end_matches('/')))
}

fn term(dates: &Value, keys: &Keys) -> Result<Term> {
    keys.need(&["cycle"], "cycle_start")?;
    keys.need(&["cycle_start"], "cycle")?;
    let labels = keys.read("cycle", Value::names)?.unwrap_or_default();
    let labels = labels.iter().map(WeekKey::of).collect();
    let dates = dates.parse(Dates::term)?;
    let start = keys.read("cycle_start", |value| date(value, dates))?;
    Ok(Term {
        dates,
        holidays: keys.list("holiday", |value| holiday(value, dates))?,
        special_days: keys.list("day", |value| special_day(value, dates))?,
        zone: keys
            .read("timezone", |name| name.parse(model::zone))?
            .unwrap_or_else(Term::usual_zone),
        odd_week: keys.read("odd_week", |value| date(value, dates))?,
        cycle: start.map(|start| Rotation { labels, start }),
    })
}

fn date(value: &Value, term: Dates) -> Result<Date> {
    value.parse(|text| text.parse::<TypedDate>()?.settle(term))
}

fn special_day(value: &Value, term: Dates) -> Result<SpecialDay> {
    let keys = value.keys(&["dates", "as", "hours"], KEYS)?;
    let weekday = keys.read("as", |day| {
        let unknown = BadSetting::Weekday { text: day.text()?.into() };
        model::weekday_named(&day.name()?).ok_or_else(|| day.fault(unknown))
    })?;
    let bells = keys.read("hours", bells)?;
    require!(weekday.is_some() || bells.is_some(), value.fault(BadSetting::PlainDay));
    let dates = keys.required("dates")?.parse(|text| Dates::within(text, term))?;
    Ok(SpecialDay { dates, weekday, bells })
}

/// A table with a name, or only the dates as the flag takes them.
fn holiday(value: &Value, term: Dates) -> Result<Holiday> {
    if !value.is_table() {
        return Ok(value.parse(|text| Dates::within(text, term))?.into());
    }
    let keys = value.keys(&["dates", "name"], KEYS)?;
    Ok(Holiday {
        dates: keys.required("dates")?.parse(|text| Dates::within(text, term))?,
        name: keys.read("name", Value::name)?.unwrap_or_default(),
    })
}

fn timetables(keys: &Keys, term: Option<&Term>, file: &Input) -> Result<Vec<Timetable>> {
    let mut timetables: Vec<Timetable> = Vec::new();
    for value in keys.get("timetable").map(Value::items).unwrap_or_default() {
        let keys = value.keys(&["from", "files", "week"], KEYS)?;
        let files = keys.list("files", |path| input(path, file))?;
        require!(!files.is_empty(), keys.required("files")?.fault(BadSetting::Empty));
        let mut from = None;
        if keys.get("from").is_some() || !timetables.is_empty() {
            let value = keys.required("from")?;
            let term =
                term.ok_or_else(|| value.fault(BadSetting::Needs { key: Key("term") }))?.dates;
            let first = date(value, term)?;
            check_start(first, timetables.last(), term).map_err(|fault| value.fault(fault))?;
            from = Some(first);
        }
        let week = keys.read("week", |label| Ok(label.filled()?.to_owned()))?;
        timetables.push(Timetable { from, files, week });
    }
    Ok(timetables)
}

fn check_start(from: Date, earlier: Option<&Timetable>, term: Dates) -> Result<()> {
    let Dates { first, last } = term;
    let Some(earlier) = earlier else {
        require!(from <= first, BadSetting::FirstIsLate { first });
        return Ok(());
    };
    let after = earlier.from.map_or(first, |from| from.max(first));
    require!(after < from && from <= last, BadSetting::OutOfOrder { after, last });
    Ok(())
}

fn reading(keys: &Keys) -> Result<Options> {
    let encoding = keys.read("encoding", |name| {
        name.parse(|text| text.parse().map_err(|_| BadSetting::Encoding { text: text.into() }))
    })?;
    let hours = keys.get("hours").filter(|hours| hours.is_table());
    Ok(Options {
        format: keys.read("input_format", one_of)?,
        encoding,
        days: keys.read("days", Value::names)?.unwrap_or_default(),
        bells: hours.map(bells).transpose()?.unwrap_or_default(),
        cells: keys.list("cell", |pattern| pattern.parse(str::parse::<import::CellPattern>))?,
        grid_of: keys.read("grid_of", one_of)?,
    })
}

fn bells(table: &Value) -> Result<Bells> {
    let mut bells = Bells::default();
    for (key, value) in own_fields(table)? {
        let hour = import::hour(key).map_err(|problem| value.fault(problem))?;
        let is_new = !bells.usual().contains_key(&hour);
        require!(is_new, value.fault(BadSetting::Repeated { key: key.into() }));
        bells.set(None, hour, Bell::new(value.name()?));
    }
    bells.move_to_afternoon();
    Ok(bells)
}

fn selection(keys: &Keys) -> Result<Selection> {
    let mut owner = None;
    for kind in Kind::ALL {
        if let Some(name) = keys.get(kind.word()) {
            require!(owner.is_none(), name.fault(BadSetting::TwoOwners));
            owner = Some((kind, name.filled()?.to_owned()));
        }
    }
    let week = keys.read("week", |label| Ok(label.filled()?.to_owned()))?;
    Ok(Selection { owner, groups: texts(keys, "group")?, week })
}

/// The fields of a table whose keys are the school's own.
fn own_fields<'a>(table: &Value<'a>) -> Result<Vec<(&'a str, Value<'a>)>> {
    let fields = table.fields()?;
    match fields.iter().find(|(key, _)| KEYS.contains(key)) {
        Some((key, value)) => Err(value.fault(BadSetting::Misplaced { key: (*key).into() })),
        None => Ok(fields),
    }
}

fn by_name<T>(table: &Value, read: fn(&Value) -> Result<T>) -> Result<IndexMap<Name, T>> {
    let mut values = IndexMap::new();
    for (key, value) in own_fields(table)? {
        let name = Name::new(key).map_err(|problem| value.fault(problem))?;
        let is_new = values.insert(name, read(&value)?).is_none();
        require!(is_new, value.fault(BadSetting::Repeated { key: key.into() }));
    }
    Ok(values)
}

/// A table, or only the full name.
fn subject(value: &Value) -> Result<Subject> {
    if !value.is_table() {
        return Ok(Subject { name: value.name()?, color: None });
    }
    let keys = value.keys(&["name", "color"], KEYS)?;
    Ok(Subject {
        name: keys.read("name", Value::name)?.unwrap_or_default(),
        color: keys.read("color", |color| color.parse(str::parse::<Color>))?,
    })
}

/// The full name, alone or in a table like a subject's.
fn teacher(value: &Value) -> Result<Name> {
    if value.is_table() {
        value.keys(&["name"], KEYS)?.required("name")?.name()
    } else {
        value.name()
    }
}

#[cfg(test)]
mod tests {
    use games_core::lang::Lang;
    use test_support::{fuzz, repository};

    use super::*;

    #[test]
    fn fuzzed_settings_are_read_or_refused_at_a_place() {
        let fixture = repository("tests/timetable-gen/fixtures/settings-1/timetable.toml");
        let small =
            "term = '1.9.2026..30.6.2027'\nholiday = [2026-10-28]\n[timetable]\nfiles = 'a'\n";
        fuzz::run_parser(
            1_000,
            &[std::fs::read(fixture).unwrap(), small.into()],
            |bytes| match read(
                &String::from_utf8_lossy(bytes),
                &"a.toml".into(),
                Settings::new(Lang::Cs, jiff::Timestamp::UNIX_EPOCH),
            ) {
                Ok(settings) => !settings.timetables.is_empty(),
                Err(error) => {
                    let message = error.to_string();
                    assert!(message.starts_with("line ") || message.starts_with("no timetable"));
                    false
                }
            },
        );
    }
}
