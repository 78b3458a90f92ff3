//! Making a timetable: the loads, the rules, the search, the grid, and taking the draft.

use std::thread;
use std::time::Duration;

use super::*;

const LOADS: &str = "tvorba/uvazky.csv";
const RULES: &str = "tvorba/pravidla.toml";
const DRAFT: &str = "tvorba/navrh.csv";
/// Its lessons are numbered from 0 to 4 for 1.A, and from 5 to 7 for 1.B.
const SMALL: &str = "třída;předmět;hodin;učitel\n1.A;M;3;NOV\n1.A;Čj;2;DVO\n1.B;M;3;NOV";

impl Desk {
    /// A school that has no timetable.
    fn begun() -> Self {
        let (mut server, school) = (Server::start(["--today", DAY]), Folder::new());
        let fields = [("title", "ZŠ Lipová"), ("folder", school.path().to_str().unwrap())];
        let founded = server.form(&format!("{}begin", server.entrance), &fields);
        server.entrance = founded.location.strip_suffix("loads").unwrap().to_owned();
        Self { server, school }
    }

    fn drop_loads(&self, name: &str, text: &str) -> String {
        let path = format!("{}files", self.server.entrance);
        let answer = self.server.multipart(&path, &[], &[("file", name, text)]);
        assert!(answer.location.ends_with("/loads-file"), "{}", answer.location);
        self.page("loads-file")
    }

    fn with_loads(self, text: &str) -> Self {
        let token = hidden(&self.drop_loads("u.csv", text), "token");
        self.send("loads-file", "loads-file", &[("token", &token)]);
        self
    }

    /// The hidden fields of the forms on a page, as it is now.
    fn drawn(&self, page: &str) -> [(String, String); 2] {
        let page = self.page(page);
        ["seen", "back"].map(|name| (name.to_owned(), hidden(&page, name)))
    }

    #[track_caller]
    fn send(&self, page: &str, form: &str, fields: &[(&str, &str)]) {
        self.step(form, &[&borrowed(&self.drawn(page)), fields].concat());
    }

    #[track_caller]
    fn send_in_vain(&self, page: &str, form: &str, fields: &[(&str, &str)], cause: &str) {
        self.refused(form, &[&borrowed(&self.drawn(page)), fields].concat(), cause);
    }

    /// Stops at the first timetable.
    fn solve(&self, fields: &[(&str, &str)]) -> String {
        self.step("search", &[fields, &[("back", "plan")]].concat());
        while self.page("search").contains("Hledám") {
            thread::sleep(Duration::from_millis(10));
        }
        self.step("stop", &[("back", "plan")]);
        self.page("plan")
    }

    fn undo(&self) {
        let page = self.page("history");
        let step = page.split("id=\"undo\" name=\"step\" value=\"").nth(1).unwrap();
        self.step("undo", &[("step", step.split('"').next().unwrap()), ("back", "plan")]);
    }
}

fn hidden(page: &str, name: &str) -> String {
    let rest = page.split(&format!("name=\"{name}\" value=\"")).nth(1).unwrap();
    rest.split('"').next().unwrap().to_owned()
}

/// The fields of one row of the form of loads, whose cells are given with semicolons.
fn row<'a>(number: &'a str, cells: &'a str) -> Vec<(&'a str, &'a str)> {
    [("row", number)].into_iter().chain(cells.split(';').map(|cell| ("cell", cell))).collect()
}

fn teacher<'a>(name: &'a str, more: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    [&[("kind", "teacher"), ("name", name)], more].concat()
}

#[test]
fn a_school_with_no_timetable_makes_one_that_the_command_line_accepts() {
    let mut desk = Desk::begun();
    assert!(desk.page("start").contains("Rozvrh už mám"));
    desk.refused("publish", &[("back", "plan")], "ještě nemá rozvrh");
    desk = desk.with_loads(&fixture("solve/uvazky.csv"));
    desk.send("rules", "rules", &teacher("ZLM", &[("must", "Pá"), ("max_hours", "4")]));
    desk.send("rules", "add-division", &[("group", "N"), ("group", "F")]);
    desk.send("rules", "add-rule", &[("subject", "M"), ("demand", "at"), ("times", "1-4")]);
    desk.send_in_vain("plan", "take", &[], "nemají místo");
    desk.solve(&[]);
    desk.send("plan", "place", &[("lesson", "0"), ("time", "Út 2")]);

    desk.server.kill();
    desk.server = Desk::serve(&desk.school);
    assert!(desk.solve(&[("mends", "on")]).contains("Vše je rozmístěno"));
    assert!(desk.school.read(DRAFT).contains("6.A;Út;2;M;ZLM;11;;;1;x"));
    desk.send("plan", "take", &[]);
    let check = ["check", "timetable.toml", "--loads", LOADS, "--rules", RULES];
    desk.set(
        &[1, 2, 3, 4, 5, 6, 7, 8].map(bell).each_ref().map(|(name, text)| (&**name, "", &**text)),
    );
    TIMETABLE.call(check).within(&desk.school).run().success();
    desk.build();
    assert!(desk.page("plan").contains("je rozvrhem školy od 1. 9. 2026"));

    // The bells, and then the timetable.
    (0..2).for_each(|_| desk.undo());
    assert!(desk.page("start").contains("Rozvrh už mám"));
}

