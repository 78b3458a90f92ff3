//! The pages of a site, with their style sheet and script.
//!
//! Every page is complete without its script: it shows the permanent timetable and lists the
//! changes. The script only arranges those same lessons into dated weeks, as `plans` tell it.

mod assets;
mod card;
mod choice;
mod context;
mod controls;
mod free_rooms;
mod index;
mod legend;
mod names;
mod overview;
mod owner;
mod plans;
mod schedule;
mod screen;
mod subscriptions;
mod table;
mod tints;
mod words;

use maud::html;

use super::addresses::{Addresses, Links};
use super::calendars;
use super::file::File;
use super::published::Published;
use crate::model::Kind;
use crate::problem::Result;
use crate::render::page::{TIMETABLE_CSS, document};
use crate::render::table::table as standalone_table;
use crate::settings::Settings;
use crate::view::{Schedule, View};
use crate::year::Year;
use assets::{PAGE_SCRIPT, SCREEN_SCRIPT, STYLE_SHEET};
use context::{INDEX, Site};
use index::Link;
use owner::Owner;

/// The one timetable as the index. Without dates it looks like the standalone page.
pub fn single(settings: &Settings, year: &Year, schedule: &Schedule) -> Result<Vec<File>> {
    let links = Links::new();
    let site = Site::new(settings, year, &links);
    if !site.is_dated() {
        return plain(&site, &schedule.views[0]);
    }
    let mut files = shared_files(&site)?;
    let page = own_page(&site, &Owner::new(&site, schedule, "timetable"), &mut files)?;
    files.push(File::page(INDEX.to_owned(), &page));
    Ok(files)
}

fn plain(site: &Site, view: &View) -> Result<Vec<File>> {
    let head = html! { link rel="stylesheet" href=(STYLE_SHEET); };
    let body = html! { body { main { (standalone_table(view, site.lang)) } } };
    let page = document(site.lang, &site.title(&view.heading(site.lang)), &head, &body);
    Ok(vec![
        File::style_sheet(STYLE_SHEET, &[TIMETABLE_CSS, &site.settings.css()?].concat()),
        File::page(INDEX.to_owned(), &page),
    ])
}

/// The `schedules` come kind by kind. The index comes last, so that it never links to a page that
/// is not yet written.
pub fn school(
    settings: &Settings,
    year: &Year,
    schedules: &[Schedule],
    published: &Published,
) -> Result<Vec<File>> {
    let names: Vec<_> = schedules.iter().map(|schedule| (schedule.kind, schedule.name)).collect();
    let addresses = Addresses::new(&names, published);
    let site = Site::new(settings, year, &addresses.links);
    let mut files = shared_files(&site)?;
    let mut kinds = Vec::new();
    for &kind in &site.kinds {
        let of_kind = schedules.iter().zip(&addresses.stems).filter(|(it, _)| it.kind == kind);
        let owners: Vec<_> = of_kind.map(|(it, stem)| Owner::new(&site, it, stem)).collect();
        for owner in &owners {
            let page = own_page(&site, owner, &mut files)?;
            files.push(File::page_of(owner.schedule.name, format!("{}.html", owner.stem), &page));
        }
        kinds.push((kind, owners));
    }
    if site.is_dated() {
        files.push(SCREEN_SCRIPT.file());
    }
    let mut links = Vec::new();
    for (link, page) in overviews(&site, &kinds) {
        files.push(File::page(link.file.clone(), &page));
        links.push(link);
    }
    files.push(File::page(INDEX.to_owned(), &index::page(&site, &kinds, &links)));
    Ok(files)
}

fn shared_files(site: &Site) -> Result<Vec<File>> {
    Ok(vec![
        File::style_sheet(STYLE_SHEET, &assets::style_sheet(&site.tints, &site.settings.css()?)),
        PAGE_SCRIPT.file(),
    ])
}

/// Returns the page, and adds its calendars to `files`.
fn own_page(site: &Site, owner: &Owner, files: &mut Vec<File>) -> Result<String> {
    let calendars = calendars::published(site.settings, site.year, owner.schedule, owner.stem)?;
    let page = schedule::page(site, owner, &calendars);
    files.extend(calendars.into_iter().map(|it| File { name: it.name, text: it.text }));
    Ok(page)
}

/// The pages about the whole school, in the order of the index.
fn overviews(site: &Site, kinds: &[(Kind, Vec<Owner>)]) -> Vec<(Link, String)> {
    let words = site.words;
    let mut pages = Vec::new();
    for (kind, owners) in kinds {
        if *kind == Kind::Class && site.is_dated() {
            pages.push((Link::new("screen", words.changes), screen::page(site, owners)));
        }
        pages.push(if *kind == Kind::Room {
            let hours = table::span(kinds.iter().flat_map(|(_, all)| all).map(Owner::hours));
            (Link::new("free-rooms", words.free_rooms), free_rooms::page(site, owners, &hours))
        } else {
            let link = Link::new(&format!("overview-{}", plural(*kind)), words.overview(*kind));
            (link, overview::page(site, *kind, owners))
        });
    }
    for (kind, owners) in kinds {
        let link = Link::new(&format!("print-{}", plural(*kind)), words.print_all(*kind));
        pages.push((link, schedule::print_all(site, *kind, owners)));
    }
    pages
}

fn plural(kind: Kind) -> &'static str {
    match kind {
        Kind::Class => "classes",
        Kind::Teacher => "teachers",
        Kind::Room => "rooms",
    }
}
