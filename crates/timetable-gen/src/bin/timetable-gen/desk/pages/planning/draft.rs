//! The draft's page: how far it is, its grid, and what is still wrong with it.

use axum::Form;
use axum::extract::Query;
use axum::response::Response;
use maud::{Markup, html};
use serde::Deserialize;
use timetable_gen::folder::Part;
use timetable_gen::model::Kind;
use timetable_gen::problem::Problem;
use timetable_gen::solve::board::{Board, Findings, Tile};
use timetable_gen::words::words;

use super::frame::{self, Stage};
use super::grid::Grid;
use super::owners::{self, Asked, Owner};
use super::search::{self, Offer};
use super::{Visit, taking};

words! {
    enum Words {
        Unplaced => ["bez místa", "bez miesta", "without a place"],
        Blank => ["Zatím prázdný", "Zatiaľ prázdny", "Still empty"],
        BlankHint { lessons: usize } => [
            "Hodin k rozmístění: {lessons}. Co musí být v určitý čas, můžete předem položit sami.",
            "Hodín na rozmiestnenie: {lessons}. Čo musí byť v určitom čase, môžete vopred položiť sami.",
            "Lessons to place: {lessons}. You can first put down by hand what has to be at a certain time.",
        ],
        Incomplete { lessons: usize } => ["Hodin bez místa: {lessons}", "Hodín bez miesta: {lessons}", "Lessons without a place: {lessons}"],
        Faulty { rules: usize } => ["Porušené podmínky: {rules}", "Porušené podmienky: {rules}", "Broken rules: {rules}"],
        Valid => ["Vše je rozmístěno", "Všetko je rozmiestnené", "Everything has its place"],
        Points { points: String } => [
            "Trestné body za nesplněná přání: {points}. Jeden je za okno učitele.",
            "Trestné body za nesplnené želania: {points}. Jeden je za voľnú hodinu učiteľa.",
            "Points for unmet wishes: {points}. A teacher's gap is one.",
        ],
        AllWishes => ["Splněna jsou i všechna přání.", "Splnené sú aj všetky želania.", "Every wish is met too."],
        Copy => ["Vyjít z rozvrhu školy", "Vyjsť z rozvrhu školy", "Start from the school's timetable"],
        Wishes => ["Nesplněná přání", "Nesplnené želania", "Unmet wishes"],
        NoneOfOwn => ["Žádná.", "Žiadne.", "None."],
        OfOthers => ["Ostatní ve škole", "Ostatné v škole", "Others in the school"],
        Advice => [
            "Zmírněte některou z těchto podmínek, odepněte hodinu nebo změňte úvazky.",
            "Zmiernite niektorú z týchto podmienok, odopnite hodinu alebo zmeňte úväzky.",
            "Ease one of these rules, unpin a lesson, or change the loads.",
        ],
    }
}

#[derive(Deserialize)]
pub struct Picked {
    lesson: Option<usize>,
    last: Option<usize>,
}

pub async fn page(
    visit: Visit,
    Query(picked): Query<Picked>,
    Form(asked): Form<Asked>,
) -> Response {
    let board = match visit.now.planning.board() {
        Ok(Some(board)) => board,
        Ok(None) => return visit.go_to("loads"),
        Err(_) => return frame::page(&visit, Stage::Draft, html! {}),
    };
    let (tiles, running) = (board.tiles(), visit.desk.school.search.running());
    let unplaced = tiles.iter().filter(|tile| tile.time.is_none()).count();
    // While lessons are missing, their holes would be most of what is found.
    let findings = (unplaced == 0).then(|| board.findings());
    let impossibility = board.impossibility();
    let failure = impossibility.clone().or_else(|| visit.desk.school.search.failure(&visit.now));
    let owner = asked.among(board, Kind::Class);
    let content = html! {
        @if let Some(failure) = failure { (reasons(&visit, &failure)) }
        div.planning.of-draft {
            section.card.stack.standing {
                @if let Some(running) = running {
                    (search::watch(&visit, running))
                } @else {
                    (standing(&visit, (tiles.len(), unplaced), findings.as_ref(), impossibility.is_none()))
                }
            }
            div {
                @if let Some(owner) = owner {
                    (grid(&visit, board, &tiles, owner, (&picked, running.is_some())))
                }
            }
            div {
                @if let (Some(findings), None) = (&findings, running) {
                    (taking::card(&visit, board, findings.broken_musts.is_empty()))
                    @if let Some(owner) = owner { (wishes(&visit, board, owner)) }
                }
            }
        }
    };
    frame::page(&visit, Stage::Draft, content)
}

