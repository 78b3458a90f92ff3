//! The settings in her words, and the shorter page that a new school begins with.

mod sections;
mod words;

use axum::Form;
use axum::response::Response;
use maud::html;
use timetable_gen::settings::form;

use super::fields::{self, Fields};
use super::frame::{self, Tab};
use super::{Visit, files};
use sections::Sections;
use words::Words;

pub async fn page(visit: Visit) -> Response {
    let title = visit.say(Tab::Settings);
    let content = html! {
        div.narrow {
            div.heading { h1 { (title) } }
            (frame::trouble(&visit, visit.now.loaded().err()))
            @if let Some(fields) = Fields::new(&visit) {
                @let it = Sections::new(&fields);
                (fields.form(html! {
                    (it.school()) (it.holidays()) (it.special_days()) (it.bells()) (it.weeks())
                    (it.teachers()) (it.subjects()) (it.site()) (it.reading(None)) (it.rare())
                }))
            }
        }
    };
    frame::page(&visit, Tab::Settings, &title, content)
}

/// How the timetable was read, beside the fields that it may still need.
pub async fn setup(visit: Visit) -> Response {
    if visit.now.lacks_timetable() {
        return visit.go_to("start");
    }
    let (title, trouble) = (visit.say(Words::Setup), visit.now.site().err());
    let content = html! {
        div.heading {
            h1 { (title) small { (visit.now.folder().display()) } }
            @if trouble.is_none() { a.button.primary href="day" data-next { (visit.say(Words::Begin)) } }
        }
        div.beside {
            div {
                @if let Some(fields) = Fields::new(&visit) {
                    @let it = Sections::new(&fields);
                    @if it.lacks_bells() {
                        p.notice { (visit.say(Words::ConfirmBells)) }
                    } @else {
                        (frame::trouble(&visit, trouble))
                    }
                    @let pattern = it.likely_pattern();
                    @if let Some(pattern) = pattern.clone() {
                        p.notice { (visit.say(Words::ConfirmPattern { pattern })) }
                    } @else {
                        (files::warnings(&visit))
                    }
                    (fields.form(html! {
                        (it.bells()) (it.reading(pattern.as_deref())) (it.weeks()) (it.school()) (it.holidays())
                    }))
                } @else {
                    (frame::trouble(&visit, trouble))
                }
            }
            section.preview {
                h2 { (visit.say(Words::AsRead)) }
                iframe src="reading?timetable=0" title=(visit.say(Words::AsRead)) {}
            }
        }
    };
    frame::page(&visit, Tab::Settings, &title, content)
}

pub async fn save(visit: Visit, Form(sent): Form<Vec<(String, String)>>) -> Response {
    let back = sent.iter().find(|(name, _)| name == "back").map_or("settings", |(_, page)| page);
    visit.step(None, back, |draft| {
        let labels =
            draft.edit_settings(|editor| form::apply(editor, &fields::typed(&sent), visit.lang))?;
        let labels: Vec<_> = labels.into_iter().map(|label| visit.say(label)).collect();
        Ok(format!("{}: {}", visit.say(Tab::Settings), labels.join(", ")))
    })
}
