//! What is asked between rounds and games, and of whom.

use clap::Parser;
use games_core::lang::Lang;
use games_core::play::{self, PlayArgs, Series};
use test_support::{Call, Terminal};

use crate::as_program;
use crate::race::{English, Setup};

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    play: PlayArgs,
}

/// A race of two rounds, with its flags in the variable `FLAGS`.
fn race() -> Call {
    as_program(|| {
        let flags = std::env::var("FLAGS").unwrap_or_default();
        let args = Args::parse_from(["race"].into_iter().chain(flags.split_whitespace()));
        play::run(
            &args.play,
            Lang::En,
            English,
            |_, seed| Ok(Series::new(seed, Setup { rounds: 2 }, ())?),
            |session| session.play_rounds(|_| ()),
        )
    })
}

fn answer(terminal: &mut Terminal, line: &str, next_prompt: &str) {
    let row = terminal.screen().cursor_position().0;
    terminal.send(&format!("{line}\n"));
    terminal.wait_until(next_prompt, |screen| {
        screen.cursor_position().0 > row && screen.contents().trim_end().ends_with(next_prompt)
    });
}

#[test]
fn a_person_presses_enter_between_rounds_and_may_play_again() {
    const PAUSE: &str = "Press Enter for the next round.";
    const AGAIN: &str = "Play again? [Y/n]";
    let mut terminal = race().terminal(80, 60);
    terminal.wait_for("Winner:");
    for (line, next_prompt) in [
        ("0", PAUSE),
        ("0", PAUSE),
        ("/help", PAUSE),
        ("", "Game 1 round 2\nWinner:"),
        ("1", AGAIN),
        ("1", AGAIN),
        ("", "Game 2 round 1\nWinner:"),
        ("1", PAUSE),
        ("", "Winner:"),
        ("1", AGAIN),
    ] {
        answer(&mut terminal, line, next_prompt);
    }
    terminal.send("N\n");
    assert_eq!(terminal.finish(), 0);
    let text = terminal.text();
    assert!(text.contains("Score [1, 3]") && text.contains("Name the winner."), "{text}");
    assert!(!text.contains("--seed"), "{text}");
}

#[test]
fn a_script_is_asked_neither_and_learns_the_seed() {
    let piped = race().stdin("0\n1\ny\n").run().success();
    assert!(piped.stdout.ends_with("Game 1 round 2\nWinner: 1\nScore [1, 1]\n"), "{piped}");
    assert!(piped.stderr.contains("--seed"));

    let mut terminal = race().env("FLAGS", "--strict").terminal(80, 60);
    terminal.send("0\n1\n");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.text().contains("Score [1, 1]") && terminal.text().contains("--seed"));
}
