//! A school's desk. Each page is drawn from the folder, and each form is a step that changes it.
//!
//! All of them lie side by side under the school's address, so their links are bare names.

mod day;
mod dropped;
mod fields;
mod files;
mod frame;
mod history;
mod next_year;
mod planning;
mod publishing;
mod reports;
mod settings;
mod visit;
mod web;

use std::sync::Arc;

use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::App;
use visit::Visit;

pub fn routes() -> Router<Arc<App>> {
    let pages = Router::new()
        .merge(day::routes())
        .merge(planning::routes())
        .route("/sheet", get(reports::day_sheet))
        .route("/statement", get(reports::page))
        .route("/statement.html", get(reports::statement_page))
        .route("/statement.csv", get(reports::statement_table))
        .route("/files", get(files::page).post(dropped::receive))
        .route("/dropped", get(dropped::page).post(dropped::add))
        .route("/remove-file", post(files::remove))
        .route("/next-year", post(next_year::found))
        .route("/reading", get(files::reading))
        .route("/setup", get(settings::setup))
        .route("/settings", get(settings::page).post(settings::save))
        .route("/history", get(history::page))
        .route("/undo", post(history::undo))
        .route("/web", get(web::page))
        .route("/site/{name}", get(web::site_file))
        .route("/zip", post(web::zip))
        .route("/publish", post(publishing::publish))
        .route("/status", get(publishing::status));
    Router::new()
        .route("/{secret}/school/{school}/", get(first_page))
        .nest("/{secret}/school/{school}", pages)
}

/// Today, once the school has all that a site needs.
async fn first_page(visit: Visit) -> Response {
    if visit.now.lacks_timetable() {
        return visit.go_to(if matches!(visit.now.planning.board(), Ok(None)) {
            "start"
        } else {
            "plan"
        });
    }
    visit.go_to(if visit.now.site().is_ok() { "day" } else { "setup" })
}
