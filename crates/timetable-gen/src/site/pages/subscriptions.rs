//! The links to a page's calendars. The script shows those that match a pupil's groups.

use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::choice::Choice;
use super::context::Context;
use super::words::Text;
use crate::model::listed;
use crate::site::calendars::{Holds, Subscription};

/// Android has no program for `webcal:`, but Google Calendar subscribes through this address.
const GOOGLE: &str = "https://calendar.google.com/calendar/r?cid=";

pub fn offers(site: &Context, choice: &Choice, calendars: &[Subscription]) -> Markup {
    let has_groups = calendars.iter().any(|it| matches!(it.holds, Holds::Group(_)));
    let all_groups = site.say(Text::AllGroups);
    html! {
        @if !calendars.is_empty() {
            section.calendar {
                h2 { (site.say(Text::Calendar)) }
                @for Subscription { file, holds } in calendars {
                    @match holds {
                        Holds::Everything => p data-without="" {
                            (links(site, &file.name, has_groups.then_some(&all_groups)))
                        },
                        Holds::Pupil(groups) => p data-without=(choice.ruled_out(groups)) hidden {
                            (links(site, &file.name, Some(&listed(groups))))
                        },
                        Holds::WholeClass { .. } | Holds::Group(_) | Holds::Former(_) => {}
                    }
                }
                @if has_groups { (in_parts(site, calendars)) }
                p.with-hidden hidden { (site.say(Text::WithHidden)) }
                @if site.settings.url.is_some() { p { (site.say(Text::HowToSubscribe)) } }
            }
        }
    }
}

fn in_parts(site: &Context, calendars: &[Subscription]) -> Markup {
    html! {
        div.in-parts hidden {
            p { (site.say(Text::InParts)) }
            @for Subscription { file, holds } in calendars {
                @match holds {
                    Holds::WholeClass { period } => p data-timetable=(period) {
                        (links(site, &file.name, Some(&site.say(Text::WholeClass))))
                    },
                    Holds::Group(group) => p data-only=(group) {
                        (links(site, &file.name, Some(group.full().unwrap_or(group.as_str()))))
                    },
                    Holds::Everything | Holds::Pupil(_) | Holds::Former(_) => {}
                }
            }
        }
    }
}

/// A subscription needs the site's own address.
fn links(site: &Context, file: &str, whose: Option<&str>) -> Markup {
    let whose = html! { @if let Some(whose) = whose { " (" (whose) ")" } };
    let Some((scheme, place)) = site.settings.url.as_deref().and_then(|it| it.split_once("://"))
    else {
        return html! { a.button href=(file) { (site.say(Text::AddToCalendar)) (whose) } };
    };
    let webcal = format!("webcal://{place}{file}");
    html! {
        a.button href=(webcal) { (site.say(Text::Subscribe)) (whose) } " "
        a.google href={ (GOOGLE) (utf8_percent_encode(&webcal, NON_ALPHANUMERIC)) } {
            (site.say(Text::Google))
        } " "
        code { (scheme) "://" (place) (file) } " "
        a href=(file) { (site.say(Text::CalendarFile)) }
    }
}
