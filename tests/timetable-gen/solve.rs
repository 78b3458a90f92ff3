//! `solve` and `check --loads`. Each timetable is judged from its CSV, by other code than the solver's.

use std::collections::{BTreeMap, BTreeSet};

use test_support::{Call, Folder};

use super::{Reads, TIMETABLE, fixture};

const HEADINGS: &str = "class,subject,hours,teacher,group,room,blocks\n";
const FIRST: [&str; 5] = ["--first", "--seed", "1", "--threads", "1"];

/// One hour of a lesson.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Hour {
    class: String,
    day: String,
    hour: usize,
    subject: String,
    teacher: String,
    room: String,
    group: String,
    week: String,
}

fn hours(csv: &str) -> Vec<Hour> {
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap);
    let hours = rows.flat_map(|row| {
        let (first, duration): (usize, usize) = (row[2].parse().unwrap(), row[8].parse().unwrap());
        let [class, day, subject, teacher, room, group, week] =
            [0, 1, 3, 4, 5, 6, 7].map(|at| row[at].to_owned());
        let lesson = Hour { class, day, hour: first, subject, teacher, room, group, week };
        (first..first + duration).map(move |hour| Hour { hour, ..lesson.clone() })
    });
    hours.collect()
}

/// A folder with `loads.csv` and `rules.toml`.
fn school(loads: &str, rules: &str) -> Folder {
    let folder = Folder::new();
    folder.write("loads.csv", loads);
    folder.write("rules.toml", rules);
    folder
}

fn small() -> Folder {
    school(&fixture("solve/small.csv"), &fixture("solve/rules.toml"))
}

fn solve(folder: &Folder) -> Call {
    TIMETABLE.call(["solve", "loads.csv", "--rules", "rules.toml"]).within(folder)
}

fn solve_rows(rows: &str, rules: &str) -> (Call, Folder) {
    let folder = school(&format!("{HEADINGS}{rows}"), rules);
    (solve(&folder).args(FIRST), folder)
}

#[track_caller]
fn refused(rows: &str, rules: &str, cause: &str) {
    let (call, _folder) = solve_rows(rows, rules);
    call.refused(cause);
}

fn check(folder: &Folder, timetable: &str) -> Call {
    folder.write("checked.csv", timetable);
    TIMETABLE
        .call(["check", "checked.csv", "--loads", "loads.csv", "--rules", "rules.toml"])
        .within(folder)
}

fn solve_fet(text: &str) -> Call {
    TIMETABLE.call(["solve", "-"]).args(FIRST).stdin(text)
}

#[test]
fn loads_alone_give_a_timetable_with_no_gaps_and_no_clashes() {
    let folder = school(&fixture("solve/small.csv"), "");
    let csv = solve(&folder).args(FIRST).run().success().stdout;
    let all = hours(&csv);
    let of = |class: &'static str, subject: &'static str| {
        all.iter().filter(move |one| one.class == class && one.subject == subject)
    };
    assert_eq!(of("6.A", "M").map(|one| &one.day).collect::<BTreeSet<_>>().len(), 4);
    assert_eq!(of("6.A", "Hv").filter(|one| one.week.is_empty()).count(), 1);
    let halves = of("6.A", "Hv").chain(of("6.A", "Vv")).filter(|one| !one.week.is_empty());
    assert_eq!(halves.map(|one| &*one.week).collect::<BTreeSet<_>>(), ["L", "S"].into());
    let times = |class| of(class, "Tv").map(|one| (&one.day, one.hour)).collect::<Vec<_>>();
    assert_eq!((times("6.A").len(), times("6.A")), (3, times("6.B")));

    for (class, group, week) in
        [("6.A", "A1", "L"), ("6.A", "A2", "S"), ("6.A", "A2", "L"), ("6.B", "", "")]
    {
        let mut days: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let is_hers = |one: &&Hour| {
            one.class == class
                && ["", group].contains(&&*one.group)
                && ["", week].contains(&&*one.week)
        };
        all.iter().filter(is_hers).for_each(|one| days.entry(&one.day).or_default().push(one.hour));
        for day in days.values_mut() {
            day.sort_unstable();
            assert!(day.is_sorted_by(|one, next| one + 1 == *next), "{class} {group}: {day:?}");
            assert!(day[0] == 1 || !group.is_empty());
        }
    }
    assert!(check(&folder, &csv).run().success().stdout.contains("keeps to the loads"));
}

