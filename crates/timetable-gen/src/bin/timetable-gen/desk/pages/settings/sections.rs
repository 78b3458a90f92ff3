//! The settings, a card for each topic.

use clap::ValueEnum;
use indexmap::IndexSet;
use jiff::civil::{Weekday, date};
use maud::{Markup, html};
use timetable_gen::import::{Format, likely_pattern};
use timetable_gen::model::{Dates, Hour, Kind, Name, School, Word};
use timetable_gen::settings::form::{NEW_ENTRY, shown};
use timetable_gen::settings::{school_year, usual_bell};
use timetable_gen::words::{Label, Say};

use super::words::Words;
use crate::desk::pages::Visit;
use crate::desk::pages::fields::{Fields, section};

/// A year's school holidays, so that one saving takes them all.
const BLANK_HOLIDAYS: usize = 6;

pub struct Sections<'a> {
    fields: &'a Fields<'a>,
    visit: &'a Visit,
    /// The timetables that can be read, even while the year cannot.
    schools: Vec<School>,
}

impl<'a> Sections<'a> {
    pub fn new(fields: &'a Fields<'a>) -> Self {
        let (visit, count) = (fields.visit, fields.editor.entries("timetable").len());
        let schools = (0..count).filter_map(|nth| visit.now.timetable(nth).ok()).collect();
        Self { fields, visit, schools }
    }

    fn card(&self, heading: impl Say, hint: Option<Words>, content: Markup) -> Markup {
        section(&self.visit.say(heading), hint.map(|hint| self.visit.say(hint)), content)
    }

    pub fn school(&self) -> Markup {
        let year = school_year(self.visit.now.today, self.visit.lang);
        let languages = [("cs", "čeština"), ("sk", "slovenčina"), ("en", "English")];
        self.card(Words::School, None, html! {
            div.columns {
                (self.fields.control("title").labelled())
                (self.fields.control("term").example(shown(year, self.visit.lang)).labelled())
                (self.fields.control("lang").choices(languages.map(|(code, name)| (code, name.to_owned()))).labelled())
            }
        })
    }

    /// The entries of a list, and so many blank ones.
    fn rows(&self, list: &str, blank: usize) -> Vec<String> {
        let blank = (0..blank).map(|nth| format!("{NEW_ENTRY}{nth}"));
        self.fields.editor.entries(list).into_iter().chain(blank).collect()
    }

    pub fn holidays(&self) -> Markup {
        let year = school_year(self.visit.now.today, self.visit.lang);
        let christmas =
            Dates { first: date(year.first.year(), 12, 23), last: date(year.last.year(), 1, 3) };
        self.card(Label::Holiday, Some(Words::Holidays), html! {
            table.entries.holidays {
                (self.headings(&[Label::Dates, Label::Name]))
                @for (nth, entry) in (1..).zip(self.rows("holiday", BLANK_HOLIDAYS)) {
                    @let [dates, name] = ["dates", "name"].map(|key| format!("holiday/{entry}/{key}"));
                    @let has_example = entry == format!("{NEW_ENTRY}0");
                    @let row = format!("{} {nth}", self.visit.say(Label::Holiday));
                    tr {
                        td { (self.fields.control(&dates).example(has_example.then(|| shown(christmas, self.visit.lang))).in_row(&row)) }
                        td { (self.fields.control(&name).example(has_example.then_some(Words::HolidayExample)).in_row(&row)) }
                    }
                }
            }
        })
    }

    pub fn special_days(&self) -> Markup {
        let weekdays = || {
            Weekday::Monday
                .cycle_forward()
                .take(7)
                .map(|day| (self.visit.say(day), self.visit.say(day)))
        };
        self.card(Label::Day, Some(Words::SpecialDays), html! {
            table.entries {
                (self.headings(&[Label::Dates, Label::As, Label::Hours]))
                @for (nth, entry) in (1..).zip(self.rows("day", 1)) {
                    @let [dates, weekday, bells] = ["dates", "as", "hours"].map(|key| format!("day/{entry}/{key}"));
                    @let row = format!("{} {nth}", self.visit.say(Label::Day));
                    tr {
                        td { (self.fields.control(&dates).in_row(&row)) }
                        td { (self.fields.control(&weekday).choices([(String::new(), "–".to_owned())].into_iter().chain(weekdays())).in_row(&row)) }
                        td { (self.fields.control(&bells).example("1 8:00 – 8:30\n2 8:40 – 9:10").in_row(&row)) }
                    }
                }
            }
        })
    }

