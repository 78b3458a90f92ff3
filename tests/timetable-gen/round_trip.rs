//! JSON and CSV read back to the same lessons.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

/// Text built of whatever JSON, CSV, HTML or a spreadsheet would take for syntax.
fn text() -> impl Strategy<Value = String> {
    let pieces = [
        "a", "Ž", "1", " ", ",", ";", "\"", "'", "=", "+", " + ", "-", "@", "\n", "&", "&amp;",
        "lt;", "<", "\\", "竜",
    ];
    vec(proptest::sample::select(pieces.to_vec()), 0..5).prop_map(|pieces| pieces.concat())
}

fn school() -> impl Strategy<Value = Value> {
    let lesson = (-1..9, 1..4, [text(), text(), text(), text(), text()]).prop_map(|(hour, duration, [subject, teacher, room, group, week])| {
        json!({"hour": hour, "duration": duration, "subject": subject, "teacher": teacher, "room": room, "group": group, "week": week})
    });
    // In a table, ` + ` joins two classes.
    let class = (text().prop_map(|name| name.replace('+', "+a")), vec(vec(lesson, 0..4), 1..=5));
    vec(class, 1..4).prop_map(|classes| {
        let classes = classes.into_iter().enumerate().map(|(index, (name, days))| {
            let days = ["Po", "Út", "St", "Čt", "Pá"].into_iter().zip(days);
            let days: Vec<_> = days.map(|(name, lessons)| json!({"name": name, "lessons": lessons})).collect();
            json!({"class": format!("{name}{index}"), "hours": {"1": "8:00 – 8:45", "3": "oběd"}, "days": days})
        });
        classes.collect()
    })
}

/// Each lesson of exported JSON with its class, its day and the times of its hours.
fn flat(text: &str) -> Vec<String> {
    let mut lessons = Vec::new();
    for class in serde_json::from_str::<Vec<Value>>(text).unwrap() {
        for day in class["days"].as_array().unwrap() {
            for lesson in day["lessons"].as_array().unwrap() {
                let hours = (lesson["hour"].as_i64().unwrap()..)
                    .take(lesson["duration"].as_u64().unwrap_or(1) as usize);
                let times: Vec<_> = hours.map(|hour| &class["hours"][hour.to_string()]).collect();
                lessons.push(json!([class["class"], day["name"], lesson, times]).to_string());
            }
        }
    }
    lessons.sort();
    lessons
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn exports_read_back(school in school()) {
        let convert = |input: &str, format| given(input).args(["--format", format]).run().success().stdout;
        let (school, page) = (school.to_string(), |input: &str| convert(input, "html"));
        let json = convert(&school, "json");
        prop_assert_eq!(page(&json), page(&school));
        prop_assert_eq!(flat(&convert(&convert(&school, "csv"), "json")), flat(&json));
    }
}

#[test]
fn a_formula_stays_text() {
    let lesson =
        json!({"hour": -1, "subject": "=1+1", "teacher": "@a", "room": "-2", "group": "'+b"});
    let csv = given(monday(json!([lesson]))).args(["--format", "csv"]).quietly();
    assert!(csv.contains(r#",-1,"'=1+1","'@a","'-2","''+b","#), "{csv}");
    assert_eq!(boxes(&given(csv).quietly()), ["=1+1 @a (-2) ['+b]"]);
}

#[test]
fn json_is_a_list_and_counts_what_it_has_no_place_for() {
    let output =
        given(fixture("school.csv")).args(["--format", "json"]).warns("no class: 1 lesson");
    assert_eq!(given(output.stdout).lessons(), tables::SCHOOL[..8]);
    assert!(given(SAMPLE).args(["--format", "json"]).quietly().starts_with('['));
}
