//! The words around the settings' fields.

use timetable_gen::words::words;

words! {
    pub enum Words {
        Setup => ["Zkontrolujte rozvrh a doplňte, co chybí", "Skontrolujte rozvrh a doplňte, čo chýba", "Check the timetable, and fill in what is missing"],
        Begin => ["Hotovo, na suplování", "Hotovo, na suplovanie", "Done; on to substitutions"],
        AsRead => ["Takto se rozvrh přečetl", "Takto sa rozvrh prečítal", "How the timetable was read"],
        ConfirmBells => [
            "Rozvrh neuvádí, kdy hodiny začínají a končí. Předvyplnili jsme obvyklé zvonění: opravte ho a uložte.",
            "Rozvrh neuvádza, kedy sa hodiny začínajú a končia. Predvyplnili sme obvyklé zvonenie: opravte ho a uložte.",
            "The timetable does not say when its hours begin and end. Usual bells are filled in: correct them, and save.",
        ],
        ConfirmPattern { pattern: String } => [
            "V buňkách je zřejmě víc než předmět. Předvyplnili jsme vzor {pattern}: zkontrolujte ho a uložte.",
            "V bunkách je zrejme viac než predmet. Predvyplnili sme vzor {pattern}: skontrolujte ho a uložte.",
            "The cells seem to hold more than a subject. The pattern {pattern} is filled in: check it, and save.",
        ],
        School => ["Škola", "Škola", "The school"],
        Holidays => [
            "Státní svátky jsou vyplněné, prázdniny a ředitelské volno doplňte. Řádek zrušíte smazáním data.",
            "Štátne sviatky sú vyplnené, prázdniny a riaditeľské voľno doplňte. Riadok zrušíte zmazaním dátumu.",
            "Public holidays are filled in; add the school's own. To drop a row, clear its dates.",
        ],
        HolidayExample => ["Vánoční prázdniny", "Vianočné prázdniny", "Christmas"],
        SpecialDays => [
            "Den, kdy se učí podle jiného dne v týdnu nebo se zvoní jinak.",
            "Deň, keď sa učí podľa iného dňa v týždni alebo sa zvoní inak.",
            "A day with another weekday's timetable, or with other bells.",
        ],
        Bells => [
            "Co tu vyplníte, má přednost před časy z rozvrhu.",
            "Čo tu vyplníte, má prednosť pred časmi z rozvrhu.",
            "What you fill in here replaces the timetable's own times.",
        ],
        BellsFromFile => [
            "Zvonění se čte ze souboru. Chcete-li ho psát sem, odeberte ten soubor na stránce Soubory.",
            "Zvonenie sa číta zo súboru. Ak ho chcete písať sem, odoberte ten súbor na stránke Súbory.",
            "The bells are read from a file. To type them here, remove that file on the page Files.",
        ],
        Weeks => ["Střídání týdnů", "Striedanie týždňov", "Weeks that take turns"],
        OddWeek => [
            "Bez něj se L a S řídí číslem týdne v roce.",
            "Bez neho sa L a S riadia číslom týždňa v roku.",
            "Without it, L and S follow the week's number in the year.",
        ],
        Cycle => ["Pro jiná označení než L a S.", "Pre iné označenia ako L a S.", "For labels other than L and S."],
        Abbreviation => ["Zkratka", "Skratka", "Short"],
        NotOnExample => ["Pá, St 1-3", "Pi, St 1-3", "Fri, Wed 1-3"],
        Teachers => [
            "Jména jsou na webu. Kdo nesupluje a kdy kdo nemůže, se nezveřejňuje; řídí se tím návrhy suplování.",
            "Mená sú na webe. Kto nesupluje a kedy kto nemôže, sa nezverejňuje; riadia sa tým návrhy suplovania.",
            "Names are published. Who never covers, and when somebody cannot, is not; proposals go by it.",
        ],
        Subjects => ["Bílá znamená, že barvu vybere web sám.", "Biela znamená, že farbu vyberie web sám.", "White lets the site pick a colour."],
        Site => ["Co je na webu", "Čo je na webe", "What the site shows"],
        Url => ["S ní si rodiče mohou kalendáře odebírat.", "S ňou si rodičia môžu kalendáre odoberať.", "With it, calendars can be subscribed to."],
        Reading => ["Jak číst rozvrh", "Ako čítať rozvrh", "How to read the timetable"],
        CellExample => ["{{předmět}} / {{učitel}} ({{učebna}})", "{{predmet}} / {{učiteľ}} ({{učebňa}})", "{{subject}} / {{teacher}} ({{room}})"],
        Cell => [
            "Pro buňky jako „M / NOV (12)“. Lze použít i {{skupina}}, {{týden}} a {{třída}}; každý vzor na svůj řádek.",
            "Pre bunky ako „M / NOV (12)“. Dá sa použiť aj {{skupina}}, {{týždeň}} a {{trieda}}; každý vzor na svoj riadok.",
            "For cells such as “M / NOV (12)”. There are {{group}}, {{week}} and {{class}} too; one pattern a line.",
        ],
        Days => ["Od pondělí, jen pokud je program nepozná.", "Od pondelka, len ak ich program nespozná.", "From Monday on, only if they are not recognised."],
        IgnoreRoom => ["Smí v nich být víc hodin zároveň.", "Smie v nich byť viac hodín naraz.", "They may hold several lessons at once."],
        Yard => ["Hřiště, Aula", "Ihrisko, Aula", "Yard, Hall"],
        Rare => ["Zřídka potřebné", "Zriedka potrebné", "Seldom needed"],
        Recognised => ["poznat z obsahu", "spoznať z obsahu", "tell from the content"],
    }
}
