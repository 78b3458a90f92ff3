//! What a pupil can choose on her class's page: her groups, and the courses to hide.
//!
//! choice.js hides a lesson when all its groups are alternatives to some that she has ticked.

use indexmap::{IndexMap, IndexSet};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::context::Context;
use super::weeks::json_block;
use super::words::Text;
use crate::model::{Divisions, Kind, Name, Pupils, listed, natural_key};
use crate::view::{Entry, Role, Schedule};

/// With more teachers than this, a course goes by its subject alone.
const MOST_TEACHERS: usize = 3;
/// Of those named beside a group.
const MOST_SUBJECTS: usize = 3;

pub struct Choice<'a> {
    divisions: &'a [Divisions],
    present_period: usize,
    /// Each group in each timetable that has it. The page refers to them by their places.
    groups: IndexSet<(usize, Name)>,
    /// Those of each group, by its name.
    subjects: IndexMap<Name, IndexSet<&'a Name>>,
    /// The page refers to these by their places too.
    courses: IndexSet<Course<'a>>,
}

/// Lessons with no group that some pupils take and others do not.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Course<'a> {
    subjects: &'a [&'a Name],
    teachers: &'a [&'a Name],
}

impl<'a> Choice<'a> {
    pub fn new(site: &Context, schedule: &'a Schedule<'a>) -> Self {
        let mut choice = Self {
            divisions: &schedule.divisions,
            present_period: site.present_period(),
            groups: IndexSet::new(),
            subjects: IndexMap::new(),
            courses: IndexSet::new(),
        };
        if schedule.kind == Kind::Class {
            choice.find_groups(site, schedule);
            choice.find_courses(schedule);
        }
        choice
    }

    fn find_groups(&mut self, site: &Context, schedule: &'a Schedule<'a>) {
        let planned = schedule.views.iter().enumerate();
        let planned = planned.flat_map(|(at, view)| view.all_entries().map(move |it| (at, it)));
        let altered = schedule.altered.iter().flat_map(|(&date, day)| {
            day.entries.iter().map(move |entry| (site.year.period_on(date), entry))
        });
        for (period, entry) in planned.chain(altered) {
            for group in groups_in(&entry.pupils) {
                self.groups.insert((period, group.clone()));
                self.subjects.entry(group).or_default().extend(&entry.subjects);
            }
        }
        self.subjects.sort_by_cached_key(|group, _| natural_key(group.as_str()));
    }

    /// In a class with groups, only courses that run side by side can be optional.
    fn find_courses(&mut self, schedule: &'a Schedule<'a>) {
        for day in schedule.views.iter().flat_map(|view| &view.days) {
            // Without repeats, a lesson soon meets a rival or has few others to try.
            let ungrouped: IndexMap<_, _> = (day.entries.iter())
                .filter(|entry| entry.groups().is_empty())
                .map(|entry| ((&entry.hours, Course::of(entry), &entry.weeks), entry))
                .collect();
            let optional = ungrouped.values().filter(|entry| {
                self.groups.is_empty() || ungrouped.values().any(|other| compete(entry, other))
            });
            self.courses.extend(optional.map(|entry| Course::of(entry)));
        }
        self.courses.sort_by_cached_key(|course| natural_key(&course.key()));
    }

    /// The value of `data-groups`, unless the `pupils` may be anyone in the class.
    pub fn groups_of(&self, period: usize, pupils: &[&Pupils]) -> Option<String> {
        if pupils.is_empty() || pupils.iter().any(|pupils| pupils.groups.is_empty()) {
            return None;
        }
        let places = groups_in(pupils).map(|group| self.groups.get_index_of(&(period, group)));
        Some(numbers(places.collect::<Option<Vec<_>>>()?))
    }

    /// The value of `data-without`: the groups, now or to come, that `chosen` ones rule out.
    pub fn ruled_out(&self, chosen: &[Name]) -> String {
        let out = self.groups.iter().enumerate().filter(|(_, (period, group))| {
            *period >= self.present_period && self.divisions[*period].rules_out(group, chosen)
        });
        numbers(out.map(|(place, _)| place))
    }

    /// The value of `data-course`. A pupil who has hidden a course does not go to its substitute.
    pub fn course_of(&self, entry: &Entry) -> Option<usize> {
        if !entry.groups().is_empty() {
            return None;
        }
        let planned = match entry.alteration.as_deref() {
            Some(alteration) if alteration.role != Role::Loses => alteration.other.as_ref(),
            _ => None,
        };
        self.courses.get_index_of(&Course::of(planned.unwrap_or(entry)))
    }

