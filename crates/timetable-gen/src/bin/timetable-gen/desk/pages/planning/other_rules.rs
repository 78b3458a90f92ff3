//! The rules that are nobody's own: the school's day, divisions of classes, and those of subjects.

use std::ops::RangeInclusive;

use axum::Form;
use axum::response::Response;
use maud::{Markup, html};
use timetable_gen::folder::Part;
use timetable_gen::model::{Hour, Kind, Name, Word, natural_key};
use timetable_gen::problem::{Result, causes, require};
use timetable_gen::solve::board::Board;
use timetable_gen::solve::rule_book::{RuleBook, Strength};
use timetable_gen::words::{Label, words};

use super::Visit;
use super::frame::{self, Sent};
use super::owners::Owner;
use crate::school::{Draft, Summary, Unsaved};

/// Evening classes end by then.
const LAST_HOURS: RangeInclusive<Hour> = 4..=14;

causes! {
    enum BadRule {
        NoTime => ["Vyplňte, kdy.", "Vyplňte, kedy.", "Fill in when."],
        OneGroup => ["Zaškrtněte aspoň dvě skupiny.", "Zaškrtnite aspoň dve skupiny.", "Tick at least two groups."],
    }
}

words! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    enum Demand {
        At => ["jen v určitou dobu", "len v určitom čase", "only at certain times"],
        NotAt => ["nikdy v určitou dobu", "nikdy v určitom čase", "never at certain times"],
        Last => ["na konci dne", "na konci dňa", "at the end of the day"],
        Together => ["všechny skupiny ve stejný čas", "všetky skupiny v rovnakom čase", "all groups at the same time"],
        InARow => ["hned před jiným předmětem", "hneď pred iným predmetom", "just before another subject"],
    }
}

words! {
    enum Words {
        Always => ["Platí samo", "Platí samo", "These hold by themselves"],
        AlwaysHint => [
            "Nikdo nemá dvě hodiny zároveň. Žáci nemají okna a začínají první hodinou. Hodiny předmětu jsou v různých dnech. Učitelé mají oken co nejméně.",
            "Nikto nemá dve hodiny naraz. Žiaci nemajú voľné hodiny a začínajú prvou hodinou. Hodiny predmetu sú v rôznych dňoch. Učitelia majú čo najmenej voľných hodín.",
            "Nobody has two lessons at once. Pupils have no gaps, and begin with the first hour. A subject's lessons are on different days. Teachers have as few gaps as can be.",
        ],
        Next => ["Dál: rozvrh", "Ďalej: rozvrh", "Next: the timetable"],
        Day => ["Školní den", "Školský deň", "The school day"],
        First => ["První hodina", "Prvá hodina", "First hour"],
        Last => ["Poslední hodina", "Posledná hodina", "Last hour"],
        Lunch => ["Oběd v jedné z hodin", "Obed v jednej z hodín", "Lunch in one of the hours"],
        Save => ["Uložit školní den", "Uložiť školský deň", "Save the school day"],
        OfSubject => ["Podmínka pro předmět", "Podmienka pre predmet", "A rule for a subject"],
        Subject => ["Předmět", "Predmet", "Subject"],
        All => ["všechny", "všetky", "all"],
        Should => ["Má být", "Má byť", "It is to be"],
        When => ["Kdy", "Kedy", "When"],
        WhenExample => ["1-4, nebo Pá, St 1-3", "1-4, alebo Pi, St 1-3", "1-4, or Fri, Wed 1-3"],
        Then => ["Po něm", "Po ňom", "Followed by"],
        IsMust => ["Je to nutné, nejen přání", "Je to nutné, nielen želanie", "It is a must, and not only a wish"],
        Add => ["Přidat podmínku", "Pridať podmienku", "Add the rule"],
        Added { rule: String } => ["Nová podmínka: {rule}", "Nová podmienka: {rule}", "New rule: {rule}"],
        Divisions => ["Dělení tříd", "Delenie tried", "Divisions of classes"],
        DivisionsHint => [
            "Zaškrtněte skupiny, které nemají žádného žáka společného, třeba němčináře a francouzštináře; mohou se pak učit zároveň. U skupin se stejným předmětem se to pozná samo.",
            "Zaškrtnite skupiny, ktoré nemajú žiadneho žiaka spoločného, napríklad nemčinárov a francúzštinárov; môžu sa potom učiť naraz. Pri skupinách s rovnakým predmetom sa to spozná samo.",
            "Tick groups that have no pupil in common, such as those of German and of French; they can then be taught at once. Groups of one subject need not be named.",
        ],
        AddDivision => ["Přidat dělení", "Pridať delenie", "Add the division"],
        Division => ["dělení", "delenie", "division"],
        List => ["Všechny podmínky", "Všetky podmienky", "All rules"],
        Remove => ["Odebrat", "Odobrať", "Remove"],
    }
}

