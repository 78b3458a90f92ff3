//! The files that the school is made from, and all that is doubtful in them.

use axum::Form;
use axum::response::{Html, IntoResponse, Response};
use jiff::civil::Date;
use maud::{Markup, html};
use serde::Deserialize;
use timetable_gen::folder::{Ledger, Role};
use timetable_gen::model::{Filter, Kind};
use timetable_gen::render::page::Look;
use timetable_gen::view::View;
use timetable_gen::words::words;

use super::fields::{Fields, section};
use super::frame::{self, Tab};
use super::{Visit, next_year};
use crate::desk::problems;
use crate::school::Summary;

words! {
    enum Words {
        Add => ["Přidat soubory", "Pridať súbory", "Add files"],
        AddHint => [
            "Přetáhněte sem nový rozvrh, suplování, absence, dozory, zvonění nebo úvazky. Poznáme, co je co, a do složky školy uložíme kopii.",
            "Presuňte sem nový rozvrh, suplovanie, absencie, dozory, zvonenie alebo úväzky. Spoznáme, čo je čo, a do priečinka školy uložíme kópiu.",
            "Drop a new timetable, substitutions, absences, duties, bells or loads here. Each is recognised, and copied into the school's folder.",
        ],
        Warnings => ["Upozornění a kolize", "Upozornenia a kolízie", "Warnings and clashes"],
        Timetables => ["Rozvrhy", "Rozvrhy", "Timetables"],
        FromTheStart => ["Od začátku roku", "Od začiatku roka", "From the start of the year"],
        From { date: Date } => ["Od {date}", "Od {date}", "From {date}"],
        Edit => ["Upravit", "Upraviť", "Edit"],
        AsRead => ["Jak se přečetl", "Ako sa prečítal", "How it was read"],
        Others => ["Další soubory", "Ďalšie súbory", "Other files"],
        OthersHint => [
            "Soubory můžete dál upravovat v Excelu; změny se tu objeví samy. Odebraný soubor zůstane ve složce, jen se přestane číst.",
            "Súbory môžete ďalej upravovať v Exceli; zmeny sa tu objavia samy. Odobraný súbor zostane v priečinku, len sa prestane čítať.",
            "You can go on editing these in Excel, and changes show here by themselves. A removed file stays in the folder, and is no longer read.",
        ],
        Ours => ["sem se zapisuje", "sem sa zapisuje", "written by these pages"],
        Remove => ["Odebrat", "Odobrať", "Remove"],
    }
}

#[derive(Deserialize)]
pub struct Removal {
    seen: String,
    key: String,
    /// Its place in that list.
    nth: usize,
}

#[derive(Deserialize)]
pub struct Which {
    timetable: usize,
}

pub async fn page(visit: Visit) -> Response {
    let title = visit.say(Tab::Files);
    let content = html! {
        div.narrow {
            div.heading { h1 { (title) small { (visit.now.folder().display()) } } }
            (frame::trouble(&visit, visit.now.loaded().err()))
            (warnings(&visit))
            form.drop method="post" action="files" enctype="multipart/form-data" {
                label.button.primary.chooser { (visit.say(Words::Add)) input type="file" name="file" multiple data-sends; }
                p.hint { (visit.say(Words::AddHint)) }
            }
            @if let Some(fields) = Fields::new(&visit) { (timetables(&fields)) (others(&fields)) }
            (next_year::card(&visit))
        }
    };
    frame::page(&visit, Tab::Files, &title, content)
}

pub fn warnings(visit: &Visit) -> Markup {
    let (Ok(settings), Ok(loaded)) = (visit.now.settings(), visit.now.loaded()) else {
        return html! {};
    };
    let mut lines: Vec<_> = loaded.warnings.iter().map(|it| visit.now.explain(it)).collect();
    lines.extend(problems::clashes(&loaded.year, settings));
    frame::warnings(&visit.say(Words::Warnings), &lines)
}

fn timetables(fields: &Fields) -> Markup {
    let (visit, entries) = (fields.visit, fields.editor.entries("timetable"));
    if entries.is_empty() {
        return html! {};
    }
    let starts: Vec<_> =
        visit.now.settings().iter().flat_map(|it| &it.timetables).map(|it| it.from).collect();
    section(
        &visit.say(Words::Timetables),
        None,
        html! {
            ul.rows {
                @for (nth, entry) in entries.iter().enumerate() {
                    li.wraps {
                        div.grow {
                            b { (fields.editor.texts(&["timetable", entry, "files"]).join(", ")) }
                            @match starts.get(nth) {
                                Some(&Some(date)) if nth > 0 => small { (visit.say(Words::From { date })) },
                                _ if nth == 0 => small { (visit.say(Words::FromTheStart)) },
                                _ => {},
                            }
                        }
                        a.button.quiet href={ "reading?timetable=" (nth) } target="_blank" { (visit.say(Words::AsRead)) }
                        @if nth > 0 { (remove_button(visit, Role::Timetable, nth)) }
                        details {
                            summary.button.quiet { (visit.say(Words::Edit)) }
                            (fields.form(html! {
                                @if nth > 0 { (fields.control(&format!("timetable/{nth}/from")).labelled()) }
                                (fields.control(&format!("timetable/{nth}/week")).labelled())
                            }))
                        }
                    }
                }
            }
        },
    )
}

fn others(fields: &Fields) -> Markup {
    let visit = fields.visit;
    let named = |role: Role| {
        fields.editor.texts(&[role.key()]).into_iter().enumerate().map(move |it| (role, it))
    };
    let files: Vec<_> =
        Role::ALL.into_iter().filter(|role| *role != Role::Timetable).flat_map(named).collect();
    if files.is_empty() {
        return html! {};
    }
    section(
        &visit.say(Words::Others),
        Some(visit.say(Words::OthersHint)),
        html! {
            ul.rows {
                @for (role, (nth, name)) in files {
                    li {
                        div.grow { b { (name) } small { (visit.say(role)) } }
                        @if Ledger::ALL.iter().any(|ledger| ledger.is_named(&name)) {
                            small { (visit.say(Words::Ours)) }
                        } @else {
                            (remove_button(visit, role, nth))
                        }
                    }
                }
            }
        },
    )
}

fn remove_button(visit: &Visit, role: Role, nth: usize) -> Markup {
    html! {
        form method="post" action="remove-file" {
            input type="hidden" name="seen" value=(visit.now.version);
            input type="hidden" name="key" value=(role.key());
            button.button.quiet name="nth" value=(nth) { (visit.say(Words::Remove)) }
        }
    }
}

pub async fn remove(visit: Visit, Form(Removal { seen, key, nth }): Form<Removal>) -> Response {
    let Some(role) = Role::ALL.into_iter().find(|role| role.key() == key) else {
        return visit.go_to("files");
    };
    visit.step(Some(&seen), "files", |draft| {
        let name = draft.edit_settings(|editor| Ok(role.remove(editor, nth)))?;
        Ok(Summary::removal(name, visit.lang))
    })
}

/// One timetable's classes, as the plain page shows them.
pub async fn reading(visit: Visit, Form(Which { timetable }): Form<Which>) -> Response {
    match visit.now.timetable(timetable) {
        Ok(school) => {
            let look = Look { lang: visit.lang, css: String::new() };
            Html(look.standalone(&View::all(&school, Kind::Class, &Filter::default())))
                .into_response()
        }
        Err(problem) => visit.fail(&problem),
    }
}
