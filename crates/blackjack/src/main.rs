//! Oko bere, the Czech twenty-one, for any number of people and computer players.

#![forbid(unsafe_code)]

mod args;
mod bot;
mod dialogue;
mod messages;
mod rules;
mod simulate;

use std::cell::Cell;
use std::io::Write;
use std::process::ExitCode;

use games_core::cli;
use games_core::dice::Seed;
use games_core::lang::Lang;
use games_core::play::{self, Console, Series, Session, Stop};
use games_core::text::json_line;

use crate::args::{Args, Command, Simulation};
use crate::dialogue::Croupier;
use crate::messages::Messages;
use crate::rules::{BadPlayers, Blackjack, MAX_PLAYERS, Setup, seat_players};

fn main() -> ExitCode {
    cli::main(|args: Args| {
        let chosen_lang = args.common.lang();
        let say = Messages(chosen_lang.unwrap_or(Lang::Cs));
        match &args.command {
            None => play(&args, say, chosen_lang.is_none()),
            Some(Command::Replay(replay)) => {
                play::replay(replay, say.0, Croupier(say), Series::open(&replay.file)?)
            }
            Some(Command::Simulate(simulation)) => simulate(simulation, say),
        }
    })
}

fn play(args: &Args, say: Messages, offers_english: bool) -> anyhow::Result<()> {
    // It comes before the first question, whether that is for the names or for a move.
    let offer = Cell::new(offers_english.then(Messages::english_offer));
    let greet = |console: &mut Console| offer.take().iter().for_each(|line| console.aside(line));
    let set_up = |console: &mut Console, seed| set_up(args, say, seed, console, greet);
    play::run(&args.play, say.0, Croupier(say), set_up, |session: &mut Session<Croupier>| {
        greet(&mut session.console);
        session.console.aside(&say.legend());
        session.play_round()?;
        while !session.series.is_finished() {
            session.series.next_round(())?;
            session.play_round()?;
        }
        Ok(())
    })
}

fn set_up(
    args: &Args,
    say: Messages,
    seed: Seed,
    console: &mut Console,
    greet: impl Fn(&mut Console),
) -> Result<Series<Blackjack>, Stop> {
    let players = match &args.players {
        Some(names) => seat_players(names, args.bots).map_err(cli::wrong_call)?,
        None if args.bots == MAX_PLAYERS => return Err(cli::wrong_call(BadPlayers::TooMany).into()),
        None => {
            greet(console);
            Croupier(say).ask_for_players(console, args.bots)?
        }
    };
    let setup = Setup { players, rounds: args.rounds, deck: args.deck.clone() };
    Ok(Series::new(seed, setup, ()).map_err(cli::wrong_call)?)
}

fn simulate(args: &Simulation, say: Messages) -> anyhow::Result<()> {
    if args.strategies.len() > MAX_PLAYERS {
        return Err(cli::wrong_call(BadPlayers::TooMany));
    }
    let seed = args.run.seed.unwrap_or_else(Seed::draw);
    let report = simulate::run(&args.strategies, args.rounds, seed, args.run.threads)?;
    let text = if args.run.json { json_line(&report) } else { say.simulation(&report) };
    Ok(cli::stdout().write_all(text.as_bytes())?)
}
