//! The calendars that a site publishes for one class, teacher or room.
//!
//! A static site cannot filter on request, so a pupil gets her groups in one of two ways: one
//! calendar, where her class has few ways to choose; or else the whole class's lessons and a
//! calendar for each of her groups. Either way she also gets the groups that she could not choose
//! between, such as those that February's timetable brings.

use games_core::text::fold;
use indexmap::IndexSet;

use super::file::{File, MARK};
use super::published::Published;
use crate::calendar::{self, Calendar, Event, Events, Revisions, Shares, Wording};
use crate::model::{Divisions, Kind, Name, Term, digest, listed, natural_key};
use crate::problem::Result;
use crate::settings::Settings;
use crate::view::Schedule;
use crate::words::{Say, words};

/// A class with more ways to choose its groups gets no calendar for each way.
const MOST_CHOICES: usize = 12;
/// A class with more groups gets no calendar for each, and its file names stay few.
const MOST_GROUPS: usize = 100;
const REFRESH: [(&str, &str); 2] =
    [("REFRESH-INTERVAL;VALUE=DURATION", "PT1H"), ("X-PUBLISHED-TTL", "PT1H")];

words! {
    enum TitlePart {
        WholeClass => ["celá třída", "celá trieda", "whole class"],
        Only { group: String } => ["jen {group}", "len {group}", "only {group}"],
    }
}

pub struct Subscription {
    pub file: File,
    pub holds: Holds,
}

/// Which of a class's lessons a calendar has.
pub enum Holds {
    Everything,
    /// Those for no group, and for groups that no timetable up to this one has.
    WholeClass {
        period: usize,
    },
    /// Only this group's own.
    Group(Name),
    /// All but those of the alternatives to these groups.
    Pupil(Vec<Name>),
    /// The same at an address that the class's groups no longer lead to. No page offers it.
    Former(Vec<Name>),
}

/// Writes the calendars of one site.
pub struct Calendars<'a> {
    pub settings: &'a Settings,
    pub shares: Shares<'a>,
    pub published: &'a Published,
}

impl<'a> Calendars<'a> {
    /// The calendar of everything comes first. A year without a term has none.
    pub fn of(&self, schedule: &Schedule<'a>, stem: &str) -> Result<Vec<Subscription>> {
        let settings = self.settings;
        let Some(term) = &settings.term else { return Ok(Vec::new()) };
        let wording = Wording {
            lang: settings.lang,
            with_classes: schedule.kind != Kind::Class,
            in_full: settings.url.is_some(),
            remarks_from: settings.first_published(),
        };
        let mut events = Events::new(&self.shares, term, wording);
        events.add(schedule.kind, schedule.name)?;
        let groups = Groups::of(schedule, &events.list);
        let offered = groups.calendars(&schedule.divisions).into_iter();
        let mut all: Vec<_> = offered.map(|it| (groups.file_name(stem, &it), it)).collect();
        all.extend(self.former(stem, term, &groups, &all));

        let heading = schedule.views[0].dated_heading(settings.lang);
        let subscriptions = all.into_iter().map(|(name, holds)| {
            let events = events.list.iter().filter(|event| holds.has(event, &schedule.divisions));
            let text = self.text(&name, &holds.title(&heading, settings), term, events);
            Subscription { file: File { name, text }, holds }
        });
        Ok(subscriptions.collect())
    }

    /// A timetable's file may be replaced by one with other groups, but its subscribers stay.
    fn former(
        &self,
        stem: &str,
        term: &Term,
        groups: &Groups,
        offered: &[(String, Holds)],
    ) -> Vec<(String, Holds)> {
        let (mut former, prefix) = (Vec::new(), format!("{stem}."));
        for (name, text) in self.published.starting_with(&prefix) {
            let parts: Vec<_> = name[prefix.len()..].split('.').collect();
            let is_lost = matches!(parts[0], "all" | "with")
                && offered.iter().all(|(offered, _)| offered != name);
            if is_lost && calendar::emptied(text, term, self.settings.today).is_some() {
                let chosen = groups.0.iter().filter(|it| parts[1..].contains(&&*groups.slug(it)));
                former.push((name.to_owned(), Holds::Former(chosen.cloned().collect())));
            }
        }
        former
    }

