//! What the three pages share: their heading, and the ways in which their forms make a step.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use timetable_gen::folder::Part;
use timetable_gen::problem::{Problem, Result, causes, require};
use timetable_gen::solve::board::Board;
use timetable_gen::words::words;

use super::Visit;
use crate::desk::pages::frame::{self, Tab};
use crate::school::{self, Draft, Summary, Unsaved, Unsearched};

causes! {
    enum Refusal {
        ChangedMeanwhile => [
            "Tohle se mezitím změnilo v jiném okně nebo v souboru, a tak se nic neuložilo. Načtěte stránku znovu.",
            "Toto sa medzitým zmenilo v inom okne alebo v súbore, a tak sa nič neuložilo. Načítajte stránku znova.",
            "This has been changed meanwhile, in another window or in a file, so nothing was saved. Reload the page.",
        ],
    }
}

words! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Stage {
        Loads => ["Úvazky", "Úväzky", "Loads"],
        Rules => ["Podmínky", "Podmienky", "Rules"],
        Draft => ["Rozvrh", "Rozvrh", "Timetable"],
    }
}

words! {
    enum Words {
        Title => ["Tvorba rozvrhu", "Tvorba rozvrhu", "Making the timetable"],
        Broken => ["Nejdřív je třeba opravit tohle:", "Najprv treba opraviť toto:", "This has to be mended first:"],
    }
}

const STAGES: [(Stage, &str); 3] =
    [(Stage::Loads, "loads"), (Stage::Rules, "rules"), (Stage::Draft, "plan")];

/// A form's fields in their order, where names come more than once.
#[derive(serde::Deserialize)]
#[serde(transparent)]
pub struct Sent(pub Vec<(String, String)>);

impl Sent {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(own, _)| own == name).map(|(_, text)| text.trim())
    }

    pub fn get(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or("")
    }

    /// Those that are not empty.
    pub fn filled(&self, name: &str) -> Vec<String> {
        self.all(name).filter(|text| !text.is_empty()).map(str::to_owned).collect()
    }
}

pub fn page(visit: &Visit, stage: Stage, content: Markup) -> Response {
    let title = visit.say(Words::Title);
    let content = html! {
        div.heading {
            h1 { (title) }
            nav.stages aria-label=(title) {
                @for (number, (other, address)) in (1..).zip(STAGES) {
                    a href=(address) aria-current=[(other == stage).then_some("step")] {
                        b { (number) } " " (visit.say(other))
                    }
                }
            }
        }
        @if let Err(problem) = visit.now.planning.board() {
            p.notice.trouble { b { (visit.say(Words::Broken)) } "\n" (visit.now.explain(&problem)) }
        }
        (content)
    };
    frame::page(visit, Tab::Planning, &format!("{} – {title}", visit.say(stage)), content)
}

/// The hidden fields of a form that was drawn from these files.
pub fn seen(visit: &Visit, parts: &[Part]) -> Markup {
    html! {
        input type="hidden" name="seen" value=(visit.now.planning.version(parts));
        input type="hidden" name="back" value=(visit.here);
    }
}

/// A step from a form with typing in it, which a refusal leaves on the page.
pub fn typed_step<S: Into<Summary>>(
    visit: &Visit,
    (part, seen): (Part, &str),
    then: &str,
    change: impl FnOnce(&mut Draft) -> Result<S>,
) -> Response {
    let outcome = visit.desk.school.step(None, |draft| {
        require!(draft.before.planning.version(&[part]) == seen, Refusal::ChangedMeanwhile);
        change(draft)
    });
    visit.go_on(outcome.map_err(|problem| without_lines(visit, problem)), then)
}

/// A step that was decided on the grid. If that is out of date, it is drawn anew.
pub fn board_step(
    visit: &Visit,
    seen: &str,
    then: &str,
    change: impl FnOnce(&Board, &mut Draft) -> Result<String>,
) -> Response {
    if seen != visit.now.planning.version(&Part::ALL) {
        return visit.fail_with(StatusCode::CONFLICT, &Unsaved::Stale.into());
    }
    visit.step(None, then, |draft| {
        require!(visit.desk.school.search.running().is_none(), Unsearched::UnderWay);
        let planning = &draft.before.planning;
        require!(planning.version(&Part::ALL) == seen, Unsaved::Stale);
        change(planning.board()?.ok_or(Unsaved::Stale)?, draft)
    })
}

/// She has filled in fields, and never seen the file of rules.
pub fn without_lines(visit: &Visit, problem: Problem) -> Problem {
    let rules = visit.now.planning.place(Part::Rules);
    problem.relocated(|places| (places.last() == Some(&rules)).then(Vec::new))
}

pub fn points(visit: &Visit, cost: u64) -> String {
    school::points(cost, visit.lang)
}
