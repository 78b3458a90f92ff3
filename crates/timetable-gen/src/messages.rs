//! The words of pages, calendars and reports, in the three languages.

use games_core::lang::Lang;

use crate::model::{DayName, Kind, Snapshot};

pub struct Messages {
    lang: Lang,
    pub timetable: &'static str,
    pub timetables: &'static str,
    weekdays: [&'static str; 7],
    /// A class, a teacher and a room.
    kind: [&'static str; 3],
    kinds: [&'static str; 3],
    /// After a number from five up.
    several: [&'static str; 3],
    /// The headings of exported CSV.
    pub columns: [&'static str; 10],
    one_week: &'static str,
    week_from: &'static str,
    pub week: &'static str,
    pub term: &'static str,
    pub group: &'static str,
    pub groups: &'static str,
    pub add_to_calendar: &'static str,
    pub no_clashes: &'static str,
}

const CS: Messages = Messages {
    lang: Lang::Cs,
    timetable: "Rozvrh",
    timetables: "Rozvrhy",
    weekdays: ["Po", "Út", "St", "Čt", "Pá", "So", "Ne"],
    kind: ["Třída", "Učitel", "Učebna"],
    kinds: ["Třídy", "Učitelé", "Učebny"],
    several: ["tříd", "učitelů", "učeben"],
    columns: [
        "třída",
        "den",
        "hodina",
        "předmět",
        "učitel",
        "učebna",
        "skupina",
        "týden",
        "délka",
        "čas",
    ],
    one_week: "jeden konkrétní týden",
    week_from: "týden od",
    week: "týden",
    term: "období",
    group: "skupina",
    groups: "skupiny",
    add_to_calendar: "Přidat do kalendáře",
    no_clashes: "Žádný učitel ani učebna nemá dvě hodiny zároveň.",
};

const SK: Messages = Messages {
    lang: Lang::Sk,
    timetable: "Rozvrh",
    timetables: "Rozvrhy",
    weekdays: ["Po", "Ut", "St", "Št", "Pi", "So", "Ne"],
    kind: ["Trieda", "Učiteľ", "Učebňa"],
    kinds: ["Triedy", "Učitelia", "Učebne"],
    several: ["tried", "učiteľov", "učební"],
    columns: [
        "trieda",
        "deň",
        "hodina",
        "predmet",
        "učiteľ",
        "učebňa",
        "skupina",
        "týždeň",
        "dĺžka",
        "čas",
    ],
    one_week: "jeden konkrétny týždeň",
    week_from: "týždeň od",
    week: "týždeň",
    term: "obdobie",
    group: "skupina",
    groups: "skupiny",
    add_to_calendar: "Pridať do kalendára",
    no_clashes: "Žiadny učiteľ ani učebňa nemá dve hodiny zároveň.",
};

const EN: Messages = Messages {
    lang: Lang::En,
    timetable: "Timetable",
    timetables: "Timetables",
    weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
    kind: ["Class", "Teacher", "Room"],
    kinds: ["Classes", "Teachers", "Rooms"],
    several: ["classes", "teachers", "rooms"],
    columns: [
        "class", "day", "hour", "subject", "teacher", "room", "group", "week", "duration", "time",
    ],
    one_week: "one particular week",
    week_from: "week of",
    week: "week",
    term: "term",
    group: "group",
    groups: "groups",
    add_to_calendar: "Add to calendar",
    no_clashes: "No teacher or room has two lessons at once.",
};

impl Messages {
    pub fn of(lang: Lang) -> &'static Self {
        lang.pick(&CS, &SK, &EN)
    }

    pub fn day<'a>(&self, day: &'a DayName) -> &'a str {
        match day {
            DayName::Weekday(day) => self.weekdays[day.to_monday_zero_offset() as usize],
            DayName::Text(name, _) => name.as_str(),
        }
    }

    pub fn kind(&self, kind: Kind) -> &'static str {
        self.kind[kind as usize]
    }

    pub fn kinds(&self, kind: Kind) -> &'static str {
        self.kinds[kind as usize]
    }

    pub fn several(&self, kind: Kind, count: usize) -> String {
        format!("{count} {}", self.several[kind as usize])
    }

    pub fn snapshot(&self, Snapshot { cycle, first_day }: &Snapshot) -> String {
        let cycle = cycle.full().unwrap_or(cycle.as_str());
        let format = self.lang.pick("%-d. %-m. %Y", "%-d. %-m. %Y", "%-d %B %Y");
        match (first_day.map(|day| day.strftime(format)), cycle) {
            (Some(day), "") => format!("{} {day}", self.week_from),
            (Some(day), _) => format!("{} {day} ({cycle})", self.week_from),
            (None, "") => self.one_week.to_owned(),
            (None, _) => cycle.to_owned(),
        }
    }

    /// One hour such as `3`, or several such as `3–4`.
    pub fn hours(&self, first: i16, last: i16) -> String {
        match (self.lang, first == last) {
            (Lang::En, true) => format!("hour {first}"),
            (Lang::En, false) => format!("hours {first}–{last}"),
            (_, true) => format!("{first}. hodina"),
            (_, false) => format!("{first}.–{last}. hodina"),
        }
    }
}