#[test]
fn the_schools_own_musts_are_kept() {
    let folder = small();
    let csv = solve(&folder).args(FIRST).run().success().stdout;
    let all = hours(&csv);
    let times = |wanted: &dyn Fn(&Hour) -> bool| -> BTreeSet<_> {
        all.iter().filter(|one| wanted(one)).map(|one| (one.day.as_str(), one.hour)).collect()
    };
    let of_nov = times(&|one| one.teacher == "NOV");
    assert!(of_nov.iter().all(|&(day, hour)| day != "Pá" && (day != "St" || hour > 2)));
    assert!(
        of_nov.iter().all(|(day, _)| of_nov.iter().filter(|other| other.0 == *day).count() <= 3)
    );
    assert_eq!(times(&|one| one.group == "A1"), times(&|one| one.group == "A2"));
    assert!(times(&|one| one.subject == "Tv").is_superset(&[("Út", 1), ("Út", 2)].into()));
    let maths = times(&|one| one.class == "6.B" && one.subject == "M");
    assert!(
        times(&|one| one.subject == "F")
            .iter()
            .all(|&(day, hour)| maths.contains(&(day, hour + 1)))
    );
    assert!(
        all.iter()
            .filter(|one| one.class == "6.A" && one.subject == "M")
            .all(|one| one.room == "11")
    );
    assert!(times(&|one| one.room == "Jaz").iter().all(|&(day, _)| day != "Po"));
    check(&folder, &csv).run().success();
}

#[test]
fn a_seed_gives_the_same_bytes() {
    let folder = small();
    let with = |seed| {
        solve(&folder).args(["--first", "--threads", "1", "--seed", seed]).run().success().stdout
    };
    assert_eq!(with("7"), with("7"));
    assert_ne!(with("7"), with("8"));
}

#[test]
fn it_improves_and_lists_the_wishes_that_cannot_be_met() {
    let rules = "days = ['Po']\n[[wish]]\nsubject = 'M'\nat = 1\n[[wish]]\nsubject = 'F'\nat = 1\nweight = 3";
    let folder = school(&format!("{HEADINGS}1.A,M,1,NOV\n1.A,Z,1,NOV\n1.A,F,1,NOV\n"), rules);
    let output = solve(&folder).args(["--seed", "3"]).run().success();
    assert_eq!(hours(&output.stdout)[0].subject, "F");
    let report = "Wishes that are not met:\n  rules.toml: line 4: M: at = 1 – 1.A M (NOV)\n\
                  Lessons placed: 3. Points against: 1. Seed: 3.\n";
    assert_eq!(output.stderr, report);
}

#[test]
fn counting_names_who_has_too_many_hours() {
    let rows = "1.A,M,13,NOV\n1.B,M,13,NOV\n";
    let rules =
        "[[must]]\nteacher = 'NOV'\nnot_at = ['Po', 'Út']\n[[must]]\nclass = '1.A'\nmax_hours = 7";
    let (call, _folder) = solve_rows(rows, rules);
    let stderr = call.run().failure(1, "NOV has 26 hours, and only 24 are open").stderr;
    assert!(
        stderr.contains("rules.toml: line 3: NOV: not_at = Po, Út")
            && !stderr.contains("max_hours"),
        "{stderr}"
    );
    let gyms = "1.A,Tv,3,A,,X / Y\n1.B,Tv,3,B,,X / Y\n1.C,Tv,3,C,,Y\n";
    refused(gyms, "days = ['Po']\nhours = 4", "X / Y has 9 hours, and only 8 are open");
}

#[test]
fn a_conflict_names_only_the_rules_that_make_it() {
    let rules = "[[must]]\nsubject = 'M'\npin = 'Po 1'\n[[must]]\nsubject = 'F'\npin = 'Po 1'\n\
                 [[must]]\nteacher = 'NOV'\nnot_at = 'Pá'";
    let (call, folder) = solve_rows("1.A,M,1,NOV\n1.B,F,1,NOV\n1.A,Z,3,DVO\n1.B,D,3,NOV\n", rules);
    let stderr = call.args(["-o", "out.csv"]).run().failure(1, "there is no such timetable").stderr;
    assert!(stderr.contains("M: pin = Po 1") && stderr.contains("F: pin = Po 1"), "{stderr}");
    assert!(!stderr.contains("not_at") && !stderr.contains("1.A Z"), "{stderr}");
    assert!(!folder.path().join("out.csv").exists());
}

#[test]
fn a_partial_timetable_is_written_only_where_asked_for() {
    let (call, _folder) = solve_rows("1.A,M,3,NOV\n", "days = ['Po']\nhours = 2");
    let output = call.args(["--partial", "--time", "0.2"]).run().failure(1, "has 3 hours");
    assert_eq!(hours(&output.stdout).len(), 2);
    assert!(output.stderr.contains("1.A M (NOV) has no place"), "{output}");
}

