use std::time::Duration;

use test_support::{Call, Folder, Terminal};

use crate::{HANGMAN, hiding, list_of};

const ESC: &str = "\x1b";

fn dots(text: &str) -> u32 {
    let braille = text.chars().filter(|c| ('\u{2800}'..='\u{28ff}').contains(c));
    braille.map(|c| (u32::from(c) & 0xff).count_ones()).sum()
}

/// Starts a game and waits for its first frame.
fn open(call: Call, columns: u16, rows: u16) -> Terminal {
    let mut terminal = call.terminal(columns, rows);
    terminal.wait_for("Esc");
    terminal
}

fn still(word: &str) -> Call {
    hiding(word).arg("--no-animation")
}

fn type_until(terminal: &mut Terminal, keys: &str, text: &str) {
    terminal.send(keys);
    terminal.wait_for(text);
}

fn leave(terminal: &mut Terminal) -> String {
    terminal.send(ESC);
    assert_eq!(terminal.finish(), 0);
    terminal.text()
}

/// The dots of the pig after each number of strokes.
fn dots_at_rest() -> Vec<u32> {
    let mut terminal = open(still("banana"), 80, 24);
    let mut counts = vec![dots(&terminal.text())];
    for mistakes in 1..=12 {
        type_until(&mut terminal, "x", &format!(" {mistakes}/12"));
        counts.push(dots(&terminal.text()));
    }
    assert_eq!(terminal.frames().len(), 13, "--no-animation draws one frame for a key");
    counts
}

#[test]
fn each_stroke_grows_while_the_letters_stay_in_place_and_the_tail_loses() {
    let mut terminal = open(hiding("banana"), 80, 24);
    let (_, row) = terminal.find("_ _ _ _ _ _").unwrap();
    let blanks = terminal.text().lines().nth(row.into()).unwrap().to_owned();
    // All at once: no key may be lost while a stroke is being drawn.
    type_until(&mut terminal, "acdefghijklmo", "you lose");

    let at_rest = dots_at_rest();
    let (last, growing) = terminal.frames().split_last().unwrap();
    let seen: Vec<u32> = growing.iter().map(|frame| dots(frame)).collect();
    assert!(at_rest[0] == 0 && seen.is_sorted() && dots(last) == at_rest[12], "{seen:?}");
    for stroke in at_rest.windows(2) {
        let is_under_way = |&count: &u32| stroke[0] < count && count < stroke[1];
        assert!(seen.iter().any(is_under_way), "{stroke:?} in {seen:?}");
    }
    let word = |frame: &str| frame.lines().nth(row.into()).unwrap().to_owned();
    let with = |letters| blanks.replace("_ _ _ _ _ _", letters);
    assert!(growing[1..].iter().all(|frame| word(frame) == with("_ A _ A _ A")));
    assert_eq!(word(last), with("B A N A N A"));

    assert!(terminal.stays_silent(Duration::from_millis(100)));
    let kept = leave(&mut terminal);
    assert!(kept.contains("The word was BANANA") && kept.contains("Won: 0, lost: 1"), "{kept}");
}

#[test]
fn enter_starts_another_word_and_the_score_runs_on_through_a_resume() {
    let folder = list_of("ab\ncd");
    let call = still("ab").args(["--words", "words.txt", "--save", "game.json"]).within(&folder);
    let mut terminal = open(call, 80, 24);
    type_until(&mut terminal, "a\rB", "Congratulations");
    type_until(&mut terminal, "x\rcxxxxxxxxxxxx", "The word was CD");
    assert!(leave(&mut terminal).contains("Won: 1, lost: 1"));

    let mut terminal = open(HANGMAN.call(["--resume", "game.json"]).within(&folder), 80, 24);
    assert!(terminal.text().contains("The word was CD") && dots(&terminal.text()) > 0);
    type_until(&mut terminal, "\r", "0/12");
    assert!(terminal.text().contains("Won: 1, lost: 1") && dots(&terminal.text()) == 0);
}

#[test]
fn a_player_who_outruns_the_crayon_still_learns_the_word() {
    let mut terminal = open(hiding("pig"), 80, 24);
    type_until(&mut terminal, "xxxxxxxxxxxx\r", "The word was PIG");
}

#[test]
fn accented_keys_work_composed_or_not_and_no_letter_is_a_command() {
    let mut terminal = open(still("qřeč").arg("--strict-accents"), 80, 24);
    type_until(&mut terminal, "qŘc\u{30c}", "Q Ř _ Č");
    type_until(&mut terminal, "7", "\"7\" is not a letter");
    assert!(terminal.text().contains("0/12") && terminal.text().contains("Right: Q Ř Č"));
    let mut terminal = open(still("řeč"), 80, 24);
    type_until(&mut terminal, "r\u{30c}ěx", "Wrong: X");
    assert!(terminal.text().contains("Ř E _") && terminal.text().contains(" 1/12"));
}

