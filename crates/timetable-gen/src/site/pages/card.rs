//! One lesson's box, and the words for a change.

use std::ops::Range;

use maud::{Markup, html};

use super::choice::Choice;
use super::context::Site;
use super::names::{self, Clock, Hours, Linked};
use crate::model::{Change, Hour, How, Kind};
use crate::problem::Say;
use crate::view::{DatedEntry, Entry, Field};
use crate::year::Note;

/// Draws the lessons of one class, teacher or room.
pub struct Cards<'a> {
    pub site: &'a Site<'a>,
    pub choice: &'a Choice<'a>,
}

impl<'a> Cards<'a> {
    /// `number` is what the page's plans call it.
    pub fn planned(&self, entry: &'a Entry<'a>, number: usize, place: Option<String>) -> Markup {
        self.card(entry, None, number, place)
    }

    pub fn dated(&self, dated: &'a DatedEntry<'a>, number: usize) -> Markup {
        self.card(&dated.entry, Some(dated).filter(|dated| is_change(dated)), number, None)
    }

    fn card(
        &self,
        entry: &'a Entry<'a>,
        change: Option<&'a DatedEntry<'a>>,
        number: usize,
        place: Option<String>,
    ) -> Markup {
        let Self { site, choice } = self;
        let is_cancelled = change.is_some_and(|change| !change.is_held);
        let tint = entry.subjects.first().and_then(|subject| site.tints.of(subject));
        // A pupil who has hidden a course does not go to its substitute either.
        let replaced = change.filter(|_| !is_cancelled).and_then(|change| change.other.as_ref());
        let course = choice.course_at(replaced.unwrap_or(entry));
        let mut parts: Vec<_> = entry.parts().collect();
        parts.sort_by_key(|part| reading_order(part.field));
        html! {
            "\n"
            div.lesson.changed[change.is_some()].cancelled[is_cancelled] data-card=(number)
                data-tint=[tint] data-groups=[choice.groups_at(entry)] data-course=[course]
                style=[place]
            {
                span.when {
                    b { (Hours(&entry.hours)) }
                    @for time in [entry.times.start, entry.times.end].into_iter().flatten() {
                        " " i { (Clock(time)) }
                    }
                }
                @for part in &parts {
                    " "
                    @let (class, names) = (part.field.word(), Linked(site, part));
                    @match part.sum(site.lang) {
                        Some(sum) => details class=(class) { summary { (sum) } (names) },
                        None => span class=(class) { (names) },
                    }
                }
                @if entry.has_own_times { " " span.own-time { (entry.times.text()) } }
                @if let Some(change) = change { (change_of(site, change)) }
            }
        }
    }
}

fn reading_order(field: Field) -> u8 {
    match field {
        Field::Subject => 0,
        Field::Week | Field::Group => 1,
        Field::Of(_) => 2,
    }
}

/// Not the half of a double lesson that a change has left alone.
pub fn is_change(dated: &DatedEntry) -> bool {
    dated.how != How::Unchanged || dated.note.is_some()
}

/// What has happened in a word, what the lesson replaces or is replaced by, and the note.
pub fn change_of(site: &Site, dated: &DatedEntry) -> Markup {
    let DatedEntry { entry, is_held, how, other, note } = dated;
    let differences = other.as_ref().map(|other| differences(site, entry, other));
    html! {
        @if *how != How::Unchanged {
            " " span.change {
                b { (how.say(site.lang)) }
                @for (index, names) in differences.into_iter().flatten().enumerate() {
                    @match (index, is_held) {
                        (0, true) => { " " (site.words.instead_of) "\u{a0}" }
                        (0, false) => { " " (site.words.now) "\u{a0}" }
                        _ => ", ",
                    }
                    (names)
                }
            }
        }
        @if let Some(note) = note { " " span.note { (note) } }
    }
}

/// The subject, teachers and rooms of `other`, where they are not those of `entry`.
fn differences(site: &Site, entry: &Entry, other: &Entry) -> Vec<Markup> {
    let fields = [
        (Field::Subject, &entry.subjects, &other.subjects),
        (Field::Of(Kind::Teacher), &entry.teachers, &other.teachers),
        (Field::Of(Kind::Room), &entry.rooms, &other.rooms),
    ];
    let differing = fields.into_iter().filter(|(_, own, others)| own != others);
    let named = differing.filter(|(_, _, others)| !others.is_empty());
    named.map(|(field, _, others)| names::briefly(site, field, others)).collect()
}

/// A note that belongs to no lesson, for a page of this kind.
pub fn notice(site: &Site, kind: Kind, note: &Note) -> Markup {
    let classes = note.pupils.iter().filter_map(|pupils| pupils.class.as_ref());
    let groups = note.pupils.iter().flat_map(|pupils| pupils.groups.iter());
    let whose = names::spelt(classes.filter(|_| kind != Kind::Class).chain(groups));
    html! {
        p.notice {
            (hours_in_words(site, note.hours.as_ref()))
            @if !whose.0.is_empty() { b { (whose) } " " }
            (note.text)
        }
    }
}

/// An export's row that has found no lesson.
pub fn unmatched(site: &Site, row: &Change) -> Markup {
    let subject = Some(&row.subject).filter(|subject| !subject.is_empty());
    let pupils = row.classes.iter().chain(&*row.groups);
    html! {
        p.notice {
            (hours_in_words(site, row.hours.as_ref()))
            (names::spelt(pupils.chain(subject).chain(&*row.teachers).chain(&*row.rooms)))
            (change_in(site, row))
        }
    }
}

pub fn change_in(site: &Site, row: &Change) -> Markup {
    html! {
        " " span.change {
            @match row.how {
                How::Unchanged => b { (site.words.change.to_lowercase()) },
                how => b { (how.say(site.lang)) },
            }
            @if !row.replaces.is_empty() && !row.how.removes() {
                " " (site.words.instead_of) " " (names::spelt(row.replaces.iter()))
            }
        }
        @if !row.note.is_empty() { " " span.note { (row.note) } }
    }
}

fn hours_in_words(site: &Site, hours: Option<&Range<Hour>>) -> Markup {
    html! { @if let Some(hours) = hours { b { (site.messages.hours(hours.start, hours.end - 1)) } " " } }
}
