//! The statement on paper: everyone's figures, and then each teacher's lessons.

use maud::{Markup, html};

use super::page::{self, column_headings};
use super::words::{Heading, Phrase, pupils, short_date};
use crate::model::{Dates, Word};
use crate::problem::Problem;
use crate::settings::Settings;
use crate::words::Say;
use crate::year::{Figure, TeacherHours};

pub fn page(
    dates: Dates,
    teachers: &[TeacherHours],
    warnings: &[Problem],
    settings: &Settings,
) -> String {
    let lang = settings.lang;
    let concerned: Vec<_> = teachers.iter().filter(|teacher| !teacher.hours.is_empty()).collect();
    let content = html! {
        @for warning in warnings { p.notice { (warning.say(lang)) } }
        @if concerned.is_empty() {
            p.empty { (Phrase::NoChanges.say(lang)) }
        } @else {
            (figures(&concerned, settings))
            p.method { (Phrase::Method.say(lang)) }
            @for teacher in concerned { (lessons(teacher, settings)) }
        }
    };
    let dates = format!("{} – {}", dates.first.say(lang), dates.last.say(lang));
    page::page(Heading::Statement, &dates, &content, settings)
}

fn figures(teachers: &[&TeacherHours], settings: &Settings) -> Markup {
    let [covered, joined, released, absent] = Figure::ALL.map(Heading::from);
    html! {
        table.figures {
            (column_headings(&[&Word::Teacher, &covered, &joined, &released, &absent], settings))
            tbody {
                @for hours in teachers {
                    tr {
                        th scope="row" { (hours.teacher.title()) }
                        @for total in Figure::ALL.map(|figure| hours.total(figure)) {
                            td.zero[total == 0] { (total) }
                        }
                    }
                }
                tr.total {
                    th scope="row" { (Heading::Total.say(settings.lang)) }
                    @for figure in Figure::ALL {
                        td { (teachers.iter().map(|hours| hours.total(figure)).sum::<usize>()) }
                    }
                }
            }
        }
    }
}

fn lessons(hours: &TeacherHours, settings: &Settings) -> Markup {
    use Heading::{Colleague, CountsAs, Date, Hour, Subject};
    let lang = settings.lang;
    html! {
        section.lessons {
            h2 { (hours.teacher.title()) }
            table {
                (column_headings(&[&CountsAs, &Date, &Hour, &Word::Class, &Subject, &Colleague], settings))
                @for figure in Figure::ALL.into_iter().filter(|&figure| hours.total(figure) > 0) {
                    tbody {
                        @for (index, hour) in hours.behind(figure).enumerate() {
                            tr {
                                @if index == 0 {
                                    th scope="rowgroup" rowspan=(hours.total(figure)) {
                                        (Heading::from(figure).say(lang)) ": " (hours.total(figure))
                                    }
                                }
                                td { (short_date(hour.date, lang)) }
                                td { (hour.hour) }
                                td { (pupils(&hour.pupils)) }
                                td { (hour.subjects.join(", ")) }
                                td { (hour.colleagues.join(", ")) }
                            }
                        }
                    }
                }
            }
        }
    }
}
