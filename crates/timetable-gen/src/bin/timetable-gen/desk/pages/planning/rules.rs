//! The rules of one teacher, class or room: when they cannot, and how much is too much.

use axum::Form;
use axum::response::Response;
use maud::{Markup, html};
use timetable_gen::folder::Part;
use timetable_gen::model::Kind;
use timetable_gen::solve::board::{Board, Time};
use timetable_gen::solve::rule_book::{RuleBook, Strength};
use timetable_gen::words::words;

use super::frame::{self, Sent, Stage};
use super::owners::{self, Asked, Owner};
use super::{Visit, loads, other_rules};
use crate::desk::pages::fields::save_bar;
use crate::desk::pages::frame::warnings;
use crate::school::Unsaved;

words! {
    #[derive(Clone, Copy)]
    enum Limit {
        Days => ["Nejvýš dní v týdnu", "Najviac dní v týždni", "Most days a week"],
        Hours => ["Nejvýš hodin denně", "Najviac hodín denne", "Most hours a day"],
        Gaps => ["Nejvýš oken týdně", "Najviac voľných hodín týždenne", "Most gaps a week"],
        Afternoons => ["Nejvýš odpolední", "Najviac popoludní", "Most afternoons"],
        LateStarts => ["Dní od 2. hodiny nejvýš", "Dní od 2. hodiny najviac", "Most days from hour 2"],
        HomeRoom => ["Kmenová učebna", "Kmeňová učebňa", "Home room"],
    }
}

words! {
    enum Words {
        Cannot => ["Nemůže", "Nemôže", "Cannot"],
        RatherNot => ["Raději ne", "Radšej nie", "Rather not"],
        Hint => [
            "Označte hodiny klepnutím nebo tažením; název dne označí celý den. „Nemůže“ platí vždy, „raději ne“ pokud to jde.",
            "Označte hodiny kliknutím alebo ťahaním; názov dňa označí celý deň. „Nemôže“ platí vždy, „radšej nie“ ak sa dá.",
            "Click or drag over the hours; a day's name marks all of it. “Cannot” always holds, and “rather not” where it can.",
        ],
        WholeDay => ["celý den", "celý deň", "all day"],
        HasRules => ["má podmínky", "má podmienky", "has rules"],
        Idle => ["Podmínky, které se neuplatní", "Podmienky, ktoré sa neuplatnia", "Rules that have no effect"],
        Saved { name: String } => ["Podmínky: {name}", "Podmienky: {name}", "Rules: {name}"],
    }
}

const NOT_AT: &str = "not_at";

impl Limit {
    fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Teacher => &[Self::Days, Self::Hours, Self::Gaps],
            Kind::Class => {
                &[Self::Hours, Self::Gaps, Self::Afternoons, Self::LateStarts, Self::HomeRoom]
            }
            Kind::Room => &[],
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Days => "max_days",
            Self::Hours => "max_hours",
            Self::Gaps => "max_gaps",
            Self::Afternoons => "max_afternoons",
            Self::LateStarts => "max_late_starts",
            Self::HomeRoom => "home_room",
        }
    }
}

pub async fn page(visit: Visit, Form(asked): Form<Asked>) -> Response {
    let planning = &visit.now.planning;
    let (board, book) = match (planning.board(), planning.rule_book()) {
        (Ok(None), _) => return visit.go_to("loads"),
        (Ok(Some(board)), Ok(book)) => (board, book),
        // The fault may be in a rule, which she can then take away.
        (_, Ok(book)) => {
            return frame::page(&visit, Stage::Rules, other_rules::list(&visit, &book));
        }
        (_, Err(_)) => return frame::page(&visit, Stage::Rules, html! {}),
    };
    let idle =
        board.idle_rules.iter().map(|it| visit.say(frame::without_lines(&visit, it.clone())));
    let mark = |owner: Owner| html! { @if has_rules(&book, board, owner) { span.dot { span.unseen { ", " (visit.say(Words::HasRules)) } } } };
    let content = html! {
        (warnings(&visit.say(Words::Idle), &Vec::from_iter(idle)))
        (loads::doubts(&visit, board))
        div.planning {
            div {
                @if let Some(owner) = asked.among(board, Kind::Teacher) {
                    (owners::chooser(&visit, board, ("rules", owner), mark))
                    (form(&visit, board, &book, owner))
                }
                (other_rules::list(&visit, &book))
            }
            div { (other_rules::forms(&visit, board, &book)) }
        }
    };
    frame::page(&visit, Stage::Rules, content)
}

