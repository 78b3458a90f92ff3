//! A teacher's list: clues, proverbs, a set number of words, teams, lengths and digraphs.

use std::collections::BTreeSet;

use test_support::{Call, Value, assert_transcript, json, repository};

use crate::{HANGMAN, drawn, hiding, lines, list_of};

const LOSS: &str = "x\nx\nx\nx\nx\nx\nx\nx\nx\nx\nx\nx\n";

fn week() -> Call {
    HANGMAN.call(["--seed", "1", "--words"]).arg(repository("tests/hangman-cli/week.csv"))
}

/// One field of every event of a name.
fn fields(call: Call, event: &str, field: &str) -> Value {
    let events = call.arg("--json").run().success().events_named(event);
    events.iter().map(|event| event[field].clone()).collect()
}

#[test]
fn a_recorded_lesson_in_each_language_and_in_json() {
    let input = format!("pes\nch\n/help\nchata\nkdo setri ma za tri\n{LOSS}");
    let lesson = week().args(["--in-order", "--teams", "Lišky,Sovy", "--digraphs", "--strict"]);
    for lang in ["cs", "sk", "en"] {
        let stdout = lesson.clone().args(["--lang", lang]).stdin(&input).run().success().stdout;
        // The twelve mistakes are in the other transcripts.
        let (before, after) = (stdout.split(": x\n").next(), stdout.rsplit("\\\n\n").next());
        let told = format!("{}: x\n...\n{}", before.unwrap(), after.unwrap());
        assert_transcript(&format!("hangman-cli/transcripts/lesson-{lang}.txt"), &told);
    }
    let end = lesson.arg("--json").stdin(input).run().success().last_event();
    assert_eq!(
        [&end["winners"], &end["score"], &end["missed"]],
        [&json!(["Lišky"]), &json!([2, 1]), &json!(["les"])]
    );
}

#[test]
fn the_clue_is_in_round_and_prompt_and_only_where_there_is_one() {
    let call = week().arg("--in-order").stdin("pes\nchata\nkdo šetří, má za tři.\nles\n");
    let clues = json!(["štěká a hlídá", "domek u lesa", "přísloví", null]);
    assert_eq!(fields(call.clone(), "round", "clue"), clues);
    assert_eq!(fields(call, "prompt", "clue"), clues);
    assert_eq!(fields(week().arg("--evil"), "round", "clue"), json!([null]));
}

#[test]
fn punctuation_shows_from_the_start() {
    let folder = list_of("wi-fi\nSt. Louis\nHello, world!\nrock & roll\n");
    let call = HANGMAN.call(["--words", "words.txt", "--in-order"]).within(&folder);
    let call = call.stdin("wi-fi\nst louis\nhello, world!\nrock roll\n").arg("--strict");
    assert_eq!(
        fields(call.clone(), "round", "pattern"),
        json!(["__-__", "__. _____", "_____, _____!", "____ & ____"])
    );
    assert_eq!(fields(call, "end", "score"), json!([[4]]));
}

#[test]
fn a_list_that_runs_out_ends_the_game_with_each_word_played_once() {
    let folder = list_of("ant\nbee\ncat\nANT");
    let words = |flags: &[&str]| {
        let call = HANGMAN.call(["--words", "words.txt", "--rounds", "9", "--strict"]).args(flags);
        let missed = fields(call.within(&folder).stdin(LOSS.repeat(9)), "end", "missed");
        let mut words: Vec<String> = serde_json::from_value(missed[0].clone()).unwrap();
        words.sort();
        words.join(" ")
    };
    assert_eq!([words(&[]), words(&["--evil"]), words(&["--word", "bee"])], ["ant bee cat"; 3]);
    assert_eq!(words(&["--word", "dog"]), "ant bee cat dog");
    assert_eq!(words(&["--in-order"]), "ant ant bee cat");
}

#[test]
fn teams_take_words_in_turn_three_each_unless_told_otherwise() {
    let teams = HANGMAN.call(["--teams", "A, B", "--strict"]);
    let asked = teams.clone().args(["--ask", "--rounds", "3"]).stdin("ab\nab\n".repeat(3));
    assert_eq!(asked.run().stdout.matches("A word for team B").count(), 1);
    assert_eq!(fields(asked, "result", "winners"), json!([["A"], ["B"], ["A"]]));
    let lost = teams.stdin("ж\n".repeat(100));
    assert_eq!(fields(lost, "result", "round"), json!([1, 2, 3, 4, 5, 6]));
}

#[test]
fn a_length_counts_letters_and_comes_before_the_difficulty() {
    let folder = list_of("a\nox\ncat\nchat\nwi-fi\nhorse");
    let words = |flags: &[&str]| {
        let call = HANGMAN.call(["--words", "words.txt"]).args(flags).within(&folder);
        Vec::from_iter((0..12).map(|seed| drawn(&call, seed)).collect::<BTreeSet<_>>()).join(" ")
    };
    assert_eq!(words(&["--length", "3..4"]), "cat chat wi-fi");
    assert_eq!(words(&["--length", "3", "--digraphs"]), "cat chat");
    assert_eq!(words(&["--length", "5..", "--difficulty", "hard"]), "horse");
}

#[test]
fn digraphs_follow_the_language_and_are_hinted() {
    let pattern = |lang| {
        let call = hiding("chodza").args(["--digraphs", "--lang", lang]).stdin(lines("od"));
        fields(call, "end", "pattern")
    };
    assert_eq!([pattern("cs"), pattern("sk")], [json!(["_od__"]), json!(["_o__"])]);
    let folder = list_of("chyba\nchlup\nmech");
    let call = hiding("chyba").args(["--words", "words.txt", "--digraphs"]).within(&folder);
    assert_eq!(fields(call.stdin("?\n"), "hint", "move"), json!(["ch"]));
}

#[test]
fn a_lesson_that_cannot_be_played_is_a_wrong_call() {
    for (flags, cause) in [
        (&["--teams", "A"][..], "two teams"),
        (&["--teams", "A,a"], "twice"),
        (&["--teams", "A,,B"], "missing"),
        (&["--length", "40..50"], "no word"),
        (&["--length", "5..3"], "lower number"),
        (&["--in-order"], "--words"),
        (&["--rounds", "0"], "--rounds"),
    ] {
        HANGMAN.call(flags).run().failure(2, cause);
    }
}