fn bell(hour: usize) -> (String, String) {
    (format!("hours/{hour}"), format!("{0}:00 – {0}:45", hour + 7))
}

#[test]
fn typed_loads_keep_what_excel_has_added_and_a_bad_row_is_named_as_she_sees_it() {
    let desk = Desk::begun();
    let class = |name| vec![("of", name)];
    let rows =
        [class("1.A"), row("", ";M;4;NOV;;;2+2;"), row("", ";;;;;;;"), row("", "-;Porada;1;NOV")];
    desk.send("loads", "loads", &rows.concat());
    let headings = "\u{feff}třída;předmět;hodin;učitel;skupina;učebna;bloky;týden";
    assert_eq!(
        desk.school.read(LOADS),
        format!("{headings}\r\n1.A;M;4;NOV;;;2+2;\r\n–;Porada;1;NOV;;;;\r\n")
    );

    let stale = desk.drawn("loads");
    desk.school.write(
        LOADS,
        "třída,předmět,hodin,učitel,moje\n1.A,M,4,NOV,a\n1.A,F,1,DVO,b\n1.B,M,1,NOV,c\n",
    );
    let edit =
        [class("1.A"), row("2", "1.A;M;3;NOV;;Lab"), row("3", "1.A;F;1;DVO"), vec![("gone", "on")]]
            .concat();
    desk.refused("loads", &[borrowed(&stale), edit.clone()].concat(), "mezitím změnilo");
    desk.send("loads", "loads", &edit);
    assert!(desk.school.read(LOADS).ends_with("moje,učebna\n1.A,M,3,NOV,a,Lab\r\n1.B,M,1,NOV,c\n"));
    let bad = [class("1.A"), row("", ";Aj;tři;FRA;A1")].concat();
    desk.send_in_vain("loads", "loads", &bad, "1.A Aj A1: ");
    desk.send("loads", "loads", &[class("1.A"), row("", ";Z;1;NOV,DVO")].concat());
    assert!(desk.page("loads").contains("<li>1.A Z: "));
}

#[test]
fn dropped_loads_with_a_fault_name_its_row_and_replace_nothing() {
    let desk = Desk::begun().with_loads(SMALL);
    let page = desk.drop_loads("nové.csv", &format!("{SMALL}\n1.B;F;x;NOV"));
    assert!(page.contains("nové.csv: řádek 5") && !page.contains("Nahradit"));
    desk.send_in_vain("loads", "loads-file", &[("token", &hidden(&page, "token"))], "řádek 5");
    let page = desk.drop_loads("další.csv", "class,subject,hours,teacher\n2.A,F,1.5,RYC");
    desk.send("loads", "loads-file", &[("token", &hidden(&page, "token")), ("adds", "on")]);
    assert!(desk.school.read(LOADS).ends_with("1.B;M;3;NOV;;;;\r\n2.A;F;1,5;RYC;;;;\r\n"));
}