    /// What choice.js knows of the groups.
    pub fn data(&self) -> Markup {
        let groups = self.groups.iter().map(|(period, group)| {
            let alternatives = self.divisions[*period].alternatives(group).map(Name::as_str);
            let debut = self.divisions.iter().position(|it| it.contains(group));
            json!({
                "name": group.as_str(),
                "alternatives": Value::from_iter(alternatives),
                "debut": debut.unwrap_or(self.divisions.len()),
                "isPast": *period < self.present_period,
            })
        });
        html! { @if !self.groups.is_empty() { (json_block("groups", &groups.collect())) } }
    }

    pub fn panel(&self, site: &Context) -> Markup {
        let title = if self.groups.is_empty() { Text::MyCourses } else { Text::MyGroups };
        html! {
            @if !self.groups.is_empty() || self.courses.len() > 1 {
                details.choice {
                    summary.button { (site.say(title)) " " b {} }
                    div {
                        (fieldset(&site.say(Text::TickGroups), self.subjects.iter().map(group_box)))
                        (fieldset(&site.say(Text::UntickCourses), self.courses.iter().map(Course::tick_box)))
                        p {
                            button.button.reset type="button" { (site.say(Text::ShowAll)) }
                            @if self.groups.is_empty() {
                                button.button.clear type="button" { (site.say(Text::HideAll)) }
                            }
                            button.button.primary.done type="button" { (site.say(Text::Done)) }
                        }
                    }
                }
            }
        }
    }

    /// Asks about the groups that her choice leaves open. The script names them.
    pub fn question(&self, site: &Context) -> Markup {
        html! {
            @if !self.groups.is_empty() {
                p.question hidden {
                    span { (site.say(Text::WhichGroup)) " " b {} }
                    button.button.pick type="button" { (site.say(Text::Choose)) }
                    button.button.decline type="button" { (site.say(Text::InNone)) }
                }
            }
        }
    }
}

impl<'a> Course<'a> {
    fn of(entry: &'a Entry<'a>) -> Self {
        let is_few = entry.teachers.len() <= MOST_TEACHERS;
        Self { subjects: &entry.subjects, teachers: if is_few { &entry.teachers } else { &[] } }
    }

    /// Its name in an address, which outlives a new export.
    fn key(&self) -> String {
        format!("{} {}", listed(self.subjects), listed(self.teachers)).trim().to_owned()
    }

    fn tick_box(&self) -> Markup {
        let (subjects, teachers) = (in_full(self.subjects), in_full(self.teachers));
        html! {
            input type="checkbox" name="hide" value=(self.key()) checked;
            span { (if subjects.is_empty() { "–" } else { &subjects }) " " small { (teachers) } }
        }
    }
}

/// Its subjects tell a pupil which group is which, where the name does not.
fn group_box((group, subjects): (&Name, &IndexSet<&Name>)) -> Markup {
    let mut hints = Vec::from_iter(group.full().map(|_| group.to_string()));
    hints.extend(subjects.iter().take(MOST_SUBJECTS).map(|subject| in_full(&[subject])));
    html! {
        input type="checkbox" name="group" value=(group);
        span {
            (in_full(&[group])) " "
            small { (hints.join(", ")) @if subjects.len() > MOST_SUBJECTS { "…" } }
        }
    }
}

fn fieldset(legend: &str, boxes: impl ExactSizeIterator<Item = Markup>) -> Markup {
    html! {
        @if boxes.len() > 0 {
            fieldset { legend { (legend) } @for one in boxes { label { (one) } } }
        }
    }
}

fn in_full(names: &[&Name]) -> String {
    names.iter().map(|name| name.full().unwrap_or(name.as_str())).collect::<Vec<_>>().join(", ")
}

/// A lesson for `Sk1, Sk2` is for either group.
fn groups_in(pupils: &[&Pupils]) -> impl Iterator<Item = Name> {
    pupils.iter().flat_map(|pupils| pupils.groups.iter()).flat_map(Name::listed)
}

fn numbers(places: impl IntoIterator<Item = usize>) -> String {
    places.into_iter().map(|place| place.to_string()).collect::<Vec<_>>().join(" ")
}

/// Whether nobody can take both.
fn compete(a: &Entry, b: &Entry) -> bool {
    let share_a_week =
        a.weeks.is_empty() || b.weeks.is_empty() || a.weeks.iter().any(|it| b.weeks.contains(it));
    a.hours.start < b.hours.end
        && b.hours.start < a.hours.end
        && share_a_week
        && Course::of(a) != Course::of(b)
}
