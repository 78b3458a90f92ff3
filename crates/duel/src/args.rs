//! The command line.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Parser, Subcommand, ValueEnum, value_parser};
use games_core::cli::CommonArgs;
use games_core::files::Encoding;
use games_core::play::{PlayArgs, ReplayArgs};
use games_core::simulate::SimulateArgs;

use crate::roster::Roster;
use crate::rules::{Level, MAX_ROUNDS, Regen, Roll, RuleSet, Rules};
use crate::simulate::MAX_MATCHES;

/// Two creatures fight in turns: choose attacks, mind your energy, and hope that they hit
#[derive(Debug, Parser)]
#[command(
    version,
    mut_arg("roster", |arg| arg.conflicts_with("resume")),
    mut_arg("add", |arg| arg.conflicts_with("resume")),
    mut_arg("encoding", |arg| arg.conflicts_with("resume")),
    mut_arg("rules", |arg| arg.conflicts_with("resume")),
    mut_arg("regen", |arg| arg.conflicts_with("resume")),
    after_help = "\
Examples:
  duel                                 choose creatures; fight a friend or the computer
  duel --rules tactical --rounds 3     three matches with rests, guards and tricks
  duel --continue                      go on with the game that you left
  duel --level greedy                  fight a computer that can be beaten
  duel new mine.json                   make a creature, for duel --add mine.json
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

    /// Whom the computer plays [default: 2 if --level is given]
    #[arg(long, value_name = "PLAYER", ignore_case = true, conflicts_with = "resume")]
    pub computer: Option<Sides>,

    /// How well the computer plays [default: perfect]
    #[arg(long, ignore_case = true, conflicts_with = "resume")]
    pub level: Option<Level>,

    /// Play this many matches, with a running score; the players take turns to begin
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "resume")]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_ROUNDS))]
    pub rounds: u64,

    /// Who begins [default: chance decides]
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    #[arg(conflicts_with = "resume")]
    pub first: Option<u8>,

    /// Fix how the first attacks turn out, as in hit,miss,hit
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = roll)]
    #[arg(conflicts_with = "resume")]
    pub rolls: Vec<Roll>,

    #[command(flatten)]
    pub arena: ArenaArgs,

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
    /// How the computer plays each creature; `None` where a person does.
    pub fn computers(&self) -> [Option<Level>; 2] {
        let level = Some(self.level.unwrap_or(Level::Perfect));
        match self.computer {
            None => [None, self.level],
            Some(Sides::First) => [level, None],
            Some(Sides::Second) => [None, level],
            Some(Sides::Both) => [level, level],
        }
    }

    /// The rules that the command in hand was given.
    pub fn rule_set(&self) -> RuleSet {
        match &self.command {
            None | Some(Command::Replay(_)) => self.arena.roster.rules,
            Some(Command::List(list)) => list.roster.rules,
            Some(Command::New(new)) => new.rules,
            Some(Command::Solve(solve)) => solve.arena.roster.rules,
            Some(Command::Simulate(simulation)) => simulation.arena.roster.rules,
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct ArenaArgs {
    #[command(flatten)]
    pub roster: RosterArgs,

    /// The share of its energy (tactical: of its maximum) that a creature gains on the other's turn
    #[arg(long, value_name = "PERCENT", default_value_t = Regen::DEFAULT, value_parser = percent)]
    pub regen: Regen,
}

impl ArenaArgs {
    pub fn rules(&self) -> Rules {
        Rules { set: self.roster.rules, regen: self.regen }
    }
}

#[derive(Debug, clap::Args)]
pub struct RosterArgs {
    /// Under tactical rules a creature may rest or guard, and attacks may heal, drain or stun
    #[arg(long, default_value = "classic", ignore_case = true)]
    pub rules: RuleSet,

    /// Take the creatures from this JSON file, as 'duel list --json' prints it
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// Add the creatures of this file to the others; may be repeated
    #[arg(long, value_name = "FILE")]
    add: Vec<PathBuf>,

    /// The encoding of those files, such as windows-1250 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl RosterArgs {
    pub fn open(&self) -> anyhow::Result<Roster> {
        let mut roster = match &self.roster {
            Some(path) => Roster::open(path, self.encoding, self.rules)?,
            None => Roster::built_in(self.rules),
        };
        for path in &self.add {
            let added = Roster::open(path, self.encoding, self.rules)?;
            roster.add(added).with_context(|| path.display().to_string())?;
        }
        Ok(roster)
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Show the creatures and their attacks
    #[command(after_help = "Examples:\n  duel list\n  duel list --json -o mine.json")]
    List(List),

    /// Make a creature by answering questions, and add it to a roster
    #[command(after_help = "\
Examples:
  duel new mine.json --lang cs
  duel new mine.json --rules tactical")]
    New(New),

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
    pub roster: RosterArgs,

    /// Print the roster as JSON, in the form that --roster reads
    #[arg(long)]
    pub json: bool,

    /// Write that JSON to a new file
    #[arg(short, long, value_name = "FILE", requires = "json")]
    pub output: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub struct New {
    /// The roster to add it to, which need not exist yet
    pub file: PathBuf,

    /// The rules to make it for; under tactical ones its attacks may heal, drain or stun
    #[arg(long, default_value = "classic", ignore_case = true)]
    pub rules: RuleSet,

    /// The encoding of the file, which is then saved as UTF-8 [default: detected]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

#[derive(Debug, clap::Args)]
pub struct Solve {
    /// The creature whose chance is wanted
    #[arg(requires = "b")]
    pub a: Option<String>,

    /// Its opponent
    pub b: Option<String>,

    #[command(flatten)]
    pub arena: ArenaArgs,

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
    pub arena: ArenaArgs,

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzzed_flag_values_are_refused_or_in_range() {
        let examples = ["Pikachu, 2", "perfect,greedy", "hit", "35%"];
        test_support::fuzz::run_parser(2000, &examples, |bytes| {
            let text = String::from_utf8_lossy(bytes);
            let (names, regen) = (two_names(&text), percent(&text));
            assert!(regen.iter().all(|regen| regen.0 <= Regen::MAX));
            assert!(two_levels(&text).is_err() || names.is_ok());
            names.is_ok() || regen.is_ok() || roll(&text).is_ok()
        });
    }
}
