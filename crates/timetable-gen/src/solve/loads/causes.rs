//! What is wrong with a table of loads or with its rules, and what each rule says.

use games_core::lang::Lang;

use crate::model::DayName;
use crate::problem::causes;
use crate::words::{Given, Listed, Quoted, Say, words};

causes! {
    pub enum BadLoads {
        NoTable => [
            "tohle není tabulka úvazků; ta má sloupce třída, předmět, hodin a učitel",
            "toto nie je tabuľka úväzkov; tá má stĺpce trieda, predmet, hodín a učiteľ",
            "this is no table of loads, which has the columns class, subject, hours and teacher",
        ],
        IsTimetable => [
            "tahle tabulka má sloupec se dnem, takže je to hotový rozvrh, ne úvazky",
            "táto tabuľka má stĺpec s dňom, takže je to hotový rozvrh, nie úväzky",
            "this table has a column of days, so it is a timetable and not the loads",
        ],
        Empty => ["v tabulce není žádná hodina", "v tabuľke nie je žiadna hodina", "the table has no lessons"],
        SheetSkipped => [
            "tohle není viditelná tabulka úvazků, takže se nečte",
            "toto nie je viditeľná tabuľka úväzkov, takže sa nečíta",
            "this is no visible table of loads, so it is not read",
        ],
        NoClass => [
            "chybí třída; u porady a podobně napište pomlčku",
            "chýba trieda; pri porade a podobne napíšte pomlčku",
            "the class is missing; for a meeting or the like, write a dash",
        ],
        NoSubject => ["chybí předmět", "chýba predmet", "the subject is missing"],
        Date { text: Quoted } => [
            "{text} vypadá jako datum, které z hodnoty udělal tabulkový program; nastavte sloupci formát text",
            "{text} vyzerá ako dátum, ktorý z hodnoty urobil tabuľkový program; nastavte stĺpcu formát text",
            "{text} looks like a date that a spreadsheet has made of the value; format the column as text",
        ],
        Hours { text: Quoted, most: usize } => [
            "{text} není počet hodin týdně, jako 4 nebo 1,5 (nejvýš {most})",
            "{text} nie je počet hodín týždenne, ako 4 alebo 1,5 (najviac {most})",
            "{text} is no number of hours a week, such as 4 or 1.5 (at most {most})",
        ],
        Blocks { text: Quoted, hours: usize } => [
            "bloky {text} nejsou celá čísla se součtem {hours}, psaná jako 2+1",
            "bloky {text} nie sú celé čísla so súčtom {hours}, písané ako 2+1",
            "the blocks {text} are not whole numbers that add up to {hours}, written as 2+1",
        ],
        LongBlock { hours: usize } => [
            "blok je delší než den, který má hodin {hours}",
            "blok je dlhší než deň, ktorý má hodín {hours}",
            "a block is longer than the day, which has {hours} hours",
        ],
        Week { text: Quoted } => [
            "týden {text} není lichý (L) ani sudý (S)",
            "týždeň {text} nie je nepárny (L) ani párny (S)",
            "the week {text} is neither odd nor even",
        ],
        HalfInOneWeek => [
            "u řádku s týdnem uveďte celé hodiny v tom týdnu",
            "pri riadku s týždňom uveďte celé hodiny v tom týždni",
            "a row with a week needs the whole hours of that week",
        ],
        Repeated => [
            "stejný řádek už v tabulce je; jeho hodiny se počítají znovu",
            "rovnaký riadok už v tabuľke je; jeho hodiny sa počítajú znova",
            "the table has this row already; its hours are counted again",
        ],
        Alike { one: Quoted, other: Quoted } => [
            "{one} a {other} se liší jen velikostí písmen, diakritikou nebo mezerou, a přesto se berou každé zvlášť",
            "{one} a {other} sa líšia len veľkosťou písmen, diakritikou alebo medzerou, a predsa sa berú každé zvlášť",
            "{one} and {other} differ only in case, accents or spaces, and yet are taken to be two",
        ],
        Several { text: Quoted } => [
            "{text} se bere jako jedno jméno; několik jich spojte znakem + s mezerami",
            "{text} sa berie ako jedno meno; niekoľko ich spojte znakom + s medzerami",
            "{text} is taken as one name; join several with a + between spaces",
        ],
        LoneGroups { class: Quoted, groups: Listed } => [
            "třída {class}: ke skupinám {groups} není žádná protější, takže budou na kraji dne; {advice}",
            "trieda {class}: k skupinám {groups} nie je žiadna protiľahlá, takže budú na kraji dňa; {advice}",
            "class {class}: the groups {groups} have no alternative, so they go at the edge of a day; {advice}",
        ] where { advice = (HowToDivide::InFile, HowToDivide::InFile, HowToDivide::OnPage) },
        ManyGroups { class: Quoted, most: usize } => [
            "skupiny třídy {class} lze kombinovat víc než {most} způsoby; {advice}",
            "skupiny triedy {class} možno kombinovať viac než {most} spôsobmi; {advice}",
            "the groups of class {class} can be combined in more than {most} ways; {advice}",
        ] where { advice = (HowToDivide::InFile, HowToDivide::InFile, HowToDivide::OnPage) },
        InAllGroups { class: String } => [
            "počítá se, že některý žák {class} je ve všech těchto skupinách; {advice}",
            "počíta sa, že niektorý žiak {class} je vo všetkých týchto skupinách; {advice}",
            "some pupil of {class} is taken to be in all of these groups; {advice}",
        ] where { advice = (HowToDivide::InFile, HowToDivide::InFile, HowToDivide::OnPage) },
    }
}