fn grid(
    visit: &Visit,
    board: &Board,
    all: &[Tile],
    owner: Owner,
    (picked, is_locked): (&Picked, bool),
) -> Markup {
    let of = |owner: Owner| {
        Vec::from_iter(all.iter().filter(|it| it.owners(owner.kind).contains(owner.name)))
    };
    let is_begun = all.iter().any(|tile| tile.time.is_some());
    let mark = |owner: Owner| {
        let count = of(owner).iter().filter(|tile| tile.time.is_none()).count();
        html! { @if is_begun && count > 0 { b.count { span.unseen { (visit.say(Words::Unplaced)) ": " } (count) } } }
    };
    let tiles = of(owner);
    let in_hand = tiles.iter().copied().find(|tile| !is_locked && picked.lesson == Some(tile.id));
    html! {
        (owners::chooser(visit, board, ("plan", owner), mark))
        (Grid { visit, board, owner, tiles, in_hand, last: picked.last, is_locked }.card())
    }
}

/// `can_search` unless counting has shown that there is no timetable.
fn standing(
    visit: &Visit,
    (lessons, unplaced): (usize, usize),
    findings: Option<&Findings>,
    can_search: bool,
) -> Markup {
    let (summary, offer) = match findings {
        None if unplaced == lessons => (
            html! { h2.name { (visit.say(Words::Blank)) } p.hint { (visit.say(Words::BlankHint { lessons })) } },
            Offer::First,
        ),
        None => (
            html! { h2.name.open { (visit.say(Words::Incomplete { lessons: unplaced })) } },
            Offer::Mending,
        ),
        Some(Findings { broken_musts, .. }) if !broken_musts.is_empty() => (
            html! {
                h2.name.open { (visit.say(Words::Faulty { rules: broken_musts.len() })) }
                ul.remarks { @for rule in broken_musts { li { (visit.now.explain(rule)) } } }
            },
            Offer::Mending,
        ),
        Some(&Findings { cost, .. }) => (
            html! {
                h2.name.settled { (visit.say(Words::Valid)) }
                p.hint { (visit.say(if cost == 0 { Words::AllWishes } else { Words::Points { points: frame::points(visit, cost) } })) }
            },
            Offer::Another,
        ),
    };
    html! {
        (summary)
        @if can_search { (search::buttons(visit, offer)) }
        @if !visit.now.lacks_timetable() {
            form.stack method="post" action="copy-timetable" {
                (frame::seen(visit, &Part::ALL))
                button.button.quiet[unplaced < lessons] #copy { (visit.say(Words::Copy)) }
            }
        }
    }
}

/// See [`Found::failure`](timetable_gen::solve::board::Found::failure).
fn reasons(visit: &Visit, failure: &str) -> Markup {
    let mut lines = failure.lines();
    let (heading, lines) = (lines.next().unwrap_or(""), Vec::from_iter(lines));
    html! {
        section.notice.reasons {
            h2 { (heading) }
            @if !lines.is_empty() {
                ul {
                    @for cause in lines.chunk_by(|_, next| next.starts_with(' ')) {
                        li { (cause[0]) @for rule in &cause[1..] { small { (rule.trim()) } } }
                    }
                }
                p { (visit.say(Words::Advice)) }
            }
        }
    }
}

fn wishes(visit: &Visit, board: &Board, owner: Owner) -> Markup {
    let [own, others] = board.unmet_wishes(owner.kind, owner.name);
    let list = |unmet: &[Problem]| html! { ul.remarks { @for wish in unmet { li { (visit.now.explain(wish)) } } } };
    html! {
        @if !own.is_empty() || !others.is_empty() {
            section.card {
                h2 { (visit.say(Words::Wishes)) ": " (owner.name) }
                @if own.is_empty() { p.hint { (visit.say(Words::NoneOfOwn)) } } @else { (list(&own)) }
                @if !others.is_empty() {
                    details #other-wishes {
                        summary { (visit.say(Words::OfOthers)) " (" (others.len()) ")" }
                        (list(&others))
                    }
                }
            }
        }
    }
}
