//! What can be wrong or doubtful in a grid.

use crate::problem::causes;
use crate::words::Quoted;

causes! {
    pub enum BadGrid {
        NoDays => [
            "v této mřížce nejsou dny v týdnu; napište je do záhlaví nebo do nadpisu nad ní, \
             nebo její názvy dnů vyjmenujte od pondělí v {days}",
            "v tejto mriežke nie sú dni v týždni; napíšte ich do hlavičky alebo do nadpisu nad ňou, \
             alebo jej názvy dní vymenujte od pondelka v {days}",
            "this grid names no weekdays; put them in its headings or in a title above it, \
             or list its own names for them from Monday on with {days}",
        ] where { days = ("--days", "days = […]") },
        NoDay { text: Quoted } => [
            "{text} není den v týdnu; opravte ho, nebo vyjmenujte dny od pondělí v {days}",
            "{text} nie je deň v týždni; opravte ho alebo vymenujte dni od pondelka v {days}",
            "{text} is no weekday; mend it, or list the days from Monday on with {days}",
        ] where { days = ("--days", "days = […]") },
        Unlabelled { text: Quoted } => [
            "pro {text} v záhlaví chybí den nebo hodina; \
             každé záhlaví pište do prvního řádku nebo sloupce, pro který platí",
            "pre {text} v hlavičke chýba deň alebo hodina; \
             každú hlavičku píšte do prvého riadka alebo stĺpca, pre ktorý platí",
            "no heading gives {text} both a day and an hour; \
             write each heading in the first row or column that it is for",
        ],
        NumbersBothWays => [
            "řádky i sloupce jsou číslované; \
             nadepište tento sloupec \"třída\", \"skupina\" nebo \"den\", nebo pište hodiny jako \"1. hodina\"",
            "riadky aj stĺpce sú číslované; \
             nadpíšte tento stĺpec \"trieda\", \"skupina\" alebo \"deň\", alebo píšte hodiny ako \"1. hodina\"",
            "both the rows and the columns are numbered; \
             head this column \"class\", \"group\" or \"day\", or write the hours as \"Period 1\"",
        ],
        UnknownHeading { heading: Quoted, text: Quoted } => [
            "záhlaví {heading} není den, hodina ani přestávka, takže by se {text} nečetlo; opravte ho \
             nebo k němu připište čas, a jde-li o poznámky, oddělte je prázdným řádkem či sloupcem",
            "hlavička {heading} nie je deň, hodina ani prestávka, takže by sa {text} nečítalo; opravte ju \
             alebo k nej pripíšte čas, a ak ide o poznámky, oddeľte ich prázdnym riadkom či stĺpcom",
            "the heading {heading} is no day, hour or break, so {text} would not be read; mend it \
             or add its times, and set notes apart by an empty row or column",
        ],
        UnknownColumn { heading: Quoted, text: Quoted } => [
            "záhlaví {heading} není den, hodina ani přestávka, takže by se {text} nečetlo; opravte ho, \
             nebo sloupec nadepište \"třída\", \"skupina\", \"učitel\", \"učebna\" či \"poznámka\"",
            "hlavička {heading} nie je deň, hodina ani prestávka, takže by sa {text} nečítalo; opravte ju, \
             alebo stĺpec nadpíšte \"trieda\", \"skupina\", \"učiteľ\", \"učebňa\" či \"poznámka\"",
            "the heading {heading} is no day, hour or break, so {text} would not be read; mend it, \
             or head the column \"class\", \"group\", \"teacher\", \"room\" or \"note\"",
        ],
        SplitTimes { text: Quoted, times: Quoted } => [
            "{text} zřejmě stojí u konce hodiny a sám hodinou není; pište oba časy do první buňky, \
             jako {times}, a druhou nechte prázdnou; je-li každý čas začátkem, připište ke každému konec",
            "{text} zrejme stojí pri konci hodiny a sám hodinou nie je; píšte oba časy do prvej bunky, \
             ako {times}, a druhú nechajte prázdnu; ak je každý čas začiatkom, pripíšte ku každému koniec",
            "{text} seems to stand at a lesson's end and to be no lesson; write both times in the first \
             cell, as {times}, and leave the second empty; if each time is a start, add its end to each",
        ],
        HoursOnRight => [
            "hodiny stojí vpravo ode dnů; přesuňte jejich sloupec doleva",
            "hodiny stoja vpravo od dní; presuňte ich stĺpec doľava",
            "the hours stand to the right of the days; move their column to the left",
        ],
        UnknownDivision { one: Quoted, other: Quoted } => [
            "{one} a {other} rozlišují hodiny, ale není jasné jak; \
             nadepište jejich sloupec \"třída\", \"skupina\", \"týden\", \"učitel\" nebo \"učebna\"",
            "{one} a {other} rozlišujú hodiny, ale nie je jasné ako; \
             nadpíšte ich stĺpec \"trieda\", \"skupina\", \"týždeň\", \"učiteľ\" alebo \"učebňa\"",
            "{one} and {other} tell lessons apart, but nothing says how; \
             head their column \"class\", \"group\", \"week\", \"teacher\" or \"room\"",
        ],
        Twice { day: Quoted } => [
            "tato hodina dne {day} je vyplněná podruhé a jinak; dejte každé mřížce nadpis s třídou \
             nebo týdnem, například \"lichý týden\", a list, který teď neplatí, skryjte",
            "táto hodina dňa {day} je vyplnená druhý raz a inak; dajte každej mriežke nadpis s triedou \
             alebo týždňom, napríklad \"nepárny týždeň\", a hárok, ktorý teraz neplatí, skryte",
            "this hour of {day} is filled in a second time, and otherwise; give each grid a title that \
             names its class or its week, such as \"odd week\", and hide a sheet that does not hold now",
        ],
        WhoseGrid { name: Quoted } => [
            "třídy jsou v buňkách, takže {name} může být učitel i učebna; určete to pomocí {grid_of}",
            "triedy sú v bunkách, takže {name} môže byť učiteľ aj učebňa; určte to pomocou {grid_of}",
            "the classes are in the cells, so {name} may be a teacher or a room; say which with {grid_of}",
        ] where {
            grid_of = ("--grid-of teachers|rooms|classes", "grid_of = \"teachers\"|\"rooms\"|\"classes\""),
        },
        ClassesInCells { text: Quoted } => [
            "buňky jako {text} uvádějí třídy, takže jde asi o rozvrh učitelů nebo učeben; popište je, \
             například {cell} '{{předmět}} {{třída}}', nebo to vyvraťte pomocí {grid_of}",
            "bunky ako {text} uvádzajú triedy, takže ide asi o rozvrh učiteľov alebo učební; opíšte ich, \
             napríklad {cell} '{{predmet}} {{trieda}}', alebo to vyvráťte pomocou {grid_of}",
            "cells such as {text} name classes, so this seems to be a grid of teachers or rooms; say how \
             they read, as in {cell} '{{subject}} {{class}}' or '{{class}}', or else say {grid_of}",
        ] where { cell = ("--cell", "cell ="), grid_of = ("--grid-of classes", "grid_of = \"classes\"") },
        LinesInCells { text: Quoted } => [
            "mnoho hodin má víc řádků, jako {text}; popište je, například {cell} \
             '{{předmět}}\\n{{učitel}}', nebo vzorem '{{předmět}}', je-li každý řádek jiná hodina",
            "mnoho hodín má viac riadkov, ako {text}; opíšte ich, napríklad {cell} \
             '{{predmet}}\\n{{učiteľ}}', alebo vzorom '{{predmet}}', ak je každý riadok iná hodina",
            "many hours have several lines, as {text} has; say how they read, as in {cell} \
             '{{subject}}\\n{{teacher}}', or '{{subject}}' if each line is a lesson",
        ] where { cell = ("--cell", "cell =") },
        TooMany { limit: usize } => [
            "mřížek na jednom listu je víc než limit {limit}",
            "mriežok na jednom hárku je viac než limit {limit}",
            "more grids on one sheet than the limit of {limit}",
        ],
        TooTall { limit: usize } => [
            "mřížka má víc řádků než limit {limit}",
            "mriežka má viac riadkov než limit {limit}",
            "a grid has more rows than the limit of {limit}",
        ],
        TooLarge { limit: usize } => [
            "mřížky zabírají víc buněk než limit {limit}",
            "mriežky zaberajú viac buniek než limit {limit}",
            "the grids span more cells than the limit of {limit}",
        ],
    }
}

