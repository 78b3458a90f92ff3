//! FET's rooms and space constraints, as each activity's choices of room and the wishes on them.
//!
//! An activity gets a room only if a constraint names one for it. Its preferred rooms come before
//! its home rooms, and it may go without if every such constraint is a wish.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use indexmap::IndexMap;

use super::causes::BadInput;
use super::data::{Data, not_listed};
use super::element::Element;
use super::kinds::{Kind, People};
use super::times;
use crate::problem::{At, Result, require};
use crate::solve::instance::{ActivityId, ResourceId, Rule, Weight};
use crate::solve::task::{MOST_ROOM_CHOICES, Task, TooLarge};

pub struct Rooms<'a> {
    rooms: IndexMap<&'a str, Room>,
    /// For each activity.
    demands: Vec<Vec<Demand<'a>>>,
    closures: Vec<Element<'a>>,
}

struct Room {
    resource: ResourceId,
    capacity: usize,
    /// A virtual room takes one real room from each of these.
    sets: Vec<Vec<ResourceId>>,
}

/// A constraint that names rooms for an activity.
#[derive(Clone)]
struct Demand<'a> {
    constraint: Element<'a>,
    weight: Weight,
    is_home: bool,
    rooms: Vec<ResourceId>,
    /// Those that a virtual room is locked to.
    real_rooms: Vec<ResourceId>,
}

impl<'a> Rooms<'a> {
    pub fn read(root: Element<'a>, data: &mut Data) -> Result<Self> {
        let demands = vec![Vec::new(); data.activities.len()];
        let mut all = Self { rooms: IndexMap::new(), demands, closures: Vec::new() };
        for room in root.items("Rooms_List", "Room") {
            let capacity = room.optional_number("Capacity").at(|| data.place(room))?;
            let (name, capacity) = (room.text("Name"), capacity.unwrap_or(usize::MAX));
            let resource = data.task.add_resource(name)?;
            require!(
                all.rooms.insert(name, Room { resource, capacity, sets: Vec::new() }).is_none(),
                BadInput::Twice { name: name.into(), list: "Rooms_List" }
            );
        }
        for (index, room) in root.items("Rooms_List", "Room").enumerate() {
            let sets = room.all("Set_of_Real_Rooms").map(|set| all.named(set, "Real_Room"));
            all.rooms[index].sets = sets.collect::<Result<_>>().at(|| data.place(room))?;
        }
        Ok(all)
    }

    fn named(&self, element: Element, child: &'static str) -> Result<Vec<ResourceId>> {
        let room = |name| self.rooms.get(name).ok_or_else(|| not_listed(name, "Rooms_List"));
        element.texts(child).map(|name| Ok(room(name)?.resource)).collect()
    }

    fn room(&self, resource: ResourceId) -> &Room {
        &self.rooms[resource - self.rooms[0].resource]
    }

    pub fn note(&mut self, data: &Data, constraint: Element<'a>, kind: Kind) -> Result<()> {
        let ids = match kind {
            Kind::RoomNotAvailable => {
                self.closures.push(constraint);
                return Ok(());
            }
            Kind::PreferredRooms(which) => times::activities(data, constraint, which)?,
            // Only for activities of that one teacher, or of that very set and no other.
            Kind::HomeRooms(people) => {
                let mut ids = data.matching(constraint)?;
                ids.retain(|&id| match people {
                    People::Teacher => data.activities[id].teachers.len() == 1,
                    _ => data.activities[id].sets == [constraint.text("Students")],
                });
                ids
            }
            _ => return Ok(()),
        };
        let demand = Demand {
            constraint,
            weight: constraint.weight()?,
            is_home: matches!(kind, Kind::HomeRooms(_)),
            rooms: self.named(constraint, "Room")?,
            real_rooms: self.named(constraint, "Real_Room")?,
        };
        ids.into_iter().for_each(|id| self.demands[id].push(demand.clone()));
        Ok(())
    }

    /// Once every constraint is noted.
    pub fn finish(&self, data: &mut Data) -> Result<()> {
        for id in 0..data.activities.len() {
            self.seat(data, id).at(|| data.place(data.activities[id].element))?;
        }
        self.closures.iter().try_for_each(|&one| self.close(data, one).at(|| data.place(one)))
    }

