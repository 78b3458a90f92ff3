//! Nothing is lost: to a rebuild of a site, or to a misnamed output.

use test_support::Folder;

use crate::*;

const TERM: [&str; 2] = ["--term", "2026-09-01..2027-06-30"];

fn build(name: &str, folder: &Folder) -> Call {
    case(name).arg("--out-dir").arg(folder.path())
}

fn teachers(folder: &Folder) -> Vec<String> {
    let mut names = folder.names();
    names.retain(|name| name.starts_with("teacher-sa") && name.ends_with(".html"));
    names
}

fn whose(folder: &Folder, page: &str) -> String {
    texts(&folder.read(page), "<title", "</title>").remove(0)
}

#[test]
fn a_published_address_stays_with_its_owner() {
    let folder = Folder::new();
    build("addr-1.csv", &folder).quietly();
    for _ in 0..2 {
        build("addr-2.csv", &folder).quietly();
        assert_eq!(whose(&folder, "teacher-sa.html"), "Rozvrh Ša");
        assert_eq!(teachers(&folder).len(), 2);
    }
}

#[test]
fn so_does_one_whose_page_does_not_mark_its_owner() {
    let folder = Folder::new();
    let page =
        "<!DOCTYPE html>\n<!-- X-TIMETABLE-GEN:teacher-sa.html -->\n<title>Rozvrh Ša | ZŠ</title>";
    folder.write("teacher-sa.html", page);
    build("addr-2.csv", &folder).quietly();
    assert_eq!(whose(&folder, "teacher-sa.html"), "Rozvrh Ša");
}

#[test]
fn a_suffix_stays_when_the_rival_has_gone() {
    let folder = Folder::new();
    build("addr-2.csv", &folder).quietly();
    let before = teachers(&folder);
    build("addr-1.csv", &folder).warns("removed 1 file");
    let [after] = &teachers(&folder)[..] else { panic!("one teacher is left") };
    assert!(before.contains(after) && whose(&folder, after) == "Rozvrh Ša");
}

#[test]
fn a_rebuild_says_what_it_has_removed() {
    let folder = Folder::new();
    build("addr-1.csv", &folder).args(TERM).quietly();
    build("addr-1.csv", &folder).args(TERM).quietly();
    let before = folder.names().len();
    let said = build("addr-1.csv", &folder)
        .warns("warning: every calendar of the site was removed")
        .stderr;
    assert!(said.contains(&format!("removed {} files", before - folder.names().len())), "{said}");
    assert!(!said.contains("most pages"));
    build("addr-1.csv", &folder).args(["--class", "1.A"]).warns("warning: most pages of the site");
}

#[test]
fn the_next_build_removes_the_drafts_of_a_killed_one() {
    let folder = Folder::new();
    build("addr-1.csv", &folder).quietly();
    let mut expected = folder.names();
    folder.write(".tmpAb12Cd", &folder.read("index.html").as_bytes()[..100]);
    folder.write(".tmpEf34Gh", "");
    folder.write(".tmpmynote", "somebody's own");
    build("addr-1.csv", &folder).quietly();
    expected.insert(0, ".tmpmynote".to_owned());
    assert_eq!(folder.names(), expected);
}

#[test]
fn a_site_warns_of_lessons_with_no_class() {
    build("blank-class.csv", &Folder::new()).warns("left out for having no class: 1 lesson");
}

#[test]
fn no_output_goes_under_the_name_of_another_kind_of_file() {
    let folder = Folder::new();
    folder.write("school.xlsx", "a workbook");
    let call = given(SAMPLE).within(&folder);
    for name in ["school.xlsx", "a.PDF", "a.docx", "a.png", "a.ods"] {
        call.clone().args(["-o", name]).run().failure(2, "timetable-gen writes no .");
    }
    call.clone().args(["-o", "a.html", "--format", "csv"]).run().failure(2, "--format html");
    assert_eq!((folder.names().len(), folder.read("school.xlsx").as_str()), (1, "a workbook"));
    for name in ["page", "page.txt", "page.php", "1.A"] {
        call.clone().args(["-o", name]).quietly();
    }
}

#[test]
fn a_title_needs_a_site_with_or_without_an_output() {
    let folder = Folder::new();
    let call = given(SAMPLE).args(["--title", "ZŠ"]).within(&folder);
    call.run().failure(2, "needs --out-dir");
    call.args(["-o", "a.html"]).run().failure(2, "needs --out-dir");
}
