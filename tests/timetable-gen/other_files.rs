//! Files in other encodings, files that are no timetable, and the language of what is said of them.

use crate::*;

#[test]
fn other_encodings_are_read() {
    assert_eq!(case("latin2.csv").lessons()[0], "|Po|1|Český jazyk|Šťastná||||1");
    assert_eq!(case("asc-gbk.xml").lessons()[0], "1A|Po|1|数学|T0||||1");
    let western = given(b"day,hour,subject,teacher\nMon,1,M,Mu\xf1oz");
    assert_eq!(western.args(["--encoding", "windows-1252"]).lessons(), ["|Po|1|M|Muñoz||||1"]);
    given(SAMPLE).args(["--encoding", "czech"]).run().failure(2, "no such encoding");
    case("latin2.csv").args(["--encoding", "utf-8"]).refused("line 1: the file should be UTF-8");
}

#[test]
fn what_is_no_timetable_is_named_with_what_to_give_instead() {
    let page = given(SAMPLE).quietly();
    let calendar = given(SAMPLE).args(calendar::YEAR).quietly();
    let files: [(&[u8], &str); 12] = [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "this is a picture; give the spreadsheet"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "this is a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "this is a picture"),
        (b"%PDF-1.7\n1 0 obj", "this is a PDF; give the spreadsheet"),
        (page.as_bytes(), "an HTML page that timetable-gen wrote; give the file"),
        (b"<HTML><body><table><tr><td>Po", "an HTML page; open it in a spreadsheet"),
        (b"MIME-Version: 1.0\r\nX-Document-Type: Workbook", "an HTML page; open it"),
        (calendar.as_bytes(), "this is a calendar"),
        (br"{\rtf1\ansi Po}", "this is a text document"),
        (b"<document xmlns='https://untis.at/untis/XmlInterface'/>", "GPU001.TXT instead"),
        (b"<Workbook/>", "save it as xlsx or ods"),
        (b"<NewDataSet/>", "list it under `changes`"),
    ];
    for (bytes, cause) in files {
        given(bytes).refused(cause);
    }
}

#[test]
fn errors_and_warnings_follow_the_chosen_language() {
    let (bad, doubtful) = (monday(json!([{"hour": "x"}])), monday(json!([{"hour": 1}])));
    for (lang, error, warning) in [
        ("en", r#"line 1, at days[0].lessons[0].hour: the hour "x" is not"#, "are free hours"),
        ("cs", r#"řádek 1, v days[0].lessons[0].hour: hodina "x" není"#, "jsou volné"),
        ("sk", r#"riadok 1, v days[0].lessons[0].hour: hodina "x" nie je"#, "sú voľné"),
    ] {
        given(&bad).args(["--lang", lang]).refused(error);
        given(&bad).env("GAMES_LANG", lang).refused(error);
        given(&doubtful).args(["--lang", lang]).warns(warning);
    }
    given(&bad).env("LANG", "cs_CZ.UTF-8").refused("is not a whole number");
    TIMETABLE.call(["none.csv", "--lang", "cs"]).refused("none.csv: takový soubor ani složka");
}
