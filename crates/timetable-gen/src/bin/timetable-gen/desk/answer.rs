//! What the server sends: pages in the site's look, files, and archives of them.

use std::io::{Cursor, Write};

use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use games_core::lang::Lang;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use maud::{Markup, html};
use timetable_gen::render::page::document;
use timetable_gen::site::File;
use timetable_gen::words::{Say, words};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

macro_rules! data {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!(env!("DATA_DIR"), "/", $name))),+)
    };
}

const ASSETS: [(&str, &str); 6] = [
    (
        "/desk.css",
        data!(
            "site/page.css",
            "site/dark.css",
            "desk/desk.css",
            "desk/day.css",
            "desk/planning.css"
        ),
    ),
    ("/upload.css", data!("desk/upload.css")),
    ("/desk.js", data!("desk/desk.js")),
    ("/planning.js", data!("desk/planning.js")),
    ("/upload.js", data!("desk/upload.js")),
    ("/dom.js", data!("desk/dom.js")),
];

words! {
    enum Words {
        NotFound => [
            "Taková stránka tu není, nebo už neplatí.",
            "Taká stránka tu nie je alebo už neplatí.",
            "There is no such page, or no longer.",
        ],
    }
}

pub fn assets<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let add = |routes: Router<S>, (path, text)| {
        routes.route(path, get(move || async move { file(path, text) }))
    };
    ASSETS.into_iter().fold(Router::new(), add)
}

/// `head` follows the desk's style.
pub fn page(lang: Lang, title: &str, head: Markup, body: Markup) -> Html<String> {
    let head = html! {
        link rel="icon" href="data:,";
        link rel="stylesheet" href="/desk.css";
        (head)
    };
    Html(document(lang, title, &head, body))
}

/// A page of one message, which a script takes from it and shows where the user is.
pub fn message(status: StatusCode, text: &str, lang: Lang) -> Response {
    let body =
        html! { body { main.message { h1 { "timetable-gen" } p #message.notice { (text) } } } };
    (status, page(lang, "timetable-gen", html! {}, body)).into_response()
}

pub fn not_found(lang: Lang) -> Response {
    message(StatusCode::NOT_FOUND, &Words::NotFound.say(lang), lang)
}

/// With the type that the extension of its `name` stands for.
pub fn file(name: &str, body: impl IntoResponse) -> Response {
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("ics") => "text/calendar; charset=utf-8",
        Some("csv") => "text/csv; charset=utf-8",
        Some("zip") => "application/zip",
        _ => "text/plain; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, content_type)], body).into_response()
}

/// `name` is ours, and plain.
pub fn download(name: &str, body: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], file(name, body)).into_response()
}

pub fn site_file(files: &[File], name: &str, lang: Lang) -> Response {
    match files.iter().find(|file| file.name == name) {
        Some(found) => file(name, found.text.clone()),
        None => not_found(lang),
    }
}

pub fn zip(files: &[File]) -> Response {
    download("timetable.zip", archive(files).expect("an archive can be written into memory"))
}

/// Its files are dated, since a sync to the web server skips one that seems no newer.
fn archive(files: &[File]) -> zip::result::ZipResult<Vec<u8>> {
    let now = TimeZone::UTC.to_datetime(Timestamp::now());
    let [month, day, hour, minute, second] =
        [now.month(), now.day(), now.hour(), now.minute(), now.second()].map(i8::cast_unsigned);
    let year = now.year().cast_unsigned();
    let date = zip::DateTime::from_date_and_time(year, month, day, hour, minute, second);
    let options = SimpleFileOptions::default().last_modified_time(date.unwrap_or_default());
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for File { name, text } in files {
        archive.start_file(name, options)?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
