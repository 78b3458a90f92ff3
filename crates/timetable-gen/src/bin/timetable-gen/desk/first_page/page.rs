//! The first page. It is complete without its script, but only that can send files.

use std::path::{Path, PathBuf};

use axum::response::{IntoResponse, Response};
use games_core::files::MAX_BYTES;
use games_core::lang::Lang;
use jiff::Timestamp;
use maud::{Markup, PreEscaped, html};
use timetable_gen::input::{BadFile, Input};
use timetable_gen::model::Word;
use timetable_gen::render::page::{TIMETABLE_CSS, own_rules};
use timetable_gen::settings::Settings;
use timetable_gen::words::{Label, Say};

use super::words::Words;
use crate::desk::preview::{Drawing, Outcome};
use crate::desk::{App, answer};
use crate::{disk, school};

/// `recent` schools are known only to a page with the secret.
pub fn page(app: &App, recent: Option<&[PathBuf]>) -> Response {
    let (shown, lang) = (app.preview.followed(), app.lang);
    let drawing = shown.timetable.as_deref();
    let head = html! {
        style { "\n" (PreEscaped(TIMETABLE_CSS)) }
        link rel="stylesheet" href="/upload.css";
        style #own { (own_rules(drawing.map_or(&app.preview.look().css, |drawing| &drawing.css))) }
        script type="module" src="/upload.js" {}
    };
    let body = html! {
        body.first {
            header.upload {
                (bar(recent, lang))
                form #upload data-version=(shown.version) data-run=(shown.run) data-limit=(MAX_BYTES)
                    data-too-large=(BadFile::TOO_LARGE.say(lang)) data-no-server=(Words::NoServer.say(lang))
                    data-unreadable=(Words::Unreadable.say(lang)) data-busy=(Words::Busy.say(lang))
                    data-preview=(Words::Preview.say(lang)) data-remove=(Words::Remove.say(lang))
                    data-really-reset=(Words::ReallyReset.say(lang))
                {
                    (tools(&shown, recent.is_some(), lang))
                    (fields(recent.is_some(), lang))
                }
                p #server role="alert" {}
                p #error role="alert" { (shown.error.as_deref().unwrap_or("")) }
                p #warnings role="status" tabindex=[(!shown.warnings.is_empty()).then_some(0)] { (shown.warnings.join("\n")) }
            }
            main #timetable { @if let Some(drawing) = drawing { (timetable(drawing, lang)) } }
            @if recent.is_some() { (founding(app)) (opening(lang)) }
        }
    };
    let title = drawing.map_or(Word::Timetable.say(lang), |drawing| drawing.title.clone());
    answer::page(lang, &title, head, body).into_response()
}

fn timetable(drawing: &Drawing, lang: Lang) -> Markup {
    let preview = Words::Preview.say(lang);
    match &drawing.site {
        Some(index) => html! { h1 { (preview) } iframe src=(index) title=(preview) {} },
        None => PreEscaped(drawing.tables.clone()),
    }
}

fn bar(recent: Option<&[PathBuf]>, lang: Lang) -> Markup {
    html! {
        div.bar {
            b.home { "timetable-gen" }
            @if let Some(recent) = recent {
                @if !recent.is_empty() {
                    form.recent method="post" action="open" {
                        span { (Words::Recent.say(lang)) ":" }
                        @for file in recent {
                            button name="folder" value=(file.display()) title=(file.display()) { (school_name(file, lang)) }
                        }
                    }
                }
                button type="button" data-opens="opening" { (Words::Open.say(lang)) "…" }
            }
        }
    }
}

/// With its folder's, which tells one year from the next.
fn school_name(file: &Path, lang: Lang) -> Markup {
    let input = Input::from(file);
    let settings = Settings::read_unfinished(&input, &disk::read([&input]), lang, Timestamp::now());
    let title = settings.ok().and_then(|settings| settings.title);
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default().display();
    html! { @if let Some(title) = title { b { (title) } " " } (folder) }
}

