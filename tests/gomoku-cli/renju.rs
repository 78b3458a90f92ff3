//! Renju: the forbidden cells, and the engine under that rule.

use gomoku_cli::rules::{Board, Cell, Rule, Size, parse_moves};
use test_support::sample;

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
