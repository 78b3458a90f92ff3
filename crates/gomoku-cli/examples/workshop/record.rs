//! Games to train on, one a line: `h8 i9 g7:g7:35 …`, each move with what the search thought.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use gomoku_cli::engine::Score;
use gomoku_cli::rules::{Board, Cell, Color, Rule, Size};

/// The points written for a forced win.
pub const WON: i32 = 10_000;

pub fn points(score: Score) -> i32 {
    match score {
        Score::Win { .. } => WON,
        Score::Loss { .. } => -WON,
        Score::Estimate(points) => points,
    }
}

/// Who makes the move with this number, from 0.
pub fn mover(number: usize) -> Color {
    Color::BOTH[number % 2]
}

/// The board of all self-play, after some moves.
pub fn board_after(moves: &[Cell]) -> Board {
    let mut board = Board::new(Size::STANDARD, Rule::Freestyle);
    moves.iter().enumerate().for_each(|(number, &cell)| board.put(cell, mover(number)));
    board
}

#[derive(Clone, Copy)]
pub struct Opinion {
    pub best: Cell,
    pub points: i32,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub played: Cell,
    /// The moves of the opening have none.
    pub opinion: Option<Opinion>,
}

pub struct Record(pub Vec<Move>);

impl Record {
    /// Blue's score: 1 for a win, 0 for a loss and a half for a draw.
    pub fn result(&self) -> f64 {
        let last = self.0.last().and_then(|last| last.opinion);
        match last {
            Some(Opinion { points: WON, .. }) => f64::from(mover(self.0.len() - 1) == Color::Blue),
            _ => 0.5,
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|Move { played, opinion }| match opinion {
            Some(Opinion { best, points }) => write!(f, "{played}:{best}:{points} "),
            None => write!(f, "{played} "),
        })
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let cell = |text: &str| match text.parse().map_err(Error::msg)? {
            cell if Size::STANDARD.contains(cell) => Ok(cell),
            cell => bail!("{cell} is off the board"),
        };
        let read = |word: &str| match word.split(':').collect::<Vec<_>>()[..] {
            [played] => Ok(Move { played: cell(played)?, opinion: None }),
            [played, best, points] => {
                let opinion = Opinion { best: cell(best)?, points: points.parse()? };
                Ok(Move { played: cell(played)?, opinion: Some(opinion) })
            }
            _ => bail!("{word} is not a move"),
        };
        line.split_whitespace().map(read).collect::<Result<_>>().map(Self)
    }
}
