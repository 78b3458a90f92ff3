//! When lessons are held: bells by day, afternoons, and the days, hours and terms of an export.

use test_support::Folder;

use crate::calendar::{YEAR, values};
use crate::*;

fn starts(call: Call) -> Vec<String> {
    values(&call.args(YEAR).run().success().stdout, "DTSTART")
}

fn clocks(call: Call) -> Vec<String> {
    starts(call).iter().map(|start| start[9..13].to_owned()).collect()
}

fn check(names: [&str; 2]) -> Call {
    TIMETABLE.call(["check"]).args(names.map(case_path))
}

#[test]
fn a_day_keeps_its_own_bells() {
    let page = case("per-day-times.csv").quietly();
    assert_eq!(hours(&page), ["1 8:20 - 9:05", "2 9:15 - 10:00"]);
    assert_eq!(boxes(&page), ["M", "F", "Ch 7:45 – 8:30", "D 8:40 – 9:25"]);
    assert_eq!(clocks(case("per-day-times.csv")), ["0820", "0915", "0745", "0840"]);
    for format in ["json", "csv"] {
        let export = case("per-day-times.csv").args(["--format", format]).quietly();
        assert_eq!(given(export).quietly(), page, "{format}");
    }
}

#[test]
fn the_times_of_most_days_head_the_column() {
    let table = "day,hour,subject,time\nMon,1,A,9:00\nTue,1,B,8:00\nWed,1,C,8:00";
    let page = given(table).quietly();
    assert_eq!([hours(&page), boxes(&page)].concat(), ["1 8:00", "A 9:00", "B", "C"]);
}

#[test]
fn a_time_is_that_time_in_every_file() {
    let clash = check(["times-a.csv", "times-b.csv"]).run().failure(1, "found 1 clash");
    assert_eq!(clash.stdout, "Teacher DVO\n  Mon, hour 2\n    B 1.A\n    F 2.A\n");
    check(["times-a.csv", "times-c.csv"]).quietly();

    let folder = Folder::new();
    let numbered = folder.write("a.csv", "class,day,hour,subject,time\n1.A,Mon,4,M,9:00-9:45");
    let both = TIMETABLE.call([numbered, case_path("times-b.csv")]);
    assert_eq!(both.lessons(), ["1.A|Po|4|M|||||1", "2.A|Po|4|F|DVO||||1"]);
}

#[test]
fn classes_with_their_own_bells_clash_by_the_clock() {
    let check = |second| {
        let table =
            format!("class,day,hour,subject,teacher,time\nA,Mon,5,M,T,11:50-12:35\n{second}");
        TIMETABLE.call(["check", "-"]).stdin(table)
    };
    check("B,Mon,5,F,T,12:40-13:25").quietly();
    let clash = check("B,Mon,4,F,T,11:15-12:00").run().failure(1, "found 1 clash");
    assert_eq!(clash.stdout, "Teacher T\n  Mon, 11:50 – 12:00\n    M A\n    F B\n");
}

