//! The changes that Škola OnLine and Bakaláři export.

use test_support::sample;

use super::*;

fn with_export(name: &str) -> School {
    let school = School::new();
    school.0.write("changes/export.txt", fixture(name));
    school
}

#[test]
fn skola_online_cancels_moves_and_joins() {
    let school = with_export("skola-online.xml");
    let output = school.build().warns(r#"no lesson that fits this change ("9Z", 2026-11-03)"#);
    assert_eq!(output.stderr.matches("warning").count(), 1, "{output}");
    assert_eq!(school.day("class-2-a", DAY), "1 M NOV 21");
    assert_eq!(
        school.day("class-1-a", DAY),
        "2 Aj [S1] DVO 11 | 2 Aj [S2] DVO 11 | 3-4 Vv RYC, NOV 11"
    );
    assert!(school.file("class-2-a.ics").contains(r"přesun z 3. 11.\, 2. hodina"));
    assert!(school.site().values().chain([&output.stderr]).all(|text| !text.contains("nemoc")));
}

#[test]
fn bakalari_gives_changes_notes_and_days_off() {
    let school = with_export("bakalari-changes.json").built();
    assert_eq!(
        school.day("class-1-a", DAY),
        "1 M DVO 11 | 2 Aj [S1] DVO 11 | 3 Vv RYC, NOV 11 | 4 Vv RYC 12 | 5 M NOV 11"
    );
    assert_eq!(school.day("class-2-a", "2026-11-04"), "");
    assert!(school.site().values().all(|text| !text.contains("nemoc")));
}

#[test]
fn a_timetable_is_no_file_of_changes() {
    for (file, cause) in
        [("asc.xml", "not Škola OnLine's export"), ("school.csv", "needs a column headed date")]
    {
        with_export(file).build().refused(cause);
    }
}

#[test]
#[ignore = "needs SAMPLES_DIR"]
fn every_row_of_the_real_export_is_kept_and_no_reason() {
    let school = School::new();
    let settings = SETTINGS.replace("2026-09-01..2027-06-30", "2024-09-02..2027-06-30");
    school.0.write("timetable.toml", settings);
    school.0.write("school.csv", "třída,den,hodina,předmět\nX,Po,1,M\nY,Po,1,M\n");
    std::fs::copy(sample("schools/skolaonline-changes.xml"), school.0.path().join("changes/a.xml"))
        .unwrap();
    let output = school.build().run().success();
    assert_eq!(output.stderr.matches("so it is only listed").count(), 21, "{output}");
    for text in school.site().values().chain([&output.stderr]) {
        assert!(["nemoc", "lékař", "neplacené"].iter().all(|reason| !text.contains(reason)));
    }
}
