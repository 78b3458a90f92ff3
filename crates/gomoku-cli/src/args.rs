//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};
use games_core::cli::{self, CommonArgs};
use games_core::play::{Delay, PlayArgs, ReplayArgs};
use gomoku_cli::computer::{Clock, Computer, Seats};
use gomoku_cli::rules::{Cell, Color, Rule, Setup, Size, Stones};

const EXAMPLES: &str = "\
Examples:
  gomoku-cli                             two people, on a board that fills the window
  gomoku-cli --computer red --level 7    play blue against the computer
  gomoku-cli --save game.json            and later: gomoku-cli --resume game.json
  gomoku-cli analyze game.json           where the game was won and lost
  printf 'i7\\nj6\\n' | gomoku-cli --json  moves from a script";

const POSITION: [&str; 6] = ["size", "rule", "empty", "blue", "red", "turn"];
const COMPUTER: [&str; 4] = ["computer", "level", "time", "threads"];

/// Five in a row, for two people or against a strong engine
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(mut_arg("resume", |resume| resume.conflicts_with_all(POSITION).conflicts_with_all(COMPUTER)))]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub looks: Looks,
    #[command(flatten)]
    pub delay: Delay,
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub computer: ComputerArgs,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Show a saved game or a Piskvork .psq record move by move
    #[command(after_help = "Examples:\n  gomoku-cli replay game.psq --delay 1000")]
    Replay {
        #[command(flatten)]
        replay: ReplayArgs,
        #[command(flatten)]
        looks: Looks,
    },
    /// Find the best move in a position, or the decisive mistakes in a record
    #[command(
        after_help = "Examples:\n  gomoku-cli analyze --blue h8,i9 --red j10 --turn red\n  gomoku-cli analyze game.json"
    )]
    Analyze {
        /// Time for each position [default: 1000, or 100 in a record]
        #[arg(long, value_name = "MS", value_parser = milliseconds())]
        time: Option<u32>,
        /// Threads to search on
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
        threads: u16,
        #[command(flatten)]
        study: StudyArgs,
    },
    /// Find the shortest win by continuous fours for the side to move
    #[command(after_help = "Examples:\n  gomoku-cli solve game.psq --moves 40")]
    Solve(StudyArgs),
    /// Run a fixed search and print its nodes and speed
    #[command(after_help = "Examples:\n  gomoku-cli bench")]
    Bench,
    /// Speak the Gomocup protocol on stdin and stdout
    #[command(after_help = "Examples:\n  printf 'START 15\\nBEGIN\\nEND\\n' | gomoku-cli brain")]
    Brain,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Looks {
    /// Use line mode even on a terminal
    #[arg(long)]
    pub plain: bool,
    /// Hide the winning (+) and dangerous (!) cells
    #[arg(long)]
    pub no_marks: bool,
}

#[derive(Debug, clap::Args)]
pub struct StudyArgs {
    /// A saved game or a .psq record, instead of a position
    #[arg(conflicts_with_all = POSITION)]
    pub file: Option<PathBuf>,
    /// Take only the first N moves of the file
    #[arg(long, value_name = "N", requires = "file")]
    pub moves: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub position: PositionArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Position")]
pub struct PositionArgs {
    /// N or WxH, 5 to 256 a side [default: 15, or the window for two people]
    #[arg(long)]
    size: Option<Size>,
    /// Win with five or more (freestyle), or with exactly five (standard)
    #[arg(long, value_enum, default_value_t, ignore_case = true, hide_possible_values = true)]
    rule: Rule,
    /// Start on an empty board
    #[arg(long, conflicts_with_all = ["blue", "red"])]
    empty: bool,
    /// Start with these blue stones, such as h8,i9
    #[arg(long, value_name = "CELLS", value_parser = cells)]
    blue: Option<Cells>,
    /// Start with these red stones
    #[arg(long, value_name = "CELLS", value_parser = cells)]
    red: Option<Cells>,
    /// Who moves first
    #[arg(long, value_name = "COLOR", default_value = "blue", ignore_case = true)]
    turn: Color,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Computer")]
pub struct ComputerArgs {
    /// Which side the computer plays
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    computer: Option<Seats>,
    /// From 1, which a child can beat, to 10 [default: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=10), requires = "computer")]
    level: Option<u8>,
    /// Play at full strength with this much time a move, instead of a level
    #[arg(long, value_name = "MS", value_parser = milliseconds(), requires = "computer")]
    time: Option<u32>,
    /// Play at full strength on so many threads, a second a move unless --time is given
    #[arg(long, value_name = "N", value_parser = threads(), requires = "computer")]
    threads: Option<u16>,
}

/// A list in one argument, which may be empty; clap would take a `Vec` for repeated arguments.
#[derive(Clone, Debug)]
struct Cells(Vec<Cell>);

fn cells(list: &str) -> Result<Cells, String> {
    list.split(',')
        .filter(|cell| !cell.trim().is_empty())
        .map(str::parse)
        .collect::<Result<_, _>>()
        .map(Cells)
}

fn milliseconds() -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=i64::from(Clock::MAX_MILLISECONDS))
}

fn threads() -> clap::builder::RangedI64ValueParser<u16> {
    value_parser!(u16).range(1..=i64::from(Clock::MAX_THREADS))
}

impl PositionArgs {
    /// `preferred` is the size to use unless the flags give another or their stones do not fit it.
    pub fn setup(&self, preferred: Option<Size>, computer: Option<Computer>) -> Setup {
        let [blue, red] =
            [&self.blue, &self.red].map(|cells| cells.clone().map_or(Vec::new(), |cells| cells.0));
        let given = (self.empty || self.blue.is_some() || self.red.is_some())
            .then_some(Stones { blue, red });
        let holds_given =
            |size: &Size| given.iter().flat_map(Stones::iter).all(|(cell, _)| size.contains(cell));
        let size = self.size.or(preferred.filter(holds_given)).unwrap_or(Size::STANDARD);
        Setup {
            size,
            rule: self.rule,
            stones: given.unwrap_or_else(|| Stones::opening(size)),
            turn: self.turn,
            computer,
        }
    }
}

impl ComputerArgs {
    pub fn computer(&self) -> Option<Computer> {
        let is_timed = self.time.is_some() || self.threads.is_some();
        if is_timed && self.level.is_some_and(|level| level < 10) {
            cli::warn("--time and --threads replace --level: the computer plays at full strength");
        }
        let clock =
            Clock { milliseconds: self.time.unwrap_or(1000), threads: self.threads.unwrap_or(1) };
        Some(Computer {
            plays: self.computer?,
            level: self.level.unwrap_or(5),
            clock: is_timed.then_some(clock),
        })
    }
}
