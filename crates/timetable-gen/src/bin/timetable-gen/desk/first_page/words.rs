//! The words of the first page.

use timetable_gen::words::words;

words! {
    pub enum Words {
        ChooseFiles => ["Nahrát rozvrh", "Nahrať rozvrh", "Upload a timetable"],
        Formats => [
            "Tabulka, JSON nebo export z Bakalářů, aSc, Untisu či FET; i více souborů najednou",
            "Tabuľka, JSON alebo export z programov Bakaláři, aSc, Untis či FET; aj viac súborov naraz",
            "A spreadsheet, JSON, or an export from Bakaláři, aSc, Untis or FET; several files at once too",
        ],
        Settings => ["Nastavení", "Nastavenia", "Settings"],
        DownloadPage => ["Stáhnout stránku", "Stiahnuť stránku", "Download the page"],
        DownloadSite => ["Stáhnout web (zip)", "Stiahnuť web (zip)", "Download the site (zip)"],
        Preview => ["Náhled webu", "Náhľad webu", "Preview of the site"],
        Busy => ["Pracuji…", "Pracujem…", "Working…"],
        NoServer => [
            "Server neodpovídá. Běží ještě timetable-gen serve?",
            "Server neodpovedá. Beží ešte timetable-gen serve?",
            "The server does not answer. Is timetable-gen serve still running?",
        ],
        Unreadable => [
            "soubor nelze přečíst; vyberte ho znovu",
            "súbor sa nedá prečítať; vyberte ho znova",
            "the file cannot be read; choose it again",
        ],
        Remove => ["Odebrat", "Odobrať", "Remove"],
        FirstDay => ["První den", "Prvý deň", "The first day"],
        LastDay => ["Poslední den", "Posledný deň", "The last day"],
        Changes => ["Přidat suplování", "Pridať suplovanie", "Add substitutions"],
        HolidayExample => [
            "23. 12. 2026 – 3. 1. 2027 Vánoce",
            "23. 12. 2026 – 7. 1. 2027 Vianoce",
            "2026-12-23..2027-01-03 Christmas",
        ],
        DaysExample => ["od pondělí, oddělené čárkami", "od pondelka, oddelené čiarkami", "from Monday on, with commas"],
        CellExample => ["{{předmět}} / {{učitel}} ({{učebna}})", "{{predmet}} / {{učiteľ}} ({{učebňa}})", "{{subject}} / {{teacher}} ({{room}})"],
        Apply => ["Použít", "Použiť", "Apply"],
        Reset => ["Začít znovu", "Začať odznova", "Start again"],
        ReallyReset => [
            "Zahodit nahrané soubory a vyplněná pole?",
            "Zahodiť nahrané súbory a vyplnené polia?",
            "Discard the uploaded files and the fields?",
        ],
        NothingKept => [
            "Tato stránka nic neukládá. Suplování a zveřejňování čeká ve škole, kterou si z rozvrhu založíte.",
            "Táto stránka nič neukladá. Suplovanie a zverejňovanie čaká v škole, ktorú si z rozvrhu založíte.",
            "This page keeps nothing. Substitutions and publishing are in the school that you found on a timetable.",
        ],
        OtherAddress => [
            "Školu založíte na druhé adrese z okna programu.",
            "Školu založíte na druhej adrese z okna programu.",
            "To found a school, open the second address in the program's window.",
        ],
        Found => ["Založit školu", "Založiť školu", "Found a school"],
        FoundHint => [
            "Škola je obyčejná složka s kopií zobrazeného rozvrhu. Školní rok a státní svátky doplníme sami.",
            "Škola je obyčajný priečinok s kópiou zobrazeného rozvrhu. Školský rok a štátne sviatky doplníme sami.",
            "A school is a plain folder with a copy of the timetable shown. The term and the public holidays are filled in for you.",
        ],
        Make => ["Vytvořit rozvrh", "Vytvoriť rozvrh", "Make a timetable"],
        MakeHint => [
            "Rozvrh ještě nemáte? Založíme školu bez něj. Zadáte úvazky a kdy kdo nemůže, a program hodiny rozmístí.",
            "Rozvrh ešte nemáte? Založíme školu bez neho. Zadáte úväzky a kedy kto nemôže, a program hodiny rozmiestni.",
            "No timetable yet? The school is founded without one. You give the teachers' loads and free times, and the program places the lessons.",
        ],
        NewFolder => ["Nová složka", "Nový priečinok", "New folder"],
        Create => ["Založit", "Založiť", "Found it"],
        Open => ["Otevřít školu", "Otvoriť školu", "Open a school"],
        Recent => ["Naposledy", "Naposledy", "Recent"],
        SchoolFolder => ["Složka školy", "Priečinok školy", "The school's folder"],
        OpenIt => ["Otevřít", "Otvoriť", "Open"],
        Cancel => ["Zrušit", "Zrušiť", "Cancel"],
        NoSchool => [
            "V této složce není soubor timetable.toml, takže to není složka školy.",
            "V tomto priečinku nie je súbor timetable.toml, takže to nie je priečinok školy.",
            "This folder has no timetable.toml, so it is no school's.",
        ],
    }
}
