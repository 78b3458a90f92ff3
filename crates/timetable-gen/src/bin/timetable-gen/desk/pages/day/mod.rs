//! The morning's screen: who is away on one day, what is open, and who covers it.

mod away;
mod duties;
mod editor;
mod lessons;
mod overview;
mod own_rows;
mod second_thoughts;
mod task;
mod words;

use std::sync::Arc;

use axum::response::Response;
use axum::routing::{get, post};
use axum::{Form, Router};
use jiff::ToSpan;
use jiff::civil::Date;
use maud::{Markup, html};
use serde::Deserialize;
use timetable_gen::folder::Ledger;
use timetable_gen::load::Loaded;
use timetable_gen::model::{Kind, Lesson, Name};
use timetable_gen::settings::Settings;
use timetable_gen::words::Say;
use timetable_gen::year::{Agenda, Year};
use timetable_gen::{clashes, cover};

use super::Visit;
use super::frame::{self, Tab};
use crate::desk::App;
use crate::desk::problems::clash_line;
use own_rows::OwnRows;
use words::{Words, long_weekday};

/// What the parts of the screen are drawn from.
struct Day<'a> {
    visit: &'a Visit,
    settings: &'a Settings,
    year: &'a Year,
    agenda: Agenda<'a>,
    changes: OwnRows,
}

/// With a class and an hour, that lesson's dialog is open; with a row, that row's.
#[derive(Deserialize)]
struct Asked {
    date: Option<String>,
    class: Option<usize>,
    hour: Option<i16>,
    #[serde(default)]
    nth: usize,
    row: Option<usize>,
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/day", get(page))
        .route("/away", post(away::add))
        .route("/back", post(away::end))
        .route("/pick", post(lessons::pick))
        .route("/propose", post(lessons::propose))
        .route("/change", post(editor::change))
        .route("/move", post(editor::move_lesson))
        .route("/remove-row", post(own_rows::remove))
}

fn address(date: Date) -> String {
    format!("day?date={date}")
}

async fn page(visit: Visit, Form(asked): Form<Asked>) -> Response {
    if visit.now.lacks_timetable() {
        return visit.go_to("start");
    }
    let date = asked.date.as_ref().and_then(|date| date.parse().ok());
    let (Ok(settings), Ok(loaded)) = (visit.now.settings(), visit.now.loaded()) else {
        return frame::page(&visit, Tab::Day, &visit.say(Tab::Day), broken(&visit));
    };
    let Some(agenda) = chosen_day(&loaded.year, date, visit.now.today) else {
        let content = html! {
            div.heading { h1 { (visit.say(Tab::Day)) } }
            p.empty { (visit.say(Words::NoTerm)) " " a href="settings" { (visit.say(Tab::Settings)) } }
        };
        return frame::page(&visit, Tab::Day, &visit.say(Tab::Day), content);
    };
    let changes = OwnRows::read(&visit, Ledger::Changes, Some(agenda.date));
    let day = Day { visit: &visit, settings, year: &loaded.year, agenda, changes };
    let content = html! {
        (day.heading())
        (frame::warnings(&day.say(Words::Warnings), &day.warnings(loaded)))
        div.morning {
            (away::form(&day))
            div { (away::list(&day)) (lessons::list(&day)) (overview::table(&day)) (day.changes.folded(&visit)) }
        }
        @if let (Some(class), Some(hour)) = (asked.class, asked.hour) { (editor::dialog(&day, class, hour, asked.nth)) }
        @else if let Some(row) = asked.row { (second_thoughts::dialog(&day, row)) }
    };
    frame::page(&visit, Tab::Day, &day.title(), content)
}

/// The day asked for. Otherwise today, or the next day with lessons, and never outside the term.
fn chosen_day(year: &Year, asked: Option<Date>, today: Date) -> Option<Agenda<'_>> {
    let term = year.term()?.dates;
    let date = asked.unwrap_or(today).clamp(term.first, term.last);
    let next = year.days().find(|day| day.date >= date && (asked.is_some() || has_school(*day)));
    next.or(year.day(date))
}

fn has_school(day: Agenda) -> bool {
    day.lessons().chain(day.touched()).next().is_some()
}

/// The fault may be in a row that these pages wrote, and that only she can take away.
fn broken(visit: &Visit) -> Markup {
    let fault = visit.now.loaded().err();
    html! {
        div.narrow {
            div.heading { h1 { (visit.say(Tab::Day)) } }
            (frame::trouble(visit, fault.clone()))
            @for ledger in Ledger::ALL {
                (OwnRows::read(visit, ledger, None).named_by(visit, fault.as_ref()))
            }
            div.actions {
                a.button href="setup" { (visit.say(Tab::Settings)) }
                a.button href="files" { (visit.say(Tab::Files)) }
            }
        }
    }
}

