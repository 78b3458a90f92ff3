//! `--rounds`, and which format a game is saved in.

use test_support::{Folder, Value, json};

use crate::{DUEL, creature, with_roster};

/// Whoever begins wins at once.
fn duellists() -> Value {
    json!([creature("A", 1, 0, &[(1, 0, 1.0)]), creature("B", 1, 0, &[(1, 0, 1.0)])])
}

#[test]
fn the_players_take_turns_to_begin_and_most_wins_decide() {
    let folder = Folder::new();
    let game = |rounds| {
        let flags = ["--creatures", "A,B", "--first", "2", "--strict", "--rounds", rounds];
        with_roster(&folder, &duellists(), &flags).stdin("1\n1\n1\n")
    };
    let prose = game("3").run().success().stdout;
    assert!(prose.starts_with("Round 1/3\n") && prose.contains("Score: A  1:1  B\nRound 3/3\n"));
    assert!(prose.ends_with("B won!\nScore: A  1:2  B\nB won the game!\n"), "{prose}");
    assert!(game("2").run().success().stdout.ends_with("The game is a tie.\n"));
    let end = game("3").arg("--json").run().last_event();
    assert_eq!((&end["winners"], &end["score"]), (&json!(["B"]), &json!([1, 2])));
}

#[test]
fn fixed_rolls_hold_for_the_first_match_only() {
    let flags = ["--creatures", "A,B", "--rounds", "2", "--rolls", "miss", "--json"];
    let output = with_roster(&Folder::new(), &duellists(), &flags).stdin("1\n1\n1\n").run();
    let attacks = output.success().events_named("attack");
    assert_eq!(
        attacks.iter().map(|attack| &attack["hit"]).collect::<Vec<_>>(),
        [false, true, true]
    );
}

#[test]
fn only_a_game_that_uses_something_new_is_saved_in_format_2() {
    let saved = |flags: &[&str]| -> Value {
        let folder = Folder::new();
        let call = DUEL.call(["--creatures", "1,2", "--save", "game.json"]).args(flags);
        call.within(&folder).run().success();
        serde_json::from_str(&folder.read("game.json")).unwrap()
    };
    let old = saved(&["--rules", "classic", "--rounds", "1", "--level", "random"]);
    let fields: Vec<_> = old["setup"].as_object().unwrap().keys().collect();
    assert_eq!(fields, ["creatures", "computers", "regen", "first", "rolls"]);
    assert_eq!((&old["format"], &old["rounds"][0]["deal"]), (&json!(1), &Value::Null));
    assert_eq!(saved(&["--rules", "tactical"])["format"], 2);
    assert_eq!(saved(&["--rounds", "2"])["format"], 2);
}

#[test]
fn a_damaged_rematch_is_refused() {
    let folder = Folder::new();
    let flags = ["--creatures", "A,B", "--rounds", "2", "--save", "game.json"];
    with_roster(&folder, &duellists(), &flags).stdin("1\n").run().success();
    let unfit = creature("C", 0, 0, &[(1, 0, 1.0)]);
    for (pointer, value, cause) in [
        ("/rounds/1/deal/first", json!(0), "first must be 1 or 2"),
        ("/rounds/1/deal", json!({ "first": 1, "creatures": [unfit, unfit] }), "health"),
        ("/setup/rounds", json!(0), "1 to 100000 rounds"),
    ] {
        let mut save: Value = serde_json::from_str(&folder.read("game.json")).unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        let damaged = folder.write("damaged.json", save.to_string());
        DUEL.call(["--resume"]).arg(damaged).run().failure(1, cause);
    }
}
