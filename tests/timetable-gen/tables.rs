//! CSV as people and spreadsheets save it.

use test_support::Folder;

use crate::*;

pub const SCHOOL: [&str; 9] = [
    "1.A|Po|1|Čj|ŠŤA|12|||2",
    "1.A|Po|3|Čj|ŠŤA|12|||1",
    "1.A|Út|1|Tv|RYC|Hala|Dív||1",
    "1.A|Út|1|Tv|SKO + DÉŠ|Bazén|Chl||1",
    "1.A|Čt|2|Ch|SOL|Lab||L|1",
    "1.B|Po|1|M|KRÁ|14|||1",
    "1.B|Út|1|Tv|RYC|Hala|Dív||1",
    "1.B|Čt|2|Ch|SOL|Lab||S|1",
    "|Čt|3|Porada|KRÁ|Sborovna|||1",
];

/// The same text in each encoding and with each line end.
pub fn saved_otherwise(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let lines: Vec<_> = text.lines().collect();
    let mut forms = vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        lines.join("\r\n").into(),
        lines.join("\r").into(),
    ];
    let (windows, _, lossy) = encoding_rs::WINDOWS_1250.encode(text);
    assert!(!lossy);
    forms.push(windows.into_owned());
    forms
}

#[test]
fn neighbours_are_joined_but_not_across_a_long_break() {
    assert_eq!(given(fixture("school.csv")).lessons(), SCHOOL);
    assert_eq!(
        given("den,hodina,předmět\nPo,2,M\nPo,1,M\nPo,4,M").lessons(),
        ["|Po|1|M|||||2", "|Po|4|M|||||1"]
    );
}

#[test]
fn a_duration_column_stops_the_joining() {
    let lessons = given("den,hodina,předmět,délka\nPo,1,M,\nPo,2,M,1\nPo,3,M,2").lessons();
    assert_eq!(lessons, ["|Po|1|M|||||1", "|Po|2|M|||||1", "|Po|3|M|||||2"]);
}

