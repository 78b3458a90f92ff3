//! Taking the draft as the school's timetable. The timetable is a copy, so that further work on the
//! draft changes nothing that is published.

use std::collections::BTreeSet;

use axum::Form;
use axum::response::Response;
use jiff::civil::Date;
use maud::{Markup, html};
use timetable_gen::folder::{self, Part};
use timetable_gen::import::typed_bells;
use timetable_gen::model::{self, Bells, Hour, Lesson, School};
use timetable_gen::problem::{At, Place, Result, causes, require};
use timetable_gen::render::csv::csv;
use timetable_gen::settings::usual_bell;
use timetable_gen::solve::board::Board;
use timetable_gen::words::{Label, words};

use super::Visit;
use super::frame::{self, Sent};
use crate::desk::pages::fields;
use crate::school::{Draft, Snapshot, Upload};

causes! {
    enum Untaken {
        Incomplete => [
            "Některé hodiny ještě nemají místo.",
            "Niektoré hodiny ešte nemajú miesto.",
            "Some lessons have no place yet.",
        ],
    }
}

words! {
    enum Words {
        Title => ["Použít návrh", "Použiť návrh", "Use the draft"],
        Take => ["Použít jako rozvrh", "Použiť ako rozvrh", "Take it as the timetable"],
        IsTaken { from: Date } => [
            "Tento návrh je rozvrhem školy od {from}",
            "Tento návrh je rozvrhom školy od {from}",
            "This draft is the school's timetable from {from}",
        ],
        Taken => ["Návrh je rozvrhem školy", "Návrh je rozvrhom školy", "The draft is the school's timetable"],
        TakenFrom { from: Date } => [
            "Návrh je rozvrhem školy od {from}",
            "Návrh je rozvrhom školy od {from}",
            "The draft is the school's timetable from {from}",
        ],
        NewHours => [
            "Tyto hodiny ještě nemají čas. Zkontrolujte předvyplněný.",
            "Tieto hodiny ešte nemajú čas. Skontrolujte predvyplnený.",
            "These hours have no time yet. Check what is filled in.",
        ],
        Site => ["Prohlédnout web", "Pozrieť web", "Look at the site"],
    }
}

/// For a draft in which every lesson has a place. One that breaks a rule is hers to take too.
pub fn card(visit: &Visit, board: &Board, is_valid: bool) -> Markup {
    html! {
        form.card.stack method="post" action="take" {
            h2 { (visit.say(Words::Title)) }
            @if let Some(from) = taken_from(&visit.now, board) {
                p.settled { (visit.say(Words::IsTaken { from })) }
                a.button href="web" { (visit.say(Words::Site)) }
            } @else {
                (frame::seen(visit, &Part::ALL))
                (fields::start_of_timetable(visit))
                (missing_bells(visit, board))
                p.failure role="alert" {}
                button.button.primary[is_valid] { (visit.say(Words::Take)) }
            }
        }
    }
}

/// A field for the hours that the school's bells do not reach. A first timetable gets all of its
/// bells on the next page.
fn missing_bells(visit: &Visit, board: &Board) -> Markup {
    let hours = match board.school() {
        Ok(school) if !visit.now.lacks_timetable() => {
            untimed(&with_bells(school, &visit.now, &Bells::default()))
        }
        _ => BTreeSet::new(),
    };
    html! {
        @if !hours.is_empty() {
            label.field {
                (visit.say(Label::Hours))
                textarea name="bells" rows=(hours.len()) required {
                    @for &hour in &hours { (hour) " " (usual_bell(hour).unwrap_or("")) "\n" }
                }
                small { (visit.say(Words::NewHours)) }
            }
        }
    }
}

fn untimed(school: &School) -> BTreeSet<Hour> {
    let of = |lesson: &Lesson| {
        let has_no_bell = |&hour: &Hour| school.bells_of(lesson).on(&lesson.day, hour).is_none();
        Vec::from_iter(lesson.hours.clone().filter(has_no_bell))
    };
    school.lessons.iter().flat_map(of).collect()
}

/// The first day of the timetable that is a copy of this draft.
fn taken_from(now: &Snapshot, board: &Board) -> Option<Date> {
    // The last column has the bells, which are no part of a draft.
    let lessons = |text: &str| {
        Vec::from_iter(text.lines().filter_map(|row| Some(row.rsplit_once(',')?.0.to_owned())))
    };
    let (settings, draft) = (now.settings().ok()?, lessons(&csv(&board.school().ok()?, now.lang)));
    let is_copy = |file| {
        now.sources.read(file).is_ok_and(|it| lessons(&String::from_utf8_lossy(&it)) == draft)
    };
    let copy = settings.timetables.iter().rfind(|timetable| timetable.files.iter().all(is_copy))?;
    copy.from.or(settings.term.as_ref().map(|term| term.dates.first))
}

pub async fn take(visit: Visit, Form(sent): Form<Sent>) -> Response {
    // A school's first timetable has no bells yet.
    let then = if visit.now.lacks_timetable() { "setup" } else { sent.get("back") };
    frame::board_step(&visit, sent.get("seen"), then, |board, draft| {
        require!(board.tiles().iter().all(|tile| tile.time.is_some()), Untaken::Incomplete);
        let from = sent.all("from").next().map(model::date).transpose();
        let from = from.at(|| Place::Shown(visit.say(Label::From)))?;
        let typed = typed_bells(sent.get("bells")).at(|| Place::Shown(visit.say(Label::Hours)))?;
        add_timetable(draft, with_bells(board.school()?, draft.before, &typed), from)?;
        Ok(visit.say(from.map_or(Words::Taken, |from| Words::TakenFrom { from })))
    })
}

/// Those of the school's last timetable, whose file may be all that has them, and the `typed` ones
/// for other hours.
fn with_bells(mut school: School, now: &Snapshot, typed: &Bells) -> School {
    if let Ok(mut last) = now.last_timetable() {
        last.bells.fill_from(typed);
        for (name, class) in &mut school.classes {
            class.bells = last.classes.get(name).map(|it| it.bells.clone()).unwrap_or_default();
            class.bells.fill_from(&last.bells);
        }
        school.bells = last.bells;
    }
    school
}

fn add_timetable(draft: &mut Draft, school: School, from: Option<Date>) -> Result<()> {
    let (now, settings) = (draft.before, draft.before.settings()?);
    let stem = now.lang.pick("rozvrh", "rozvrh", "timetable");
    let name = from.map_or(format!("{stem}.csv"), |from| format!("{stem}-{from}.csv"));
    let copy = draft.copy(&Upload::new(&name, csv(&school, now.lang).as_bytes().into()));
    // Or the site would report the clashes that the rules have allowed.
    let mut places = now.planning.rule_book()?.get("ignore_room");
    places.retain(|place| !settings.ignored_rooms.contains(place));
    draft.edit_settings(|editor| {
        folder::add_timetable(editor, settings, from, &[copy]);
        if !places.is_empty() {
            editor.set_list(&["ignore_room"], &[&settings.ignored_rooms[..], &places].concat());
        }
        Ok(())
    })
}
