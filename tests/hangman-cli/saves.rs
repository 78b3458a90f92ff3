use test_support::{Folder, Value, assert_transcript, json, repository};

use crate::{HANGMAN, hiding, list_of};

#[test]
fn format_1_replays_as_it_did_when_it_was_written() {
    let fixture = repository("tests/hangman-cli/saves/format-1.json");
    let output = HANGMAN.call(["replay", "--json"]).arg(fixture).run().success();
    assert_transcript("hangman-cli/saves/format-1-events.txt", &output.stdout);
}

#[test]
fn format_2_replays_as_it_did_when_it_was_written() {
    let fixture = repository("tests/hangman-cli/saves/format-2.json");
    let output = HANGMAN.call(["replay", "--json"]).arg(fixture).run().success();
    assert_transcript("hangman-cli/saves/format-2-events.txt", &output.stdout);
}

#[test]
fn only_a_game_that_uses_something_new_is_saved_as_format_2() {
    let format = |list: &str, flags: &[&str]| {
        let folder = list_of(list);
        let call = HANGMAN.call(["--words", "words.txt", "--save", "game.json"]).args(flags);
        call.stdin("a\n").within(&folder).run().success();
        serde_json::from_str::<Value>(&folder.read("game.json")).unwrap()["format"].clone()
    };
    assert_eq!(format("wi-fi\nkůň", &["--evil", "--strict-accents", "--difficulty", "hard"]), 1);
    for list in ["pes;štěká", "Ahoj!", "ışık", &"a".repeat(65)] {
        assert_eq!(format(list, &["--word", "pig"]), 2, "{list}");
    }
    for flag in ["--in-order", "--digraphs", "--rounds=1", "--teams=A,B", "--length=3", "--word=a!"]
    {
        assert_eq!(format("pes", &[flag]), 2, "{flag}");
    }
}

#[test]
fn a_save_needs_its_word_list_no_more_even_for_hints() {
    let folder = list_of("bill\nfill\nhill\nbell");
    let start = HANGMAN.call(["--evil", "--words", "words.txt", "--save", "game.json"]);
    start.stdin("i\nb\n").within(&folder).run().success();
    folder.write("words.txt", "something else");
    let resume = HANGMAN.call(["--resume", "game.json", "--json"]).within(&folder);
    let output = resume.stdin("/hint\nf\nhill\n").run().success();
    assert_eq!(output.events_named("hint")[0]["fitting"], 2);
    assert_eq!(
        [&output.last_event()["word"], &output.last_event()["mistakes"]],
        [&json!("hill"), &json!(2)]
    );
}

#[test]
fn a_resumed_game_shows_its_pig_and_names_the_language_of_its_words() {
    let folder = Folder::new();
    hiding("kůň")
        .args(["--lang", "cs", "--save", "game.json"])
        .stdin("x\n")
        .within(&folder)
        .run()
        .success();
    let stdout = HANGMAN.call(["--resume", "game.json"]).within(&folder).run().success().stdout;
    assert!(
        stdout.starts_with("Guess the word (in Czech)") && stdout.contains("+----"),
        "{stdout}"
    );
}

#[test]
fn a_save_with_impossible_words_is_damaged() {
    let folder = Folder::new();
    hiding("pig").args(["--save", "game.json"]).stdin("i\n").within(&folder).run().success();
    let good = folder.read("game.json");
    for (from, to, cause) in [
        ("\"pig\"", "", "no word"),
        ("\"pig\"", "\"pig\", \"piglet\"", "look alike"),
        ("\"pig\"", "\"p\\u001bg\"", "U+001B"),
        ("\"i\"", "\"ii\"", "wrong length"),
    ] {
        folder.write("bad.json", good.replace(from, to));
        HANGMAN.call(["--resume", "bad.json"]).within(&folder).run().failure(1, cause);
    }
}
