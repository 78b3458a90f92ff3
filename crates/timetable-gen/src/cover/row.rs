//! A row of a table of changes, as this program writes one.

use games_core::lang::Lang;
use jiff::civil::Date;

use super::Reason;
use crate::folder::{Cells, Column};
use crate::model::formula::guard;
use crate::model::{Hour, JOINER, Kind, Lesson, Name, Names};
use crate::render::csv::table;
use crate::words::{Say, words};
use crate::year::Agenda;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub date: Date,
    /// One hour a row, since a spreadsheet would take `3-4` for a date.
    pub hour: Option<Hour>,
    pub classes: Names,
    pub groups: Names,
    pub replaces: Names,
    pub subject: Name,
    pub teachers: Names,
    pub rooms: Names,
    pub change: Option<Verb>,
    pub from: Option<Hour>,
    /// Its place, and its start if she has several there.
    pub duty: String,
    /// For whoever signs it. Their column is one that is never read or published.
    pub reasons: Vec<Reason>,
}

words! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Verb {
        Cancel => ["odpadá", "odpadá", "cancelled"],
        Join => ["spojeno", "spojené", "joined"],
    }
}

#[rustfmt::skip]
const COLUMNS: [Column; 13] = [
    Column::Date, Column::Hour, Column::Class, Column::Group, Column::Replaces, Column::Subject, Column::Teacher,
    Column::Room, Column::Change, Column::From, Column::Duty, Column::Note, Column::Reason,
];

impl Row {
    /// One that says nothing yet.
    pub fn new(date: Date) -> Self {
        Self {
            date,
            hour: None,
            classes: Names::default(),
            groups: Names::default(),
            replaces: Names::default(),
            subject: Name::default(),
            teachers: Names::default(),
            rooms: Names::default(),
            change: None,
            from: None,
            duty: String::new(),
            reasons: Vec::new(),
        }
    }

    /// One that means this hour of a lesson that is held, and so far changes nothing. Where its
    /// classes have other lessons then, it names the groups and the teachers too.
    pub fn of_lesson(agenda: Agenda, lesson: &Lesson, hour: Hour) -> Self {
        let classes: Names = lesson.names(Kind::Class).cloned().collect();
        let is_alone = |class| {
            let at_once =
                agenda.lessons_of(Kind::Class, class).filter(|it| it.hours.contains(&hour));
            at_once.count() == 1
        };
        let mut row = Self { hour: Some(hour), ..Self::new(agenda.date) };
        if classes.is_empty() || !classes.iter().all(is_alone) {
            // Whoever is in `za` is out of the lesson, unless the row names her again.
            row.replaces = lesson.course.teachers.clone();
            row.teachers = lesson.course.teachers.clone();
            if lesson.pupils.iter().all(|pupils| !pupils.groups.is_empty()) {
                row.groups =
                    lesson.pupils.iter().flat_map(|it| it.groups.iter().cloned()).collect();
            }
        }
        // Read back, its text would mean the other subject of that name.
        if !lesson.course.subject.is_namesake() {
            row.subject = lesson.course.subject.clone();
        }
        Self { classes, ..row }
    }

    pub fn headings(lang: Lang) -> Vec<String> {
        COLUMNS.iter().map(|column| column.say(lang)).collect()
    }

    /// As text, not yet guarded against a spreadsheet.
    pub fn cells(&self, lang: Lang) -> Vec<String> {
        COLUMNS.iter().map(|&column| self.cell(column, lang)).collect()
    }

    /// For the desk's table. The reasons were shown before the choice, and would only clutter it.
    pub fn without_reasons(&self, lang: Lang) -> Cells {
        let columns = COLUMNS.into_iter().filter(|&column| column != Column::Reason);
        columns.fold(Cells::default(), |cells, column| cells.with(column, &self.cell(column, lang)))
    }

    fn cell(&self, column: Column, lang: Lang) -> String {
        match column {
            Column::Date => self.date.to_string(),
            Column::Hour => self.hour.say(lang),
            Column::Class => cell_of(&self.classes),
            Column::Group => cell_of(&self.groups),
            Column::Replaces => cell_of(&self.replaces),
            Column::Subject => self.subject.to_string(),
            Column::Teacher => cell_of(&self.teachers),
            Column::Room => cell_of(&self.rooms),
            Column::Change => self.change.say(lang),
            Column::From => self.from.say(lang),
            Column::Duty => self.duty.clone(),
            Column::Reason => self.reasons.say(lang),
            // The note is hers to write, and the rest belong to other tables.
            _ => String::new(),
        }
    }
}

/// Only its full form tells a name from its namesake.
pub fn cell_of(names: &[Name]) -> String {
    let texts = names.iter().map(|name| match name.full() {
        Some(full) if name.is_namesake() => full,
        _ => name.as_str(),
    });
    texts.collect::<Vec<_>>().join(JOINER)
}

/// A table that can be read as changes.
pub fn csv(rows: &[Row], lang: Lang) -> String {
    let guarded = |row: &Row| row.cells(lang).iter().map(|cell| guard(cell).into_owned()).collect();
    let rows: Vec<Vec<String>> =
        [Row::headings(lang)].into_iter().chain(rows.iter().map(guarded)).collect();
    table(&rows)
}