    fn headings(&self, labels: &[Label]) -> Markup {
        html! { tr { @for &label in labels { th scope="col" { (self.visit.say(label)) } } } }
    }

    /// The hours in which some lesson has no times.
    fn untimed(&self) -> Vec<Hour> {
        let lessons = self
            .schools
            .iter()
            .flat_map(|school| school.lessons.iter().map(move |it| (school, it)));
        let untimed = lessons.filter(|(school, lesson)| {
            let times = school.bells_of(lesson).times(&lesson.day, &lesson.hours);
            times.start.is_none() || times.end.is_none()
        });
        untimed.flat_map(|(_, lesson)| lesson.hours.clone()).collect()
    }

    pub fn lacks_bells(&self) -> bool {
        !self.untimed().is_empty() && self.fields.editor.entries("hours").is_empty()
    }

    pub fn bells(&self) -> Markup {
        if !self.fields.editor.texts(&["hours"]).is_empty() {
            return self.card(Label::Hours, Some(Words::BellsFromFile), html! {});
        }
        let used =
            self.schools.iter().flat_map(|school| &school.lessons).flat_map(|it| it.hours.clone());
        let written =
            self.fields.editor.entries("hours").into_iter().filter_map(|it| it.parse().ok());
        let hours: Vec<Hour> = used.chain(written).chain([1]).collect();
        let (first, last) = (*hours.iter().min().unwrap_or(&1), *hours.iter().max().unwrap_or(&1));
        let untimed = self.untimed();
        self.card(Label::Hours, Some(Words::Bells), html! {
            div.columns.bells {
                // One more at each end, for the next timetable or an added lesson.
                @for hour in first.min(0)..=last + 1 {
                    @let name = format!("hours/{hour}");
                    @let own = self.schools.iter().find_map(|school| school.bells.usual().get(&hour));
                    @let offer = if untimed.contains(&hour) { usual_bell(hour).unwrap_or("") } else { "" };
                    @let example = own.map(|bell| bell.text.to_string());
                    (self.fields.control(&name).example(example).offering(offer).under(&self.visit.say(hour..hour + 1)))
                }
            }
        })
    }

    pub fn weeks(&self) -> Markup {
        self.card(
            Words::Weeks,
            None,
            html! {
                div.columns {
                    (self.fields.control("cycle").example("A, B").hint(Words::Cycle).labelled())
                    (self.fields.control("cycle_start").labelled())
                    (self.fields.control("odd_week").hint(Words::OddWeek).labelled())
                }
            },
        )
    }

    /// The timetables' own names, then any others that the settings have.
    fn names<'b>(
        &'b self,
        key: &str,
        of: impl Fn(&'b School) -> Vec<&'b Name>,
    ) -> Vec<(String, Option<String>)> {
        let own: IndexSet<_> =
            self.schools.iter().flat_map(of).filter(|it| !it.is_namesake()).collect();
        let mut others = self.fields.editor.entries(key);
        others.retain(|other| own.iter().all(|name| name.as_str() != other));
        let own = own.into_iter().map(|name| (name.to_string(), name.full().map(str::to_owned)));
        own.chain(others.into_iter().map(|name| (name, None))).collect()
    }

