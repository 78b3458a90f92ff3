//! The main command: files in; a page, a site, a calendar, JSON or CSV out.

use std::io::{self, Write};
use std::path::Path;

use games_core::files;

use super::{Languages, wrong_calls};
use crate::args::{self, Calendar, Format, Generate};
use crate::input;
use crate::model::{Kind, Name, School, WeekKey};
use crate::problem::{Problem, Result, causes};
use crate::render::page::Look;
use crate::render::{csv, ics, json};
use crate::site::{self, Site};
use crate::term::{Rotation, Term};
use crate::view::{Filter, Selection, View};
use crate::warnings::{self, Elsewhere};

causes! {
    enum Doubt {
        DaysJoined => [
            "a class has lessons on two days of the same name, which become one day in CSV or a calendar",
            "některá třída má hodiny ve dvou dnech stejného jména, z nichž je v CSV nebo v kalendáři jeden den",
            "niektorá trieda má hodiny v dvoch dňoch s rovnakým názvom, z ktorých je v CSV alebo v kalendári jeden deň",
        ],
        HolidayOutside { first: jiff::civil::Date } => [
            "the holiday from {first} lies outside the term",
            "volno od {first} leží mimo zadané období",
            "voľno od {first} leží mimo zadaného obdobia",
        ],
        Snapshot => [
            "this export is a snapshot of one week, which the calendar repeats all term; \
             the permanent timetable is the right source",
            "tento export zachycuje jediný týden, který kalendář opakuje celé období; použijte stálý rozvrh",
            "tento export zachytáva jediný týždeň, ktorý kalendár opakuje celé obdobie; použite stály rozvrh",
        ],
        NoEvents => [
            "no lesson falls in the term outside its holidays, so a calendar has no events",
            "na zadané období mimo volna nepřipadá žádná hodina, takže kalendář je prázdný",
            "na zadané obdobie mimo voľna nepripadá žiadna hodina, takže kalendár je prázdny",
        ],
    }
}

/// A school, narrowed to what was asked for.
struct Job {
    school: School,
    owner: Option<(Kind, Name)>,
    filter: Filter,
    look: Look,
    term: Option<Term>,
}

pub fn run(args: &Generate, langs: Languages) -> anyhow::Result<()> {
    wrong_calls::check(args)?;
    let look = input::look(args.css.as_deref(), langs.pages)?;
    let imported = input::school(&args.files, &input::options(&args.reading, langs.messages)?)?;
    warnings::print(&imported.warnings, langs.messages);
    let mut school = imported.school;
    let (owner, filter) = selection(&args.selection).apply(&mut school)?;
    let term = term(&args.calendar, &school, &filter);
    let job = Job { school, owner, filter, look, term };
    warnings::print(&job.doubts(args), langs.messages);

    if let Some(folder) = &args.out_dir {
        let removed = job.write_site(folder, args.title.as_ref())?;
        warnings::tell(&removed.note, langs.messages);
        warnings::print(&removed.warnings, langs.messages);
        return Ok(());
    }
    let text = job.text(args.format)?;
    match args.output.as_deref().filter(|path| !input::is_standard_stream(path)) {
        Some(path) => files::write(path, text.as_bytes()),
        None => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}

fn selection(args: &args::Selection) -> Selection {
    let mut owners = Kind::ALL.into_iter().zip([&args.class, &args.teacher, &args.room]);
    let owner = owners.find_map(|(kind, name)| Some((kind, name.clone()?)));
    Selection { owner, groups: args.group.clone(), week: args.week.clone() }
}

fn term(args: &Calendar, school: &School, filter: &Filter) -> Option<Term> {
    let labels = args.cycle.iter().map(WeekKey::of).collect();
    Some(Term {
        dates: args.term?,
        holidays: args.holiday.clone(),
        zone: args.timezone.clone(),
        odd_week: args.odd_week,
        cycle: args.cycle_start.map(|start| Rotation { labels, start }),
        defined: school.cycles.clone(),
        name: filter.term.clone(),
    })
}

impl Job {
    fn kind(&self) -> Kind {
        self.owner.as_ref().map_or(Kind::Class, |(kind, _)| *kind)
    }

    fn views(&self) -> Vec<View<'_>> {
        let mut views = View::all(&self.school, self.kind(), &self.filter);
        views.retain(|view| self.owner.as_ref().is_none_or(|(_, name)| name.reads_as(view.name)));
        views
    }

    fn doubts(&self, args: &Generate) -> Vec<Problem> {
        let mut doubts = self.term.as_ref().map(|term| self.doubts_of(term)).unwrap_or_default();
        let joins_days = args.format == Format::Csv || self.term.is_some();
        if joins_days
            && self
                .school
                .lessons
                .iter()
                .any(|lesson| lesson.day.is_repeated() && lesson.course.weeks.is_empty())
        {
            doubts.push(Doubt::DaysJoined);
        }
        let elsewhere = match args.format {
            Format::Csv => None,
            Format::Json => Some(Elsewhere::OtherOutputs),
            _ if self.kind() != Kind::Class => None,
            _ if args.out_dir.is_none() => Some(Elsewhere::OtherOutputs),
            _ if self.school.classes.len() == 1 => Some(Elsewhere::Flags),
            _ => Some(Elsewhere::TheirOwners),
        };
        let classless =
            elsewhere.and_then(|elsewhere| warnings::classless(self.school.classless(), elsewhere));
        doubts.into_iter().map(Problem::from).chain(classless).collect()
    }

    fn doubts_of(&self, term: &Term) -> Vec<Doubt> {
        let outside = term.holidays.iter().filter(|off| !off.overlaps(term.dates));
        let mut doubts: Vec<_> =
            outside.map(|off| Doubt::HolidayOutside { first: off.first }).collect();
        doubts.extend(self.school.snapshot().map(|_| Doubt::Snapshot));
        doubts.extend(term.misses_every_lesson(&self.school).then_some(Doubt::NoEvents));
        doubts
    }

    fn text(&self, format: Format) -> Result<String> {
        let Self { school, look, .. } = self;
        Ok(match (format, &self.term) {
            (Format::Json, _) => json::json(school, look.lang),
            (Format::Csv, _) => csv::csv(school, look.lang),
            (_, Some(term)) => {
                let views = self.views();
                ics::ics(&views, &look.title(&views), &[], term, look.lang)?
            }
            (_, None) => look.standalone(&self.views()),
        })
    }

    fn write_site(&self, folder: &Path, title: Option<&Name>) -> Result<site::Removed> {
        let title = title.map(Name::as_str).filter(|title| !title.is_empty());
        let site = Site { look: &self.look, title, term: self.term.as_ref() };
        let mut views = self.views();
        let files = if let [view] = &views[..] {
            site.single(view)?
        } else {
            for kind in [Kind::Teacher, Kind::Room] {
                views.extend(View::all(&self.school, kind, &self.filter));
            }
            site.school(&views, &site::published(folder)?)?
        };
        site::write(folder, &files)
    }
}
