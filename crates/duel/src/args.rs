//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum, value_parser};
use games_core::cli::CommonArgs;
use games_core::play::{PlayArgs, ReplayArgs};
use games_core::simulate::SimulateArgs;

use crate::roster::Roster;
use crate::rules::{Level, Regen, Roll};
use crate::simulate::MAX_MATCHES;

/// Two creatures fight in turns: choose attacks, mind your energy, and hope that they hit
#[derive(Debug, Parser)]
#[command(
    version,
    mut_arg("roster", |arg| arg.conflicts_with("resume")),
    mut_arg("regen", |arg| arg.conflicts_with("resume")),
    after_help = "\
Examples:
  duel                                 two players choose their creatures and fight
  duel --computer 2 --level greedy     fight the computer
  duel --creatures Pikachu,Voldemort --save fight.json
  duel list                            show the creatures and their attacks
  duel solve Pikachu Voldemort         the odds under perfect play"
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The two creatures, by name or number [default: choose from a menu]
    #[arg(long, value_name = "A,B", value_parser = two_names, conflicts_with = "resume")]
    pub creatures: Option<[String; 2]>,

    /// Whom the computer plays
    #[arg(long, value_name = "PLAYER", ignore_case = true, conflicts_with = "resume")]
    pub computer: Option<Sides>,

    /// How well it plays
    #[arg(long, default_value = "perfect", ignore_case = true)]
    #[arg(requires = "computer", conflicts_with = "resume")]
    pub level: Level,

    /// Who begins [default: chance decides]
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    #[arg(conflicts_with = "resume")]
    pub first: Option<u8>,

    /// Fix how the first attacks turn out, as in hit,miss,hit
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = roll)]
    #[arg(conflicts_with = "resume")]
    pub rolls: Vec<Roll>,

    #[command(flatten)]
    pub rules: Rules,

    #[command(flatten)]
    pub play: PlayArgs,

    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Sides {
    #[value(name = "1")]
    First,
    #[value(name = "2")]
    Second,
    Both,
}

impl Args {
    pub fn computers(&self) -> [Option<Level>; 2] {
        let plays = |side| self.computer.is_some_and(|sides| [side, Sides::Both].contains(&sides));
        [Sides::First, Sides::Second].map(|side| plays(side).then_some(self.level))
    }
}

#[derive(Debug, clap::Args)]
pub struct Rules {
    /// The share of its energy that a creature gains on the other's turn
    #[arg(long, value_name = "PERCENT", default_value = "10", value_parser = percent)]
    pub regen: Regen,

    #[command(flatten)]
    pub source: Source,
}

#[derive(Debug, clap::Args)]
pub struct Source {
    /// Take the creatures from this JSON file, as 'duel list --json' prints it
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
}

impl Source {
    pub fn open(&self) -> anyhow::Result<Roster> {
        Roster::open(self.roster.as_deref())
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Show the creatures and their attacks
    #[command(after_help = "Examples:\n  duel list\n  duel list --json > mine.json")]
    List(List),

    /// Print a creature's chance to win under perfect play, or the table of all pairs
    #[command(after_help = "\
Examples:
  duel solve Pikachu Voldemort --regen 0
  duel solve --roster mine.json")]
    Solve(Solve),

    /// Let the computer play many matches against itself, and count the wins
    #[command(after_help = "\
Examples:
  duel simulate Pikachu Voldemort --levels perfect,greedy --matches 1000000")]
    Simulate(Simulation),

    /// Show a saved game move by move
    #[command(after_help = "Examples:\n  duel replay fight.json --delay 1000")]
    Replay(ReplayArgs),
}

#[derive(Debug, clap::Args)]
pub struct List {
    #[command(flatten)]
    pub source: Source,

    /// Print the roster as JSON, in the form that --roster reads
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct Solve {
    /// The creature whose chance is wanted
    #[arg(requires = "b")]
    pub a: Option<String>,

    /// Its opponent
    pub b: Option<String>,

    #[command(flatten)]
    pub rules: Rules,

    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct Simulation {
    /// One creature
    pub a: String,

    /// The other
    pub b: String,

    /// How each is played: random, greedy or perfect
    #[arg(long, value_name = "A,B", default_value = "perfect,perfect", value_parser = two_levels)]
    pub levels: [Level; 2],

    /// Matches to play; the creatures take turns to begin
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_MATCHES))]
    pub matches: u64,

    #[command(flatten)]
    pub rules: Rules,

    #[command(flatten)]
    pub run: SimulateArgs,
}

fn split_pair(text: &str) -> Option<[&str; 2]> {
    text.split(',').map(str::trim).collect::<Vec<_>>().try_into().ok()
}

fn two_names(text: &str) -> Result<[String; 2], &'static str> {
    let names = split_pair(text).ok_or("name two creatures, as in Pikachu,Voldemort")?;
    Ok(names.map(str::to_owned))
}

fn two_levels(text: &str) -> Result<[Level; 2], &'static str> {
    match split_pair(text).map(|names| names.map(|name| Level::from_str(name, true))) {
        Some([Ok(one), Ok(other)]) => Ok([one, other]),
        _ => Err("name two of random, greedy and perfect, as in perfect,greedy"),
    }
}

fn roll(text: &str) -> Result<Roll, &'static str> {
    Roll::from_str(text.trim(), true).map_err(|_| "a roll is hit or miss")
}

fn percent(text: &str) -> Result<Regen, String> {
    let percent = text.trim().trim_end_matches('%').parse().ok().filter(|&p| p <= Regen::MAX);
    percent.map(Regen).ok_or_else(|| format!("use a whole number from 0 to {}", Regen::MAX))
}