impl Day<'_> {
    fn say(&self, words: impl Say) -> String {
        self.visit.say(words)
    }

    fn title(&self) -> String {
        format!("{} {}", self.say(long_weekday(self.agenda.date)), self.say(self.agenda.date))
    }

    fn short(&self, date: Date) -> String {
        date.strftime(self.visit.lang.pick("%-d. %-m.", "%-d. %-m.", "%-d %b")).to_string()
    }

    /// The hidden field by which a form says which day it is about.
    fn date_field(&self) -> Markup {
        html! { input type="hidden" name="date" value=(self.agenda.date); }
    }

    fn seen_field(&self) -> Markup {
        html! { input type="hidden" name="seen" value=(self.visit.now.version); }
    }

    /// The days of its week that have lessons, or would have but for a holiday.
    fn week(&self) -> Vec<Agenda<'_>> {
        let date = self.agenda.date;
        let monday = date.saturating_sub(date.weekday().to_monday_zero_offset().days());
        let days = monday.series(1.day()).take(7).filter_map(|date| self.year.day(date));
        let is_weekday = |day: &Agenda| day.date.weekday().to_monday_one_offset() <= 5;
        days.filter(|day| is_weekday(day) || has_school(*day) || day.date == date).collect()
    }

    fn heading(&self) -> Markup {
        let (date, today) = (self.agenda.date, self.visit.now.today);
        let remark = match self.agenda.day_off {
            Some(name) => {
                Some(if name.is_empty() { self.say(Words::DayOff) } else { name.to_string() })
            }
            None if self.agenda.is_special() => Some(self.say(Words::Special)),
            None if date == today => Some(self.say(Words::Today)),
            None => None,
        };
        html! {
            div.heading.today {
                h1 { (self.title()) @if let Some(remark) = remark { " " span.remark { (remark) } } }
                nav.weekdays aria-label=(self.say(Words::Days)) {
                    a.button.step href=(address(date.saturating_sub(1.week()))) aria-label=(self.say(Words::WeekBefore)) { "‹" }
                    @for day in self.week() { (self.tab(day)) }
                    a.button.step href=(address(date.saturating_add(1.week()))) aria-label=(self.say(Words::WeekAfter)) { "›" }
                }
                div.actions {
                    form action="day" { input type="date" name="date" value=(date) aria-label=(self.say(Words::OtherDay)) data-sends; }
                    a.button href={ "sheet?date=" (date) } target="_blank" { (self.say(Words::Sheet)) }
                }
            }
        }
    }

    fn tab(&self, day: Agenda) -> Markup {
        let open = lessons::count_open(day);
        html! {
            a.tab.off[!has_school(day)] href=(address(day.date)) aria-current=[(day.date == self.agenda.date).then_some("date")] {
                (self.say(day.date.weekday()))
                small { (self.short(day.date)) }
                @if open > 0 { b.count { span.unseen { (self.say(Words::Open)) ": " } (open) } }
            }
        }
    }

    /// The day's clashes, and what is doubtful in the rows written for it here.
    fn warnings(&self, loaded: &Loaded) -> Vec<String> {
        let (ignored, _) = self.settings.ignored_rooms(&self.year.names(Kind::Room));
        let clashes = clashes::on_days([self.agenda], &ignored).listed;
        let absences = OwnRows::read(self.visit, Ledger::Absences, Some(self.agenda.date));
        let of_rows = loaded
            .warnings
            .iter()
            .filter(|warning| self.changes.are_in(warning) || absences.are_in(warning));
        let clashes = clashes.iter().map(|clash| clash_line(clash, self.visit.lang));
        clashes.chain(of_rows.map(|warning| self.visit.now.explain(warning))).collect()
    }
}

/// Such as `6.A + 6.B (Chl)`.
fn pupils(lesson: &Lesson) -> String {
    let pupils = lesson.pupils.iter().map(|pupils| {
        let class = pupils.class.as_ref().map_or("", Name::as_str);
        if pupils.groups.is_empty() {
            class.to_owned()
        } else {
            format!("{class} ({})", pupils.groups.join(", "))
        }
    });
    pupils.collect::<Vec<_>>().join(" + ")
}

/// As a colleague would call her, or the room.
fn called(name: &Name) -> &str {
    name.full().unwrap_or(name.as_str())
}

/// As a row has to name her.
fn written(name: &Name) -> String {
    cover::cell_of(std::slice::from_ref(name))
}

fn all_called(names: &[Name]) -> String {
    names.iter().map(called).collect::<Vec<_>>().join(", ")
}