fn has_rules(book: &RuleBook, board: &Board, owner: Owner) -> bool {
    let whose = owner.in_rules(board);
    let mut keys = Limit::of(owner.kind).iter().map(|limit| limit.key()).chain([NOT_AT]);
    keys.any(|key| Strength::ALL.iter().any(|&it| !book.own(whose, it, key).is_empty()))
}

fn form(visit: &Visit, board: &Board, book: &RuleBook, owner: Owner) -> Markup {
    let whose = owner.in_rules(board);
    html! {
        form.settings method="post" action="rules" {
            (frame::seen(visit, &[Part::Rules]))
            input type="hidden" name="kind" value=(owner.kind.word());
            input type="hidden" name="name" value=(owner.name);
            section.card.stack {
                h2.name { (owner.title(visit)) }
                p.hint { (visit.say(Words::Hint)) }
                div.free-times {
                    @for strength in Strength::ALL {
                        (times(visit, board, strength, &board.times_in(&book.own(whose, strength, NOT_AT))))
                    }
                }
                div.columns.limits {
                    @for &limit in Limit::of(owner.kind) {
                        @let value = book.own(whose, Strength::Must, limit.key()).into_iter().next();
                        label.field {
                            (visit.say(limit))
                            @if let Limit::HomeRoom = limit {
                                input name=(limit.key()) value=[value] autocomplete="off";
                            } @else {
                                input type="number" min="0" name=(limit.key()) value=[value];
                            }
                        }
                    }
                }
            }
            (save_bar(visit))
        }
    }
}

/// The week as boxes to tick.
fn times(visit: &Visit, board: &Board, strength: Strength, ticked: &[Time]) -> Markup {
    let title =
        visit.say(if strength == Strength::Must { Words::Cannot } else { Words::RatherNot });
    html! {
        table class={ "times " (strength.key()) } {
            caption { (title) }
            tr { td {} @for hour in board.hours() { th scope="col" { (hour) } } }
            @for (day, name) in board.days().iter().enumerate() {
                tr {
                    th scope="row" {
                        button type="button" aria-label={ (title) ": " (name) ", " (visit.say(Words::WholeDay)) } { (name) }
                    }
                    @for time in board.times().filter(|time| time.day == day) {
                        @let name = board.time_name(time);
                        td { input type="checkbox" name=(strength.key()) value=(name) checked[ticked.contains(&time)] aria-label={ (title) ": " (name) }; }
                    }
                }
            }
        }
    }
}

pub async fn save(visit: Visit, Form(sent): Form<Sent>) -> Response {
    frame::typed_step(&visit, (Part::Rules, sent.get("seen")), sent.get("back"), |draft| {
        let board = draft.before.planning.board()?.ok_or(Unsaved::Stale)?;
        let kind = Kind::ALL.into_iter().find(|kind| kind.word() == sent.get("kind"));
        let owner = kind.and_then(|kind| owners::find(board, kind, sent.get("name")));
        let owner = owner.ok_or(Unsaved::Stale)?;
        draft.edit_rules(|book| write(book, board, owner, &sent))?;
        Ok(visit.say(Words::Saved { name: owner.name.to_string() }))
    })
}

/// What she has not changed stays as it is written.
fn write(book: &mut RuleBook, board: &Board, owner: Owner, sent: &Sent) {
    let whose = owner.in_rules(board);
    for strength in Strength::ALL {
        let ticked = board.times_in(&sent.filled(strength.key()));
        if ticked != board.times_in(&book.own(whose, strength, NOT_AT)) {
            book.set_own(whose, strength, NOT_AT, &board.texts_of(&ticked));
        }
    }
    for key in Limit::of(owner.kind).iter().map(|limit| limit.key()) {
        let typed = sent.filled(key);
        if typed.first() != book.own(whose, Strength::Must, key).first() {
            book.set_own(whose, Strength::Must, key, &typed);
        }
    }
}
