//! `puzzle`, in both modes.

use test_support::{Folder, Output, Value, json};

use crate::GOMOKU;

fn list(args: &str) -> Vec<Value> {
    let call = GOMOKU.call(["puzzle", "--list", "--json"]).args(args.split_whitespace());
    call.run().success().last_event().as_array().unwrap().clone()
}

/// An easy puzzle's id, and its line.
fn easy() -> (String, Vec<String>) {
    let puzzle = &list("--level 1")[0];
    let line = puzzle["line"].as_array().unwrap().iter();
    (puzzle["id"].to_string(), line.map(|cell| cell.as_str().unwrap().to_owned()).collect())
}

fn play(args: &str, input: &str) -> Output {
    GOMOKU
        .call(["puzzle", "--seed", "1"])
        .args(args.split_whitespace())
        .stdin(input)
        .run()
        .success()
}

#[test]
fn the_list_has_every_level_and_positions_that_other_commands_take() {
    let puzzles = list("");
    assert_eq!(puzzles.len(), gomoku_cli::puzzles::all().len());
    let fields: Vec<&String> = puzzles[0].as_object().unwrap().keys().collect();
    assert_eq!(fields, ["id", "level", "rule", "position", "line"]);
    for level in 1..=5 {
        let puzzle = &list(&format!("--level {level}"))[0];
        assert_eq!(puzzle["level"], level);
        let [rule, position] = ["rule", "position"].map(|field| puzzle[field].as_str().unwrap());
        let line = puzzle["line"].as_array().unwrap().iter();
        let moves: String = line.map(|cell| format!("{}\n", cell.as_str().unwrap())).collect();
        let game =
            GOMOKU.call(["--json", "--rule", rule, "--position", position]).stdin(moves).run();
        assert_eq!(game.last_event()["winners"], json!([game.events_named("move")[0]["player"]]));
    }
    GOMOKU.call(["puzzle", "--id", "999999"]).run().failure(2, "no puzzle 999999");
}

#[test]
fn following_the_hints_solves_puzzles_and_the_level_rises() {
    let mut game = GOMOKU.call(["puzzle", "--json", "--seed", "1"]).drive();
    let mut levels = Vec::new();
    while levels.len() < 4 {
        let event = game.event().unwrap();
        match (event["event"].as_str().unwrap(), event["ask"].as_str()) {
            ("round", _) => levels.push(event["level"].clone()),
            ("prompt", Some("next")) => game.send("next"),
            ("prompt", _) => {
                game.send("/hint");
                let hint = game.event().unwrap();
                game.skip_to_prompt();
                game.send(hint["move"].as_str().unwrap());
            }
            ("result", _) => {
                assert_eq!((&event["solved"], &event["wrong_moves"]), (&json!(true), &json!(0)))
            }
            _ => {}
        }
    }
    assert_eq!(levels, [1, 1, 1, 2]);
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back_and_resigning_shows_the_solution() {
    let (id, line) = easy();
    let output = play(&format!("--id {id} --json"), "a1\np1\n/resign\n");
    assert!(!output.events_named("wrong")[0]["refutation"].as_array().unwrap().is_empty());
    let prompts = output.events_named("prompt");
    assert_eq!(prompts[0], prompts[1]);
    assert_eq!(output.events_named("refused")[0]["reason"], "off_board");
    assert_eq!(output.events_named("solution")[0]["line"].as_array().unwrap().len(), line.len());
    let end = output.last_event();
    assert_eq!((&end["winners"], &end["wrong_moves"]), (&json!(["defender"]), &json!(1)));
}

#[test]
fn it_speaks_each_language() {
    let (id, line) = easy();
    for (lang, words) in [
        ("cs", ["Úloha", "výhru nevynutí", "Správně.", "Řešení: "]),
        ("sk", ["Úloha", "výhru nevynúti", "Správne.", "Riešenie: "]),
        ("en", ["Puzzle", "does not force a win", "Right.", "Solution: "]),
    ] {
        let text =
            play(&format!("--id {id} --lang {lang}"), &format!("a1\n{}\nresign\n", line[0])).stdout;
        assert!(words.iter().all(|word| text.contains(word)), "{text}");
    }
}

#[test]
fn a_series_of_puzzles_is_saved_and_resumed() {
    let (folder, (id, line)) = (Folder::new(), easy());
    let run = |args: &[&str], input: &str| {
        GOMOKU.call(["puzzle", "--json"]).args(args).stdin(input).within(&folder).run().success()
    };
    let left = run(&["--id", &id, "--save", "puzzles.json"], &format!("a1\n{}\n", line[0]));
    let resumed = run(&["--resume", "puzzles.json"], "");
    assert_eq!(resumed.events_named("prompt").last(), left.events_named("prompt").last());
    assert_eq!(resumed.last_event()["wrong_moves"], 1);
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_a_puzzle_is_missed_solved_reviewed_and_followed_by_another() {
    let (id, _) = easy();
    let mut terminal = GOMOKU.call(["puzzle", "--id", &id]).terminal(80, 24);
    terminal.wait_for("moves and wins");
    terminal.send("a1\r");
    terminal.wait_for("[ Try again ]");
    terminal.send("\r");
    while !terminal.text().contains("Solved!") {
        terminal.send("?");
        terminal.wait_until("a hint", |screen| screen.contents().contains("│ Try "));
        terminal.send("\r");
        terminal.wait_until("the verdict", |screen| {
            ["Right.", "Solved!"].iter().any(|word| screen.contents().contains(word))
        });
    }
    terminal.send("v");
    terminal.wait_for("Best moves");
    terminal.send("qnx");
    terminal.wait_for("Solution: ");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.text().contains("Puzzles solved: 1/2"));
}
