//! The lines that the engine writes.

use std::fmt;

use crate::rules::Cell;

pub enum Reply {
    Ok,
    /// A move, or the two or three stones of swap2.
    Cells(Vec<Cell>),
    /// Takes blue in swap2.
    Swap,
    Forbidden(Vec<Cell>),
    About,
    Error(String),
    Unknown(&'static str),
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
            Self::Cells(cells) => {
                let points: Vec<String> = cells.iter().copied().map(point).collect();
                write!(f, "{}", points.join(" "))
            }
            Self::Swap => write!(f, "SWAP"),
            Self::Forbidden(cells) => {
                write!(f, "FORBID ")?;
                for cell in cells {
                    write!(f, "{:02}{:02}", cell.column, cell.row)?;
                }
                write!(f, ".")
            }
            Self::About => {
                write!(f, r#"name="gomoku-cli", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Self::Error(reason) => write!(f, "ERROR {reason}"),
            Self::Unknown(reason) => write!(f, "UNKNOWN {reason}"),
        }
    }
}
