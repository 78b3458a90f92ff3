//! The page of one class, teacher or room, and the page that prints all of a kind.

use jiff::civil::Date;
use maud::{Markup, html};

use super::card::{self, is_change};
use super::context::Site;
use super::owner::Owner;
use super::{controls, subscriptions, table};
use crate::model::Kind;
use crate::site::calendars::Published;
use crate::view::DayChanges;

pub fn page(site: &Site, owner: &Owner, calendars: &[Published]) -> String {
    let views = &owner.schedule.views;
    let view = &views[site.present_period()];
    let title = html! {
        (view.title(site.lang))
        @if let Some(note) = view.note(site.lang) { " " small { (note) } }
    };
    let hours = owner.hours();
    let main = html! {
        main.schedule data-owner="0" style={ "--no-lessons:'" (site.words.no_lessons) "'" } {
            (controls::top(site, &title, &owner.choice.panel(site)))
            (controls::permanent(site, |period| owner.timetables[period].sheet.clone()))
            (changes(site, owner))
            (subscriptions::offers(site, &owner.choice, calendars))
            (site.built())
            (controls::data(
                site,
                |period| table::headings(hours.clone(), |hour| views[period].bell(hour)),
                &[&owner.plans],
            ))
        }
    };
    site.page(&site.title(&view.heading(site.lang)), &main)
}

/// The list that a visitor without scripts reads, and that the script takes its cards from.
fn changes(site: &Site, owner: &Owner) -> Markup {
    let (changed, today) = (&owner.schedule.changed, site.settings.today);
    html! {
        @if !changed.is_empty() {
            section.changes {
                h2 { (site.words.changes) }
                @for (&date, changes) in changed.range(today..) {
                    (changes_on(site, owner, date, changes))
                }
                @if changed.range(..today).next().is_some() {
                    details {
                        summary { (site.words.past_changes) }
                        @for (&date, changes) in changed.range(..today).rev() {
                            (changes_on(site, owner, date, changes))
                        }
                    }
                }
            }
        }
    }
}

fn changes_on(site: &Site, owner: &Owner, date: Date, changes: &DayChanges) -> Markup {
    let DayChanges { entries, notes, unmatched, .. } = changes;
    let is_listed = entries.iter().any(is_change) || !notes.is_empty() || !unmatched.is_empty();
    html! {
        "\n"
        div data-on=(date) hidden[!is_listed] {
            h3 { (site.day(date)) }
            @for note in notes { (card::notice(site, owner.schedule.kind, note)) }
            @for row in unmatched { (card::unmatched(site, row)) }
            @for (dated, card) in entries.iter().zip(&owner.changed[&date]) {
                @if is_change(dated) { (card) } @else { div hidden { (card) } }
            }
        }
    }
}

/// A sheet for each, of the timetable in force and then of those to come.
pub fn print_all(site: &Site, kind: Kind, owners: &[Owner]) -> String {
    let title = site.words.print_all(kind);
    let main = html! {
        main.sheets {
            header.heading {
                h1 { (title) }
                button.button.primary type="button" hidden { (site.words.print) }
            }
            @for period in site.present_period()..site.year.periods().len() {
                @for owner in owners.iter().filter(|owner| owner.is_in(period)) {
                    "\n" div.board { (owner.timetables[period].sheet) }
                }
            }
            (site.built())
        }
    };
    site.page(&site.title(title), &main)
}
