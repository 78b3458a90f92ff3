//! `cover`: the open lessons with their candidates, and the day's proposal.

use super::*;

/// NOV is away. In her second hour, each of the others has one thing more in her favour than the next.
const STAFF: &str = "\
třída,den,hodina,předmět,učitel,učebna,skupina,délka
1.A,Út,1,Z,OTH,11,,1
1.A,Út,2,M,NOV,11,,1
1.A,Út,3,Z,OTH,11,,1
1.A,Út,4,Z,OTH,11,,1
2.A,Út,2,D,FREED,21,,1
3.A,Út,1,D,GAP,31,,1
3.A,Út,3,D,GAP,31,,1
4.A,Út,1,M,SUBJ,41,,1
5.A,Út,1,D,CLASS,51,,1
1.A,Pá,1,D,CLASS,11,,1
6.A,Út,1,D,PLAIN,61,,1
7.A,Út,1,D,BUSY,71,,1
7.A,Út,5,M,LATE,71,,1
1.A,Pá,2,M,HOME,11,,1
7.A,Pá,3,D,BUSY,71,,1
7.A,Pá,4,D,DUTY,71,,1
";

fn school(lessons: &str, absences: &str, below: &str) -> School {
    let school = School::new();
    school.0.write("school.csv", lessons);
    school.0.write("away.csv", format!("datum;hodina;učitel;učebna;důvod\n{absences}\n"));
    school.0.write("duties.csv", "den;hodina;čas;místo;učitel\n");
    school.set("absences = 'away.csv'\nduties = 'duties.csv'", below);
    school
}

fn open(school: &School, dates: &str) -> Value {
    serde_json::from_str(&school.call(&format!("cover --json --date {dates}")).quietly()).unwrap()
}

fn names(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it[key].as_str().unwrap().to_owned()).collect()
}

/// Takes the proposal among the changes, and returns its rows as `day hour class teacher room`.
fn proposed(school: &School, dates: &str) -> Vec<String> {
    school.call(&format!("cover --propose -o changes/plan.csv --date {dates}")).run().success();
    let table = school.0.read("changes/plan.csv");
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap);
    let text =
        |row: csv::StringRecord| [&row[0][8..], &row[1], &row[2], &row[6], &row[7]].join(" ");
    rows.map(|row| text(row).trim().to_owned()).collect()
}

#[test]
fn candidates_rank_by_their_reasons() {
    let school = school(STAFF, "3.11.2026;;NOV;;nemoc", "[cover]\nnever = 'OTH'");
    school.0.write("duties.csv", "den;hodina;místo;učitel\nÚt;2;pohotovost;DUTY\n");
    school.change("3.11.2026;2;2.A;;;;;;odpadá;\n6.11.2026;4;7.A;;DUTY;;BUSY;;;");
    let open = &open(&school, DAY)["open"];
    let lesson = ["date", "hour", "class", "subject", "teacher"].map(|key| open[0][key].clone());
    assert_eq!(lesson, [json!(DAY), json!(2), json!("1.A"), json!("M"), json!("NOV")]);
    let candidates = &open[0]["candidates"];
    assert_eq!(
        names(candidates, "teacher"),
        ["DUTY", "FREED", "GAP", "SUBJ", "CLASS", "PLAIN", "BUSY", "LATE", "HOME"]
    );
    assert_eq!(
        candidates[6]["reasons"],
        json!(["covered this month: 1 h", "stays an hour longer"])
    );
    assert_eq!(
        candidates[8]["reasons"],
        json!(["teaches the subject", "teaches the class", "would come in only for this"])
    );
}

#[test]
fn a_second_class_in_her_own_hour_is_no_covered_hour_as_in_the_statement() {
    let school = school(STAFF, "3.11.2026;;NOV;;nemoc", "");
    school.change("10.11.2026;1;6.A;;PLAIN;;BUSY;;;");
    let candidates = &open(&school, DAY)["open"][0]["candidates"];
    let busy = names(candidates, "teacher").iter().position(|name| name == "BUSY").unwrap();
    assert_eq!(candidates[busy]["reasons"], json!(["stays an hour longer"]));
}

#[test]
fn a_part_timer_is_not_asked_on_her_free_days() {
    let rules = "[cover.not_on]\nGAP = ['Po', 'úterý']\nOTH = 'Út 1-2'\nSUBJ = 'Út 3'";
    let school = school(STAFF, "3.11.2026;;NOV;;", rules);
    assert_eq!(open(&school, DAY)["open"][0]["candidates"][0]["teacher"], "SUBJ");

    school.set("absences = 'away.csv'", "[cover]\nnever = 'GAPP'");
    school.call("cover --date 3.11.").warns("GAPP");
    school.set("absences = 'away.csv'", "[cover.not_on]\nGAP = 'ráno'");
    school.call("cover --date 3.11.").refused("\"ráno\" is no weekday");
}

#[test]
fn the_list_is_in_three_languages_and_never_says_why() {
    let school = school(LESSONS, "3.11.2026;2;DVO;;nemoc", "");
    assert_eq!(
        school.call("cover --date 3.11.2026").quietly(),
        "2026-11-03, hour 2, 1.A Aj [S1]: DVO is away\n  \
         RYC  teaches the class, comes an hour earlier\n  \
         or join the parallel group: Nj SKO\n"
    );
    for (lang, words) in [("cs", "učí v této třídě"), ("sk", "učí v tejto triede")] {
        let list = school.call(&format!("cover --date 3.11.2026 --lang {lang}")).quietly();
        assert!(list.contains(words) && !list.contains("nemoc"), "{list}");
    }
    assert_eq!(school.call("cover --date 4.11.2026").quietly(), "Nothing is open.\n");
    school.call("cover --date 4.11.2027").refused("lies outside the term");
}

