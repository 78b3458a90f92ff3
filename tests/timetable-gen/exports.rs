//! The exports of Bakaláři, aSc, Untis and FET, from small files of our own making.

use test_support::Folder;

use crate::tables::saved_otherwise;
use crate::*;

const FET_DAYS: [&str; 2] = ["--days", "Luni,Marti,Miercuri"];

#[test]
fn bakalari_xml() {
    let text = fixture("bakalari.xml");
    assert_eq!(given(&text).lessons(), ["2.C|Po|1|Čj|Ře|12|||2", "2.C|St|0|Pr|Ře|mim|Sk1|S|1"]);
    assert_eq!(captions(&given(&text).quietly()), ["Rozvrh 2.C – Elektrotechnika"]);
    let by_teacher = text
        .replace(">Classes<", ">Teachers<")
        .replace("<Entity><Abbrev>2.C", "<Entity><Abbrev>Ře");
    assert_eq!(given(by_teacher).lessons(), given(&text).lessons());
    given(text.replace("<DayIndex>2", "<DayIndex>7")).refused("line 37: the day is none");
}

#[test]
fn one_actual_week_is_named_and_unlabelled() {
    let odd = "<Cycle><Abbrev>L</Abbrev><Name>lichý týden</Name></Cycle>";
    let page =
        given(fixture("bakalari.xml").replace("Permanent", "Actual").replace(odd, "")).quietly();
    assert_eq!(captions(&page), ["Rozvrh 2.C – Elektrotechnika sudý týden"]);
    assert_eq!(boxes(&page), ["Čj Ře (12)", "Pr Ře (mim) [Sk1]"]);

    let mut week: Value = serde_json::from_str(&fixture("bakalari-api.json")).unwrap();
    week["Cycles"] = json!([{"Id": "0", "Abbrev": "A", "Name": "První"}]);
    (0..2).for_each(|atom| week["Days"][0]["Atoms"][atom]["CycleIds"] = json!(["0"]));
    assert_eq!(
        captions(&given(week.to_string()).quietly()),
        ["Rozvrh V. B týden od 7. 9. 2026 (První)"]
    );
    given(week.to_string())
        .args(calendar::YEAR)
        .warns("the permanent timetable is the right source");
}

