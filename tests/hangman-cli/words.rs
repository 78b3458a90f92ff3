use std::collections::BTreeSet;

use test_support::{Call, repository};

use crate::{HANGMAN, drawn, hiding, list_of};

fn built_in(lang: &str) -> String {
    std::fs::read_to_string(repository(&format!("data/hangman-cli/{lang}.txt"))).unwrap()
}

#[test]
fn the_word_is_drawn_from_the_list_of_the_language() {
    for lang in ["cs", "sk", "en"] {
        let call = HANGMAN.call(["--lang", lang]);
        let words: BTreeSet<String> = (0..8).map(|seed| drawn(&call, seed)).collect();
        let list = built_in(lang);
        assert!(words.len() >= 7 && words.iter().all(|word| list.lines().any(|line| line == word)));
    }
}

#[test]
fn every_listed_category_can_be_chosen_in_any_language() {
    let list = built_in("cs");
    let names = |lang| {
        let stdout = HANGMAN.call(["categories", "--lang", lang]).run().success().stdout;
        stdout.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert!(names("en").len() >= 8);
    for (english, slovak) in names("en").iter().zip(names("sk")) {
        let section = list.split('[').find(|section| section.starts_with(english)).unwrap();
        let word = drawn(&HANGMAN.call(["--lang", "cs", "--category", &slovak.to_uppercase()]), 1);
        assert!(section.lines().any(|line| line == word), "{word} in {english}");
    }
    HANGMAN.call(["--category", "dragons"]).run().failure(2, "animals, body");
}

#[test]
fn a_one_word_list_works_in_every_mode_and_encoding() {
    let utf16: Vec<u8> = "\u{feff}Déšť\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [&[u8]; 3] =
        ["# počasí\n\ndéšť".as_bytes(), b"# po\xe8as\xed\r\nd\xe9\x9a\x9d\r\n", &utf16];
    let modes: [&[&str]; 3] = [&[], &["--evil"], &["--difficulty", "hard"]];
    for (file, mode) in files.into_iter().zip(modes) {
        let folder = list_of(file);
        assert_eq!(
            drawn(&HANGMAN.call(["--words", "words.txt"]).args(mode).within(&folder), 1),
            "déšť"
        );
    }
}

#[test]
fn a_named_encoding_overrides_the_guess() {
    let folder = list_of(b"cr\xe8me\n");
    let call = HANGMAN.call(["--words", "words.txt", "--encoding"]).within(&folder);
    assert_eq!(drawn(&call.clone().arg("windows-1252"), 1), "crème");
    assert_eq!(drawn(&call.arg("windows-1250"), 1), "crčme");
}

#[test]
fn a_bad_list_is_refused_with_its_name_and_line() {
    for (text, cause) in [("", "no word"), ("ok\nno\u{1b}[2J", "line 2"), ("a\nb\nc,d,e", "line 3")]
    {
        let folder = list_of(text);
        let output = HANGMAN.call(["--words", "words.txt"]).within(&folder).run();
        let output = output.failure(1, "words.txt").failure(1, cause);
        assert!(output.stdout.is_empty() && !output.stderr.contains('\u{1b}'));
    }
    HANGMAN.call(["solve", "--words", "missing.txt"]).run().failure(1, "missing.txt");
}

#[test]
fn a_bad_word_is_a_wrong_call() {
    hiding(&"a".repeat(120)).run().success();
    hiding(&"a".repeat(121)).run().failure(2, "at most 120 characters");
    hiding("2024").run().failure(2, "at least one letter");
    assert!(!hiding("a\u{1b}[2J").run().failure(2, "U+001B").stderr.contains('\u{1b}'));
}

#[test]
fn flags_that_contradict_each_other_are_a_wrong_call() {
    hiding("pig").arg("--evil").run().failure(2, "--evil");
    hiding("pig").arg("--ask").run().failure(2, "--ask");
    HANGMAN.call(["--words", "x", "--category", "food"]).run().failure(2, "--category");
}

#[test]
#[ignore = "needs hunspell with its Czech, Slovak and American dictionaries"]
fn the_built_in_lists_are_spelled_right() {
    for (lang, dictionary) in [("cs", "cs_CZ"), ("sk", "sk_SK"), ("en", "en_US")] {
        let list = built_in(lang);
        let words: Vec<&str> = list.lines().filter(|line| !line.starts_with('[')).collect();
        let check = Call::of("hunspell").args(["-l", "-i", "utf-8", "-d", dictionary]);
        let unknown = check.env("LC_ALL", "C.UTF-8").stdin(words.join("\n") + "\nxqz\n").run();
        assert_eq!(unknown.success().stdout.lines().count(), 1, "only the planted word is wrong");
    }
}
