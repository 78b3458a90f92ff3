//! Loads that she has in a spreadsheet already. They are shown as read, and taken once she agrees.

use axum::Form;
use axum::response::Response;
use maud::{Markup, html};
use timetable_gen::folder::{Cells, Part};
use timetable_gen::problem::{Problem, Result};
use timetable_gen::solve::{File, rows};
use timetable_gen::words::words;

use super::Visit;
use super::frame::{self, Sent, Stage};
use crate::desk::locked;
use crate::desk::pages::frame::warnings;
use crate::school::{Unsaved, Upload};

/// Enough to see that the columns were understood.
const ROWS_SHOWN: usize = 8;

words! {
    enum Words {
        Upload => ["Nahrát úvazky", "Nahrať úväzky", "Upload the loads"],
        Hint => [
            "Máte je v Excelu? Přetáhněte sem tabulku se sloupci třída, předmět, hodin a učitel.",
            "Máte ich v Exceli? Presuňte sem tabuľku so stĺpcami trieda, predmet, hodín a učiteľ.",
            "Are they in Excel? Drop a table here that has the columns class, subject, hours and teacher.",
        ],
        Read { rows: usize } => [
            "Přečtené řádky úvazků: {rows}. Začínají takto:",
            "Prečítané riadky úväzkov: {rows}. Začínajú sa takto:",
            "Rows of loads that were read: {rows}. They begin like this:",
        ],
        Mend => [
            "Opravte tabulku, uložte ji a přetáhněte ji sem znovu.",
            "Opravte tabuľku, uložte ju a presuňte ju sem znova.",
            "Mend the table, save it, and drop it here again.",
        ],
        Warnings => ["Upozornění", "Upozornenia", "Warnings"],
        Take => ["Použít tyto úvazky", "Použiť tieto úväzky", "Use these loads"],
        Replace => ["Nahradit dosavadní úvazky", "Nahradiť doterajšie úväzky", "Replace the present loads"],
        Add => ["Přidat k dosavadním", "Pridať k doterajším", "Add to the present ones"],
        Cancel => ["Zrušit", "Zrušiť", "Cancel"],
        Taken { files: String } => ["Úvazky ze souboru {files}", "Úväzky zo súboru {files}", "Loads from {files}"],
    }
}

pub fn offer(visit: &Visit) -> Markup {
    html! {
        form.drop method="post" action="files" enctype="multipart/form-data" {
            label.button.chooser { (visit.say(Words::Upload)) input type="file" name="file" multiple data-sends; }
            p.hint { (visit.say(Words::Hint)) }
            input type="hidden" name="holds" value="loads";
        }
    }
}

fn read(visit: &Visit, files: &[Upload], warnings: &mut Vec<Problem>) -> Result<Vec<Cells>> {
    let mut all = Vec::new();
    for Upload { name, bytes } in files {
        let file = File { name: name.clone(), bytes: bytes.to_vec() };
        all.extend(rows::read(file, visit.lang, warnings)?);
    }
    Ok(all)
}

fn names(files: &[Upload]) -> String {
    Vec::from_iter(files.iter().map(|file| file.name.as_str())).join(", ")
}

pub async fn page(visit: Visit) -> Response {
    let Some((token, files)) = locked(&visit.desk.dropped).clone() else {
        return visit.go_to("loads");
    };
    let mut doubts = Vec::new();
    let rows = read(&visit, &files, &mut doubts);
    let doubts: Vec<_> = doubts.iter().map(|doubt| visit.now.explain(doubt)).collect();
    let has_loads = !matches!(visit.now.planning.board(), Ok(None));
    let content = html! {
        form.card.stack.narrow method="post" action="loads-file" {
            h2.name { (names(&files)) }
            (frame::seen(&visit, &[Part::Loads]))
            input type="hidden" name="token" value=(token);
            @match &rows {
                Ok(rows) => (first_rows(&visit, rows)),
                Err(problem) => p.notice { b { (visit.say(Words::Mend)) } "\n" (visit.now.explain(problem)) },
            }
            (warnings(&visit.say(Words::Warnings), &doubts))
            p.failure role="alert" {}
            div.actions {
                @if rows.is_ok() {
                    button.button.primary data-next { (visit.say(if has_loads { Words::Replace } else { Words::Take })) }
                    @if has_loads { button.button name="adds" value="on" { (visit.say(Words::Add)) } }
                }
                a.button href="loads" { (visit.say(Words::Cancel)) }
            }
        }
    };
    frame::page(&visit, Stage::Loads, content)
}

fn first_rows(visit: &Visit, rows: &[Cells]) -> Markup {
    let caption = visit.say(Words::Read { rows: rows.len() });
    html! {
        p { (caption) }
        div.scrolls role="group" tabindex="0" aria-label=(caption) {
            table.entries.read {
                tr { @for &column in Part::Loads.columns() { th scope="col" { (visit.say(column)) } } }
                @for row in rows.iter().take(ROWS_SHOWN) {
                    tr { @for &column in Part::Loads.columns() { td { (row.get(column)) } } }
                }
            }
        }
    }
}

pub async fn take(visit: Visit, Form(sent): Form<Sent>) -> Response {
    let dropped = locked(&visit.desk.dropped).clone();
    let answer = frame::typed_step(&visit, (Part::Loads, sent.get("seen")), "loads", |draft| {
        let (_, files) =
            dropped.filter(|(token, _)| token == sent.get("token")).ok_or(Unsaved::Stale)?;
        let rows = read(&visit, &files, &mut Vec::new())?;
        if sent.get("adds").is_empty() {
            draft.set_rows(Part::Loads, &rows)?;
        } else {
            draft.edit_loads(|table| table.append(&rows, visit.lang))?;
        }
        Ok(visit.say(Words::Taken { files: names(&files) }))
    });
    if answer.status().is_redirection() {
        *locked(&visit.desk.dropped) = None;
    }
    answer
}