#[test]
fn february_moves_as_few_lessons_as_it_can() {
    let old = "class,day,hour,subject,teacher\n\
               1.A,Mon,1,M,NOV\n1.A,Mon,2,Z,DVO\n1.A,Mon,3,F,RYC\n1.A,Tue,1,D,LET\n1.A,Tue,2,M,NOV\n";
    let rules = "days = ['Po', 'Út']\n[[must]]\nteacher = 'RYC'\nnot_at = 'Po'";
    let folder =
        school(&format!("{HEADINGS}1.A,M,2,NOV\n1.A,Z,1,NEW\n1.A,F,1,RYC\n1.A,D,1,LET\n"), rules);
    folder.write("old.csv", old);
    let stderr = solve(&folder).args(["--keep", "old.csv"]).run().success().stderr;
    assert!(stderr.contains("Lessons moved: 1\n  1.A F (RYC): Mon 3 → Tue 3\n"), "{stderr}");
    folder.write("old.csv", old.replace("1.A", "2.B"));
    solve(&folder)
        .args(["--keep", "old.csv"])
        .refused("old.csv: this timetable has none of the lessons");
}

#[test]
fn check_names_what_a_timetable_made_by_hand_gets_wrong() {
    let rows =
        "1.A,M,3,NOV\n1.A,Tv,2,RYC,,Hala,2\n1.A,Aj,1,ANG,A1\n1.A,Aj,1,BRI,A2\n1.A,F,1,KLA,,PC\n";
    let folder = school(&format!("{HEADINGS}{rows}"), "[[must]]\nteacher = 'NOV'\nnot_at = 'Út'");
    let timetable = "class,day,hour,subject,teacher,room,group\n\
                     1.A,Mon,1,M,NOV,,\n1.A,Tue,1,M,NOV,,\n1.A,Mon,2,Tv,RYC,Hala,\n1.A,Tue,2,Tv,RYC,Hala,\n\
                     1.A,Wed,1,Aj,ANG,,A1\n1.A,Wed,1,Hv,NOT,,\n1.A,Wed,3,Aj,BRI,,A2\n1.A,Thu,1,F,KLA,12,\n";
    let stdout = check(&folder, timetable)
        .run()
        .failure(1, "departures from the loads and the rules: 7")
        .stdout;
    for fault in [
        "loads.csv: row 2: 1.A M (NOV): hours are missing; the timetable has 2, and the loads 3",
        "1.A Hv (NOT): there are surplus hours; the timetable has 1, and the loads 0",
        "1.A Tv (RYC): there is no block of 2 hours",
        "1.A F (KLA): Thu 1 is in none of the rooms",
        "at Wed 1 the same pupils have 1.A Aj A1 (ANG), 1.A Hv (NOT) at once",
        "rules.toml: line 3: NOV: not_at = Út",
        "1.A: no pupil may have a gap",
    ] {
        assert!(stdout.contains(fault), "no {fault:?} in {stdout}");
    }
}

#[test]
fn check_finds_a_pin_on_any_of_a_rows_lessons() {
    let folder =
        school(&format!("{HEADINGS}1.A,M,2,NOV\n"), "[[must]]\nsubject = 'M'\npin = 'St 1'");
    check(&folder, "class,day,hour,subject,teacher\n1.A,Mon,1,M,NOV\n1.A,Wed,1,M,NOV\n")
        .run()
        .success();
}

#[test]
fn named_divisions_let_groups_share_an_hour() {
    let (rows, week) = ("1.A,Nj,1,NEM,N\n1.A,Fj,1,FRA,F\n", "days = ['Po']\nhours = 1\n");
    refused(rows, week, "1.A (N, F) has 2 hours, and only 1 are open");
    refused(rows, week, "in all of these groups; name those that share no pupil in the rules");
    let (call, _folder) = solve_rows(rows, &format!("{week}divisions = [['N', 'F']]"));
    assert_eq!(hours(&call.run().success().stdout).len(), 2);
}

#[test]
fn groups_are_placed_even_where_they_cannot_all_be_paired() {
    // Both would have to be in the one room at once.
    let (call, _folder) = solve_rows(
        "1.A,Aj,1,ANG,A1,X / Y\n1.A,Aj,1,BRI,A2,X / Y\n",
        "[[must]]\nroom = 'Y'\nat = 'Po 8'",
    );
    let all = hours(&call.run().success().stdout);
    assert!(all.len() == 2 && all.iter().all(|one| one.room == "X"), "{all:?}");
}

