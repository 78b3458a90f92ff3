//! What each picture shows.

use std::path::Path;

use test_support::{Call, Folder, Terminal};

use crate::page::{take_page, take_terminal};

pub fn take_all(binaries: &Path) {
    let binaries = binaries.canonicalize().expect("the folder exists");
    gomoku(Call::of(binaries.join("gomoku-cli")));
    review_board(Call::of(binaries.join("gomoku-cli")));
    hangman(Call::of(binaries.join("hangman-cli")));
    blackjack(Call::of(binaries.join("blackjack")));
    duel(Call::of(binaries.join("duel")));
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

fn review_board(call: Call) {
    const GAME: &str = "d15c12e11h14c13d12d10f11e12e10e13f9d11f13f12c9g11d14d9f8f7d7e8g6h12g9i11i12\
        k11i9e9i13j11h11e15e14b11c10c11a11f14g13j13g8d8f10l11m11b12a13b13g7g5g10";
    const HOME: &str = "\x1b[H";
    const DOWN: &str = "\x1b[B";
    let mut terminal = call.args(["review", GAME, "--rule", "standard"]).terminal(80, 24);
    terminal.wait_for("Chance to win");
    terminal.send(&(HOME.to_owned() + &DOWN.repeat(11)));
    terminal.wait_for(" 22/54 ");
    terminal.wait_for(" mistakes ");
    terminal.wait_until("a depth of 10", |screen| {
        (10..100).any(|depth| screen.contents().contains(&format!("depth {depth}")))
    });
    take_terminal("review.png", terminal.screen());
}

fn hangman(call: Call) {
    let folder = Folder::new();
    folder.write("week.csv", "elephant;it never forgets\nowl;it hoots\n");
    let call = call.args(["--words", "week.csv", "--in-order", "--teams", "Foxes,Owls"]);
    let mut terminal = call.arg("--no-animation").within(&folder).terminal(80, 24);
    terminal.wait_for("never forgets");
    terminal.send("eatbcdfgijkmoq");
    terminal.wait_for("11/12");
    take_terminal("hangman.png", terminal.screen());
}

fn blackjack(call: Call) {
    let call = call.args(["--lang", "en", "--seed", "1", "--players", "Eve, Peter and Jane"]);
    let mut terminal = call.args(["--deck", "9H,AS,5C,KS,7D,4H,AD,2S"]).terminal(80, 23);
    for answer in ["y", "y", "y", "y", "y", "y", "n", "y", "y"] {
        answer_prompt(&mut terminal, "] ", answer);
    }
    wait_for_prompt(&mut terminal, "] ");
    take_terminal("blackjack.png", terminal.screen());
}

fn duel(call: Call) {
    let call = call.args(["--rules", "tactical", "--creatures", "Vodník,Firebird", "--seed", "1"]);
    let call = call.args(["--level", "greedy", "--first", "1", "--rolls", "hit,hit"]);
    let mut terminal = call.terminal(80, 24);
    answer_prompt(&mut terminal, "Choose the move: ", "3");
    wait_for_prompt(&mut terminal, "Choose the move: ");
    take_terminal("duel.png", terminal.screen());
}

/// Answers one at a time, so that the terminal echoes each after its own prompt.
fn answer_prompt(terminal: &mut Terminal, prompt_end: &str, answer: &str) {
    wait_for_prompt(terminal, prompt_end);
    terminal.send(answer);
    wait_for_prompt(terminal, answer);
    terminal.send("\n");
}

/// Waits until this text stands just before the cursor.
fn wait_for_prompt(terminal: &mut Terminal, end: &str) {
    terminal.wait_until(end, |screen| {
        let (row, column) = screen.cursor_position();
        screen.contents_between(row, 0, row, column).ends_with(end)
    });
}

fn timetable(call: &Call) {
    let example = call.clone().arg("example").run().success().stdout;
    take_page(
        "timetable.png",
        &call.clone().arg("-").stdin(example).run().success().stdout,
        (950, 620),
    );
}
