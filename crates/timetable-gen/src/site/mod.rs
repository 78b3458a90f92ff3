//! A static site: an index, and a page for every class, teacher and room.

mod addresses;
mod calendars;
mod file;
mod folder;
mod published;

use maud::{Markup, html};

use crate::messages::Messages;
use crate::model::{Kind, natural_key};
use crate::problem::Result;
use crate::render::page::{Look, SITE_CSS, TIMETABLE_CSS};
use crate::render::table::table;
use crate::settings::Settings;
use crate::view::{Schedule, View};
use crate::year::Year;
use addresses::Addresses;
pub use folder::{File, write};
use published::Published;

const INDEX: &str = "index.html";
const STYLE_SHEET: &str = "timetable.css";

/// Every file of the site. Addresses and calendars go on from those in the settings' `out_dir`.
pub fn files(settings: &Settings, year: &Year) -> Result<Vec<File>> {
    let look = Look { lang: settings.lang, css: settings.css()? };
    let title = settings.title.as_ref().map(|title| title.as_str());
    let site = Site { look: &look, title, settings, year };
    let mut schedules = Schedule::chosen(year);
    if let [schedule] = &schedules[..] {
        return site.single(schedule);
    }
    if settings.teacher_pages {
        schedules.extend(Schedule::all(year, Kind::Teacher));
    }
    schedules.extend(Schedule::all(year, Kind::Room));
    let published = settings.out_dir.as_deref().map(folder::published).transpose()?;
    site.school(&schedules, &published.unwrap_or_default())
}

struct Site<'a> {
    look: &'a Look,
    /// The school's name.
    title: Option<&'a str>,
    settings: &'a Settings,
    year: &'a Year,
}

impl Site<'_> {
    /// The one timetable as the index, with nothing around it but the link to its calendar.
    fn single(&self, schedule: &Schedule) -> Result<Vec<File>> {
        let mut files = vec![self.style_sheet(self.year.term().is_some())];
        let link = self.calendar(schedule, "timetable", &mut files)?;
        let view = &schedule.views[self.year.period_on(self.settings.today)];
        let body = html! { body { main { (table(view, self.look.lang, None)) (link) } } };
        files.push(self.page(INDEX.to_owned(), &self.page_title(view), &body));
        Ok(files)
    }

    /// The index comes last, so that it never links to a page that is not yet written.
    fn school(&self, schedules: &[Schedule], published: &Published) -> Result<Vec<File>> {
        let period = self.year.period_on(self.settings.today);
        let views: Vec<_> = schedules.iter().map(|schedule| &schedule.views[period]).collect();
        let owners: Vec<_> = views.iter().map(|view| (view.kind, view.name)).collect();
        let addresses = Addresses::new(&owners, published);
        let kinds: Vec<_> = Kind::ALL
            .into_iter()
            .filter(|&kind| views.iter().any(|view| view.kind == kind))
            .collect();
        let bar = self.bar(&kinds);
        let mut files = vec![self.style_sheet(true)];
        for (schedule, stem) in schedules.iter().zip(&addresses.stems) {
            let view = &schedule.views[period];
            let link = self.calendar(schedule, stem, &mut files)?;
            let table = table(view, self.look.lang, Some(&addresses.links));
            let body = html! { body.site { (bar) "\n" main { (table) (link) } } };
            let html = self.document(&self.page_title(view), &body);
            files.push(File::page_of(view.name, format!("{stem}.html"), &html));
        }
        let body =
            html! { body.site { (bar) "\n" main { (self.index(&kinds, &views, &addresses)) } } };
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

    /// Adds the calendars to `files`, and returns the link to the one that has everything.
    fn calendar(&self, schedule: &Schedule, stem: &str, files: &mut Vec<File>) -> Result<Markup> {
        let all = calendars::published(self.settings, self.year, schedule, stem)?;
        let whole = all.iter().find(|calendar| calendar.holds == calendars::Holds::Everything);
        let link = html! {
            @if let Some(whole) = whole {
                p.calendar { a.button href=(whole.name) { (self.words().add_to_calendar) } }
            }
        };
        files.extend(all.into_iter().map(|it| File { name: it.name, text: it.text }));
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

    fn index(&self, kinds: &[Kind], views: &[&View], addresses: &Addresses) -> Markup {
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
