//! One timetable in the look of the standalone page: `S: Ch H2O (Lab) [SkA]` in cells of one size.

use games_core::lang::Lang;
use maud::{Markup, html};

use super::table::{self, HourHeading, Table};
use crate::layout::{SizedCell, StandaloneTable};
use crate::model::{Times, listed};
use crate::view::{Item, Part, View};

pub fn table(view: &View, lang: Lang) -> Markup {
    let StandaloneTable { headings, rows, fit } = StandaloneTable::new(view, lang);
    let headings = headings.iter().map(|&(hour, text)| {
        let (text, size) = text.unzip();
        HourHeading { hour, text, size, times: Times::default() }.markup("col")
    });
    let table = Table {
        label: &view.heading(lang),
        hours: headings.len(),
        fit,
        caption: html! {
            h1 {
                (view.title(lang))
                @if let Some(note) = view.note(lang) { " " small { (note) } }
            }
        },
        headings: Some(html! { tr { td.corner {} @for heading in headings { (heading) } } }),
        rows: html! {
            @for row in &rows {
                "\n"
                tr {
                    th.day scope="row" { span style={ "--size:" (row.day_size) } { (row.day) } }
                    @for one in &row.cells { (cell(view, one, lang)) }
                }
            }
        },
    };
    html! { (table.markup()) "\n" }
}

fn cell(view: &View, SizedCell { cell, sizes, .. }: &SizedCell, lang: Lang) -> Markup {
    table::cell(cell, |index, entry, place| {
        html! {
            div.lesson style={ "--size:" (sizes[index]) @if let Some(place) = place { ";" (place) } } {
                p {
                    @for (index, one) in entry.parts().enumerate() {
                        @if index > 0 { " " }
                        (part(&one, lang))
                    }
                    @if view.headings.contradict(entry) {
                        " " i.own-time style="display:block" { (entry.times.text()) }
                    }
                }
            }
        }
    })
}

fn part(part: &Part, lang: Lang) -> Markup {
    html! {
        span class=(part.field.word()) {
            (part.before)
            @match part.sum(lang) {
                Some(sum) => span title=(part.list()) { (sum) },
                None => @for (index, one) in part.items.iter().enumerate() {
                    @if index > 0 { ", " }
                    (item(one))
                },
            }
            (part.after)
        }
    }
}

fn item(Item { name, groups }: &Item) -> Markup {
    html! {
        @match name.full() {
            Some(full) => span title=(full) { (name) },
            None => (name),
        }
        @if !groups.is_empty() { " " span.group { "[" (listed(groups)) "]" } }
    }
}
