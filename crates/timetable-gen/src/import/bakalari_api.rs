//! The timetable JSON of Bakaláři's API, version 3.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use games_core::text::{fold, quote};
use jiff::civil::Date;

use super::json::Node;
use super::records::{Record, Records};
use super::{Importer, hours};
use crate::model::{Course, Hour, Name, Names, Snapshot, Times, Timetable};

pub fn recognises(root: &Node) -> bool {
    ["Hours", "Subjects"].iter().all(|key| root.get(key).is_ok_and(|list| list.is_list()))
}

pub fn read(root: &Node, importer: &mut Importer) -> Result<Vec<Timetable>> {
    ensure!(
        root.get("Hours")?.is_list(),
        "there is no list \"Hours\", which a timetable from Bakaláři's API has"
    );
    let mut records = Records::default();
    let tables = Tables::read(root, &mut records)?;
    let mut first_day = None;
    let mut has_lessons = false;

    for day in root.get("Days")?.items()? {
        let index = day
            .get("DayOfWeek")?
            .parse(|text| records.days.nth(hours::whole(text).unwrap_or(0).saturating_sub(1)))?;
        let date = day.get("Date")?.text()?.get(..10).and_then(|date| date.parse::<Date>().ok());
        first_day = first_day.into_iter().chain(date).min();
        for atom in day.get("Atoms")?.items()? {
            if is_removed(&atom)? {
                continue;
            }
            has_lessons = true;
            let hour = *tables.hours.get(&atom.get("HourId")?)?;
            let course = tables.course(&atom)?;
            for (class, group) in tables.attending(&atom)? {
                let record = Record::one_hour(index, hour, Course { group, ..course.clone() });
                records
                    .add(&[class], &record, importer, || atom.place())
                    .with_context(|| atom.place())?;
            }
        }
    }

    let cycles = Names::sorted(tables.cycles.rows.into_values()).context("at Cycles")?;
    if cycles.len() == 1 || cycles.is_empty() && !has_lessons {
        records.snapshot =
            Some(Snapshot { cycle: cycles.first().cloned().unwrap_or_default(), first_day });
    }
    records.cycles = cycles;
    records.finish(importer)
}

fn is_removed(atom: &Node) -> Result<bool> {
    let change = atom.get("Change")?;
    let kind = change.get("ChangeType")?.text()?;
    let gone = ["Removed", "Canceled"].iter().any(|gone| gone.eq_ignore_ascii_case(kind));
    Ok(gone || !change.is_null() && atom.get("SubjectId")?.is_null())
}

/// One of the file's lists, by id. Its rows may repeat.
struct Table<T> {
    key: &'static str,
    rows: HashMap<String, T>,
}

impl<T> Table<T> {
    fn read(
        root: &Node,
        key: &'static str,
        mut row: impl FnMut(&Node) -> Result<T>,
    ) -> Result<Self> {
        let list = root.get(key)?;
        let rows = list.items()?.map(|item| Ok((item.get("Id")?.id()?.to_owned(), row(&item)?)));
        Ok(Self { key, rows: rows.collect::<Result<_>>()? })
    }

    fn get(&self, id: &Node) -> Result<&T> {
        let text = id.id()?;
        self.rows.get(text).with_context(|| {
            format!("{}: there is no {} in \"{}\"", id.place(), quote(text), self.key)
        })
    }
}

impl Table<Name> {
    fn name(&self, id: &Node) -> Result<Name> {
        if id.text()?.is_empty() { Ok(Name::default()) } else { self.get(id).cloned() }
    }
}

struct Tables {
    hours: Table<Hour>,
    classes: Table<Name>,
    /// The class, and the group within it.
    groups: Table<(Name, Name)>,
    subjects: Table<Name>,
    teachers: Table<Name>,
    rooms: Table<Name>,
    cycles: Table<Name>,
}

impl Tables {
    fn read(root: &Node, records: &mut Records) -> Result<Self> {
        let hours = Table::read(root, "Hours", |row| {
            let hour = row.get("Caption")?.parse(hours::number)?;
            let time = |key| anyhow::Ok(Times::parse(row.get(key)?.text()?).start);
            let text = Times { start: time("BeginTime")?, end: time("EndTime")? }.name();
            records.bells.extend(text.map(|text| (hour, text)));
            Ok(hour)
        })?;
        let classes = Table::read(root, "Classes", name)?;
        let groups = Table::read(root, "Groups", |row| {
            let class = classes.name(&row.get("ClassId")?)?;
            let group = within(&class, &name(row)?)?;
            Ok((class, group))
        })?;
        Ok(Self {
            hours,
            classes,
            groups,
            subjects: Table::read(root, "Subjects", name)?,
            teachers: Table::read(root, "Teachers", name)?,
            rooms: Table::read(root, "Rooms", name)?,
            cycles: Table::read(root, "Cycles", name)?,
        })
    }

    fn course(&self, atom: &Node) -> Result<Course> {
        Ok(Course {
            subject: self.subjects.name(&atom.get("SubjectId")?)?,
            teachers: Names::new([self.teachers.name(&atom.get("TeacherId")?)])?,
            rooms: Names::new([self.rooms.name(&atom.get("RoomId")?)])?,
            group: Name::default(),
            weeks: Names::new(atom.get("CycleIds")?.items()?.map(|id| self.cycles.name(&id)))?,
        })
    }

    /// A lesson that names no group belongs to the file's class, if it has just one.
    fn attending(&self, atom: &Node) -> Result<Vec<(Name, Name)>> {
        let ids = atom.get("GroupIds")?;
        let mut groups =
            ids.items()?.map(|id| self.groups.get(&id).cloned()).collect::<Result<Vec<_>>>()?;
        if groups.is_empty() {
            let only = self.classes.rows.values().next().filter(|_| self.classes.rows.len() == 1);
            groups.push((only.cloned().unwrap_or_default(), Name::default()));
        }
        Ok(groups)
    }
}

fn name(row: &Node) -> Result<Name> {
    Name::with_full(row.get("Abbrev")?.text()?, row.get("Name")?.text()?)
        .with_context(|| row.place())
}

/// `X.A S2` is the group `S2`, and `X.A` is the whole class.
fn within(class: &Name, group: &Name) -> Result<Name> {
    let words: Vec<_> = group.as_str().split(' ').collect();
    let (prefix, rest) = words.split_at(class.as_str().split(' ').count().min(words.len()));
    if fold(&prefix.join(" ")) == fold(class.as_str()) {
        Name::new(&rest.join(" "))
    } else {
        Ok(group.clone())
    }
}
