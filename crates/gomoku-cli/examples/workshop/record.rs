//! Games to train on, one a line: `15x15 renju h8 i9 g7:g7:35 …`. After the opening, each move comes
//! with the search's own move and score.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::ValueEnum;
use gomoku_cli::engine::Score;
use gomoku_cli::rules::{Cell, Rule, Size};

use crate::variant::{Variant, parse_size};

/// The points written for a forced win.
pub const WON: i32 = 10_000;

pub fn points(score: Score) -> i32 {
    score.points().clamp(-WON, WON)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub best: Cell,
    pub points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub played: Cell,
    /// The moves of the opening have none.
    pub opinion: Option<Opinion>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: Variant,
    pub moves: Vec<Move>,
}

impl Move {
    /// Whether its player saw a forced win.
    pub fn is_winning(&self) -> bool {
        self.opinion.is_some_and(|opinion| opinion.points == WON)
    }
}

impl Record {
    pub fn cells(&self) -> Vec<Cell> {
        self.moves.iter().map(|step| step.played).collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.variant.size, self.variant.rule.name())?;
        for Move { played, opinion } in &self.moves {
            write!(f, " {played}")?;
            if let Some(Opinion { best, points }) = opinion {
                write!(f, ":{best}:{points}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_whitespace();
        let (size, rule) =
            words.next().zip(words.next()).context("a game begins with its size and its rule")?;
        let size = parse_size(size).map_err(Error::msg)?;
        let rule = Rule::from_str(rule, false).map_err(Error::msg)?;
        let mut moves: Vec<Move> = Vec::new();
        for word in words {
            let step = parse_move(word, size)?;
            ensure!(moves.iter().all(|other| other.played != step.played), "{word} is taken");
            moves.push(step);
        }
        Ok(Self { variant: Variant { size, rule }, moves })
    }
}

fn parse_move(word: &str, size: Size) -> Result<Move> {
    match word.split(':').collect::<Vec<_>>()[..] {
        [played] => Ok(Move { played: parse_cell(played, size)?, opinion: None }),
        [played, best, points] => {
            let opinion = Opinion { best: parse_cell(best, size)?, points: points.parse()? };
            Ok(Move { played: parse_cell(played, size)?, opinion: Some(opinion) })
        }
        _ => bail!("{word} is not a move"),
    }
}

fn parse_cell(text: &str, size: Size) -> Result<Cell> {
    let cell = text.parse().map_err(Error::msg)?;
    ensure!(size.contains(cell), "{cell} is off the board");
    Ok(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_keeps_its_size_and_rule() {
        let line = "20x9 renju t9 a1:b2:-35 c3:c3:10000";
        let record: Record = line.parse().unwrap();
        assert_eq!(record.to_string(), line);
        for bad in
            ["h8 i9", "33 renju", "15 pente", "15 renju t9", "15 renju a1 a1", "15 renju a1:b2"]
        {
            assert!(bad.parse::<Record>().is_err(), "{bad}");
        }
    }
}
