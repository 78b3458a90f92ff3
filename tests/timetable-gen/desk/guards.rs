//! Who may come in, what a request can reach, and text that stays text.

use super::server::{FORM, encoded, headers};
use super::*;

const PAGES: [&str; 21] = [
    "",
    "day",
    "files",
    "dropped",
    "reading?timetable=0",
    "setup",
    "settings",
    "history",
    "web",
    "site/index.html",
    "status",
    "sheet?date=2026-11-10",
    "statement",
    "statement.html",
    "statement.csv",
    "start",
    "loads",
    "loads-file",
    "rules",
    "plan",
    "search",
];
const FORMS: [&str; 27] = [
    "away",
    "back",
    "pick",
    "propose",
    "change",
    "move",
    "remove-row",
    "files",
    "dropped",
    "remove-file",
    "settings",
    "undo",
    "publish",
    "loads",
    "loads-file",
    "rules",
    "week",
    "add-rule",
    "add-division",
    "remove-rule",
    "place",
    "pin",
    "set-aside",
    "copy-timetable",
    "search",
    "stop",
    "take",
];

#[test]
fn without_the_secret_or_from_another_origin_nothing_is_read_or_changed() {
    let desk = Desk::new();
    desk.away("ZLM", DAY, "nemoc");
    let (before, good) = (files_in(desk.school.path()), desk.server.entrance.clone());
    let secret = good.split('/').nth(1).unwrap();
    let folder = desk.school.path().to_str().unwrap();
    let body = encoded(&[
        ("date", DAY),
        ("until", DAY),
        ("kind", "teacher"),
        ("name", "CAR"),
        ("step", "0"),
        ("back", "day"),
        ("folder", folder),
    ]);
    let own = headers(FORM, &body);

    let mut requests: Vec<_> = PAGES.iter().map(|page| format!("GET {good}{page}")).collect();
    requests
        .extend(FORMS.iter().chain(&["zip", "next-year"]).map(|form| format!("POST {good}{form}")));
    requests.extend([
        format!("GET /{secret}/"),
        format!("POST /{secret}/open"),
        format!("POST /{secret}/found"),
        format!("POST /{secret}/begin"),
    ]);
    for request in &requests {
        for (request, headers) in [
            (request.replace(secret, &"0".repeat(secret.len())), own.clone()),
            (request.replace(&format!("/{secret}"), ""), own.clone()),
            (request.clone(), format!("{own}Origin: http://school.example\r\n")),
            (request.clone(), format!("{own}Origin: http://localhost:1\r\n")),
            (request.clone(), format!("{own}Origin: null\r\n")),
            (request.clone(), own.replace("localhost", "school.example")),
        ] {
            let answer = desk.server.send(&request, &headers, &body);
            assert!(matches!(answer.status, 403 | 404), "{request}: {}", answer.status);
            assert!(
                !answer.text().contains(secret) && !answer.text().contains("Výmysl"),
                "{request}"
            );
        }
    }
    for request in ["GET /changes", "GET /timetable.html", "POST /upload?title=a", "GET /enter/0"] {
        let text = desk.server.ask(request, "").text();
        assert!(
            !text.contains("ZLM") && !text.contains(secret) && !text.contains(folder),
            "{request}"
        );
    }
    assert!(files_in(desk.school.path()) == before);
}

