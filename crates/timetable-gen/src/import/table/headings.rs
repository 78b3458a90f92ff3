//! What people write over the columns of a timetable.

use games_core::lang::Lang;

use super::columns::{Headings, column_of};
use crate::problem::Say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Class,
    Day,
    Hour,
    Subject,
    Teacher,
    Room,
    Group,
    Week,
    Duration,
    Time,
    Start,
    End,
}

#[rustfmt::skip]
pub const HEADINGS: &Headings<Column> = &[
    (Column::Class, &["trida", "trieda", "class"]),
    (Column::Day, &["den", "denvtydnu", "denvtyzdni", "day", "weekday", "dayofweek"]),
    (Column::Hour, &["hodina", "hod", "vyucovacihodina", "vyucovaciahodina", "hour", "period"]),
    (Column::Subject, &["predmet", "subject"]),
    (Column::Teacher, &[
        "ucitel", "ucitelka", "ucitele", "ucitelia", "vyucujici", "vyucujuci", "teacher", "teachers",
    ]),
    (Column::Room, &[
        "ucebna", "ucebny", "ucebne", "mistnost", "miestnost", "room", "rooms", "classroom",
    ]),
    (Column::Group, &["skupina", "group"]),
    (Column::Week, &["tyden", "tydny", "tyzden", "tyzdne", "week", "weeks"]),
    (Column::Duration, &["delka", "dlzka", "trvani", "trvanie", "duration", "length"]),
    (Column::Time, &["cas", "time"]),
    (Column::Start, &["od", "zacatek", "zaciatok", "start", "from", "starttime"]),
    (Column::End, &["do", "konec", "koniec", "end", "to", "endtime"]),
    // Rarer words, and those of German and Polish schools.
    (Column::Class, &["tridy", "triedy", "classes", "classname", "klasse", "klasa"]),
    (Column::Class, &["rocnik", "grade", "form"]),
    (Column::Day, &["dny", "dni", "days", "dayname", "dayoftheweek", "tag", "wochentag", "dzien"]),
    (Column::Hour, &[
        "hodiny", "cislohodiny", "poradihodiny", "poradiehodiny", "vyuchodina", "vyuchod", "hours",
        "periods", "periodno", "periodnumber", "lessonno", "lessonnumber", "slot", "stunde", "std",
        "lekcja", "nrlekcji",
    ]),
    (Column::Subject, &[
        "predmety", "nazevpredmetu", "nazovpredmetu", "vyucovacipredmet", "vyucovacipredmety",
        "subjects", "subjectname", "course", "coursename", "fach", "przedmiot",
    ]),
    (Column::Subject, &["zkratkapredmetu", "skratkapredmetu", "subjectcode", "coursecode"]),
    (Column::Teacher, &[
        "vyucuje", "uci", "lektor", "pedagog", "jmenoucitele", "menoucitela", "teachername",
        "instructor", "lecturer", "faculty", "lehrer", "lehrkraft", "nauczyciel",
    ]),
    (Column::Room, &[
        "misto", "miesto", "kde", "roomno", "roomnumber", "location", "venue", "raum", "sala",
    ]),
    (Column::Group, &["skupiny", "groups", "gruppe"]),
    (Column::Week, &["cyklus", "sudylichy", "lichysudy", "woche", "tydzien"]),
    (Column::Duration, &["pocethodin", "dauer"]),
    (Column::Time, &["casy", "oddo", "times", "timeslot", "zeit", "uhrzeit", "godzina", "godziny"]),
    (Column::Start, &["casod", "zacina", "begin", "begins", "starts", "beginn", "von"]),
    (Column::End, &["casdo", "konci", "ends", "until", "finish", "ende", "bis"]),
];

/// The usual words of our own three languages.
pub const USUAL: &Headings<Column> = HEADINGS.split_at(12).0;

impl Column {
    pub fn headed(heading: &str) -> Option<Self> {
        column_of(heading, HEADINGS)
    }

    /// Whether it can say when in the day a lesson is.
    pub fn tells_hour(self) -> bool {
        matches!(self, Self::Hour | Self::Time | Self::Start)
    }
}

/// The columns that a list must have and lacks, by the headings to give them.
#[derive(Debug)]
pub struct Lacking {
    day: bool,
    hour: bool,
    subject: bool,
}

impl Lacking {
    pub fn among(found: &[Column]) -> Option<Self> {
        let lacking = Self {
            day: !found.contains(&Column::Day),
            hour: !found.iter().any(|column| column.tells_hour()),
            subject: !found.contains(&Column::Subject),
        };
        (lacking.day || lacking.hour || lacking.subject).then_some(lacking)
    }
}

impl Say for Lacking {
    fn say(&self, lang: Lang) -> String {
        let headings = [
            (self.day, lang.pick("den", "deň", "day")),
            (self.hour, lang.pick("hodina", "hodina", "hour")),
            (self.subject, lang.pick("předmět", "predmet", "subject")),
        ];
        let lacking = headings.iter().filter(|(lacks, _)| *lacks);
        lacking.map(|(_, heading)| format!("\"{heading}\"")).collect::<Vec<_>>().join(", ")
    }
}
