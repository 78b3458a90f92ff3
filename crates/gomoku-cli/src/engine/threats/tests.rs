//! The prover against a search that knows only the plain rules and tries every cell.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use games_core::dice::{Dice, Seed};

use super::{Solution, win_against_every_reply, win_by_threats};
use crate::engine::grid::bits;
use crate::engine::impression::natural_moves;
use crate::engine::limits::Limits;
use crate::engine::tactics::shortest_win_by_fours;
use crate::engine::testing::{RULES, legal_moves};
use crate::rules::{Board, Cell, Color, Rule, Size, parse_moves};

static GO_ON: AtomicBool = AtomicBool::new(false);
/// A position that takes either search more than this is left out.
const NODES: u64 = 20_000;
/// More plies than a small board has cells.
const ANY_LENGTH: usize = 100;

struct Exhaustive {
    board: Board,
    attacker: Color,
    /// Each colour's stones again, and every row of five cells, as sets of [`bit`]s.
    stones: [u64; 2],
    rows_of_five: Vec<u64>,
    known: HashMap<([u64; 2], usize), bool>,
    nodes: u64,
}

fn bit(cell: Cell) -> u64 {
    1 << (8 * cell.row + cell.column)
}

fn rows_of_five(size: Size) -> Vec<u64> {
    let mut rows = Vec::new();
    for start in size.cells() {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let row = (0..5).map(|far| size.step(start, (far * right, far * up)).map(bit));
            rows.extend(row.sum::<Option<u64>>());
        }
    }
    rows
}

impl Exhaustive {
    fn new(board: &Board, attacker: Color) -> Self {
        let mut stones = [0; 2];
        for (cell, color) in board.stones() {
            stones[color as usize] |= bit(cell);
        }
        let rows_of_five = rows_of_five(board.size());
        Self {
            board: board.clone(),
            attacker,
            stones,
            rows_of_five,
            known: HashMap::new(),
            nodes: 0,
        }
    }

    fn put(&mut self, cell: Cell, color: Color) {
        self.board.put(cell, color);
        self.stones[color as usize] |= bit(cell);
    }

    fn remove(&mut self, cell: Cell) {
        self.board.remove(cell);
        self.stones = self.stones.map(|stones| stones & !bit(cell));
    }

    /// Whether the attacker makes five within so many plies. `None` if that takes too long to tell.
    fn solve(&mut self, mover: Color, plies: usize) -> Option<bool> {
        self.nodes = 0;
        let wins = self.wins(mover, plies);
        (self.nodes <= NODES).then_some(wins)
    }

    fn wins(&mut self, mover: Color, plies: usize) -> bool {
        if plies == 0 || !self.fives(mover).is_empty() {
            return plies > 0 && mover == self.attacker;
        }
        let moves = legal_moves(&self.board, mover);
        if mover != self.attacker {
            return !moves.is_empty()
                && moves.into_iter().all(|cell| self.wins_after(cell, mover, plies));
        }
        if plies >= 3 && self.has_unstoppable_four() {
            return true;
        }
        let key = (self.stones, plies);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let wins = plies >= 3 && moves.into_iter().any(|cell| self.wins_after(cell, mover, plies));
        self.known.insert(key, wins);
        wins
    }

    fn wins_after(&mut self, cell: Cell, mover: Color, plies: usize) -> bool {
        self.nodes += 1;
        if self.nodes > NODES {
            return false;
        }
        self.put(cell, mover);
        let is_in_order =
            mover != self.attacker || !self.fives(mover).is_empty() || self.has_unstoppable_four();
        let wins = is_in_order && self.wins(mover.other(), plies - 1);
        self.remove(cell);
        wins
    }

    fn has_unstoppable_four(&mut self) -> bool {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let mut fours = self.gaps(attacker, 3);
        fours.retain(|&cell| self.board.allows(cell, attacker));
        fours.into_iter().any(|cell| {
            self.put(cell, attacker);
            let fives = self.fives(attacker);
            let wins =
                !fives.is_empty() && self.fives(defender).is_empty() && !self.can_stop(&fives);
            self.remove(cell);
            wins
        })
    }

    /// Whether one stone of the defender's leaves the attacker none of these fives.
    fn can_stop(&mut self, fives: &[Cell]) -> bool {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        // The likeliest cells go first, only for speed.
        fives.iter().copied().chain(self.board.size().cells()).any(|block| {
            if !self.board.allows(block, defender) {
                return false;
            }
            self.board.put(block, defender);
            let stops =
                fives.iter().all(|&five| five == block || !self.board.wins_at(five, attacker));
            self.board.remove(block);
            stops
        })
    }

    fn fives(&self, color: Color) -> Vec<Cell> {
        let mut fives = self.gaps(color, 4);
        fives.retain(|&cell| self.board.wins_at(cell, color));
        fives
    }

