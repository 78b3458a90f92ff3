//! The engine: its search, its solver and its levels.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use games_core::dice::Seed;
use gomoku_cli::engine::{Analysis, Engine, Level, Limits, Score, choose, shortest_win_by_fours};
use gomoku_cli::rules::{Board, Cell, Color, Rule, Size};
use test_support::sample;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn cells(list: &str) -> Vec<Cell> {
    list.split_terminator(',').map(|cell| cell.parse().unwrap()).collect()
}

fn board(blue: &str, red: &str) -> Board {
    let mut board = Board::new(Size::STANDARD, Rule::Freestyle);
    for (list, color) in [(blue, Color::Blue), (red, Color::Red)] {
        cells(list).into_iter().for_each(|cell| board.put(cell, color));
    }
    board
}

fn analyse(board: &Board, mover: Color, threads: usize) -> Analysis {
    let limits = Limits { threads, ..Limits::nodes(50_000) };
    Engine::new(1 << 20).search(board, mover, &limits, &GO_ON).unwrap()
}

fn pick(board: &Board, mover: Color, level: u8, seed: u64) -> Option<Cell> {
    let mut dice = Seed::new(seed).dice("test", board.stones().count() as u64, 0);
    choose(board, mover, Level::new(level).unwrap(), &mut dice, &GO_ON)
}

/// The winner of a game between two levels, blue's first.
fn play(mut board: Board, levels: [u8; 2], seed: u64) -> Option<Color> {
    for (color, level) in Color::BOTH.into_iter().zip(levels).cycle() {
        let cell = pick(&board, color, level, seed)?;
        assert!(board.size().contains(cell) && board.get(cell).is_none(), "{cell} in {board:?}");
        if board.wins_at(cell, color) {
            return Some(color);
        }
        board.put(cell, color);
    }
    unreachable!()
}

#[test]
fn a_double_three_wins_in_five_plies_on_any_number_of_threads() {
    let board = board("f8,g8,h9,h10", "a1,o1,a15,o15");
    for threads in [1, 3] {
        let analysis = analyse(&board, Color::Blue, threads);
        assert_eq!(analysis.score, Score::Win { plies: 5 });
        assert_eq!(analysis.line[0], analysis.best);
        let mut board = board.clone();
        let turns = analysis.line.iter().zip(Color::BOTH.into_iter().cycle());
        turns.for_each(|(&cell, color)| board.put(cell, color));
        assert!(board.wins_at(analysis.line[4], Color::Blue), "{:?}", analysis.line);
    }
}

/// The last result and every report of a search for three lines.
fn three_lines(board: &Board, limits: &Limits) -> (Vec<Analysis>, Vec<Vec<Analysis>>) {
    let mut reports = Vec::new();
    let last = Engine::new(1 << 20)
        .analyze(board, Color::Blue, 3, limits, &GO_ON, |lines| reports.push(lines.to_vec()));
    (last, reports)
}

#[test]
fn each_depth_is_reported_with_three_different_moves_the_best_first() {
    for threads in [1, 2] {
        let limits = Limits { depth: Some(6), threads, ..Limits::default() };
        let (last, reports) = three_lines(&board("c3,e4", "d5,f6"), &limits);
        let depths: Vec<u32> = reports.iter().map(|lines| lines[0].depth).collect();
        assert_eq!(depths, [1, 2, 3, 4, 5, 6, 6]);
        assert_eq!(last[0].line, reports[6][0].line);
        for lines in reports {
            assert_eq!(lines.iter().map(|line| line.best).collect::<HashSet<_>>().len(), 3);
            assert!(lines.is_sorted_by_key(|line| -line.score.points()));
            assert!(lines.iter().all(|line| line.line[0] == line.best));
        }
    }
}

#[test]
fn several_lines_show_other_wins_but_no_move_that_ignores_a_four() {
    let limits = Limits::nodes(20_000);
    let (wins, _) = three_lines(&board("f8,g8,h8", "a1,o1"), &limits);
    let scores: Vec<Score> = wins.iter().map(|line| line.score).collect();
    assert_eq!(scores[..2], [Score::Win { plies: 3 }; 2]);
    assert!(scores[2].points() < scores[1].points());
    let (blocks, _) = three_lines(&board("d8", "e8,f8,g8,h8"), &limits);
    assert_eq!(Vec::from_iter(blocks.iter().map(|line| line.best)), cells("i8"));
}

#[test]
fn a_search_without_limits_ends_within_a_few_nodes_of_being_stopped() {
    let (stop, mut nodes_at_stop) = (AtomicBool::new(false), 0);
    let board = board("c3,e4", "d5,f6");
    let last =
        Engine::new(1 << 20).analyze(&board, Color::Blue, 3, &Limits::default(), &stop, |lines| {
            if lines[0].depth == 8 && !stop.swap(true, Ordering::Relaxed) {
                nodes_at_stop = lines[0].nodes;
            }
        });
    assert!(last[0].nodes < nodes_at_stop + 1_000, "{} after {nodes_at_stop}", last[0].nodes);
}

#[test]
fn a_lost_position_still_gets_a_move() {
    let open_four = analyse(&board("e8,f8,g8,h8", "a1"), Color::Red, 1);
    assert_eq!(open_four.score, Score::Loss { plies: 2 });
    assert!(cells("d8,i8").contains(&open_four.best));
    let two_threes = analyse(&board("e8,f8,g8,k3,k4,k5", "a1"), Color::Red, 1);
    assert_eq!(two_threes.score, Score::Loss { plies: 4 });
}