impl Demand {
    const ALL: [Self; 5] = [Self::At, Self::NotAt, Self::Last, Self::Together, Self::InARow];

    fn key(self) -> &'static str {
        match self {
            Self::At => "at",
            Self::NotAt => "not_at",
            Self::Last => "last",
            Self::Together => "together",
            Self::InARow => "in_a_row",
        }
    }
}

pub fn forms(visit: &Visit, board: &Board, book: &RuleBook) -> Markup {
    html! {
        section.card.stack {
            h2 { (visit.say(Words::Always)) }
            p.hint { (visit.say(Words::AlwaysHint)) }
            a.button href="plan" { (visit.say(Words::Next)) }
        }
        (folded(visit, "week", [Words::Day, Words::Save], week(visit, board, book)))
        (folded(visit, "add-rule", [Words::OfSubject, Words::Add], of_subject(visit, board)))
        @if board.groups().len() > 1 {
            (folded(visit, "add-division", [Words::Divisions, Words::AddDivision], groups(visit, board)))
        }
    }
}

fn folded(visit: &Visit, action: &str, [title, submit]: [Words; 2], fields: Markup) -> Markup {
    html! {
        details.card id=(action) {
            summary { h2 { (visit.say(title)) } }
            form.stack method="post" action=(action) {
                (frame::seen(visit, &[Part::Rules]))
                (fields)
                p.failure role="alert" {}
                button.button.primary id={ "do-" (action) } { (visit.say(submit)) }
            }
        }
    }
}

fn week(visit: &Visit, board: &Board, book: &RuleBook) -> Markup {
    let choice = |name: &str, usual: RangeInclusive<Hour>, own: Hour| {
        let hours = own.min(*usual.start())..=own.max(*usual.end());
        html! { select name=(name) { @for hour in hours { option selected[hour == own] { (hour) } } } }
    };
    html! {
        div.halves {
            label.field { (visit.say(Words::First)) (choice("first", 0..=1, board.hours().start)) }
            label.field { (visit.say(Words::Last)) (choice("last", LAST_HOURS, board.hours().end - 1)) }
        }
        label.field { (visit.say(Words::Lunch)) input name="lunch" value=(book.get("lunch").concat()) placeholder="5-7" autocomplete="off"; }
        label.field { (visit.say(Label::IgnoreRoom)) input name="ignore_room" value=(book.get("ignore_room").join(", ")) autocomplete="off"; }
    }
}

fn of_subject(visit: &Visit, board: &Board) -> Markup {
    let options = |names: Vec<&Name>| html! { @for name in names { option { (name) } } };
    let mut subjects = Vec::from_iter(board.subjects());
    subjects.sort_by_key(|name| natural_key(name.as_str()));
    html! {
        div.halves {
            label.field { (visit.say(Words::Subject)) select name="subject" { (options(subjects.clone())) } }
            label.field {
                (visit.say(Word::Class))
                select name="class" { option value="" { (visit.say(Words::All)) } (options(board.owners(Kind::Class))) }
            }
        }
        label.field {
            (visit.say(Words::Should))
            select name="demand" { @for demand in Demand::ALL { option value=(demand.key()) { (visit.say(demand)) } } }
        }
        label.field.if-times { (visit.say(Words::When)) input name="times" placeholder=(visit.say(Words::WhenExample)) autocomplete="off"; }
        label.field.if-in-a-row { (visit.say(Words::Then)) select name="then" { (options(subjects)) } }
        label.check { input type="checkbox" name="must"; (visit.say(Words::IsMust)) }
    }
}

fn groups(visit: &Visit, board: &Board) -> Markup {
    html! {
        p.hint { (visit.say(Words::DivisionsHint)) }
        div.names.short {
            @for group in board.groups() { label.check { input type="checkbox" name="group" value=(group); (group) } }
        }
    }
}

