//! Beginning a search, watching it, and stopping it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::{IntoResponse, Response};
use axum::{Form, Json};
use maud::{Markup, html};
use serde::Serialize;
use timetable_gen::solve::Progress;
use timetable_gen::solve::board::Freedom;
use timetable_gen::words::words;

use super::Visit;
use super::frame::{self, Sent};
use crate::school::Running;

/// A search that ends within this is never shown as running.
const AT_ONCE: Duration = Duration::from_millis(400);
/// A search looks at whether to stop far more often. The rest is for saving its result.
const STOPPING: Duration = Duration::from_secs(5);

words! {
    enum Words {
        Make => ["Sestavit rozvrh", "Zostaviť rozvrh", "Make the timetable"],
        Mend => ["Dopočítat", "Dopočítať", "Solve the rest"],
        MendHint => [
            "Dopočítání přesune co nejméně hodin. Nové sestavení nechá na místě jen připnuté.",
            "Dopočítanie presunie čo najmenej hodín. Nové zostavenie nechá na mieste len pripnuté.",
            "Solving the rest moves as few lessons as it can. Making it anew keeps only the pinned ones in place.",
        ],
        Anew => ["Sestavit znovu", "Zostaviť znova", "Make it anew"],
        Looking => ["Hledám rozvrh…", "Hľadám rozvrh…", "Looking for a timetable…"],
        Improving => ["Nalezen, vylepšuji ho…", "Nájdený, vylepšujem ho…", "Found; improving it…"],
        Seconds { seconds: u64 } => ["{seconds} s", "{seconds} s", "{seconds} s"],
        Faults { seconds: u64, faults: usize } => [
            "{seconds} s · zbývá vyřešit: {faults}",
            "{seconds} s · zostáva vyriešiť: {faults}",
            "{seconds} s · left to mend: {faults}",
        ],
        Points { seconds: u64, points: String } => [
            "{seconds} s · trestné body: {points}",
            "{seconds} s · trestné body: {points}",
            "{seconds} s · points against it: {points}",
        ],
        GiveUp => ["Zastavit", "Zastaviť", "Stop"],
        Enough => ["Stačí, ukázat", "Stačí, ukázať", "Enough; show it"],
    }
}

/// Which searches make sense.
#[derive(Clone, Copy)]
pub enum Offer {
    First,
    Mending,
    Another,
}

/// What the script keeps up to date.
#[derive(Serialize)]
struct News {
    phase: String,
    detail: String,
    stop: String,
    /// Of the time that this phase may take.
    share: f64,
}

impl News {
    fn new(visit: &Visit, running: Running) -> Self {
        let seconds = running.started.elapsed().as_secs();
        let words = match running.progress {
            Progress::Faults(0) => [Words::Looking, Words::Seconds { seconds }, Words::GiveUp],
            Progress::Faults(faults) => {
                [Words::Looking, Words::Faults { seconds, faults }, Words::GiveUp]
            }
            Progress::Cost(cost) => {
                let points = frame::points(visit, cost);
                [Words::Improving, Words::Points { seconds, points }, Words::Enough]
            }
        };
        let [phase, detail, stop] = words.map(|words| visit.say(words));
        Self { phase, detail, stop, share: running.share(Instant::now()) }
    }
}

pub fn buttons(visit: &Visit, offer: Offer) -> Markup {
    html! {
        form.stack method="post" action="search" {
            input type="hidden" name="back" value=(visit.here);
            @match offer {
                Offer::First => button.button.primary #search data-next { (visit.say(Words::Make)) },
                Offer::Another => button.button #search { (visit.say(Words::Anew)) },
                Offer::Mending => {
                    div.actions {
                        button.button.primary #search name="mends" value="on" { (visit.say(Words::Mend)) }
                        button.button { (visit.say(Words::Anew)) }
                    }
                    p.hint { (visit.say(Words::MendHint)) }
                },
            }
        }
    }
}

pub fn watch(visit: &Visit, running: Running) -> Markup {
    let news = News::new(visit, running);
    html! {
        h2.name #phase aria-live="polite" { (news.phase) }
        progress #share value=(format!("{:.3}", news.share)) aria-labelledby="phase" {}
        p.hint #detail { (news.detail) }
        form.stack method="post" action="stop" {
            input type="hidden" name="back" value=(visit.here);
            // It has the id of the button that began it, so that the focus stays.
            button.button #search { (news.stop) }
        }
    }
}

pub async fn progress(visit: Visit) -> Response {
    Json(visit.desk.school.search.running().map(|it| News::new(&visit, it))).into_response()
}

pub async fn begin(visit: Visit, Form(sent): Form<Sent>) -> Response {
    let freedom =
        if sent.get("mends").is_empty() { Freedom::Anything } else { Freedom::AsLittleAsItCan };
    if let Err(problem) = visit.desk.school.search.begin(freedom) {
        return visit.fail(&problem);
    }
    let (desk, start) = (Arc::clone(&visit.desk), Arc::clone(&visit.now));
    // It goes on if the tab is closed.
    let search = tokio::task::spawn_blocking(move || desk.school.search_and_save(&start, freedom));
    let _ = tokio::time::timeout(AT_ONCE, search).await;
    visit.go_to(sent.get("back"))
}

pub async fn stop(visit: Visit, Form(sent): Form<Sent>) -> Response {
    let search = &visit.desk.school.search;
    search.stop();
    let ended = async {
        while search.running().is_some() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let _ = tokio::time::timeout(STOPPING, ended).await;
    visit.go_to(sent.get("back"))
}
