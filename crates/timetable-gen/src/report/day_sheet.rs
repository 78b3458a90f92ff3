//! The staff room's sheet for one day.

use std::ops::Range;

use games_core::lang::Lang;
use indexmap::IndexMap;
use jiff::civil::Date;
use maud::{Markup, html};

use super::page::{column_headings, page};
use super::words::{BadReport, Heading, Phrase, pupils};
use crate::model::{ChangeKind, Hour, Kind, Name, Word, listed, natural_key};
use crate::problem::Result;
use crate::settings::Settings;
use crate::words::Say;
use crate::year::{Agenda, AlteredLesson, DatedDuty, Year, replaced, takes_over};

/// Who is away, what is still open, who covers what, the other changes, and the duties.
pub fn day_sheet(year: &Year, settings: &Settings, date: Date) -> Result<String> {
    let agenda = year.day(date).ok_or_else(|| BadReport::outside(year, date))?;
    let sheet = DaySheet { agenda, settings, lang: settings.lang };
    let content = html! {
        (sheet.notices()) (sheet.away()) (sheet.open()) (sheet.covers()) (sheet.other_changes()) (sheet.duties())
    };
    let date = format!("{} {}", date.weekday().say(sheet.lang), date.say(sheet.lang));
    Ok(page(Heading::DaySheet, &date, &content, settings))
}

struct DaySheet<'a> {
    agenda: Agenda<'a>,
    settings: &'a Settings,
    lang: Lang,
}

/// What one substitute has to do.
#[derive(Default)]
struct Covers<'a> {
    lessons: Vec<&'a AlteredLesson>,
    duties: Vec<DatedDuty<'a>>,
}

impl<'a> DaySheet<'a> {
    fn notices(&self) -> Markup {
        let (agenda, lang) = (self.agenda, self.lang);
        html! {
            @if let Some(name) = agenda.day_off {
                p.empty { (Phrase::DayOff.say(lang)) @if !name.is_empty() { ": " (name) } }
            } @else if agenda.is_ordinary() {
                p.empty { (Phrase::NoChanges.say(lang)) }
            }
            @if agenda.is_special() && agenda.weekday != agenda.date.weekday() {
                p.notice { (Phrase::OtherWeekday { day: agenda.weekday.say(lang) }.say(lang)) }
            }
            @if agenda.is_special() && let Some(bells) = agenda.own_bells {
                p.notice {
                    (Phrase::OtherBells.say(lang)) ":"
                    @for (hour, bell) in bells.usual() { " " span.item { b { (hour) "." } " " (bell.text) } }
                }
            }
            @for note in agenda.notes() {
                p.notice {
                    b { (pupils(&note.pupils)) " " (note.teachers.join(", ")) } " "
                    @if let Some(hours) = &note.hours { (hours.say(lang)) ": " }
                    (note.text)
                }
            }
        }
    }

    fn away(&self) -> Markup {
        let (absences, doubtful) = (self.agenda.absences(), self.agenda.doubtful());
        let kinds = [
            (Kind::Teacher, Word::Teachers),
            (Kind::Class, Word::Classes),
            (Kind::Room, Word::Rooms),
        ];
        let content = html! {
            dl {
                @for (kind, word) in kinds {
                    @if absences.iter().any(|absence| absence.kind == kind) {
                        dt { (word.say(self.lang)) }
                        dd { @for absence in absences.iter().filter(|absence| absence.kind == kind) {
                            span.item {
                                b { (absence.name.title()) }
                                @if let Some(hours) = &absence.hours { " (" (hours.say(self.lang)) ")" }
                            } " "
                        } }
                    }
                }
                @if !doubtful.is_empty() {
                    dt { (Heading::LikelyAway.say(self.lang)) }
                    dd { @for name in doubtful { span.item { (name.title()) } " " } }
                }
            }
        };
        self.section(Heading::Away, absences.len() + doubtful.len(), &content)
    }

    fn open(&self) -> Markup {
        let lessons: Vec<_> = self.agenda.open().collect();
        let mut duties = self.agenda.duties();
        duties.retain(|duty| duty.is_open);
        let headings: [&dyn Say; 5] =
            [&Heading::Hour, &Word::Class, &Heading::Subject, &Word::Room, &Heading::Lacks];
        let content = html! {
            table.open {
                (column_headings(&headings, self.settings))
                tbody {
                    @for piece in &lessons {
                        @let lacking = piece.absent_teachers.iter().chain(piece.closed_rooms.iter());
                        tr { (self.lesson_cells(piece)) td { b { (listed(lacking)) } } }
                    }
                    @for duty in &duties { tr { (self.duty_cells(duty)) td { b { (listed(duty.absent)) } } } }
                }
            }
        };
        self.section(Heading::Open, lessons.len() + duties.len(), &content)
    }

    fn covers(&self) -> Markup {
        use Heading::{Hour, Note, Replaces, Subject};
        let substitutes = self.substitutes();
        let headings: [&dyn Say; 7] =
            [&Word::Teacher, &Hour, &Word::Class, &Subject, &Word::Room, &Replaces, &Note];
        let content = html! {
            table {
                (column_headings(&headings, self.settings))
                @for (teacher, covers) in &substitutes {
                    @let rows = self.rows_of(covers);
                    tbody { @for (index, row) in rows.iter().enumerate() {
                        tr {
                            @if index == 0 { th scope="rowgroup" rowspan=(rows.len()) { (teacher.title()) } }
                            (row)
                        }
                    } }
                }
            }
        };
        self.section(Heading::Covers, substitutes.len(), &content)
    }

