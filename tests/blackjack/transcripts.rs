//! Whole games, byte for byte.

use test_support::{assert_transcript, json, repository};

use crate::BLACKJACK;

#[test]
fn the_original_example_game_comes_out_exactly() {
    let call = BLACKJACK.call(["--deck", "2S,AD,KC"]).stdin("Petr, Pavel, Jan\na\na\nn\ns\na\n");
    let expected = "\
> zadej hrace: Petr, Pavel, Jan
> ve hre jsou Petr, Pavel a Jan
> Petr ? [a/n/s] a
< Piky 2
> Petr 2 Pavel 0 Jan 0
> Pavel ? [a/n/s] a
< Kara A
> Petr 2 Pavel 11 Jan 0
> Jan ? [a/n/s] n
> Petr ? [a/n/s] s
> Soucet: 2
> Piky 2
> Petr ? [a/n/s] a
< Kriz K
> Petr 12 Pavel 11 Jan 0
> Pavel ? [a/n/s] \n";
    assert_eq!(call.run().success().stdout, expected);
}

#[test]
fn a_recorded_game_in_each_language() {
    let input = "\nEva eva\nEva Petr Jan\n/help\nx\na\na\na\na\na\na\ns\n/hint\nn\nn\nn\nn\n";
    for lang in ["cs", "sk", "en"] {
        let flags = ["--seed", "1", "--rounds", "2", "--deck", "AH,AS,9D,KC,AD,7H", "--lang", lang];
        let output = BLACKJACK.call(flags).stdin(input).run().success();
        let both = format!("{}--- stderr\n{}", output.stdout, output.stderr);
        assert!(lang != "cs" || both.is_ascii(), "{both}");
        assert_transcript(&format!("blackjack/transcripts/{lang}.txt"), &both);
    }
}

#[test]
fn the_events_of_a_recorded_game() {
    let call = BLACKJACK.call(["--seed", "1", "--json", "--deck", "AH,AS,KC,AD"]);
    let output = call.stdin("Eva Eva\nEva Petr\na\na\ns\n/hint\nx\na\na\n").run().success();
    assert_transcript("blackjack/transcripts/events.jsonl", &output.stdout);
}

/// The cards of a seed are promised for every release: mend the code, and keep the fixture.
#[test]
fn a_game_saved_in_format_1_deals_the_same_cards() {
    let fixture = repository("tests/blackjack/format-1.json");
    let replay = BLACKJACK.call(["replay", "--json"]).arg(fixture).run().success();
    let cards: Vec<_> =
        replay.events_named("card").iter().map(|event| event["card"].clone()).collect();
    assert_eq!(json!(cards), json!(["AS", "KH", "AD", "JS", "AH", "9D", "10D", "9S", "10C"]));
}

#[test]
fn a_game_saved_in_format_2_goes_on_past_its_planned_rounds() {
    let fixture = repository("tests/blackjack/format-2.json");
    let replay = BLACKJACK.call(["replay"]).arg(fixture).run().success();
    assert_transcript("blackjack/transcripts/format-2.txt", &replay.stdout);
}