    /// The empty cells of the rows that hold so many stones of a colour, and none of the other.
    fn gaps(&self, color: Color, count: u32) -> Vec<Cell> {
        let (own, other) = (self.stones[color as usize], self.stones[color.other() as usize]);
        let mut gaps = 0;
        for row in &self.rows_of_five {
            if row & other == 0 && (row & own).count_ones() == count {
                gaps |= row & !own;
            }
        }
        bits(gaps).map(|place| Cell { column: place as u16 % 8, row: place as u16 / 8 }).collect()
    }
}

/// A board of 7 or 8 cells a side, on which the attacker has no win by fours alone.
fn small_board(rule: Rule, attacker: Color, dice: &mut Dice) -> Board {
    let size = Size::new(7, 7 + dice.below(2) as u16).unwrap();
    let mut cells: Vec<Cell> = size.cells().collect();
    loop {
        dice.shuffle(&mut cells);
        let mut board = Board::new(size, rule);
        for (number, &cell) in cells[..10 + dice.below(10)].iter().enumerate() {
            board.put(cell, if number % 2 == 0 { attacker } else { attacker.other() });
        }
        let is_over = board.stones().any(|(cell, color)| board.wins_at(cell, color));
        if !is_over && shortest_win_by_fours(&board, attacker, &GO_ON).is_none() {
            return board;
        }
    }
}

/// Both sides' moves are legal, neither wastes a ply, and the last makes five.
fn check_line(board: &Board, attacker: Color, mut mover: Color, line: &[Cell]) -> Option<()> {
    let mut plain = Exhaustive::new(board, attacker);
    for (played, &cell) in line.iter().enumerate() {
        let left = line.len() - played;
        assert!(plain.solve(mover, left)?, "{line:?} in {board:?}");
        assert!(!plain.solve(mover, left.saturating_sub(2))?, "{line:?} in {board:?}");
        assert!(plain.board.allows(cell, mover), "{line:?} in {board:?}");
        plain.put(cell, mover);
        mover = mover.other();
    }
    assert!(plain.board.wins_at(line[line.len() - 1], attacker));
    Some(())
}

/// Holds a solution against the plain search, and returns whether it was a win, if it was certain.
fn check(solution: Solution, board: &Board, attacker: Color, mover: Color) -> Option<bool> {
    match solution {
        Solution::Win { line, is_shortest: true } => {
            check_line(board, attacker, mover, &line)?;
            Some(true)
        }
        Solution::NoWin => {
            assert!(!Exhaustive::new(board, attacker).solve(mover, ANY_LENGTH)?, "{board:?}");
            Some(false)
        }
        Solution::Win { .. } | Solution::Unknown => None,
    }
}

fn assert_has_both(outcomes: &[bool], least: usize) {
    let wins = outcomes.iter().filter(|&&won| won).count();
    assert!(wins >= least && outcomes.len() - wins >= least, "{wins} wins of {}", outcomes.len());
}

#[test]
fn it_agrees_with_an_exhaustive_search_on_small_boards() {
    for rule in RULES {
        let mut outcomes = Vec::new();
        for round in 0..180 {
            let attacker = Color::after(round);
            let mut dice = Seed::new(14).dice(rule.name(), round as u64, 0);
            let board = small_board(rule, attacker, &mut dice);
            let solution = win_by_threats(&board, attacker, &Limits::nodes(NODES), &GO_ON);
            outcomes.extend(check(solution, &board, attacker, attacker));
        }
        assert_has_both(&outcomes, 5);
    }
}

#[test]
fn it_agrees_with_an_exhaustive_search_after_any_move_of_the_attacker() {
    let mut outcomes = Vec::new();
    for round in 0..250 {
        let (rule, attacker) = (RULES[round % RULES.len()], Color::after(round));
        let mut dice = Seed::new(14).dice("replies", round as u64, 0);
        let mut board = small_board(rule, attacker, &mut dice);
        board.put(natural_moves(&board, attacker)[dice.below(2)].0, attacker);
        let solution = win_against_every_reply(&board, attacker, &Limits::nodes(NODES), &GO_ON);
        outcomes.extend(check(solution, &board, attacker, attacker.other()));
    }
    assert_has_both(&outcomes, 5);
}

#[test]
fn a_search_that_runs_out_does_not_say_that_there_is_no_win() {
    let moves = parse_moves("f8a1g8a3h9a15h10o1").unwrap();
    let board = Board::after(Size::STANDARD, Rule::Freestyle, &moves);
    assert_eq!(win_by_threats(&board, Color::Blue, &Limits::nodes(1), &GO_ON), Solution::Unknown);
    assert_eq!(win_by_threats(&board, Color::Red, &Limits::default(), &GO_ON), Solution::NoWin);
}
