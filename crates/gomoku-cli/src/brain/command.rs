//! The lines of the protocol, in both directions.

use std::fmt;

use crate::engine::MAX_SIDE;
use crate::rules::{Cell, Size};

pub enum Command {
    /// `START` or `RECTSTART`, with the size or what is wrong with it.
    Start(Result<Size, String>),
    Restart,
    Takeback(Cell),
    Begin,
    Turn(Cell),
    Board,
    /// A line between `BOARD` and `DONE`, with its third number.
    Stone(Cell, u16),
    Done,
    Info {
        key: String,
        value: Option<i64>,
    },
    About,
    End,
    Blank,
}

pub enum Reply {
    Ok,
    Move(Cell),
    About,
    Error(String),
    Unknown(&'static str),
}

impl Command {
    /// The error is the reply that the line deserves.
    pub fn parse(line: &str) -> Result<Self, Reply> {
        let line = line.to_ascii_lowercase();
        let (name, rest) = split_word(&line);
        let cell = || match numbers(rest) {
            Some([column, row]) => Ok(Cell { column, row }),
            None => Err(Reply::Error("a move is two numbers, x,y".into())),
        };
        Ok(match name {
            "" => Self::Blank,
            "start" => Self::Start(size(numbers(rest).map(|[side]| [side, side]))),
            "rectstart" => Self::Start(size(numbers(rest))),
            "restart" => Self::Restart,
            "takeback" => Self::Takeback(cell()?),
            "begin" => Self::Begin,
            "turn" => Self::Turn(cell()?),
            "board" => Self::Board,
            "done" => Self::Done,
            "info" => {
                let (key, value) = split_word(rest);
                Self::Info { key: key.to_owned(), value: value.parse().ok() }
            }
            "about" => Self::About,
            "end" => Self::End,
            _ => {
                let [column, row, owner] =
                    numbers(&line).ok_or(Reply::Unknown("no such command"))?;
                Self::Stone(Cell { column, row }, owner)
            }
        })
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Exactly `N` numbers between commas.
fn numbers<const N: usize>(text: &str) -> Option<[u16; N]> {
    let numbers: Option<Vec<u16>> =
        text.split(',').map(|number| number.trim().parse::<u16>().ok()).collect();
    numbers?.try_into().ok()
}

fn size(sides: Option<[u16; 2]>) -> Result<Size, String> {
    (sides.filter(|sides| sides.iter().all(|&side| side <= MAX_SIDE)))
        .and_then(|[width, height]| Size::new(width, height))
        .ok_or_else(|| {
            format!("a side of the board is a number from {} to {MAX_SIDE}", Size::SIDES.start())
        })
}

/// A cell as the protocol writes it. Its rows count from the top and ours from the bottom, but the
/// engine does not mind playing on a mirrored board.
pub fn point(cell: Cell) -> String {
    format!("{},{}", cell.column, cell.row)
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ok => write!(f, "OK"),
            Self::Move(cell) => write!(f, "{}", point(*cell)),
            Self::About => {
                write!(f, r#"name="gomoku-cli", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Self::Error(reason) => write!(f, "ERROR {reason}"),
            Self::Unknown(reason) => write!(f, "UNKNOWN {reason}"),
        }
    }
}
