//! Two creatures fight in turns, played by people or by a computer that knows the odds.

#![forbid(unsafe_code)]

mod args;
mod bot;
mod dialogue;
mod messages;
mod roster;
mod rules;
mod simulate;
mod solve;
mod tables;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use games_core::cli;
use games_core::dice::Seed;
use games_core::lang::Lang;
use games_core::play::{self, Console, Series, Session, Stop};
use games_core::text::json_line;
use serde_json::json;

use crate::args::{Args, Command, List, Simulation, Solve};
use crate::bot::{Arena, Bot};
use crate::dialogue::Referee;
use crate::messages::Messages;
use crate::rules::{Level, Match, Setup};
use crate::solve::Matchup;
use crate::tables::Tables;

fn main() -> ExitCode {
    cli::main(|args: Args| {
        let lang = args.common.lang().unwrap_or(Lang::En);
        let tables = Tables { say: Messages(lang), on_terminal: io::stdout().is_terminal() };
        let referee = Referee::new(tables);
        let text = match &args.command {
            None => {
                let set_up = |console: &mut Console, seed| set_up(&args, tables, console, seed);
                return play::run(&args.play, lang, referee, set_up, fight);
            }
            Some(Command::Replay(args)) => {
                return play::replay(args, lang, referee, Series::open(&args.file)?);
            }
            Some(Command::List(args)) => list(args, tables)?,
            Some(Command::Solve(args)) => solve(args, tables)?,
            Some(Command::Simulate(args)) => simulate(args, tables)?,
        };
        Ok(cli::stdout().write_all(text.as_bytes())?)
    })
}

fn set_up(
    args: &Args,
    tables: Tables,
    console: &mut Console,
    seed: Seed,
) -> Result<Series<Match>, Stop> {
    let (roster, computers) = (args.rules.source.open()?, args.computers());
    let creatures = match &args.creatures {
        Some([one, other]) => roster.pair([one, other])?,
        None => dialogue::choose_creatures(console, tables, &roster, computers, seed)?,
    };
    let (regen, first, rolls) = (args.rules.regen, args.first, args.rolls.clone());
    Ok(Series::new(seed, Setup { creatures, computers, regen, first, rolls }, ())?)
}

fn fight(session: &mut Session<Referee>) -> Result<(), Stop> {
    if session.series.setup().computers.contains(&None) && !session.series.is_finished() {
        session.console.aside(&session.dialogue.say.legend());
    }
    session.play_round()
}

fn list(args: &List, tables: Tables) -> anyhow::Result<String> {
    let roster = args.source.open()?;
    Ok(if args.json { json_line(&roster.creatures()) } else { tables.roster(roster.creatures()) })
}

fn solve(args: &Solve, tables: Tables) -> anyhow::Result<String> {
    let roster = args.rules.source.open()?;
    if let (Some(one), Some(other)) = (&args.a, &args.b) {
        let matchup = Matchup::new(roster.pair([one, other])?, args.rules.regen);
        return Ok(if args.json { json_line(&matchup) } else { tables.matchup(&matchup) });
    }
    let rows = solve::all_pairs(roster.creatures(), args.rules.regen)?;
    Ok(if args.json { json_line(&json!({ "pairs": rows.concat() })) } else { tables.pairs(&rows) })
}

fn simulate(args: &Simulation, tables: Tables) -> anyhow::Result<String> {
    let creatures = args.rules.source.open()?.pair([&args.a, &args.b])?;
    let bot = Bot::new(Arena { creatures, regen: args.rules.regen });
    if args.levels.contains(&Level::Perfect) && !bot.is_exact() {
        cli::warn("this pair is too large to solve, so each move is an estimate, which is slow");
    }
    let seed = args.run.seed.unwrap_or_else(Seed::draw);
    let tally = simulate::run(&bot, args.levels, args.matches, seed, args.run.threads)?;
    Ok(if args.run.json { json_line(&tally) } else { tables.tally(&tally) })
}
