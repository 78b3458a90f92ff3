//! Records of games: our own saves, Piskvork's `.psq`, SGF, and plain strings of moves.

mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use clap::ValueEnum;
use games_core::dice::Seed;
use games_core::play::Series;
use games_core::text::quote;

use crate::rules::{
    Action, Cell, Color, Concession, Gomoku, Illegal, Outcome, Position, Rule, Setup, Size,
    parse_moves, spell_moves,
};

/// Several times the record of a game that fills the largest board.
const MAX_BYTES: usize = 4 << 20;

/// One game's stones, without its players. Every move in it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    moves: Vec<Cell>,
    /// How many of them swap2 placed, as far as the record tells.
    opening_stones: usize,
    /// How the side on turn at the end lost, if it did so off the board.
    concession: Option<Concession>,
}

/// The forms that a record can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Moves,
    Psq,
    Sgf,
}

/// What the user says about a record. It stands above what the record says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
}

/// A record, and what its reader had to pass over.
#[derive(Debug)]
pub struct Reading {
    pub record: Record,
    pub warnings: Vec<String>,
}

/// Where a move stands in a record, for an error to name.
#[derive(Clone, Copy)]
enum Place {
    Line(usize),
    Move(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Move(number) => write!(f, "move {number}"),
        }
    }
}

impl Format {
    /// The form that a file's name promises.
    pub fn of_name(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "psq" => Some(Self::Psq),
            "sgf" => Some(Self::Sgf),
            _ => None,
        }
    }

    /// The form of a file: its content decides, and only then its name. `None` for a saved game,
    /// and for what is nothing that we know.
    pub fn of_file(path: &Path, text: &str) -> Option<Self> {
        let text = text.trim_start();
        let after_column = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let begins_with_cell =
            after_column.len() < text.len() && after_column.starts_with(char::is_numeric);
        match text.chars().next() {
            Some('{') => None,
            Some('(') => Some(Self::Sgf),
            _ if psq::has_heading(text) => Some(Self::Psq),
            _ if begins_with_cell => Some(Self::Moves),
            _ => Self::of_name(path),
        }
    }

    pub fn read(self, text: &str, given: Given) -> anyhow::Result<Reading> {
        ensure!(
            text.len() <= MAX_BYTES,
            "the record is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        );
        let reading = match self {
            Self::Moves => read_moves(text, given)?.into(),
            Self::Psq => psq::read(text, given.rule)?,
            Self::Sgf => sgf::read(text, given.rule)?,
        };
        given.check_size(reading.record.setup.size)?;
        Ok(reading)
    }

    pub fn write(self, record: &Record) -> anyhow::Result<String> {
        match self {
            Self::Moves => {
                let moves = record.moves_from_empty()?;
                ensure!(!moves.is_empty(), "the game has no moves to write");
                Ok(spell_moves(&moves) + "\n")
            }
            Self::Psq => psq::write(record),
            Self::Sgf => sgf::write(record),
        }
    }
}

impl Given {
    fn check_size(self, recorded: Size) -> anyhow::Result<()> {
        match self.size {
            Some(size) if size != recorded => {
                bail!("--size is {size}, but the game was played on {recorded}")
            }
            _ => Ok(()),
        }
    }
}

impl From<Record> for Reading {
    fn from(record: Record) -> Self {
        Self { record, warnings: Vec::new() }
    }
}

impl Record {
    /// Fails unless the moves can be played from the setup.
    pub fn new(setup: &Setup, moves: &[Cell]) -> anyhow::Result<Self> {
        Self::checked(setup, (1..).map(Place::Move).zip(moves.iter().copied()))
    }

    pub fn of_game(game: &Gomoku) -> Self {
        let has_colors = game.color_of(game.mover()).is_some();
        Self {
            setup: without_players(game.setup()),
            moves: game.position().moves().to_vec(),
            opening_stones: game.opening_stones(),
            concession: game.conceded().filter(|_| has_colors).map(|(_, concession)| concession),
        }
    }

