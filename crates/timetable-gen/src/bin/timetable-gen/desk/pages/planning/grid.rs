//! One owner's week as lessons to pick up, with where the one in hand may go.

use std::ops::Range;

use maud::{Markup, html};
use timetable_gen::folder::Part;
use timetable_gen::model::{JOINER, Kind};
use timetable_gen::solve::board::{Board, Effect, Target, Tile, Time};
use timetable_gen::words::words;

use super::owners::Owner;
use super::{Visit, frame};

/// Hues this many degrees apart never come round to an earlier one, and neighbours differ most.
const GOLDEN_ANGLE: usize = 137;
/// That of the first subject, which is blue on the site too.
const FIRST_HUE: usize = 215;

words! {
    enum Words {
        Hint => [
            "Hodinu přetáhněte, nebo ji vyberte, a uvidíte, kam může.",
            "Hodinu presuňte alebo ju vyberte, a uvidíte, kam môže.",
            "Drag a lesson, or pick it, to see where it may go.",
        ],
        Fits => ["jde to", "dá sa", "it fits"],
        Disturbs => ["bude třeba dopočítat", "bude treba dopočítať", "needs solving again"],
        Closed => ["nejde", "nedá sa", "it cannot"],
        Points { points: String } => ["trestné body {points}", "trestné body {points}", "points against {points}"],
        Pinned => ["připnuto", "pripnuté", "pinned"],
        Pin => ["Připnout", "Pripnúť", "Pin"],
        Unpin => ["Odepnout", "Odopnúť", "Unpin"],
        PinAll => ["Připnout vše", "Pripnúť všetko", "Pin all"],
        UnpinAll => ["Odepnout vše", "Odopnúť všetko", "Unpin all"],
        SetAside => ["Odložit", "Odložiť", "Set aside"],
        Cancel => ["Zrušit", "Zrušiť", "Cancel"],
        Unplaced => ["Bez místa", "Bez miesta", "Without a place"],
    }
}

pub struct Grid<'a> {
    pub visit: &'a Visit,
    pub board: &'a Board,
    pub owner: Owner<'a>,
    /// The owner's.
    pub tiles: Vec<&'a Tile<'a>>,
    pub in_hand: Option<&'a Tile<'a>>,
    /// The lesson of the last step, which gets the focus.
    pub last: Option<usize>,
    /// During a search.
    pub is_locked: bool,
}

/// Lessons of one day that overlap, directly or through others.
struct Cluster<'a> {
    hours: Range<usize>,
    /// Each with its first hour.
    tiles: Vec<(usize, &'a Tile<'a>)>,
}

