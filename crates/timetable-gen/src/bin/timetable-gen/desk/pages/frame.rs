//! What every page of the desk has: the bar above, and below the last step and the button that publishes.

use axum::response::{IntoResponse, Response};
use games_core::files::MAX_BYTES;
use maud::{Markup, html};
use timetable_gen::input::BadFile;
use timetable_gen::problem::Problem;
use timetable_gen::words::words;

use super::{Visit, publishing};
use crate::desk::answer;

words! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Tab {
        Day => ["Suplování", "Suplovanie", "Substitutions"],
        Statement => ["Výkaz", "Výkaz", "Statement"],
        Web => ["Web", "Web", "Site"],
        Planning => ["Tvorba", "Tvorba", "Planning"],
        Files => ["Soubory", "Súbory", "Files"],
        Settings => ["Nastavení", "Nastavenia", "Settings"],
        History => ["Historie", "História", "History"],
    }
}

words! {
    enum Words {
        OtherSchool => ["Jiná škola", "Iná škola", "Another school"],
        Status => ["Stav", "Stav", "Status"],
        Saved { when: String } => ["Uloženo {when}", "Uložené {when}", "Saved {when}"],
        Undo => ["Vrátit", "Vrátiť", "Undo"],
        Close => ["Zavřít", "Zavrieť", "Close"],
        Unsaved => [
            "Nejdřív uložte rozepsané nastavení, nebo ho zahoďte novým načtením stránky.",
            "Najprv uložte rozpísané nastavenia alebo ich zahoďte novým načítaním stránky.",
            "First save the settings that you have begun, or reload the page to discard them.",
        ],
        NoServer => [
            "Program neodpovídá. Spusťte ho znovu; co stránka potvrdila, je uložené.",
            "Program neodpovedá. Spustite ho znova; čo stránka potvrdila, je uložené.",
            "The program does not answer. Start it again; all that the page has confirmed is saved.",
        ],
        Begin => ["Nahrajte ho, nebo ho vytvořte.", "Nahrajte ho alebo ho vytvorte.", "Upload one, or make one."],
        Broken => [
            "Dokud se tohle neopraví, nejde nic zveřejnit:",
            "Kým sa toto neopraví, nedá sa nič zverejniť:",
            "Nothing can be published until this is mended:",
        ],
    }
}

const TABS: [(Tab, &str); 7] = [
    (Tab::Day, "day"),
    (Tab::Statement, "statement"),
    (Tab::Web, "web"),
    (Tab::Planning, "plan"),
    (Tab::Files, "files"),
    (Tab::Settings, "settings"),
    (Tab::History, "history"),
];

pub fn page(visit: &Visit, tab: Tab, title: &str, content: Markup) -> Response {
    let named = visit.now.settings().ok().and_then(|settings| settings.title.as_ref());
    let folder = visit.now.folder().file_name().unwrap_or_default().to_string_lossy();
    let school = named.map_or(&*folder, |title| title.as_str());
    let body = html! {
        body.desk data-unsaved=(visit.say(Words::Unsaved)) data-no-server=(visit.say(Words::NoServer))
            data-limit=(MAX_BYTES) data-too-large=(visit.say(BadFile::TOO_LARGE))
        {
            nav.bar #bar {
                b.home { (school) }
                @for (other, address) in TABS {
                    a href=(address) aria-current=[(other == tab).then_some("page")] { (visit.say(other)) }
                }
                a.elsewhere href=(visit.app.home()) { (visit.say(Words::OtherSchool)) }
            }
            main #main tabindex="-1" data-state=(publishing::state(visit)) {
                (content)
                (publishing::question(visit))
            }
            footer.dock aria-label=(visit.say(Words::Status)) {
                div.toast #toast hidden {
                    p #alert role="alert" {}
                    button.button #dismiss type="button" { (visit.say(Words::Close)) }
                }
                div.status #status { (last_step(visit)) (publishing::button(visit)) }
                p.unseen #news role="status" {}
            }
        }
    };
    let head = html! { script type="module" src="/desk.js" {} };
    answer::page(visit.lang, &format!("{title} | {school}"), head, body).into_response()
}

fn last_step(visit: &Visit) -> Markup {
    let history = visit.desk.school.history();
    html! {
        form.last method="post" action="undo" {
            @if let Some((number, step)) = history.next_to_undo() {
                input type="hidden" name="back" value=(visit.here);
                button.button #undo name="step" value=(number) title=(step.summary.what) { (visit.say(Words::Undo)) }
            }
            @if let Some((_, step)) = history.latest_first().next() {
                p #last { small { (visit.say(Words::Saved { when: visit.when(step.time) })) } " " span { (step.summary.what) } }
            }
        }
    }
}

/// What keeps the school from being published.
pub fn trouble(visit: &Visit, problem: Option<Problem>) -> Markup {
    html! {
        @if let Some(problem) = problem {
            @if visit.now.lacks_timetable() {
                p.empty { (visit.now.explain(&problem)) " " a href="start" { (visit.say(Words::Begin)) } }
            } @else {
                p.notice.trouble { b { (visit.say(Words::Broken)) } "\n" (visit.now.explain(&problem)) }
            }
        }
    }
}

/// Things worth a look. A long list begins folded.
pub fn warnings(heading: &str, lines: &[String]) -> Markup {
    /// More would push the page's own matter out of sight.
    const MOST_UNFOLDED: usize = 5;
    html! {
        @if !lines.is_empty() {
            details.notice.warnings open[lines.len() <= MOST_UNFOLDED] {
                summary { (heading) " (" (lines.len()) ")" }
                ul { @for line in lines { li { (line) } } }
            }
        }
    }
}
