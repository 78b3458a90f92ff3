//! Names and hours in a page's text.

use std::ops::Range;

use maud::{Markup, Render, html};

use super::context::Site;
use crate::model::{Hour, Name};
use crate::view::{Field, Item, Part};

/// A short name with the full one as its title, which the style sheet shows where there is room.
pub struct Spelt<'a>(pub &'a Name);

/// Such as `3` or `3–4`.
pub struct Hours<'a>(pub &'a Range<Hour>);

impl Render for Spelt<'_> {
    fn render_to(&self, buffer: &mut String) {
        match self.0.full() {
            Some(full) => html! { span title=(full) { abbr { (self.0) } } }.render_to(buffer),
            None => self.0.as_str().render_to(buffer),
        }
    }
}

impl Render for Hours<'_> {
    fn render_to(&self, buffer: &mut String) {
        self.0.start.render_to(buffer);
        if self.0.len() > 1 {
            buffer.push('–');
            (self.0.end - 1).render_to(buffer);
        }
    }
}

pub fn spelt<'a>(names: impl IntoIterator<Item = &'a Name>) -> Markup {
    html! {
        @for (index, name) in names.into_iter().enumerate() {
            @if index > 0 { ", " }
            (Spelt(name))
        }
    }
}

/// One field of a lesson. A long list is summed up, and opens to its links.
pub fn part(site: &Site, part: &Part) -> Markup {
    let items = html! {
        @for (index, Item { name, groups }) in part.items.iter().enumerate() {
            @if index > 0 { ", " }
            @match stem(site, part.field, name) {
                Some(stem) => a href={ (stem) ".html" } title=[name.full()] {
                    @if name.full().is_some() { abbr { (name) } } @else { (name.as_str()) }
                },
                None => (Spelt(name)),
            }
            @if !groups.is_empty() { " " span.group { "[" (spelt(groups.iter().copied())) "]" } }
        }
    };
    html! {
        @match part.sum(site.lang) {
            Some(sum) => details class=(part.field.word()) { summary { (sum) } (items) },
            None => span class=(part.field.word()) { (items) },
        }
    }
}

fn stem<'a>(site: &'a Site, field: Field, name: &'a Name) -> Option<&'a str> {
    match field {
        Field::Of(kind) => site.stem(kind, name),
        Field::Week | Field::Subject | Field::Group => None,
    }
}

/// Names with no links, as long as they are few.
pub fn briefly(site: &Site, field: Field, names: &[&Name]) -> Markup {
    match field.sum(names.len(), site.lang) {
        Some(sum) => html! { (sum) },
        None => spelt(names.iter().copied()),
    }
}
