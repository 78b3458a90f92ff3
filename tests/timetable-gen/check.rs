//! `timetable-gen check`.

use crate::*;

fn check(rows: &str) -> Call {
    TIMETABLE
        .call(["check", "-"])
        .stdin(format!("class,day,hour,subject,teacher,room,week,duration\n{rows}"))
}

#[test]
fn clashes_are_grouped_by_teacher_and_room() {
    let call = check("A,1,1,M,T,1,,3\nB,1,2,F,T,2,L,2\nC,5,1,D,U,2,,\nD,5,1,Z,V,2,,");
    let report = "Teacher T\n  Mon, hours 2–3\n    M A (1)\n    L: F B (2)\nRoom 2\n  Fri, hour 1\n    D U (C)\n    Z V (D)\n";
    assert_eq!(call.run().failure(1, "found 2 clashes").stdout, report);
    assert!(call.args(["--lang", "cs"]).run().stdout.starts_with("Učitel T\n  Po, 2.–3. hodina\n"));
}

#[test]
fn shared_lessons_and_different_weeks_do_not_clash() {
    let fine = "No teacher or room has two lessons at once.\n";
    assert_eq!(check("A,1,1,M,T,1,,2\nB,1,2,M,T,1,L,").quietly(), fine);
    assert_eq!(check("A,1,1,M,T,1,L,\nB,1,1,F,T,1,S,").quietly(), fine);
    for name in ["school.csv", "GPU001.TXT", "asc.xml"] {
        assert_eq!(TIMETABLE.call(["check"]).arg(fixture_path(name)).quietly(), fine);
    }
    assert_eq!(TIMETABLE.call(["check", "-"]).stdin(SAMPLE).quietly(), fine);
}

#[test]
fn only_the_lessons_of_a_common_week_are_listed() {
    let output =
        check("A,1,1,M,T,,lichý,\nB,1,1,F,T,,S,\nC,1,1,D,T,,L,").run().failure(1, "1 clash");
    assert_eq!(output.stdout, "Teacher T\n  Mon, hour 1\n    lichý: M A\n    L: D C\n");
    check("A,1,1,M,T,,\"A, B\",\nB,1,1,F,T,,\"B, C\",").run().failure(1, "1 clash");
}

#[test]
fn two_activities_of_one_subject_are_two_lessons() {
    let fet = |id| {
        format!(
            "Activity Id,Day,Hour,Students Sets,Subject,Teachers\n1,Mon,1,A,M,T\n{id},Mon,1,B,M,T"
        )
    };
    TIMETABLE.call(["check", "-"]).stdin(fet(1)).quietly();
    TIMETABLE.call(["check", "-"]).stdin(fet(2)).run().failure(1, "1 clash");
}

#[test]
fn a_place_that_is_no_room_can_be_ignored() {
    let call = check("A,1,1,M,T,mim,,\nB,1,1,F,U,mim,,");
    call.run().failure(1, "1 clash");
    call.args(["--ignore-room", "DisV,MIM"]).warns(r#"there is no room "DisV""#);
}

#[test]
fn the_order_of_teachers_or_rooms_makes_no_other_lesson() {
    check("A,1,1,M,T + U,1 + 2,,\nB,1,1,M,U + T,2 + 1,,").quietly();
    let double = given("day,hour,subject,teacher\n1,1,M,T + U\n1,2,M,U + T");
    assert_eq!(double.lessons(), ["|Po|1|M|T + U||||2"]);
}

#[test]
fn a_lesson_shared_by_its_subject_alone_is_warned_of() {
    check("A,1,1,M,T,,,\nB,1,1,M,T,,,").warns(r#"teacher "T", Mon, hour 1: "M A, B" and any"#);
    check("A,1,1,M,,9,,\nB,1,1,M,,9,,").warns("since no teacher tells the classes apart");
    check("A,1,1,M,T,,L,\nB,1,1,M,T,,S,").quietly();
}

#[test]
fn a_class_booked_twice_is_a_warning_and_no_clash() {
    let twice = r#"class "A", Mon, hour 2: the same pupils have both "M T" and "L: F U""#;
    let output = check("A,1,1,M,T,,,2\nA,1,2,F,U,,L,").warns(twice);
    assert_eq!(output.stdout, "No teacher or room has two lessons at once.\n");
    check("A,1,1,M,T,,S,\nA,1,1,F,U,,L,").quietly();
    let divided = |other| format!("class,day,hour,subject,group\nA,1,1,M,G1\nA,1,1,F,{other}");
    TIMETABLE.call(["check", "-"]).stdin(divided("G2")).quietly();
    TIMETABLE.call(["check", "-"]).stdin(divided("G1")).warns("the same pupils");
}

#[test]
fn a_long_report_is_cut_short_and_counted() {
    let at_once: String = (0..25).map(|class| format!("C{class},1,1,S{class},T,,,\n")).collect();
    let report = check(&at_once).run().failure(1, "found 1 clash").stdout;
    assert_eq!((report.lines().count(), report.lines().last()), (23, Some("    … and 5 more")));

    let pairs: String = (0..2005)
        .map(|teacher| format!("A,1,1,M,T{teacher},,,\nB,1,1,F,T{teacher},,,\n"))
        .collect();
    let report = check(&pairs).run().failure(1, "found 2005 clashes").stdout;
    assert_eq!(report.lines().last(), Some("… and 5 more"));
}

#[test]
fn the_verdict_stands_when_nobody_reads_the_report() {
    let folder = test_support::Folder::new();
    let table = folder.write("a.csv", "class,day,hour,subject,teacher\nA,1,1,M,T\nB,1,1,F,T");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = TIMETABLE.call(["check"]).arg(table).command();
    assert_eq!(command.stdout(writer).output().unwrap().status.code(), Some(1));
}
