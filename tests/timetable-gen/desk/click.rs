//! `timetable-gen desk`, which a double click calls. `tests/windows` has the click itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use test_support::Folder;

use crate::*;

/// The user's computer, which has no browser, so that each call prints its address.
struct Computer(Folder);

/// The first call's server.
struct Running {
    child: Child,
    origin: String,
}

impl Computer {
    fn desk(&self, files: &[&str]) -> Call {
        let call = TIMETABLE.call(["desk"]).args(files).env("PATH", "").env("BROWSER", "");
        call.at_home(&self.0).within(&self.0)
    }

    fn start(&self) -> Running {
        let mut child = self.desk(&[]).command().spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Running { child, origin: line.trim_end_matches('/').to_owned() }
    }

    /// The path with the ticket that a later call gives for `running`.
    fn ticket(&self, running: &Running, files: &[&str]) -> String {
        let output = self.desk(files).run().failure(1, "browser");
        output.stdout.trim_end().strip_prefix(&running.origin).expect("the same desk").to_owned()
    }
}

impl Running {
    /// The whole answer, after any redirection.
    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(self.origin.trim_start_matches("http://")).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let location = answer.lines().find_map(|line| line.strip_prefix("location: "));
        location.map_or(answer.clone(), |location| self.get(location))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn a_later_call_shows_its_file_in_the_running_desk_once() {
    let computer = Computer(Folder::new());
    computer.0.write("náš.csv", "den;hodina;předmět\nPo;1;Astronomie\n");
    let running = computer.start();
    let ticket = computer.ticket(&running, &["náš.csv"]);
    assert!(running.get(&ticket).contains("Astronomie"));
    assert!(running.get(&ticket).starts_with("HTTP/1.0 403"));
    assert!(running.get("/enter/..%2Fport").starts_with("HTTP/1.0 403"));
}

#[test]
fn after_a_kill_the_next_call_is_the_desk_and_opens_the_last_school() {
    let computer = Computer(Folder::new());
    computer.0.write("r.csv", "třída;den;hodina;předmět;čas\n1.A;Po;1;M;8:00-8:45\n");
    let settings = "title = \"ZŠ Lipová\"\n[[timetable]]\nfiles = [\"r.csv\"]\n";
    computer.0.write("timetable.toml", settings);
    let running = computer.start();
    assert!(running.get(&computer.ticket(&running, &["."])).contains("ZŠ Lipová</title>"));
    let unused = computer.ticket(&running, &[]);
    drop(running);

    let running = computer.start();
    let page = running.get(&computer.ticket(&running, &[]));
    assert!(page.contains("ZŠ Lipová</title>"), "{page}");
    assert!(running.get(&unused).starts_with("HTTP/1.0 403"));
}

#[test]
fn a_missing_file_is_named_by_the_call_that_brings_it() {
    Computer(Folder::new()).desk(&["nic.xlsx"]).run().failure(1, "nic.xlsx: no such file");
}