fn tools(shown: &Outcome, has_secret: bool, lang: Lang) -> Markup {
    let drawing = shown.timetable.as_deref();
    let (is_good, is_site) = (shown.error.is_none(), drawing.is_some_and(|it| it.site.is_some()));
    html! {
        div.tools {
            label.button.primary.chooser { (Words::ChooseFiles.say(lang)) input #file type="file" multiple; }
            @if has_secret {
                button.button #found type="button" data-opens="founding" { (Words::Found.say(lang)) }
                button.button type="button" data-opens="beginning" { (Words::Make.say(lang)) }
            }
            div.shown {
                strong #source { (shown.source) }
                span #busy role="status" {}
                small { (Words::Formats.say(lang)) }
            }
            button.button #toggle type="button" aria-expanded="false" aria-controls="fields" { (Words::Settings.say(lang)) }
            button.button #download type="button" hidden[!is_good || is_site] { (Words::DownloadPage.say(lang)) }
            button.button #zip type="button" hidden[!is_good || !is_site] { (Words::DownloadSite.say(lang)) }
            ul #chosen {}
        }
    }
}

fn fields(has_secret: bool, lang: Lang) -> Markup {
    html! {
        div.panel #fields hidden {
            div {
                label.field { (Label::Title.say(lang)) input name="title" autocomplete="organization"; }
                fieldset.field {
                    legend { (Label::Term.say(lang)) }
                    input name="first" type="date" aria-label=(Words::FirstDay.say(lang));
                    input name="last" type="date" aria-label=(Words::LastDay.say(lang));
                }
                label.button.chooser { (Words::Changes.say(lang)) input #changes type="file" multiple; }
            }
            div {
                label.field { (Label::Hours.say(lang)) textarea name="bells" rows="3" placeholder="1 8:00 – 8:45\n2 8:55 – 9:40" {} }
                label.field { (Label::Holiday.say(lang)) textarea name="holidays" rows="3" placeholder=(Words::HolidayExample.say(lang)) {} }
            }
            div {
                label.field { (Label::Days.say(lang)) input name="days" placeholder=(Words::DaysExample.say(lang)); }
                label.field { (Label::Cell.say(lang)) textarea name="cell" rows="2" placeholder=(Words::CellExample.say(lang)) spellcheck="false" {} }
                div.actions {
                    button.button.primary { (Words::Apply.say(lang)) }
                    button.button type="reset" { (Words::Reset.say(lang)) }
                }
            }
            small { (Words::NothingKept.say(lang)) @if !has_secret { " " (Words::OtherAddress.say(lang)) } }
        }
    }
}

fn founding(app: &App) -> Markup {
    let (lang, today) = (app.lang, app.date());
    let fields = |hint: Words| {
        html! {
            p.hint { (hint.say(lang)) }
            label.field { (Label::Title.say(lang)) input name="title" autocomplete="organization" required; }
            label.field {
                (Words::NewFolder.say(lang))
                input name="folder" value=(school::suggested_folder(None, today, lang).display()) spellcheck="false" required;
            }
        }
    };
    html! {
        (dialog("founding", "found", [Words::Found, Words::Create], fields(Words::FoundHint), lang))
        (dialog("beginning", "begin", [Words::Make, Words::Create], fields(Words::MakeHint), lang))
    }
}

fn opening(lang: Lang) -> Markup {
    let fields = html! {
        label.field { (Words::SchoolFolder.say(lang)) input name="folder" spellcheck="false" required; }
    };
    dialog("opening", "open", [Words::Open, Words::OpenIt], fields, lang)
}

fn dialog(
    id: &str,
    action: &str,
    [title, submit]: [Words; 2],
    fields: Markup,
    lang: Lang,
) -> Markup {
    html! {
        dialog id=(id) aria-label=(title.say(lang)) {
            form.stack method="post" action=(action) {
                h2 { (title.say(lang)) }
                (fields)
                p.failure role="alert" {}
                div.actions {
                    button.button.primary { (submit.say(lang)) }
                    button.button type="button" data-closes { (Words::Cancel.say(lang)) }
                }
            }
        }
    }
}