impl Grid<'_> {
    pub fn card(&self) -> Markup {
        let targets = self.in_hand.map(|tile| self.board.targets(tile.id)).unwrap_or_default();
        let (days, hours) = (self.board.days(), self.board.hours());
        let unplaced: Vec<_> = self.tiles.iter().filter(|tile| tile.time.is_none()).collect();
        html! {
            section.card.draft.locked[self.is_locked] {
                (self.tools())
                form.board.holding[self.in_hand.is_some()] method="post" action="place"
                    style={ "--hours:" (hours.len()) ";--days:" (days.len()) }
                {
                    (self.hidden_fields())
                    div.line.numbers aria-hidden="true" {
                        @for (nth, hour) in hours.enumerate() { span style=(span(nth..nth + 1, 2)) { (hour) } }
                    }
                    @for (day, name) in days.iter().enumerate() { (self.day(day, name, &targets)) }
                }
                @if !unplaced.is_empty() {
                    h3 { (self.visit.say(Words::Unplaced)) }
                    div.tray { @for tile in unplaced { (self.tile(tile, None)) } }
                }
            }
        }
    }

    fn hidden_fields(&self) -> Markup {
        html! {
            (frame::seen(self.visit, &Part::ALL))
            @if let Some(tile) = self.in_hand { input type="hidden" name="lesson" value=(tile.id); }
        }
    }

    /// It keeps its height, or the grid would slip from under a lesson that is being dragged.
    fn tools(&self) -> Markup {
        let say = |words| self.visit.say(words);
        let placed: Vec<_> = self.tiles.iter().filter(|tile| tile.time.is_some()).collect();
        html! {
            form.tools-of-draft method="post" action="pin" {
                (self.hidden_fields())
                @if let Some(tile) = self.in_hand {
                    h2.name { (tile.name) }
                    div.actions {
                        @if tile.time.is_some() {
                            button.button #pin name="pins" value=(!tile.is_pinned) { (say(if tile.is_pinned { Words::Unpin } else { Words::Pin })) }
                            button.button formaction="set-aside" { (say(Words::SetAside)) }
                        }
                        a.button #put-down href=(self.address("last", tile)) data-stays { (say(Words::Cancel)) }
                    }
                    p #remark {
                        span.key.fits { (say(Words::Fits)) } span.key.disturbs { (say(Words::Disturbs)) } span.key.closed { (say(Words::Closed)) }
                    }
                } @else {
                    h2.name { (self.owner.title(self.visit)) }
                    div.actions {
                        @if !placed.is_empty() && !self.is_locked {
                            @let pins = !placed.iter().all(|tile| tile.is_pinned);
                            @for tile in placed { input type="hidden" name="lesson" value=(tile.id); }
                            button.button.quiet #pin-all name="pins" value=(pins) { (say(if pins { Words::PinAll } else { Words::UnpinAll })) }
                        }
                    }
                    p { (say(Words::Hint)) }
                }
            }
        }
    }

    fn address(&self, key: &str, tile: &Tile) -> String {
        format!("{}&{key}={}", self.owner.address("plan"), tile.id)
    }

    fn day(&self, day: usize, name: &str, targets: &[Target]) -> Markup {
        let is_elsewhere =
            |target: &&Target| self.in_hand.and_then(|it| it.time) != Some(target.time);
        html! {
            div.line role="group" aria-label=(name) {
                b aria-hidden="true" { (name) }
                @for hour in 0..self.board.hours().len() { i style=(span(hour..hour + 1, 2)) {} }
                @for Cluster { hours, tiles } in self.clusters(day) {
                    div.cluster.of-one-hour[hours.len() == 1] style=(span(hours.clone(), 2)) {
                        @for (hour, tile) in tiles {
                            @let within = hour - hours.start;
                            (self.tile(tile, Some(span(within..within + tile.length, 1))))
                        }
                    }
                }
                @for target in targets.iter().filter(|it| it.time.day == day).filter(is_elsewhere) { (self.target(target)) }
            }
        }
    }

    fn clusters(&self, day: usize) -> Vec<Cluster<'_>> {
        let of_day = self.tiles.iter().filter_map(|&tile| Some((tile.time?, tile)));
        let mut tiles: Vec<_> = of_day.filter(|(time, _)| time.day == day).collect();
        tiles.sort_by_key(|(time, _)| time.hour);
        let mut clusters: Vec<Cluster> = Vec::new();
        for (Time { hour, .. }, tile) in tiles {
            match clusters.last_mut() {
                Some(last) if hour < last.hours.end => {
                    last.hours.end = last.hours.end.max(hour + tile.length);
                    last.tiles.push((hour, tile));
                }
                _ => clusters
                    .push(Cluster { hours: hour..hour + tile.length, tiles: vec![(hour, tile)] }),
            }
        }
        clusters
    }

    fn tile(&self, tile: &Tile, place: Option<String>) -> Markup {
        let nth = self.board.subjects().get_index_of(tile.subject).unwrap_or(0);
        let place = place.unwrap_or_else(|| format!("--span:{}", tile.length));
        let style = format!("--hue:{};{place}", (FIRST_HUE + nth * GOLDEN_ANGLE) % 360);
        let is_in_hand = self.in_hand.is_some_and(|it| it.id == tile.id);
        // Those under the targets cannot be reached.
        let is_covered = self.in_hand.is_some() && !is_in_hand && tile.time.is_some();
        html! {
            @if self.is_locked || is_covered {
                div.tile.long[tile.length > 1].pinned[tile.is_pinned] style=(style) { (self.label(tile)) }
            } @else {
                a.tile.long[tile.length > 1].pinned[tile.is_pinned] id={ "lesson-" (tile.id) } style=(style) draggable="false" data-stays
                    href=(self.address(if is_in_hand { "last" } else { "lesson" }, tile))
                    aria-current=[is_in_hand.then_some("true")] data-next[self.last == Some(tile.id)]
                { (self.label(tile)) }
            }
        }
    }

    /// It leaves out the owner, unless the lesson is somebody else's too.
    fn label(&self, tile: &Tile) -> Markup {
        let others = Kind::ALL
            .into_iter()
            .filter(|&kind| tile.owners(kind).len() > usize::from(kind == self.owner.kind));
        html! {
            @if let Some(time) = tile.time { span.unseen { (self.board.time_name(time)) ": " } }
            span.what {
                b { (tile.subject) } " "
                @if !tile.groups.is_empty() { small { (tile.groups.join(", ")) } " " }
                @if !tile.week.is_empty() { small { (tile.week) } " " }
            }
            span.who { @for kind in others { span { (tile.owners(kind).join(JOINER)) } " " } }
            @if tile.is_pinned { span.unseen { (self.visit.say(Words::Pinned)) } }
        }
    }

    fn target(&self, Target { time, effect, remarks }: &Target) -> Markup {
        let mut remarks = remarks.clone();
        let (class, verdict, badge) = match *effect {
            Effect::Fits { swaps, cost } => {
                let change = signed_points(cost, self.visit);
                remarks
                    .extend(change.clone().map(|points| self.visit.say(Words::Points { points })));
                let sign = if swaps { "⇄" } else { "✓" };
                ("fits", Words::Fits, format!("{sign} {}", change.unwrap_or_default()))
            }
            Effect::Disturbs => ("disturbs", Words::Disturbs, "!".to_owned()),
            Effect::Closed => ("closed", Words::Closed, "×".to_owned()),
        };
        remarks.insert(0, format!("{}: {}", self.board.time_name(*time), self.visit.say(verdict)));
        html! {
            button class={ "target " (class) } name="time" value=(self.board.time_name(*time))
                style=(span(time.hour..time.hour + 1, 2)) data-badge=(badge.trim()) aria-label=(remarks.join(" · ")) {}
        }
    }
}

/// None where it rounds to nothing.
fn signed_points(cost: i64, visit: &Visit) -> Option<String> {
    let (sign, points) =
        (if cost < 0 { "−" } else { "+" }, frame::points(visit, cost.unsigned_abs()));
    if points == "0" { None } else { Some(format!("{sign}{points}")) }
}

/// The style that puts something in these hours of a grid whose hours begin at line `first`.
fn span(hours: Range<usize>, first: usize) -> String {
    format!("--at:{};--span:{}", first + hours.start, hours.len())
}
