//! The markup of the assignment's page, and where it is written.

use test_support::{Folder, json};

use crate::*;

#[test]
fn the_page_stands_alone_and_is_always_the_same() {
    let page = given(SAMPLE).quietly();
    assert_eq!(page, given(TIMETABLE.call(["example"]).quietly()).quietly());
    assert_eq!(captions(&page), ["Rozvrh 3.B"]);
    assert_eq!(days(&page), ["Po", "Út", "St", "Čt", "Pá"]);
    assert_eq!(boxes(&page).len(), SAMPLE.matches("\"subject\"").count());
    assert_eq!(page.matches("<table").count(), 1);
    for outside in ["<script", "<img", "<link", "url(", "href", "src=", "rowspan"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn columns_run_from_the_first_hour_used_to_the_last() {
    let page = given(monday(
        json!([{"hour": 4, "duration": 2, "subject": "B"}, {"hour": 2, "subject": "A"}]),
    ))
    .quietly();
    assert_eq!(hours(&page), ["2 8:55 – 9:40", "3", "4", "5"]);
    assert_eq!(page.matches("<td></td>").count(), 1);
    assert!(page.contains(r#"colspan="2""#));
}

#[test]
fn empty_parts_leave_no_punctuation() {
    let lessons = json!([
        {"hour": 1, "week": "S", "subject": "Ch", "teacher": "H2O", "room": "Lab", "group": "SkA"},
        {"hour": 2, "week": "", "subject": "M", "teacher": "", "room": "", "group": ""},
        {"hour": 3, "room": "1 + 2"},
    ]);
    assert_eq!(boxes(&given(monday(lessons)).quietly()), ["S: Ch H2O (Lab) [SkA]", "M", "(1, 2)"]);
}

#[test]
fn a_chain_of_overlaps_shares_one_cell() {
    let lesson = |hour, subject| json!({"hour": hour, "duration": 2, "subject": subject});
    let page =
        given(monday(json!([lesson(1, "A"), lesson(2, "B"), lesson(3, "C"), lesson(5, "D")])))
            .quietly();
    assert_eq!(page.matches(r#"<td class="slot" colspan="4">"#).count(), 1);
    let areas = page.split("grid-area:").skip(1).map(|rest| &rest[..7]);
    assert_eq!(areas.collect::<Vec<_>>(), ["1/1/2/3", "2/2/3/4", "1/3/2/5", "2/1/3/2", "2/4/3/5"]);
}

#[test]
fn markup_and_escapes_stay_text() {
    let text = "<script>alert(\"1\")</script>\u{1b}[2J";
    let lesson = json!({"hour": 1, "subject": text, "teacher": text, "room": text, "group": text, "week": text});
    let input =
        json!({"class": text, "hours": {"1": text}, "days": [{"name": text, "lessons": [lesson]}]});
    let page = given(input.to_string()).quietly();
    assert!(!page.contains("<script") && !page.contains('\u{1b}'));
    assert_eq!(days(&page), ["<script>alert(\"1\")</script>\u{fffd}[2J"]);
}

#[test]
fn the_users_rules_come_last_and_cannot_leave_the_style() {
    let folder = Folder::new();
    let css = folder.write("own.css", ".room { color: red } /* </style><script> */");
    let page = given(SAMPLE).arg("--css").arg(css).quietly();
    assert!(page.contains(".room { color: red } /* <\\/style><script> */</style>"));
}

#[test]
fn each_language_has_its_words() {
    for (lang, caption, day) in
        [("cs", "Rozvrh", "Čt"), ("sk", "Rozvrh", "Št"), ("en", "Timetable", "Thu")]
    {
        let page = given("day,hour,subject\n4,1,M").args(["--lang", lang]).quietly();
        assert_eq!([captions(&page), days(&page)], [[caption], [day]]);
        assert!(page.contains(&format!(r#"<html lang="{lang}">"#)));
    }
}

#[test]
fn a_failure_leaves_the_old_output() {
    let folder = Folder::new();
    assert_eq!(given(SAMPLE).args(["-o", "out.html"]).within(&folder).quietly(), "");
    given(&SAMPLE[..300]).args(["-o", "out.html"]).within(&folder).refused("cut short");
    assert_eq!(folder.read("out.html"), given(SAMPLE).quietly());
    assert_eq!(folder.names(), ["out.html"]);
}

#[test]
fn flags_that_would_do_nothing_or_harm_are_wrong_calls() {
    let folder = Folder::new();
    folder.write("a.json", SAMPLE);
    for (flags, cause) in [
        ("-o ./a.json", "also read"),
        ("--format ics", "--term"),
        ("--term 2026-09-01..2027-06-30", "--format ics"),
        ("--format csv --out-dir site", "--output"),
        ("--format json --css a.json", "--format html"),
        ("--class 3.B --teacher BRO", "cannot be used with"),
        ("--holiday 2026-10-28", "--term"),
    ] {
        TIMETABLE.call(["a.json"]).args(flags.split(' ')).within(&folder).run().failure(2, cause);
    }
    assert_eq!((folder.names().len(), folder.read("a.json").as_str()), (1, SAMPLE));
    TIMETABLE.call([""; 0]).run().failure(2, "Usage");
    TIMETABLE.call(["none.json"]).within(&folder).refused("none.json: no such file");
}

#[test]
fn a_page_is_not_written_under_the_name_of_another_format() {
    let folder = Folder::new();
    let call = given(SAMPLE).within(&folder);
    for name in ["a.ics", "a.CSV", "a.json"] {
        call.clone().args(["-o", name]).run().failure(2, "add its --format");
    }
    call.args(["-o", "a.csv", "--format", "csv"]).quietly();
}

#[test]
fn the_example_is_written_to_a_new_file_only() {
    let folder = Folder::new();
    let call = TIMETABLE.call(["example", "-o", "vzor.json"]).within(&folder);
    assert_eq!((call.clone().quietly().as_str(), folder.read("vzor.json").as_str()), ("", SAMPLE));
    folder.write("vzor.json", "mine");
    call.run().failure(1, "vzor.json");
    assert_eq!(folder.read("vzor.json"), "mine");
}
