//! Whole matches, byte for byte.

use test_support::{assert_transcript, json, repository};

use crate::{DUEL, classic};

#[test]
fn the_assignments_match_comes_out_exactly() {
    let output = classic("hit,miss,hit", "4 -7 3 1 2").args(["--regen", "0"]).run().success();
    assert_eq!(output.stdout, include_str!("transcripts/assignment.txt"));
    assert_eq!(output.stderr.lines().count(), 2);
}

#[test]
fn a_recorded_match_in_each_language() {
    let opening = "pikachoo\npikachu\n2\n/help\n3\n2\n/hint\n3\n2\nevil look\n9\n";
    let input = opening.to_owned() + &"1 3 3 3 1 3 3 1 3 1 3 1".replace(' ', "\n");
    let rolls = format!("hit,miss,miss{}", ",hit".repeat(13));
    for lang in ["cs", "sk", "en"] {
        let flags = ["--seed", "1", "--first", "1", "--rolls", &rolls, "--lang", lang];
        let output = DUEL.call(flags).stdin(&input).run().success();
        let both = format!("{}--- stderr\n{}", output.stdout, output.stderr);
        assert_transcript(&format!("duel/transcripts/{lang}.txt"), &both);
    }
}

#[test]
fn the_events_of_a_recorded_match() {
    let output = classic("hit,miss,hit", "x 4 3 1 3 2").args(["--json", "--regen", "0"]).run();
    assert_transcript("duel/transcripts/events.jsonl", &output.success().stdout);
}

/// The rolls of a seed are promised for every release: mend the code, and keep the fixture.
#[test]
fn a_match_saved_in_format_1_has_the_same_rolls() {
    let fixture = repository("tests/duel/format-1.json");
    let attacks =
        DUEL.call(["replay", "--json"]).arg(fixture).run().success().events_named("attack");
    let damage: Vec<_> = attacks.iter().map(|attack| &attack["damage"]).collect();
    assert_eq!(json!(damage), json!([0, 0, 5, 80, 5, 15, 70, 15, 5, 15, 5]));
}

#[test]
fn a_match_saved_in_format_2_has_the_same_rolls_and_effects() {
    let fixture = repository("tests/duel/format-2.json");
    let output = DUEL.call(["replay", "--json"]).arg(fixture).run().success();
    let turns = output.stdout.lines().filter(|line| !line.contains("\"creatures\""));
    let turns: String = turns.map(|line| format!("{line}\n")).collect();
    assert_transcript("duel/transcripts/format-2.jsonl", &turns);
}
