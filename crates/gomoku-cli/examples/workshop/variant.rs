//! The board and the rule that games are played under.

use gomoku_cli::engine::MAX_SIDE;
use gomoku_cli::rules::{Board, Cell, Rule, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::Args)]
pub struct Variant {
    /// N or WxH
    #[arg(long, default_value = "15", value_parser = parse_size)]
    pub size: Size,
    #[arg(long, value_enum, default_value_t)]
    pub rule: Rule,
}

impl Variant {
    pub fn board_after(self, moves: &[Cell]) -> Board {
        Board::after(self.size, self.rule, moves)
    }
}

pub fn parse_size(text: &str) -> Result<Size, String> {
    let size: Size = text.parse()?;
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(format!("the engine plays on up to {MAX_SIDE}x{MAX_SIDE}"));
    }
    Ok(size)
}
