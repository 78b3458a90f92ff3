//! The steps that she makes on the grid.

use axum::Form;
use axum::response::Response;
use timetable_gen::folder::Part;
use timetable_gen::problem::{Result, causes, require};
use timetable_gen::solve::board::{Board, Tile};
use timetable_gen::words::words;

use super::Visit;
use super::frame::{self, Sent};
use crate::school::{Draft, Unsaved};

causes! {
    enum Uncopied {
        Nothing => [
            "V rozvrhu školy není žádná hodina z těchto úvazků. Jmenují se v obou třídy a předměty stejně?",
            "V rozvrhu školy nie je žiadna hodina z týchto úväzkov. Volajú sa v oboch triedy a predmety rovnako?",
            "The school's timetable has no lesson of these loads. Do classes and subjects have the same names in both?",
        ],
    }
}

words! {
    enum Done {
        Moved { lesson: String, time: String } => ["{lesson} → {time}", "{lesson} → {time}", "{lesson} → {time}"],
        Displaced { moved: String, others: String } => [
            "{moved}; ustoupilo: {others}",
            "{moved}; ustúpilo: {others}",
            "{moved}; gave way: {others}",
        ],
        Pinned { lessons: String } => ["Připnuto: {lessons}", "Pripnuté: {lessons}", "Pinned: {lessons}"],
        Unpinned { lessons: String } => ["Odepnuto: {lessons}", "Odopnuté: {lessons}", "Unpinned: {lessons}"],
        Several { count: usize } => ["hodiny ({count})", "hodiny ({count})", "{count} lessons"],
        Copied => [
            "Do návrhu převzat rozvrh školy",
            "Do návrhu prevzatý rozvrh školy",
            "The school's timetable was copied into the draft",
        ],
        SetAside { lesson: String } => ["Odloženo: {lesson}", "Odložené: {lesson}", "Set aside: {lesson}"],
    }
}

/// `change` gets the lessons that the form names, of which there is at least one.
fn step(
    visit: &Visit,
    sent: &Sent,
    change: impl FnOnce(&Board, &[Tile], &mut Draft) -> Result<Done>,
) -> Response {
    let ids: Vec<usize> = sent.all("lesson").flat_map(str::parse).collect();
    let then = match (&ids[..], sent.get("back")) {
        ([only], back) if back.contains('?') => format!("{back}&last={only}"),
        (_, back) => back.to_owned(),
    };
    frame::board_step(visit, sent.get("seen"), &then, |board, draft| {
        let mut tiles = board.tiles();
        tiles.retain(|tile| ids.contains(&tile.id));
        require!(!tiles.is_empty(), Unsaved::Stale);
        Ok(visit.say(change(board, &tiles, draft)?))
    })
}

/// As `6.A M (NOV), Po 3`.
fn in_words(board: &Board, tile: &Tile) -> String {
    match tile.time {
        Some(time) => format!("{}, {}", tile.name, board.time_name(time)),
        None => tile.name.to_owned(),
    }
}

pub async fn place(visit: Visit, Form(sent): Form<Sent>) -> Response {
    step(&visit, &sent, |board, tiles, draft| {
        let time = board.times().find(|&time| board.time_name(time) == sent.get("time"));
        let time = time.ok_or(Unsaved::Stale)?;
        let (rows, others) = board.moving(tiles[0].id, time)?;
        draft.set_rows(Part::Draft, &rows)?;
        let moved = Done::Moved { lesson: in_words(board, &tiles[0]), time: board.time_name(time) };
        Ok(if others.is_empty() {
            moved
        } else {
            Done::Displaced { moved: visit.say(moved), others }
        })
    })
}

pub async fn pin(visit: Visit, Form(sent): Form<Sent>) -> Response {
    step(&visit, &sent, |board, tiles, draft| {
        let (ids, pins) =
            (Vec::from_iter(tiles.iter().map(|it| it.id)), sent.get("pins") == "true");
        draft.set_rows(Part::Draft, &board.pinning(&ids, pins))?;
        let lessons = match tiles {
            [only] => in_words(board, only),
            several => visit.say(Done::Several { count: several.len() }),
        };
        Ok(if pins { Done::Pinned { lessons } } else { Done::Unpinned { lessons } })
    })
}

pub async fn set_aside(visit: Visit, Form(sent): Form<Sent>) -> Response {
    step(&visit, &sent, |board, tiles, draft| {
        draft.set_rows(Part::Draft, &board.setting_aside(tiles[0].id))?;
        Ok(Done::SetAside { lesson: in_words(board, &tiles[0]) })
    })
}

/// For February: solving the rest then changes the school's timetable as little as it can.
pub async fn copy_timetable(visit: Visit, Form(sent): Form<Sent>) -> Response {
    frame::board_step(&visit, sent.get("seen"), sent.get("back"), |board, draft| {
        let rows = board.copying(&draft.before.last_timetable()?);
        require!(!rows.is_empty(), Uncopied::Nothing);
        draft.set_rows(Part::Draft, &rows)?;
        Ok(visit.say(Done::Copied))
    })
}