causes! {
    pub enum GridWarning {
        LessonOrNote { text: Quoted } => [
            "{text} se čte jako hodina; je-li to poznámka, nechte nad ní prázdný řádek",
            "{text} sa číta ako hodina; ak je to poznámka, nechajte nad ňou prázdny riadok",
            "{text} is read as a lesson; if it is a note, leave an empty row above it",
        ],
        HoldsMore { text: Quoted } => [
            "každý řádek v {text} se čte jako předmět; pokud je v buňkách víc údajů, \
             popište je, například {cell} '{{předmět}} / {{učitel}}'",
            "každý riadok v {text} sa číta ako predmet; ak je v bunkách viac údajov, \
             opíšte ich, napríklad {cell} '{{predmet}} / {{učiteľ}}'",
            "each line of {text} is read as a subject; if cells hold more than that, \
             say how they read, as in {cell} '{{subject}} / {{teacher}}'",
        ] where { cell = ("--cell", "cell =") },
        HoldsClass { text: Quoted } => [
            "{text} se čte jako předmět; pokud jsou v buňkách třídy, použijte {cell} '{{třída}}'",
            "{text} sa číta ako predmet; ak sú v bunkách triedy, použite {cell} '{{trieda}}'",
            "{text} is read as a subject; if cells hold classes, say so with {cell} '{{class}}'",
        ] where { cell = ("--cell", "cell =") },
        TimeAsLesson { text: Quoted } => [
            "{text} stojí na místě hodiny, a proto čas neurčuje; \
             odlišné zvonění jednoho dne zadejte tabulkou v {hours}",
            "{text} stojí na mieste hodiny, a preto čas neurčuje; \
             odlišné zvonenie jedného dňa zadajte tabuľkou v {hours}",
            "{text} stands where a lesson does, so it sets no time; \
             give a day's own bells as a table with {hours}",
        ] where { hours = ("--hours FILE", "hours = \"FILE\"") },
        NoFit { text: Quoted } => [
            "na {text} nesedí žádný vzor {cell}, a proto se čte vcelku; přidejte další vzor",
            "na {text} nesedí žiadny vzor {cell}, a preto sa číta vcelku; pridajte ďalší vzor",
            "no {cell} pattern fits {text}, so it is read whole; add one that does",
        ] where { cell = ("--cell", "cell = […]") },
        InBreak { text: Quoted } => [
            "{text} je v přestávce nebo mezi poznámkami, a proto se nečte",
            "{text} je v prestávke alebo medzi poznámkami, a preto sa nečíta",
            "{text} is in a break or among notes, so it is not read",
        ],
        UnknownHeadings { text: Quoted } => [
            "sloupec s {text} se nečte; \
             pokud rozlišuje hodiny, nadepište ho \"třída\", \"skupina\" nebo \"týden\"",
            "stĺpec s {text} sa nečíta; \
             ak rozlišuje hodiny, nadpíšte ho \"trieda\", \"skupina\" alebo \"týždeň\"",
            "the column with {text} is not read; \
             if it tells lessons apart, head it \"class\", \"group\" or \"week\"",
        ],
        CountedAsFree { hour: i64 } => [
            "mřížka nemá čísla hodin, a tak se toto prázdné místo počítá jako hodina {hour}; \
             pokud to hodina není, odstraňte ho, nebo hodiny očíslujte",
            "mriežka nemá čísla hodín, a tak sa toto prázdne miesto počíta ako hodina {hour}; \
             ak to hodina nie je, odstráňte ho alebo hodiny očíslujte",
            "the grid has no hours, so this empty line counts as hour {hour}; \
             if it is none, remove it or number the hours",
        ],
        WordAsClass { name: Quoted } => [
            "{name} se čte jako název třídy; potvrďte to nadpisem \"třída …\", nebo slovo smažte",
            "{name} sa číta ako názov triedy; potvrďte to nadpisom \"trieda …\", alebo slovo zmažte",
            "{name} is read as the name of the class; confirm it by the title \"class …\", or remove it",
        ],
        OwnerAsClass { name: Quoted } => [
            "{name} se čte jako třída; jsou-li to rozvrhy učitelů nebo učeben, použijte {grid_of}",
            "{name} sa číta ako trieda; ak sú to rozvrhy učiteľov alebo učební, použite {grid_of}",
            "{name} is read as a class; if these are teachers' or rooms' timetables, say so with {grid_of}",
        ] where { grid_of = ("--grid-of teachers|rooms", "grid_of = \"teachers\"|\"rooms\"") },
        Untitled => [
            "některé mřížky třídu uvádějí a jiné ne; dejte každé nadpis, například \"1.A\"",
            "niektoré mriežky triedu uvádzajú a iné nie; dajte každej nadpis, napríklad \"1.A\"",
            "some grids name their class and others do not; give each a title such as \"1.A\"",
        ],
    }
}
