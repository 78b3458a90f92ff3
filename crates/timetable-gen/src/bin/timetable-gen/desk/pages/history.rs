//! What changed when, and taking it back.

use axum::Form;
use axum::response::Response;
use maud::html;
use serde::Deserialize;
use timetable_gen::words::words;

use super::Visit;
use super::frame::{self, Tab};

words! {
    enum Words {
        Nothing => [
            "Zatím se tu nic nezměnilo. Každý krok se sem zapíše a půjde vrátit.",
            "Zatiaľ sa tu nič nezmenilo. Každý krok sa sem zapíše a bude sa dať vrátiť.",
            "Nothing has changed yet. Each step will be listed here, and can be undone.",
        ],
        Undo => ["Vrátit", "Vrátiť", "Undo"],
        Undone => ["vráceno", "vrátené", "undone"],
        Older => ["Starší", "Staršie", "Older"],
    }
}

/// About a bad week's steps.
const PAGE: usize = 200;

#[derive(Deserialize)]
pub struct Skipped {
    #[serde(default)]
    skip: usize,
}

#[derive(Deserialize)]
pub struct Undo {
    step: usize,
    back: String,
}

pub async fn page(visit: Visit, Form(Skipped { skip }): Form<Skipped>) -> Response {
    let history = visit.desk.school.history();
    let steps: Vec<_> = history.latest_first().skip(skip).take(PAGE).collect();
    let title = visit.say(Tab::History);
    let content = html! {
        div.narrow {
            div.heading { h1 { (title) } }
            @if steps.is_empty() {
                p.empty { (visit.say(Words::Nothing)) }
            } @else {
                form.card method="post" action="undo" {
                    input type="hidden" name="back" value=(visit.here);
                    ol.rows {
                        @for &(number, step) in &steps {
                            li {
                                small.when { (visit.when(step.time)) }
                                @if history.is_undone(number) {
                                    s.grow { (step.summary.what) }
                                    small { (visit.say(Words::Undone)) }
                                } @else {
                                    span.grow { (step.summary.what) }
                                    button.button.quiet name="step" value=(number) { (visit.say(Words::Undo)) }
                                }
                            }
                        }
                    }
                }
            }
            @if steps.last().is_some_and(|&(number, _)| number > 0) {
                a.button href={ "history?skip=" (skip + PAGE) } { (visit.say(Words::Older)) }
            }
        }
    };
    frame::page(&visit, Tab::History, &title, content)
}

pub async fn undo(visit: Visit, Form(Undo { step, back }): Form<Undo>) -> Response {
    visit.go_on(visit.desk.school.undo(step), &back)
}
