//! The `--json` events that every game has.

use super::game::Game;
use super::message::Message;
use super::series::Series;
use crate::dice::Seed;

pub fn start<G: Game>(seed: Seed) -> Message {
    Message::new("start", "").with("game", G::NAME).with("seed", seed)
}

pub fn round<G: Game>(series: &Series<G>, opening: String) -> Message {
    Message::new("round", opening)
        .with("round", series.round().index() + 1)
        .with("players", series.players())
        .with_all(series.game().view())
}

pub fn help(commands: &[&str], text: String) -> Message {
    let commands: Vec<String> = commands.iter().map(|name| format!("/{name}")).collect();
    Message::new("help", text).with("commands", commands)
}

pub fn result<G: Game>(series: &Series<G>, verdict: String) -> Message {
    let result = Message::new("result", verdict).with("round", series.round().index() + 1);
    with_outcome(result, series, &series.round_winners())
}

pub fn end<G: Game>(series: &Series<G>) -> Message {
    let end = Message::new("end", "").with("finished", series.is_finished());
    with_outcome(end, series, &series.winners())
}

/// The end of a game that was left while it was being set up.
pub fn end_unstarted() -> Message {
    Message::new("end", "").with("finished", false).with("winners", [""; 0])
}

fn with_outcome<G: Game>(event: Message, series: &Series<G>, winners: &[usize]) -> Message {
    let names: Vec<&String> = winners.iter().map(|&winner| &series.players()[winner]).collect();
    event.with("winners", names).with("score", series.score()).with_all(series.game().summary())
}
