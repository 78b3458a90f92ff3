//! Workbooks: xlsx, ods and xls.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::grids::{read, read_anyway};
use crate::*;

/// A workbook of sheets, each given as its attributes and its XML, and of any other parts.
pub fn workbook(sheets: &[(String, String)], parts: &[(&str, &str)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, text: &str| {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    };
    let (mut list, mut links) = (String::new(), String::new());
    for (id, (attributes, xml)) in sheets.iter().enumerate() {
        list += &format!(r#"<sheet {attributes} r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        add(
            &format!("xl/worksheets/{id}.xml"),
            &format!("<worksheet><sheetData>{xml}</sheetData></worksheet>"),
        );
    }
    add(
        "_rels/.rels",
        &format!("<Relationships>{}</Relationships>", link(0, "officeDocument", "xl/workbook.xml")),
    );
    add(
        "xl/workbook.xml",
        &format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#),
    );
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"));
    parts.iter().for_each(|(name, text)| add(name, text));
    archive.finish().unwrap().into_inner()
}

/// A sheet with the rows of comma-separated text.
pub fn sheet(name: &str, rows: &str) -> (String, String) {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = rows
        .lines()
        .map(|row| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>()));
    (format!(r#"name="{name}""#), rows.collect())
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An ods workbook of sheets, each given as its XML.
pub fn book(sheets: &[String]) -> Vec<u8> {
    let content = format!(
        "<document-content><spreadsheet>{}</spreadsheet></document-content>",
        sheets.concat()
    );
    archive(&[("content.xml", &content)])
}

/// An ods sheet with these rows. A cell `<` is merged into the one to its left, and `^` into the
/// one above.
pub fn drawn(name: &str, rows: &str) -> String {
    let rows: Vec<Vec<_>> = rows.lines().map(|row| row.split(';').collect()).collect();
    let mut xml = format!(r#"<table name="{name}">"#);
    for (index, row) in rows.iter().enumerate() {
        xml += "<table-row>";
        for (column, &text) in row.iter().enumerate() {
            let wide = 1 + row[column + 1..].iter().take_while(|&&text| text == "<").count();
            let tall = 1 + rows[index + 1..]
                .iter()
                .take_while(|row| row.get(column) == Some(&"^"))
                .count();
            xml += &match text {
                "<" | "^" => "<covered-table-cell/>".to_owned(),
                _ => format!(
                    r#"<table-cell number-columns-spanned="{wide}" number-rows-spanned="{tall}"><p>{text}</p></table-cell>"#
                ),
            };
        }
        xml += "</table-row>";
    }
    xml + "</table>"
}

pub fn case(name: &str) -> Call {
    TIMETABLE.call([fixture_path("sheets").join(name)])
}

/// Written by openpyxl, with a title, numbers, times as parts of a day, and merged cells.
#[test]
fn a_workbook_reads_like_its_csv() {
    let call = TIMETABLE.call([fixture_path("school.xlsx")]);
    assert_eq!(call.clone().lessons(), tables::SCHOOL);
    assert_eq!(call.run().stdout, given(fixture("school.csv")).run().stdout);
    assert_eq!(read(case("list.ods")), ["|Po|1|M"]);
}

/// Saved by LibreOffice, with merged cells, two lines in a cell, number formats, formulas, a
/// comment, an error far from the grid, and a hidden sheet.
#[test]
fn every_format_gives_the_same_sheets() {
    let expected = [
        "1.A|Po|1|Čj & Psaní|Nov",
        "1.A|Po|2-3|Tv",
        "1.A|Út|1|1.10",
        "1.A|Út|2|M",
        "1.B|Po|1|M",
        "1.B|Po|2-3|Tv",
        "1.B|Út|1|007",
        "1.B|Út|2|M",
    ];
    for format in ["xlsx", "ods", "xls"] {
        let call = case(&format!("drawn.{format}")).args(["--cell", r"{subject}\n{teacher}"]);
        assert_eq!(
            read_anyway(call.clone().args(["--input-format", format])),
            expected,
            "{format}"
        );
        let output = call.warns(r#"sheet "Loni" is not read: it is hidden"#);
        assert_eq!(output.stderr.lines().count(), 1, "{output}");
        assert_eq!(hours(&output.stdout)[..3], ["1 8:00", "2 8:55", "3 10:00"], "{format}");
    }
}

#[test]
fn sheets_name_their_classes_and_others_are_told_of() {
    let table = |subject| format!("den,hodina,předmět\nPo,1,{subject}");
    let hidden = (r#"name="Loni" state="hidden""#.to_owned(), sheet("", &table("X")).1);
    let sheets = [
        sheet("Pokyny", "Vyplňte"),
        sheet("2.B", &table("F")),
        sheet("1.A", &table("M")),
        hidden,
        sheet("List4", ""),
    ];
    let call = given(workbook(&sheets, &[]));
    assert_eq!(call.clone().lessons(), ["1.A|Po|1|M|||||1", "2.B|Po|1|F|||||1"]);
    let warnings = call.warns(r#"sheet "Pokyny" is not read: no table begins"#).stderr;
    assert!(warnings.contains(r#"sheet "Loni" is not read"#) && !warnings.contains("List4"));
    assert_eq!(captions(&given(workbook(&sheets[1..2], &[])).quietly()), ["Rozvrh"]);
}

#[test]
fn sheets_name_their_days() {
    assert_eq!(read(case("sheet-per-day.xlsx")), ["1.A|Po|1|M|NOV", "1.A|Út|1|M|NOV"]);
    let sheets = ["Po", "Út"].map(|day| drawn(day, "hodina;předmět\n1;M"));
    assert_eq!(read(given(book(&sheets))), ["|Po|1|M", "|Út|1|M"]);
}

#[test]
fn a_sheet_of_bells_gives_the_others_their_times() {
    let sheets = [drawn("1.A", ";1;2\nPo;M;F"), drawn("Zvonění", "1;8:00;8:45\n2;8:55;9:40")];
    assert_eq!(hours(&given(book(&sheets)).quietly()), ["1 8:00 – 8:45", "2 8:55 – 9:40"]);
}

#[test]
fn the_lines_of_a_cell_are_several_teachers_but_one_subject() {
    assert_eq!(read(case("two-teachers-alt-enter.xlsx"))[0], "1.A|Po|1|Mate matika|NOV + DVO|12");
}

#[test]
fn numbers_are_read_as_the_sheet_shows_them() {
    assert_eq!(
        read(case("room-format.xlsx")),
        ["1.A|Po|1|M|NOV|1.10", "1.B|Po|1|F|DVO|2.20", "1.B|Po|2|F|DVO|007"]
    );
}

#[test]
fn a_faulty_cell_matters_only_if_it_is_read() {
    case("formula-uncached.xlsx")
        .refused(r#"sheet "Sheet": cell E3: the cell holds a formula that was saved without"#);
    assert_eq!(read_anyway(case("error-on-other-sheet.xlsx")), ["1A|Po|1|M|NOV|12"]);
    let with_error = |headings| {
        let (name, rows) = sheet("A", &format!("{headings}\nPo,1,M"));
        let (rows, _) = rows.rsplit_once("</row>").unwrap();
        given(workbook(&[(name, format!(r#"{rows}<c t="e"><v>#REF!</v></c></row>"#))], &[]))
    };
    with_error("den,hodina,předmět,učitel")
        .refused(r##"cell D2: the cell holds the error "#REF!""##);
    assert_eq!(read_anyway(with_error("den,hodina,předmět,kontrola")), ["|Po|1|M"]);

    for (attributes, cause) in [
        (r#"formula="of:=A1""#, "saved without its result"),
        (r#"value-type="string" calcext:value-type="error""#, "holds the error"),
    ] {
        let cell = format!("<table-cell {attributes}/></table-row></table>");
        let sheet = drawn("A", ";1;2\nPo;M").replace("</table-row></table>", &cell);
        given(book(&[sheet])).refused(cause);
    }
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let (name, rows) = sheet("A", "den,hodina,předmět\nPo,1,M");
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(given(workbook(&[(name, rows + corner)], &[])).lessons(), ["|Po|1|M|||||1"]);
    let empty = r#"<table-row number-rows-repeated="1048570"><table-cell number-columns-repeated="16384"/></table-row>"#;
    let sheet =
        drawn("A", "den;hodina;předmět\nPo;1;M").replace("</table>", &format!("{empty}</table>"));
    assert_eq!(read(given(book(&[sheet]))), ["|Po|1|M"]);
}

#[test]
fn bad_workbooks_are_refused_by_name() {
    for name in ["drawn.xlsx", "drawn.ods", "drawn.xls"] {
        let whole = std::fs::read(fixture_path("sheets").join(name)).unwrap();
        given(&whole[..whole.len() / 2]).refused("damaged");
    }
    given(archive(&[("word/document.xml", "")])).refused("a text document or a presentation");
    given(archive(&[("content.xml", "<a><text/></a>")])).refused("a text document");
    given(archive(&[("rozvrh.csv", "")])).refused("this is an archive");
    let locked = [("content.xml", ""), ("META-INF/manifest.xml", "<encryption-data/>")];
    given(archive(&locked)).refused("has a password");
    given(book(&[drawn("A", "")])).refused("no cell is filled in");
}

#[test]
fn lists_that_fill_one_hour_on_two_sheets_are_told_of() {
    let table = |hour| format!("třída;den;hodina;předmět;učitel\n1.A;Po;{hour};M;?");
    let terms = |hour| given(book(&[drawn("Zima", &table(1)), drawn("Léto", &table(hour))]));
    terms(1)
        .warns(r#"sheet "Léto": row 2: the class has a lesson in this hour on sheet "Zima" too"#);
    assert_eq!(read(terms(3)), ["1.A|Po|1|M", "1.A|Po|3|M"]);
}
