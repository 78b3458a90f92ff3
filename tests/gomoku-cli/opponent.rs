//! The computer as an opponent and an adviser in line mode.

use test_support::{Output, json};

use crate::GOMOKU;

fn play(args: &str, input: &str) -> Output {
    GOMOKU.call(args.split_whitespace()).arg("--json").stdin(input).run().success()
}

#[test]
fn a_seed_fixes_the_computers_game_and_seeds_differ() {
    let game =
        |seed| play(&format!("--computer both --level 4 --seed {seed}"), "").events_named("move");
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
}

#[test]
fn undo_goes_back_to_the_persons_last_turn() {
    let output = play("--computer blue --seed 1", "a1\nundo\nundo\n");
    let prompts = output.events_named("prompt");
    assert_eq!((&output.events_named("undo")[0]["moves"], &prompts[0]), (&json!(2), &prompts[2]));
    assert_eq!(output.events_named("refused")[0]["reason"], "nothing_to_undo");

    let won = play("--computer red --blue a1,a2,a3,a4 --seed 1", "a5\nundo\n");
    assert_eq!(won.events_named("undo")[0]["moves"], 1);
}

#[test]
fn a_timed_computer_blocks_a_four_on_its_largest_board() {
    let output =
        play("--computer blue --time 20 --threads 2 --size 32 --red af29,af30,af31,af32", "");
    assert_eq!(output.events_named("move")[0]["cell"], "af28");
}

#[test]
fn a_hint_works_on_a_board_too_large_for_the_engine() {
    let hint = |args, input| play(args, input).events_named("hint")[0]["move"].clone();
    assert_eq!(hint("--size 100 --red a1,a2,a3,a4 --blue cv100", "?"), "a5");
    let open_four = hint("--size 100 --blue ca80,cb80,cc80 --turn red", "cc70\nhint");
    assert!(open_four == "bz80" || open_four == "cd80", "{open_four}");
}

#[test]
fn the_protocol_is_spoken_by_the_subcommand_and_under_a_pbrain_name() {
    let input = "START 15\nEND\n";
    assert_eq!(GOMOKU.call(["brain"]).stdin(input).run().success().stdout, "OK\n");
    #[cfg(unix)]
    {
        let folder = test_support::Folder::new();
        let link = folder.path().join("pbrain-test");
        std::os::unix::fs::symlink(GOMOKU.path(), &link).unwrap();
        assert_eq!(test_support::Call::of(link).stdin(input).run().success().stdout, "OK\n");
    }
}

#[test]
fn a_level_alone_is_a_game_against_the_computer() {
    let moves = play("--level 1 --seed 1", "a1\n").events_named("move");
    assert_eq!((moves.len(), &moves[1]["player"]), (2, &json!("red")));
}

#[test]
fn a_level_that_the_clock_replaces_gets_a_warning() {
    assert!(play("--computer red --level 1 --threads 1", "").stderr.contains("full strength"));
}
