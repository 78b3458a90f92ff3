use std::process::ExitCode;

use clap::Parser;
use games_core::cli::{self, CommonArgs};
use games_core::lang::Lang;
use games_core::play::{
    self, Dialogue, Game, Message, PlayArgs, Reply, Round, Series, Session, Status,
};
use serde::Serialize;
use serde_json::{Value, json};

struct Nim {
    matches: u8,
    turn: usize,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "taken")]
struct Taken {
    count: u8,
}

#[derive(Serialize)]
#[serde(tag = "reason", rename = "out_of_range")]
struct OutOfRange {
    most: u8,
}

impl Game for Nim {
    const NAME: &str = "nim";
    type Setup = u8;
    type Deal = ();
    type Move = u8;
    type Event = Taken;
    type Illegal = OutOfRange;

    fn players(_: &u8) -> Vec<String> {
        vec!["first".into(), "second".into()]
    }

    fn planned_rounds(_: &u8) -> Option<u64> {
        Some(1)
    }

    fn start(&matches: &u8, _: &(), _: Round) -> anyhow::Result<(Self, Vec<Taken>)> {
        anyhow::ensure!(matches > 0, "there is no match to take");
        Ok((Self { matches, turn: 0 }, Vec::new()))
    }

    fn status(&self) -> Status {
        if self.matches == 0 { Status::Won(vec![1 - self.turn]) } else { Status::Turn(self.turn) }
    }

    fn play(&mut self, &count: &u8) -> Result<Vec<Taken>, OutOfRange> {
        let most = self.matches.min(3);
        if !(1..=most).contains(&count) {
            return Err(OutOfRange { most });
        }
        *self = Self { matches: self.matches - count, turn: 1 - self.turn };
        Ok(vec![Taken { count }])
    }

    fn view(&self) -> Value {
        json!({ "matches": self.matches })
    }

    fn summary(&self) -> Value {
        self.view()
    }
}

struct English;

impl Dialogue for English {
    type Game = Nim;

    fn prompt(&self, nim: &Nim) -> String {
        format!("Player {} takes: ", nim.turn + 1)
    }

    fn read(&self, _: &Nim, line: &str) -> Result<Reply<u8>, Message> {
        line.parse().map(Reply::Play).map_err(|_| Message::new("unreadable", "Type a number."))
    }

    fn spell(&self, _: &Nim, count: &u8) -> String {
        count.to_string()
    }

    fn explain(&self, _: &Nim, illegal: &OutOfRange) -> String {
        format!("Take 1 to {}.", illegal.most)
    }

    fn narrate(&self, nim: &Nim, _: &Taken) -> String {
        format!("{} left.\n", nim.matches)
    }

    fn verdict(&self, series: &Series<Nim>) -> String {
        format!("Player {} wins!\n", series.winners()[0] + 1)
    }

    fn help(&self, _: &Nim) -> String {
        "Take 1 to 3 matches. The last one wins.\n".into()
    }

    fn hint(&mut self, series: &Series<Nim>) -> Message {
        let count = (series.game().matches % 4).max(1);
        Message::new("hint", format!("Take {count}.\n")).with("count", count)
    }
}

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    common: CommonArgs,
}

fn main() -> ExitCode {
    cli::main(|args: Args| {
        play::run(
            &args.play,
            Lang::En,
            English,
            |_, seed| Ok(Series::new(seed, 13, ())?),
            Session::play_round,
        )
    })
}
