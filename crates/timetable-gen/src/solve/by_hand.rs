//! Where a lesson may go when it is moved by hand, and what follows. The plain checker judges it.

use indexmap::{IndexMap, IndexSet};

use super::check::times_broken;
use super::instance::{
    ActivityId, Constraint, Instance, Origin, Placement, Placements, Rule, Weight,
};

/// With the lesson itself. Two halves of a class can change places with two others, and nobody
/// could follow much more.
const MOST_IN_A_SWAP: usize = 5;

/// A timetable with no clash, which every [`Move`] leaves without one.
pub struct Position<'a> {
    pub instance: &'a Instance,
    /// Those to judge by. A pin is none, since moving a lesson moves its pin.
    pub constraints: &'a [Constraint],
    pub placements: &'a [Option<Placement>],
    pub pinned: &'a [bool],
}

pub struct Move {
    pub after: Placements,
    /// Other lessons that have a new place.
    pub swapped: Vec<ActivityId>,
    /// Other lessons that have lost theirs.
    pub pushed_out: Vec<ActivityId>,
    /// The musts that it breaks, or breaks more often.
    pub broken: IndexSet<Origin>,
    /// How much the cost of the unmet wishes grows.
    pub cost: i64,
}

/// What no moving of unpinned lessons could get round.
#[derive(Debug, PartialEq, Eq)]
pub enum Obstacle {
    EndOfDay,
    Rule(Origin),
    Pinned(ActivityId),
}

impl Position<'_> {
    /// The gentlest way to have a lesson begin then, in any of its rooms.
    pub fn moving(&self, id: ActivityId, day: usize, hour: usize) -> Result<Move, Obstacle> {
        let own_room = self.placements[id].map_or(0, |at| at.room);
        let others = (0..self.instance.activities[id].rooms.len()).filter(|&it| it != own_room);
        let mut best = self.moving_to(id, Placement { day, hour, room: own_room });
        for other in others.flat_map(|room| self.moving_to(id, Placement { day, hour, room })) {
            if !best.as_ref().is_ok_and(|best| best.harm() <= other.harm()) {
                best = Ok(other);
            }
        }
        best
    }

    fn moving_to(&self, id: ActivityId, to: Placement) -> Result<Move, Obstacle> {
        let mut after = self.placements.to_vec();
        self.put(&mut after, id, to)?;
        let in_the_way = self.in_the_way(&after, id);
        if let Some(&other) = in_the_way.iter().find(|&&other| self.pinned[other]) {
            return Err(Obstacle::Pinned(other));
        }
        if let Some(swapped) = self.swapping(after.clone(), id, to) {
            return Ok(self.judged(id, swapped));
        }
        in_the_way.into_iter().for_each(|other| after[other] = None);
        Ok(self.judged(id, after))
    }

    /// Fails if the musts about this lesson alone keep it from there.
    fn put(&self, all: &mut Placements, id: ActivityId, at: Placement) -> Result<(), Obstacle> {
        let end = at.hour + self.instance.activities[id].duration;
        if at.day >= self.instance.days || end > self.instance.hours {
            return Err(Obstacle::EndOfDay);
        }
        all[id] = Some(at);
        let closes = |must: &&Constraint| {
            let alone = || Constraint { activities: vec![id], rule: must.rule.clone(), ..**must };
            is_about_each_alone(&must.rule)
                && must.activities.contains(&id)
                && times_broken(self.instance, &alone(), all) > 0
        };
        match self.constraints.iter().filter(|it| it.is_must()).find(closes) {
            Some(must) => Err(Obstacle::Rule(must.origin)),
            None => Ok(()),
        }
    }

    /// The lessons that need one of its teachers, pupils or rooms at the same time.
    fn in_the_way(&self, all: &Placements, id: ActivityId) -> Vec<ActivityId> {
        let Some(own) = all[id] else { return Vec::new() };
        let activities = &self.instance.activities;
        let needs = |id: ActivityId, at: Placement| {
            activities[id].resources.iter().chain(&activities[id].rooms[at.room])
        };
        let clashes = |other: ActivityId, at: Placement| {
            at.day == own.day
                && at.hour < own.hour + activities[id].duration
                && own.hour < at.hour + activities[other].duration
                && needs(id, own).any(|one| needs(other, at).any(|another| one == another))
        };
        let others = (0..all.len()).filter(|&other| other != id);
        others.filter(|&other| all[other].is_some_and(|at| clashes(other, at))).collect()
    }

    /// Whatever is in the way goes where the lesson came from, whatever is in the way there
    /// follows the lesson, and so on.
    fn swapping(&self, mut all: Placements, id: ActivityId, to: Placement) -> Option<Placements> {
        let from = self.placements[id]?;
        let days = to.day.checked_signed_diff(from.day)?;
        let mut hours = to.hour.checked_signed_diff(from.hour)?;
        if days == 0 {
            // What a block slides onto has to clear all of it.
            let length = self.instance.activities[id].duration.cast_signed();
            hours = hours.signum() * hours.abs().max(length);
        }
        // 1 for those that go the lesson's way, and -1 for the others.
        let mut directions = IndexMap::from([(id, 1)]);
        let mut done = 0;
        while let Some((&moved, &direction)) = directions.get_index(done) {
            for other in self.in_the_way(&all, moved) {
                let is_moved_twice = directions.insert(other, -direction).is_some();
                if is_moved_twice || self.pinned[other] || directions.len() > MOST_IN_A_SWAP {
                    return None;
                }
                let was = all[other]?;
                let day = was.day.checked_add_signed(-direction * days)?;
                let hour = was.hour.checked_add_signed(-direction * hours)?;
                self.put(&mut all, other, Placement { day, hour, ..was }).ok()?;
            }
            done += 1;
        }
        Some(all)
    }

    fn judged(&self, id: ActivityId, after: Placements) -> Move {
        let has_changed = |&other: &ActivityId| after[other] != self.placements[other];
        let others = (0..after.len()).filter(has_changed).filter(|&other| other != id);
        let (swapped, pushed_out) = others.partition(|&other| after[other].is_some());
        let (mut broken, mut cost) = (IndexSet::new(), 0);
        for constraint in self.constraints.iter().filter(|it| it.activities.iter().any(has_changed))
        {
            let [before, now] = [self.placements, &after]
                .map(|placements| times_broken(self.instance, constraint, placements) as i64);
            match constraint.weight {
                Weight::Must if now > before => _ = broken.insert(constraint.origin),
                Weight::Must => {}
                Weight::Wish(price) => cost += i64::from(price) * (now - before),
            }
        }
        Move { after, swapped, pushed_out, broken, cost }
    }
}

impl Move {
    fn harm(&self) -> impl Ord {
        (self.pushed_out.len(), self.broken.len(), self.swapped.len(), self.cost)
    }
}

fn is_about_each_alone(rule: &Rule) -> bool {
    matches!(
        rule,
        Rule::AvoidStarts(_) | Rule::AvoidHours(_) | Rule::Rooms(_) | Rule::RoomClosed { .. }
    )
}