causes! {
    pub enum BadRule {
        Day { text: Quoted, known: Days } => [
            "{text} není žádný z dnů {known}",
            "{text} nie je žiadny z dní {known}",
            "{text} is none of the days {known}",
        ],
        DayTwice { text: Quoted } => ["den {text} je tu dvakrát", "deň {text} je tu dvakrát", "the day {text} is here twice"],
        Hours { text: Quoted, first: i16, last: i16 } => [
            "{text} není hodina ani rozsah hodin od {first} do {last}, jako 3 nebo 1-4",
            "{text} nie je hodina ani rozsah hodín od {first} do {last}, ako 3 alebo 1-4",
            "{text} is no hour or range of hours from {first} to {last}, such as 3 or 1-4",
        ],
        Number { text: Quoted, least: usize, most: usize } => [
            "{text} není celé číslo od {least} do {most}",
            "{text} nie je celé číslo od {least} do {most}",
            "{text} is no whole number from {least} to {most}",
        ],
        Pin { text: Quoted } => [
            "{text} není jeden den a hodina, jako \"Po 1\"",
            "{text} nie je jeden deň a hodina, ako \"Po 1\"",
            "{text} is not one day and hour, such as \"Mon 1\"",
        ],
        ManyPins { load: String, lessons: usize } => [
            "{load} nemá tolik hodin; má jich {lessons}",
            "{load} nemá toľko hodín; má ich {lessons}",
            "{load} has fewer lessons than that: {lessons}",
        ],
        Unknown { name: Quoted, near: Listed } => [
            "{name} v úvazcích není; je tam {near}",
            "{name} v úväzkoch nie je; je tam {near}",
            "the loads have no {name}; they have {near}",
        ],
        LoneDivision => [
            "dělení je seznam aspoň dvou skupin, jako divisions = [[\"Nj\", \"Fj\"]]",
            "delenie je zoznam aspoň dvoch skupín, ako divisions = [[\"Nj\", \"Fj\"]]",
            "a division is a list of two groups or more, as in divisions = [[\"Nj\", \"Fj\"]]",
        ],
        NoLessons => [
            "tohle pravidlo se netýká žádné hodiny",
            "toto pravidlo sa netýka žiadnej hodiny",
            "this rule is about no lesson",
        ],
        OneLoad => [
            "tohle pravidlo potřebuje aspoň dva řádky úvazků",
            "toto pravidlo potrebuje aspoň dva riadky úväzkov",
            "this rule needs at least two rows of the loads",
        ],
        NoDemand { known: String } => [
            "pravidlo nic nežádá; na výběr je {known}",
            "pravidlo nič nežiada; na výber je {known}",
            "the rule asks for nothing; there are {known}",
        ],
        NeedsOwner => [
            "tohle potřebuje teacher nebo class; \"*\" znamená každý",
            "toto potrebuje teacher alebo class; \"*\" znamená každý",
            "this needs a teacher or a class; \"*\" is each of them",
        ],
        IgnoredRoom { room: Quoted } => [
            "učebna {room} je v ignore_room, takže se její obsazení nesleduje",
            "učebňa {room} je v ignore_room, takže sa jej obsadenie nesleduje",
            "the room {room} is in ignore_room, so its use is not followed",
        ],
        OfRoom => [
            "pravidlo o učebně může mít jen at nebo not_at",
            "pravidlo o učebni môže mať len at alebo not_at",
            "a rule about a room can have only at or not_at",
        ],
    }
}