    /// The last game of a save that has a move: a new one must not hide the one before it.
    pub fn of_series(series: &Series<Gomoku>, given: Given) -> anyhow::Result<Self> {
        given.check_size(series.setup().size)?;
        let last = series.games().filter(|game| !game.position().moves().is_empty()).last();
        let record = Self::of_game(last.as_ref().unwrap_or(series.game()));
        match given.rule {
            Some(rule) if rule != record.setup.rule => {
                Self::new(&Setup { rule, ..record.setup }, &record.moves)
            }
            _ => Ok(record),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The first moves, which were meant to be even and not to win, so that none is a mistake.
    pub fn opening_stones(&self) -> usize {
        self.opening_stones
    }

    /// The game after so many of its moves, or `None` if it has fewer.
    pub fn beginning(&self, moves: usize) -> Option<Self> {
        let moves = self.moves.get(..moves)?.to_vec();
        Some(Self { moves, concession: None, ..self.clone() })
    }

    pub fn concession(&self) -> Option<Concession> {
        self.concession
    }

    pub fn start(&self) -> Position {
        self.setup.position().expect("the setup was checked")
    }

    pub fn end(&self) -> Position {
        self.start().after(&self.moves)
    }

    pub fn winner(&self) -> Option<Color> {
        let end = self.end();
        self.concession.map_or_else(|| end.outcome()?.winner(), |_| Some(end.turn().other()))
    }

    /// The record as a game between two people, for `replay`.
    pub fn to_series(&self) -> anyhow::Result<Series<Gomoku>> {
        let mut actions: Vec<Action> = self.moves.iter().copied().map(Action::Place).collect();
        if let Some(&Outcome::Fouled { cell, .. }) = self.end().outcome() {
            actions.pop();
            actions.push(Action::Foul(cell));
        }
        actions.extend(self.concession.map(Action::Concede));
        let mut series = Series::new(Seed::new(0), self.setup.clone(), ())?;
        for action in actions {
            series.play(action.into()).map_err(|_| anyhow!("{action} cannot be replayed"))?;
        }
        Ok(series)
    }

    /// The stones of the start and then the moves, for the forms that know only moves.
    pub fn moves_from_empty(&self) -> anyhow::Result<Vec<Cell>> {
        const CAUSE: &str =
            "the start position cannot be written as moves in turn, blue first; SGF can hold it";
        let mut moves = self.setup.stones.as_moves(self.setup.turn).context(CAUSE)?;
        // In that order, one of the stones may be forbidden.
        let start = Self::new(&Setup::empty(self.setup.size, self.setup.rule), &moves);
        ensure!(start.is_ok_and(|start| start.end().outcome() == self.start().outcome()), CAUSE);
        moves.extend(&self.moves);
        Ok(moves)
    }

    /// The flags that a string of this game's moves must be read with, each after a space.
    pub fn flags(&self) -> String {
        let mut flags = String::new();
        if self.setup.size != Size::STANDARD {
            flags += &format!(" --size {}", self.setup.size);
        }
        if self.setup.rule != Rule::default() {
            flags += &format!(" --rule {}", self.setup.rule.name());
        }
        flags
    }

    fn checked(setup: &Setup, moves: impl Iterator<Item = (Place, Cell)>) -> anyhow::Result<Self> {
        let setup = without_players(setup);
        let mut position = setup.position()?;
        for (place, cell) in moves {
            position.play_recorded(cell).map_err(|illegal| match illegal {
                Illegal::AfterTheEnd => anyhow!("{place}: a move comes after the end of the game"),
                Illegal::OffBoard { .. } => {
                    anyhow!("{place}: {cell} is off the {} board", setup.size)
                }
                _ => anyhow!("{place}: {cell} is played twice"),
            })?;
        }
        Ok(Self { setup, moves: position.moves().to_vec(), opening_stones: 0, concession: None })
    }

    /// Where nothing names the rule it is freestyle, unless play goes on after six in a row.
    fn judged(setup: Setup, rule: Option<Rule>, moves: &[(Place, Cell)]) -> anyhow::Result<Self> {
        let first = Setup { rule: rule.unwrap_or(Rule::Freestyle), ..setup.clone() };
        match Self::checked(&first, moves.iter().copied()) {
            Err(error) if rule.is_none() => {
                let standard = Setup { rule: Rule::Standard, ..setup };
                Self::checked(&standard, moves.iter().copied()).map_err(|_| error)
            }
            result => result,
        }
    }
}

/// Fails for a name that promises a record, since a save is always our own JSON.
pub fn check_save_name(path: &Path) -> anyhow::Result<()> {
    let form = match Format::of_name(path) {
        Some(Format::Psq) => "psq",
        Some(Format::Sgf) => "sgf",
        Some(Format::Moves) | None => return Ok(()),
    };
    let (record, save) = (path.display(), path.with_extension("json"));
    bail!(
        "a saved game is JSON: save to {0}, and then run gomoku-cli convert {0} --to {form} -o {record}",
        save.display()
    )
}

fn without_players(setup: &Setup) -> Setup {
    Setup { computer: None, opening: None, clock: None, ..setup.clone() }
}

fn read_moves(text: &str, given: Given) -> anyhow::Result<Record> {
    let size = given.size.unwrap_or(Size::STANDARD);
    let cells = parse_moves(text).map_err(anyhow::Error::msg)?;
    ensure!(!cells.is_empty(), "there are no moves");
    let moves: Vec<_> = (1..).map(Place::Move).zip(cells).collect();
    if let Some((place, cell)) = moves.iter().find(|&&(_, cell)| !size.contains(cell)) {
        bail!("{place}: {cell} is off the {size} board; --size gives another");
    }
    Record::judged(Setup::empty(size, Rule::default()), given.rule, &moves)
}

/// What Gomocup's leagues call a rule.
fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    }
}

/// The rule that a league, or SGF's `RU`, names in words or by the protocol's number. `None` for a
/// name that tells nothing.
fn named_rule(name: &str) -> anyhow::Result<Option<Rule>> {
    let lower = name.trim().to_lowercase();
    let word = lower.split(|c: char| !c.is_alphabetic()).next().filter(|word| !word.is_empty());
    match word.unwrap_or(&lower) {
        "0" | "freestyle" | "fastgame" => Ok(Some(Rule::Freestyle)),
        "1" | "standard" => Ok(Some(Rule::Standard)),
        "4" | "renju" | "rif" => Ok(Some(Rule::Renju)),
        "8" | "9" | "caro" => Err(lacking("caro")),
        number if number.parse::<u32>().is_ok() => Err(lacking(&quote(number))),
        _ => Ok(None),
    }
}

fn lacking(rule: &str) -> anyhow::Error {
    anyhow!(
        "the game was played under the rule {rule}, which gomoku-cli lacks; \
         --rule judges it under another"
    )
}
