//! The assignment's JSON, as its real files are written.

use test_support::{Folder, json};

use crate::*;

#[test]
fn values_are_read_as_meant() {
    let lessons = json!([
        {"hour": "3", "subject": " C\u{30c}j ", "room": 302, "skupina": "A", "week": null, "duration": 2.0},
        {"HOUR": -1, "subject": "R&amp;D &amp;lt; &lt;b&gt;", "group": "B", "duration": null},
    ]);
    assert_eq!(
        given(monday(lessons)).lessons(),
        ["1.A|Po|3|Čj||302|A||2", "1.A|Po|-1|R&D &lt; <b>|||B||1"]
    );
}

#[test]
fn stray_dashes_and_references_are_mended() {
    let (before, after) = (
        r#"{"hours":{"1":"8:00 "#,
        r#" 8:45"},"days":[{"name":"Út&nbsp;1","lessons":[{"hour":1,"subject":"M"}]}]}"#,
    );
    let page = given([before.as_bytes(), b"\x96", after.as_bytes()].concat()).quietly();
    assert_eq!(
        [captions(&page), hours(&page), days(&page)],
        [["Rozvrh"], ["1 8:00 – 8:45"], ["Út\u{a0}1"]]
    );
}

#[test]
fn repeated_lessons_and_days_are_all_kept() {
    let lesson = |hour| json!({"hour": hour, "subject": "M", "teacher": "T"});
    let day = json!({"name": "X", "lessons": [lesson(1), lesson(1), lesson(2)]});
    let input = json!({"days": [day, day]}).to_string();
    let page = given(&input).quietly();
    assert_eq!((boxes(&page).len(), days(&page).len()), (6, 2));
    assert_eq!(days(&given(&input).args(["--teacher", "T"]).quietly()), ["X", "X"]);
    given(&input).args(["--format", "csv"]).warns("become one day");
}

#[test]
fn slips_are_warned_of_once() {
    let lesson = json!({"subject": "M", "techer": "T"});
    let output = given(monday(json!([lesson, lesson, {"hour": 2}]))).warns("put in hour 1");
    assert!(output.stderr.contains(r#"days[0].lessons[0].techer: the key "techer" is unknown and ignored; did you mean "teacher"?"#));
    assert!(output.stderr.contains("lessons[2]: no subject"));
    assert_eq!(output.stderr.lines().count(), 3);
    assert_eq!(hours(&output.stdout), ["1 8:00 – 8:45"]);
}

#[test]
fn a_file_with_no_lessons_shows_its_days() {
    assert_eq!(days(&given(monday(json!([]))).warns("no lessons").stdout), ["Po"]);
    assert_eq!(captions(&given("[]").warns("no lessons").stdout), ["Rozvrh"]);
}

#[test]
fn a_list_or_several_files_are_a_school() {
    let other = monday(json!([{"hour": 1, "subject": "M"}]));
    let page = given(format!("[{SAMPLE},{other}]")).quietly();
    assert_eq!(captions(&page), ["Rozvrh 3.B", "Rozvrh 1.A"]);
    let folder = Folder::new();
    let files = [folder.write("a", SAMPLE), folder.write("b", &other)];
    assert_eq!(TIMETABLE.call(&files).quietly(), page);
    TIMETABLE.call([&files[0], &files[0]]).warns(r#"the class "3.B" comes twice"#);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let second_line = |lesson: &str| format!("{{\"days\": [{{\"lessons\": [\n{lesson}]}}]}}");
    for (lesson, cause) in [
        (r#"{"hour": 2000000000}"#, ".hour: the hour 2000000000 is outside the limit"),
        (r#"{"hour": 1.5}"#, r#".hour: the hour "1.5" is not a whole number"#),
        (r#"{"hour": 1, "duration": 0}"#, r#".duration: the duration "0""#),
        (r#"{"hour": 1, "room": ["a"]}"#, ".room: expected text or a number, found a list"),
        (r#"{"hour": 1, "hour": 2}"#, ".hour: this key comes twice"),
        (r#"{"group": "A", "skupina": "B"}"#, r#": "group" and "skupina" differ"#),
    ] {
        given(second_line(lesson)).refused(&format!("stdin: line 2, at days[0].lessons[0]{cause}"));
    }
    given(r#"{"hours": {"a": ""}, "days": []}"#).refused("hours.a: the hour");
    given(r#"{"name": "package"}"#).refused(r#"needs "days""#);
    given(&SAMPLE[..300]).refused("cut short");
    given(" \n").refused("the file is empty");
    given(b"\x01\x02\0\0").refused("not a text file");
}
