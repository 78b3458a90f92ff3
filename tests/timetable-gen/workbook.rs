//! xlsx workbooks.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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

/// Written by openpyxl, with a title, numbers, times as parts of a day, and merged cells.
#[test]
fn a_workbook_reads_like_its_csv() {
    let call = TIMETABLE.call([fixture_path("school.xlsx")]);
    assert_eq!(call.clone().lessons(), tables::SCHOOL);
    assert_eq!(call.run().stdout, given(fixture("school.csv")).run().stdout);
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
    let warnings = call.warns(r#"sheet "Pokyny" has no headings"#).stderr;
    assert!(warnings.contains(r#"sheet "Loni" is hidden"#) && !warnings.contains("List4"));
    assert_eq!(captions(&given(workbook(&sheets[1..2], &[])).quietly()), ["Rozvrh"]);
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let (name, rows) = sheet("A", "den,hodina,předmět\nPo,1,M");
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(given(workbook(&[(name, rows + corner)], &[])).lessons(), ["|Po|1|M|||||1"]);
}

#[test]
fn bad_workbooks_are_refused_by_name() {
    let (name, rows) = sheet("A", "den,hodina,předmět");
    let broken = workbook(&[(name, rows + r#"<row><c t="e"><v>#REF!</v></c></row>"#)], &[]);
    given(&broken).refused(r#"sheet "A": row 2, column 1: the cell holds the error #REF!"#);
    given(&broken[..broken.len() / 2]).refused("damaged");
    given(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1").refused("old .xls");
}
