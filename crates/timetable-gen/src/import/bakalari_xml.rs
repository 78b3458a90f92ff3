//! The XML of Bakaláři's data interface.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use games_core::text::{fold, quote};
use roxmltree::Node;

use super::days::Days;
use super::records::{Record, Records};
use super::xml::{children, items, place, text};
use super::{Importer, hours};
use crate::model::{Course, Hour, Name, Names, Snapshot, Timetable};

/// The index of the hour that schools call the zeroth.
const ZEROTH_HOUR: i64 = 2;

pub fn read(root: Node, importer: &mut Importer) -> Result<Vec<Timetable>> {
    ensure!(
        children(root, "Timetables").next().is_some(),
        "there is no <Timetables>, which a timetable from Bakaláři has"
    );
    let mut records = Records::default();
    let of_classes = ["", "classes"].contains(&fold(text(root, "TargetType")).as_str());
    // The file has no list of its cycles, so they are gathered from its lessons.
    let mut labels: HashSet<Names> = HashSet::new();

    for timetable in items(root, "Timetables", "Timetable") {
        let owner = if of_classes { named(timetable, "Entity")? } else { Name::default() };
        for cell in items(timetable, "Cells", "TimetableCell") {
            let (day, hour) = slot(cell, &mut records.days).with_context(|| place(cell))?;
            for atom in items(cell, "Atoms", "TimetableAtom") {
                let here = || place(atom);
                let class = if owner.is_empty() {
                    named(atom, "Class").with_context(here)?
                } else {
                    owner.clone()
                };
                let record = Record::one_hour(day, hour, course(atom).with_context(here)?);
                records.add(&[class], &record, importer, here).with_context(here)?;
                labels.insert(record.course.weeks);
            }
        }
    }

    let cycles: HashSet<&Name> = labels.iter().flat_map(|weeks| weeks.iter()).collect();
    let cycles = Names::sorted(cycles.into_iter().cloned()).context("the week cycles")?;
    let is_actual = text(root, "Type").eq_ignore_ascii_case("Actual");
    if is_actual {
        let cycle = if let [only] = &*cycles { only.clone() } else { Name::default() };
        records.snapshot = Some(Snapshot { cycle, first_day: None });
    }
    // A lone cycle beside unlabelled lessons is not all that there are.
    if is_actual || cycles.len() > 1 || !labels.contains(&Names::default()) {
        records.cycles = cycles;
    }
    records.finish(importer)
}

fn slot(cell: Node, days: &mut Days) -> Result<(usize, Hour)> {
    let index = |name| {
        let index = text(cell, name);
        hours::whole(index)
            .with_context(|| format!("<{name}> is {}, which is no whole number", quote(index)))
    };
    let hour = hours::checked(index("HourIndex")?.saturating_sub(ZEROTH_HOUR))?;
    Ok((days.nth(index("DayIndex")?)?, hour))
}

fn course(atom: Node) -> Result<Course> {
    Ok(Course {
        subject: named(atom, "Subject")?,
        teachers: Names::new(children(atom, "Teacher").map(name))?,
        rooms: Names::new(children(atom, "Room").map(name))?,
        group: named(atom, "Group")?.group(),
        weeks: Names::new(items(atom, "Cycles", "Cycle").map(name))?,
    })
}

fn named(node: Node, child: &str) -> Result<Name> {
    children(node, child).next().map_or(Ok(Name::default()), name)
}

fn name(node: Node) -> Result<Name> {
    Name::with_full(text(node, "Abbrev"), text(node, "Name"))
}
