//! The least game that has rounds: the one move of each names its winner.

use games_core::play::{Dialogue, Game, Message, Reply, Round, Series, Status};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub struct Race {
    winner: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub rounds: u64,
}

impl Game for Race {
    const NAME: &str = "race";
    const NEWEST_FORMAT: u64 = 2;
    const PLAYS_AGAIN: bool = true;
    type Setup = Setup;
    type Deal = ();
    type Move = usize;
    type Event = ();
    type Illegal = ();

    fn players(_: &Setup) -> Vec<String> {
        vec!["hare".into(), "tortoise".into()]
    }

    fn planned_rounds(setup: &Setup) -> Option<u64> {
        Some(setup.rounds)
    }

    fn start(_: &Setup, _: &(), _: Round) -> anyhow::Result<(Self, Vec<()>)> {
        Ok((Self { winner: None }, Vec::new()))
    }

    fn status(&self) -> Status {
        self.winner.map_or(Status::Turn(0), |winner| Status::Won(vec![winner]))
    }

    fn play(&mut self, &winner: &usize) -> Result<Vec<()>, ()> {
        self.winner = Some(winner);
        Ok(Vec::new())
    }

    fn view(&self) -> Value {
        json!({})
    }

    fn summary(&self) -> Value {
        json!({})
    }

    fn format(setup: &Setup, round: Round, _: &(), _: &[usize]) -> u64 {
        if round.index() < setup.rounds { 1 } else { 2 }
    }

    /// The setup was once a bare number.
    fn migrate(_: u64, saved: &Value) -> Option<Value> {
        let rounds = saved["setup"].as_u64()?;
        let mut saved = saved.clone();
        saved["setup"] = json!({ "rounds": rounds });
        Some(saved)
    }
}

#[cfg_attr(not(unix), expect(dead_code, reason = "it is played on a pseudo-terminal"))]
pub struct English;

impl Dialogue for English {
    type Game = Race;

    fn opening(&self, series: &Series<Race>) -> String {
        format!("Game {} round {}\n", series.earlier_games() + 1, series.round_in_game() + 1)
    }

    fn prompt(&self, _: &Race) -> String {
        "Winner: ".into()
    }

    fn read(&self, _: &Race, line: &str) -> Result<Reply<usize>, Message> {
        line.parse().map(Reply::Play).map_err(|_| Message::new("unreadable", "Type 0 or 1."))
    }

    fn spell(&self, _: &Race, winner: &usize) -> String {
        winner.to_string()
    }

    fn explain(&self, _: &Race, _: &()) -> String {
        String::new()
    }

    fn narrate(&self, _: &Race, _: &()) -> String {
        String::new()
    }

    fn verdict(&self, series: &Series<Race>) -> String {
        format!("Score {:?}\n", series.score())
    }

    fn help(&self, _: &Race) -> String {
        "Name the winner.\n".into()
    }

    fn hint(&mut self, _: &Series<Race>) -> Message {
        Message::new("hint", "")
    }
}
