//! The full screen, in a pseudo-terminal.

use std::time::Duration;

use test_support::vt100::{Color, MouseProtocolMode};
use test_support::{Call, Folder, Terminal};

use crate::{BLUE_WINS, GOMOKU};

pub const BACKSPACE: &str = "\x7f";

pub fn open(call: Call, columns: u16, rows: u16) -> Terminal {
    let mut terminal = call.terminal(columns, rows);
    terminal.wait_for("to move");
    terminal
}

pub fn game(args: &str) -> Call {
    GOMOKU.call(args.split_whitespace())
}

/// Where a cell of the 20 × 12 board that fills 80 × 24 is.
pub fn place(cell: &str) -> (u16, u16) {
    let cell: gomoku_cli::rules::Cell = cell.parse().unwrap();
    (cell.column * 4 + 1, (11 - cell.row) * 2)
}

fn stones(screen: &str) -> usize {
    screen
        .lines()
        .filter(|row| row.contains(['│', '·']))
        .map(|row| row.matches(['O', 'X']).count())
        .sum()
}

pub fn wait_for_stones(terminal: &mut Terminal, count: usize) {
    terminal.wait_until(&format!("{count} stones"), |screen| {
        stones(&screen.rows(0, screen.size().1).collect::<Vec<_>>().join("\n")) == count
    });
}

#[test]
fn a_game_by_mouse_to_a_win_with_undo_replay_and_a_new_game() {
    let mut terminal = open(game("--delay 1"), 80, 24);
    let start = terminal.text();
    for cell in ["a12", "t1"] {
        terminal.click(place(cell));
    }
    wait_for_stones(&mut terminal, 8);
    terminal.send("\x7f\x08\x7f");
    terminal.wait_for("Nothing to undo");
    let without_cursor = |text: &str| {
        text.lines()
            .take(23)
            .map(|row| row.replace(|c: char| !c.is_ascii(), "#"))
            .collect::<Vec<_>>()
    };
    assert_eq!(without_cursor(&terminal.text()), without_cursor(&start));

    for cell in ["l6", "a1", "m5", "k7", "b1"] {
        terminal.click(place(cell));
    }
    wait_for_stones(&mut terminal, 10);
    let (x, y) = place("n4");
    let cell = terminal.screen().cell(y, x).unwrap();
    assert_eq!((cell.contents(), cell.bgcolor()), ("+", Color::Idx(157)));
    terminal.click((x, y));
    terminal.wait_for("Blue wins!");
    terminal.send(BACKSPACE);
    terminal.wait_for("Blue (O) to move");
    terminal.send("\r");
    terminal.wait_for("[ Replay ]");

    let before = terminal.frames().len();
    terminal.click(terminal.find("Replay").unwrap());
    terminal.click((0, 23));
    terminal.send("n");
    terminal.wait_for("Blue 1, Red 0");
    assert!(terminal.frames()[before..].iter().any(|frame| frame.contains("Replay: move 0/5")));
    assert_eq!(stones(&terminal.text()), 6);
    terminal.send("qq");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_replay_shows_every_move_and_the_result_stays_on_the_normal_screen() {
    let folder = Folder::new();
    game("--save game.json").stdin(BLUE_WINS).within(&folder).run().success();
    let mut terminal = game("replay game.json --delay 1").within(&folder).terminal(80, 24);
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        terminal.frames().iter().map(|frame| stones(frame)).collect::<Vec<_>>(),
        [6, 7, 8, 9, 10, 11]
    );
    assert!(terminal.text().contains("=O=") && terminal.text().contains("Blue wins!"));

    let mut terminal = game("--resume game.json --delay 60000").within(&folder).terminal(80, 24);
    terminal.wait_for("[ Replay ]");
    terminal.send("r");
    terminal.wait_for("Replay: move 0/5");
    terminal.send("x");
    terminal.wait_for("[ New game ]");
    terminal.click(terminal.find("New game").unwrap());
    terminal.wait_for("Blue (O) to move");
}

