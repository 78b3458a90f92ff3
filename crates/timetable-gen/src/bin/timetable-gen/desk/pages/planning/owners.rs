//! Choosing whose lessons or rules a page shows.

use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use timetable_gen::model::{Kind, Name, Word};
use timetable_gen::solve::board::Board;
use timetable_gen::solve::rule_book;

use super::Visit;

#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub kind: Kind,
    pub name: &'a Name,
}

/// As an address names one.
#[derive(Deserialize)]
pub struct Asked {
    class: Option<String>,
    teacher: Option<String>,
    room: Option<String>,
}

impl Asked {
    /// The first of the `usual` kind, or of any, stands in for one that is not there.
    pub fn among<'a>(&self, board: &'a Board, usual: Kind) -> Option<Owner<'a>> {
        let asked = Kind::ALL.into_iter().zip([&self.class, &self.teacher, &self.room]);
        let mut named = asked.filter_map(|(kind, name)| find(board, kind, name.as_ref()?));
        let first = |kind| Some(Owner { kind, name: board.owners(kind).first()? });
        named.next().or_else(|| first(usual)).or_else(|| Kind::ALL.into_iter().find_map(first))
    }
}

pub fn find<'a>(board: &'a Board, kind: Kind, name: &str) -> Option<Owner<'a>> {
    let name = board.owners(kind).into_iter().find(|it| it.as_str() == name)?;
    Some(Owner { kind, name })
}

/// As `plan?class=6%2EA`.
pub fn address(page: &str, key: &str, name: &str) -> String {
    format!("{page}?{key}={}", utf8_percent_encode(name, NON_ALPHANUMERIC))
}

impl<'a> Owner<'a> {
    pub fn in_rules(&self, board: &Board) -> rule_book::Owner<'a> {
        rule_book::Owner::among(self.kind, self.name, &board.owners(self.kind))
    }

    pub fn address(&self, page: &str) -> String {
        address(page, self.kind.word(), self.name.as_str())
    }

    /// With a teacher's full name, if the settings have it.
    pub fn title(&self, visit: &Visit) -> String {
        let settings = visit.now.settings().ok();
        let full = settings.and_then(|settings| settings.teachers.get(self.name));
        match (self.kind, full) {
            (Kind::Teacher, Some(full)) => format!("{full} ({})", self.name),
            _ => self.name.to_string(),
        }
    }
}

/// The three kinds, and everyone of the `shown` one's kind, each with its `mark`.
pub fn chooser(
    visit: &Visit,
    board: &Board,
    (page, shown): (&str, Owner),
    mark: impl Fn(Owner) -> Markup,
) -> Markup {
    let kinds = [Word::Classes, Word::Teachers, Word::Rooms];
    // A page with a form has to be left properly, so that the browser asks about what is typed.
    let stays = page == "plan";
    html! {
        div.owners {
            div.kinds {
                @for (kind, label) in Kind::ALL.into_iter().zip(kinds) {
                    @if let Some(&name) = board.owners(kind).first() {
                        a id={ "kind-" (kind.word()) } href=(Owner { kind, name }.address(page)) data-stays[stays]
                            aria-current=[(kind == shown.kind).then_some("true")] { (visit.say(label)) }
                    }
                }
            }
            @for (nth, name) in board.owners(shown.kind).into_iter().enumerate() {
                @let owner = Owner { name, ..shown };
                a.tab id={ "owner-" (nth) } href=(owner.address(page)) data-stays[stays]
                    aria-current=[(name == shown.name).then_some("true")] { (name) (mark(owner)) }
            }
        }
    }
}
