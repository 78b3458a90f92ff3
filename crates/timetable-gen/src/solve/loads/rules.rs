//! The file of rules: the week, and any number of musts and wishes.

use std::collections::HashSet;

use games_core::text::{fold, nearest};

use super::Where;
use super::causes::{Asked, BadRule};
use super::table::Load;
use super::week::Week;
use crate::model::{Name, Names};
use crate::problem::{At, Place, Problem, Result, require};
use crate::settings::value::{Document, Keys, Value};
use crate::solve::instance::{Slots, Weight};
use crate::solve::task::Task;

/// A wish weighs 1 unless it says otherwise, as one gap of a teacher's does.
const HEAVIEST: usize = 10;
/// Of days, hours or gaps.
const LARGEST_COUNT: usize = 1_000;

const TOP: [&str; 7] = ["days", "hours", "lunch", "divisions", "ignore_room", "must", "wish"];
pub const SUBJECTS: [&str; 5] = ["teacher", "class", "group", "subject", "room"];
#[rustfmt::skip]
pub const DEMANDS: [&str; 12] = [
    "at", "not_at", "pin", "last", "together", "in_a_row", "home_room", "max_days", "max_hours",
    "max_gaps", "max_afternoons", "max_late_starts",
];

#[derive(Default)]
pub struct Rules {
    pub week: Week,
    /// Each is of groups that no pupil is in two of, in any class that has them.
    pub divisions: Vec<Vec<Name>>,
    /// Places that hold any number of lessons.
    pub ignored_rooms: Vec<Name>,
    pub own: Vec<OwnRule>,
    /// Why each was left out that is about no lesson of the loads. In a typed file that is a slip,
    /// but on the desk a teacher may just have lost her last row.
    pub idle: Vec<Problem>,
}

/// One key of a `[[must]]` or a `[[wish]]`.
pub struct OwnRule {
    pub about: About,
    pub demand: Demand,
    pub weight: Weight,
    pub asked: Asked,
    pub line: Where,
}

/// A lesson must have one of the names of each list that is not empty.
#[derive(Clone)]
pub struct About {
    pub teachers: Vec<Name>,
    pub classes: Vec<Name>,
    pub groups: Vec<Name>,
    pub subjects: Vec<Name>,
    pub rooms: Vec<Name>,
}

pub enum Demand {
    NotAt(Slots),
    /// Where a row's first lessons begin.
    Pin(Vec<(usize, usize)>),
    Last,
    Together,
    InARow,
    HomeRoom(Name),
    Most(Counted, usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Days,
    Hours,
    Gaps,
    Afternoons,
    LateStarts,
}

impl About {
    pub fn includes(&self, load: &Load) -> bool {
        let has = |wanted: &[Name], own: &[Name]| {
            wanted.is_empty() || own.iter().any(|name| wanted.contains(name))
        };
        has(&self.teachers, &load.teachers)
            && has(&self.classes, &load.classes)
            && has(&self.groups, &load.groups)
            && has(&self.subjects, std::slice::from_ref(&load.subject))
    }

    /// Whether it is about all lessons of its teachers, or all those of its classes.
    pub fn is_whole(&self) -> bool {
        self.groups.is_empty()
            && self.subjects.is_empty()
            && self.teachers.is_empty() != self.classes.is_empty()
    }
}

/// The names that the loads use, each once and in their order.
struct Known {
    teachers: Names,
    classes: Names,
    groups: Names,
    subjects: Names,
    rooms: Vec<Name>,
}

impl Known {
    fn new(loads: &[Load]) -> Self {
        let all = |of: fn(&Load) -> &[Name]| loads.iter().flat_map(of).cloned().collect();
        let rooms = loads.iter().flat_map(|load| &load.rooms).flat_map(|rooms| rooms.iter());
        Self {
            teachers: all(|load| &load.teachers),
            classes: all(|load| &load.classes),
            groups: all(|load| &load.groups),
            subjects: all(|load| std::slice::from_ref(&load.subject)),
            rooms: rooms.cloned().collect::<Names>().to_vec(),
        }
    }
}

pub fn read(text: &str, file: &Place, loads: &[Load]) -> Result<Rules> {
    let document = Document::parse(text)?;
    let top = document.root().keys(&TOP, &[])?;
    let mut known = Known::new(loads);
    let mut rules = Rules { week: week(&top)?, ..Rules::default() };
    for groups in top.get("divisions").map(Value::items).unwrap_or_default() {
        match find_all(&groups, &known.groups) {
            Ok(names) if names.len() > 1 => rules.divisions.push(names),
            Ok(_) => return Err(groups.fault(BadRule::LoneDivision)),
            Err(unknown) => rules.idle.push(unknown),
        }
    }
    let tables = tables(&top)?;
    for home in tables.iter().filter_map(|(_, keys, _)| keys.get("home_room")) {
        known.rooms.push(home.name()?);
    }
    for rooms in top.get("ignore_room").map(Value::items).unwrap_or_default() {
        match find_all(&rooms, &known.rooms) {
            Ok(names) => rules.ignored_rooms.extend(names),
            Err(unknown) => rules.idle.push(unknown),
        }
    }
    for (table, keys, weight) in tables {
        let about = match about(&keys, &known) {
            Ok(about) if loads.iter().any(|load| about.includes(load)) => about,
            other => {
                rules.idle.push(other.err().unwrap_or_else(|| table.fault(BadRule::NoLessons)));
                continue;
            }
        };
        let demands: Vec<_> =
            DEMANDS.iter().filter_map(|&key| Some((key, keys.get(key)?))).collect();
        require!(!demands.is_empty(), table.fault(BadRule::NoDemand { known: DEMANDS.join(", ") }));
        for (key, value) in demands {
            let Some(demand) = demand(key, value, &rules.week)? else { continue };
            check_fit(&about, &demand).at(|| value.place())?;
            let line = match value.place() {
                Place::Value { line: Some(line), .. } => Place::Line(line),
                other => other,
            };
            let (asked, line) =
                (Asked { key, values: values(value) }, Where(vec![line, file.clone()]));
            rules.own.push(OwnRule { about: about.clone(), demand, weight, asked, line });
        }
    }
    Ok(rules)
}

fn week(top: &Keys) -> Result<Week> {
    let mut week = Week::default();
    top.read("days", |days| week.set_days(&days.names()?).at(|| days.place()))?;
    top.read("hours", |hours| hours.parse(|text| week.set_hours(text)))?;
    Task::check_week(week.days.len(), week.hours.len())?;
    if let Some(lunch) = top.read("lunch", |hours| hours.parse(|text| week.hours_in(text)))? {
        week.lunch = lunch;
    }
    Ok(week)
}

fn tables<'a>(top: &Keys<'a>) -> Result<Vec<(Value<'a>, Keys<'a>, Weight)>> {
    let of_must = [&SUBJECTS[..], &DEMANDS].concat();
    let of_wish = [&of_must[..], &["weight"]].concat();
    let mut tables =
        top.list("must", |table| Ok((table.clone(), table.keys(&of_must, &TOP)?, Weight::Must)))?;
    tables.extend(top.list("wish", |table| {
        let keys = table.keys(&of_wish, &TOP)?;
        let points = keys.read("weight", |weight| number(weight, 1, HEAVIEST))?.unwrap_or(1);
        Ok((table.clone(), keys, Weight::Wish(points as u32 * Weight::POINT)))
    })?);
    Ok(tables)
}

