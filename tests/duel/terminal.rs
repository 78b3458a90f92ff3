//! What only a person at a terminal gets.

use test_support::vt100::Color;

use crate::classic;

#[test]
fn a_terminal_gets_bars_marks_and_colours() {
    let mut terminal = classic("hit,miss,hit", "").args(["--regen", "0"]).terminal(80, 60);
    for (shown, answer) in [("Choose the", "3\n"), ("Evil look", "2\n"), ("missed", "1\n")] {
        terminal.wait_for(shown);
        terminal.send(answer);
    }
    terminal.wait_for("40  (not enough energy)");
    assert!(terminal.text().contains("70/180 ■■■■■·······"), "{}", terminal.text());
    let cell = |text| {
        let (x, y) = terminal.find(text).unwrap();
        terminal.screen().cell(y, x).unwrap().clone()
    };
    assert_eq!([cell("was hit").fgcolor(), cell("missed").fgcolor()], [1, 5].map(Color::Idx));
    assert!(cell("(not enough").dim());
    terminal.send("quit\n");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_winner_is_green() {
    let output = classic("hit,miss,hit", "3 1 2").args(["--color", "always"]).run().success();
    assert!(output.stdout.contains("\u{1b}[32mPikachu won!"), "{output}");
}
