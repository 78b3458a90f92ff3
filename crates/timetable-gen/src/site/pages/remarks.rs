//! A change in words: what has happened, what it replaces, and its note.

use maud::{Markup, html};

use super::context::Context;
use super::names::{self, Spelling};
use super::words::{SpecialDay, Text};
use crate::model::{ChangeKind, Kind, Name, listed};
use crate::view::{Alteration, Entry, Field, Role};
use crate::year::{Agenda, UnmatchedRow};

/// Such as `substitute`, `instead of`, and the teacher who is replaced.
struct ChangeInWords<'a> {
    badge: String,
    link: String,
    others: Vec<(Field, &'a [&'a Name])>,
}

/// The change and the note, as far as the lesson has them.
pub fn of_lesson(site: &Context, entry: &Entry, spelling: Spelling) -> Vec<Markup> {
    let change = wording(site, entry).map(|ChangeInWords { badge, link, others }| {
        let names = others.iter().map(|&(field, it)| names::unlinked(site, field, it, spelling));
        html! {
            span.change {
                b { (badge) }
                @if !others.is_empty() { " " (link) "\u{a0}" (names::with_commas(names)) }
            }
        }
    });
    change.into_iter().chain(note_of(entry).map(|note| html! { span.note { (note) } })).collect()
}

/// The same without markup.
pub fn as_text(site: &Context, entry: &Entry) -> Vec<String> {
    let change = wording(site, entry).map(|ChangeInWords { badge, link, others }| {
        let brief = |&(field, names): &(Field, &[&Name])| {
            field.sum(names.len(), site.lang).unwrap_or_else(|| listed(names))
        };
        let names: Vec<_> = others.iter().map(brief).collect();
        if names.is_empty() { badge } else { format!("{badge} {link}\u{a0}{}", names.join(", ")) }
    });
    change.into_iter().chain(note_of(entry).map(Name::to_string)).collect()
}

fn note_of<'a>(entry: &Entry<'a>) -> Option<&'a Name> {
    entry.alteration.as_ref()?.note
}

fn wording<'a>(site: &Context, entry: &'a Entry) -> Option<ChangeInWords<'a>> {
    let Alteration { kind, role, other, .. } = entry.alteration.as_deref()?;
    let is_handed_over = matches!(kind, ChangeKind::Substituted | ChangeKind::OtherSubject);
    // To a teacher it matters most whether she has a lesson more, or one fewer.
    let badge = match role {
        _ if *kind == ChangeKind::Unchanged => return None,
        Role::Covers if is_handed_over => site.say(Text::Covers),
        Role::Loses if is_handed_over && entry.page == Kind::Teacher => site.say(Text::Relieved),
        _ => site.say(*kind),
    };
    let link = site.say(if *role == Role::Loses { Text::Now } else { Text::InsteadOf });
    let others = other.iter().flat_map(|other| differences(entry, other)).collect();
    Some(ChangeInWords { badge, link, others })
}

/// The subject, teachers and rooms of `other`, where they are not those of `entry`.
fn differences<'a>(entry: &'a Entry, other: &'a Entry) -> Vec<(Field, &'a [&'a Name])> {
    let fields: [(_, &[&Name], &[&Name]); 3] = [
        (Field::Subject, &entry.subjects, &other.subjects),
        (Field::Of(Kind::Teacher), &entry.teachers, &other.teachers),
        (Field::Of(Kind::Room), &entry.rooms, &other.rooms),
    ];
    let differing =
        fields.into_iter().filter(|(_, own, others)| own != others && !others.is_empty());
    differing.map(|(field, _, others)| (field, others)).collect()
}

/// How a special day differs from its weekday.
pub fn of_day(site: &Context, agenda: Agenda) -> Option<String> {
    if !agenda.is_special() {
        return None;
    }
    let mut remarks = Vec::new();
    if agenda.weekday != agenda.date.weekday() {
        remarks.push(site.say(SpecialDay::Follows { weekday: agenda.weekday }));
    }
    if agenda.own_bells.is_some() {
        remarks.push(site.say(SpecialDay::OwnBells));
    }
    Some(remarks.join(" "))
}

/// For an export's row that has found no lesson.
pub fn of_row(site: &Context, row: &UnmatchedRow) -> Markup {
    html! {
        span.change {
            @match row.kind {
                ChangeKind::Unchanged => b { (site.say(Text::Change).to_lowercase()) },
                kind => b { (site.say(kind)) },
            }
            @if !row.replaces.is_empty() && !row.kind.removes() {
                " " (site.say(Text::InsteadOf)) " " (names::spelt(row.replaces.iter()))
            }
        }
        @if !row.note.is_empty() { " " span.note { (row.note) } }
    }
}
