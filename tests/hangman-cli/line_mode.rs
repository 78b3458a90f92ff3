use test_support::{assert_transcript, json};

use crate::{HANGMAN, hiding, lines};

#[test]
fn a_recorded_game_in_each_language() {
    let games = [
        ("cs", "řeřicha", "e\nr\n/help\nx\nř\nkopřiva\nc\nh\ni\na\n".to_owned()),
        ("sk", "čučoriedka", "c\na\nb\n/help\nb\ncucoriedka\n".to_owned()),
        ("en", "ice cream", format!("/help\n{}", lines("ecbdfghjklnopq"))),
    ];
    for (lang, word, input) in games {
        let output = hiding(word).args(["--lang", lang, "--strict"]).stdin(input).run().success();
        assert_transcript(&format!("hangman-cli/transcripts/{lang}.txt"), &output.stdout);
    }
}

#[test]
fn a_recorded_game_in_json() {
    let input = "a\nx\na\n7\nabc\nbamana\nbanana\n";
    let output = hiding("Banana").arg("--json").stdin(input).run().success();
    assert_transcript("hangman-cli/transcripts/events.txt", &output.stdout);
}

#[test]
fn the_word_is_blanks_with_gaps_and_nothing_shifts() {
    let shown = |word, input| {
        let stdout = hiding(word).stdin(input).run().success().stdout;
        stdout.lines().filter(|line| line.contains('_')).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(shown("banana", "a\n"), ["_ _ _ _ _ _", "_ A _ A _ A"]);
    assert_eq!(shown("Straße", "ß\n"), ["_ _ _ _ _ _", "_ _ _ _ ß _"]);
    assert_eq!(shown("竜a王", "竜\n"), ["_  _  _ ", "竜 _  _ "]);
}

#[test]
fn what_is_no_guess_is_refused_by_its_reason_and_costs_nothing() {
    let input = format!("7\n!\n\n123456\nban?na\nch\nhelp\n{}\n/undo\n", "a".repeat(121));
    let output = hiding("banana").arg("--json").stdin(input).run().success();
    let reasons: Vec<_> =
        output.events_named("refused").iter().map(|event| event["reason"].clone()).collect();
    let expected = [&["not_a_letter"; 5][..], &["wrong_length"; 3], &["unknown_command"]].concat();
    assert_eq!(reasons, expected);
    assert!(output.stderr.contains("CH is guessed as C and H"));
    let end = output.last_event();
    assert_eq!(
        [&end["mistakes"], &end["word"], &end["finished"]],
        [&json!(0), &json!("banana"), &json!(false)]
    );
}

#[test]
fn a_command_without_its_slash_is_a_guess() {
    let end = hiding("quit").arg("--json").stdin("help\nquit\n").run().success().last_event();
    assert_eq!([&end["winners"], &end["mistakes"]], [&json!(["player"]), &json!(1)]);
}

#[test]
fn a_lost_game_has_no_winner() {
    let end = hiding("pig").arg("--json").stdin("x\n".repeat(20)).run().success().last_event();
    assert_eq!(
        [&end["finished"], &end["winners"], &end["mistakes"]],
        [&json!(true), &json!([]), &json!(12)]
    );
}

#[test]
fn decomposed_accents_are_one_letter_even_when_accents_are_strict() {
    let call = hiding("r\u{30c}ep").args(["--json", "--strict-accents"]);
    let end = call.stdin("r\nR\u{30c}\n").run().success().last_event();
    assert_eq!([&end["pattern"], &end["mistakes"]], [&json!("ř__"), &json!(1)]);
}

#[test]
fn a_second_players_word_is_never_echoed() {
    let output = HANGMAN.call(["--ask"]).stdin("42\nsec_ret\nsecret\ne\n").run().success();
    assert!(output.stdout.contains("_ E _ _ E _") && output.stderr.contains("one letter"));
    assert!(!(output.stdout + &output.stderr).to_lowercase().contains("secret"));
}

#[test]
fn help_comes_before_the_second_players_word_too() {
    let output = HANGMAN.call(["--ask", "--strict"]).stdin("/help\npig\npig\n").run().success();
    assert!(output.stdout.contains("looks away") && output.stdout.contains("you win"), "{output}");
}

#[test]
fn a_dotless_i_stays_dotless() {
    let end = hiding("ışık").arg("--json").stdin("ı\n").run().success().last_event();
    assert_eq!([&end["word"], &end["pattern"]], ["ışık", "ı_ı_"]);
}

#[test]
fn in_a_pipe_the_pig_comes_whole_and_at_once() {
    let pig = HANGMAN.call(["pig"]).run().success().stdout;
    assert_eq!(pig.lines().count(), 9);
    assert!(hiding("pig").stdin("x\n".repeat(12)).run().stdout.contains(&pig));
}
