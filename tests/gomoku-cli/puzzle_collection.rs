//! The built-in puzzles, and the judging of moves in them.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use gomoku_cli::engine::{Limits, Solution, win_by_threats};
use gomoku_cli::puzzles::{self, Judgement, Puzzle, judge, winning_line};
use gomoku_cli::rules::{Board, Color, Rule, Size, parse_moves};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn board(moves: &str) -> Board {
    Board::after(Size::STANDARD, Rule::Freestyle, &parse_moves(moves).unwrap())
}

fn assert_is_proved(puzzle: &Puzzle) {
    let solution = win_by_threats(&puzzle.board(), puzzle.attacker(), &Limits::default(), &GO_ON);
    let Solution::Win { line, is_shortest: true } = solution else { panic!("{puzzle}") };
    assert_eq!(line.len(), puzzle.line.len(), "{puzzle}");
}

#[test]
fn there_are_500_different_ones_and_100_of_each_level() {
    let all = puzzles::all();
    assert!(all.iter().map(|puzzle| puzzle.id).eq(1..=all.len() as u32));
    assert_eq!(all.iter().map(|puzzle| &puzzle.position).collect::<HashSet<_>>().len(), all.len());
    for level in 1..=5 {
        assert!(all.iter().filter(|puzzle| puzzle.level == level).count() >= 100, "{level}");
    }
}

#[test]
fn each_with_its_line_is_a_legal_game_that_the_attacker_wins_at_the_last_move() {
    for puzzle in puzzles::all() {
        let game = [&puzzle.position[..], &puzzle.line].concat();
        let mut board = Board::new(Size::STANDARD, puzzle.rule);
        for (number, &cell) in game.iter().enumerate() {
            let mover = Color::after(number);
            assert!(board.allows(cell, mover), "{cell} in {puzzle}");
            assert_eq!(board.wins_at(cell, mover), number + 1 == game.len(), "{cell} in {puzzle}");
            board.put(cell, mover);
        }
        assert_eq!(Color::after(game.len() - 1), puzzle.attacker());
    }
}

#[test]
fn a_sample_is_proved_and_the_judge_accepts_its_solutions() {
    for puzzle in puzzles::all().iter().step_by(50) {
        assert_is_proved(puzzle);
        let mut board = puzzle.board();
        board.put(puzzle.line[0], puzzle.attacker());
        let Some(Judgement::Holds(line)) = judge(&board, puzzle.attacker(), &GO_ON) else {
            panic!("{puzzle}")
        };
        assert_eq!(line.len() + 1, puzzle.line.len(), "{puzzle}");
    }
}

#[test]
#[ignore = "slow"]
fn every_puzzle_is_proved() {
    puzzles::all().iter().for_each(assert_is_proved);
}

#[test]
fn a_move_that_lets_the_win_go_is_shown_a_defence_that_holds() {
    // Blue's open three would win, but red has one too.
    let before = "f8c3g8d3h8e3";
    assert_eq!(winning_line(&board(before), Color::Blue, &GO_ON).unwrap().len(), 3);
    let Some(Judgement::Refuted(line)) =
        judge(&board(&format!("{before}o15")), Color::Blue, &GO_ON)
    else {
        panic!("o15 loses")
    };
    assert!(parse_moves("b3 f3").unwrap().contains(&line[0]), "{line:?}");
}

#[test]
fn a_quiet_move_that_keeps_the_win_is_right() {
    // Two double threes, far apart, and red can stop only one.
    let position = board("c4a15d4o1e5a8e6o8j11h1k11h15l12a1l13o15a12");
    assert!(matches!(judge(&position, Color::Blue, &GO_ON), Some(Judgement::Holds(_))));
    assert_eq!(judge(&position, Color::Blue, &AtomicBool::new(true)), None);
}
