//! Finds the lessons of the loads in a timetable that exists already.

use games_core::lang::Lang;
use indexmap::IndexMap;

use super::Where;
use super::causes::Departure;
use super::plan::Plan;
use super::rows::hours_in_words;
use super::table::{Held, Lesson, Load, Weeks, name_of, weeks_of};
use super::week::Week;
use crate::model::{Name, Names, School};
use crate::problem::Problem;
use crate::solve::check::is_broken;
use crate::solve::instance::{Placement, Placements, Relation, Rule};
use crate::words::Say;

/// What one class has, whoever teaches it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Course {
    class: Name,
    subject: Name,
    groups: Names,
}

/// One hour of a course.
#[derive(Clone)]
struct Meeting {
    held: Held,
    weeks: Weeks,
    teachers: Names,
}

/// The hours of a timetable that no lesson of the loads has claimed yet.
pub struct Unclaimed {
    meetings: IndexMap<Course, Vec<Meeting>>,
    /// In half hours, of each course by its teachers.
    hours: IndexMap<(Course, Names), usize>,
    /// The lessons that the week has no place for.
    pub outside: Vec<Problem>,
}

fn half_hours(weeks: Weeks, hours: usize) -> usize {
    if weeks == Weeks::Every { 2 * hours } else { hours }
}

fn courses(load: &Load) -> Vec<Course> {
    let classes = if load.classes.is_empty() { &[Name::default()] } else { &*load.classes };
    let course = |class: &Name| Course {
        class: class.clone(),
        subject: load.subject.clone(),
        groups: load.groups.clone(),
    };
    classes.iter().map(course).collect()
}

impl Course {
    fn name(&self, teachers: &Names) -> String {
        name_of(self.class.as_str(), &self.subject, &self.groups, teachers)
    }
}

/// A name as a table would spell it, without what an export knows besides.
fn plain(name: &Name) -> Name {
    Name::new(name.as_str()).unwrap_or_default()
}

fn all_plain(names: &Names) -> Names {
    names.iter().map(plain).collect()
}

impl Unclaimed {
    pub fn new(school: &School, week: &Week, lang: Lang) -> Self {
        let mut all =
            Self { meetings: IndexMap::new(), hours: IndexMap::new(), outside: Vec::new() };
        for lesson in &school.lessons {
            let (teachers, weeks) =
                (all_plain(&lesson.course.teachers), weeks_of(&lesson.course.weeks));
            let day = week.days.iter().position(|day| day.key == lesson.day);
            let nobody = [crate::model::Pupils::default()];
            for pupils in if lesson.pupils.is_empty() { &nobody } else { &*lesson.pupils } {
                let course = Course {
                    class: pupils.class.as_ref().map(plain).unwrap_or_default(),
                    subject: plain(&lesson.course.subject),
                    groups: pupils
                        .groups
                        .iter()
                        .map(plain)
                        .flat_map(|name| name.listed())
                        .collect(),
                };
                *all.hours.entry((course.clone(), teachers.clone())).or_default() +=
                    half_hours(weeks, lesson.hours.len());
                let hours = week.places(lesson.hours.clone());
                if day.is_none() || hours.len() < lesson.hours.len() {
                    let name = school
                        .days
                        .iter()
                        .find(|day| day.key == lesson.day)
                        .map(|day| day.name.say(lang));
                    let time = format!("{} {}", name.unwrap_or_default(), lesson.hours.start);
                    all.outside
                        .push(Departure::Outside { load: course.name(&teachers), time }.into());
                }
                let Some(day) = day else { continue };
                let meetings = hours.map(|hour| Meeting {
                    held: Held { day, hour, rooms: all_plain(&lesson.course.rooms) },
                    weeks,
                    teachers: teachers.clone(),
                });
                all.meetings.entry(course).or_default().extend(meetings);
            }
        }
        all.meetings
            .values_mut()
            .for_each(|own| own.sort_by_key(|one| (one.held.day, one.held.hour)));
        all
    }

    /// Each course whose hours are not those of the loads.
    pub fn miscounts(&self, loads: &[Load], lang: Lang) -> Vec<Problem> {
        let mut due: IndexMap<_, (usize, &Where)> = IndexMap::new();
        for load in loads {
            let hours: usize =
                load.lessons.iter().map(|one| half_hours(one.weeks, one.duration)).sum();
            for course in courses(load) {
                due.entry((course, load.teachers.clone())).or_insert((0, &load.row)).0 += hours;
            }
        }
        let nowhere = Where(Vec::new());
        self.hours.keys().for_each(|key| _ = due.entry(key.clone()).or_insert((0, &nowhere)));
        let spelt = |halves| hours_in_words(halves, lang);
        let wrong = due.iter().filter_map(|(key, &(hours, row))| {
            let found = self.hours.get(key).copied().unwrap_or(0);
            let (load, held, due) = (key.0.name(&key.1), spelt(found), spelt(hours));
            match found.cmp(&hours) {
                std::cmp::Ordering::Less => {
                    Some(row.locate(Departure::Missing { load, held, due }))
                }
                std::cmp::Ordering::Equal => None,
                std::cmp::Ordering::Greater => {
                    Some(row.locate(Departure::Surplus { load, held, due }))
                }
            }
        });
        wrong.collect()
    }

