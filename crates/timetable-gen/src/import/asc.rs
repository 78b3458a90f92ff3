//! The 2012 XML of aSc Timetables. Its lessons are definitions; its cards put them in the week.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use games_core::text::quote;
use roxmltree::Node;

use super::records::{Record, Records};
use super::xml::{attribute, children, items, place};
use super::{Importer, hours};
use crate::limits;
use crate::model::{Course, Name, Names, Times, Timetable};

pub fn read(root: Node, importer: &mut Importer) -> Result<Vec<Timetable>> {
    ensure!(
        children(root, "cards").next().is_some(),
        "there are no <cards>; export from aSc Timetables as \"aSc Timetables 2012 XML\""
    );
    let mut records = Records::default();
    for period in items(root, "periods", "period") {
        let hour = hours::number(attribute(period, "period")).with_context(|| place(period))?;
        let time = |name| Times::parse(attribute(period, name)).start;
        let text = Times { start: time("starttime"), end: time("endtime") }.name();
        records.bells.extend(text.map(|text| (hour, text)));
    }
    let school = Definitions::read(root)?;
    records.cycles = school.cycles.all.clone();

    let mut placed = HashSet::new();
    for card in items(root, "cards", "card") {
        if school.add(card, &mut records, importer).with_context(|| place(card))? {
            placed.insert(attribute(card, "lessonid"));
        }
    }
    let unplaced: Vec<_> = items(root, "lessons", "lesson")
        .filter(|&lesson| !placed.contains(attribute(lesson, "id")))
        .collect();
    if let Some(&first) = unplaced.first() {
        importer.warn("unplaced", || {
            format!(
                "{}: this lesson has no card in the week, so it is not shown ({} such in all)",
                place(first),
                unplaced.len()
            )
        });
    }
    records.finish(importer)
}

/// The elements of one kind, by id.
struct Table<'a, T> {
    what: &'static str,
    rows: HashMap<&'a str, T>,
}

impl<'a, T> Table<'a, T> {
    fn read(
        root: Node<'a, 'a>,
        list: &'static str,
        what: &'static str,
        mut row: impl FnMut(Node<'a, 'a>) -> Result<T>,
    ) -> Result<Self> {
        let rows = items(root, list, what)
            .map(|node| Ok((attribute(node, "id"), row(node).with_context(|| place(node))?)));
        Ok(Self { what, rows: rows.collect::<Result<_>>()? })
    }

    fn get(&self, id: &str) -> Result<&T> {
        self.rows
            .get(id)
            .with_context(|| format!("there is no <{}> with the id {}", self.what, quote(id)))
    }

    /// The rows of a list of ids joined by commas.
    fn each(&self, ids: &str) -> impl Iterator<Item = Result<&T>> {
        ids.split(',').map(str::trim).filter(|id| !id.is_empty()).map(|id| self.get(id))
    }
}

impl<'a> Table<'a, Name> {
    /// aSc lets two classes, teachers or rooms share a short name, but they must stay two.
    fn distinct(root: Node<'a, 'a>, list: &'static str, what: &'static str) -> Result<Self> {
        let mut uses: HashMap<Name, usize> = HashMap::new();
        Self::read(root, list, what, |node| {
            let mut name = name(node)?;
            if uses.contains_key(&name) {
                name = Name::new(name.full().unwrap_or(name.as_str()))?;
            }
            match *uses.entry(name.clone()).and_modify(|uses| *uses += 1).or_insert(1) {
                1 => Ok(name),
                nth => Name::new(&format!("{name} ({nth})")),
            }
        })
    }

    fn names(&self, ids: &str) -> Result<Names> {
        Names::new(self.each(ids).map(Result::<&Name>::cloned))
    }
}

fn name(node: Node) -> Result<Name> {
    Name::with_full(attribute(node, "short"), attribute(node, "name"))
}

struct Definition {
    /// Each class with its group.
    attending: Vec<(Name, Name)>,
    subject: Name,
    teachers: Names,
}

struct Definitions<'a> {
    lessons: Table<'a, Definition>,
    rooms: Table<'a, Name>,
    cycles: Cycles,
}

