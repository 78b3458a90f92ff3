//! Choosing creatures, energy, rests and the end of a match.

use test_support::{Folder, Value, json};

use crate::{DUEL, classic, creature, with_roster};

fn players(flags: &[&str], input: &str) -> Value {
    let output = DUEL.call(flags).args(["--json", "--seed", "1"]).stdin(input).run().success();
    output.events_named("round")[0]["players"].clone()
}

#[test]
fn creatures_are_chosen_by_number_or_by_name_in_any_case() {
    assert_eq!(players(&[], "0\n99\n\nVOLDEMORT\n1\n"), json!(["Voldemort", "Pikachu"]));
    assert_eq!(players(&["--creatures", " vodnik , 2"], ""), json!(["Vodník", "Voldemort"]));
    assert_eq!(players(&[], "1\npikachu\n"), json!(["Pikachu 1", "Pikachu 2"]));
}

#[test]
fn a_program_is_told_which_side_chooses_and_from_what() {
    let prompts = DUEL.call(["--json"]).stdin("1\n").run().success().events_named("prompt");
    assert_eq!((&prompts[1]["ask"], &prompts[1]["side"]), (&json!("creature"), &json!(2)));
    assert_eq!(prompts[1]["choices"][1], "Voldemort");
}

#[test]
fn the_computer_takes_a_creature_that_the_player_has_left() {
    for seed in 0..20 {
        let call = DUEL.call(["--computer", "1", "--level", "random", "--json"]).stdin("Pikachu\n");
        let round = call.args(["--seed", &seed.to_string()]).run().events_named("round").remove(0);
        assert_eq!(round["players"][1], "Pikachu", "two of a kind would be numbered");
    }
}

#[test]
fn a_wrong_setup_is_a_wrong_call() {
    for (flags, cause) in [
        (["--creatures", "Pikachoo,1"], "did you mean \"Pikachu\"?"),
        (["--creatures", "1,Zzz"], "it has Pikachu, Voldemort"),
        (["--creatures", "Pikachu"], "two creatures"),
        (["--regen", "101"], "0 to 100"),
        (["--first", "3"], "--first"),
        (["--rolls", "hit,maybe"], "maybe"),
        (["--rounds", "0"], "--rounds"),
        (["--rules", "modern"], "classic, tactical"),
    ] {
        assert_eq!(DUEL.call(flags).run().failure(2, cause).stdout, "");
    }
    for flags in [
        ["--regen", "5"],
        ["--roster", "x"],
        ["--first", "1"],
        ["--rolls", "hit"],
        ["--add", "x"],
        ["--rules", "tactical"],
        ["--rounds", "2"],
        ["--level", "random"],
    ] {
        DUEL.call(["--resume", "x"]).args(flags).run().failure(2, "--resume");
    }
}

#[test]
fn rolls_may_have_spaces_and_capitals() {
    let prose = |rolls| classic(rolls, "3 1 2").run().success().stdout;
    assert_eq!(prose("Hit, MISS ,hit"), prose("hit,miss,hit"));
}

#[test]
fn a_tenth_of_the_energy_comes_back_unless_regen_says_otherwise() {
    let energy = |flags: &[&str]| {
        let end = classic("miss,miss", "3 1").arg("--json").args(flags).run().last_event();
        [0, 1].map(|side| end["creatures"][side]["energy"].as_u64().unwrap())
    };
    assert_eq!(energy(&[]), [66, 100]);
    assert_eq!(energy(&["--regen", "100"]), [120, 100]);
    assert_eq!(energy(&["--regen", "0"]), [60, 100]);
}

#[test]
fn an_attack_that_cannot_be_paid_for_is_refused_with_the_reason() {
    let output = classic("miss,miss,miss", "1 2 1 1").run().success();
    assert!(output.stderr.contains("Inferno costs 40, but Voldemort has only 22."), "{output}");
}

