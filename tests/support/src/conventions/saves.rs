//! What all four games do with a saved game.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use super::{GameProfile, MainJob};
use crate::{Folder, fuzz, repository};

/// A folder in which `game.json` is the profile's finished game.
fn saved(game: GameProfile) -> Folder {
    let folder = Folder::new();
    game.job().args(["--save", "game.json"]).within(&folder).run().success();
    assert_eq!(folder.names(), ["game.json"]);
    folder
}

pub fn save_refuses_an_existing_file(game: GameProfile) {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    let output =
        game.job().args(["--save", "notes.txt"]).within(&folder).run().failure(1, "notes.txt");
    assert_eq!((output.stdout.as_str(), folder.read("notes.txt").as_str()), ("", "mine"));
}

pub fn resume_takes_no_setup(game: GameProfile) {
    let others: [&[&str]; 3] = [&["--seed", "1"], &["--save", "other.json"], game.setup];
    for flags in others.iter().chain(game.variants).filter(|flags| !flags.is_empty()) {
        game.program.call(["--resume", "game.json"]).args(*flags).run().failure(2, "--resume");
    }
}

pub fn a_bad_save_is_refused_and_left_alone(game: GameProfile) {
    let folder = saved(game);
    let good = folder.read("game.json");
    let with = |pointer: &str, value: Value| {
        let mut save: Value = serde_json::from_str(&good).expect("a save is JSON");
        *save.pointer_mut(pointer).expect("a save has this part") = value;
        save.to_string()
    };
    let cases = [
        (String::new(), "empty"),
        (good[..good.floor_char_boundary(good.len() / 2)].to_owned(), "cut short"),
        ("{\"class\": \"7.A\"}".to_owned(), "not a saved game"),
        (with("/game", json!("chess")), "chess"),
        (with("/format", json!(999)), "newer"),
        (with("/format", json!([1, 1])), "at format"),
        (with("/score/0", json!(99)), "score"),
        (with("/rounds", json!([])), "damaged"),
        (with("/rounds/0/moves/0", json!({"no": "move"})), "moves[0]"),
    ];
    for (text, cause) in cases {
        folder.write("bad.json", &text);
        for how in ["--resume", "replay"] {
            let output =
                game.program.call([how, "bad.json"]).within(&folder).stdin(game.moves).run();
            assert_eq!(output.failure(1, "bad.json").failure(1, cause).stdout, "");
            assert_eq!(folder.read("bad.json"), text);
        }
    }
    game.program
        .call(["--resume", "missing.json"])
        .within(&folder)
        .run()
        .failure(1, "missing.json");
}

pub fn a_failed_write_is_reported_and_the_game_goes_on(game: GameProfile) {
    let folder = Folder::new();
    let output = game.job().args(["--save", "gone/game.json"]).within(&folder).run().success();
    assert_eq!(output.stdout, game.job().run().stdout);
    assert_eq!(output.stderr.matches("gone/game.json").count(), 1, "{output}");
    game.job()
        .args(["--save", "gone/game.json", "--strict"])
        .within(&folder)
        .run()
        .failure(1, "not saved");
}

pub fn a_replay_reads_like_the_game(game: GameProfile) {
    let folder = saved(game);
    let before = folder.read("game.json");
    let replay = game
        .program
        .call(["replay", "game.json", "--delay", "60000"])
        .within(&folder)
        .run()
        .success()
        .stdout;
    let last_line = replay.lines().last().expect("the replay shows something");
    assert!(
        replay.lines().count() > game.moves.lines().count()
            && game.job().run().stdout.contains(last_line),
        "{replay}"
    );
    assert_eq!(folder.read("game.json"), before);
}

pub fn a_killed_game_leaves_a_save_that_opens(game: GameProfile) {
    for moment in 0..20 {
        let folder = Folder::new();
        let mut driver = game.job().args(["--json", "--save", "game.json"]).within(&folder).drive();
        while driver.event().expect("a prompt comes")["event"] != "prompt" {}
        driver.send(game.moves);
        std::thread::sleep(Duration::from_micros(moment * 150));
        drop(driver);
        game.program.call(["--resume", "game.json"]).within(&folder).run().success();
    }
}

/// `tests/NAME/**/format-N*.json` are saves of each released format, never to be rewritten.
pub fn every_fixture_opens(game: GameProfile) {
    let root = repository("tests").join(game.program.name());
    let list =
        |folder| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let files = list(root).flat_map(|path| list(path.clone()).chain([path]));
    let is_fixture = |name: &str| name.contains("format-") && name.ends_with(".json");
    let fixtures: Vec<_> = files
        .filter(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_fixture))
        .collect();
    assert!(!fixtures.is_empty(), "{} has no format-1.json", game.program.name());
    for fixture in fixtures {
        let text = fs::read_to_string(&fixture).expect("a fixture is text");
        let save: Value = serde_json::from_str(&text).expect("a fixture is JSON");
        let end =
            game.program.call(["replay", "--json"]).arg(&fixture).run().success().last_event();
        assert_eq!(end["score"], save["score"]);
        let folder = Folder::new();
        folder.write("game.json", text);
        game.program.call(["--resume", "game.json"]).within(&folder).run().success();
    }
}

pub fn fuzzed_saves_never_break_it(game: GameProfile) {
    let folder = Folder::new();
    let save = |(number, flags): (usize, &&[&str])| {
        let name = format!("{number}.json");
        game.program
            .call(*flags)
            .args(["--seed", "1", "--save", &name])
            .stdin(game.moves)
            .within(&folder)
            .run()
            .success();
        folder.read(&name)
    };
    let saves: Vec<String> =
        [game.setup].iter().chain(game.variants).enumerate().map(save).collect();
    fuzz::run(80, &saves, |bytes| {
        folder.write("fuzzed.json", bytes);
        let output =
            game.program.call(["--resume", "fuzzed.json"]).stdin(game.moves).within(&folder).run();
        assert!(
            output.code == 0 || output.code == 1 && output.stderr.contains("fuzzed.json"),
            "{output}"
        );
        assert!(!(output.stdout + &output.stderr).contains(|c: char| c.is_control() && c != '\n'));
    });
}
