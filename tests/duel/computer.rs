//! The computer player, hints, `solve` and `simulate`.

use test_support::{Folder, Value, json};

use crate::{DUEL, classic, creature, with_roster};

/// Pikachu's chance against Voldemort, from an independent value iteration.
const FIRST: f64 = 0.808_691_780;
const SECOND: f64 = 0.715_622_494;
const WITHOUT_REGEN: f64 = 0.797_346_833;

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-6, "{value} is not {expected}");
}

fn classic_pair(command: &str, flags: &[&str]) -> Value {
    DUEL.call([command, "Pikachu", "Voldemort", "--json"]).args(flags).run().success().last_event()
}

#[test]
fn the_assignments_pair_is_solved_exactly() {
    for (regen, first, second) in [("10", FIRST, SECOND), ("0", WITHOUT_REGEN, WITHOUT_REGEN)] {
        let solved = classic_pair("solve", &["--regen", regen]);
        assert_near(&solved["first"], first);
        assert_near(&solved["second"], second);
        assert_eq!(solved["exact"], true);
    }
}

#[test]
fn a_million_matches_agree_with_the_solver() {
    let tally = classic_pair("simulate", &["--matches", "1000000", "--seed", "1"]);
    let share = tally["wins"][0].as_f64().unwrap() / 1e6;
    let three_standard_errors = 0.0013;
    assert!((share - (FIRST + SECOND) / 2.0).abs() < three_standard_errors, "{tally}");
}

#[test]
fn perfect_beats_the_other_levels_on_any_number_of_threads() {
    let tally = |levels, threads| {
        let flags = ["simulate", "Golem", "Golem", "--json", "--seed", "1", "--matches", "40000"];
        DUEL.call(flags).args(["--levels", levels, "--threads", threads]).run().last_event()
    };
    for levels in ["perfect,greedy", "perfect,random"] {
        let alone = tally(levels, "1");
        assert!(alone["wins"][0].as_u64() > Some(24_000), "{alone}");
        assert_eq!(alone, tally(levels, "3"));
    }
}

#[test]
fn a_draw_counts_half_and_is_tallied() {
    let folder = Folder::new();
    let roster = json!([creature("A", 5, 1, &[(5, 1, 0.5)]), creature("B", 5, 1, &[(1, 1, 1.0)])]);
    let run =
        |command| with_roster(&folder, &roster, &[command, "A", "B", "--regen", "0", "--json"]);
    assert_near(&run("solve").run().last_event()["first"], 0.75);
    let tally = run("simulate").args(["--matches", "1000", "--seed", "1"]).run().last_event();
    let [wins, draws] = [&tally["wins"][0], &tally["draws"]].map(|count| count.as_u64().unwrap());
    assert!(wins + draws == 1000 && (450..550).contains(&draws), "{tally}");
}

#[test]
fn the_hint_gives_each_attacks_chance_and_sees_no_roll_ahead() {
    let hints =
        |rolls| classic(rolls, "/hint 3 2 1 /hint").arg("--json").run().events_named("hint");
    let (lucky, unlucky) = (hints("hit,miss,hit"), hints("miss,miss,miss"));
    assert_eq!(lucky[0], unlucky[0]);
    let best = lucky[0]["move"].as_u64().unwrap() as usize;
    assert_near(&lucky[0]["chances"][best - 1], FIRST);
    let is_null = [0, 1, 2].map(|attack| lucky[1]["chances"][attack].is_null());
    assert_eq!(is_null, [true, true, false]);
}

#[test]
fn the_computer_plays_the_side_it_is_given() {
    for (side, asked) in [("1", &["Basilisk"][..]), ("2", &["Firebird"]), ("both", &[])] {
        let flags = ["--creatures", "Firebird,Basilisk", "--rolls", "miss,miss", "--json"];
        let output = DUEL.call(flags).args(["--computer", side]).run().success();
        let prompts = output.events_named("prompt");
        assert_eq!(prompts.iter().map(|prompt| &prompt["player"]).collect::<Vec<_>>(), asked);
    }
}

#[test]
fn a_million_health_points_get_a_labelled_estimate() {
    let folder = Folder::new();
    let titan = creature("Titan", 1_000_000, 120, &[(15, 5, 0.9), (80, 35, 0.8), (110, 60, 0.7)]);
    let roster = json!([titan, creature("Imp", 200, 50, &[(35, 5, 0.9), (60, 20, 0.5)])]);
    let run = |args: &[&str]| with_roster(&folder, &roster, args).stdin("/hint\n").run().success();
    let solved = run(&["solve", "Titan", "Imp", "--json"]).last_event();
    assert!(solved["exact"] == false && solved["second"].as_f64() > Some(0.99), "{solved}");
    for args in [
        &["solve", "Titan", "Titan"][..],
        &["solve"],
        &["simulate", "Titan", "Imp", "--matches", "2"],
        &["--creatures", "Titan,Titan", "--computer", "1", "--first", "1"],
    ] {
        assert!(run(args).stdout.contains("estimate"), "{args:?}");
    }
}

#[test]
fn the_table_of_pairs_holds_each_pair_both_ways() {
    let folder = Folder::new();
    let roster: Value =
        [5, 10, 15].map(|hp| creature(&format!("H{hp}"), hp, 0, &[(5, 0, 0.5)])).into();
    let pairs = with_roster(&folder, &roster, &["solve", "--json"]).run().last_event();
    assert_eq!(pairs["pairs"].as_array().unwrap().len(), 6);
    for pair in pairs["pairs"].as_array().unwrap() {
        let [one, other] = [0, 1].map(|side| pair["creatures"][side].as_str().unwrap());
        let alone = with_roster(&folder, &roster, &["solve", one, other, "--json"]).run();
        assert_eq!(alone.last_event(), *pair);
    }
}

#[test]
fn a_level_alone_means_a_game_against_the_computer() {
    let game = |flags: &[&str]| classic("miss", "3 1 1").args(flags).run().success().stdout;
    let alone = game(&["--level", "greedy"]);
    assert!(alone.contains("The computer chooses: "), "{alone}");
    assert_eq!(alone, game(&["--level", "greedy", "--computer", "2"]));
}
