//! Years, groups and subgroups, from a solved file of FET.

use test_support::Folder;

use crate::*;

fn solved() -> Call {
    given(fixture("solved.fet"))
}

fn page_of(class: &str) -> Vec<String> {
    let page = solved().args(["--class", class]).quietly();
    assert_eq!(captions(&page), [format!("Rozvrh {class}")]);
    boxes(&page)
}

#[test]
fn each_class_has_the_lessons_of_its_year_and_of_its_parts() {
    let expected = [
        "7A|Luni|1|Choir|Pop|Hall|||1",
        "7A|Luni|2|Maths|Pop||||2",
        "7A|Marti|1|Lab|Stan + Radu|L1 + L2|7A1||2",
        "7B|Luni|1|Choir|Pop|Hall|||1",
        "7B|Marti|1|Lab|Stan + Radu|L1 + L2|||2",
        "8C|Luni|1|Art|Stan||||3",
        "8C|Marti|3|French|Radu||8C Fr||1",
    ];
    assert_eq!(solved().lessons(), expected);
    let version_7 = fixture("solved.fet").replace("Preferred_", "");
    assert_eq!(given(version_7).lessons(), expected);
    let version_5 = ["<Day>", "</Day>", "<Hour>", "</Hour>"]
        .iter()
        .fold(fixture("solved.fet"), |text, tag| text.replace(tag, ""))
        .replace("<fet ", "<!DOCTYPE FET><fet ");
    assert_eq!(given(version_5).lessons(), expected);
}

#[test]
fn any_set_of_pupils_has_a_timetable() {
    assert_eq!(page_of("7A1"), ["Choir Pop (Hall)", "Maths Pop", "Lab Stan, Radu (L1, L2)"]);
    assert_eq!(page_of("7A2"), ["Choir Pop (Hall)", "Maths Pop"]);
    assert_eq!(
        page_of("7"),
        ["Choir Pop (Hall)", "Maths Pop [7A]", "Lab Stan, Radu (L1, L2) [7A1, 7B]"]
    );
    assert_eq!(page_of("7B Automatic Subgroup"), page_of("7B"));
    assert_eq!(page_of("8C girls"), ["Art Stan", "French Radu [8C Fr]"]);
    assert_eq!(page_of("8C girls De"), ["Art Stan"]);
}

#[test]
fn a_year_with_no_parts_is_a_class() {
    let text = fixture("solved.fet")
        .replace("<Year><Name>7</Name>", "<Year><Name>9</Name></Year><Year><Name>7</Name>");
    let school = given(text.replace("<Students>8C</Students>", "<Students>9</Students>"));
    assert!(school.clone().lessons().contains(&"9|Luni|1|Art|Stan||||3".to_owned()));
    assert_eq!(
        boxes(&school.args(["--class", "9 Automatic Group Automatic Subgroup"]).quietly()),
        ["Art Stan"]
    );
}

#[test]
fn a_subgroup_is_in_each_of_its_groups() {
    let chosen = |group| boxes(&solved().args(["--class", "8C", "--group", group]).quietly()).len();
    assert_eq!([chosen("8C boys Fr"), chosen("8C boys De"), chosen("8C Fr")], [2, 1, 2]);
}

#[test]
fn a_site_has_a_page_for_each_class_and_none_for_its_parts() {
    let folder = Folder::new();
    solved().arg("--out-dir").arg(folder.path()).quietly();
    let mut classes = folder.names();
    classes.retain(|name| name.starts_with("class-"));
    assert_eq!(classes, ["class-7a.html", "class-7b.html", "class-8c.html"]);
}

#[test]
fn a_teacher_sees_each_class_with_its_own_group() {
    let page = solved().args(["--teacher", "Radu"]).quietly();
    assert_eq!(boxes(&page), ["Lab 7A [7A1], 7B (L1, L2)", "French 8C [8C Fr]"]);
}

#[test]
fn names_that_look_nested_are_warned_of_without_their_sets() {
    case("fet-subgroups.csv").warns(r#""7B G1" looks like a part of "7B""#);
    let fet = |[one, other]: [&str; 2]| {
        given(format!(
            "Activity Id,Day,Hour,Students Sets,Subject\n1,Mon,1,{one},M\n2,Mon,2,{other},M"
        ))
    };
    for nested in [["7", "7a"], ["07a", "07a1"], ["09e", "09en"], ["IX", "IX-B"]] {
        fet(nested).warns("looks like a part of");
    }
    for apart in [["1", "10"], ["X", "XI"], ["7A", "7B"]] {
        fet(apart).quietly();
    }
}

#[test]
fn fets_input_is_told_from_its_solution() {
    given(fixture("solved.fet").replace(">100<", ">99<"))
        .refused("5 of 5 activities have no time; generate the timetable in FET");
    given("<Activities_Timetable/>").refused("give the file *_data_and_timetable.fet");
    given(fixture("solved.fet").replace("<Duration>3", "<Duration>4"))
        .refused("line 22: the activity goes on after the last hour");
}