causes! {
    /// A rule as a report names it. None may read as a fact, since reports list those that fail.
    pub enum Says {
        Written { about: String, asked: Asked } => ["{about}{asked}", "{about}{asked}", "{about}{asked}"],
        Pinned { lesson: String, time: String } => [
            "{lesson}: připnuto na {time}",
            "{lesson}: pripnuté na {time}",
            "{lesson} is pinned to {time}",
        ],
        NoGaps { class: String } => [
            "{class}: žádný žák nesmí mít okno",
            "{class}: žiadny žiak nesmie mať voľnú hodinu",
            "{class}: no pupil may have a gap",
        ],
        FirstHour { class: String } => [
            "{class}: třída musí začínat první hodinou",
            "{class}: trieda musí začínať prvou hodinou",
            "{class}: the class must begin with the first hour",
        ],
        GroupsEarly { class: String } => [
            "{class}: každá skupina má začínat první hodinou",
            "{class}: každá skupina má začínať prvou hodinou",
            "{class}: every group should begin with the first hour",
        ],
        NotBeforeFirst => [
            "před první hodinou se nemá učit",
            "pred prvou hodinou sa nemá učiť",
            "nothing should be taught before hour 1",
        ],
        Lunch { class: String } => [
            "{class}: dlouhý den má mít přestávku na oběd",
            "{class}: dlhý deň má mať prestávku na obed",
            "{class}: a long day should have a break for lunch",
        ],
        EvenDays { class: String } => [
            "{class}: dny mají být zhruba stejně dlouhé",
            "{class}: dni majú byť zhruba rovnako dlhé",
            "{class}: the days should be about equally long",
        ],
        OtherDays { class: String, subject: String } => [
            "{class}: hodiny {subject} musí být v různých dnech",
            "{class}: hodiny {subject} musia byť v rôznych dňoch",
            "{class}: the lessons of {subject} must be on different days",
        ],
        Spread { class: String, subject: String } => [
            "{class}: hodiny {subject} nemají být ve dnech po sobě",
            "{class}: hodiny {subject} nemajú byť v dňoch po sebe",
            "{class}: the lessons of {subject} should not be on days running",
        ],
        TeacherGaps { teacher: String } => [
            "{teacher} nemá mít okna",
            "{teacher} nemá mať voľné hodiny",
            "{teacher} should have no gaps",
        ],
        SingleLesson { teacher: String } => [
            "{teacher} nemá mít den s jedinou hodinou",
            "{teacher} nemá mať deň s jedinou hodinou",
            "{teacher} should have no day with a single lesson",
        ],
        HomeRoom => [
            "hodina má být v kmenové učebně",
            "hodina má byť v kmeňovej učebni",
            "a lesson should be in its home room",
        ],
    }
}

causes! {
    /// How a timetable departs from the loads.
    pub enum Departure {
        Missing { load: String, held: String, due: String } => [
            "{load}: hodiny chybějí; v rozvrhu {held}, v úvazcích {due}",
            "{load}: hodiny chýbajú; v rozvrhu {held}, v úväzkoch {due}",
            "{load}: hours are missing; the timetable has {held}, and the loads {due}",
        ],
        Surplus { load: String, held: String, due: String } => [
            "{load}: hodiny přebývají; v rozvrhu {held}, v úvazcích {due}",
            "{load}: hodiny sú navyše; v rozvrhu {held}, v úväzkoch {due}",
            "{load}: there are surplus hours; the timetable has {held}, and the loads {due}",
        ],
        NoBlock { load: String, hours: usize } => [
            "{load}: chybí blok o délce {hours}",
            "{load}: chýba blok s dĺžkou {hours}",
            "{load}: there is no block of {hours} hours",
        ],
        OtherRoom { load: String, time: String } => [
            "{load}: {time} není v žádné z učeben, které určují úvazky",
            "{load}: {time} nie je v žiadnej z učební, ktoré určujú úväzky",
            "{load}: {time} is in none of the rooms that the loads name",
        ],
        Outside { load: String, time: String } => [
            "{load}: {time} leží mimo dny a hodiny, které dovolují pravidla",
            "{load}: {time} leží mimo dní a hodín, ktoré dovoľujú pravidlá",
            "{load}: {time} lies outside the days and hours that the rules allow",
        ],
        AtOnce { time: String, lessons: String } => [
            "{time} mají titíž žáci zároveň {lessons}",
            "{time} majú tí istí žiaci zároveň {lessons}",
            "at {time} the same pupils have {lessons} at once",
        ],
    }
}

