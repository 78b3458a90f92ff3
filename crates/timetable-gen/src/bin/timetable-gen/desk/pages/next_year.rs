//! The coming school year, in a folder of its own.

use std::path::Path;

use axum::extract::Request;
use axum::response::{IntoResponse, Redirect, Response};
use jiff::ToSpan;
use maud::{Markup, html};
use timetable_gen::words::words;

use super::Visit;
use crate::desk::parts::{self, Sent, Unread};
use crate::school;

words! {
    enum Words {
        NextYear => ["Další školní rok", "Ďalší školský rok", "The next school year"],
        Hint => [
            "Dostane vlastní složku se stejným nastavením a novými svátky. Tento rok zůstane, jak je.",
            "Dostane vlastný priečinok s rovnakými nastaveniami a novými sviatkami. Tento rok zostane, ako je.",
            "It gets a folder of its own, with the same settings and new public holidays. This year stays as it is.",
        ],
        Timetable => ["Jeho rozvrh", "Jeho rozvrh", "Its timetable"],
        Optional => [
            "Budete-li ho teprve tvořit, nevybírejte nic. Úvazky a podmínky se přenesou.",
            "Ak ho ešte len budete tvoriť, nevyberajte nič. Úväzky a podmienky sa prenesú.",
            "If you are yet to make it, choose nothing. The loads and the rules are carried over.",
        ],
        Folder => ["Nová složka", "Nový priečinok", "New folder"],
        Found => ["Založit další rok", "Založiť ďalší rok", "Begin the next year"],
    }
}

pub fn card(visit: &Visit) -> Markup {
    let Some(term) = visit.now.finished_settings().ok().and_then(|it| it.term.as_ref()) else {
        return html! {};
    };
    let next = term.dates.first.saturating_add(1.year());
    let folder = school::suggested_folder(Some(visit.now.folder()), next, visit.lang);
    html! {
        details.card {
            summary { h2 { (visit.say(Words::NextYear)) } }
            form.stack method="post" action="next-year" enctype="multipart/form-data" {
                p.hint { (visit.say(Words::Hint)) }
                label.field { (visit.say(Words::Timetable)) input type="file" name="file" multiple; small { (visit.say(Words::Optional)) } }
                label.field { (visit.say(Words::Folder)) input name="folder" value=(folder.display()) spellcheck="false" required; }
                p.failure role="alert" {}
                div.actions { button.button.primary { (visit.say(Words::Found)) } }
            }
        }
    }
}

pub async fn found(visit: Visit, request: Request) -> Response {
    let (texts, files) = match parts::read(request).await {
        Ok(Sent::Form { texts, files }) => (texts, files),
        Ok(Sent::Body(_)) => return visit.go_to("files"),
        Err(Unread { status, problem }) => return visit.fail_with(status, &problem),
    };
    let folder = texts.iter().find(|(key, _)| key == "folder").map_or("", |(_, text)| text.trim());
    let timetable: Vec<_> = files.into_iter().map(|(_, file)| file).collect();
    match school::found_next_year(&visit.now, Path::new(folder), &timetable) {
        Ok(file) => {
            Redirect::to(&format!("{}setup", visit.app.open(&file).address)).into_response()
        }
        Err(problem) => visit.fail(&problem),
    }
}