#[test]
fn a_question_mark_gives_the_hint() {
    let folder = list_of("cat\ncot\ndog\nhat");
    let mut terminal = open(still("dog").args(["--words", "words.txt"]).within(&folder), 80, 24);
    type_until(&mut terminal, "?", "Try T.");
}

#[test]
fn a_second_player_types_each_word_unseen() {
    let mut terminal = HANGMAN.call(["--ask"]).terminal(80, 24);
    terminal.wait_for("unseen");
    type_until(&mut terminal, "zz\r", "_ _");
    type_until(&mut terminal, "z\r", "unseen");
    type_until(&mut terminal, "1\r", "at least one letter");
    type_until(&mut terminal, "qqxk\x7f", "* * *");
    type_until(&mut terminal, "\rq", "Q Q _");
    assert!(!String::from_utf8_lossy(terminal.received()).contains("zz"));
    assert!(!terminal.frames().iter().any(|frame| frame.contains("qq") || frame.contains('X')));
}

#[test]
fn the_word_stays_unseen_across_ctrl_z() {
    let mut terminal = HANGMAN.call(["--ask", "--plain"]).job().terminal(80, 24);
    terminal.wait_for("unseen");
    terminal.send("zz");
    terminal.suspend_and_resume();
    type_until(&mut terminal, "qq\r", "_ _ _ _");
    let shown = String::from_utf8_lossy(terminal.received());
    assert!(!shown.contains("zz") && !shown.contains("qq"));
}

#[test]
fn the_pig_is_scaled_to_the_window_and_a_tiny_window_loses_nothing() {
    let mut terminal = open(still("banana"), 80, 24);
    type_until(&mut terminal, "axyz", "3/12");
    let before = terminal.text();
    terminal.resize(5, 3);
    terminal.wait_for("small");
    terminal.resize(200, 50);
    terminal.wait_for("_ A _ A _ A");
    assert!(dots(&terminal.text()) > 2 * dots(&before));
    terminal.resize(80, 24);
    terminal.wait_until("the first picture", |screen| screen.contents().contains("Esc quit"));
    assert_eq!(terminal.text(), before);
}

#[test]
fn the_longest_word_is_whole_in_a_narrow_window() {
    for (columns, rows) in [(80, 24), (30, 24)] {
        let terminal = open(still(&"abc".repeat(22)[..64]), columns, rows);
        assert_eq!(terminal.text().matches('_').count(), 64);
    }
}

#[test]
fn ascii_draws_the_pig_of_line_mode_and_no_color_sends_no_colour() {
    let mut terminal = open(still("pig").arg("--ascii").env("NO_COLOR", "1"), 80, 24);
    type_until(&mut terminal, "xxxxxxxxxxxx", "you lose");
    let pig = HANGMAN.call(["pig"]).run().stdout;
    assert!(terminal.text().is_ascii() && pig.lines().all(|line| terminal.text().contains(line)));
    assert!(!String::from_utf8_lossy(terminal.received()).contains("38;5"));
}

#[test]
fn a_failing_save_shows_and_the_game_goes_on() {
    let folder = Folder::new();
    let mut terminal =
        open(still("pig").args(["--save", "gone/game.json"]).within(&folder), 80, 24);
    type_until(&mut terminal, "i", "_ I _");
    assert!(terminal.text().contains("not saved: cannot write gone/game.json"));
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_secret() {
    let mut terminal = open(hiding("pig"), 80, 24);
    type_until(&mut terminal, "xi", "_ I _");
    let kept = leave(&mut terminal);
    assert!(kept.contains("_ I _") && !kept.contains("PIG"), "{kept}");

    let mut terminal = open(hiding("pig"), 80, 24);
    terminal.send("x\x03");
    assert_eq!(terminal.finish(), 130);

    let mut terminal = open(hiding("pig"), 80, 24);
    terminal.signal("TERM");
    assert_eq!(terminal.finish(), 143);
}

#[test]
fn plain_and_a_dumb_terminal_get_line_mode() {
    for call in [hiding("pig").arg("--plain"), hiding("pig").env("TERM", "dumb")] {
        let mut terminal = call.terminal(80, 24);
        terminal.wait_for("Your guess:");
        assert!(!terminal.screen().alternate_screen());
    }
}

#[test]
fn the_pig_draws_itself_and_stays_when_a_key_cuts_it_short() {
    let mut whole = HANGMAN.call(["pig", "--no-animation"]).terminal(80, 24);
    assert_eq!((whole.finish(), whole.frames().len()), (0, 0));
    let mut terminal = HANGMAN.call(["pig"]).terminal(80, 24);
    terminal.wait_until("a stroke", |screen| dots(&screen.contents()) > 0);
    assert!(dots(&terminal.text()) < dots(&whole.text()));
    assert_eq!(leave(&mut terminal), whole.text());
}