#[test]
fn a_first_hour_can_be_cancelled_and_a_last_one_moved_up() {
    let school = school(STAFF, "3.11.2026;;NOV;;\n3.11.2026;1;GAP;;", "");
    let open = &open(&school, DAY)["open"];
    assert_eq!(names(&open[0]["ways_out"], "way"), ["cancel; the class comes later"]);
    assert_eq!(names(&open[1]["ways_out"], "way"), ["move the last lesson up: Z OTH from hour 4"]);
    assert_eq!(
        open[1]["ways_out"][0]["rows"],
        json!([{"date": DAY, "hour": "2", "class": "1.A", "replaces": "NOV", "from": "4"}])
    );
}

#[test]
fn a_closed_room_has_rooms_for_candidates() {
    let school = school(LESSONS, "3.11.2026;1;;21;", "");
    let open = &open(&school, DAY)["open"];
    assert_eq!((&open[0]["needs"], &open[0]["room"]), (&json!("room"), &json!("21")));
    assert_eq!(names(&open[0]["candidates"], "room"), ["12", "Hala"]);
    assert_eq!(proposed(&school, DAY), ["03 1 2.A  12"]);
    assert_eq!(school.built().day("class-2-a", DAY), "1 F SKO 12 | 2 M NOV 21");
}

#[test]
fn a_proposal_names_what_stays_open_and_replaces_no_file() {
    let school = school(LESSONS, "3.11.2026;;NOV;;\n3.11.2026;;SKO;;", "");
    let call = school.call("cover --date 3.11.2026 --propose -o plan.csv");
    let said = call.clone().warns("stays open: 2026-11-03, hour 2").stderr;
    assert_eq!(said.matches("stays open").count(), 1, "{said}");
    let table = school.0.read("plan.csv");
    assert!(table.lines().count() == 4 && !table.contains("odpadá"), "{table}");
    call.run().failure(1, "plan.csv");
    assert_eq!(school.0.read("plan.csv"), table);
}

#[test]
fn a_double_lesson_and_a_long_absence_keep_their_substitute_and_the_rest_is_spread() {
    let lessons = "třída,den,hodina,předmět,učitel,délka\n\
        1.A,Po,2,M,NOV,2\n1.A,Út,2,M,NOV,1\n2.A,St,2,M,NOV,1\n3.A,St,3,M,NOV,1\n\
        4.A,Po,1,D,AAA,1\n4.A,Po,4,D,AAA,1\n5.A,Po,1,D,BBB,1\n5.A,Po,4,D,BBB,1\n\
        4.A,Út,1,D,AAA,2\n5.A,Út,1,D,BBB,1\n6.A,Út,1,D,CCC,1\n\
        4.A,St,1,D,AAA,1\n4.A,St,4,D,AAA,1\n5.A,St,1,D,BBB,1\n5.A,St,4,D,BBB,1\n";
    let school = school(lessons, "2.11.2026 - 4.11.2026;;NOV;;", "");
    let rows = proposed(&school, "2026-11-02..2026-11-04");
    assert_eq!(rows[..3], ["02 2 1.A BBB", "02 3 1.A BBB", "03 2 1.A BBB"]);
    assert_ne!(rows[3][9..], rows[4][9..]);
    school.call("check timetable.toml").quietly();
}

#[test]
fn an_open_duty_goes_to_somebody_who_is_there_anyway() {
    let school = school(LESSONS, "3.11.2026;;DVO;;", "");
    school.0.write(
        "duties.csv",
        "den;čas;místo;učitel\nÚt;4:45 am - 5:00 am;Šatna;DVO\nÚt;4:45 am - 5:00 am;Jídelna;NOV\n",
    );
    let duties = &open(&school, DAY)["duties"];
    assert_eq!((&duties[0]["place"], &duties[0]["teacher"]), (&json!("Šatna"), &json!("DVO")));
    assert_eq!(names(&duties[0]["candidates"], "teacher"), ["RYC"]);
    proposed(&school, DAY);
    assert_eq!(open(&school, DAY), json!({"open": [], "duties": []}));
}

#[test]
fn nobody_is_her_own_substitute() {
    let school = school(LESSONS, "", "");
    school.change("3.11.2026;2;2.A;;NOV;;;;;");
    assert_eq!(names(&open(&school, DAY)["open"][0]["candidates"], "teacher"), ["RYC"]);
}

#[test]
fn a_proposal_is_not_kept_under_a_name_that_another_file_overrules() {
    let school = school(LESSONS, "3.11.2026;1;;Hala;", "");
    school.change("3.11.2026;1;2.A;;;;;Hala;;");
    school.call("cover --date 3.11. --propose -o changes/1.csv").refused("a name that sorts last");
    assert!(!school.0.path().join("changes/1.csv").exists());
    assert_eq!(proposed(&school, DAY), ["03 1 2.A  21"]);
}

#[test]
fn joined_groups_get_one_substitute() {
    let school = school(LESSONS, "3.11.2026;2;DVO;;\n3.11.2026;2;SKO;;", "");
    school.change("3.11.2026;2;1.A;S2;SKO;;DVO;;spojeno;");
    assert_eq!(proposed(&school, DAY), ["03 2 1.A RYC"]);
    assert_eq!(open(&school, DAY)["open"], json!([]));
    assert!(school.built().day("class-1-a", DAY).contains("2 Aj [S1] RYC 11 | 2 Nj [S2] RYC 11"));
}
