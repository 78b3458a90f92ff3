//! An instance with the user's words for its parts, and the limits on its size.

use std::collections::HashMap;

use games_core::text::sanitize;

use super::instance::{
    Activity, ActivityId, Constraint, Instance, MOST_DAYS, MOST_HOURS, Origin, ResourceId, Rule,
    Weight,
};
use crate::problem::{Problem, Result, causes, require};

/// The largest of FET's examples has a fifth as many.
const MOST_ACTIVITIES: usize = 20_000;
/// Teachers, rooms and sets of pupils, times the hours of the week. Each thread has a table of them.
const MOST_CELLS: usize = 4_000_000;
/// See [`Constraint::size`], to which each activity's resources and choices of room are added. A
/// search takes some 300 bytes for each.
const MOST_SIZE: usize = 1_500_000;
/// Of one activity. A choice is kept in 16 bits, and every one is tried at every move.
pub const MOST_ROOM_CHOICES: usize = 2_000;

causes! {
    pub enum TooLarge {
        Week { days: usize, hours: usize } => [
            "týden může mít nejvýš {days} dní po {hours} hodinách, a aspoň jednu hodinu",
            "týždeň môže mať najviac {days} dní po {hours} hodinách, a aspoň jednu hodinu",
            "a week may have at most {days} days of {hours} hours, and needs at least one hour",
        ],
        Activities { most: usize } => [
            "hodin k rozmístění je víc než {most}",
            "hodín na rozmiestnenie je viac než {most}",
            "there are more than {most} lessons to place",
        ],
        Resources { most: usize } => [
            "učitelů, učeben a skupin žáků je víc než {most}",
            "učiteľov, učební a skupín žiakov je viac než {most}",
            "there are more than {most} teachers, rooms and sets of pupils",
        ],
        Rules { most: usize } => [
            "pravidla kladou na hodiny víc než {most} podmínek",
            "pravidlá kladú na hodiny viac než {most} podmienok",
            "the rules put more than {most} conditions on the lessons",
        ],
        RoomChoices { most: usize } => [
            "jedna hodina má na výběr z víc než {most} učeben nebo jejich kombinací",
            "jedna hodina má na výber z viac než {most} učební alebo ich kombinácií",
            "one lesson has more than {most} rooms, or sets of rooms, to choose from",
        ],
    }
}

pub struct Task {
    pub instance: Instance,
    pub activity_names: Vec<String>,
    pub resource_names: Vec<String>,
    /// What may explain that a resource has too many hours.
    pub remarks: HashMap<ResourceId, Problem>,
    /// For each origin, what the rule says and where it is written.
    pub rules: Vec<Problem>,
    size: usize,
}

impl Task {
    pub fn check_week(days: usize, hours: usize) -> Result<()> {
        require!(
            (1..=MOST_DAYS).contains(&days) && (1..=MOST_HOURS).contains(&hours),
            TooLarge::Week { days: MOST_DAYS, hours: MOST_HOURS }
        );
        Ok(())
    }

    pub fn new(days: usize, hours: usize) -> Result<Self> {
        Self::check_week(days, hours)?;
        Ok(Self {
            instance: Instance::new(days, hours),
            activity_names: Vec::new(),
            resource_names: Vec::new(),
            remarks: HashMap::new(),
            rules: Vec::new(),
            size: 0,
        })
    }

    pub fn add_resource(&mut self, name: impl Into<String>) -> Result<ResourceId> {
        let most = MOST_CELLS / (self.instance.days * self.instance.hours);
        require!(self.instance.resources < most, TooLarge::Resources { most });
        self.resource_names.push(name.into());
        self.instance.resources += 1;
        Ok(self.instance.resources - 1)
    }

    /// It has no room until [`Self::set_rooms`].
    pub fn add_activity(
        &mut self,
        name: String,
        duration: usize,
        mut resources: Vec<ResourceId>,
    ) -> Result<ActivityId> {
        let id = self.instance.activities.len();
        require!(id < MOST_ACTIVITIES, TooLarge::Activities { most: MOST_ACTIVITIES });
        resources.sort_unstable();
        resources.dedup();
        self.grow(resources.len())?;
        self.instance.activities.push(Activity { duration, resources, rooms: vec![Vec::new()] });
        self.activity_names.push(sanitize(&name).into_owned());
        Ok(id)
    }

    pub fn set_rooms(&mut self, id: ActivityId, rooms: Vec<Vec<ResourceId>>) -> Result<()> {
        require!(
            rooms.len() <= MOST_ROOM_CHOICES,
            TooLarge::RoomChoices { most: MOST_ROOM_CHOICES }
        );
        self.grow(rooms.len())?;
        self.instance.activities[id].rooms = rooms;
        Ok(())
    }

    /// Begins one of the user's rules, whose constraints are then added.
    pub fn begin_rule(&mut self, words: impl Into<Problem>) -> Origin {
        self.rules.push(words.into());
        self.rules.len() - 1
    }

    /// Adds to the rule that was begun last.
    pub fn add(&mut self, activities: Vec<ActivityId>, rule: Rule, weight: Weight) -> Result<()> {
        let constraint = Constraint { activities, rule, weight, origin: self.rules.len() - 1 };
        self.grow(1 + constraint.size())?;
        self.instance.constraints.push(constraint);
        Ok(())
    }

    /// Adds a constraint for each activity alone, so that a breach names it.
    pub fn add_each(&mut self, ids: &[ActivityId], rule: &Rule, weight: Weight) -> Result<()> {
        if weight == Weight::Must {
            return self.add(ids.to_vec(), rule.clone(), weight);
        }
        ids.iter().try_for_each(|&id| self.add(vec![id], rule.clone(), weight))
    }

    fn grow(&mut self, more: usize) -> Result<()> {
        self.size += more;
        require!(self.size <= MOST_SIZE, TooLarge::Rules { most: MOST_SIZE });
        Ok(())
    }
}