#[test]
fn she_reads_why_there_is_no_timetable_with_no_word_of_files_or_keys() {
    let desk = Desk::begun().with_loads(SMALL);
    let days = ["Po", "Út", "St", "Čt", "Pá 1-3"].map(|day| ("must", day));
    desk.send("rules", "rules", &teacher("NOV", &days));
    let page = desk.page("plan");
    assert!(page.contains("NOV: potřebných hodin je 6, ale možných jen 5"), "{page}");
    assert!(page.contains("kvůli: NOV: nemůže Po, Út, St, Čt, Pá 1-3") && !page.contains("toml"));
    assert!(!page.contains("action=\"search\""));

    desk.send("rules", "remove-rule", &[("rule", "0")]);
    desk.undo();
    assert!(desk.page("plan").contains("Znovu platí: NOV: nemůže Po"));
    // Counting passes, but both classes would need her first hour.
    desk.send("rules", "rules", &teacher("NOV", &days[..4]));
    desk.send("rules", "rules", &teacher("DVO", &[("must", "Pá")]));
    desk.step("search", &[("back", "plan")]);
    desk.step("stop", &[("back", "plan")]);
    let page = desk.page("plan");
    assert!(page.contains("notice reasons") && !page.contains("toml"), "{page}");
    assert!(!page.contains("Vše je rozmístěno"));
}

#[test]
fn a_rule_outlasts_its_teacher_and_a_shorter_day() {
    let desk = Desk::begun().with_loads(SMALL);
    desk.send(
        "rules",
        "rules",
        &teacher("DVO", &[("wish", "Po 6"), ("wish", "Po 7"), ("must", "Pá")]),
    );
    desk.send("rules", "week", &[("first", "1"), ("last", "6")]);
    let rules = desk.school.read(RULES);
    assert!(rules.contains("not_at = \"Po 6\"") && rules.contains("not_at = \"Pá\""), "{rules}");
    desk.send_in_vain(
        "rules",
        "week",
        &[("first", "1"), ("last", "6"), ("lunch", "9")],
        "od 1 do 6",
    );
    let desk = desk.with_loads(&SMALL.replace("DVO", "RYC"));
    assert!(desk.page("rules").contains("které se neuplatní") && desk.school.read(RULES) == rules);
    assert!(desk.solve(&[]).contains("Vše je rozmístěno"));
}

#[test]
fn a_move_is_refused_where_a_rule_or_a_pin_forbids_it_or_from_a_stale_tab() {
    let desk = Desk::begun().with_loads(SMALL);
    desk.send("rules", "rules", &teacher("NOV", &[("must", "Pá")]));
    let (stale, to) = (desk.drawn("plan"), |lesson, time| [("lesson", lesson), ("time", time)]);
    desk.send("plan", "place", &to("0", "Po 1"));
    desk.refused("place", &[&borrowed(&stale)[..], &to("3", "Út 1")].concat(), "Mezitím");
    desk.send_in_vain("plan", "place", &to("5", "Pá 1"), "NOV: nemůže Pá");
    desk.send_in_vain("plan", "place", &to("5", "Po 1"), "připnutá hodina 1.A M (NOV)");
    desk.send_in_vain("plan", "place", &to("99", "Po 1"), "Mezitím");
    let page = desk.page("plan?class=1.B&lesson=5");
    assert_eq!(page.matches("target closed").count(), 8 + 1);

    desk.send("plan", "pin", &[("lesson", "0"), ("pins", "false")]);
    desk.send("plan", "place", &to("5", "Po 1"));
    assert!(desk.school.read(DRAFT).ends_with("připnuto\r\n1.B;Po;1;M;NOV;;;;1;x\r\n"));
    desk.undo();
    assert!(desk.school.read(DRAFT).ends_with("připnuto\r\n1.A;Po;1;M;NOV;;;;1;\r\n"));
}

#[test]
fn a_search_does_not_overwrite_what_changed_while_it_ran() {
    let desk = Desk::begun().with_loads(&fixture("solve/uvazky.csv"));
    desk.step("search", &[("back", "plan")]);
    desk.refused("search", &[("back", "plan")], "Právě se hledá");
    desk.send_in_vain("plan", "place", &[("lesson", "0"), ("time", "Po 1")], "Právě se hledá");
    desk.send("rules", "rules", &teacher("ZLM", &[("must", "Pá")]));
    desk.step("stop", &[("back", "plan")]);
    assert!(
        desk.page("plan").contains("výsledek neuložil") && !desk.school.path().join(DRAFT).exists()
    );
}

