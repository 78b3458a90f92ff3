//! Writing to a name that stands for one of the program's own streams.

use std::path::Path;

use games_core::files;
use test_support::Folder;

use crate::as_program;

#[test]
fn dev_stdout_adds_to_a_log_and_never_replaces_it() {
    let call = as_program(|| files::write(Path::new("/dev/stdout"), b"new\n"));
    let folder = Folder::new();
    let log = std::fs::File::options().append(true).open(folder.write("log", "old\n")).unwrap();
    assert!(call.command().stdout(log).status().unwrap().success());
    let log = folder.read("log");
    assert!(log.starts_with("old\n") && log.ends_with("new\n"), "{log}");
}
