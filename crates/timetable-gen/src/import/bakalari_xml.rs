//! The XML of Bakaláři's data interface.

use anyhow::{Context, Result, ensure};
use games_core::text::{fold, quote};
use roxmltree::Node;

use super::records::{Record, Records};
use super::xml::{children, items, place, text};
use super::{Importer, hours};
use crate::model::{Course, Name, Names, Snapshot, Timetable, natural_key};

/// The index of the hour that schools call the zeroth.
const ZEROTH_HOUR: i64 = 2;

pub fn read(root: Node, importer: &mut Importer) -> Result<Vec<Timetable>> {
    ensure!(
        children(root, "Timetables").next().is_some(),
        "there is no <Timetables>, which a timetable from Bakaláři has"
    );
    let mut records = Records::default();
    let actual = text(root, "Type").eq_ignore_ascii_case("Actual");
    let of_classes = ["", "classes"].contains(&fold(text(root, "TargetType")).as_str());
    let mut cycles: Vec<Name> = Vec::new();
    let mut unlabelled = false;

    for timetable in items(root, "Timetables", "Timetable") {
        let owner = if of_classes { named(timetable, "Entity")? } else { Name::default() };
        for cell in items(timetable, "Cells", "TimetableCell") {
            let index = |name| {
                let index = text(cell, name);
                hours::whole(index).with_context(|| {
                    format!("<{name}> is {}, which is no whole number", quote(index))
                })
            };
            let mut slot = || {
                anyhow::Ok((
                    records.days.nth(index("DayIndex")?)?,
                    hours::checked(index("HourIndex")?.saturating_sub(ZEROTH_HOUR))?,
                ))
            };
            let (day, hour) = slot().with_context(|| place(cell))?;
            for atom in items(cell, "Atoms", "TimetableAtom") {
                let mut add = || {
                    let course = course(atom)?;
                    unlabelled |= course.weeks.is_empty();
                    if !course.weeks.iter().all(|week| cycles.contains(week)) {
                        cycles = Names::new(cycles.iter().chain(&*course.weeks).cloned().map(Ok))?
                            .to_vec();
                    }
                    let class =
                        if owner.is_empty() { named(atom, "Class")? } else { owner.clone() };
                    records.add(&[class], &Record::one_hour(day, hour, course), importer, || {
                        place(atom)
                    })
                };
                add().with_context(|| place(atom))?;
            }
        }
    }

    cycles.sort_by_cached_key(|cycle| natural_key(cycle.as_str()));
    if actual {
        let cycle = cycles.first().filter(|_| cycles.len() == 1);
        records.snapshot =
            Some(Snapshot { cycle: cycle.cloned().unwrap_or_default(), first_day: None });
    }
    // Cycles are known only from their lessons. A lone one beside unlabelled lessons is not all there are.
    if actual || cycles.len() > 1 || !unlabelled {
        records.cycles = Names::new(cycles.into_iter().map(Ok))?;
    }
    records.finish(importer)
}

fn course(atom: Node) -> Result<Course> {
    let group = named(atom, "Group")?;
    Ok(Course {
        subject: named(atom, "Subject")?,
        teachers: Names::new(children(atom, "Teacher").map(name))?,
        rooms: Names::new(children(atom, "Room").map(name))?,
        group: if fold(group.as_str()) == "cela" { Name::default() } else { group },
        weeks: Names::new(items(atom, "Cycles", "Cycle").map(name))?,
    })
}

fn named(node: Node, child: &str) -> Result<Name> {
    children(node, child).next().map_or(Ok(Name::default()), name)
}

fn name(node: Node) -> Result<Name> {
    Name::with_full(text(node, "Abbrev"), text(node, "Name"))
}
