//! The moves that renju forbids to blue, found the plain way: by putting stones on the board.
//! The engine has a faster check, which a test holds against this one.

use serde::Serialize;

use super::board::{Board, Color, DIRECTIONS, Direction};
use super::cell::Cell;

/// Why a cell is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Board {
    /// Why blue may not play on this empty cell. Always `None` outside renju.
    ///
    /// ```
    /// # use gomoku_cli::rules::{Board, Foul, Rule, Size, parse_moves};
    /// let board = Board::after(Size::STANDARD, Rule::Renju, &parse_moves("f8a1g8a3h9a5h10a7")?);
    /// assert_eq!(board.foul("h8".parse()?), Some(Foul::DoubleThree));
    /// # Ok::<(), String>(())
    /// ```
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        let may_be_foul =
            self.rule().restricts(Color::Blue) && self.is_free(cell) && has_company(self, cell);
        if may_be_foul { foul(&mut self.clone(), cell) } else { None }
    }

    /// Whether `color` may play on `cell`.
    pub fn allows(&self, cell: Cell, color: Color) -> bool {
        self.is_free(cell) && (color == Color::Red || self.foul(cell).is_none())
    }
}

/// Every foul takes four other blue stones in line with the cell. Asking this first spares most
/// cells a copy of the board.
fn has_company(board: &Board, cell: Cell) -> bool {
    let near = DIRECTIONS.into_iter().flat_map(|direction| within_reach(board, cell, direction));
    near.filter(|&near| board.get(near) == Some(Color::Blue)).count() >= 4
}

/// The cells along one line that could share a five with `cell`.
fn within_reach(
    board: &Board,
    cell: Cell,
    (right, up): Direction,
) -> impl Iterator<Item = Cell> + use<> {
    let size = board.size();
    let distances = [-4, -3, -2, -1, 1, 2, 3, 4].into_iter();
    distances.filter_map(move |far| size.step(cell, (far * right, far * up)))
}

fn foul(board: &mut Board, cell: Cell) -> Option<Foul> {
    if board.wins_at(cell, Color::Blue) {
        return None;
    }
    board.put(cell, Color::Blue);
    let foul = foul_of_stone(board, cell);
    board.remove(cell);
    foul
}

fn foul_of_stone(board: &mut Board, stone: Cell) -> Option<Foul> {
    let (mut fours, mut threes) = (0, 0);
    for direction in DIRECTIONS {
        if row_length(board, stone, direction) > 5 {
            return Some(Foul::Overline);
        }
        fours += count_fours(board, stone, direction);
    }
    if fours >= 2 {
        return Some(Foul::DoubleFour);
    }
    for direction in DIRECTIONS {
        threes += usize::from(is_three(board, stone, direction));
    }
    (threes >= 2).then_some(Foul::DoubleThree)
}

fn row_length(board: &Board, stone: Cell, direction: Direction) -> usize {
    board.line(stone, Color::Blue, direction).count()
}

/// One line can hold two fours, as in `O.OOO.O`. A straight four is one, though it has two ends.
fn count_fours(board: &mut Board, stone: Cell, direction: Direction) -> usize {
    if is_straight_four(board, stone, direction) { 1 } else { count_fives(board, stone, direction) }
}

/// Four in a row that either end turns into exactly five.
fn is_straight_four(board: &mut Board, stone: Cell, direction: Direction) -> bool {
    row_length(board, stone, direction) == 4 && count_fives(board, stone, direction) == 2
}

/// How many cells would bring the row through `stone` to exactly five.
fn count_fives(board: &mut Board, stone: Cell, direction: Direction) -> usize {
    let mut fives = 0;
    for cell in within_reach(board, stone, direction) {
        if board.is_free(cell) {
            board.put(cell, Color::Blue);
            fives += usize::from(row_length(board, stone, direction) == 5);
            board.remove(cell);
        }
    }
    fives
}

/// A three is what an allowed move turns into a straight four. A move that makes five does not
/// count, since it ends the game instead.
fn is_three(board: &mut Board, stone: Cell, direction: Direction) -> bool {
    if row_length(board, stone, direction) >= 4 {
        return false;
    }
    for cell in within_reach(board, stone, direction) {
        if !board.is_free(cell) || board.wins_at(cell, Color::Blue) {
            continue;
        }
        board.put(cell, Color::Blue);
        let is_extension =
            is_straight_four(board, stone, direction) && foul_of_stone(board, cell).is_none();
        board.remove(cell);
        if is_extension {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, Size, parse_moves};

    fn board(rule: Rule, blue: &str, red: &str) -> Board {
        let mut board = Board::new(Size::STANDARD, rule);
        for (cells, color) in [(blue, Color::Blue), (red, Color::Red)] {
            for cell in parse_moves(cells).unwrap() {
                board.put(cell, color);
            }
        }
        board
    }

    fn foul_on_h8(blue: &str, red: &str) -> Option<Foul> {
        board(Rule::Renju, blue, red).foul("h8".parse().unwrap())
    }

    #[test]
    fn six_two_fours_and_two_threes_are_fouls() {
        assert_eq!(foul_on_h8("e8 f8 g8 i8 j8", ""), Some(Foul::Overline));
        assert_eq!(foul_on_h8("e8 f8 g8 h9 h10 h11", "d8 h12"), Some(Foul::DoubleFour));
        assert_eq!(foul_on_h8("f8 g8 h10 h11", ""), Some(Foul::DoubleThree));
    }

    #[test]
    fn two_fours_can_lie_on_one_line() {
        for blue in ["e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
            assert_eq!(foul_on_h8(blue, ""), Some(Foul::DoubleFour), "{blue}");
        }
    }

    #[test]
    fn a_five_or_a_four_with_one_three_is_allowed() {
        assert_eq!(foul_on_h8("d8 e8 f8 g8 h5 h6 h7 h9 h10", ""), None);
        assert_eq!(foul_on_h8("e8 f8 g8 h9 h10", ""), None);
    }

    #[test]
    fn a_three_that_cannot_become_a_straight_four_does_not_count() {
        assert_eq!(foul_on_h8("f8 g8 h10 h11", "d8 j8"), None, "hemmed in");
        assert_eq!(foul_on_h8("f8 g8 h10 h11 h14 h13", ""), None, "it would grow to six");
        assert_eq!(foul_on_h8("f8 g8 h10 h11 i9 j9 k9", ""), None, "h9 makes two fours");
    }

    #[test]
    fn only_blue_is_bound_and_only_under_renju() {
        let h8 = "h8".parse().unwrap();
        let six = "e8 f8 g8 i8 j8";
        assert!(!board(Rule::Renju, six, "").allows(h8, Color::Blue));
        assert!(board(Rule::Renju, six, "").allows(h8, Color::Red));
        assert!(board(Rule::Standard, six, "").allows(h8, Color::Blue));
        assert!(board(Rule::Renju, "", six).wins_at(h8, Color::Red));
    }
}
