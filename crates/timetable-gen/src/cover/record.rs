//! Who has covered what lately: the year's changes, and what a proposal has added so far.

use foldhash::{HashMap, HashSet};
use jiff::ToSpan;
use jiff::civil::Date;

use super::Need;
use crate::model::{Kind, Name, distinct};
use crate::year::{Agenda, AlteredLesson, Figure, TeacherHours, Year};

/// A cover further back belongs to another absence.
const SAME_ABSENCE_DAYS: i64 = 7;

#[derive(Default)]
pub struct Record<'a> {
    /// The hours that each teacher covers in the month.
    hours: HashMap<&'a Name, usize>,
    stand_ins: HashSet<StandIn<'a>>,
}

/// A teacher or a room that has served a class in another's place.
#[derive(PartialEq, Eq, Hash)]
struct StandIn<'a> {
    kind: Kind,
    name: &'a Name,
    absent: &'a Name,
    class: &'a Name,
}

impl<'a> Record<'a> {
    pub fn of(year: &'a Year, date: Date) -> Self {
        let lately = date.saturating_sub(SAME_ABSENCE_DAYS.days())..=date;
        let mut record = Self::default();
        for agenda in year.days() {
            if is_same_month(agenda.date, date) {
                record.count(year, agenda);
            }
            if lately.contains(&agenda.date) {
                agenda.changes().for_each(|piece| record.note_stand_ins(piece));
            }
        }
        record
    }

    /// Adds a cover that is only proposed, as seen from `today`.
    pub fn add(&mut self, need: &Need<'a>, name: &'a Name, today: Date) {
        if need.kind == Kind::Teacher && is_same_month(need.agenda.date, today) {
            *self.hours.entry(name).or_default() += 1;
        }
        if today.saturating_sub(SAME_ABSENCE_DAYS.days()) <= need.agenda.date {
            self.stand_ins.extend(stand_ins(need, name));
        }
    }

    pub fn hours_of(&self, teacher: &Name) -> usize {
        self.hours.get(teacher).copied().unwrap_or(0)
    }

    /// Whether the need's class has had this teacher or room in the absent one's place.
    pub fn has_stood_in(&self, need: &Need<'a>, name: &'a Name) -> bool {
        stand_ins(need, name).any(|stand_in| self.stand_ins.contains(&stand_in))
    }

    /// As the payroll's statement does.
    fn count(&mut self, year: &Year, agenda: Agenda<'a>) {
        let held = agenda.changes().filter_map(|piece| piece.held.as_ref());
        for teacher in distinct(held.flat_map(|lesson| lesson.names(Kind::Teacher))) {
            let covered = TeacherHours::count(year, &[agenda], teacher).total(Figure::Covered);
            *self.hours.entry(teacher).or_default() += covered;
        }
    }

    fn note_stand_ins(&mut self, piece: &'a AlteredLesson) {
        let (Some(planned), Some(held)) = (&piece.planned, &piece.held) else { return };
        for kind in [Kind::Teacher, Kind::Room] {
            for (absent, name) in planned.names(kind).zip(held.names(kind)) {
                let classes = held.names(Kind::Class);
                self.stand_ins.extend(classes.map(|class| StandIn { kind, name, absent, class }));
            }
        }
    }
}

fn stand_ins<'a>(need: &Need<'a>, name: &'a Name) -> impl Iterator<Item = StandIn<'a>> {
    let (kind, absent) = (need.kind, &need.absent[0]);
    let classes = need.lessons().flat_map(|lesson| lesson.names(Kind::Class));
    classes.map(move |class| StandIn { kind, name, absent, class })
}

fn is_same_month(one: Date, other: Date) -> bool {
    one.first_of_month() == other.first_of_month()
}
