use std::collections::BTreeSet;

use test_support::{Call, Value, json};

use crate::{HANGMAN, drawn, hiding, lines, list_of};

/// Plays by the hints alone, and gives the `end` event.
fn follow_hints(call: Call) -> Value {
    let mut driver = call.arg("--json").drive();
    let mut hint = None;
    loop {
        let event = driver.event().unwrap();
        match event["event"].as_str().unwrap() {
            "hint" => hint = event["move"].as_str().map(str::to_owned),
            "prompt" => driver.send(&hint.take().unwrap_or("/hint".to_owned())),
            "end" => return event,
            _ => {}
        }
    }
}

#[test]
fn following_the_hints_wins_even_against_evil() {
    for flags in [&["--lang", "cs"][..], &["--lang", "sk", "--strict-accents"], &["--evil"]] {
        let end = follow_hints(HANGMAN.call(flags).args(["--seed", "3"]));
        assert_eq!(end["winners"], json!(["player"]), "{end}");
    }
}

#[test]
fn the_hint_does_not_depend_on_the_hidden_word() {
    let folder = list_of("cat\ncot\ndog\nhat");
    for word in ["cat", "dog", "emu"] {
        let call = hiding(word).args(["--words", "words.txt", "--json"]).within(&folder);
        assert_eq!(
            call.stdin("?\n").run().success().events_named("hint"),
            [json!({"event": "hint", "move": "t", "fitting": 4, "containing": 3})]
        );
    }
}

#[test]
fn each_difficulty_draws_from_its_own_third_and_none_from_all() {
    let folder = list_of("tea\neat\ntab\ncat\nox\nty");
    let words = |flags: &[&str], seeds| {
        let call = HANGMAN.call(["--words", "words.txt"]).args(flags).within(&folder);
        let words: BTreeSet<String> = (0..seeds).map(|seed| drawn(&call, seed)).collect();
        Vec::from_iter(words).join(" ")
    };
    assert_eq!(words(&["--difficulty", "easy"], 8), "eat tea");
    assert_eq!(words(&["--difficulty", "normal"], 8), "cat tab");
    assert_eq!(words(&["--difficulty", "hard"], 8), "ox ty");
    assert_eq!(words(&[], 30), "cat eat ox tab tea ty");
}

#[test]
fn evil_dodges_until_one_word_is_left() {
    let folder = list_of("bill\nfill\nhill\nmill\npill");
    let call = HANGMAN.call(["--evil", "--words", "words.txt", "--json"]).within(&folder);
    let end = call.stdin(lines("ilpbmfh")).run().success().last_event();
    assert_eq!([&end["word"], &end["mistakes"]], [&json!("hill"), &json!(4)]);
}

#[test]
fn solve_loses_a_word_at_the_nth_mistake() {
    let folder = list_of("bill\nfill\nhill\nmill\nMILL");
    let solve =
        |lives| HANGMAN.call(["solve", "--words", "words.txt", "--lives", lives]).within(&folder);
    assert_eq!(
        solve("3").arg("--json").run().success().last_event(),
        json!({"words": 4, "won": 3, "lost": 1, "lives": 3, "win_rate": 0.75, "mean_mistakes": 1.5})
    );
    assert!(solve("1").args(["--lang", "cs"]).run().success().stdout.contains("1 (25,00 %)"));
    assert!(solve("100").run().success().stdout.contains("4 (100.00%)"));
    solve("0").run().failure(2, "--lives");
    solve("101").run().failure(2, "--lives");
}

#[test]
#[ignore = "needs Debian's wamerican"]
fn the_hints_win_94_1_percent_of_wamerican_with_six_lives() {
    let all = std::fs::read_to_string("/usr/share/dict/american-english").unwrap();
    let is_plain = |word: &&str| {
        (4..=12).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase())
    };
    let folder = list_of(all.lines().filter(is_plain).collect::<Vec<_>>().join("\n"));
    let call = HANGMAN.call(["solve", "--words", "words.txt", "--lives", "6", "--json"]);
    let result = call.within(&folder).run().success().last_event();
    assert!(result["win_rate"].as_f64().unwrap() >= 0.941, "{result}");
}
