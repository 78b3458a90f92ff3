//! What only a person at a terminal gets.

use test_support::vt100::Color;

use crate::{BLACKJACK, game};

#[test]
fn red_suits_and_trop_are_red_the_player_is_bold_and_the_winner_green() {
    let mut terminal = game("Eva Jan", "AH,5S,AD", "").terminal(80, 30);
    for (prompt, answer) in [("Eva ?", "a\n"), ("Jan ?", "a\n"), ("Jan 5", "a\n"), ("trop", "n\n")]
    {
        terminal.wait_for(prompt);
        terminal.send(answer);
    }
    terminal.wait_for("vyhrava Jan");
    let cell = |text| {
        let (x, y) = terminal.find(text).unwrap();
        terminal.screen().cell(y, x).unwrap().clone()
    };
    let colors = ["Srdce", "Kara", "trop", "Piky", "vyhrava"].map(|text| cell(text).fgcolor());
    let (red, green) = (Color::Idx(1), Color::Idx(2));
    assert_eq!(colors, [red, red, red, Color::Default, green]);
    assert!(cell("Eva ?").bold() && !cell("ve hre").bold());
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn only_the_default_czech_on_a_terminal_mentions_english() {
    let mentions = |flags: &[&str]| {
        let mut terminal = BLACKJACK.call(flags).terminal(80, 30);
        terminal.send("Eva\nn\n");
        assert_eq!(terminal.finish(), 0);
        String::from_utf8_lossy(terminal.received()).matches("--lang en").count()
    };
    assert_eq!([mentions(&[]), mentions(&["--lang", "cs"])], [1, 0]);
    assert_eq!(game("Eva", "2S", "n").run().success().stderr, "");
}

#[test]
fn a_long_simulation_shows_its_progress() {
    let mut terminal = BLACKJACK
        .call(["simulate", "--rounds", "1000000000000", "--threads", "1"])
        .terminal(80, 24);
    terminal.wait_for("Simulating [");
    terminal.send("\x03");
    assert_eq!(terminal.finish(), 130);
}