#[test]
fn in_february_the_draft_begins_as_the_schools_timetable_and_leaves_the_site_alone() {
    let desk = Desk::new();
    let of_site = desk.seen();
    let desk = desk.with_loads(&fixture("solve/uvazky.csv"));
    desk.send("rules", "add-division", &[("group", "N"), ("group", "F")]);
    desk.send("plan", "copy-timetable", &[]);
    let first = desk
        .school
        .read("jaro.csv")
        .lines()
        .nth(1)
        .unwrap()
        .split(';')
        .take(5)
        .collect::<Vec<_>>()
        .join(";");
    assert!(desk.school.read(DRAFT).contains(&first), "{first}");
    // The school's bells end with the seventh hour.
    desk.send("plan", "place", &[("lesson", "0"), ("time", "Po 8")]);
    desk.send_in_vain("plan", "take", &[("from", "2027-03-01")], "Zvonění");
    desk.undo();
    assert!(desk.solve(&[("mends", "on")]).contains("Vše je rozmístěno"));
    assert_eq!(desk.seen(), of_site);
    desk.set(&[("hours/8", "", "14:35 – 15:20")]);
    desk.send("plan", "take", &[("from", "2027-03-01")]);
    assert!(
        desk.page("files").contains("rozvrh-2027-03-01.csv")
            && desk.page("plan").contains("od 1. 3. 2027")
    );
}

#[test]
fn an_hour_beyond_the_bells_gets_its_time_as_the_draft_is_taken() {
    let desk = Desk::begun().with_loads("třída;předmět;hodin;učitel\n1.A;M;1;NOV");
    desk.send("plan", "place", &[("lesson", "0"), ("time", "Po 1")]);
    desk.send("plan", "take", &[]);
    desk.set(&[("hours/1", "", "8:00 – 8:45")]);
    desk.send("plan", "place", &[("lesson", "0"), ("time", "Po 8")]);
    assert!(desk.page("plan").contains("name=\"bells\" rows=\"1\" required>8 14:"));
    desk.send_in_vain("plan", "take", &[("from", "2027-03-01"), ("bells", "8")], "Zvonění");
    desk.send("plan", "take", &[("from", "2027-03-01"), ("bells", "8 15:00 – 15:45")]);
    desk.build();
    assert!(desk.page("settings").contains("15:00 – 15:45"));
    desk.send("plan", "place", &[("lesson", "0"), ("time", "Út 8")]);
    assert!(!desk.page("plan").contains("name=\"bells\""));
}

#[test]
fn the_unmet_wishes_of_others_are_folded_away() {
    let desk = Desk::begun().with_loads("třída;předmět;hodin;učitel\n1.A;M;1;NOV\n1.B;F;1;DVO");
    for (lesson, name) in [("0", "NOV"), ("1", "DVO")] {
        desk.send("rules", "rules", &teacher(name, &[("wish", "Po")]));
        desk.send("plan", "place", &[("lesson", lesson), ("time", "Po 1")]);
    }
    let page = desk.page("plan?class=1.B");
    let (own, others) = page.split_once("other-wishes").unwrap();
    assert!(own.contains("DVO: nemůže Po") && !own.contains("NOV: nemůže Po"), "{own}");
    assert!(others.contains("NOV: nemůže Po"));
}

#[test]
fn the_next_year_may_begin_with_this_ones_loads_and_no_timetable() {
    let (mut desk, next) = (Desk::new().with_loads(SMALL), Folder::new());
    desk.send("rules", "rules", &teacher("NOV", &[("must", "Pá")]));
    desk.solve(&[]);
    let fields = [("folder", next.path().to_str().unwrap())];
    let founded =
        desk.server.multipart(&format!("{}next-year", desk.server.entrance), &fields, &[]);
    desk.server.entrance = founded.location.strip_suffix("setup").unwrap().to_owned();
    assert!([LOADS, RULES].iter().all(|name| next.read(name) == desk.school.read(name)));
    assert!(desk.page("plan").contains("Zatím prázdný"));
    desk.solve(&[]);
    desk.send("plan", "take", &[]);
    assert!(desk.page("day").contains("Středa 1. 9. 2027"));
}

#[test]
fn names_in_the_loads_stay_text() {
    const MARKUP: &str = "<img src=x>\"'";
    let desk = Desk::begun();
    let cells = format!(";=1+1;1;{MARKUP};{MARKUP};{MARKUP}");
    desk.send("loads", "loads", &[vec![("of", MARKUP)], row("", &cells)].concat());
    desk.send("rules", "rules", &teacher(MARKUP, &[("must", "Pá")]));
    desk.solve(&[]);
    for page in ["loads", "rules", "plan", "plan?lesson=0", "history"].map(|page| desk.page(page)) {
        assert!(!page.contains("<img") && page.contains("&lt;img"));
    }
    assert!([LOADS, DRAFT].iter().all(|table| desk.school.read(table).contains(";'=1+1;")));
}
