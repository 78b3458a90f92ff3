//! The command line.

use std::path::PathBuf;

use anyhow::ensure;
use clap::{Parser, Subcommand, value_parser};
use games_core::cli::{self, CommonArgs};
use games_core::play::{Delay, PlayArgs, ReplayArgs};
use gomoku_cli::record::{Format, Given, Record};
use gomoku_cli::rules::{
    Cell, Color, Computer, Opening, Rule, Setup, Side, Size, Stones, ThinkTime, TimeControl,
    parse_moves,
};

const EXAMPLES: &str = "\
Examples:
  gomoku-cli                             two people, on a board that fills the window
  gomoku-cli --level 7                   play blue against the computer
  gomoku-cli --rule standard --opening swap2 --clock 10+5
                                         as in a tournament
  gomoku-cli --save game.json            and later: gomoku-cli --resume game.json
  gomoku-cli review game.json            where the game was won and lost
  gomoku-cli puzzle                      find the forced win
  printf 'i7\\nj6\\n' | gomoku-cli --json  moves from a script";

const STONES: [&str; 5] = ["empty", "blue", "red", "turn", "position"];
const GAME: [&str; 8] =
    ["size", "rule", "opening", "clock", "computer", "level", "time", "threads"];

/// Five in a row, for two people or against a strong engine
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(mut_arg("resume", |resume| resume.conflicts_with_all(STONES).conflicts_with_all(GAME)))]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub looks: LooksArgs,
    #[command(flatten)]
    pub delay: Delay,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Step through a game beside the engine's live analysis
    #[command(after_help = "Examples:\n  gomoku-cli review game.json\n  gomoku-cli review h8i9g7")]
    Review {
        #[arg(value_name = "FILE|MOVES", help = RECORD_HELP)]
        record: PathBuf,
        /// Draw without line and block characters
        #[arg(long)]
        ascii: bool,
        #[command(flatten)]
        board: BoardArgs,
    },
    /// Find forced wins against the computer's best defence
    #[command(
        after_help = "Examples:\n  gomoku-cli puzzle --level 2\n  gomoku-cli puzzle --list --json"
    )]
    Puzzle(PuzzleArgs),
    /// Show a saved game or a record move by move
    #[command(after_help = "Examples:\n  gomoku-cli replay game.psq --delay 1000")]
    #[command(mut_arg("file", |file| file.value_name("FILE|MOVES").help(RECORD_HELP)))]
    Replay {
        #[command(flatten)]
        replay: ReplayArgs,
        #[command(flatten)]
        looks: LooksArgs,
        #[command(flatten)]
        board: BoardArgs,
    },
    /// Find the best move in a position, or the decisive mistakes in a record
    #[command(
        after_help = "Examples:\n  gomoku-cli analyze --position h8i9g7\n  gomoku-cli analyze game.json"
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
    /// Find a forced win for the side to move: by continuous fours, or by any threats
    #[command(
        after_help = "Examples:\n  gomoku-cli solve game.psq --moves 40\n  gomoku-cli solve --threats --position h8a1i8a2"
    )]
    Solve {
        /// Also find wins by threes, proved against every defence
        #[arg(long)]
        threats: bool,
        /// Give the search for threats up after this time
        #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = milliseconds(), requires = "threats")]
        time: u32,
        #[command(flatten)]
        study: StudyArgs,
    },
    /// Write a game as a string of moves, a .psq record or SGF
    #[command(
        after_help = "Examples:\n  gomoku-cli convert game.json --to sgf -o game.sgf\n  gomoku-cli convert h8i9g7 --to psq"
    )]
    Convert(ConvertArgs),
    /// Run a fixed search and print its nodes and speed
    #[command(after_help = "Examples:\n  gomoku-cli bench")]
    Bench,
    /// Speak the Gomocup protocol on stdin and stdout
    #[command(after_help = "Examples:\n  printf 'START 15\\nBEGIN\\nEND\\n' | gomoku-cli brain")]
    Brain,
}

const RECORD_HELP: &str = "A saved game, a .psq or .sgf record, or moves such as h8i9g7";

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct LooksArgs {
    /// Use line mode even on a terminal
    #[arg(long)]
    pub plain: bool,
    /// Hide the winning (+) and dangerous (!) cells
    #[arg(long)]
    pub no_marks: bool,
    /// Draw without line and block characters
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Debug, clap::Args)]
pub struct ConvertArgs {
    #[arg(value_name = "FILE|MOVES", help = RECORD_HELP)]
    pub record: PathBuf,
    /// The form to write
    #[arg(long, value_name = "FORM", ignore_case = true)]
    pub to: Format,
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// From 1 to 5 [default: 1 at first, and harder as you solve them]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=5), conflicts_with = "resume")]
    pub level: Option<u8>,
    /// Begin with this puzzle
    #[arg(long, value_name = "N", conflicts_with = "resume")]
    pub id: Option<u32>,
    /// Print the puzzles with their solutions
    #[arg(long, conflicts_with_all = ["resume", "save"])]
    pub list: bool,
    #[command(flatten)]
    pub looks: LooksArgs,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, clap::Args)]
pub struct StudyArgs {
    /// A saved game, a .psq or .sgf record, or moves such as h8i9g7, instead of a position
    #[arg(value_name = "FILE|MOVES", conflicts_with_all = STONES)]
    pub file: Option<PathBuf>,
    /// Take only the first N moves of the record
    #[arg(long, value_name = "N", requires = "file")]
    pub moves: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub start: StartArgs,
}