pub fn list(visit: &Visit, book: &RuleBook) -> Markup {
    let all = book.entries(visit.lang);
    html! {
        @if !all.is_empty() {
            form.card method="post" action="remove-rule" {
                h2 { (visit.say(Words::List)) }
                (frame::seen(visit, &[Part::Rules]))
                ul.rows {
                    @for (nth, entry) in all.iter().enumerate() {
                        li {
                            small.sort { (entry.strength.map_or(visit.say(Words::Division), |it| visit.say(it))) }
                            span.grow { (entry.words) }
                            button.button.quiet name="rule" value=(nth) { (visit.say(Words::Remove)) }
                        }
                    }
                }
            }
        }
    }
}

fn step<S: Into<Summary>>(
    visit: &Visit,
    sent: &Sent,
    change: impl FnOnce(&mut Draft) -> Result<S>,
) -> Response {
    frame::typed_step(visit, (Part::Rules, sent.get("seen")), sent.get("back"), change)
}

fn items(text: &str) -> Vec<String> {
    text.split([',', ';']).map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}

pub async fn save_week(visit: Visit, Form(sent): Form<Sent>) -> Response {
    step(&visit, &sent, |draft| {
        let board = draft.before.planning.board()?.ok_or(Unsaved::Stale)?;
        let [first, last] = ["first", "last"].map(|name| sent.get(name).parse::<Hour>().ok());
        let (first, last) = first.zip(last).ok_or(Unsaved::Stale)?;
        draft.edit_rules(|book| {
            book.set("hours", &[format!("{first}-{last}")]);
            book.set("lunch", &sent.filled("lunch"));
            book.set("ignore_room", &items(sent.get("ignore_room")));
            untick_outside(book, board, first..=last);
        })?;
        Ok(format!("{}: {first}–{last}", visit.say(Words::Day)))
    })
}

/// A rule may not name an hour that the day no longer has.
fn untick_outside(book: &mut RuleBook, board: &Board, hours: RangeInclusive<Hour>) {
    let owners = Kind::ALL.map(|kind| {
        board.owners(kind).into_iter().map(move |name| Owner { kind, name }.in_rules(board))
    });
    for owner in owners.into_iter().flatten() {
        for strength in Strength::ALL {
            let ticked = board.times_in(&book.own(owner, strength, "not_at"));
            let mut left = ticked.clone();
            // A whole day is written by its name, whatever its hours.
            let is_whole = |day| board.times().all(|it| it.day != day || ticked.contains(&it));
            left.retain(|it| {
                is_whole(it.day) || hours.contains(&(board.hours().start + it.hour as Hour))
            });
            if left != ticked {
                book.set_own(owner, strength, "not_at", &board.texts_of(&left));
            }
        }
    }
}

pub async fn add(visit: Visit, Form(sent): Form<Sent>) -> Response {
    step(&visit, &sent, |draft| {
        let demand = Demand::ALL.into_iter().find(|it| it.key() == sent.get("demand"));
        let demand = demand.ok_or(Unsaved::Stale)?;
        let strength = if sent.get("must").is_empty() { Strength::Wish } else { Strength::Must };
        let mut subjects = sent.filled("subject");
        if demand == Demand::InARow {
            subjects.extend(sent.filled("then"));
        }
        let values = match demand {
            Demand::At | Demand::NotAt => items(sent.get("times")),
            Demand::Last | Demand::Together | Demand::InARow => vec![true.to_string()],
        };
        require!(!values.is_empty(), BadRule::NoTime);
        let keys = [("class", sent.filled("class")), ("subject", subjects), (demand.key(), values)];
        let mut rule = String::new();
        draft.edit_rules(|book| {
            book.add(strength, &keys);
            rule = book.list(strength, visit.lang).pop().unwrap_or_default();
        })?;
        Ok(visit.say(Words::Added { rule }))
    })
}

pub async fn add_division(visit: Visit, Form(sent): Form<Sent>) -> Response {
    step(&visit, &sent, |draft| {
        let groups = sent.filled("group");
        require!(groups.len() > 1, BadRule::OneGroup);
        let done = format!("{}: {}", visit.say(Words::Divisions), groups.join(" | "));
        draft.edit_rules(|book| book.add_division(&groups))?;
        Ok(done)
    })
}

pub async fn remove(visit: Visit, Form(sent): Form<Sent>) -> Response {
    step(&visit, &sent, |draft| {
        let all = draft.before.planning.rule_book()?.entries(visit.lang);
        let entry = sent.get("rule").parse().ok().and_then(|nth: usize| all.get(nth));
        let entry = entry.ok_or(Unsaved::Stale)?;
        draft.edit_rules(|book| book.remove(entry))?;
        Ok(Summary::removal(entry.words.clone(), visit.lang))
    })
}
