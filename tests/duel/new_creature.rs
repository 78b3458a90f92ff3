//! `duel new`.

use test_support::{Call, Folder, Value, assert_transcript, json};

use crate::{DUEL, creature};

/// Small numbers keep the eight pairs quick to solve.
const IMP: &str = "Imp|20|10|Jab 1|50|80 %|5|";

/// The answers are separated by `|`.
fn new(folder: &Folder, answers: &str) -> Call {
    DUEL.call(["new", "mine.json"]).within(folder).stdin(answers.replace('|', "\n") + "\n")
}

fn saved(folder: &Folder) -> Value {
    serde_json::from_str(&folder.read("mine.json")).unwrap()
}

fn imp() -> Value {
    creature("Imp", 20, 10, &[(50, 5, 0.8)])
}

#[test]
fn every_bad_answer_is_asked_again_in_each_language() {
    let answers = "|7|A, B|baba jaga|/help|Šotek|0|dost|200|-1|100||Kop|0|40|0|120|0,8|101|20|4|1|40|10|\
                   kop|Prak|90|60 %|50|2|20|Vřískot|20|50|30|3|";
    let expected = json!([{ "name": "Šotek", "health": 200, "energy": 100, "attacks": [
        { "name": "Kop", "strength": 40, "energy": 20, "possibility": 0.8, "heal": 10 },
        { "name": "Prak", "strength": 90, "energy": 50, "possibility": 0.6, "drain": 20 },
        { "name": "Vřískot", "strength": 20, "energy": 30, "possibility": 0.5, "stun": true },
    ]}]);
    for lang in ["cs", "sk", "en"] {
        let folder = Folder::new();
        let call = new(&folder, answers).args(["--rules", "tactical", "--lang", lang]);
        let output = call.run().success();
        assert_eq!(saved(&folder), expected);
        let both = format!("{}--- stderr\n{}", output.stdout, output.stderr);
        assert_transcript(&format!("duel/transcripts/new-{lang}.txt"), &both);
    }
}

#[test]
fn the_new_creature_can_fight_as_the_last_line_says() {
    let folder = Folder::new();
    let stdout = new(&folder, IMP).run().success().stdout;
    assert!(stdout.ends_with("To fight: duel --add mine.json\n"), "{stdout}");
    assert_eq!(saved(&folder), json!([imp()]));
    let fight = ["--add", "mine.json", "--creatures", "Imp,Golem", "--computer", "both"];
    assert!(DUEL.call(fight).within(&folder).run().success().stdout.ends_with("Golem won!\n"));
}

#[test]
fn what_a_roster_has_stays_as_it_was_written() {
    let folder = Folder::new();
    let golem = "[ {\"name\": \"Golem\", \"by\": \"Eva ]\", \"health\": 5.0,\r\n\t\"energy\": 0, \
                 \"attacks\": [{\"name\": \"Jab\", \"strength\": 5, \"energy\": 0, \"possibility\": 1, \
                 \"stun\": true}]}";
    folder.write("mine.json", format!("{golem} ]\r\n"));
    let stdout = new(&folder, IMP).run().success().stdout;
    let text = folder.read("mine.json");
    assert!(text.starts_with(golem) && text.ends_with("}\r\n]\r\n"), "{text}");
    assert_eq!(saved(&folder)[1], imp());
    assert!(stdout.ends_with("duel --roster mine.json\n"), "it has a Golem of its own");

    let again = new(&folder, "IMP|/quit").run().success();
    assert!(again.stderr.contains("taken") && again.stdout.ends_with("Nothing was saved.\n"));
    assert_eq!((folder.read("mine.json"), folder.names().len()), (text, 1));
}

#[test]
fn a_file_that_is_no_roster_is_refused_before_any_question() {
    for text in ["shopping list", "{\"format\": 1}", "[{\"name\": \"Imp\"}]", "[1,"] {
        let folder = Folder::new();
        folder.write("mine.json", text);
        assert_eq!(new(&folder, IMP).run().failure(1, "mine.json: ").stdout, "");
        assert_eq!(folder.read("mine.json"), text);
    }
    let lost = DUEL.call(["new", "gone/mine.json"]).within(&Folder::new()).run();
    assert_eq!(lost.failure(1, "no such folder").stdout, "");
}

#[test]
fn an_unfinished_creature_is_not_saved() {
    let folder = Folder::new();
    new(&folder, "Imp|20|10|Jab|5").run().failure(1, "nothing is saved");
    assert_eq!(folder.names(), [""; 0]);
}

#[cfg(unix)]
#[test]
fn a_roster_that_changes_during_the_questions_loses_nothing() {
    let orc = creature("Orc", 5, 5, &[(5, 5, 1.0)]);
    for (meanwhile, code) in [(json!([orc]).to_string(), 0), ("[oops".to_owned(), 1)] {
        let folder = Folder::new();
        let mut terminal = DUEL.call(["new", "mine.json"]).within(&folder).terminal(200, 60);
        terminal.wait_for("What is its name?");
        folder.write("mine.json", &meanwhile);
        terminal.send(&(IMP.replace('|', "\n") + "\n"));
        assert_eq!(terminal.finish(), code);
        if code == 0 {
            assert_eq!(saved(&folder), json!([orc, imp()]));
        } else {
            assert_eq!(folder.read("mine.json"), meanwhile);
            assert!(terminal.text().contains(&imp().to_string()), "{}", terminal.text());
        }
    }
}
