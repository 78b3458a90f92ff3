//! The lines of iCalendar.

use std::fmt::{self, Write};

use jiff::civil::DateTime;

/// Text that grows by whole lines.
#[derive(Default)]
pub struct Lines(pub String);

impl Lines {
    /// Octets in a line.
    pub const WIDTH: usize = 75;

    /// Folds a long one between characters.
    pub fn line(&mut self, name: &str, value: &str) {
        self.0.extend([name, ":"]);
        let (mut rest, mut room) = (value, Self::WIDTH.saturating_sub(name.len() + 1));
        while rest.len() > room {
            let (head, tail) = rest.split_at(rest.floor_char_boundary(room));
            self.0.extend([head, "\r\n "]);
            (rest, room) = (tail, Self::WIDTH - 1);
        }
        self.0.extend([rest, "\r\n"]);
    }

    /// Users' text, unless it is empty.
    pub fn text(&mut self, name: &str, text: &str) {
        if text.contains(['\\', ';', ',', '\n']) {
            let escaped = text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,");
            self.line(name, &escaped.replace('\n', "\\n"));
        } else if !text.is_empty() {
            self.line(name, text);
        }
    }

    /// A local time. The longest name of a zone leaves it within one line.
    pub fn time(&mut self, name: &str, zone: &str, time: DateTime) {
        let _ = write!(self.0, "{name};TZID={zone}:{}\r\n", Stamp(time));
    }
}

/// Shows as `20260901T080000`.
pub struct Stamp(pub DateTime);

impl Stamp {
    pub fn parse(text: &str) -> Option<DateTime> {
        DateTime::strptime("%Y%m%dT%H%M%S", text).ok()
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.0;
        let date =
            i32::from(time.year()) * 10_000 + i32::from(time.month()) * 100 + i32::from(time.day());
        let clock = i32::from(time.hour()) * 10_000
            + i32::from(time.minute()) * 100
            + i32::from(time.second());
        write!(f, "{date:08}T{clock:06}")
    }
}
