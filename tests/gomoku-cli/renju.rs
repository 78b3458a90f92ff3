//! Renju: the forbidden cells, and the engine under that rule.

use std::sync::atomic::AtomicBool;

use games_core::dice::Seed;
use gomoku_cli::engine::{Engine, Level, Limits, Score, choose, shortest_win_by_fours};
use gomoku_cli::rules::{Board, Cell, Color, Rule, Size, parse_moves};
use test_support::sample;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn board(size: Size, rule: Rule, blue: &str, red: &str) -> Board {
    let mut board = Board::new(size, rule);
    for (cells, color) in [(blue, Color::Blue), (red, Color::Red)] {
        for cell in parse_moves(cells).unwrap() {
            board.put(cell, color);
        }
    }
    board
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Blue's stones make h8 a double three, and red's lie on the diagonal that leads there.
fn trap(rule: Rule, red: &str) -> Board {
    board(Size::STANDARD, rule, "f8 g8 h9 h10 c3", red)
}

#[test]
fn red_wins_with_a_four_whose_block_is_forbidden() {
    let position = trap(Rule::Renju, "d4 e5 f6");
    let line = shortest_win_by_fours(&position, Color::Red, &GO_ON).unwrap();
    assert_eq!((line.len(), line[0], line[2]), (3, cell("g7"), cell("h8")));
    let analysis = Engine::new(0).search(&position, Color::Red, &Limits::nodes(1_000), &GO_ON);
    assert_eq!(analysis.unwrap().score, Score::Win { plies: 3 });
    assert_eq!(shortest_win_by_fours(&trap(Rule::Standard, "d4 e5 f6"), Color::Red, &GO_ON), None);
}

#[test]
fn blue_loses_rather_than_play_a_forbidden_block() {
    let position = trap(Rule::Renju, "d4 e5 f6 g7");
    let analysis = Engine::new(0).search(&position, Color::Blue, &Limits::nodes(1_000), &GO_ON);
    let analysis = analysis.unwrap();
    assert_eq!(analysis.score, Score::Loss { plies: 2 });
    assert!(position.allows(analysis.best, Color::Blue));
    assert_eq!(analysis.line, [analysis.best, cell("h8")]);
}

#[test]
fn two_fours_win_only_for_red() {
    let (cross, ends) = ("e8 f8 g8 h9 h10 h11", "d8 h12");
    let blue = board(Size::STANDARD, Rule::Renju, cross, ends);
    assert_eq!(shortest_win_by_fours(&blue, Color::Blue, &GO_ON), None);
    let red = board(Size::STANDARD, Rule::Renju, ends, cross);
    assert_eq!(shortest_win_by_fours(&red, Color::Red, &GO_ON).unwrap()[0], cell("h8"));
}

#[test]
fn with_only_a_forbidden_cell_left_blue_plays_it_and_knows_that_it_loses() {
    let size = Size::new(6, 5).unwrap();
    let mut position = board(size, Rule::Renju, "a1 b1 d1 e1 f1", "");
    for other in size.cells().filter(|other| other.row > 0) {
        position.put(other, Color::after(usize::from(other.column / 2 + other.row)));
    }
    let analysis =
        Engine::new(0).search(&position, Color::Blue, &Limits::default(), &GO_ON).unwrap();
    assert_eq!((analysis.best, analysis.score), (cell("c1"), Score::Loss { plies: 1 }));
}

/// Plays a game between two levels, and returns how often blue had a forbidden cell to avoid.
fn play_legally(size: Size, levels: [u8; 2], seed: u64) -> usize {
    let mut position = Board::new(size, Rule::Renju);
    let mut dice = Seed::new(seed).dice("renju", 0, 0);
    let mut temptations = 0;
    for number in 0..size.area() {
        let (mover, level) = (Color::after(number), Level::new(levels[number % 2]).unwrap());
        let chosen = choose(&position, mover, level, &mut dice, &GO_ON).unwrap();
        if !position.allows(chosen, mover) {
            assert!(
                size.cells().all(|other| !position.allows(other, mover)),
                "{chosen} in {position:?}"
            );
            break;
        }
        if position.wins_at(chosen, mover) {
            break;
        }
        temptations += usize::from(
            mover == Color::Blue && size.cells().any(|other| position.foul(other).is_some()),
        );
        position.put(chosen, mover);
    }
    temptations
}

#[test]
fn in_200_games_it_plays_no_forbidden_move_while_it_has_another() {
    let mut temptations = 0;
    for seed in 0..200 {
        let size = if seed % 4 == 0 { Size::new(9, 9).unwrap() } else { Size::STANDARD };
        let levels = [1 + seed % 6, 1 + seed / 6 % 6];
        temptations += play_legally(size, levels, seed.into());
    }
    assert!(temptations > 50, "blue had a forbidden cell on only {temptations} moves");
}

#[test]
#[ignore = "needs SAMPLES_DIR"]
fn the_forbidden_cells_agree_with_every_sample_position() {
    let table = std::fs::read_to_string(sample("gomoku/renju-forbidden.tsv")).unwrap();
    assert_eq!(table.lines().count(), 1 + 500);
    for row in table.lines().skip(1) {
        let (moves, forbidden) = row.split_once('\t').unwrap();
        let board = Board::after(Size::STANDARD, Rule::Renju, &parse_moves(moves).unwrap());
        let mut found: Vec<Cell> =
            board.size().cells().filter(|&cell| board.foul(cell).is_some()).collect();
        let mut expected = parse_moves(forbidden).unwrap();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{moves}");
    }
}