    fn seat(&self, data: &mut Data, id: ActivityId) -> Result<()> {
        let (homes, preferred): (Vec<_>, Vec<_>) = self.demands[id].iter().partition(|d| d.is_home);
        let is_must = |demand: &&Demand| demand.weight == Weight::Must;
        let mut rooms: Vec<_> = preferred.iter().flat_map(|one| one.rooms.clone()).collect();
        if !preferred.iter().any(is_must) {
            let first = homes.first().into_iter().flat_map(|home| &home.rooms);
            rooms.extend(first.filter(|room| homes.iter().all(|home| home.rooms.contains(room))));
        }
        rooms.sort_unstable();
        rooms.dedup();
        rooms.retain(|&room| self.room(room).capacity >= data.activities[id].pupils);

        let mut choices = Vec::new();
        for room in rooms {
            choices.extend(self.ways_to_take(room)?);
        }
        for must in preferred.iter().copied().filter(is_must) {
            choices.retain(|choice| must.is_met_by(choice));
        }
        if !self.demands[id].iter().any(|demand| is_must(&demand)) {
            choices.push(Vec::new());
        }
        let activity = data.task.activity_names[id].clone();
        require!(!choices.is_empty(), BadInput::NoRoom { activity });

        for wish in self.demands[id].iter().filter(|demand| !is_must(demand)) {
            let wanted: Vec<_> =
                (0..choices.len()).filter(|&i| wish.is_met_by(&choices[i])).collect();
            if wanted.len() < choices.len() {
                data.begin_rule(wish.constraint, "");
                data.task.add(vec![id], Rule::Rooms(wanted), wish.weight)?;
            }
        }
        copy_virtual_rooms(&mut data.task, &mut choices)?;
        data.task.set_rooms(id, choices)
    }

    /// Each is the room itself, and after it the real ones that a virtual room stands for.
    fn ways_to_take(&self, room: ResourceId) -> Result<Vec<Vec<ResourceId>>> {
        let mut ways = vec![vec![room]];
        for set in &self.room(room).sets {
            let mut longer = IndexMap::new();
            for way in &ways {
                for &real in set.iter().filter(|real| !way.contains(real)) {
                    let way = [way.as_slice(), &[real]].concat();
                    let mut sorted = way.clone();
                    sorted.sort_unstable();
                    longer.entry(sorted).or_insert(way);
                }
                let most = MOST_ROOM_CHOICES;
                require!(longer.len() <= most, TooLarge::RoomChoices { most });
            }
            ways = longer.into_values().collect();
        }
        Ok(ways)
    }

    fn close(&self, data: &mut Data, constraint: Element) -> Result<()> {
        let &room =
            self.named(constraint, "Room")?.first().ok_or(BadInput::Lacks { element: "Room" })?;
        let (slots, weight) = (data.slots(constraint)?, constraint.weight()?);
        data.begin_rule(constraint, constraint.text("Room"));
        for id in 0..data.activities.len() {
            // By its name, which the copies of a virtual room share.
            let names = &data.task.resource_names;
            let mut own = data.task.instance.activities[id].rooms.iter().flatten();
            if let Some(&room) = own.find(|&&own| names[own] == names[room]) {
                data.task.add(vec![id], Rule::RoomClosed { room, slots: slots.clone() }, weight)?;
            }
        }
        Ok(())
    }
}

/// A virtual room holds as many activities at once as its real ones do. So each activity gets a copy
/// of its own, which only lends the name.
fn copy_virtual_rooms(task: &mut Task, choices: &mut [Vec<ResourceId>]) -> Result<()> {
    let mut copies = HashMap::new();
    for choice in choices {
        let [room, _, ..] = &mut choice[..] else { continue };
        *room = match copies.entry(*room) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                *new.insert(task.add_resource(task.resource_names[*room].clone())?)
            }
        };
    }
    Ok(())
}

impl Demand<'_> {
    /// A home room gives way to any room that another constraint prefers.
    fn is_met_by(&self, choice: &[ResourceId]) -> bool {
        choice.split_first().is_some_and(|(room, real)| {
            self.is_home
                || self.rooms.contains(room) && self.real_rooms.iter().all(|one| real.contains(one))
        })
    }
}
