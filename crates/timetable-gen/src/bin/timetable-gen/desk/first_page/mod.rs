//! The first page: it draws any file at once, writes nothing, and leads on to a school.

mod page;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{FromRequest, Path, Query, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use timetable_gen::input::Input;
use timetable_gen::model::Term;
use timetable_gen::problem::{Place, Problem, Result};
use timetable_gen::settings::form::Field;
use timetable_gen::settings::school_year;
use timetable_gen::words::{Given, Say};

use super::parts::{self, Unread};
use super::preview::Outcome;
use super::preview::form::{self, Form};
use super::{App, answer};
use crate::{disk, school};

type Shared = State<Arc<App>>;

#[derive(Deserialize)]
struct Since {
    since: Option<String>,
}

#[derive(Deserialize)]
struct Folder {
    folder: String,
}

#[derive(Deserialize)]
struct NewSchool {
    title: String,
    folder: String,
}

pub fn routes_with_secret() -> Router<Arc<App>> {
    routes().route("/found", post(found)).route("/begin", post(begin)).route("/open", post(open))
}

/// Those that touch no school's folder. They answer under the secret too.
pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/timetable.html", get(standalone))
        .route("/changes", get(changes))
        .route("/upload", post(upload))
        .route("/site/{*path}", get(site))
}

pub async fn page(State(app): Shared) -> Response {
    page::page(&app, None)
}

pub async fn page_with_schools(State(app): Shared) -> Response {
    page::page(&app, Some(&school::recent::schools()))
}

async fn standalone(State(app): Shared) -> Response {
    match app.preview.followed() {
        Outcome { timetable: Some(drawing), error: None, .. } => {
            answer::file(".html", drawing.page.clone())
        }
        _ => answer::not_found(app.lang),
    }
}

async fn changes(State(app): Shared, Query(Since { since }): Query<Since>) -> Response {
    let followed = app.preview.followed();
    if since.as_ref() == Some(&followed.version) {
        return StatusCode::NO_CONTENT.into_response();
    }
    Json(followed).into_response()
}

#[derive(Deserialize)]
struct InSite {
    path: String,
}

/// `ID/NAME`, or `ID.zip` for all of them.
async fn site(State(app): Shared, Path(InSite { path }): Path<InSite>) -> Response {
    let (id, name) = path.split_once(['/', '.']).unwrap_or((&path, ""));
    match app.preview.drawing(id) {
        Some(drawing) if name == "zip" => answer::zip(&drawing.files),
        Some(drawing) => answer::site_file(&drawing.files, name, app.lang),
        None => answer::not_found(app.lang),
    }
}

async fn upload(State(app): Shared, form: Form) -> Response {
    let outcome = app.preview.draw_form(&form);
    let failed = outcome.error.is_some();
    (if failed { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK }, Json(outcome))
        .into_response()
}

async fn found(State(app): Shared, form: Form) -> Response {
    enter(&app, found_school(&app, &form), "setup")
}

/// Founds a school that is yet to make its timetable.
async fn begin(State(app): Shared, axum::Form(new): axum::Form<NewSchool>) -> Response {
    let folder = PathBuf::from(new.folder.trim().trim_matches('"'));
    let founded = school::found(&folder, [&[], &[]], app.date(), app.lang, |editor| {
        Field::named("title").expect("it is a field").set(editor, new.title.trim())
    });
    enter(&app, founded, "loads")
}

fn enter(app: &App, founded: Result<PathBuf>, page: &str) -> Response {
    match founded {
        Ok(file) => Redirect::to(&format!("{}{page}", app.open(&file).address)).into_response(),
        Err(problem) => {
            answer::message(StatusCode::UNPROCESSABLE_ENTITY, &problem.say(app.lang), app.lang)
        }
    }
}

/// Of the uploaded timetable, or else of the one that the page shows.
fn found_school(app: &App, form: &Form) -> Result<PathBuf> {
    let mut settings = app.preview.settings_under(form)?;
    settings.term = Some(Term::new(school_year(settings.today, app.lang)));
    form.fill(&mut settings, app.lang)?;
    let sources = disk::sources(&settings);
    let copy = |input: &Input| Ok(school::Upload::new(&input.name(), sources.read(input)?.into()));
    let timetables = settings.timetables[0].files.iter().map(copy).collect::<Result<Vec<_>>>()?;
    let today = settings.term.as_ref().map_or(settings.today, |term| term.dates.first);
    let folder = form.folder().unwrap_or_else(|| school::suggested_folder(None, today, app.lang));
    school::found(&folder, [&timetables, &form.changes], today, app.lang, |editor| {
        form.write_down(editor, &settings)
    })
}

async fn open(State(app): Shared, axum::Form(Folder { folder }): axum::Form<Folder>) -> Response {
    // Explorer's "Copy as path" adds the quotes.
    let path = PathBuf::from(folder.trim().trim_matches('"'));
    if let Err(problem) = school::found_if_empty(&path, app.today, app.lang) {
        return enter(&app, Err(problem), "");
    }
    match school::settings_file(&path) {
        Some(file) if file.is_file() => Redirect::to(&app.open(&file).address).into_response(),
        _ => answer::message(
            StatusCode::UNPROCESSABLE_ENTITY,
            &words::Words::NoSchool.say(app.lang),
            app.lang,
        ),
    }
}

fn failed(status: StatusCode, problem: &Problem, app: &App) -> Response {
    (status, Json(Outcome::failed(&problem.clone().advising(Given::Fields), app.lang)))
        .into_response()
}

impl FromRequest<Arc<App>> for Form {
    type Rejection = Response;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Response> {
        let query = Query::<Vec<(String, String)>>::try_from_uri(request.uri());
        let Query(query) = query.map_err(IntoResponse::into_response)?;
        let sent = parts::read(request).await.map_err(|Unread { status, problem }| {
            failed(status, &problem.at(Place::File(form::file_name(&query).to_owned())), app)
        })?;
        Self::new(query, sent)
            .map_err(|problem| failed(StatusCode::UNPROCESSABLE_ENTITY, &problem, app))
    }
}
