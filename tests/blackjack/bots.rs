//! Computer players, hints and simulations.

use test_support::{Value, json};

use crate::{BLACKJACK, game};

fn simulate(strategies: &str, rounds: u32, more: &[&str]) -> Value {
    let flags = ["simulate", "--json", "--seed", "1", "--strategies", strategies];
    let call = BLACKJACK.call(flags).args(["--rounds", &rounds.to_string()]).args(more);
    call.run().success().last_event()
}

fn rate(report: &Value, player: usize) -> f64 {
    report["players"][player]["win_rate"].as_f64().unwrap()
}

#[test]
fn a_bot_answers_for_itself_and_chases_a_player_who_has_stood() {
    let call = game("Eva", "KS,KH,QS,9H,2H", "a a n").args(["--bots", "1", "--strict"]);
    let stdout = call.run().success().stdout;
    assert!(stdout.contains("> Eva ? [a/n/s] n\n> Bot1 ? [a/n/s] a\n< Srdce 2\n"), "{stdout}");
    assert!(stdout.ends_with("> vyhrava Bot1\n"));
}

#[test]
fn bots_can_play_alone() {
    let call =
        BLACKJACK.call(["--players", "", "--bots", "40", "--rounds", "2", "--strict", "--json"]);
    assert_eq!(call.run().success().last_event()["finished"], true);
}

#[test]
fn the_hint_counts_the_unseen_cards_and_not_their_order() {
    let hint = |deck| {
        let call = game("A B", deck, "a a a a /hint").arg("--json");
        call.run().success().events_named("hint").remove(0)
    };
    // On 16, all but the 2s, 3s, 4s and 5s are too much, and one 5 is gone.
    let expected = json!({
        "event": "hint", "bust_chance": 33.0 / 48.0, "busting_cards": 33, "unseen_cards": 48,
        "move": "hit",
    });
    assert_eq!(hint("KS,KH,6S,5H,5S")["busting_cards"], 33);
    assert_eq!(hint("AS,KH,5S,9H,5D"), expected);
    assert_eq!(hint("AS,KH,5S,9H,KD"), expected);
}

#[test]
fn a_simulation_accounts_for_every_round_on_any_number_of_threads() {
    let strategies = "stand-on-16,STAND-ON-16,stand-on-16";
    let report = simulate(strategies, 60_000, &["--threads", "1"]);
    assert_eq!(report, simulate(strategies, 60_000, &["--threads", "3"]));
    let nobody = report["no_winner_rate"].as_f64().unwrap();
    for player in 0..3 {
        let [low, high] = [0, 1].map(|end| report["players"][player]["interval"][end].as_f64());
        let even = Some((1.0 - nobody) / 3.0);
        assert!(low < even && even < high && high < Some(0.34), "{report}");
    }
    let sum = (0..3).map(|player| rate(&report, player)).sum::<f64>() + nobody;
    assert!((sum - 1.0).abs() < 1e-12);
}

#[test]
fn a_shared_win_is_split() {
    assert_eq!(rate(&simulate("stand-on-0,stand-on-0,stand-on-0,stand-on-0", 10, &[]), 0), 0.25);
}

#[test]
fn the_bot_beats_the_best_thresholds() {
    assert!(rate(&simulate("smart,stand-on-16", 100_000, &[]), 0) > 0.529);
    assert!(rate(&simulate(&format!("smart{}", ",stand-on-17".repeat(4)), 50_000, &[]), 0) > 0.215);
}

#[test]
#[ignore = "90 million rounds; run it on a release build"]
fn the_bot_wins_as_often_as_the_docs_say() {
    for total in 12..=19 {
        assert!(rate(&simulate(&format!("smart,stand-on-{total}"), 10_000_000, &[]), 0) >= 0.533);
    }
    let crowd = format!("smart{}", ",stand-on-17".repeat(4));
    assert!(rate(&simulate(&crowd, 10_000_000, &[]), 0) >= 0.22);
}

#[test]
fn a_wrong_simulation_is_a_wrong_call() {
    let crowd = ["smart"; 10_001].join(",");
    for (flags, cause) in [
        (["--strategies", "smart,stand-on-22"], "is no strategy"),
        (["--strategies", &crowd], "limit of 10000"),
        (["--rounds", "0"], "--rounds"),
    ] {
        BLACKJACK.call(["simulate"]).args(flags).run().failure(2, cause);
    }
}
