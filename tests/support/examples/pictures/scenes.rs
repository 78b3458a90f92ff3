//! What each picture shows.

use std::path::Path;

use test_support::Call;

use crate::page::{take_page, take_terminal};

pub fn take_all(binaries: &Path) {
    let binaries = binaries.canonicalize().expect("the folder exists");
    gomoku(Call::of(binaries.join("gomoku-cli")));
    hangman(Call::of(binaries.join("hangman-cli")));
    timetable(&Call::of(binaries.join("timetable-gen")));
}

fn gomoku(call: Call) {
    let mut terminal = call.terminal(80, 24);
    terminal.wait_for("to move");
    // Columns from the left and rows from the top. Blue ends with a four that red must block.
    for (column, row) in
        [(10, 3), (11, 2), (10, 4), (10, 2), (9, 6), (11, 6), (8, 5), (7, 6), (10, 6)]
    {
        terminal.click((column * 4 + 1, row * 2));
    }
    terminal.wait_for("!");
    take_terminal("gomoku.png", terminal.screen());
}

fn hangman(call: Call) {
    let mut terminal = call.args(["--word", "elephant", "--no-animation"]).terminal(80, 24);
    terminal.wait_for("_ _");
    terminal.send("eatbcdfgijkmoqr");
    terminal.wait_for("12/12");
    take_terminal("hangman.png", terminal.screen());
}

fn timetable(call: &Call) {
    let example = call.clone().arg("example").run().success().stdout;
    take_page(
        "timetable.png",
        &call.clone().arg("-").stdin(example).run().success().stdout,
        (950, 620),
    );
}