#[test]
fn a_drained_creature_rests_unasked_and_two_are_a_draw() {
    let folder = Folder::new();
    let roster = json!([creature("A", 9, 1, &[(1, 1, 1.0)]), creature("B", 9, 2, &[(2, 1, 1.0)])]);
    let flags = ["--creatures", "A,B", "--first", "1", "--regen", "0", "--strict"];
    let call = with_roster(&folder, &roster, &flags).stdin("1\n1\n1\n");
    let stdout = call.run().success().stdout;
    assert_eq!(stdout.matches("> A had no energy for any attack and rested.\n").count(), 1);
    assert!(stdout.ends_with("A draw: neither has the energy to attack again.\n"), "{stdout}");
    let czech = call.clone().args(["--lang", "cs"]).run().stdout;
    assert!(["1 bod zdraví", "2 body zdraví", "Remíza"].iter().all(|it| czech.contains(it)));
    let end = call.arg("--json").run().last_event();
    assert_eq!((&end["finished"], &end["winners"]), (&json!(true), &json!([])));
}

#[test]
fn wide_names_align_and_escapes_never_reach_the_terminal() {
    let folder = Folder::new();
    let mut roster = json!([
        creature("竜王", 9, 1, &[(9, 1, 1.0)]),
        creature("\u{1b}[2J", 9, 1, &[(1, 1, 1.0)])
    ]);
    roster[0]["attacks"][0]["name"] = json!("炎\u{7}");
    let run = |args: &[&str]| {
        let call = with_roster(&folder, &roster, args).args(["--color", "always"]);
        let stdout = call.stdin("1\n2\n/hint\n1\n").run().success().stdout;
        assert!(!stdout.contains("\u{1b}[2J") && !stdout.contains('\u{7}'), "{stdout}");
        stdout
    };
    let game = run(&["--first", "1"]);
    let rows = format!("竜王{0}9/9         1/1\n�[2J{0}9/9         1/1\n", " ".repeat(24));
    assert!(game.contains(&rows), "{game}");
    for args in [&["list"][..], &["solve"], &["solve", "1", "2"], &["simulate", "1", "2"]] {
        run(args);
    }
}

#[test]
fn a_saved_match_holds_its_creatures_and_they_are_checked() {
    let folder = Folder::new();
    let roster = json!([creature("Imp", 9, 1, &[(9, 1, 1.0)])]);
    let flags = ["--creatures", "1,1", "--first", "2", "--save", "game.json"];
    with_roster(&folder, &roster, &flags).run().success();
    std::fs::remove_file(folder.path().join("roster.json")).unwrap();
    for (pointer, value, cause) in [
        ("/setup/first", json!(0), "first must be 1 or 2"),
        ("/setup/regen", json!(101), "at most 100"),
        ("/setup/creatures/1/energy", json!(0), "no usable attack"),
    ] {
        let mut save: Value = serde_json::from_str(&folder.read("game.json")).unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        let damaged = folder.write("damaged.json", save.to_string());
        DUEL.call(["--resume"]).arg(damaged).run().failure(1, cause);
    }
    let resumed = DUEL.call(["--resume", "game.json"]).within(&folder).stdin("1\n").run();
    assert!(resumed.success().stdout.ends_with("Imp 2 won!\n"));
}

#[test]
fn czech_and_slovak_names_are_accepted_and_json_keeps_the_english_ones() {
    assert_eq!(players(&[], "baba jaga\nVták Ohnivák\n"), json!(["Baba Yaga", "Firebird"]));
    let flags = ["--creatures", "Vodník,Bazilišek", "--first", "1", "--lang", "cs", "--json"];
    let output = DUEL.call(flags).stdin("dusicka v hrnicku\nŠľah chvostom\n").run().success();
    let attacks = output.events_named("attack");
    assert_eq!([0, 1].map(|it| &attacks[it]["attack"]), ["Soul in a teacup", "Tail whip"]);
}
