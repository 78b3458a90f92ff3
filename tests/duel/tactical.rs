//! `--rules tactical`, from outside.

use test_support::{Call, assert_transcript, json};

use crate::DUEL;

/// Vodník against Pikachu, with every kind of turn and of refusal.
fn every_kind_of_turn() -> Call {
    let answers = "4 1 /help 4 1 rest 5 /hint 3 2 2 guard 3 štít 5 9 x odpočinek 4 1 3 5 2 4 1 4 3";
    DUEL.call(["--rules", "tactical", "--seed", "1", "--first", "2"])
        .args(["--rolls", "hit,hit,hit,hit,miss,hit,hit,hit"])
        .stdin(answers.replace(' ', "\n"))
}

#[test]
fn a_recorded_match_in_each_language() {
    for lang in ["cs", "sk", "en"] {
        let output = every_kind_of_turn().args(["--lang", lang]).run().success();
        let both = format!("{}--- stderr\n{}", output.stdout, output.stderr);
        assert_transcript(&format!("duel/transcripts/tactical-{lang}.txt"), &both);
    }
}

#[test]
fn the_events_of_a_recorded_match() {
    let output = every_kind_of_turn().arg("--json").run().success();
    assert_transcript("duel/transcripts/tactical.jsonl", &output.stdout);
}

#[test]
fn the_hint_and_the_simulation_agree_with_the_solver() {
    let call = |args: &[&str]| DUEL.call(args).args(["--rules", "tactical", "--json"]);
    let solved = call(&["solve", "Vodník", "Golem"]).run().success().last_event();
    assert_eq!(solved["exact"], true);

    let game = call(&["--creatures", "Vodník,Golem", "--first", "1"]).stdin("/hint\n");
    let hint = game.run().events_named("hint").remove(0);
    assert_eq!(hint["chances"][hint["move"].as_u64().unwrap() as usize - 1], solved["first"]);
    assert_eq!((&hint["chances"][3], &hint["exact"]), (&json!(null), &json!(true)));

    let tally = call(&["simulate", "Vodník", "Golem", "--seed", "1", "--matches", "40000"]);
    let share = tally.run().last_event()["wins"][0].as_f64().unwrap() / 40_000.0;
    let mean = (solved["first"].as_f64().unwrap() + solved["second"].as_f64().unwrap()) / 2.0;
    let three_standard_errors = 0.0075;
    assert!((share - mean).abs() < three_standard_errors, "{share} {solved}");
}
