//! The draft as a table: a row for each lesson that has a place, in the order of the loads.

use std::collections::HashMap;

use super::{Board, Time};
use crate::folder::{Cells, Column};
use crate::import::table::cells;
use crate::model::{JOINER, week_labels};
use crate::solve::instance::Placement;
use crate::solve::loads::table::{Held, Load, Weeks, weeks_of};
use crate::solve::loads::week::Week;
use crate::solve::loads::{rows, week_label};
use crate::words::Say;

/// A row that could be read.
struct Seat<'a> {
    row: &'a Cells,
    held: Held,
    weeks: Weeks,
    length: usize,
}

impl<'a> Seat<'a> {
    fn read(row: &'a Cells, week: &Week) -> Option<Self> {
        let time = format!("{} {}", row.get(Column::Day), row.get(Column::Hour));
        let (day, hour) = week.one_slot(&time).ok()?;
        Some(Self {
            row,
            held: Held { day, hour, rooms: cells::names(row.get(Column::Room)).ok()? },
            weeks: weeks_of(&week_labels(row.get(Column::Week)).ok()?),
            length: row.get(Column::Length).parse().ok()?,
        })
    }
}

/// What a class has, whoever teaches it.
fn key(row: &Cells) -> [&str; 3] {
    [Column::Class, Column::Subject, Column::Group].map(|column| row.get(column))
}

/// Gives the loads' lessons the places that the `draft` has for them: first those that have their
/// own teachers still. Returns the pinned times of each load.
pub fn seat(loads: &mut [Load], draft: &[Cells], week: &Week) -> Vec<Vec<Time>> {
    let courses: Vec<_> = loads.iter().map(rows::course).collect();
    let mut seats: HashMap<_, Vec<_>> = HashMap::new();
    for seat in draft.iter().filter_map(|row| Seat::read(row, week)) {
        seats.entry(key(seat.row)).or_default().push(seat);
    }
    let mut pins = vec![Vec::new(); loads.len()];
    for minds_teachers in [true, false] {
        for ((load, course), pins) in loads.iter_mut().zip(&courses).zip(&mut pins) {
            let Some(seats) = seats.get_mut(&key(course)) else { continue };
            for lesson in load.lessons.iter_mut().filter(|lesson| lesson.held.is_none()) {
                let fits = |seat: &Seat| {
                    let is_half = lesson.weeks == Weeks::Either && seat.weeks != Weeks::Every;
                    let teachers = [seat.row, course].map(|it| it.get(Column::Teacher));
                    seat.length == lesson.duration
                        && (seat.weeks == lesson.weeks || is_half)
                        && (!minds_teachers || teachers[0] == teachers[1])
                };
                let Some(nth) = seats.iter().position(fits) else { continue };
                let Seat { row, held, weeks, .. } = seats.remove(nth);
                if !row.get(Column::Pinned).is_empty() {
                    pins.push(Time { day: held.day, hour: held.hour });
                }
                (lesson.held, lesson.weeks) = (Some(held), weeks);
            }
        }
    }
    pins
}

impl Board {
    pub(super) fn rows(&self, placements: &[Option<Placement>], pinned: &[bool]) -> Vec<Cells> {
        let row = |(id, index, nth): (usize, usize, usize)| {
            let (at, load) = (placements[id]?, &self.plan.loads[index]);
            let row = rows::course(load)
                .with(Column::Day, &self.week.days[at.day].name.say(self.lang))
                .with(Column::Hour, &self.week.number(at.hour).to_string())
                .with(Column::Room, &self.plan.rooms[index][at.room].join(JOINER))
                .with(Column::Week, week_label(load.lessons[nth].weeks, self.lang))
                .with(Column::Length, &load.lessons[nth].duration.to_string());
            Some(row.with(Column::Pinned, if pinned[id] { "x" } else { "" }))
        };
        self.lessons().filter_map(row).collect()
    }
}
