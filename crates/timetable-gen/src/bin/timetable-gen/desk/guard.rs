//! Who may come in: this computer's own pages, and to a school only with the secret.

use std::sync::Arc;

use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use timetable_gen::words::{Say, words};

use super::{App, answer, shared};

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; \
         frame-ancestors 'self'; form-action 'self'; base-uri 'none'",
    ),
    // An address holds the secret. With no referrer at all, a form would send no origin either.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

words! {
    enum Refusal {
        NoSecret => [
            "Tato adresa neplatí. Program má po každém spuštění novou: spusťte ho znovu, nebo otevřete celou adresu z jeho okna. Vaše práce je uložená.",
            "Táto adresa neplatí. Program má po každom spustení novú: spustite ho znova alebo otvorte celú adresu z jeho okna. Vaša práca je uložená.",
            "This address does not hold. The program has a new one each time: start it again, or open the whole address from its window. Your work is saved.",
        ],
    }
}

pub async fn local_only(request: Request, next: Next) -> Response {
    let mut response = if is_local(request.headers()) {
        next.run(request).await
    } else {
        let refusal = "this server answers only its own page, at 127.0.0.1 or localhost";
        (StatusCode::FORBIDDEN, refusal).into_response()
    };
    let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

/// `Host` stops a site that points its own name at this machine; `Origin` stops its forms.
fn is_local(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    let host = text(header::HOST).unwrap_or("");
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && port.parse::<u16>().is_ok()
        && text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

/// For the routes whose path begins with the secret.
pub async fn with_secret(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let first = request.uri().path().split('/').nth(1).unwrap_or("");
    if app.is_secret(first) { next.run(request).await } else { refuse(&app) }
}

/// For the bare address. Whoever has named a school expects it there, not a sample.
pub async fn without_school(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    if app.is_for_a_school { refuse(&app) } else { next.run(request).await }
}

pub async fn enter(State(app): State<Arc<App>>, Path(ticket): Path<String>) -> Response {
    if app.takes_ticket(&ticket) {
        Redirect::to(&app.entrance()).into_response()
    } else if let Some(files) = shared::take_invitation(&ticket) {
        Redirect::to(&app.show(files)).into_response()
    } else {
        refuse(&app)
    }
}

fn refuse(app: &App) -> Response {
    answer::message(StatusCode::FORBIDDEN, &Refusal::NoSecret.say(app.lang), app.lang)
}
