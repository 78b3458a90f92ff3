//! iCalendar (RFC 5545).

mod events;
mod lines;
mod revisions;
mod zone;

use games_core::lang::Lang;

use crate::model::{Kind, Term};
use crate::problem::Result;
use crate::view::Schedule;
use crate::year::Year;
pub use events::{Event, Events, Wording};
use lines::{Lines, Stamp};
pub use revisions::Earlier;
use revisions::Revision;

/// Octets in a line.
pub const WIDTH: usize = Lines::WIDTH;

/// What a calendar has besides its events.
pub struct Calendar<'a> {
    pub name: &'a str,
    pub term: &'a Term,
    /// The first lines after those that every calendar has.
    pub properties: &'a [(&'a str, &'a str)],
    /// The calendar that this one replaces.
    pub earlier: Option<Earlier<'a>>,
}

/// One calendar of all the `schedules`, which stands alone.
pub fn ics(
    schedules: &[Schedule],
    name: &str,
    year: &Year,
    term: &Term,
    lang: Lang,
) -> Result<String> {
    let with_classes = !matches!(schedules, [Schedule { kind: Kind::Class, .. }]);
    let mut events = Events::new(year, term, Wording { lang, with_classes, in_full: false });
    for schedule in schedules {
        events.add(schedule)?;
    }
    Ok(Calendar { name, term, properties: &[], earlier: None }.text(&events.list))
}

impl Calendar<'_> {
    pub fn text<'a>(&self, events: impl IntoIterator<Item = &'a Event<'a>>) -> String {
        let mut lines = Lines::default();
        lines.line("BEGIN", "VCALENDAR");
        lines.line("VERSION", "2.0");
        lines.line("PRODID", "-//timetable-gen//EN");
        for (name, value) in self.properties {
            lines.line(name, value);
        }
        lines.text("X-WR-CALNAME", self.name);
        zone::write(&mut lines, self.term);
        for event in events {
            let Revision { sequence, stamp } = self.revision(event);
            lines.line("BEGIN", "VEVENT");
            lines.line("UID", &event.uid);
            lines.line("DTSTAMP", &format!("{}Z", Stamp(stamp)));
            if sequence > 0 {
                lines.line("SEQUENCE", &sequence.to_string());
            }
            lines.0 += &event.body;
        }
        lines.line("END", "VCALENDAR");
        lines.0
    }

    fn revision(&self, event: &Event) -> Revision {
        match &self.earlier {
            Some(earlier) => earlier.revision(&event.uid, &event.body),
            // Not the time of writing, or the same input would not give the same bytes.
            None => Revision { sequence: 0, stamp: self.term.dates.first.into() },
        }
    }
}
