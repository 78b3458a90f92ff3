//! The tables that the desk writes. People may edit them in a spreadsheet too, so columns are
//! found by their headings, and every other row keeps its text.

use std::ops::Range;

use games_core::lang::Lang;
use games_core::text::fold;

use crate::import;
use crate::model::{Dates, Hour, formula};
use crate::problem::{Result, causes};
use crate::words::{Say, words};

const LANGS: [Lang; 3] = [Lang::Cs, Lang::Sk, Lang::En];
const SEPARATORS: [u8; 3] = [b';', b',', b'\t'];

causes! {
    enum BadTable {
        NoColumn { column: Column } => [
            "v prvním řádku chybí záhlaví {column}; vraťte ho tam",
            "v prvom riadku chýba hlavička {column}; vráťte ju tam",
            "the first row lacks the heading {column}; put it back",
        ],
    }
}

words! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Column {
        Date => ["datum", "dátum", "date"],
        Hour => ["hodina", "hodina", "hour"],
        Class => ["třída", "trieda", "class"],
        Group => ["skupina", "skupina", "group"],
        Replaces => ["za", "za", "replaces"],
        Subject => ["předmět", "predmet", "subject"],
        Teacher => ["učitel", "učiteľ", "teacher"],
        Room => ["učebna", "učebňa", "room"],
        Change => ["změna", "zmena", "change"],
        From => ["odkud", "odkiaľ", "from"],
        Duty => ["dozor", "dozor", "duty"],
        Reason => ["důvod", "dôvod", "reason"],
        Note => ["poznámka", "poznámka", "note"],
        Hours => ["hodin", "hodín", "hours"],
        Blocks => ["bloky", "bloky", "blocks"],
        Week => ["týden", "týždeň", "week"],
        Day => ["den", "deň", "day"],
        Length => ["délka", "dĺžka", "duration"],
        Pinned => ["připnuto", "pripnuté", "pinned"],
    }
}

/// Which of the desk's two tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ledger {
    Changes,
    Absences,
}

/// The filled cells of a row.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Cells(Vec<(Column, String)>);

pub struct Table {
    text: String,
    separator: u8,
    headings: Vec<Option<Column>>,
    headings_end: usize,
    rows: Vec<Row>,
}

struct Row {
    /// As a spreadsheet and a message count it.
    number: usize,
    span: Range<usize>,
    fields: Vec<String>,
}

impl Column {
    pub const ALL: [Self; 19] = {
        use Column::*;
        [
            Date, Hour, Class, Group, Replaces, Subject, Teacher, Room, Change, From, Duty, Reason,
            Note, Hours, Blocks, Week, Day, Length, Pinned,
        ]
    };

    /// By its heading in any language.
    pub fn headed(heading: &str) -> Option<Self> {
        let heading = fold(heading.trim());
        Self::ALL
            .into_iter()
            .find(|column| LANGS.iter().any(|&lang| fold(&column.say(lang)) == heading))
    }
}

impl Ledger {
    pub const ALL: [Self; 2] = [Self::Changes, Self::Absences];

    /// The key of the settings that names it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Changes => "changes",
            Self::Absences => "absences",
        }
    }

    pub fn file_name(self, lang: Lang) -> &'static str {
        match self {
            Self::Changes => lang.pick(
                "suplovani-z-prohlizece.csv",
                "suplovanie-z-prehliadaca.csv",
                "changes-from-the-desk.csv",
            ),
            Self::Absences => lang.pick(
                "absence-z-prohlizece.csv",
                "absencie-z-prehliadaca.csv",
                "absences-from-the-desk.csv",
            ),
        }
    }

    /// It keeps its name when the school changes its language.
    pub fn is_named(self, name: &str) -> bool {
        LANGS.iter().any(|&lang| self.file_name(lang) == name)
    }

    pub fn blank(self, lang: Lang) -> String {
        Table::blank(self.columns(), lang).text
    }

    fn columns(self) -> &'static [Column] {
        use Column::*;
        match self {
            Self::Changes => &[
                Date, Hour, Class, Group, Replaces, Subject, Teacher, Room, Change, From, Duty,
                Note,
            ],
            Self::Absences => &[Date, Hour, Teacher, Room, Reason],
        }
    }
}