    fn text<'e>(
        &self,
        file_name: &str,
        name: &str,
        term: &Term,
        events: impl Iterator<Item = &'e Event<'e>>,
    ) -> String {
        let mut properties = vec![(MARK, file_name)];
        if self.settings.url.is_some() {
            properties.extend(REFRESH);
        }
        let earlier = self.published.text(file_name).unwrap_or("");
        let revisions = Some(Revisions::new(earlier, self.settings.now));
        Calendar { name, term, properties: &properties, revisions }.text(events)
    }
}

impl Holds {
    /// `divisions` are the class's in each timetable.
    fn has(&self, event: &Event, divisions: &[Divisions]) -> bool {
        let is_for_all = event.groups.is_empty();
        let mut groups = event.groups.iter().flat_map(|group| group.listed());
        match self {
            Self::Everything => true,
            Self::WholeClass { period } => {
                let known = &divisions[..=*period];
                is_for_all || groups.any(|group| known.iter().all(|it| !it.contains(&group)))
            }
            Self::Group(own) => groups.any(|group| group == *own),
            Self::Pupil(chosen) | Self::Former(chosen) => {
                is_for_all || groups.any(|it| !divisions[event.period].rules_out(&it, chosen))
            }
        }
    }

    fn title(&self, heading: &str, settings: &Settings) -> String {
        let with = |part: TitlePart| format!("{heading}, {}", part.say(settings.lang));
        match self {
            Self::Everything | Self::Former(_) => heading.to_owned(),
            Self::WholeClass { .. } => with(TitlePart::WholeClass),
            Self::Group(group) => with(TitlePart::Only { group: group.to_string() }),
            Self::Pupil(groups) => format!("{heading} [{}]", listed(groups)),
        }
    }
}

/// A class's groups, by name.
struct Groups(IndexSet<Name>);

impl Groups {
    fn of(schedule: &Schedule, events: &[Event]) -> Self {
        let mut groups = IndexSet::new();
        if schedule.kind == Kind::Class && schedule.views[0].filter.groups.is_empty() {
            groups.extend(events.iter().flat_map(|event| &event.groups).flat_map(|it| it.listed()));
        }
        if groups.len() > MOST_GROUPS {
            groups.clear();
        }
        groups.sort_by_cached_key(|group| natural_key(group.as_str()));
        Self(groups)
    }

    fn calendars(&self, divisions: &[Divisions]) -> Vec<Holds> {
        let mut all = vec![Holds::Everything];
        if self.0.is_empty() {
            return all;
        }
        for (period, own) in divisions.iter().enumerate() {
            let is_new = |group| divisions[..period].iter().all(|it| !it.contains(group));
            if period == 0 || own.groups().any(is_new) {
                all.push(Holds::WholeClass { period });
            }
        }
        all.extend(self.0.iter().cloned().map(Holds::Group));
        // Each timetable's own, so that the one for spring takes no subscription away.
        let ways = divisions.iter().flat_map(|it| it.ways_to_choose(MOST_CHOICES));
        all.extend(IndexSet::<_>::from_iter(ways).into_iter().map(Holds::Pupil));
        all
    }

    /// No stem has a dot, so these are no other page's names.
    fn file_name(&self, stem: &str, holds: &Holds) -> String {
        let name = match holds {
            Holds::Everything => return format!("{stem}.ics"),
            Holds::WholeClass { period: 0 } => format!("{stem}.all.ics"),
            Holds::WholeClass { period } => format!("{stem}.all.{}.ics", period + 1),
            Holds::Group(group) => format!("{stem}.only.{}.ics", self.slug(group)),
            Holds::Pupil(groups) | Holds::Former(groups) => {
                let slugs: Vec<_> = groups.iter().map(|group| self.slug(group)).collect();
                format!("{stem}.with.{}.ics", slugs.join("."))
            }
        };
        // The mark that makes the file ours must fit on one line.
        if MARK.len() + 1 + name.len() <= calendar::WIDTH {
            return name;
        }
        let start = &stem[..stem.floor_char_boundary(32)];
        format!("{start}.{:016x}.ics", (digest([name.as_str()]) >> 32) as u64)
    }

    fn slug(&self, group: &Name) -> String {
        let slug = letters(group);
        if slug.is_empty() || self.0.iter().any(|other| other != group && letters(other) == slug) {
            return format!("{slug}_{:06x}", digest([group.as_str()]) & 0xff_ffff);
        }
        slug
    }
}

fn letters(name: &Name) -> String {
    fold(name.as_str()).replace(|c: char| !c.is_ascii_alphanumeric(), "")
}