#[test]
fn afternoons_are_afternoons() {
    assert_eq!(clocks(case("twelve-hour-bare.csv")), ["1140", "1400"]);
    case("twelve-hour-bare.csv").warns(r#""02:00 - 02:50" is read as 14:00 – 14:50"#);
    assert_eq!(clocks(case("twelve-hour-dots.csv")), ["1500"]);
    assert_eq!(clocks(case("twelve-hour-one-suffix.csv")), ["1200", "1400"]);
    assert_eq!(boxes(&case("fet-pm.csv").quietly()), ["First A", "Second A", "Third A"]);
    assert_eq!(clocks(case("fet-pm.csv")), ["0800", "1100", "1300"]);
}

#[test]
fn a_bare_afternoon_is_mended_in_every_format() {
    let folder = Folder::new();
    let bells = folder.write("hours.json", r#"{"1": "1:30-2:15"}"#);
    for call in [
        given("day,hour,subject\nMon,1:30-2:15,M"),
        given("day,hour,subject\nMon,1,M").arg("--hours").arg(bells),
        given(monday(json!([{"hour": 1, "subject": "M"}])).replace("8:00 – 8:45", "1:30-2:15")),
        given(fixture("cases/asc-weekend.xml").replace("8:00", "1:30").replace("8:45", "2:15")),
        given(fixture("cases/api-nocycle.json").replace("8:00", "1:30").replace("8:45", "2:15")),
    ] {
        call.clone().warns("is read as 13:30 – 14:15");
        assert_eq!(clocks(call)[0], "1330");
    }
    let table = "day,hour,subject\nMon,5:00,C\nMon,4:00,B\nMon,8:00,A";
    assert_eq!(hours(&given(table).run().stdout), ["1 8:00", "2 16:00", "3 17:00"]);
}

#[test]
fn asc_has_its_own_days() {
    assert_eq!(days(&case("asc-weekend.xml").quietly()), ["Pá", "So"]);
    let renamed = |[first, second]: [&str; 2]| {
        let text = fixture("cases/asc-weekend.xml").replace(r#" short="Fri""#, "");
        given(
            text.replace(r#" short="Sat""#, "")
                .replace("Friday", first)
                .replace("Saturday", second),
        )
    };
    assert_eq!(days(&renamed(["Tuesday (13 Jan)", "Fri 16.1."]).quietly()), ["Út", "Pá"]);
    assert_eq!(days(&renamed(["Sonntag", "Montag"]).quietly()), ["Ne", "Po"]);
    assert_eq!(days(&renamed(["Red", "Blue"]).warns("taken from Monday on").stdout), ["Po", "Út"]);
    assert_eq!(
        days(&renamed(["Red", "Blue"]).args(["--days", "a,b,Red,Blue"]).quietly()),
        ["St", "Čt"]
    );
}

#[test]
fn other_names_of_weekdays_are_put_in_order() {
    for week in [
        ["Montag", "Dienstag", "Donnerstag", "Freitag"],
        ["Mo", "Di", "Do", "Fr"],
        ["Po 31.8.", "Út 1.9.", "Čt 3.9.", "Pá 4.9."],
    ] {
        let rows: String = week.iter().rev().map(|day| format!("{day},8:00-8:45,M\n")).collect();
        let table = given(format!("day,hour,subject\n{rows}"));
        assert_eq!(days(&table.clone().quietly()), week);
        assert_eq!(starts(table)[2], "20260903T080000");
    }
}

#[test]
fn asc_has_its_own_hours() {
    assert_eq!(hours(&case("asc-label.xml").quietly()), ["0 7:00 – 7:45", "1 8:00 – 8:45"]);
    let with_unit = fixture("cases/asc-label.xml").replace(r#"short="0""#, r#"short="0.h""#);
    assert_eq!(hours(&given(with_unit).quietly()), ["0 7:00 – 7:45", "1 8:00 – 8:45"]);
    let worded = fixture("cases/asc-label.xml").replace(r#"short="0""#, r#"short="Reg""#);
    assert_eq!(hours(&given(worded).quietly()), ["1 Reg, 7:00 – 7:45", "2 1, 8:00 – 8:45"]);
}

#[test]
fn the_sixth_of_ten_days_is_a_monday() {
    let rotation = ["--cycle", "1,2", "--cycle-start", "2026-09-07"];
    let table = |days: [&str; 3]| {
        let rows = days
            .iter()
            .zip(["M", "A", "F"])
            .map(|(day, subject)| format!("{day},8:00-8:45,{subject}\n"));
        given(format!("day,hour,subject\n{}", rows.collect::<String>()))
    };
    for call in [
        case("asc-ten-days.xml"),
        table(["1", "6", "10"]),
        table(["Day 1", "Day 6", "Day 10"]),
        table(["Mon 1", "Mon 2", "Fri 2"]),
        table(["a", "f", "j"]).args(["--days", "a,b,c,d,e,f,g,h,i,j"]),
    ] {
        assert_eq!(starts(call.args(rotation))[..2], ["20260907T080000", "20260914T080000"]);
    }
    table(["1", "6", "10"]).warns(r#"the weeks "1", "2", which take turns"#);
    table(["Mon morning", "Mon afternoon", "Tue morning"]).warns("no known weekday");
}

#[test]
fn a_term_is_a_stretch_of_dates() {
    for (term, subject) in [("ZS", "M"), ("LS", "F")] {
        let calendar = case("asc-terms.xml").args(YEAR).args(["--week", term]).quietly();
        assert_eq!(values(&calendar, "SUMMARY"), [subject]);
        assert_eq!(values(&calendar, "RRULE"), ["FREQ=WEEKLY;INTERVAL=1;COUNT=43"]);
    }
    let taking_turns = ["--cycle", "ZS,LS", "--cycle-start", "2026-09-01"];
    case("asc-terms.xml").args(YEAR).args(taking_turns).refused("name one with --week");
    TIMETABLE.call(["check"]).arg(case_path("asc-terms.xml")).quietly();
}

#[test]
fn weeks_take_turns_within_a_term() {
    let text = fixture("cases/asc-terms.xml")
        .replace(r#"weeks="1" terms="10""#, r#"weeks="01" terms="10""#)
        .replace(r#"weeks="1" terms="01""#, r#"weeks="11" terms="11""#);
    let rotation = ["--week", "ZS", "--cycle", "1,2", "--cycle-start", "2026-09-07"];
    assert_eq!(starts(given(&text).args(rotation)), ["20260914T080000", "20260907T080000"]);
    for (week, lessons) in [("ZS", 2), ("LS", 1), ("2", 2), ("1", 1), ("ZS 2", 2), ("LS 2", 1)] {
        assert_eq!(given(&text).args(["--week", week]).lessons().len(), lessons, "{week}");
    }
}

#[test]
fn bakalaris_parameters_give_the_bells() {
    let parameters = case_path("baka-parameters.xml");
    let page = case("baka-one.xml").arg(&parameters).quietly();
    assert_eq!(
        [captions(&page), hours(&page), boxes(&page)].concat(),
        ["Rozvrh 1A", "1 8:00 – 8:45", "M"]
    );
    assert_eq!(case("baka-one.xml").arg("--hours").arg(&parameters).quietly(), page);
    case("baka-parameters.xml").refused("give the timetable as another file");
    given(SAMPLE).arg("--hours").arg(case_path("baka-one.xml")).refused("no bell times here");
}

#[test]
fn dates_in_flags_may_be_czech() {
    let calendar = |term, holiday| {
        given(SAMPLE).args(["--format", "ics", "--term", term, "--holiday", holiday]).quietly()
    };
    assert_eq!(
        calendar("1.9.2026..30. 6. 2027", "23. 12. 2026 – 3. 1. 2027"),
        calendar("2026-09-01..2027-06-30", "2026-12-23..2027-01-03")
    );
}

#[test]
fn minutes_are_not_taken_for_hours_in_silence() {
    case("minutes.csv").warns("row 2: this lesson lasts 45 hours; the duration counts hours");
    given(monday(json!([{"hour": 1, "subject": "M", "duration": 45}]))).warns("not minutes");
    given(monday(json!([{"hour": 1, "subject": "M", "duration": 135}]))).refused("not minutes");
}
