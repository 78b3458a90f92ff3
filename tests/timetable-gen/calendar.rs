//! iCalendar. `tests/browser` expands the same rules with an independent reader.

use std::collections::HashSet;

use crate::*;

pub const YEAR: [&str; 4] = ["--format", "ics", "--term", "2026-09-01..2027-06-30"];

pub fn values(calendar: &str, name: &str) -> Vec<String> {
    let unfolded = calendar.replace("\r\n ", "");
    let (_, events) = unfolded.split_once("END:VTIMEZONE").unwrap();
    let lines = events.lines().filter(|line| line.starts_with(name));
    lines.map(|line| line.split_once(':').unwrap().1.to_owned()).collect()
}

/// The Mondays, as month and day, of a lesson with this week label around New Year 2027.
fn mondays(week: &str, flags: &str) -> String {
    let call = given(monday(json!([{"hour": 1, "subject": "M", "week": week}])));
    let calendar = call
        .args(["--format", "ics", "--term", "2026-12-14..2027-01-18"])
        .args(flags.split_whitespace())
        .quietly();
    let rule = &values(&calendar, "RRULE")[0];
    let number = |key: &str| {
        rule.split(';').find_map(|part| part.strip_prefix(key)).unwrap().parse::<usize>().unwrap()
    };
    let all = ["1214", "1221", "1228", "0104", "0111", "0118"];
    let first =
        all.iter().position(|day| values(&calendar, "DTSTART")[0][4..].starts_with(day)).unwrap();
    let series = (0..number("COUNT=")).map(|nth| all[first + nth * number("INTERVAL=")]);
    let struck = values(&calendar, "EXDATE");
    series
        .filter(|day| !struck.iter().any(|date| date[4..].starts_with(day)))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn both_ends_of_a_range_count() {
    assert_eq!(mondays("", ""), "1214 1221 1228 0104 0111 0118");
    assert_eq!(
        mondays("", "--holiday 2026-12-21..2026-12-28 --holiday 2027-01-18"),
        "1214 0104 0111"
    );
}

#[test]
fn two_odd_weeks_meet_at_week_53() {
    assert_eq!(mondays("L", ""), "1214 1228 0104 0118");
    assert_eq!(mondays("sudý", ""), "1221 0111");
    assert_eq!(mondays("L", "--odd-week 2027-01-03"), "1214 1228 0111");
    assert_eq!(mondays("S", "--odd-week 2026-12-16 --holiday 2026-12-21"), "0104 0118");
}

#[test]
fn other_labels_rotate_from_their_start() {
    let cycle = "--cycle A,B,C,D --cycle-start 2026-12-23";
    assert_eq!(mondays("A", cycle), "1221 0118");
    assert_eq!(mondays("b, D", cycle), "1214 1228 0111");
    assert_eq!(mondays("C", &format!("{cycle} --holiday 2026-12-28..2027-01-03")), "0104");
}

#[test]
fn an_event_holds_the_lesson() {
    let lesson = json!({"hour": 1, "duration": 2, "subject": "A,B;\\", "teacher": "T", "room": "1", "group": "G"});
    let calendar = given(monday(json!([lesson]))).args(YEAR).quietly();
    for line in [
        "DTSTART;TZID=Europe/Prague:20260907T080000",
        "DTEND;TZID=Europe/Prague:20260907T094000",
        r"SUMMARY:A\,B\;\\ [G]",
        "LOCATION:1",
        "DESCRIPTION:T",
        "RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU\r\nTZOFFSETFROM:+0200\r\nTZOFFSETTO:+0100",
    ] {
        assert!(calendar.contains(&format!("\r\n{line}\r\n")), "{line} in {calendar}");
    }
    let teachers = given(fixture("school.csv"))
        .args(YEAR)
        .args(["--teacher", "RYC", "--timezone", "UTC"])
        .quietly();
    assert_eq!(values(&teachers, "SUMMARY"), [r"Tv [Dív] 1.A\, 1.B"]);
    assert!(teachers.contains("TZID:UTC\r\nBEGIN:STANDARD"));
}

#[test]
fn lines_fold_at_75_octets_between_characters() {
    let subject = "aří竜😀".repeat(30);
    let calendar = given(monday(json!([{"hour": 1, "subject": subject}]))).args(YEAR).quietly();
    assert_eq!(calendar.split("\r\n").map(str::len).max().map(|longest| longest <= 75), Some(true));
    assert_eq!(values(&calendar, "SUMMARY"), [subject]);
}

#[test]
fn uids_survive_a_new_export_and_differ_otherwise() {
    let uids = |input: &str, flags: &[&str]| values(&given(input).args(flags).quietly(), "UID");
    let year = uids(SAMPLE, &YEAR);
    assert_eq!(uids(&SAMPLE.replace("Aula", "Sál").replace("BRO", "NEW"), &YEAR), year);
    let twice = json!({"hour": 1, "subject": "M"});
    let all = [
        year,
        uids(SAMPLE, &["--format", "ics", "--term", "2027-09-01..2028-06-30"]),
        uids(SAMPLE, &[&YEAR[..], &["--group", "Sk1"]].concat()),
        uids(SAMPLE, &[&YEAR[..], &["--group", "Sk2"]].concat()),
        uids(&monday(json!([twice, twice])), &YEAR),
    ]
    .concat();
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn a_term_in_which_no_lesson_falls_gets_a_warning() {
    for (week, dates) in [
        ("", "2026-12-15..2026-12-20"),
        ("", "2026-12-14..2026-12-27 --holiday 2026-12-14..2026-12-21"),
        ("S", "2026-12-14..2026-12-20"),
    ] {
        let call = given(monday(json!([{"hour": 1, "subject": "M", "week": week}])));
        let call = call.args(["--format", "ics", "--term"]).args(dates.split(' '));
        assert!(!call.warns("no lesson falls in the term").stdout.contains("VEVENT"));
    }
}

#[test]
fn what_cannot_be_dated_is_named_with_its_mend() {
    let lesson = |hour, week| monday(json!([{"hour": hour, "subject": "M", "week": week}]));
    given(lesson(3, ""))
        .args(YEAR)
        .refused("hour 3 has no start time; give the times with --hours");
    given(lesson(1, "").replace("8:45", "7:45")).args(YEAR).refused("ends before");
    given(lesson(1, "A"))
        .args(YEAR)
        .refused(r#"the week "A" cannot be dated; list all labels in their order with --cycle"#);
    let foreign = lesson(1, "").replace("Po", "Kedd2");
    given(&foreign).args(YEAR).refused(r#"the day "Kedd2" is no known weekday"#);
    assert_eq!(
        values(&given(&foreign).args(YEAR).args(["--days", "Kedd1,Kedd2"]).quietly(), "DTSTART"),
        ["20260901T080000"]
    );
    given(SAMPLE).args(YEAR).args(["--holiday", "2025-12-23"]).warns("outside the term");
    given(SAMPLE).args(YEAR).args(["--timezone", "Praha"]).run().failure(2, "no such time zone");
    for (term, cause) in [
        ("2026-09-01", "the first and the last"),
        ("2026-09-01..2026-06-30", "ends before"),
        ("1.9.2026..2027-02-30", "is no date"),
    ] {
        given(SAMPLE).args(["--format", "ics", "--term", term]).run().failure(2, cause);
    }
}
