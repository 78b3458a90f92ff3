//! Files that she drops on the desk: each is recognised, and added once she agrees.

use std::collections::HashMap;

use axum::Form;
use axum::extract::Request;
use axum::response::Response;
use maud::{Markup, html};
use timetable_gen::folder::{self, Role};
use timetable_gen::model;
use timetable_gen::problem::{At, Place, Result};
use timetable_gen::solve::rows;
use timetable_gen::words::{Label, words};

use super::frame::{self, Tab};
use super::{Visit, fields};
use crate::desk::parts::{self, Sent, Unread};
use crate::desk::{locked, token};
use crate::school::{Draft, Unsaved, Upload};

words! {
    enum Words {
        Title => ["Přidat do školy", "Pridať do školy", "Add to the school"],
        Holds => ["Obsahuje", "Obsahuje", "It holds"],
        Replace => [
            "Je to nová verze stejnojmenného souboru; starou už nečíst",
            "Je to nová verzia rovnomenného súboru; starú už nečítať",
            "It is a new version of the file of that name; stop reading the old one",
        ],
        Add => ["Přidat", "Pridať", "Add"],
        Cancel => ["Zrušit", "Zrušiť", "Cancel"],
        Added { files: String } => ["Přidáno: {files}", "Pridané: {files}", "Added: {files}"],
    }
}

pub async fn receive(visit: Visit, request: Request) -> Response {
    match parts::read(request).await {
        Ok(Sent::Form { texts, files }) if !files.is_empty() => {
            let files: Vec<_> = files.into_iter().map(|(_, file)| file).collect();
            // On the page of loads, one with a wrong heading is told what a table of loads has.
            let are_expected = texts.iter().any(|(key, text)| key == "holds" && text == "loads");
            let page = if are_expected || files.iter().all(|it| holds_loads(&visit, it)) {
                "loads-file"
            } else {
                "dropped"
            };
            *locked(&visit.desk.dropped) = Some((token(), files));
            visit.go_to(page)
        }
        Ok(_) => visit.go_to("files"),
        Err(Unread { status, problem }) => visit.fail_with(status, &problem),
    }
}

/// A table of changes may have all the headings of one too.
fn holds_loads(visit: &Visit, file: &Upload) -> bool {
    rows::are_in(&file.bytes) && role_of(visit, file) == Role::Timetable
}

fn role_of(visit: &Visit, file: &Upload) -> Role {
    visit.now.settings().map_or(Role::Timetable, |it| Role::of(&file.name, &file.bytes, it))
}

pub async fn page(visit: Visit) -> Response {
    let Some((token, files)) = locked(&visit.desk.dropped).clone() else {
        return visit.go_to("files");
    };
    let title = visit.say(Words::Title);
    let content = html! {
        div.narrow {
            div.heading { h1 { (title) } }
            form.card.stack.dropped method="post" action="dropped" {
                input type="hidden" name="token" value=(token);
                @for (nth, file) in files.iter().enumerate() { (question(&visit, nth, file)) }
                (fields::start_of_timetable(&visit))
                p.failure role="alert" {}
                div.actions {
                    button.button.primary data-next { (visit.say(Words::Add)) }
                    a.button href="files" { (visit.say(Words::Cancel)) }
                }
            }
        }
    };
    frame::page(&visit, Tab::Files, &title, content)
}

fn question(visit: &Visit, nth: usize, file: &Upload) -> Markup {
    let recognised = role_of(visit, file);
    let is_known = visit
        .now
        .editor()
        .is_ok_and(|editor| recognised.namesake(&editor, &file.safe_name()).is_some());
    html! {
        fieldset.stack {
            legend { (file.name) }
            label.field {
                (visit.say(Words::Holds))
                select name={ "role" (nth) } {
                    @for role in Role::ALL { option value=(role.key()) selected[role == recognised] { (visit.say(role)) } }
                }
            }
            @if is_known { label.check { input type="checkbox" name={ "replace" (nth) }; (visit.say(Words::Replace)) } }
        }
    }
}

pub async fn add(visit: Visit, Form(answers): Form<HashMap<String, String>>) -> Response {
    let dropped = locked(&visit.desk.dropped).clone();
    let outcome = visit.desk.school.step(None, |draft| match &dropped {
        Some((token, files)) if answers.get("token") == Some(token) => {
            add_files(&visit, draft, files, &answers)
        }
        _ => Err(Unsaved::Stale.into()),
    });
    if outcome.is_ok() {
        *locked(&visit.desk.dropped) = None;
    }
    let is_first =
        visit.now.lacks_timetable() && answers.values().any(|it| it == Role::Timetable.key());
    visit.go_on(outcome, if is_first { "setup" } else { "files" })
}

fn add_files(
    visit: &Visit,
    draft: &mut Draft,
    files: &[Upload],
    answers: &HashMap<String, String>,
) -> Result<String> {
    let (mut timetable, mut said) = (Vec::new(), Vec::new());
    for (nth, file) in files.iter().enumerate() {
        let key = answers.get(&format!("role{nth}"));
        let role = Role::ALL.into_iter().find(|role| key.is_some_and(|key| key == role.key()));
        let (role, name) = (role.ok_or(Unsaved::Stale)?, draft.copy(file));
        said.push(format!("{} ({})", file.name, visit.say(role)));
        if role == Role::Timetable {
            timetable.push(name);
            continue;
        }
        draft.edit_settings(|editor| {
            let replaces = answers.contains_key(&format!("replace{nth}"));
            let old = if replaces { role.namesake(editor, &file.safe_name()) } else { None };
            role.add(editor, name, old);
            Ok(())
        })?;
    }
    if !timetable.is_empty() {
        let from = answers.get("from").map(|from| model::date(from)).transpose();
        let from = from.at(|| Place::Shown(visit.say(Label::From)))?;
        let settings = draft.before.settings()?;
        draft.edit_settings(|editor| {
            folder::add_timetable(editor, settings, from, &timetable);
            Ok(())
        })?;
    }
    Ok(visit.say(Words::Added { files: said.join(", ") }))
}
