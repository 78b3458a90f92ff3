//! `timetable-gen serve`, over plain HTTP. Its script is tried in `tests/browser`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::Child;

use test_support::Folder;

use crate::*;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(files: &[PathBuf]) -> Self {
        let mut child =
            TIMETABLE.call(["serve", "--port", "0"]).args(files).command().spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim_start_matches("http://").trim_end_matches("/\n").to_owned();
        let server = Self { child, address };
        assert!(server.address.starts_with("127.0.0.1:"), "{line}");
        server
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn ask(&self, request: &str, body: &str) -> (u16, String) {
        self.send(
            request,
            &format!("Host: {}\r\nContent-Length: {}\r\n", self.address, body.len()),
            body,
        )
    }

    fn json(&self, request: &str, body: &str) -> Value {
        serde_json::from_str(&self.ask(request, body).1).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn it_shows_the_sample_and_draws_uploads_with_the_same_renderer() {
    let server = Server::start(&[]);
    assert_eq!(captions(&server.ask("GET /", "").1), ["Rozvrh 3.B"]);
    assert_eq!(server.ask("GET /timetable.html", "").1, given(SAMPLE).quietly());
    let drawn = server.json("POST /upload?name=a.csv", &fixture("school.csv"));
    assert_eq!(drawn["timetable"]["page"], given(fixture("school.csv")).run().stdout);
    assert!(drawn["warnings"][0].as_str().unwrap().contains("chybí třída"));
    let (status, answer) = server.ask("POST /upload?name=%C5%A1patn%C3%BD.json", "{");
    assert!(status == 422 && answer.contains("špatný.json: řádek 1"), "{answer}");
}

#[test]
fn it_follows_its_file_and_keeps_the_last_good_timetable() {
    let folder = Folder::new();
    let server = Server::start(&[folder.write("a.json", SAMPLE)]);
    let version = server.json("GET /changes", "")["version"].as_str().unwrap().to_owned();
    let since = format!("GET /changes?since={version}");
    assert_eq!(server.ask(&since, "").0, 204);
    folder.write("a.json", SAMPLE.replace("3.B", "Nová"));
    assert_eq!(server.json(&since, "")["timetable"]["title"], "Rozvrh Nová");
    folder.write("a.json", "{");
    let page = server.ask("GET /", "").1;
    assert!(page.contains("useknutý") && captions(&page) == ["Rozvrh Nová"]);
}

#[test]
fn it_answers_only_its_own_page_and_serves_no_file() {
    let server = Server::start(&[]);
    for (headers, status) in [
        ("Host: localhost:1\r\n", 200),
        ("", 403),
        ("Host: school.example\r\n", 403),
        ("Host: localhost.school.example\r\n", 403),
        ("Host: localhost\r\nOrigin: http://school.example\r\n", 403),
    ] {
        assert_eq!(server.send("GET /", headers, "").0, status, "{headers}");
    }
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml"] {
        assert_eq!(server.ask(&format!("GET {path}"), "").0, 404);
    }
}

#[test]
fn an_upload_past_the_limit_is_refused_unread() {
    let server = Server::start(&[]);
    for length in [(64u64 << 20) + 1, 1 << 50] {
        let (status, answer) = server.send(
            "POST /upload?name=big",
            &format!("Host: localhost\r\nContent-Length: {length}\r\n"),
            "",
        );
        assert!(
            status == 413 && answer.contains("big: the file is larger than the limit of 64 MiB")
        );
    }
    assert_eq!(server.ask("GET /", "").0, 200);
}

#[test]
fn a_bad_start_is_an_error() {
    let server = Server::start(&[]);
    let port = server.address.split_once(':').unwrap().1;
    TIMETABLE.call(["serve", "--port", port]).refused("--port 0 takes a free one");
    TIMETABLE.call(["serve", "--port", "0", "none.json"]).refused("none.json");
    TIMETABLE.call(["serve", "--port", "0", "-"]).run().failure(2, "stdin");
}
