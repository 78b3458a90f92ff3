//! The review board, in a pseudo-terminal.

use test_support::{Folder, Terminal};

use crate::full_screen::{game, open};

/// Red's second move loses, or its first already did, and blue wins with the ninth.
const GAME: &str = "h8h9i8a1j8a2k8g8l8";
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

fn review(args: &str, folder: &Folder, columns: u16, rows: u16) -> Terminal {
    let mut terminal = game(&format!("review {args}")).within(folder).terminal(columns, rows);
    terminal.wait_for("Chance to win");
    terminal
}

#[test]
fn keys_and_clicks_step_through_the_game_beside_the_engine() {
    let mut terminal = review(GAME, &Folder::new(), 80, 24);
    terminal.wait_for(" 9/9 ");
    terminal.send(LEFT);
    terminal.wait_for("(1) l8   +1");
    terminal.send(&format!("{HOME}{RIGHT}{RIGHT}"));
    terminal.wait_for(" 2/9 ");
    terminal.wait_until("three best moves, on the board and beside it", |screen| {
        ["(1)", "(2)", "(3)"].iter().all(|rank| screen.contents().matches(rank).count() == 2)
    });
    terminal.click(terminal.find("  5 j8").unwrap());
    terminal.wait_for(" 5/9 ");
    terminal.send("#");
    terminal.wait_for(" 1  3  5 ");
    terminal.send(END);
    terminal.wait_for(" 9/9 ");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_key_goes_to_the_next_mistake() {
    // Blue has a five to make, and plays elsewhere.
    let mut terminal = review("a1b1a2b2a3b3a4b4h8b5", &Folder::new(), 80, 24);
    terminal.wait_for("9 h8??");
    terminal.send(&format!("{END}{LEFT}{LEFT}\t"));
    terminal.wait_for("h8 is a blunder; a5 was better.");
}

#[test]
fn a_variation_is_opened_saved_played_on_and_left() {
    let folder = Folder::new();
    let mut terminal = review(GAME, &folder, 80, 24);
    terminal.send(&format!("{HOME}{RIGHT}{RIGHT}{RIGHT}g8\rc3\r"));
    terminal.wait_for(" 5/5 ");
    assert!(terminal.text().contains("Variation"));
    terminal.send("s\r");
    terminal.wait_for("Saved to variation.sgf.");
    assert!(folder.read("variation.sgf").ends_with(";B[hh];W[hg];B[ih];W[gh];B[cm])\n"));

    terminal.send("p");
    terminal.wait_for("computer, level 5");
    terminal.send("o1\r");
    terminal.wait_until("the computer's answer", |screen| screen.contents().contains("[O]"));
    terminal.send("q");
    terminal.wait_for(" 5/5 ");
    terminal.send("\x7f");
    terminal.wait_for(" 3/9 ");
    assert!(!terminal.text().contains("Variation"));
}

#[test]
fn a_key_after_a_game_reviews_it_even_on_a_board_too_large_for_the_engine() {
    let mut terminal = open(game("--blue AX1,AX2,AX3,AX4"), 200, 50);
    terminal.send("AX5\r");
    terminal.wait_for("[ Review ]");
    terminal.send(&format!("v{LEFT}"));
    terminal.wait_for("(1) ax5  +1");
    terminal.send("q");
    terminal.wait_for("[ New game ]");
}

#[test]
fn a_slow_q5_keeps_the_variation() {
    let mut terminal = review("h8h9 --size 20", &Folder::new(), 80, 24);
    terminal.send("c3\rq");
    terminal.wait_for("Leave?");
    terminal.send("5\r");
    terminal.wait_for(" 4/4 ");
    terminal.send("qq");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_bar_names_the_winner_after_a_forbidden_move() {
    let mut terminal = review("c8a15d8o15e8a1g8o1h8a8f8 --rule renju", &Folder::new(), 80, 24);
    terminal.wait_until("the result in the title and in the bar", |screen| {
        screen.contents().matches("Red wins!").count() == 2
    });
}

#[test]
fn it_draws_in_a_window_of_any_size() {
    for args in [GAME, "t20a1 --size 20", "a1 --size 5", "iv256 --size 256"] {
        let mut terminal = review(args, &Folder::new(), 54, 16);
        for (columns, rows) in
            [(53, 16), (54, 17), (250, 16), (54, 90), (97, 37), (120, 40), (300, 90)]
        {
            terminal.resize(columns, rows);
            let last_words = if columns < 54 { "small" } else { "q quit" };
            terminal.wait_until(last_words, |screen| {
                let mut lines = screen.rows(0, columns);
                if columns < 54 {
                    lines.any(|line| line.contains(last_words))
                } else {
                    lines.last().is_some_and(|line| {
                        line.trim_end().ends_with(last_words)
                            && line.chars().count() + 1 >= columns.into()
                    })
                }
            });
        }
        terminal.send("q");
        assert_eq!(terminal.finish(), 0);
    }
}

#[test]
fn a_pipe_is_pointed_to_analyze() {
    game("review h8").run().failure(2, "analyze");
}
