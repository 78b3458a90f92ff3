//! Why a file gives no sheets, or a cell no value.

use crate::problem::{Problem, Quoted, causes};

causes! {
    pub enum CellFault {
        ErrorValue { value: Quoted } => [
            "the cell holds the error {value}; mend its formula",
            "v buňce je chyba {value}; opravte její vzorec",
            "v bunke je chyba {value}; opravte jej vzorec",
        ],
        Uncached => [
            "the cell holds a formula that was saved without its result; \
             open the workbook in a spreadsheet and save it again",
            "v buňce je vzorec uložený bez výsledku; \
             otevřete sešit v tabulkovém procesoru a znovu ho uložte",
            "v bunke je vzorec uložený bez výsledku; \
             otvorte zošit v tabuľkovom procesore a znova ho uložte",
        ],
    }
}

causes! {
    pub enum FileFault {
        Damaged { detail: String } => [
            "this is not an xlsx, ods or xls workbook, or it is damaged ({detail})",
            "toto není sešit xlsx, ods ani xls, nebo je poškozený ({detail})",
            "toto nie je zošit xlsx, ods ani xls, alebo je poškodený ({detail})",
        ],
        Password => [
            "the workbook has a password; save a copy without one",
            "sešit je chráněný heslem; uložte kopii bez hesla",
            "zošit je chránený heslom; uložte kópiu bez hesla",
        ],
        Document => [
            "this is a text document or a presentation, not a workbook; \
             copy its table into a spreadsheet and save that as xlsx, ods or CSV",
            "toto je textový dokument nebo prezentace, ne sešit; \
             zkopírujte tabulku do tabulkového procesoru a uložte ji jako xlsx, ods nebo CSV",
            "toto je textový dokument alebo prezentácia, nie zošit; \
             skopírujte tabuľku do tabuľkového procesora a uložte ju ako xlsx, ods alebo CSV",
        ],
        OtherArchive => [
            "this is an archive, or a workbook of another kind than xlsx, ods and xls; \
             unpack it, or save the timetable in one of those formats",
            "toto je archiv, nebo sešit jiného druhu než xlsx, ods a xls; \
             rozbalte ho, nebo uložte rozvrh v některém z těchto formátů",
            "toto je archív alebo zošit iného druhu než xlsx, ods a xls; \
             rozbaľte ho alebo uložte rozvrh v niektorom z týchto formátov",
        ],
        UnclosedQuote => [
            "a quote is opened here and not closed, so it would swallow the rows below",
            "zde začíná uvozovka, která není uzavřená, takže by pohltila řádky pod sebou",
            "tu sa začína úvodzovka, ktorá nie je uzavretá, takže by pohltila riadky pod sebou",
        ],
    }
}

/// A library's own account of what it could not read.
pub fn damaged(error: impl std::fmt::Display) -> Problem {
    let detail = games_core::text::sanitize(&error.to_string()).chars().take(200).collect();
    FileFault::Damaged { detail }.into()
}

causes! {
    pub enum Excess {
        Row { kibibytes: usize } => [
            "longer than the limit of {kibibytes} KiB; is a quote left open?",
            "delší než limit {kibibytes} KiB; nezůstala otevřená uvozovka?",
            "dlhší než limit {kibibytes} KiB; nezostala otvorená úvodzovka?",
        ],
        Cell { kibibytes: usize } => [
            "longer than the limit of {kibibytes} KiB",
            "delší než limit {kibibytes} KiB",
            "dlhšia než limit {kibibytes} KiB",
        ],
        Columns { limit: usize } => [
            "more columns than the limit of {limit}",
            "sloupců je víc než limit {limit}",
            "stĺpcov je viac než limit {limit}",
        ],
        Cells { limit: usize } => [
            "more filled cells than the limit of {limit}",
            "vyplněných buněk je víc než limit {limit}",
            "vyplnených buniek je viac než limit {limit}",
        ],
        Text { mebibytes: usize } => [
            "the cells hold more text than the limit of {mebibytes} MiB",
            "v buňkách je víc textu než limit {mebibytes} MiB",
            "v bunkách je viac textu než limit {mebibytes} MiB",
        ],
        Merged { limit: usize } => [
            "the merged cells span more columns in all than the limit of {limit}",
            "sloučené buňky zabírají dohromady víc sloupců než limit {limit}",
            "zlúčené bunky zaberajú spolu viac stĺpcov než limit {limit}",
        ],
        Sheets { limit: usize } => [
            "more sheets than the limit of {limit}",
            "listů je víc než limit {limit}",
            "hárkov je viac než limit {limit}",
        ],
        Parts { limit: usize } => [
            "the workbook has more parts than the limit of {limit}",
            "sešit má víc částí než limit {limit}",
            "zošit má viac častí než limit {limit}",
        ],
        Unpacked { mebibytes: u64 } => [
            "the workbook unpacks to more than the limit of {mebibytes} MiB; save the sheet as CSV",
            "sešit má po rozbalení víc než limit {mebibytes} MiB; uložte list jako CSV",
            "zošit má po rozbalení viac než limit {mebibytes} MiB; uložte hárok ako CSV",
        ],
        Tags { limit: usize } => [
            "the workbook's strings or styles have more tags than the limit of {limit}; \
             save the sheet as CSV",
            "texty nebo styly sešitu mají víc značek než limit {limit}; uložte list jako CSV",
            "texty alebo štýly zošita majú viac značiek než limit {limit}; uložte hárok ako CSV",
        ],
        XlsCells { limit: usize } => [
            "the sheets span more cells than the limit of {limit} for xls; \
             save the workbook as xlsx",
            "listy zabírají víc buněk než limit {limit} pro xls; uložte sešit jako xlsx",
            "hárky zaberajú viac buniek než limit {limit} pre xls; uložte zošit ako xlsx",
        ],
    }
}