    pub fn teachers(&self) -> Markup {
        self.card(Label::Teachers, Some(Words::Teachers), html! {
            table.entries {
                tr {
                    th scope="col" { (self.visit.say(Words::Abbreviation)) }
                    @for label in [Label::FullName, Label::Never, Label::NotOn] { th scope="col" { (self.visit.say(label)) } }
                }
                @for (nth, (name, full)) in self.names("teachers", |it| it.names(Kind::Teacher)).into_iter().enumerate() {
                    tr {
                        th scope="row" { (name) }
                        td { (self.fields.control(&format!("teachers/{name}/name")).example(full).in_row(&name)) }
                        td.tick { (self.fields.control(&format!("cover/never/{name}")).in_row(&name)) }
                        td { (self.fields.control(&format!("cover/not_on/{name}")).example((nth == 0).then_some(Words::NotOnExample)).in_row(&name)) }
                    }
                }
            }
        })
    }

    pub fn subjects(&self) -> Markup {
        self.card(Label::Subjects, Some(Words::Subjects), html! {
            table.entries {
                tr {
                    th scope="col" { (self.visit.say(Words::Abbreviation)) }
                    @for label in [Label::Name, Label::Color] { th scope="col" { (self.visit.say(label)) } }
                }
                @for (name, full) in self.names("subjects", School::subjects) {
                    tr {
                        th scope="row" { (name) }
                        td { (self.fields.control(&format!("subjects/{name}/name")).example(full).in_row(&name)) }
                        td.tick { (self.fields.control(&format!("subjects/{name}/color")).in_row(&name)) }
                    }
                }
            }
        })
    }

    pub fn site(&self) -> Markup {
        let past_days = self.visit.now.settings().ok().map(|it| usize::from(it.past_days));
        self.card(Words::Site, None, html! {
            div.columns {
                (self.fields.control("url").example("https://zs.example/rozvrh/").hint(Words::Url).labelled())
                (self.fields.control("past_days").example(past_days).labelled())
            }
            (self.fields.control("teacher_pages").labelled())
            (self.fields.control("indexable").labelled())
        })
    }

    /// What a grid's cells seem to hold, while each is read as one subject.
    pub fn likely_pattern(&self) -> Option<String> {
        if !self.fields.editor.texts(&["cell"]).is_empty() {
            return None;
        }
        let courses = self.schools.first()?.lessons.iter().map(|lesson| &lesson.course);
        let cells = courses.filter(|it| it.teachers.is_empty()).map(|it| it.subject.as_str());
        likely_pattern(&Vec::from_iter(cells), self.visit.lang)
    }

    /// `pattern` is offered for the cells.
    pub fn reading(&self, pattern: Option<&str>) -> Markup {
        let owners =
            [("classes", Word::Classes), ("teachers", Word::Teachers), ("rooms", Word::Rooms)];
        let owners = owners.map(|(value, word)| (value, self.visit.say(word)));
        let owners = [("", self.visit.say(Words::Recognised))].into_iter().chain(owners);
        self.card(Words::Reading, None, html! {
            (self.fields.control("cell").example(Words::CellExample).offering(pattern.unwrap_or("")).hint(Words::Cell).labelled())
            div.columns {
                (self.fields.control("grid_of").choices(owners).labelled())
                (self.fields.control("days").hint(Words::Days).labelled())
                (self.fields.control("ignore_room").example(Words::Yard).hint(Words::IgnoreRoom).labelled())
            }
        })
    }

    pub fn rare(&self) -> Markup {
        let formats = Format::value_variants().iter().filter_map(Format::to_possible_value);
        let formats = formats.map(|it| (it.get_name().to_owned(), it.get_name().to_owned()));
        let formats =
            [(String::new(), self.visit.say(Words::Recognised))].into_iter().chain(formats);
        html! {
            details.card {
                summary { h2 { (self.visit.say(Words::Rare)) } }
                div.columns {
                    (self.fields.control("out_dir").example("web").labelled())
                    (self.fields.control("timezone").example("Europe/Prague").labelled())
                    (self.fields.control("encoding").example(Words::Recognised).labelled())
                    (self.fields.control("input_format").choices(formats).labelled())
                    @for name in ["class", "teacher", "room", "group", "week"] { (self.fields.control(name).labelled()) }
                }
            }
        }
    }
}