#[test]
fn a_search_that_is_stopped_at_once_blocks_an_open_three() {
    let limits = Limits { threads: 2, ..Limits::default() };
    let board = board("f8,g8,h8", "g9,g7");
    let analysis = Engine::new(0).search(&board, Color::Red, &limits, &AtomicBool::new(true));
    assert!(cells("e8,i8").contains(&analysis.unwrap().best));
}

#[test]
fn a_board_that_is_full_or_too_large_has_no_move() {
    let mut full = Board::new(Size::new(5, 5).unwrap(), Rule::Standard);
    full.size().cells().for_each(|cell| full.put(cell, Color::Red));
    for board in [full, Board::new(Size::new(33, 5).unwrap(), Rule::Freestyle)] {
        assert_eq!(pick(&board, Color::Blue, 5, 1), None);
        assert_eq!(shortest_win_by_fours(&board, Color::Blue, &GO_ON), None);
    }
}

#[test]
fn levels_run_from_1_to_10() {
    assert_eq!(
        [0, 1, 10, 11].map(|number| Level::new(number).is_some()),
        [false, true, true, false]
    );
}

#[test]
fn at_every_level_a_five_is_taken_and_a_four_blocked() {
    let (five, four) = (board("a1,a2,a4,a5", "h8,i8,j8,k8"), board("g8,c3,c4,c5", "h8,i8,j8,k8"));
    for (level, seeds) in (1..=10).zip([100, 100, 100, 100, 100, 20, 5, 1, 1, 1]) {
        for seed in 0..seeds {
            assert_eq!(pick(&five, Color::Blue, level, seed), "a3".parse().ok());
            assert_eq!(pick(&four, Color::Blue, level, seed), "l8".parse().ok());
        }
    }
}

#[test]
fn a_seed_fixes_the_move_and_seeds_differ() {
    let board = board("h8", "");
    for level in [1, 5, 7] {
        let [first, again]: [Vec<_>; 2] =
            [(); 2].map(|()| (0..12).map(|seed| pick(&board, Color::Red, level, seed)).collect());
        assert_eq!(first, again);
        assert!(HashSet::<_>::from_iter(first).len() > 1, "level {level}");
    }
}

/// Whether blue wins from the start position with these moves, whatever level 5 replies.
fn wins_by_rote(moves: &[Cell], seed: u64) -> bool {
    let mut board = board("f7,g9,h8", "f9,g10,i10");
    for &cell in moves {
        if !board.is_free(cell) || board.wins_at(cell, Color::Blue) {
            return board.is_free(cell);
        }
        board.put(cell, Color::Blue);
        let reply = pick(&board, Color::Red, 5, seed).unwrap();
        if board.wins_at(reply, Color::Red) {
            return false;
        }
        board.put(reply, Color::Red);
    }
    false
}

#[test]
fn a_line_that_has_won_once_seldom_wins_again() {
    let moves = cells("e8,h10,g6,h7,i8,g7,f12,d13,g8,j8,i9,f6,j10");
    let wins = (0..200).filter(|&seed| wins_by_rote(&moves, seed)).count();
    assert!(wins <= 16, "it won {wins} of 200 games");
}

/// Seeded games are promised on every machine, so only a new search or network may change this.
#[test]
fn the_fixed_search_is_the_same_everywhere() {
    assert_eq!(gomoku_cli::engine::bench().nodes, 2_205_146);
}

/// How many of 25 games `color` wins.
fn wins(levels: [u8; 2], color: Color) -> usize {
    (0..25).filter(|&seed| play(board("c3,e4", "d5,f6"), levels, seed) == Some(color)).count()
}

#[test]
fn each_of_the_quick_levels_beats_the_one_below() {
    for level in 2..=6 {
        let won = wins([level, level - 1], Color::Blue) + wins([level - 1, level], Color::Red);
        assert!(won > 25, "level {level} won {won} of 50");
    }
}

#[test]
fn games_on_odd_boards_are_legal_and_won_by_the_stronger() {
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
        for (width, height) in [(5, 5), (5, 32), (32, 6), (13, 21), (32, 32)] {
            let winner = play(Board::new(Size::new(width, height).unwrap(), rule), [7, 3], 1);
            let may_draw = width.min(height) < 13;
            assert!(
                winner == Some(Color::Blue) || may_draw && winner.is_none(),
                "{width}x{height}"
            );
        }
    }
}

#[test]
#[ignore = "needs SAMPLES_DIR"]
fn the_solver_agrees_with_every_sample_position() {
    let table = std::fs::read_to_string(sample("gomoku/continuous-fours.tsv")).unwrap();
    assert_eq!(table.lines().count(), 1 + 1_728);
    for row in table.lines().skip(1) {
        let [id, turn, blue, red, own_moves, first_moves] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row} lacks a column")
        };
        let attacker = if turn == "blue" { Color::Blue } else { Color::Red };
        let line = shortest_win_by_fours(&board(blue, red), attacker, &GO_ON).unwrap_or_default();
        assert_eq!(line.len().div_ceil(2).to_string(), own_moves, "{id}");
        assert!(line.first().is_none_or(|first| cells(first_moves).contains(first)), "{id}");
    }
}