#[test]
fn bad_loads_name_their_rows() {
    for (row, cause) in [
        ("1.A,M,many,NOV", "row 2: \"many\" is no number of hours"),
        ("1.A,M,1.3,NOV", "is no number of hours"),
        ("1.A,M,-1,NOV", "is no number of hours"),
        ("1.A,M,,NOV", "is no number of hours"),
        ("1.A,M,2026-05-01,NOV", "looks like a date"),
        ("1.A,M,3,NOV,,,2+2", "row 2: the blocks \"2+2\" are not whole numbers that add up to 3"),
        ("1.A,M,9,NOV,,,9", "loads.csv: row 2: a block is longer than the day"),
        (",M,3,NOV", "row 2: the class is missing"),
        ("1.A,,3,NOV", "row 2: the subject is missing"),
        ("1.A,M,0,NOV", "the table has no lessons"),
    ] {
        refused(row, "", cause);
    }
    TIMETABLE
        .call(["solve", "-"])
        .stdin("class,day,hour,subject\n1.A,Mon,1,M\n")
        .refused("it is a timetable");
}

#[test]
fn a_total_is_no_load_and_a_doubtful_name_is_told() {
    let (call, _folder) = solve_rows("1.A,M,2 h,NOV\n1.B,M,1,Nov\nTotal,,3,\n", "");
    assert_eq!(hours(&call.warns("\"NOV\" and \"Nov\" differ only in case").stdout).len(), 3);
    for (rows, names) in [
        ("1.A,M,1,Novák\n1.B,M,1,Novak\n", "\"Novák\" and \"Novak\""),
        ("1.A,M,1,NOV\n1.B,M,1,ＮＯＶ\n", "\"NOV\" and \"ＮＯＶ\""),
        ("1.A,Aj,1,ANG,A1\n1.A,AJ,1,BRI,A1\n", "\"Aj\" and \"AJ\""),
    ] {
        let (call, _folder) = solve_rows(rows, "");
        call.warns(names);
    }
}

#[test]
fn bad_rules_name_their_lines() {
    for (rules, cause) in [
        (
            "[[must]]\nteacher = 'NOW'\nmax_days = 1",
            "rules.toml: line 2, at must.teacher: the loads have no \"NOW\"",
        ),
        ("[[must]]\nteacher = 'NOV'\nmax_day = 1", "did you mean \"max_days\""),
        ("[[must]]\nteacher = 'NOV'", "the rule asks for nothing"),
        ("[[must]]\nsubject = 'M'\nmax_days = 1", "needs a teacher or a class"),
        ("[[must]]\nnot_at = 'So'", "\"So\" is none of the days"),
        ("[[must]]\nnot_at = 'Po 7-9'", "is no hour or range of hours from 1 to 8"),
        ("[[must]]\npin = 'Po'", "is not one day and hour"),
        ("[[must]]\npin = ['Po 1', 'Út 1', 'St 1']", "has fewer lessons than that: 2"),
        ("[[wish]]\nnot_at = 'Po'\nweight = 11", "no whole number from 1 to 10"),
        ("hours = 61", "at most 35 days of 60 hours"),
    ] {
        refused("1.A,M,2,NOV\n", rules, cause);
    }
}

#[test]
fn a_problem_past_the_limits_is_refused() {
    let rows: String = (0..300).map(|class| format!("C{class},M,70,T{class}\n")).collect();
    refused(&rows, "", "more than 20000 lessons");
    let groups: String = (0..12).map(|group| format!("1.A,S{group},1,T,G{group}\n")).collect();
    refused(&groups, "", "can be combined in more than 1024 ways");
}

