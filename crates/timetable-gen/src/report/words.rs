//! The words of the sheet and the statement.

use games_core::lang::Lang;
use jiff::civil::Date;

use crate::model::{Name, Pupils};
use crate::problem::{Problem, causes};
use crate::words::{Listed, Quoted, Say, words};
use crate::year::{Figure, Year};

causes! {
    pub enum BadReport {
        NoTerm => [
            "přehledy potřebují školní rok; zadejte ho v timetable.toml jako term = …",
            "prehľady potrebujú školský rok; zadajte ho v timetable.toml ako term = …",
            "reports need a term; give it in timetable.toml as term = …",
        ],
        NoMonth { text: Quoted } => [
            "{text} není měsíc jako 2026-11",
            "{text} nie je mesiac ako 2026-11",
            "{text} is no month such as 2026-11",
        ],
    }
}

impl BadReport {
    pub fn outside(year: &Year, date: Date) -> Problem {
        year.term().map_or_else(|| Self::NoTerm.into(), |term| term.outside(date))
    }
}

causes! {
    pub enum StatementWarning {
        LikelyAbsent { date: Date, teachers: Listed } => [
            "{date}: všechny hodiny, které mají {teachers}, převzali jiní, a počítají se jako odpadlé; \
             šlo-li o nepřítomnost, zapište ji",
            "{date}: všetky hodiny, ktoré majú {teachers}, prevzali iní, a počítajú sa ako odpadnuté; \
             ak išlo o neprítomnosť, zapíšte ju",
            "{date}: all lessons of {teachers} went to others, and count as released; \
             if that was an absence, enter it",
        ],
        Open { date: Date } => [
            "{date}: některé hodiny nemají suplujícího, takže se nikomu nepočítají jako suplované",
            "{date}: niektoré hodiny nemajú suplujúceho, takže sa nikomu nepočítajú ako suplované",
            "{date}: some lessons have no substitute, so they count as covered for nobody",
        ],
        Unmatched { date: Date } => [
            "{date}: některé řádky exportu nenašly v rozvrhu svou hodinu, a proto se nepočítají",
            "{date}: niektoré riadky exportu nenašli v rozvrhu svoju hodinu, a preto sa nepočítajú",
            "{date}: some rows of an export found no lesson in the timetable, and are not counted",
        ],
    }
}

words! {
    #[derive(Clone, Copy)]
    pub enum Heading {
        DaySheet => ["Suplování", "Suplovanie", "Substitutions"],
        Statement => ["Výkaz suplování", "Výkaz suplovania", "Statement of substitutions"],
        Away => ["Chybějí", "Chýbajú", "Away"],
        LikelyAway => ["Nejspíš chybějí", "Asi chýbajú", "Likely away"],
        Open => ["Zbývá vyřešit", "Zostáva vyriešiť", "Still open"],
        Covers => ["Kdo supluje", "Kto supluje", "Covers"],
        OtherChanges => ["Další změny", "Ďalšie zmeny", "Other changes"],
        Duties => ["Dozory a pohotovosti", "Dozory a pohotovosti", "Duties and standby"],
        Date => ["Datum", "Dátum", "Date"],
        Hour => ["Hodina", "Hodina", "Hour"],
        Subject => ["Předmět", "Predmet", "Subject"],
        Replaces => ["Za", "Za", "For"],
        Lacks => ["Chybí", "Chýba", "Lacks"],
        Note => ["Poznámka", "Poznámka", "Note"],
        Duty => ["Dozor", "Dozor", "Duty"],
        FullName => ["Jméno", "Meno", "Name"],
        CountsAs => ["Počítá se jako", "Počíta sa ako", "Counts as"],
        Colleague => ["Za koho / kdo suploval", "Za koho / kto suploval", "For whom / covered by"],
        Total => ["Celkem", "Spolu", "Total"],
        Covered => ["Suplováno", "Suplované", "Covered"],
        Joined => ["Spojeno", "Spojené", "Joined"],
        Released => ["Odpadlo", "Odpadlo", "Released"],
        Absent => ["Nepřítomnost", "Neprítomnosť", "Absent"],
    }
}

impl From<Figure> for Heading {
    fn from(figure: Figure) -> Self {
        match figure {
            Figure::Covered => Self::Covered,
            Figure::Joined => Self::Joined,
            Figure::Released => Self::Released,
            Figure::Absent => Self::Absent,
        }
    }
}

words! {
    pub enum Phrase {
        StaffOnly => ["Jen pro sborovnu", "Len pre zborovňu", "For the staff only"],
        AsOf { date: Date, time: String } => ["Stav k {date} {time}", "Stav k {date} {time}", "As of {date} {time}"],
        DayOff => ["Tento den se neučí", "V tento deň sa neučí", "There is no school on this day"],
        OtherWeekday { day: String } => [
            "Učí se podle rozvrhu na jiný den: {day}",
            "Učí sa podľa rozvrhu na iný deň: {day}",
            "The timetable is that of another day: {day}",
        ],
        OtherBells => ["Zvoní se jinak", "Zvoní sa inak", "The bells ring at other times"],
        NoChanges => ["Žádné změny", "Žiadne zmeny", "No changes"],
        For { name: String } => ["za {name}", "za {name}", "for {name}"],
        LessonsOf { figure: Heading } => ["{figure} – hodiny", "{figure} – hodiny", "{figure} – lessons"],
        Method => [
            "Suplováno: hodiny nad rámec rozvrhu, mimo spojení a přesuny. Spojeno: hodiny s cizími žáky \
             navíc. Odpadlo: vlastní hodiny, které přítomný učitel neučil. Nepřítomnost: vlastní hodiny \
             v době nepřítomnosti.",
            "Suplované: hodiny nad rámec rozvrhu, okrem spojení a presunov. Spojené: hodiny s cudzími \
             žiakmi navyše. Odpadlo: vlastné hodiny, ktoré prítomný učiteľ neučil. Neprítomnosť: vlastné \
             hodiny v čase neprítomnosti.",
            "Covered: hours beyond the timetable, other than joined or moved ones. Joined: hours with \
             another's pupils as well. Released: own hours that a teacher who was present did not teach. \
             Absent: own hours while away.",
        ],
    }
}

/// Such as `Út 3. 11.`.
pub fn short_date(date: Date, lang: Lang) -> String {
    let form = if lang == Lang::En { "%-d %b" } else { "%-d. %-m." };
    format!("{} {}", date.weekday().say(lang), date.strftime(form))
}

/// Such as `6.A Sk1, 6.B`.
pub fn pupils(pupils: &[Pupils]) -> String {
    let texts = pupils.iter().map(|Pupils { class, groups }| {
        let words = class.iter().chain(groups.iter()).map(Name::as_str);
        words.collect::<Vec<_>>().join(" ").trim().to_owned()
    });
    let mut texts: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
    texts.dedup();
    texts.join(", ")
}