    /// By name.
    fn substitutes(&self) -> IndexMap<&'a Name, Covers<'a>> {
        let mut substitutes: IndexMap<_, Covers> = IndexMap::new();
        for piece in self.agenda.changes() {
            for teacher in new_teachers(piece) {
                substitutes.entry(teacher).or_default().lessons.push(piece);
            }
        }
        for duty in self.agenda.duties() {
            if let Some(teacher) = duty.teacher.filter(|&teacher| *teacher != duty.duty.teacher) {
                substitutes.entry(teacher).or_default().duties.push(duty);
            }
        }
        substitutes.sort_by_cached_key(|teacher, _| natural_key(teacher.as_str()));
        substitutes
    }

    fn rows_of(&self, covers: &Covers) -> Vec<Markup> {
        let lessons = covers.lessons.iter().map(|piece| {
            html! { (self.lesson_cells(piece)) td { (replaced(piece).join(", ")) } (self.note_cell(piece)) }
        });
        let duties = covers.duties.iter().map(|duty| {
            html! { (self.duty_cells(duty)) td { (duty.duty.teacher) } td {} }
        });
        lessons.chain(duties).collect()
    }

    /// Those that no substitute takes: cancelled and moved lessons, and other rooms.
    fn other_changes(&self) -> Markup {
        use Heading::{Hour, Note, Subject};
        let mut pieces: Vec<_> = self.agenda.changes().collect();
        pieces.retain(|piece| !piece.is_open() && new_teachers(piece).next().is_none());
        let unmatched = self.agenda.unmatched();
        let headings: [&dyn Say; 6] =
            [&Hour, &Word::Class, &Subject, &Word::Room, &Word::Teacher, &Note];
        let content = html! {
            table {
                (column_headings(&headings, self.settings))
                tbody {
                    @for piece in &pieces {
                        tr {
                            (self.lesson_cells(piece))
                            td { (piece.lesson().course.teachers.join(", ")) }
                            (self.note_cell(piece))
                        }
                    }
                    @for row in unmatched {
                        tr {
                            td.when { @if let Some(hours) = &row.hours { b { (numbers(hours)) } } }
                            td { (listed(row.classes.iter().chain(row.groups.iter()))) }
                            td { (row.subject) }
                            td { (row.rooms.join(", ")) }
                            td { (row.teachers.join(", ")) }
                            td { b { (row.kind.say(self.lang)) } " " (row.note) }
                        }
                    }
                }
            }
        };
        self.section(Heading::OtherChanges, pieces.len() + unmatched.len(), &content)
    }

    /// A line for each break, which keeps a day's thirty duties on the sheet.
    fn duties(&self) -> Markup {
        let mut by_time: IndexMap<String, Vec<DatedDuty>> = IndexMap::new();
        for duty in
            self.agenda.duties().into_iter().filter(|duty| duty.teacher.is_some() || duty.is_open)
        {
            by_time.entry(duty.times.text()).or_default().push(duty);
        }
        let content = html! {
            dl { @for (time, duties) in &by_time {
                dt { (time) }
                dd { @for DatedDuty { duty, teacher, .. } in duties {
                    span.item {
                        (duty.place) " "
                        @match teacher {
                            Some(teacher) if **teacher == duty.teacher => b { (teacher) },
                            Some(teacher) => mark { b { (teacher) } " " (Phrase::For { name: duty.teacher.to_string() }.say(self.lang)) },
                            None => mark { b { "?" } " " (Phrase::For { name: duty.teacher.to_string() }.say(self.lang)) },
                        }
                    } " "
                } }
            } }
        };
        self.section(Heading::Duties, by_time.len(), &content)
    }

    /// Nothing, if it has no `entries`.
    fn section(&self, heading: Heading, entries: usize, content: &Markup) -> Markup {
        html! { @if entries > 0 { section { h2 { (heading.say(self.lang)) } (content) } } }
    }

    /// The hour, the class, the subject and the room.
    fn lesson_cells(&self, piece: &AlteredLesson) -> Markup {
        let lesson = piece.lesson();
        let start = self.agenda.times(lesson).start;
        html! {
            td.when { b { (numbers(&lesson.hours)) } @if let Some(start) = start { " " small { (start.strftime("%-H:%M")) } } }
            td { (pupils(&lesson.pupils)) }
            td { @if piece.held.is_some() { (lesson.course.subject) } @else { s { (lesson.course.subject) } } }
            td { (lesson.course.rooms.join(", ")) }
        }
    }

    fn duty_cells(&self, duty: &DatedDuty) -> Markup {
        html! {
            td.when { small { (duty.times.text()) } }
            td colspan="3" { (Heading::Duty.say(self.lang)) ": " (duty.duty.place) }
        }
    }

    fn note_cell(&self, piece: &AlteredLesson) -> Markup {
        // Beside a substitute's name it goes without saying.
        let is_evident = matches!(piece.kind, ChangeKind::Substituted | ChangeKind::Open);
        html! { td { @if !is_evident { b { (piece.kind.say(self.lang)) } " " } (piece.note) } }
    }
}

fn new_teachers(piece: &AlteredLesson) -> impl Iterator<Item = &Name> {
    piece.lesson().course.teachers.iter().filter(|teacher| takes_over(piece, teacher))
}

/// `3` or `3–4`.
fn numbers(hours: &Range<Hour>) -> String {
    if hours.len() > 1 {
        format!("{}–{}", hours.start, hours.end - 1)
    } else {
        hours.start.to_string()
    }
}
