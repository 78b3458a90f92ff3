//! Other people's files: the contest's, and the exports of real schools.

use std::collections::HashSet;

use test_support::{Folder, sample};

use crate::*;

const SCHOOLS: [(&str, usize, usize); 12] = [
    ("bakalari-school.xml", 22, 596),
    ("bakalari-api-permanent.json", 1, 34),
    ("bakalari-api-week.json", 1, 31),
    ("bakalari-api-holiday.json", 0, 0),
    ("asc-faculty.xml", 57, 1515),
    ("asc-college.xml", 59, 3468),
    ("grid-no-hours.csv", 1, 20),
    ("grid-times-down.csv", 1, 19),
    ("village-class-1.csv", 1, 22),
    ("GPU001.TXT", 23, 1004),
    ("fet-high-school.csv", 22, 694),
    ("fet-evening-school.csv", 3, 75),
];

fn school(name: &str) -> Call {
    TIMETABLE.call([sample("schools").join(name)])
}

/// The classes that have lessons, and their hours that have any.
fn classes_and_slots(call: Call) -> (usize, usize) {
    let classes: Vec<Value> =
        serde_json::from_str(&call.args(["--format", "json"]).run().success().stdout).unwrap();
    let mut slots = HashSet::new();
    for (class, timetable) in classes.iter().enumerate() {
        for (day, listed) in timetable["days"].as_array().unwrap().iter().enumerate() {
            for lesson in listed["lessons"].as_array().unwrap() {
                let hours = (lesson["hour"].as_i64().unwrap()..)
                    .take(lesson["duration"].as_u64().unwrap_or(1) as usize);
                slots.extend(hours.map(|hour| (class, day, hour)));
            }
        }
    }
    (slots.iter().map(|(class, ..)| class).collect::<HashSet<_>>().len(), slots.len())
}

#[test]
#[ignore = "reads SAMPLES_DIR"]
fn each_school_has_its_classes_and_slots() {
    for (name, classes, slots) in SCHOOLS {
        assert_eq!(classes_and_slots(school(name)), (classes, slots), "{name}");
    }
}

#[test]
#[ignore = "reads SAMPLES_DIR"]
fn each_subgroup_has_the_slots_that_fet_gives_it() {
    let expected = std::fs::read_to_string(sample("schools/fet-gymnasium-subgroups.tsv")).unwrap();
    let subgroups: Vec<_> =
        expected.lines().skip(1).filter_map(|line| line.split_once('\t')).collect();
    assert_eq!(subgroups.len(), 41);
    for (subgroup, slots) in subgroups {
        let call = school("fet-gymnasium.fet").args(["--class", subgroup]);
        assert_eq!(classes_and_slots(call), (1, slots.parse().unwrap()), "{subgroup}");
    }
}

#[test]
#[ignore = "reads SAMPLES_DIR"]
fn each_school_reads_back_and_survives_another_encoding() {
    let sorted = |call: Call| {
        let mut lessons = call.lessons();
        lessons.sort();
        lessons
    };
    for (name, ..) in SCHOOLS {
        let mut lessons = sorted(school(name));
        let text = std::fs::read_to_string(sample("schools").join(name)).unwrap();
        let text = text.trim_start_matches('\u{feff}');
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(sorted(given(utf16)), lessons, "{name}");
        if let (windows, _, false) = encoding_rs::WINDOWS_1250.encode(text) {
            assert_eq!(sorted(given(windows)), lessons, "{name}");
        }
        let again = |format| sorted(given(school(name).args(["--format", format]).run().stdout));
        assert_eq!(again("csv"), lessons, "{name}");
        if lessons.iter().any(|lesson| !lesson.starts_with('|')) {
            lessons.retain(|lesson| !lesson.starts_with('|'));
        }
        assert_eq!(again("json"), lessons, "{name}");
    }
}

#[test]
#[ignore = "reads SAMPLES_DIR"]
fn a_solved_timetable_has_no_clashes_and_a_site_no_contacts() {
    TIMETABLE.call(["check"]).arg(sample("schools/fet-high-school.csv")).run().success();
    let folder = Folder::new();
    school("asc-faculty.xml").arg("--out-dir").arg(folder.path()).quietly();
    assert_eq!(folder.names().iter().filter(|name| name.starts_with("class")).count(), 57);
    assert!(folder.names().iter().all(|name| !folder.read(name).contains("example.org")));
}

#[test]
#[ignore = "reads SAMPLES_DIR"]
fn the_contests_files_have_their_days_and_columns() {
    for (name, caption, expected_days, columns, lessons) in [
        ("vzor", "Rozvrh 7.Z", "Po Út St Čt Pá", "0 1 2 3 4 5 6 7 8", 46),
        ("prvni", "Rozvrh", "Prázdný Děravý Prázdný", "3 4 5 6", 2),
        ("druhy", "Rozvrh", "Den_1 Den_2 Den_3 Den_4 Den_5 Den_6 Den_7", "1 2 3 4 5 6 7 8", 7),
        ("treti", "Rozvrh", "Test", "0 1 2 3 4 5", 29),
        ("ctvrty", "Rozvrh", "T", "1", 1),
    ] {
        let page = TIMETABLE.call([sample(&format!("contest/{name}.json"))]).run().success().stdout;
        let numbers: Vec<_> = hours(&page).iter().map(|hour| hour[..1].to_owned()).collect();
        assert_eq!(captions(&page), [caption]);
        assert_eq!(days(&page).join(" ").replace('\u{a0}', "_"), expected_days);
        assert_eq!((numbers.join(" ").as_str(), boxes(&page).len()), (columns, lessons));
    }
}
