//! Why a value has no place in the model.

use crate::problem::{Quoted, Result, causes, require};

causes! {
    pub enum BadValue {
        LongText { text: Quoted, limit: usize } => [
            "{text} is longer than the limit of {limit} characters",
            "{text} je delší než limit {limit} znaků",
            "{text} je dlhšie ako limit {limit} znakov",
        ],
        NoDate { text: Quoted } => [
            "{text} is no date from 1970 to 2999 in the form 2026-09-01 or 1. 9. 2026",
            "{text} není datum z let 1970 až 2999 ve tvaru 1. 9. 2026 nebo 2026-09-01",
            "{text} nie je dátum z rokov 1970 až 2999 v tvare 1. 9. 2026 alebo 2026-09-01",
        ],
        RangeBackwards => [
            "the range ends before it begins",
            "období končí dřív, než začíná",
            "obdobie sa končí skôr, ako sa začína",
        ],
        TermOfOneDate => [
            "write the first and the last day, as in 2026-09-01..2027-06-30",
            "napište první a poslední den, například 2026-09-01..2027-06-30",
            "napíšte prvý a posledný deň, napríklad 2026-09-01..2027-06-30",
        ],
        LongTerm { limit: i32 } => [
            "the term is longer than the limit of {limit} days",
            "období je delší než limit {limit} dnů",
            "obdobie je dlhšie ako limit {limit} dní",
        ],
    }
}

causes! {
    /// What a limit counts.
    #[derive(Clone, Copy)]
    pub enum Counted {
        Names => ["names", "jmen", "mien"],
        Days => ["days", "dnů", "dní"],
        Lessons => ["lessons", "hodin", "hodín"],
        Attendances => ["lessons of single classes", "hodin jednotlivých tříd", "hodín jednotlivých tried"],
        Changes => ["changes", "změn", "zmien"],
        ChangedLessons => ["changed lessons", "změněných hodin", "zmenených hodín"],
        Classes => ["classes", "tříd", "tried"],
        Timetables => ["classes, teachers and rooms", "tříd, učitelů a učeben", "tried, učiteľov a učební"],
        Cycles => ["week cycles", "týdenních cyklů", "týždenných cyklov"],
        PupilSets => ["years, groups and subgroups", "ročníků, skupin a podskupin", "ročníkov, skupín a podskupín"],
        JsonValues => ["JSON values", "hodnot JSON", "hodnôt JSON"],
        XmlNodes => ["XML nodes", "uzlů XML", "uzlov XML"],
        XmlAttributes => ["XML attributes", "atributů XML", "atribútov XML"],
        AttributesOfOne => ["attributes", "atributů v jednom prvku", "atribútov v jednom prvku"],
        ListedIds => ["items in lists", "položek v seznamech", "položiek v zoznamoch"],
    }
}

causes! {
    pub enum TooMany {
        Of { what: Counted, limit: usize } => [
            "more {what} than the limit of {limit}",
            "počet {what} přesahuje limit {limit}",
            "počet {what} presahuje limit {limit}",
        ],
    }
}

impl Counted {
    pub fn check(self, count: usize, limit: usize) -> Result<()> {
        require!(count <= limit, TooMany::Of { what: self, limit });
        Ok(())
    }
}