    /// Gives each lesson the place at which the timetable has it: the longest first, and those
    /// that have their own teachers before those whose teachers have changed.
    pub fn claim(&mut self, loads: &mut [Load]) {
        let mut lessons = Vec::new();
        for (index, load) in loads.iter().enumerate() {
            lessons.extend(
                load.lessons.iter().enumerate().map(|(nth, one)| (one.duration, index, nth)),
            );
        }
        lessons.sort_by_key(|&(duration, ..)| std::cmp::Reverse(duration));
        for minds_teachers in [true, false] {
            for &(_, index, nth) in &lessons {
                if loads[index].lessons[nth].held.is_none() {
                    self.claim_one(&mut loads[index], nth, minds_teachers);
                }
            }
        }
    }

    fn claim_one(&mut self, load: &mut Load, nth: usize, minds_teachers: bool) {
        let Lesson { duration, weeks, .. } = load.lessons[nth];
        let courses = courses(load);
        let fits = |meeting: &&Meeting| {
            let in_weeks =
                meeting.weeks == weeks || weeks == Weeks::Either && meeting.weeks != Weeks::Every;
            in_weeks && (!minds_teachers || meeting.teachers == load.teachers)
        };
        let of = |course| self.meetings.get(course).into_iter().flatten().filter(fits);
        let is_whole = |first: &&Meeting| {
            let has = |course, hour| of(course).any(|one| one.is_at(first, hour));
            courses.iter().all(|course| (0..duration).all(|hour| has(course, hour)))
        };
        let Some(first) = of(&courses[0]).find(is_whole).cloned() else { return };
        for course in &courses {
            let own = &mut self.meetings[course];
            for hour in 0..duration {
                let at = own.iter().position(|one| fits(&one) && one.is_at(&first, hour));
                at.map(|at| own.remove(at));
            }
        }
        load.lessons[nth] = Lesson { duration, weeks: first.weeks, held: Some(first.held) };
    }

    /// Whether some hour of a load's course is left.
    pub fn has_any(&self, load: &Load) -> bool {
        self.meetings.get(&courses(load)[0]).is_some_and(|own| !own.is_empty())
    }

    /// What is left as loads of their own, since they fill their pupils' and teachers' hours too.
    pub fn into_loads(self) -> impl Iterator<Item = Load> {
        self.meetings.into_iter().flat_map(|(course, meetings)| {
            meetings.into_iter().map(move |Meeting { held, weeks, teachers }| Load {
                classes: course.class.clone().into(),
                groups: course.groups.clone(),
                subject: course.subject.clone(),
                teachers,
                rooms: Vec::new(),
                lessons: vec![Lesson { duration: 1, weeks, held: Some(held) }],
                row: Where(Vec::new()),
                is_surplus: true,
            })
        })
    }
}

impl Meeting {
    /// Whether it is so many hours after the `first`, in the same weeks.
    fn is_at(&self, first: &Self, later: usize) -> bool {
        (self.held.day, self.held.hour, self.weeks)
            == (first.held.day, first.held.hour + later, first.weeks)
    }
}

/// Where the lessons are held, by each load's choices of `rooms`.
pub fn held(loads: &[Load], rooms: &[Vec<Names>]) -> Placements {
    let mut placements = Vec::new();
    for (load, rooms) in loads.iter().zip(rooms) {
        placements.extend(load.lessons.iter().map(|lesson| {
            let Held { day, hour, rooms: own } = lesson.held.as_ref()?;
            let room = rooms.iter().position(|choice| choice == own).unwrap_or(rooms.len() - 1);
            Some(Placement { day: *day, hour: *hour, room })
        }));
    }
    placements
}

/// The same for a plan. A row's lessons are alike, but a pin or a tie is about one of them, so
/// they change places for as long as that breaks fewer of those.
pub fn placements(plan: &Plan) -> Placements {
    let mut placements = held(&plan.loads, &plan.rooms);
    let is_tie = |rule: &Rule| {
        matches!(rule, Rule::AvoidStarts(_) | Rule::Pairs(Relation::SameStart | Relation::Followed))
    };
    let all = &plan.task.instance;
    let ties: Vec<_> = all.constraints.iter().filter(|one| is_tie(&one.rule)).collect();
    let mut is_settled = ties.is_empty();
    while !std::mem::replace(&mut is_settled, true) {
        for (load, ids) in plan.loads.iter().zip(&plan.activities) {
            let own: Vec<_> = ties
                .iter()
                .filter(|tie| tie.activities.iter().any(|id| ids.contains(id)))
                .collect();
            let broken = |placements: &Placements| {
                own.iter().filter(|tie| is_broken(all, tie, placements)).count()
            };
            let pairs =
                ids.clone().flat_map(|one| (one + 1..ids.end).map(move |other| (one, other)));
            for (one, other) in pairs {
                let [a, b] = [one, other].map(|id| &load.lessons[id - ids.start]);
                let before = broken(&placements);
                if before > 0 && (a.duration, a.weeks) == (b.duration, b.weeks) {
                    placements.swap(one, other);
                    if broken(&placements) < before {
                        is_settled = false;
                    } else {
                        placements.swap(one, other);
                    }
                }
            }
        }
    }
    placements
}