impl<'a> Definitions<'a> {
    fn read(root: Node<'a, 'a>) -> Result<Self> {
        // Each id in a list becomes a name in memory, whether its lesson has a card or not.
        let listed = root.document().input_text().bytes().filter(|&byte| byte == b',').count();
        ensure!(listed <= limits::NODES, "more items in lists than the limit of {}", limits::NODES);
        let subjects = Table::read(root, "subjects", "subject", name)?;
        let teachers = Table::distinct(root, "teachers", "teacher")?;
        let classes = Table::distinct(root, "classes", "class")?;
        let groups = Table::read(root, "groups", "group", |group| {
            let whole_class = attribute(group, "entireclass") == "1";
            let name = Name::new(if whole_class { "" } else { attribute(group, "name") })?;
            Ok((classes.get(attribute(group, "classid"))?.clone(), name))
        })?;
        let lessons = Table::read(root, "lessons", "lesson", |lesson| {
            let listed = groups.each(attribute(lesson, "groupids")).take(limits::NAMES + 1);
            let mut attending = listed.map(|group| group.cloned()).collect::<Result<Vec<_>>>()?;
            ensure!(
                attending.len() <= limits::NAMES,
                "more groups than the limit of {}",
                limits::NAMES
            );
            for class in classes.names(attribute(lesson, "classids"))?.iter() {
                if !attending.iter().any(|(known, _)| known == class) {
                    attending.push((class.clone(), Name::default()));
                }
            }
            if attending.is_empty() {
                attending.push(Default::default());
            }
            Ok(Definition {
                attending,
                subject: subjects
                    .names(attribute(lesson, "subjectid"))?
                    .first()
                    .cloned()
                    .unwrap_or_default(),
                teachers: teachers.names(attribute(lesson, "teacherids"))?,
            })
        })?;
        Ok(Self {
            lessons,
            rooms: Table::distinct(root, "classrooms", "classroom")?,
            cycles: Cycles::read(root)?,
        })
    }

    /// Adds a card's lessons, and says whether it lies in the week at all.
    fn add(&self, card: Node, records: &mut Records, importer: &mut Importer) -> Result<bool> {
        let lesson = self.lessons.get(attribute(card, "lessonid"))?;
        ensure!(
            card.has_attribute("days"),
            "the card has no \"days\"; export as \"aSc Timetables 2012 XML\""
        );
        let days = bits(card, "days")?;
        if !days.contains(&true) {
            return Ok(false);
        }
        let hour = hours::number(attribute(card, "period"))?;
        let course = Course {
            subject: lesson.subject.clone(),
            teachers: lesson.teachers.clone(),
            rooms: self.rooms.names(attribute(card, "classroomids"))?,
            group: Name::default(),
            weeks: self.cycles.of(card)?,
        };
        for (index, &held) in (0..).zip(&days) {
            let day = if days.len() <= 7 {
                records.days.nth(index)?
            } else {
                records.days.named(&(index + 1).to_string(), || place(card))?
            };
            for (class, group) in lesson.attending.iter().filter(|_| held) {
                let record =
                    Record::one_hour(day, hour, Course { group: group.clone(), ..course.clone() });
                records.add(std::slice::from_ref(class), &record, importer, || place(card))?;
            }
        }
        Ok(true)
    }
}

fn bits(node: Node, name: &str) -> Result<Vec<bool>> {
    let text = attribute(node, name);
    let valid = text.len() <= limits::NAMES && text.bytes().all(|bit| matches!(bit, b'0' | b'1'));
    ensure!(
        valid,
        "\"{name}\" is {}, but must be up to {} ones and zeros",
        quote(text),
        limits::NAMES
    );
    Ok(text.bytes().map(|bit| bit == b'1').collect())
}

/// A label for each week of each term, since lessons of different terms never meet either.
struct Cycles {
    weeks: usize,
    all: Names,
}

impl Cycles {
    fn read(root: Node) -> Result<Self> {
        let weeks = Self::labels(root, ["weeksdefs", "weeksdef", "weeks"], "")?;
        let terms = Self::labels(root, ["termsdefs", "termsdef", "terms"], "T")?;
        let all = terms
            .iter()
            .flat_map(|term| weeks.iter().map(move |week| Name::new(&format!("{term} {week}"))));
        Ok(Self { weeks: weeks.len(), all: Names::new(all).context("the weeks of all terms")? })
    }

    /// The short names of the bits, or their numbers where some have none. A lone bit needs none.
    fn labels(root: Node, [list, item, key]: [&str; 3], prefix: &str) -> Result<Vec<String>> {
        let lengths = items(root, "cards", "card").map(|card| attribute(card, key).len());
        let count = lengths.max().unwrap_or(0).min(limits::NAMES);
        if count <= 1 {
            return Ok(vec![String::new()]);
        }
        let shorts: HashMap<_, _> = items(root, list, item)
            .map(|def| (attribute(def, key), attribute(def, "short")))
            .collect();
        let only = |bit: usize| format!("{}1{}", "0".repeat(bit), "0".repeat(count - bit - 1));
        let named = Names::new(
            (0..count).map(|bit| Name::new(shorts.get(only(bit).as_str()).unwrap_or(&""))),
        )?;
        let label = |bit: usize| {
            if named.len() == count {
                named[bit].to_string()
            } else {
                format!("{prefix}{}", bit + 1)
            }
        };
        Ok((0..count).map(label).collect())
    }

    fn of(&self, card: Node) -> Result<Names> {
        let (weeks, terms) = (bits(card, "weeks")?, bits(card, "terms")?);
        let is_set =
            |bits: &[bool], bit: usize| !bits.contains(&true) || bits.get(bit) == Some(&true);
        let held = self.all.iter().enumerate().filter(|(index, _)| {
            is_set(&terms, index / self.weeks) && is_set(&weeks, index % self.weeks)
        });
        Names::new(held.map(|(_, label)| Ok(label.clone())))
    }
}