impl Cells {
    pub fn with(mut self, column: Column, text: &str) -> Self {
        self.0.retain(|(other, _)| *other != column);
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if !text.is_empty() {
            self.0.push((column, text));
        }
        self
    }

    pub fn on(dates: impl Into<Dates>) -> Self {
        Self::default().with(Column::Date, &dates.into().iso())
    }

    pub fn get(&self, column: Column) -> &str {
        self.0.iter().find(|(other, _)| *other == column).map_or("", |(_, text)| text)
    }

    pub fn dates(&self) -> Option<Dates> {
        Dates::stated(self.get(Column::Date)).ok()
    }

    /// One hour or one stretch of them, as the desk writes it.
    pub fn hours(&self) -> Option<Range<Hour>> {
        let text = self.get(Column::Hour);
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        Some(import::hour(first.trim()).ok()?..import::hour(last.trim()).ok()? + 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Column, &str)> {
        self.0.iter().map(|(column, text)| (*column, text.as_str()))
    }
}

impl Table {
    pub fn new(text: String) -> Self {
        let first_line = text.lines().next().unwrap_or("").bytes();
        let separator = first_line.clone().find(|byte| SEPARATORS.contains(byte)).unwrap_or(b';');
        let mut rows = rows(&text, separator).into_iter();
        let (headings, headings_end) =
            rows.next().map(|row| (row.fields, row.span.end)).unwrap_or_default();
        let headings = headings.iter().map(|heading| Column::headed(heading)).collect();
        Self { separator, headings, headings_end, rows: rows.collect(), text }
    }

    /// Only the headings, separated as that language's Excel expects.
    pub fn blank(columns: &[Column], lang: Lang) -> Self {
        let headings: Vec<_> = columns.iter().map(|column| column.say(lang)).collect();
        Self::new(headings.join(lang.pick(";", ";", ",")) + "\r\n")
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each with its number.
    pub fn rows(&self) -> impl Iterator<Item = (usize, Cells)> {
        self.rows.iter().map(|row| {
            let filled = self.headings.iter().zip(&row.fields);
            let filled = filled.filter_map(|(column, text)| Some(((*column)?, text)));
            let add = |cells: Cells, (column, text): (_, &String)| {
                cells.with(column, formula::unguard(text))
            };
            (row.number, filled.fold(Cells::default(), add))
        })
    }

    /// Whether it has nothing under its first row. Excel saves a row that was cleared.
    pub fn is_empty(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.fields).all(|field| field.trim().is_empty())
    }

    pub fn row(&self, number: usize) -> Option<Cells> {
        self.rows().find(|(other, _)| *other == number).map(|(_, cells)| cells)
    }

    pub fn append(&mut self, rows: &[Cells], lang: Lang) -> Result<()> {
        rows.iter().flat_map(Cells::iter).for_each(|(column, _)| self.add_column(column, lang));
        let mut text = self.text.clone();
        if !text.ends_with('\n') {
            text += "\r\n";
        }
        for cells in rows {
            text += &self.line(vec![String::new(); self.headings.len()], cells)?;
        }
        *self = Self::new(text);
        Ok(())
    }

    /// After the last one, if it is missing from a first row that still has the other headings.
    fn add_column(&mut self, column: Column, lang: Lang) {
        let has = |column| self.headings.contains(&Some(column));
        if (has(Column::Date) || has(Column::Hours)) && !has(column) {
            let end = self.text[..self.headings_end].trim_end_matches(['\r', '\n']).len();
            let heading = format!("{}{}", char::from(self.separator), column.say(lang));
            *self = Self::new([&self.text[..end], &heading, &self.text[end..]].concat());
        }
    }

    /// Overwrites those cells of a row.
    pub fn amend(&mut self, number: usize, cells: &Cells) -> Result<()> {
        self.rewrite(number, &[], cells)
    }

    /// The same, and empties the other cells of these `columns`.
    pub fn replace(
        &mut self,
        number: usize,
        columns: &[Column],
        cells: &Cells,
        lang: Lang,
    ) -> Result<()> {
        cells.iter().for_each(|(column, _)| self.add_column(column, lang));
        self.rewrite(number, columns, cells)
    }

