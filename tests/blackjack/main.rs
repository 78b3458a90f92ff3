//! The real `blackjack`, driven through pipes and a pseudo-terminal.

mod bots;
mod conventions;
mod rules;
#[cfg(unix)]
mod terminal;
mod transcripts;

use test_support::{Call, Program};

const BLACKJACK: Program = Program::new(env!("CARGO_BIN_EXE_blackjack"));

/// A seeded game in which these cards come first, and the answers are the words of `answers`.
fn game(players: &str, deck: &str, answers: &str) -> Call {
    let call = BLACKJACK.call(["--seed", "1", "--players", players, "--deck", deck]);
    call.stdin(answers.replace(' ', "\n"))
}
