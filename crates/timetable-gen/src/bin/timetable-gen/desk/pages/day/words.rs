//! The words of the morning's screen.

use jiff::civil::{Date, Weekday};
use timetable_gen::words::words;

words! {
    pub enum Words {
        NoTerm => [
            "Suplování potřebuje vědět, kdy začíná a končí školní rok.",
            "Suplovanie potrebuje vedieť, kedy sa začína a končí školský rok.",
            "Substitutions need the first and the last day of school.",
        ],
        Today => ["dnes", "dnes", "today"],
        DayOff => ["volno", "voľno", "day off"],
        Special => ["zvláštní den", "zvláštny deň", "special day"],
        Days => ["Dny", "Dni", "Days"],
        WeekBefore => ["Předchozí týden", "Predchádzajúci týždeň", "The week before"],
        WeekAfter => ["Další týden", "Ďalší týždeň", "The week after"],
        OtherDay => ["Jiný den", "Iný deň", "Another day"],
        Sheet => ["List do sborovny", "List do zborovne", "Staff room sheet"],
        Warnings => ["Kolize a upozornění", "Kolízie a upozornenia", "Clashes and warnings"],

        Away => ["Kdo chybí", "Kto chýba", "Who is away"],
        RecordAway => ["Zapsat, kdo chybí", "Zapísať, kto chýba", "Record who is away"],
        FromFile => ["z vašeho souboru", "z vášho súboru", "from your file"],
        Remove => ["Odebrat", "Odobrať", "Remove"],
        IsBack => ["Už nechybí", "Už nechýba", "Is back"],
        IsOver => ["Už neplatí", "Už neplatí", "Is over"],
        EventEnded { row: String, date: Date } => ["Od {date} neplatí: {row}", "Od {date} neplatí: {row}", "Over from {date}: {row}"],
        Add => ["Zapsat", "Zapísať", "Record"],
        What => ["Co zapsat", "Čo zapísať", "What to record"],
        Note => ["Poznámka", "Poznámka", "Note"],
        Search => ["Hledat", "Hľadať", "Search"],
        HowLong => ["Jak dlouho", "Ako dlho", "For how long"],
        OnlyOn { day: Weekday } => ["jen {day}", "len {day}", "{day} only"],
        Until { day: Weekday } => ["do {day}", "do {day}", "to {day}"],
        UntilDate => ["déle…", "dlhšie…", "longer…"],
        LastDay => ["Poslední den", "Posledný deň", "The last day"],
        Hours => ["Hodiny", "Hodiny", "Hours"],
        AllDay => ["celý den", "celý deň", "all day"],
        Reason => ["Důvod", "Dôvod", "Reason"],
        Private => ["nezveřejní se", "nezverejní sa", "not published"],
        Public => ["uvidí každý", "uvidí každý", "everybody sees it"],
        TripExample => ["Exkurze", "Exkurzia", "Field trip"],
        NoteExample => ["Třídní schůzky od 17:00", "Rodičovské združenie o 17:00", "Parents' evening at 17:00"],
        WholeSchool => ["Celá škola", "Celá škola", "The whole school"],
        AddedAway { names: String, dates: String } => ["Chybí {names} ({dates})", "Chýba {names} ({dates})", "Away: {names} ({dates})"],
        Ended { name: String, date: Date } => ["Od {date} nechybí {name}", "Od {date} nechýba {name}", "Back from {date}: {name}"],
        CoversDropped { count: usize } => ["; zrušená suplování: {count}", "; zrušené suplovania: {count}", "; covers dropped: {count}"],

        Open => ["K vyřešení", "Na vyriešenie", "To settle"],
        Lessons => ["Suplování", "Suplovanie", "Substitutions"],
        AllSettled => ["Vše je vyřešeno", "Všetko je vyriešené", "All is settled"],
        Ordinary => [
            "Učí se podle rozvrhu. Zapište, kdo chybí, a objeví se tu hodiny k suplování.",
            "Učí sa podľa rozvrhu. Zapíšte, kto chýba, a objavia sa tu hodiny na suplovanie.",
            "Lessons go by the timetable. Record who is away, and the lessons to cover appear here.",
        ],
        NothingToCover => ["Není co suplovat.", "Nie je čo suplovať.", "There is nothing to cover."],
        NoSchool => ["V tento den se neučí.", "V tento deň sa neučí.", "There are no lessons on this day."],
        ProposeAll => ["Navrhnout vše", "Navrhnúť všetko", "Propose all"],
        ProposeUntil { date: String } => ["Navrhnout až do {date}", "Navrhnúť až do {date}", "Propose up to {date}"],
        Proposed { dates: String, count: usize } => [
            "Navrženo suplování ({dates}), změn: {count}",
            "Navrhnuté suplovanie ({dates}), zmien: {count}",
            "Covers proposed ({dates}), changes: {count}",
        ],
        Lacks { name: String } => ["chybí {name}", "chýba {name}", "{name} is away"],
        Closed { name: String } => ["zavřeno: {name}", "zatvorené: {name}", "{name} is closed"],
        NobodyFree => ["Nikdo není volný.", "Nikto nie je voľný.", "Nobody is free."],
        More { count: usize } => ["Další ({count})", "Ďalší ({count})", "Others ({count})"],
        Otherwise => ["Jinak…", "Inak…", "Otherwise…"],
        Change => ["Změnit", "Zmeniť", "Change"],
        ChangeRoom => ["Změnit učebnu", "Zmeniť učebňu", "Change the room"],
        TakeBack => ["Zrušit změnu", "Zrušiť zmenu", "Take back"],
        CancelDuty => ["odpadá", "odpadá", "cancelled"],
        Duty => ["Dozor", "Dozor", "Duty"],

        Overview => ["Celý den", "Celý deň", "The whole day"],
        OverviewHint => [
            "Klepnutím na hodinu změníte učitele či učebnu, hodinu zrušíte, přesunete nebo přidáte.",
            "Kliknutím na hodinu zmeníte učiteľa či učebňu, hodinu zrušíte, presuniete alebo pridáte.",
            "Click a lesson to change its teacher or room, to cancel or move it, or to add one.",
        ],
        AddLesson => ["Přidat hodinu", "Pridať hodinu", "Add a lesson"],
        Subject => ["Předmět", "Predmet", "Subject"],
        Unchanged => ["beze změny", "bez zmeny", "as it is"],
        Free => ["Volno mají", "Voľno majú", "Free"],
        Busy => ["Obsazeno nebo chybí", "Obsadené alebo chýba", "Busy or away"],
        Join => [
            "Spojit s hodinou, kterou tento učitel právě má",
            "Spojiť s hodinou, ktorú tento učiteľ práve má",
            "Join the lesson that this teacher has then",
        ],
        Save => ["Uložit změnu", "Uložiť zmenu", "Save the change"],
        CancelLesson => ["Hodina odpadá", "Hodina odpadá", "Cancel the lesson"],
        Close => ["Zavřít", "Zavrieť", "Close"],
        MoveIt => ["Přesunout jinam", "Presunúť inam", "Move it"],
        ToDay => ["Na den", "Na deň", "To the day"],
        ToHour => ["Na hodinu", "Na hodinu", "To the hour"],
        Swap => [
            "Co tam třída má, přijde sem (jinak odpadne)",
            "Čo tam trieda má, príde sem (inak odpadne)",
            "What the class has there comes here (or else it is cancelled)",
        ],
        Move => ["Přesunout", "Presunúť", "Move"],

        OwnRows { count: usize } => ["Všechny zápisy tohoto dne ({count})", "Všetky zápisy tohto dňa ({count})", "All rows written for this day ({count})"],
    }
}

words! {
    pub enum LongWeekday {
        Monday => ["Pondělí", "Pondelok", "Monday"],
        Tuesday => ["Úterý", "Utorok", "Tuesday"],
        Wednesday => ["Středa", "Streda", "Wednesday"],
        Thursday => ["Čtvrtek", "Štvrtok", "Thursday"],
        Friday => ["Pátek", "Piatok", "Friday"],
        Saturday => ["Sobota", "Sobota", "Saturday"],
        Sunday => ["Neděle", "Nedeľa", "Sunday"],
    }
}

pub fn long_weekday(date: Date) -> LongWeekday {
    match date.weekday() {
        Weekday::Monday => LongWeekday::Monday,
        Weekday::Tuesday => LongWeekday::Tuesday,
        Weekday::Wednesday => LongWeekday::Wednesday,
        Weekday::Thursday => LongWeekday::Thursday,
        Weekday::Friday => LongWeekday::Friday,
        Weekday::Saturday => LongWeekday::Saturday,
        Weekday::Sunday => LongWeekday::Sunday,
    }
}
