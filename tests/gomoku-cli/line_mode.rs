//! The rules, as line mode shows them.

use test_support::{Output, assert_transcript, json};

use crate::{BLUE_WINS, GOMOKU};

fn play(args: &str, input: &str) -> Output {
    GOMOKU.call(args.split_whitespace()).args(["--seed", "1"]).stdin(input).run().success()
}

#[test]
fn a_playthrough_in_each_language() {
    let input = "/help\nundo\nf4\nE 5\nz9\nfive\na1\n/undo\nb2\ng3\nh2\nhint\nc7\nagain\nquit\n";
    for lang in ["cs", "sk", "en"] {
        let output = play(&format!("--size 9 --blue d6,e5 --red d7,b8 --lang {lang}"), input);
        assert_transcript(
            &format!("gomoku-cli/transcripts/{lang}.txt"),
            &format!("{}--- stderr\n{}", output.stdout, output.stderr),
        );
    }
}

#[test]
fn a_game_opens_in_the_start_position_with_blue_to_move() {
    let board = "    a b c d e f g h i j k l m n o\n15  . . . . . . . . . . . . . . .\n";
    let stones = "\
10  . . . . . . X . X . . . . . .
 9  . . . . . X O . . . . . . . .
 8  . . . . . . . O . . . . . . .
 7  . . . . . O . . . . . . . . .
";
    let text = play("", "").stdout;
    assert!(
        text.starts_with(board)
            && text.contains(stones)
            && text.ends_with("\nBlue (O) to move: \n"),
        "{text}"
    );
}

#[test]
fn the_winner_is_named_and_the_line_marked() {
    let text = play("", BLUE_WINS).stdout;
    assert!(text.contains("\nBlue wins!\n") && text.matches("=O=").count() == 5, "{text}");
    let end = play("--json", BLUE_WINS).last_event();
    assert_eq!(
        (&end["winners"], &end["winning_line"]),
        (&json!(["blue"]), &json!(["g9", "h8", "i7", "j6", "k5"]))
    );
    assert!(play("--red a1,a2,a3,a4 --turn red", "a5").stdout.contains("Red wins!"));
}

#[test]
fn six_in_a_row_win_only_in_freestyle() {
    let finished = |rule| {
        play(&format!("--json --blue a1,b1,c1,e1,f1 --rule {rule}"), "d1").last_event()["finished"]
            .clone()
    };
    assert_eq!([finished("freestyle"), finished("standard")], [true, false]);
}

#[test]
fn a_full_board_is_a_draw() {
    let board = "--size 5 --blue a1,b1,e1,c2,d2,a3,b3,e3,c4,d4,a5,b5 --red c1,d1,a2,b2,e2,c3,d3,a4,b4,e4,c5,d5";
    assert!(play(board, "e5").stdout.contains("Draw"));
    let end = play(&format!("{board} --json"), "e5").last_event();
    assert_eq!((&end["finished"], &end["winners"]), (&json!(true), &json!([])));
}

#[test]
fn marks_show_who_would_win_and_green_comes_first() {
    let position = "--blue b1,c1,d1,e1 --red a2,a3,a4,a5";
    let prompt = &play(&format!("{position} --json"), "").events_named("prompt")[0];
    assert_eq!((&prompt["winning"], &prompt["dangerous"]), (&json!(["a1", "f1"]), &json!(["a6"])));
    let text = play(position, "").stdout;
    assert!(text.contains(" 1  + O O O O + .") && text.contains(" 6  ! ."), "{text}");
    assert!(!play(&format!("{position} --no-marks"), "").stdout.contains(['+', '!']));
}

#[test]
fn undo_goes_back_to_the_start_and_no_further_even_after_the_end() {
    let output = play("--json", &format!("{BLUE_WINS}{}", "undo\n".repeat(6)));
    let prompts = output.events_named("prompt");
    assert_eq!(prompts.first(), prompts.last());
    assert_eq!(output.events_named("undo").len(), 5);
    assert_eq!(output.events_named("refused")[0]["reason"], "nothing_to_undo");
    assert_eq!(output.last_event()["score"], json!([0, 0]));
}

#[test]
fn a_replay_leaves_out_what_was_undone() {
    let straight = play("", BLUE_WINS).stdout;
    let (game, _) = straight.split_once("What next?").unwrap();
    let text = play("", &format!("o15\nundo\n{BLUE_WINS}replay\n")).stdout;
    assert!(text.split_once(": replay\n").unwrap().1.starts_with(game), "{text}");
}

#[test]
fn a_new_game_keeps_the_score_and_the_last_one_names_the_winner() {
    let red_wins = "a1\nh10\na2\nj10\na3\nk10\n";
    let input = format!("{BLUE_WINS}new\n{BLUE_WINS}NEW\n{red_wins}");
    let end = play("--json", &input).last_event();
    assert_eq!((&end["winners"], &end["score"]), (&json!(["red"]), &json!([2, 1])));
    assert!(play("", &input).stdout.contains("Score: Blue 2, Red 1"));
}

#[test]
fn the_largest_board_has_two_letter_columns() {
    let text = play("--size 256 --empty", "IV 256").stdout;
    let lines: Vec<&str> = text.lines().skip(258).take(2).collect();
    assert!(lines[0].ends_with(" iu iv") && lines[1].ends_with(" . [O]"), "{lines:?}");
    assert_eq!(lines[0].len() + 1, lines[1].len());
}

#[test]
fn help_answers_after_the_end_too() {
    assert!(play("", &format!("{BLUE_WINS}/help\n")).stdout.contains("replay shows it again"));
}

#[test]
fn an_impossible_setup_is_a_wrong_call() {
    for (args, cause) in [
        ("--size 4", "5 to 256"),
        ("--size 257", "5 to 256"),
        ("--blue p1", "p1 is off the 15x15 board"),
        ("--blue h8 --red H8", "h8 is given twice"),
        ("--blue 8h", "not a cell"),
        ("--red a1,a2,a3,a4,a5", "red has already won"),
        ("--empty --blue a1", "--empty"),
        ("--computer red --size 33", "32x32"),
        ("--computer red --level 11", "1..=10"),
        ("--computer first", "blue, red or both"),
        ("--opening swap2 --computer red", "first, second or both"),
        ("--opening swap2 --position h8", "--position"),
        ("--position h8h8", "move 2: h8 is played twice"),
        ("--position a1b1a2b2a3b3a4b4a5", "already end the game"),
        ("--clock 0", "like 10+5"),
        ("--save game.psq", "convert game.json --to psq -o game.psq"),
        ("--size 9 solve", "cannot come before 'solve'"),
    ] {
        assert_eq!(GOMOKU.call(args.split(' ')).run().failure(2, cause).stdout, "");
    }
}

#[test]
fn a_replay_is_one_event_so_that_no_move_comes_twice() {
    let output = play("--json", &format!("{BLUE_WINS}replay\n"));
    assert_eq!(output.events_named("move").len(), 5);
    assert_eq!(
        output.events_named("replay")[0]["moves"],
        json!(BLUE_WINS.lines().collect::<Vec<_>>())
    );
}
