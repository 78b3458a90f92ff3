//! The files in which the desk makes a timetable. The settings do not name them, so they are no
//! part of the site until their draft is taken.

use games_core::lang::Lang;

use super::{Column, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// As `solve` reads them.
    Loads,
    /// As `solve --rules` reads them.
    Rules,
    Draft,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Loads, Self::Rules, Self::Draft];

    /// Within the school's folder: the name that it gets in this language, and the one that it
    /// has kept if the school had another.
    pub fn names(self, lang: Lang) -> [&'static str; 2] {
        let [czech, english] = match self {
            Self::Loads => ["tvorba/uvazky.csv", "planning/loads.csv"],
            Self::Rules => ["tvorba/pravidla.toml", "planning/rules.toml"],
            Self::Draft => ["tvorba/navrh.csv", "planning/draft.csv"],
        };
        if lang == Lang::En { [english, czech] } else { [czech, english] }
    }

    pub fn is_name_of_any(name: &str) -> bool {
        Self::ALL.iter().any(|part| part.names(Lang::En).contains(&name))
    }

    /// None for the rules, which are no table.
    pub fn columns(self) -> &'static [Column] {
        use Column::*;
        match self {
            Self::Loads => &[Class, Subject, Hours, Teacher, Group, Room, Blocks, Week],
            Self::Rules => &[],
            Self::Draft => &[Class, Day, Hour, Subject, Teacher, Room, Group, Week, Length, Pinned],
        }
    }

    pub fn blank(self, lang: Lang) -> Table {
        Table::blank(self.columns(), lang)
    }
}