    fn rewrite(&mut self, number: usize, emptied: &[Column], cells: &Cells) -> Result<()> {
        let mut text = self.text.clone();
        if let Some(row) = self.rows.iter().find(|row| row.number == number) {
            let mut fields = row.fields.clone();
            for (field, heading) in fields.iter_mut().zip(&self.headings) {
                if heading.is_some_and(|column| emptied.contains(&column)) {
                    field.clear();
                }
            }
            text.replace_range(row.span.clone(), &self.line(fields, cells)?);
        }
        *self = Self::new(text);
        Ok(())
    }

    pub fn remove(&mut self, numbers: &[usize]) {
        let mut text = self.text.clone();
        for row in self.rows.iter().rev().filter(|row| numbers.contains(&row.number)) {
            text.replace_range(row.span.clone(), "");
        }
        *self = Self::new(text);
    }

    fn line(&self, mut fields: Vec<String>, cells: &Cells) -> Result<String> {
        fields.resize(fields.len().max(self.headings.len()), String::new());
        for (column, text) in cells.iter() {
            let place = self.headings.iter().position(|heading| *heading == Some(column));
            fields[place.ok_or(BadTable::NoColumn { column })?] = formula::guard(text).into_owned();
        }
        let mut writer = csv::WriterBuilder::new();
        writer.delimiter(self.separator).terminator(csv::Terminator::CRLF);
        let mut writer = writer.from_writer(Vec::new());
        writer.write_record(&fields).expect("memory can be written");
        let bytes = writer.into_inner().expect("memory can be written");
        Ok(String::from_utf8(bytes).expect("text was written"))
    }
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = reader.from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut number, mut end) = (0, 0);
    while reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips empty lines, and stops between the two characters of a line's end.
        let start = text.len() - text[end..].trim_start_matches(['\r', '\n']).len();
        number += 1 + text[end..start].matches('\n').count();
        end = reader.position().byte() as usize;
        end += usize::from(text[..end].ends_with('\r') && text[end..].starts_with('\n'));
        rows.push(Row {
            number,
            span: start..end,
            fields: record.iter().map(str::to_owned).collect(),
        });
    }
    rows
}

#[cfg(test)]
mod tests {
    use test_support::fuzz;

    use super::*;

    const RESAVED: &str = "Poznámka,moje,Dátum\r\n\"a\r\nb\",1,3.11.2026\r\n\r\nc,2,4.11.2026";

    #[test]
    fn a_table_that_a_spreadsheet_has_rearranged_keeps_its_rows_and_columns() {
        let mut table = Table::new(RESAVED.to_owned());
        assert_eq!(table.rows().map(|(number, _)| number).collect::<Vec<_>>(), [2, 4]);
        table.append(&[Cells::default().with(Column::Note, "=1, \"2\"")], Lang::Cs).unwrap();
        assert_eq!(table.row(5).unwrap().get(Column::Note), "=1, \"2\"");
        table.amend(4, &Cells::default().with(Column::Date, "5.11.2026")).unwrap();
        table.remove(&[2]);
        assert_eq!(
            table.text(),
            "Poznámka,moje,Dátum\r\n\r\nc,2,5.11.2026\r\n\"'=1, \"\"2\"\"\",,\r\n"
        );
        let in_lab = [Cells::default().with(Column::Room, "Lab")];
        table.append(&in_lab, Lang::Cs).unwrap();
        assert!(
            table.text().starts_with("Poznámka,moje,Dátum,učebna\r\n")
                && table.text().ends_with(",,,Lab\r\n")
        );
        assert!(Table::new("3.11.2026;Lab".to_owned()).append(&in_lab, Lang::Cs).is_err());
    }

    #[test]
    fn fuzzed_tables_lose_only_the_rows_that_are_removed() {
        fuzz::run_parser(500, &[RESAVED], |bytes| {
            let mut table = Table::new(String::from_utf8_lossy(bytes).into_owned());
            let rows: Vec<_> = table.rows().collect();
            let Some(((last, _), others)) = rows.split_last() else { return false };
            table.remove(&[*last]);
            assert!(table.rows().eq(others.iter().cloned()));
            true
        });
    }
}
