//! The position that a game starts from, and who plays it.

use anyhow::{bail, ensure};
use serde::{Deserialize, Serialize};

use super::{Board, Cell, Color, Rule, Size};
use crate::computer::Computer;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
    pub rule: Rule,
    pub stones: Stones,
    pub turn: Color,
    pub computer: Option<Computer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stones {
    pub blue: Vec<Cell>,
    pub red: Vec<Cell>,
}

impl Stones {
    /// The assignment's start position, centred. It fits the smallest board.
    pub fn opening(size: Size) -> Self {
        let on_standard: Self =
            serde_json::from_str(include_str!(concat!(env!("DATA_DIR"), "/start.json")))
                .expect("the embedded position is valid");
        let (from, to) = (Size::STANDARD.centre(), size.centre());
        let shift = |cell: &Cell| Cell {
            column: cell.column + to.column - from.column,
            row: cell.row + to.row - from.row,
        };
        let [blue, red] =
            [on_standard.blue, on_standard.red].map(|cells| cells.iter().map(shift).collect());
        Self { blue, red }
    }

    pub fn on(board: &Board) -> Self {
        let of =
            |color| board.stones().filter(|stone| stone.1 == color).map(|(cell, _)| cell).collect();
        Self { blue: of(Color::Blue), red: of(Color::Red) }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Color)> {
        let blue = self.blue.iter().map(|&cell| (cell, Color::Blue));
        blue.chain(self.red.iter().map(|&cell| (cell, Color::Red)))
    }
}

impl Setup {
    /// The board at the start, or what is wrong with the setup.
    pub fn board(&self) -> anyhow::Result<Board> {
        if let Some(computer) = &self.computer {
            computer.check(self.size)?;
        }
        let mut board = Board::new(self.size, self.rule);
        for (cell, color) in self.stones.iter() {
            ensure!(self.size.contains(cell), "{cell} is off the {} board", self.size);
            ensure!(board.get(cell).is_none(), "{cell} is given twice");
            board.put(cell, color);
        }
        if let Some((cell, color)) =
            board.stones().find(|&(cell, color)| board.wins_at(cell, color))
        {
            bail!("{} has already won, with a line through {cell}", color.name());
        }
        Ok(board)
    }

    /// The computer, if it plays this colour.
    pub fn computer_for(&self, color: Color) -> Option<&Computer> {
        self.computer.as_ref().filter(|computer| computer.plays.includes(color))
    }

    /// Who makes the move that comes after `moves` others.
    pub fn mover(&self, moves: usize) -> Color {
        if moves.is_multiple_of(2) { self.turn } else { self.turn.other() }
    }

    /// How many of the moves `played` lead back to a person's last turn; 0 if there was none.
    pub fn moves_to_undo(&self, played: usize) -> usize {
        (1..=played.min(2))
            .find(|back| self.computer_for(self.mover(played - back)).is_none())
            .unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opening(size: &str) -> String {
        let stones = Stones::opening(size.parse().unwrap());
        stones.iter().map(|(cell, _)| cell.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_opening_is_centred_on_any_board() {
        assert_eq!(opening("15"), "f7 g9 h8 f9 g10 i10");
        assert_eq!(opening("5"), "a2 b4 c3 a4 b5 d5");
        assert_eq!(opening("20x12"), "i6 j8 k7 i8 j9 l9");
    }
}