fn about(keys: &Keys, known: &Known) -> Result<About> {
    let names =
        |key, known| keys.read(key, |value| find_all(value, known)).map(Option::unwrap_or_default);
    Ok(About {
        teachers: names("teacher", &known.teachers)?,
        classes: names("class", &known.classes)?,
        groups: names("group", &known.groups)?,
        subjects: names("subject", &known.subjects)?,
        rooms: names("room", &known.rooms)?,
    })
}

/// A name may be in another case, or lack its accents, where that leaves only one. `*` is all.
fn find_all(value: &Value, known: &[Name]) -> Result<Vec<Name>> {
    let whole = value.name().ok().filter(|name| known.contains(name));
    let wanted = if let Some(name) = whole { vec![name] } else { value.names()? };
    let mut found = Vec::new();
    for name in wanted {
        let folded = fold(name.as_str());
        let alike: HashSet<_> = known.iter().filter(|one| fold(one.as_str()) == folded).collect();
        match alike.iter().next() {
            _ if name.as_str() == "*" => found.extend_from_slice(known),
            _ if known.contains(&name) => found.push(name),
            Some(&only) if alike.len() == 1 => found.push(only.clone()),
            _ => {
                let near = nearest(name.as_str(), known.iter().map(Name::as_str));
                let near =
                    if near.is_empty() { known.iter().collect() } else { near.iter().collect() };
                return Err(value.fault(BadRule::Unknown { name: (&name).into(), near }));
            }
        }
    }
    require!(!found.is_empty(), value.fault(BadRule::NoLessons));
    Ok(found.into_iter().collect::<Names>().to_vec())
}

/// None for a switch that is off.
fn demand(key: &str, value: &Value, week: &Week) -> Result<Option<Demand>> {
    let most = |counted| Ok(Some(Demand::Most(counted, number(value, 0, LARGEST_COUNT)?)));
    let switch = |demand| Ok(value.switch()?.then_some(demand));
    match key {
        "at" => Ok(Some(Demand::NotAt(slots(value, week)?.complement(week.hours.len())))),
        "not_at" => Ok(Some(Demand::NotAt(slots(value, week)?))),
        "pin" => Ok(Some(Demand::Pin(each_time(value, |text| week.one_slot(text))?))),
        "last" => switch(Demand::Last),
        "together" => switch(Demand::Together),
        "in_a_row" => switch(Demand::InARow),
        "home_room" => Ok(Some(Demand::HomeRoom(Name::new(value.filled()?).at(|| value.place())?))),
        "max_days" => most(Counted::Days),
        "max_hours" => most(Counted::Hours),
        "max_gaps" => most(Counted::Gaps),
        "max_afternoons" => most(Counted::Afternoons),
        _ => most(Counted::LateStarts),
    }
}

fn check_fit(about: &About, demand: &Demand) -> Result<()> {
    require!(about.rooms.is_empty() || matches!(demand, Demand::NotAt(_)), BadRule::OfRoom);
    let has_owner = !about.teachers.is_empty() || !about.classes.is_empty();
    require!(has_owner || !matches!(demand, Demand::Most(..)), BadRule::NeedsOwner);
    Ok(())
}

fn each_time<T>(value: &Value, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let items = value.items();
    items.iter().map(|item| read(item.filled()?).at(|| item.place())).collect()
}

fn slots(value: &Value, week: &Week) -> Result<Slots> {
    let mut all = Slots::none(week.days.len());
    each_time(value, |text| week.slots(text))?.iter().for_each(|slots| all.add_all(slots));
    Ok(all)
}

fn number(value: &Value, least: usize, most: usize) -> Result<usize> {
    value.parse(|text| match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(BadRule::Number { text: text.into(), least, most }),
    })
}

fn values(value: &Value) -> Vec<String> {
    let items = value.items();
    items.iter().filter_map(|item| item.name().ok()).map(|name| name.to_string()).collect()
}