#[test]
fn no_file_is_replaced_without_force() {
    let (call, folder) = solve_rows("1.A,M,2,NOV\n", "");
    folder.write("out.csv", "mine");
    call.clone().args(["-o", "out.csv"]).refused("out.csv exists; --force replaces it");
    assert_eq!(folder.read("out.csv"), "mine");
    call.clone().args(["-o", "out.xlsx"]).refused("the result is a .csv file");
    call.args(["-o", "out.csv", "--force"]).run().success();
    assert_eq!(hours(&folder.read("out.csv")).len(), 2);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_best_timetable_so_far() {
    let folder = school(&fixture("solve/uvazky.csv"), "");
    let call =
        solve(&folder).args(["-o", "out.csv", "--time", "600", "--threads", "1", "--lang", "en"]);
    let mut terminal = call.terminal(100, 60);
    terminal.wait_for("Ctrl-C takes this timetable");
    terminal.signal("INT");
    assert_eq!(terminal.finish(), 130);
    check(&folder, &folder.read("out.csv")).run().success();
}

#[test]
fn a_file_of_fets_comes_back_with_every_activity_locked() {
    let input = fixture("solve/school.fet");
    let output = solve_fet(&input).run().success();
    // Four lessons on three days, at 95%.
    assert!(output.stderr.contains("MinDaysBetweenActivities – 1 (Maths, 1A, Ada)"), "{output}");
    let solved = output.stdout;
    assert!(input.lines().all(|line| solved.contains(line)));
    assert_eq!(solved.matches("<ConstraintActivityPreferredStartingTime>").count(), 11);
    assert_eq!(solved.matches("<Room>Studio</Room>").count(), 2);
    assert!(solved.contains("<Real_Room>Gym</Real_Room>\n\t<Real_Room>Yard</Real_Room>"));
    TIMETABLE.call(["check", "-"]).stdin(&solved).run().success();
    assert_eq!(solve_fet(&solved).run().success().stdout, solved);
}

#[test]
fn a_virtual_room_holds_as_many_activities_as_its_real_ones() {
    const END: &str = "</Space_Constraints_List>";
    let must = |name: &str, body: &str| {
        let weight = "<Weight_Percentage>100</Weight_Percentage>";
        format!("<Constraint{name}>{weight}{body}</Constraint{name}>")
    };
    let in_any = |subject| {
        must("SubjectPreferredRoom", &format!("<Subject>{subject}</Subject><Room>Any</Room>"))
    };
    let room = "<Room><Name>Any</Name><Virtual>true</Virtual><Set_of_Real_Rooms>\
                <Real_Room>Gym</Real_Room><Real_Room>Yard</Real_Room></Set_of_Real_Rooms></Room>";
    let together = must(
        "ActivitiesSameStartingTime",
        "<Activity_Id>8</Activity_Id><Activity_Id>9</Activity_Id>",
    );
    let input = fixture("solve/school.fet")
        .replace("</Rooms_List>", &format!("{room}</Rooms_List>"))
        .replace("</Time_Constraints_List>", &format!("{together}</Time_Constraints_List>"))
        .replace(END, &(in_any("French") + &in_any("German") + END));
    let solved = solve_fet(&input).run().success().stdout;
    assert_eq!(solved.matches("\t<Room>Any</Room>").count(), 2);

    let time = |hour| format!("<Time><Day>Tue</Day><Hour>{hour}</Hour></Time>");
    let tuesday: String = (1..=4).map(time).collect();
    let times = tuesday.replace("Tue", "Wed") + &tuesday;
    let closed = must("RoomNotAvailableTimes", &format!("<Room>Any</Room>{times}"));
    solve_fet(&input.replace(END, &(closed + END))).refused("RoomNotAvailableTimes, Any");
}

#[test]
fn a_solved_file_of_fets_is_kept() {
    let folder = Folder::new();
    let input = fixture("solve/school.fet");
    folder.write("old.fet", solve_fet(&input).run().success().stdout);
    let call = TIMETABLE.call(["solve", "-", "--keep", "old.fet", "--first"]).within(&folder);
    let output = call.stdin(input).run().success();
    assert!(output.stderr.contains("Lessons moved: 0"), "{output}");
    assert_eq!(output.stdout, folder.read("old.fet"));
}

#[test]
fn what_is_not_known_of_fets_is_refused_by_name() {
    let input = fixture("solve/school.fet");
    let changed = |old, new| solve_fet(&input.replace(old, new));
    changed("StudentsMaxGapsPerWeek", "StudentsMaxRoomChangesPerDay")
        .refused("\"StudentsMaxRoomChangesPerDay\"");
    changed("<Max_Gaps>", "<But_Once>true</But_Once><Max_Gaps>")
        .refused("has the setting \"But_Once\"");
    changed("Official", "Terms").refused("only FET's official mode");
    changed("<Teacher_Name>Bo", "<Teacher_Name>Bob")
        .refused("there is no \"Bob\" in <Teachers_List>");
    changed("<Capacity>25", "<Capacity>15")
        .refused("no room both meets every constraint on the activity 7");
    changed("<Max_Days_Per_Week>2", "<Max_Days_Per_Week>1")
        .refused("Bo has 5 hours, and only 4 are open");
}

#[test]
fn fet_7s_shorter_names_are_read_and_written() {
    let input =
        fixture("solve/school.fet").replace("6.8.5", "7.0.0").replace("Teacher_Name", "Teacher");
    let input = input.replace("Preferred_Day", "Day").replace("Preferred_Hour", "Hour");
    let solved = solve_fet(&input).run().success().stdout;
    assert!(solved.contains("\n\t<Day>") && !solved.contains("Preferred_Day"));
}
