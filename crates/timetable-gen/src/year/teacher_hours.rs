//! How a teacher's hours depart from her timetable.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Agenda, AlteredLesson, Year};
use crate::model::{ChangeKind, Course, Hour, Kind, Lesson, Name, Names, Pupils};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// She taught a lesson that is not hers, and none of her own.
    Covered,
    /// She took other pupils into her lesson.
    Joined,
    /// Her lesson fell away, or went to another, while she was present.
    Released,
    /// She was away when she had a lesson.
    Absent,
}

pub struct TeacherHours {
    pub teacher: Name,
    /// In the order of their dates and hours.
    pub hours: Vec<CountedHour>,
}

/// One hour, however many classes share it.
pub struct CountedHour {
    pub figure: Figure,
    pub date: Date,
    pub hour: Hour,
    pub pupils: Vec<Pupils>,
    pub subjects: Names,
    /// Whose lesson she took, or who took hers.
    pub colleagues: Names,
}

impl Figure {
    pub const ALL: [Self; 4] = [Self::Covered, Self::Joined, Self::Released, Self::Absent];
}

impl TeacherHours {
    pub fn count(year: &Year, days: &[Agenda], teacher: &Name) -> Self {
        let mut hours = Vec::new();
        for &agenda in days {
            let pieces: Vec<_> = agenda.pieces_of(Kind::Teacher, teacher).collect();
            let touched: BTreeSet<_> =
                pieces.iter().flat_map(|piece| piece.lesson().hours.clone()).collect();
            for hour in touched {
                let mut pieces = pieces.clone();
                pieces.retain(|piece| piece.lesson().hours.contains(&hour));
                let changed = ChangedHour { year, agenda, teacher, hour, pieces };
                hours.extend(changed.gained().into_iter().chain(changed.lost()));
            }
        }
        Self { teacher: teacher.clone(), hours }
    }

    pub fn behind(&self, figure: Figure) -> impl Iterator<Item = &CountedHour> {
        self.hours.iter().filter(move |hour| hour.figure == figure)
    }

    pub fn total(&self, figure: Figure) -> usize {
        self.behind(figure).count()
    }
}

/// Whether a teacher holds a lesson that was not hers. One that a row merely calls moved has come
/// with its teacher.
pub fn takes_over(piece: &AlteredLesson, teacher: &Name) -> bool {
    let has_her = |course: Option<&Course>| course.is_some_and(|it| it.teachers.contains(teacher));
    let came_with_her = matches!(piece.kind, ChangeKind::Moved { .. }) && piece.moved.is_none();
    has_her(piece.held_course()) && !has_her(piece.former()) && !came_with_her
}

/// Those who were to teach a lesson, and do not.
pub fn replaced(piece: &AlteredLesson) -> Names {
    let former = piece.former().into_iter().flat_map(|course| course.teachers.iter());
    let stays = |name| piece.held_course().is_some_and(|held| held.teachers.contains(name));
    former.filter(|&name| !stays(name)).cloned().collect()
}

/// An hour in which changes touch a lesson that a teacher has, or was to have.
struct ChangedHour<'a> {
    year: &'a Year,
    agenda: Agenda<'a>,
    teacher: &'a Name,
    hour: Hour,
    pieces: Vec<&'a AlteredLesson>,
}

impl ChangedHour<'_> {
    fn gained(&self) -> Option<CountedHour> {
        let held = self.pieces.iter().copied().filter(|piece| self.is_hers(&piece.held));
        let (taken, own): (Vec<_>, Vec<_>) =
            held.partition(|piece| takes_over(piece, self.teacher));
        if taken.is_empty() {
            return None;
        }
        let is_joined = !own.is_empty()
            || self.has_untouched_lesson()
            || taken.iter().all(|piece| piece.is_guest);
        let figure = if is_joined { Figure::Joined } else { Figure::Covered };
        let colleagues = taken.iter().flat_map(|piece| replaced(piece).to_vec()).collect();
        Some(self.counted(figure, taken.iter().map(|piece| piece.lesson()).collect(), colleagues))
    }

    /// She loses nothing while one of the classes that share her lesson stays.
    fn lost(&self) -> Option<CountedHour> {
        let mut planned = self.pieces.clone();
        planned.retain(|piece| self.is_hers(&piece.planned));
        let keeps_some = planned.iter().any(|piece| self.is_hers(&piece.held));
        if planned.is_empty() || keeps_some || self.has_untouched_lesson() {
            return None;
        }
        let figure = if self.agenda.is_away(Kind::Teacher, self.teacher, self.hour) {
            Figure::Absent
        } else if planned.iter().any(|piece| self.moves_with_her(piece)) {
            return None;
        } else {
            Figure::Released
        };
        let held = planned.iter().filter_map(|piece| piece.held_course());
        let colleagues = held.flat_map(|course| course.teachers.to_vec()).collect();
        Some(self.counted(
            figure,
            planned.iter().flat_map(|piece| &piece.planned).collect(),
            colleagues,
        ))
    }

    fn is_hers(&self, lesson: &Option<Lesson>) -> bool {
        lesson.as_ref().is_some_and(|lesson| lesson.course.teachers.contains(self.teacher))
    }

    fn has_untouched_lesson(&self) -> bool {
        let mut lessons = self.agenda.untouched_of(Kind::Teacher, self.teacher);
        lessons.any(|lesson| lesson.hours.contains(&self.hour))
    }

    /// A lesson that has moved to no known hour is taken to keep its teacher.
    fn moves_with_her(&self, piece: &AlteredLesson) -> bool {
        let ChangeKind::MovedAway { to } = piece.kind else { return false };
        let Some((to, agenda)) = to.and_then(|to| Some((to, self.year.day(to.date)?))) else {
            return true;
        };
        agenda.pieces_of(Kind::Teacher, self.teacher).any(|there| {
            matches!(there.kind, ChangeKind::Moved { .. })
                && there.lesson().hours.contains(&to.hour)
                && self.is_hers(&there.held)
        })
    }

    fn counted(&self, figure: Figure, lessons: Vec<&Lesson>, colleagues: Names) -> CountedHour {
        CountedHour {
            figure,
            date: self.agenda.date,
            hour: self.hour,
            pupils: lessons.iter().flat_map(|lesson| lesson.pupils.clone()).collect(),
            subjects: lessons.iter().map(|lesson| lesson.course.subject.clone()).collect(),
            colleagues,
        }
    }
}