#[test]
fn a_key_stops_a_replay_in_line_mode() {
    let mut terminal = game("--plain --delay 60000").terminal(80, 200);
    terminal.send(&format!("{BLUE_WINS}replay\n"));
    let count =
        |screen: &test_support::vt100::Screen, text| screen.contents().matches(text).count();
    terminal.wait_until("the replay's first board", |screen| count(screen, "a b c") == 7);
    // With a line end, so that it arrives whether or not the terminal is raw yet.
    terminal.send("\n");
    terminal.wait_until("the second offer", |screen| count(screen, "What next?") == 2);
    terminal.send("quit\n");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_board_fills_the_window() {
    for (columns, rows, across, down) in [(80, 24, 20, 12), (200, 50, 50, 25)] {
        let text = open(game(""), columns, rows).text();
        assert_eq!(
            text.matches(['┼', '╆', '╅', '╄', '╃']).count(),
            (across - 1) * (down - 1),
            "{text}"
        );
        assert!(text.lines().last().unwrap().contains("Blue (O) to move"));
    }
}

#[test]
fn keys_move_the_cursor_and_a_large_board_pans_with_it() {
    let mut terminal = open(game("--size 100 --blue a1"), 80, 24);
    assert_eq!(stones(&terminal.text()), 0);
    terminal.send(&format!("{}{}\x1b[C\x1b[A ", "\x1b[D".repeat(60), "\x1b[B".repeat(60)));
    terminal.wait_for("Red (X) to move  b2");
    assert!(stones(&terminal.text()) == 2 && !terminal.text().contains('┼'));
}

#[test]
fn without_colour_the_marks_and_the_cursor_still_show() {
    let terminal = open(game("--blue a1,a2,a3,a4 --red t1,t2,t3,t4").env("NO_COLOR", "1"), 80, 24);
    assert_eq!((terminal.find("+"), terminal.find("!")), (Some(place("a5")), Some(place("t5"))));
    let (x, y) = place("k7");
    assert_eq!(terminal.find("╆━━━╅"), Some((x - 2, y - 1)));
    assert!(!String::from_utf8_lossy(terminal.received()).contains("8;5;"));
}

#[test]
fn shrinking_the_window_and_growing_it_back_loses_nothing() {
    let mut terminal = open(game(""), 80, 24);
    terminal.click(place("c3"));
    terminal.wait_for("Red (X)");
    let before = terminal.text();
    terminal.resize(5, 3);
    terminal.wait_for("small");
    terminal.resize(80, 24);
    terminal.wait_for(&before);
    assert_eq!(terminal.text(), before);
}

#[test]
fn an_idle_game_sends_nothing_and_a_move_sends_little() {
    let mut terminal = open(game(""), 200, 50);
    assert!(terminal.stays_silent(Duration::from_millis(200)));
    let before = terminal.received().len();
    terminal.send("\r");
    terminal.wait_for("Red (X)");
    assert!(terminal.received().len() - before < 600);
}

#[test]
fn every_way_out_restores_the_terminal_even_while_the_computer_thinks() {
    for (way, code) in [
        ("\x1b", 0),
        ("q", 0),
        ("\x03", 130),
        ("TERM", 143),
        ("INT", 130),
        ("HUP", 129),
        ("QUIT", 131),
    ] {
        let mut terminal =
            game("--computer blue --blue h8 --red i9 --time 3600000").terminal(80, 24);
        terminal.wait_for("is thinking");
        if way.len() > 1 {
            terminal.signal(way)
        } else {
            terminal.send(way)
        }
        assert_eq!(terminal.finish(), code, "{way:?}");
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_brings_the_game_back() {
    let mut terminal = open(game("").job(), 80, 24);
    let before = terminal.text();
    terminal.suspend_and_resume();
    terminal.wait_for("to move");
    assert_eq!(terminal.text(), before);
    assert_ne!(terminal.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_stops_nothing() {
    let mut terminal = open(game(""), 80, 24);
    terminal.send("\x1a ");
    terminal.wait_for("Red (X)");
}

#[test]
fn undo_cancels_the_computers_search_and_a_hint_moves_the_cursor() {
    let mut terminal = open(game("--computer red --blue h8 --red i9 --time 3600000"), 80, 24);
    terminal.send("\r");
    terminal.wait_for("is thinking");
    terminal.send(BACKSPACE);
    terminal.wait_for("Blue (O) to move");
    assert_eq!(stones(&terminal.text()), 2);

    let mut terminal = open(game("--computer red --blue a1,a2,a3,a4"), 80, 24);
    terminal.send("?");
    terminal.wait_for("Try a5.");
    terminal.send("\r");
    terminal.wait_for("Blue wins!");
}

#[test]
fn a_failed_save_shows_in_the_status_line() {
    let folder = Folder::new();
    let mut terminal = open(game("--save gone/game.json").within(&folder), 80, 24);
    assert!(terminal.text().contains("Not saved!"));
    std::fs::create_dir(folder.path().join("gone")).unwrap();
    terminal.send("\r");
    terminal.wait_for("Red (X)");
    assert!(
        !terminal.text().contains("Not saved!")
            && folder.read("gone/game.json").contains("\"format\": 1")
    );
}

#[test]
fn ctrl_c_leaves_the_result_behind_even_from_a_replay() {
    let mut terminal = open(game("--blue a1,a2,a3,a4 --delay 60000"), 80, 24);
    terminal.click(place("a5"));
    terminal.send("r");
    terminal.wait_for("Replay: move");
    terminal.send("\x03");
    assert_eq!(terminal.finish(), 130);
    assert!(terminal.text().contains("Blue wins!"));
}