#[test]
fn bakalari_api() {
    let text = fixture("bakalari-api.json");
    assert_eq!(given(&text).lessons(), ["V.B|Po|1|Př|Dv|5p|||1", "V.B|Po|2|Nj|Dv|5p|S2|A, C|1"]);
    let page = given(&text).quietly();
    assert_eq!([days(&page), hours(&page)], [["Po", "Út"], ["1 8:00 – 8:45", "2 8:55 – 9:40"]]);
    assert_eq!(boxes(&given(&text).args(["--week", "b"]).quietly()), ["Př Dv (5p)"]);
    given(text.replace(r#""Id": "R1""#, r#""Id": "R2""#))
        .refused(r#"Atoms[0].RoomId: there is no "R1" in "Rooms""#);
}

#[test]
fn asc() {
    let text = fixture("asc.xml");
    let expected = [
        "I.A|Po|1|MAT|Šť|211/1|||2",
        "I.A|Po|3|MAT|Šť|211/1|||1",
        "I.A|St|1|TSV|Šť + Ko|TV|Chlapci|B|1",
        "I.A|Čt|1|MAT|Šť|211/1|||1",
        "I.A diaľková|St|1|TSV|Šť + Ko|TV||B|1",
    ];
    assert_eq!(given(&text).lessons(), expected);
    assert_eq!(days(&given(&text).args(["--class", "I.A"]).quietly()).len(), 5);
    given(text.replace("00100", "00000")).warns("line 37: this lesson has no card");
    given(text.replace(r#"lessonid="l2""#, r#"lessonid="l3""#))
        .refused(r#"line 43: there is no <lesson> with the id "l3""#);

    let two_terms = text
        .replace(r#"terms="1" classroomids="r1""#, r#"terms="11" classroomids="r1""#)
        .replace(r#"terms="1""#, r#"terms="01""#);
    assert_eq!(given(two_terms).lessons(), expected.map(|lesson| lesson.replace("|B|", "|T2 B|")));
    let latin = text.replace("UTF-8", "ISO-8859-2");
    assert_eq!(given(encoding_rs::ISO_8859_2.encode(&latin).0).lessons(), expected);
}

#[test]
fn teachers_contacts_reach_no_output() {
    let folder = Folder::new();
    let dates =
        ["--term", "2026-09-01..2026-12-22", "--cycle", "A,B", "--cycle-start", "2026-09-01"];
    given(fixture("asc.xml")).args(["--out-dir", "."]).args(dates).within(&folder).quietly();
    let exports = ["json", "csv"]
        .map(|format| given(fixture("asc.xml")).args(["--format", format]).quietly());
    let all: String = folder.names().iter().map(|name| folder.read(name)).chain(exports).collect();
    assert!(
        all.contains("Ľubica Šťastná") && !all.contains("example.org") && !all.contains("+421")
    );
}

#[test]
fn untis() {
    let text = fixture("GPU001.TXT");
    let expected = [
        "5a|Po|1|D|Mül|101|||2",
        "5a|Út|1|SP|Kön|H1 + H2|||1",
        "5b|Út|1|SP|Kön|H1 + H2|||1",
        "5b|St|4|MU|Wag|Aula|||1",
        "5b|St|4|TANZ|Mül|Aula|||1",
        "|Pá|6|Konf|Wag||||1",
    ];
    for form in [
        text.clone(),
        text.replace(';', ","),
        text.replace(';', "\t"),
        format!("Stundenplan\n\n{text}"),
    ] {
        assert_eq!(given(form).lessons(), expected);
    }
    given(text.replacen('1', "x", 1)).refused(r#"row 1: "x" in column 1 is no whole number"#);
    given(text.replace(";5;6", ";8;6")).refused("row 7: the day is none");
}

#[test]
fn fet() {
    let text = fixture("fet.csv");
    let expected = [
        "VA|Luni|2|Sport|Radu + Stan||||1",
        "VA|Marti|2|Fizica|Stan|Lab|||2",
        "VA|Miercuri|3|Desen|Pop|Atelier|||1",
        "VB|Luni|1|Istorie|Pop||||1",
        "VB|Luni|2|Sport|Radu + Stan||||1",
        "|Marti|1|Consiliu|Pop||||1",
    ];
    assert_eq!(given(&text).args(FET_DAYS).lessons(), expected);
    assert_eq!(given(&text).lessons(), expected);
    given(text.replace("Luni", "Prima")).warns("list them from Monday on with --days");
    let hours_of = |text: &str| given(text).args(FET_DAYS).args(["--teacher", "Pop"]);
    assert_eq!(hours(&hours_of(&text).quietly()), ["1 8:00", "2 9:00", "3 10:00"]);
    assert_eq!(hours(&hours_of(&text.replace(":00", "")).quietly()), ["8", "9", "10"]);

    let named = text.replace("8:00", "Prima").replace("9:00", "Doua").replace("10:00", "Treia");
    hours_of(&named).warns("number the hours by their names with --hours");
    let folder = Folder::new();
    let bells =
        folder.write("hours.json", r#"{"1": "Prima, 8:00 – 8:50", "2": "Doua", "3": "Treia"}"#);
    assert_eq!(given(&named).args(FET_DAYS).arg("--hours").arg(bells).lessons(), expected);
}

#[test]
fn the_encoding_changes_nothing_and_the_format_can_be_named() {
    for (name, format) in [
        ("bakalari.xml", "bakalari-xml"),
        ("bakalari-api.json", "bakalari-json"),
        ("asc.xml", "asc"),
        ("GPU001.TXT", "untis"),
        ("fet.csv", "fet"),
    ] {
        let text = fixture(name);
        let expected = given(&text).args(["--input-format", format]).lessons();
        for form in saved_otherwise(&text) {
            assert_eq!(given(form).lessons(), expected, "{name}");
        }
        given(SAMPLE).args(["--input-format", format]).refused("stdin: ");
    }
    given("<rss/>").refused("neither Bakaláři nor aSc");
    given(&fixture("asc.xml")[..200]).refused("cut short");
}
