//! The timetables of one class, teacher, room or pupil.

use crate::*;

fn school<const N: usize>(flags: [&str; N]) -> Call {
    given(fixture("school.csv")).args(flags)
}

#[test]
fn with_no_flag_every_class_is_shown() {
    assert_eq!(
        captions(&school([]).warns("no class: 1 lesson").stdout),
        ["Rozvrh 1.A", "Rozvrh 1.B"]
    );
    assert_eq!(
        boxes(&school(["--class", "1.b"]).quietly()),
        ["M KRÁ (14)", "Tv RYC (Hala) [Dív]", "S: Ch SOL (Lab)"]
    );
}

#[test]
fn classes_stand_in_the_place_of_the_pages_owner() {
    assert_eq!(boxes(&school(["--teacher", "RYC"]).quietly()), ["Tv 1.A, 1.B (Hala) [Dív]"]);
    assert_eq!(boxes(&school(["--room", "bazen"]).quietly()), ["Tv SKO, DÉŠ (1.A) [Chl]"]);
    assert_eq!(boxes(&school(["--room", "Lab"]).quietly()), ["L: Ch SOL (1.A)", "S: Ch SOL (1.B)"]);
    assert_eq!(boxes(&school(["--teacher", "KRÁ"]).quietly()), ["M 1.B (14)", "Porada (Sborovna)"]);
}

#[test]
fn the_records_of_one_number_are_one_lesson() {
    assert_eq!(
        boxes(&given(fixture("GPU001.TXT")).args(["--room", "Aula"]).quietly()),
        ["MU, TANZ Wag, Mül (5b)"]
    );
}

#[test]
fn a_lesson_shared_in_part_is_cut_where_a_class_joins() {
    let table = "class,day,hour,subject,teacher,duration\nA,1,1,M,T,3\nB,1,2,M,T,2";
    let page = given(table).args(["--teacher", "T"]).quietly();
    assert_eq!(boxes(&page), ["M A", "M A, B"]);
    assert_eq!(page.matches(r#"colspan="2""#).count(), 1);
}

#[test]
fn full_names_are_shown_and_found() {
    let page = given(fixture("asc.xml")).args(["--teacher", "jan kovac"]).quietly();
    assert_eq!(captions(&page), ["Rozvrh Ko – Ján Kováč"]);
}

#[test]
fn a_pupil_sees_their_groups_and_their_week() {
    let page = school(["--class", "1.A", "--group", "chl", "--week", "sudý"]).quietly();
    assert_eq!(captions(&page), ["Rozvrh 1.A skupina Chl, týden sudý"]);
    assert_eq!(boxes(&page), ["Čj ŠŤA (12)", "Čj ŠŤA (12)", "Tv SKO, DÉŠ (Bazén) [Chl]"]);
    assert_eq!(
        school(["--group", "Chl,Dív", "--week", "L"]).lessons().len(),
        tables::SCHOOL.len() - 1
    );
}

#[test]
fn exports_are_narrowed_too() {
    assert_eq!(
        school(["--teacher", "SOL"]).lessons(),
        ["1.A|Čt|2|Ch|SOL|Lab||L|1", "1.B|Čt|2|Ch|SOL|Lab||S|1"]
    );
}

#[test]
fn an_unknown_name_lists_the_near_ones() {
    school(["--room", "Hlaa"]).refused(r#"there is no room "Hlaa"; the nearest are "Hala""#);
    school(["--class", "zzz"]).refused(r#"there are "1.A", "1.B""#);
    school(["--group", "Dívky"]).refused(r#""Dív""#);
    school(["--week", "Q"]).refused(r#"there are "L", "S""#);
    let table = "class,day,hour,subject\nab,1,1,M\nAB,1,1,F";
    given(table).args(["--class", "Ab"]).refused(r#"could be any of "AB", "ab""#);
    assert_eq!(boxes(&given(table).args(["--class", "AB"]).quietly()), ["F"]);
}

#[test]
fn a_snapshot_does_not_pass_for_the_other_week() {
    let even = "<BakalariDataInterface><Type>Actual</Type><Timetables><Timetable><Cells>\
        <TimetableCell><DayIndex>0</DayIndex><HourIndex>3</HourIndex><Atoms><TimetableAtom>\
        <Subject><Abbrev>M</Abbrev></Subject><Cycles><Cycle><Abbrev>S</Abbrev></Cycle></Cycles>\
        </TimetableAtom></Atoms></TimetableCell></Cells></Timetable></Timetables>\
        </BakalariDataInterface>";
    assert_eq!(boxes(&given(even).args(["--week", "sudý"]).quietly()), ["M"]);
    given(even).args(["--week", "L"]).refused(r#"there is no week "L""#);
}
