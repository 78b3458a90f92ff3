//! Random positions for the engine's tests.

use games_core::dice::Dice;

use crate::rules::{Board, Cell, Color, Rule, Size};

/// A cluster of stones without a five, often against an edge, on a board of an awkward size.
pub fn random_board(dice: &mut Dice) -> Board {
    let mut side = || [5, 6, 7, 9, 15, 19, 31, 32][dice.below(8)];
    let size = Size::new(side(), side()).unwrap();
    let mut board = Board::new(size, [Rule::Freestyle, Rule::Standard][dice.below(2)]);
    let mut start =
        |side: u16| (dice.below(usize::from(side) + 8) as u16).saturating_sub(8).min(side - 5);
    let corner = Cell { column: start(size.width()), row: start(size.height()) };
    for _ in 0..dice.below(50) {
        let color = Color::BOTH[dice.below(2)];
        let cell = size.step(corner, (dice.below(9) as i16, dice.below(9) as i16));
        if let Some(cell) =
            cell.filter(|&cell| board.get(cell).is_none() && !board.wins_at(cell, color))
        {
            board.put(cell, color);
        }
    }
    board
}