/// The flags that set a game up.
#[derive(Debug, clap::Args)]
pub struct GameArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// Begin with swap2, which is fair to both players
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = ["blue", "red", "turn", "position"])]
    opening: Option<Opening>,
    /// Minutes for each player, and seconds added a move, such as 10+5
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    computer: ComputerArgs,
}

#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct BoardArgs {
    /// N or WxH, 5 to 256 a side [default: 15, or the window for two people]
    #[arg(long)]
    size: Option<Size>,
    /// freestyle (five or more), standard (exactly five) or renju [default: a record's, else freestyle]
    #[arg(long, value_enum, ignore_case = true, hide_possible_values = true)]
    rule: Option<Rule>,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Position")]
pub struct StartArgs {
    /// Start on an empty board
    #[arg(long, conflicts_with_all = ["blue", "red"])]
    empty: bool,
    /// Start after these moves from an empty board, such as h8i9g7
    #[arg(long, value_name = "MOVES", value_parser = moves, conflicts_with_all = ["empty", "blue", "red", "turn"])]
    position: Option<Cells>,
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
struct ComputerArgs {
    /// Which side the computer plays: a colour, or in swap2 first or second
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    computer: Option<Side>,
    /// Play against the computer, from 1, which a child can beat, to 10 [default: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// Play at full strength with this much time a move, instead of a level
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    time: Option<u32>,
    /// Play at full strength on so many threads, a second a move unless --time is given
    #[arg(long, value_name = "N", value_parser = threads())]
    threads: Option<u16>,
}

/// A list in one argument, which may be empty; clap would take a `Vec` for repeated arguments.
#[derive(Clone, Debug, Default)]
struct Cells(Vec<Cell>);

fn cells(list: &str) -> Result<Cells, String> {
    let cells = list.split(',').filter(|cell| !cell.trim().is_empty());
    cells.map(str::parse).collect::<Result<_, _>>().map(Cells)
}

fn moves(text: &str) -> Result<Cells, String> {
    parse_moves(text).map(Cells)
}

fn milliseconds() -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=i64::from(ThinkTime::MAX_MILLISECONDS))
}

fn threads() -> clap::builder::RangedI64ValueParser<u16> {
    value_parser!(u16).range(1..=i64::from(ThinkTime::MAX_THREADS))
}

impl BoardArgs {
    pub fn given(self) -> Given {
        Given { rule: self.rule, size: self.size }
    }

    fn empty(self) -> Setup {
        Setup::empty(self.size.unwrap_or(Size::STANDARD), self.rule.unwrap_or_default())
    }
}

impl StartArgs {
    /// The position as a game: the moves of `--position`, or else a start with no move yet.
    pub fn record(&self, board: BoardArgs) -> anyhow::Result<Record> {
        let mut setup = board.empty();
        if let Some(Cells(moves)) = &self.position {
            return Record::new(&setup, moves);
        }
        setup.stones = self.stones().unwrap_or_else(|| Stones::usual(setup.size));
        Record::new(&Setup { turn: self.turn, ..setup }, &[])
    }

    /// `None` asks for the usual start.
    fn stones(&self) -> Option<Stones> {
        let is_given = self.empty || self.blue.is_some() || self.red.is_some();
        let [Cells(blue), Cells(red)] =
            [&self.blue, &self.red].map(|cells| cells.clone().unwrap_or_default());
        is_given.then_some(Stones { blue, red })
    }
}

impl GameArgs {
    /// `window` is the board that would fill the full screen.
    pub fn setup(&self, window: Option<Size>) -> anyhow::Result<Setup> {
        let mut setup = Setup {
            turn: self.start.turn,
            computer: self.computer.computer(self.opening),
            opening: self.opening,
            clock: self.clock,
            ..self.board.empty()
        };
        if self.start.position.is_some() {
            let record = self.start.record(self.board)?;
            ensure!(!record.end().is_over(), "the moves of --position already end the game");
            setup.stones = Stones::of_moves(record.moves(), Color::Blue);
            setup.turn = record.end().turn();
            return Ok(setup);
        }
        let given = self.start.stones().or(self.opening.map(|_| Stones::default()));
        let window = window.filter(|&size| {
            setup.is_casual()
                && given.iter().flat_map(Stones::iter).all(|(cell, _)| size.contains(cell))
        });
        setup.size = self.board.size.or(window).unwrap_or(Size::STANDARD);
        setup.stones = given.unwrap_or_else(|| Stones::usual(setup.size));
        Ok(setup)
    }
}

impl ComputerArgs {
    /// Any of its flags asks for the computer, which moves second unless it is told otherwise.
    fn computer(&self, opening: Option<Opening>) -> Option<Computer> {
        let is_timed = self.time.is_some() || self.threads.is_some();
        if is_timed && self.level.is_some_and(|level| level < 10) {
            cli::warn("--time and --threads replace --level: the computer plays at full strength");
        }
        let second = if opening.is_some() { Side::Second } else { Side::Red };
        let think_time = ThinkTime {
            milliseconds: self.time.unwrap_or(1000),
            threads: self.threads.unwrap_or(1),
        };
        Some(Computer {
            plays: self.computer.or((is_timed || self.level.is_some()).then_some(second))?,
            level: self.level.unwrap_or(Computer::DEFAULT_LEVEL),
            think_time: is_timed.then_some(think_time),
        })
    }
}
