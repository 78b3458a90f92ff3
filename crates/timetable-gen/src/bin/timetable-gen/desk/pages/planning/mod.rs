//! Making a timetable, in three pages: the loads, the rules, and the draft.

mod draft;
mod frame;
mod grid;
mod loads;
mod loads_file;
mod moves;
mod other_rules;
mod owners;
mod rules;
mod search;
mod start;
mod taking;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::Visit;
use crate::desk::App;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/start", get(start::page))
        .route("/loads", get(loads::page).post(loads::save))
        .route("/loads-file", get(loads_file::page).post(loads_file::take))
        .route("/rules", get(rules::page).post(rules::save))
        .route("/week", post(other_rules::save_week))
        .route("/add-rule", post(other_rules::add))
        .route("/add-division", post(other_rules::add_division))
        .route("/remove-rule", post(other_rules::remove))
        .route("/plan", get(draft::page))
        .route("/place", post(moves::place))
        .route("/pin", post(moves::pin))
        .route("/set-aside", post(moves::set_aside))
        .route("/copy-timetable", post(moves::copy_timetable))
        .route("/search", get(search::progress).post(search::begin))
        .route("/stop", post(search::stop))
        .route("/take", post(taking::take))
}