#[test]
fn the_way_it_was_saved_changes_nothing() {
    let text = fixture("school.csv");
    let (headings, rows) = text.split_once('\n').unwrap();
    let each_line =
        |change: fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    let edits = [
        text.replace(',', ";"),
        text.replace(',', "\t"),
        text.replace(',', "|"),
        format!("sep=!\n{}", text.replace(',', "!")),
        format!("Rozvrh, 2026\n,,,\n\n{}\n\n{rows},,,,\n{headings}\n", headings.to_uppercase()),
        format!("Trieda,Deň,Hodina,Predmet,Učiteľ,Učebňa,Skupina,Týždeň,Čas\n{rows}"),
        format!("class,day,hour,subject,teacher,room,group,week,time\n{rows}"),
        each_line(|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
        each_line(|line| format!("\"{}\",", line.replace(',', "\", \""))),
        text.replace(",Po,1", ",pondělí,1.")
            .replace(",Út,1", ",TUE,1.0")
            .replace(",Čt,2", ",4,2E+00")
            .replace("Čt,3", "Št,3. hodina"),
        text.replace("8:00 – 8:45", "08:00:00 - 08:45:00"),
    ];
    let expected = given(&text).run().success();
    for form in edits.into_iter().map(String::into_bytes).chain(saved_otherwise(&text)) {
        let output = given(&form).run().success();
        assert!(
            output.stdout == expected.stdout && output.stderr == expected.stderr,
            "{}\n{output}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn days_are_put_in_order() {
    let days_of = |names: &str| {
        let rows: String = names.split(' ').map(|day| format!("{day},1,M\n")).collect();
        given(format!("day,hour,subject\n{rows}"))
    };
    assert_eq!(days(&days_of("Ne Št St piatok 1 po").quietly()), ["Po", "St", "Čt", "Pá", "Ne"]);
    assert_eq!(
        days(&days_of("D10 D2").warns(r#"row 2: no known weekday is called "D10", "D2""#).stdout),
        ["D2", "D10"]
    );
    assert_eq!(days(&days_of("1 0").warns("--days").stdout), ["0", "1"]);
    assert_eq!(days(&days_of("DI mo").args(["--days", "Mo,Di"]).quietly()), ["Mo", "Di"]);
    assert_eq!(days(&days_of("št St").args(["--days", "Po,Ut,St,Št"]).quietly()), ["St", "Št"]);
    assert_eq!(days(&days_of("Joi Luni JOI").quietly()), ["Luni", "Joi"]);
    days_of("Mo Mi")
        .args(["--days", "Mo,Di"])
        .refused(r#"row 3: the day "Mi" is not among those of --days"#);
}

#[test]
fn times_come_from_any_of_their_columns() {
    let page =
        given("den;hodina;předmět;od;do\nPo;1-2;M;0,333333;9:40\nÚt;2;F;8.55;\nÚt;3;F;;").quietly();
    assert_eq!(hours(&page), ["1 8:00", "2 8:55 – 9:40", "3"]);
    let page = given("den;hodina;předmět\nPo;10:00;M\nPo;0.375;F\nÚt;09:00:00;F").quietly();
    assert_eq!(hours(&page), ["1 9:00", "2 10:00"]);
    let page =
        given("den,hodina,předmět,délka,čas\nPo,1,M,2,8:00-8:45\nPo,3,F,2,10:00-11:40").quietly();
    assert_eq!(hours(&page), ["1 8:00-8:45", "2", "3 10:00", "4 – 11:40"]);
    given("den,hodina,předmět,čas\nPo,1,M,8:00\nPo,1,F,7:50")
        .warns(r#"row 3: hour 1 is at "7:50" here"#);
}

#[test]
fn given_hours_are_shown_and_part_double_lessons() {
    let folder = Folder::new();
    let bells = folder.write("hours.json", r#"{"1": "8:00-8:45", "2": "9:06-9:50"}"#);
    let page = given("den,hodina,předmět\nPo,1,M\nPo,2,M").arg("--hours").arg(bells).quietly();
    assert_eq!([hours(&page), boxes(&page)], [["1 8:00-8:45", "2 9:06-9:50"], ["M", "M"]]);
}

#[test]
fn no_row_is_dropped_in_silence() {
    let table =
        |rows: &str| given(format!("den,hodina,předmět,učitel\r\n\r\nPo,1,\"A\r\nB\",T\r\n{rows}"));
    table(",2,M").refused("row 5: the day is missing");
    table("Po,,M").refused("row 5: the hour is missing");
    table("Po,druhá,M").refused(r#"row 5: the hour "druhá" is not a whole number"#);
    table("Po,2,M,Novák, Jan").refused(r#"row 5: "Jan" is in column 5, which has no heading"#);
    table("Po,2,\"M,T\nPo,3,F,T").refused("row 5: a quote is opened here and not closed");
    table("Po,2,\"M,T\nPo,3,F\",T").refused("row 5: a quote is opened here and not closed");
    table("Po,2,,").warns("row 5: no subject");
    table("Po,2,M,U\nPo,3,M,\"T, U\"")
        .warns(r#""T, U" is read as one teacher; join several with " + ""#);
    given("Po,1,M\nden,hodina,předmět\nPo,2,M").warns("row 1: this is above the table");
}

#[test]
fn names_that_look_alike_are_one_or_are_warned_of() {
    let table =
        |second| given(format!("den,hodina,předmět,učitel\nPo,1,M,Jan Novák\nPo,2,M,{second}"));
    assert_eq!(table("Jan\u{a0}Nova\u{301}k").lessons(), ["|Po|1|M|Jan Novák||||2"]);
    table("JAN NOVÁK").warns(r#""Jan Novák" and "JAN NOVÁK" are read as two teachers"#);
}

#[test]
fn headings_that_mislead_are_named() {
    given("den,hodina,předmět,učtel\nPo,1,M,T")
        .warns(r#"the column "učtel" is unknown and ignored; did you mean "ucitel"?"#);
    given("den,hodina,room,učebna,subject\n")
        .refused(r#"the headings "room" and "učebna" mean the same"#);
    given("den,hodina,učitel\n").refused("no column for the subject");
    given("n,třída,učitel,předmět,učebna,kdy,hodina\n1,A,T,M,2,1,1")
        .refused("no headings for the day and the hour");
}

#[test]
fn words_for_everyone_every_week_and_nothing_are_understood() {
    let table = given(
        "den;hodina;předmět;učebna;skupina;týden\nPo;1. HODINA;A;-;Celá třída;oba\n\
         Po;2.h;B;–;-;Každý týden\nPo;3;C;;Sk1, Sk2;L/S\nPo;4;D;;Sk1;sudé\nPo;5;E;;Sk3;liché týdny",
    );
    let chosen =
        |group, week| boxes(&table.clone().args(["--group", group, "--week", week]).quietly());
    assert_eq!(chosen("Sk2", "L"), ["A", "B", "L, S: C [Sk1, Sk2]"]);
    assert_eq!(chosen("Sk1", "S"), ["A", "B", "L, S: C [Sk1, Sk2]", "sudé: D [Sk1]"]);
    assert_eq!(chosen("Sk3", "L"), ["A", "B", "liché týdny: E [Sk3]"]);
}

#[test]
fn what_would_hide_a_lesson_or_a_clash_is_warned_of() {
    let table = |row| {
        given(format!("třída;den;hodina;předmět;učitel;skupina;týden\n1.A;Po;1;M;T;Sk1;L\n{row}"))
    };
    table(";Po;2;F\n;Po;3;D").warns("most lessons have no class");
    table("1. A;Po;2;F").warns(r#""1. A" and "1.A" are read as two classes"#);
    table("1.A;Po;2;F;T;sk 1").warns(r#""Sk1" and "sk 1" are read as two groups"#);
    table("1.A;Po;2;F;T;;lihcý").warns(r#"the week "lihcý" is neither odd nor even"#);
    table("1.B;Po;1;F;U+T").warns(r#""U+T" is read as one teacher"#);
    table("1.B;Po;1;F;U/T\n1.B;Po;2;F;U").warns(r#""U/T" is read as one teacher"#);
    table("1.a;Po;2;F;V/2;sk1;S").quietly();
}

#[test]
fn hours_given_as_times_keep_their_times() {
    let table = |rows| given(format!("den;hodina;předmět;do\n{rows}"));
    assert_eq!(hours(&table("Po;8:00;M;8:45").quietly()), ["1 8:00 – 8:45"]);
    assert_eq!(boxes(&table("Po;8:00;M\nPo;8:55;M\nPo;14:00;M").quietly()), ["M", "M"]);
    table("Po;8:00-9:40;M\nÚt;8:00-8:45;F")
        .refused(r#"row 3: the hours "8:00-8:45" and "8:00-9:40" start together"#);
    table("Po;8.00;M\nPo;8.55;F").warns("write every time with a colon");
}

#[test]
fn a_drawn_timetable_is_not_taken_for_untis() {
    for top in [";1;2;3;4;5;6;7", "Den;0.;1.;2.;3.;4.;5."] {
        given(format!("{top}\nPo;M;Čj;Aj;F;D;Z")).refused("a lesson a row, not a grid");
    }
}

#[test]
fn what_a_spreadsheet_has_made_a_date_is_named() {
    let table = |row: String| given(format!("den;hodina;předmět;učebna\n{row}"));
    for date in ["2026-04-03", "03.04.2026", "03.IV"] {
        table(format!("Po;{date};M")).refused("is a date; a spreadsheet turns 3-4");
        table(format!("Po;1;M;{date}")).warns("looks like a date");
    }
    table("Po;1;M;3.I\nPo;2;M;01.12".into()).quietly();
}