words! {
    enum HowToDivide {
        InFile => [
            "ty, které nemají společného žáka, uveďte v pravidlech, podle vzoru divisions = [[\"Nj\", \"Fj\"]]",
            "tie, ktoré nemajú spoločného žiaka, uveďte v pravidlách, podľa vzoru divisions = [[\"Nj\", \"Fj\"]]",
            "name those that share no pupil in the rules, in the form divisions = [[\"Ger\", \"Fr\"]]",
        ],
        OnPage => [
            "ty, které nemají společného žáka, zaškrtněte v Podmínkách pod Dělením tříd",
            "tie, ktoré nemajú spoločného žiaka, zaškrtnite v Podmienkach pod Delením tried",
            "tick those that share no pupil in the Rules, under Divisions of classes",
        ],
    }
}

/// The week's days, in the language of the message.
#[derive(Debug)]
pub struct Days(pub Vec<DayName>);

impl Say for Days {
    fn say(&self, lang: Lang) -> String {
        Listed::from_iter(self.0.iter().map(|day| day.say(lang))).say(lang)
    }
}

/// One key of a rule, with its values as they are written.
#[derive(Clone, Debug)]
pub struct Asked {
    pub key: &'static str,
    pub values: Vec<String>,
}

words! {
    enum Demanded {
        At { values: String } => ["jen {values}", "len {values}", "only at {values}"],
        NotAt { values: String } => ["nemůže {values}", "nemôže {values}", "not at {values}"],
        Pin { values: String } => ["pevně {values}", "pevne {values}", "fixed at {values}"],
        Last => ["na konci dne", "na konci dňa", "at the end of the day"],
        Together => ["ve stejný čas", "v rovnakom čase", "at the same time"],
        InARow => ["hned po sobě", "hneď po sebe", "one after another"],
        HomeRoom { values: String } => ["kmenová učebna {values}", "kmeňová učebňa {values}", "home room {values}"],
        Days { values: String } => ["dní v týdnu nejvýš {values}", "dní v týždni najviac {values}", "days a week at most {values}"],
        Hours { values: String } => ["hodin denně nejvýš {values}", "hodín denne najviac {values}", "hours a day at most {values}"],
        Gaps { values: String } => ["oken týdně nejvýš {values}", "voľných hodín týždenne najviac {values}", "gaps a week at most {values}"],
        Afternoons { values: String } => ["odpolední nejvýš {values}", "popoludní najviac {values}", "afternoons at most {values}"],
        LateStarts { values: String } => [
            "pozdějších začátků nejvýš {values}",
            "neskorších začiatkov najviac {values}",
            "late starts at most {values}",
        ],
    }
}

impl Say for Asked {
    /// As the file has it, such as `max_days = 4`.
    fn say(&self, _: Lang) -> String {
        if self.values.is_empty() {
            self.key.to_owned()
        } else {
            format!("{} = {}", self.key, self.values.join(", "))
        }
    }

    fn say_for(&self, given: Given, lang: Lang) -> String {
        if !matches!(given, Given::Fields) {
            return self.say(lang);
        }
        let values = self.values.join(", ");
        let words = match self.key {
            "at" => Demanded::At { values },
            "not_at" => Demanded::NotAt { values },
            "pin" => Demanded::Pin { values },
            "last" => Demanded::Last,
            "together" => Demanded::Together,
            "in_a_row" => Demanded::InARow,
            "home_room" => Demanded::HomeRoom { values },
            "max_days" => Demanded::Days { values },
            "max_hours" => Demanded::Hours { values },
            "max_gaps" => Demanded::Gaps { values },
            "max_afternoons" => Demanded::Afternoons { values },
            "max_late_starts" => Demanded::LateStarts { values },
            _ => return self.say(lang),
        };
        words.say(lang)
    }
}
