//! A static site: an index, and a page for every class, teacher and room.

mod addresses;
mod file;
mod folder;
mod published;

use maud::{Markup, html};

use crate::messages::Messages;
use crate::model::{Kind, natural_key};
use crate::problem::Result;
use crate::render::ics::ics;
use crate::render::page::{Look, SITE_CSS, TIMETABLE_CSS};
use crate::render::table::table;
use crate::term::Term;
use crate::view::View;
use addresses::Addresses;
use folder::File;
pub use folder::{Removed, published, write};
pub use published::Published;

const INDEX: &str = "index.html";
const STYLE_SHEET: &str = "timetable.css";

pub struct Site<'a> {
    pub look: &'a Look,
    /// The school's name.
    pub title: Option<&'a str>,
    /// With a term, every page links its own calendar.
    pub term: Option<&'a Term>,
}

impl Site<'_> {
    /// The one timetable as the index, with nothing around it but the link to its calendar.
    pub fn single(&self, view: &View) -> Result<Vec<File>> {
        let mut files = vec![self.style_sheet(self.term.is_some())];
        let link = self.calendar(view, "timetable", &mut files)?;
        let body = html! { body { main { (table(view, self.look.lang, None)) (link) } } };
        files.push(self.page(INDEX.to_owned(), &self.page_title(view), &body));
        Ok(files)
    }

    /// The index comes last, so that it never links to a page that is not yet written.
    pub fn school(&self, views: &[View], published: &Published) -> Result<Vec<File>> {
        let owners: Vec<_> = views.iter().map(|view| (view.kind, view.name)).collect();
        let addresses = Addresses::new(&owners, published);
        let kinds: Vec<_> = Kind::ALL
            .into_iter()
            .filter(|&kind| views.iter().any(|view| view.kind == kind))
            .collect();
        let bar = self.bar(&kinds);
        let mut files = vec![self.style_sheet(true)];
        for (view, stem) in views.iter().zip(&addresses.stems) {
            let link = self.calendar(view, stem, &mut files)?;
            let table = table(view, self.look.lang, Some(&addresses.links));
            let body = html! { body.site { (bar) "\n" main { (table) (link) } } };
            let html = self.document(&self.page_title(view), &body);
            files.push(File::page_of(view.name, format!("{stem}.html"), &html));
        }
        let body =
            html! { body.site { (bar) "\n" main { (self.index(&kinds, views, &addresses)) } } };
        files.push(self.page(INDEX.to_owned(), self.name(), &body));
        Ok(files)
    }

    fn words(&self) -> &'static Messages {
        Messages::of(self.look.lang)
    }

    fn name(&self) -> &str {
        self.title.unwrap_or(self.words().timetables)
    }

    fn page_title(&self, view: &View) -> String {
        let heading = view.heading(self.look.lang);
        self.title.map_or(heading.clone(), |school| format!("{heading} | {school}"))
    }

    fn style_sheet(&self, with_site: bool) -> File {
        let site = if with_site { SITE_CSS } else { "" };
        File::style_sheet(STYLE_SHEET, &[TIMETABLE_CSS, site, &self.look.css].concat())
    }

    fn page(&self, name: String, title: &str, body: &Markup) -> File {
        File::page(name, &self.document(title, body))
    }

    fn document(&self, title: &str, body: &Markup) -> String {
        self.look.document(title, &html! { link rel="stylesheet" href=(STYLE_SHEET); }, body)
    }

    /// Adds the view's calendar to `files`, and returns the link to it.
    fn calendar(&self, view: &View, stem: &str, files: &mut Vec<File>) -> Result<Markup> {
        let Some(term) = self.term else { return Ok(html! {}) };
        let (name, lang) = (format!("{stem}.ics"), self.look.lang);
        let text = ics(
            std::slice::from_ref(view),
            &view.heading(lang),
            &[(folder::MARK, &name)],
            term,
            lang,
        )?;
        let link = html! { p.calendar { a.button href=(name) { (self.words().add_to_calendar) } } };
        files.push(File { name, text });
        Ok(link)
    }

    fn bar(&self, kinds: &[Kind]) -> Markup {
        html! {
            nav.bar {
                a.home href=(INDEX) { (self.name()) }
                @for &kind in kinds {
                    a href={ (INDEX) "#" (kind.word()) } { (self.words().kinds(kind)) }
                }
            }
        }
    }

    fn index(&self, kinds: &[Kind], views: &[View], addresses: &Addresses) -> Markup {
        const SHORT_NAME: usize = 10;
        let section = |kind: Kind| {
            let mut pages: Vec<_> =
                views.iter().zip(&addresses.stems).filter(|(view, _)| view.kind == kind).collect();
            pages.sort_by_cached_key(|(view, _)| natural_key(view.name.as_str()));
            let is_long = |view: &View| {
                view.name.full().unwrap_or(view.name.as_str()).chars().count() > SHORT_NAME
            };
            let long_names =
                pages.iter().filter(|(view, _)| is_long(view)).count() * 5 > pages.len();
            html! {
                section id=(kind.word()) {
                    h2 { (self.words().kinds(kind)) }
                    ul class=[long_names.then_some("long-names")] {
                        @for (view, stem) in pages {
                            "\n"
                            li {
                                a href={ (stem) ".html" } {
                                    @if view.name.is_empty() { (self.words().timetable) }
                                    (view.name)
                                    @if let Some(full) = view.name.full() { " " small { (full) } }
                                }
                            }
                        }
                    }
                }
            }
        };
        let note = views.first().and_then(|view| view.note(self.look.lang));
        html! {
            div.index {
                h1 { (self.words().timetables) }
                @if let Some(note) = note { p { (note) } }
                @for &kind in kinds { (section(kind)) }
            }
        }
    }
}