#[test]
fn no_name_setting_or_list_of_steps_reaches_outside_the_folder() {
    let server = Server::start(["--today", DAY]);
    let (found, lessons) = (format!("{}found", server.entrance), fixture("school.csv"));
    let parent = Folder::new();
    let folder = parent.path().join("school");
    let fields = [("folder", folder.to_str().unwrap())];
    assert_eq!(
        server
            .multipart(&found, &fields, &[("file", "timetable.toml", "css = '/etc/hostname'")])
            .status,
        422
    );
    let files =
        [("file", "../../out.csv", &*lessons), ("changes", "/tmp/../.desk", "datum;poznámka\n")];
    assert_eq!(server.multipart(&found, &fields, &files).status, 303);
    let names: Vec<_> = files_in(parent.path())
        .into_keys()
        .filter(|it| it.extension().is_none_or(|it| it != "cmd"))
        .collect();
    assert_eq!(
        names,
        ["school/soubory/desk", "school/soubory/out.csv", "school/timetable.toml"]
            .map(PathBuf::from)
    );

    let desk = Desk::new();
    for (setting, cause) in [
        (("out_dir", "web", "../web"), "uvnitř složky školy"),
        (("css", "", "/etc/hostname"), "neexistuje"),
        (("timetable/0/files", "podzim.csv", "../other.csv"), "neexistuje"),
    ] {
        desk.refused("settings", &borrowed(&Desk::settings(&[setting])), cause);
    }
    desk.set(&[("title", "ZŠ Na Výmyslu", "Jiná")]);
    let history = desk.school.read(".desk/history.jsonl");
    desk.school
        .write(".desk/history.jsonl", history.replace("timetable.toml", "../timetable.toml"));
    desk.refused("undo", &[("step", "0"), ("back", "day")], "nejde vrátit");
    let answer = desk.post("settings", &[("back", "//school.example")]);
    assert_eq!(answer.location, desk.server.entrance);
}

#[test]
fn names_and_notes_stay_text_in_pages_and_in_tables() {
    const MARKUP: &str = "<img src=x>";
    let desk = Desk::new();
    let text = format!("=1+1;\"{MARKUP}\"\r\n10.11.2026");
    desk.set(&[
        ("title", "ZŠ Na Výmyslu", MARKUP),
        ("teachers/ZLM/name", "Zdena Zlomečková", MARKUP),
    ]);
    desk.away("ZLM", DAY, &text);
    desk.step("away", &[("date", DAY), ("kind", "note"), ("until", DAY), ("text", &text)]);
    desk.step(
        "change",
        &[("date", DAY), ("hour", "2"), ("class", "6.A"), ("subject", MARKUP), ("teacher", "@x")],
    );
    for page in [
        "day",
        "day?date=2026-11-10&class=0&hour=2",
        "files",
        "settings",
        "history",
        "site/class-6-a.html",
    ] {
        let page = desk.page(page);
        assert!(!page.contains(MARKUP) && page.contains("&lt;img"));
    }
    for (name, rows) in [(ABSENCES, 1), (CHANGES, 2)] {
        let table = desk.school.read(name);
        let records =
            csv::ReaderBuilder::new().delimiter(b';').from_reader(table.as_bytes()).into_records();
        let records: Vec<_> = records.map(Result::unwrap).collect();
        assert_eq!(records.len(), rows);
        assert!(
            records.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])),
            "{table}"
        );
    }
    let published = desk.page("site/class-6-a.html");
    assert!(published.contains("=1+1") && !published.contains("'=1+1"));
}

#[test]
fn a_reason_stays_in_its_table_and_on_the_days_page() {
    let desk = Desk::new();
    desk.away("ZLM", DAY, "neštovice");
    desk.step("propose", &[("date", DAY), ("until", DAY)]);
    desk.step("publish", &[("back", "day")]);
    assert!(desk.page("day").contains("neštovice") && !desk.page("history").contains("neštovice"));
    let site = files_in(&desk.school.path().join("web"));
    assert!(
        !site.is_empty()
            && site.values().all(|file| !String::from_utf8_lossy(file).contains("neštovice"))
    );
}

#[test]
fn a_dropped_file_past_the_limit_is_refused_unread() {
    let desk = Desk::new();
    let request = format!("POST {}files", desk.server.entrance);
    let answer = desk.server.send(&request, "Host: localhost\r\nContent-Length: 67108865\r\n", "");
    assert!(answer.status == 413 && answer.text().contains("64 MiB"));
}
