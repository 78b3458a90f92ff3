//! One request to a school's desk.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use games_core::lang::Lang;
use jiff::Timestamp;
use jiff::civil::{Date, Weekday, date};
use serde::Deserialize;
use timetable_gen::model::Term;
use timetable_gen::problem::{Problem, Result};
use timetable_gen::words::Say;

use crate::desk::app::Desk;
use crate::desk::{App, answer};
use crate::school::{Draft, Snapshot, Summary, Unsaved};

pub struct Visit {
    pub app: Arc<App>,
    pub desk: Arc<Desk>,
    /// The school as the request found it.
    pub now: Arc<Snapshot>,
    pub lang: Lang,
    /// Counted before the files were read, so that a page never misses the end of a search.
    pub search_turns: usize,
    /// The page to come back to, such as `day?date=2026-11-03`. More of a query opens a dialog.
    pub here: String,
}

#[derive(Deserialize)]
struct InSchool {
    school: usize,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Response> {
        let path = Path::<InSchool>::from_request_parts(parts, app).await.ok();
        let desk = path.and_then(|path| app.desk(path.school));
        let desk = desk.ok_or_else(|| answer::not_found(app.lang))?;
        let (search_turns, now) = (desk.school.search.turns(), desk.school.read());
        let here = parts.uri.path_and_query().map_or("", |it| it.as_str()).trim_start_matches('/');
        let here = here.split('&').next().unwrap_or(here);
        Ok(Self {
            app: Arc::clone(app),
            desk,
            lang: now.lang,
            now,
            search_turns,
            here: here.to_owned(),
        })
    }
}

impl Visit {
    pub fn say(&self, words: impl Say) -> String {
        words.say(self.lang)
    }

    /// The time alone if it is today's.
    pub fn when(&self, time: Timestamp) -> String {
        let term = self.now.settings().ok().and_then(|settings| settings.term.as_ref());
        let zone = term.map_or_else(Term::usual_zone, |term| term.zone.clone());
        let (time, today) = (zone.to_datetime(time), zone.to_datetime(Timestamp::now()).date());
        let clock = time.strftime("%-H:%M");
        if time.date() == today {
            clock.to_string()
        } else {
            format!("{} {clock}", self.say(time.date()))
        }
    }

    /// When a new timetable is likely to begin: with the year while that is near or the first
    /// timetable cannot be read, with the second half-year if that is near, or else next Monday.
    /// None for a school's first one, which has no choice.
    pub fn likely_start(&self) -> Option<Date> {
        let term = self.now.finished_settings().ok()?.term.as_ref()?.dates;
        let today = self.now.today;
        if today <= term.first || self.now.timetable(0).is_err() {
            return Some(term.first);
        }
        if today.month() == 1 {
            return Some(date(today.year(), 2, 1));
        }
        Some(today.nth_weekday(1, Weekday::Monday).ok()?.min(term.last))
    }

    /// Takes a step, and goes on to the page `then`. See [`School::step`](crate::school::School::step).
    pub fn step<S: Into<Summary>>(
        &self,
        seen: Option<&str>,
        then: &str,
        change: impl FnOnce(&mut Draft) -> Result<S>,
    ) -> Response {
        if seen.is_some_and(|seen| seen != self.now.version) {
            // The script then draws the page anew, which for another refusal would wipe her typing.
            return self.fail_with(StatusCode::CONFLICT, &Unsaved::Stale.into());
        }
        self.go_on(self.desk.school.step(seen, change), then)
    }

    pub fn go_on(&self, outcome: Result<()>, then: &str) -> Response {
        outcome.map_or_else(|problem| self.fail(&problem), |()| self.go_to(then))
    }

    /// A form names the `page`, which is therefore kept under the school's address.
    pub fn go_to(&self, page: &str) -> Response {
        let is_plain = page.chars().all(|c| c.is_ascii_alphanumeric() || "?=&%#+-._".contains(c));
        Redirect::to(&format!("{}{}", self.desk.address, if is_plain { page } else { "" }))
            .into_response()
    }

    pub fn fail(&self, problem: &Problem) -> Response {
        self.fail_with(StatusCode::UNPROCESSABLE_ENTITY, problem)
    }

    pub fn fail_with(&self, status: StatusCode, problem: &Problem) -> Response {
        answer::message(status, &self.now.explain(problem), self.lang)
    }
}
