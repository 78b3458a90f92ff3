//! The fast state against the plain rules, on random boards of odd sizes and under every rule.

use std::sync::atomic::AtomicBool;

use games_core::dice::{Dice, Seed};

use super::*;
use crate::engine::grid::{Spot, SpotSet};
use crate::engine::testing::{
    crowded_board, empties, fives, legal_moves, random_board, random_cluster,
};
use crate::rules::{Board, Cell, Color, Rule};

fn boards(purpose: &'static str, count: u64) -> impl Iterator<Item = (Board, Dice)> {
    (0..count).map(move |round| {
        let mut dice = Seed::new(6).dice(purpose, round, 0);
        (if round % 2 == 0 { random_board(&mut dice) } else { crowded_board(&mut dice) }, dice)
    })
}

/// The cells that would win after a stone on `cell`, by a line through it.
fn fives_made_by(board: &mut Board, cell: Cell, color: Color) -> usize {
    let steps = (-4..=4).flat_map(|n| [(n, 0), (0, n), (n, n), (n, -n)]);
    let mut near: Vec<Cell> = steps.filter_map(|step| board.size().step(cell, step)).collect();
    near.retain(|&near| near != cell && board.get(near).is_none() && !board.wins_at(near, color));
    board.put(cell, color);
    near.retain(|&near| board.wins_at(near, color));
    board.remove(cell);
    near.len()
}

fn is_quiet(board: &Board) -> bool {
    Color::BOTH.iter().all(|&color| fives(board, color).is_empty())
}

fn assert_agrees(position: &Position, board: &mut Board) {
    assert_eq!(position.key(Color::Red), Position::new(board).key(Color::Red));
    assert_eq!(position.is_full(), board.is_full());
    for color in Color::BOTH {
        let expected = fives(board, color);
        let found: Vec<Cell> = match position.fives(color) {
            Fives::None => vec![],
            Fives::One(only) => vec![only.into()],
            Fives::Many(first, second) => vec![first.into(), second.into()],
        };
        assert_eq!(found.len(), expected.len().min(2), "{board:?}");
        assert!(found.iter().all(|cell| expected.contains(cell)), "{board:?}");
        if !expected.is_empty() {
            continue;
        }
        let fours = position.fours(color);
        let mut expected = empties(board);
        expected.retain(|&cell| fives_made_by(board, cell, color) > 0);
        assert_eq!(fours, expected.into_iter().map(Spot::from).collect(), "{board:?}");
        if let Some(spot) = position.open_four(color) {
            assert!(board.allows(spot.into(), color), "{board:?}");
            board.put(spot.into(), color);
            assert!(fives(board, color).len() >= 2 && blocks(board, color).is_empty(), "{board:?}");
            board.remove(spot.into());
        }
    }
}

#[test]
fn threats_match_the_rules_through_moves_and_undos() {
    for (mut board, mut dice) in boards("threats", 150) {
        let mut position = Position::new(&board);
        for _ in 0..12 {
            let last = position.stones().last().copied().filter(|_| dice.chance(0.4));
            if let Some(last) = last {
                position.undo();
                board.remove(last.spot.into());
            } else if let Some(&spot) = dice.pick(&position.candidates().iter().collect::<Vec<_>>())
            {
                let color = Color::BOTH[dice.below(2)];
                position.place(spot, color);
                board.put(spot.into(), color);
            }
            assert_agrees(&position, &mut board);
        }
    }
}

/// The allowed moves after which `attacker` has no five, by trying every cell.
fn blocks(board: &mut Board, attacker: Color) -> Vec<Cell> {
    let threats = fives(board, attacker);
    let mut blocks = legal_moves(board, attacker.other());
    blocks.retain(|&block| {
        board.put(block, attacker.other());
        let stops_all = threats.iter().all(|&five| five == block || !board.wins_at(five, attacker));
        board.remove(block);
        stops_all
    });
    blocks
}

#[test]
fn the_replies_to_fours_are_the_moves_that_leave_no_five() {
    let (mut choices, mut losses) = (0, 0);
    for (mut board, mut dice) in boards("replies", 8_000) {
        let attacker = Color::BOTH[dice.below(2)];
        if fives(&board, attacker).is_empty() {
            continue;
        }
        let found = match Position::new(&board).reply(attacker.other()) {
            Reply::Free => panic!("{board:?}"),
            Reply::Forced(blocks) => blocks.set(),
            Reply::Lost => SpotSet::default(),
        };
        let expected = blocks(&mut board, attacker);
        choices += usize::from(expected.len() > 1);
        losses += usize::from(expected.is_empty());
        assert_eq!(found, expected.into_iter().map(Spot::from).collect(), "{board:?}");
    }
    assert!(choices > 20 && losses > 20, "{choices} choices and {losses} losses");
}

/// Each of the attacker's moves is allowed, leaves a five to block, and never lets the defender make
/// one. The defender blocks if it can.
fn assert_is_forced_win(board: &Board, attacker: Color, line: &[Cell]) {
    let mut board = board.clone();
    let (five, pairs) = line.split_last().unwrap();
    for pair in pairs.chunks(2) {
        assert!(board.allows(pair[0], attacker));
        board.put(pair[0], attacker);
        assert_eq!(fives(&board, attacker.other()), []);
        assert_ne!(fives(&board, attacker), []);
        let blocks = blocks(&mut board, attacker);
        assert!(board.allows(pair[1], attacker.other()));
        assert!(blocks.is_empty() || blocks.contains(&pair[1]));
        board.put(pair[1], attacker.other());
    }
    assert!(board.get(*five).is_none() && board.wins_at(*five, attacker));
}

/// Whether `attacker` makes five after at most so many fours, by the plain rules alone.
fn wins_by_fours(board: &mut Board, attacker: Color, fours: usize) -> bool {
    if !fives(board, attacker).is_empty() {
        return true;
    }
    fours > 0
        && legal_moves(board, attacker).into_iter().any(|four| {
            if fives_made_by(board, four, attacker) == 0 {
                return false;
            }
            board.put(four, attacker);
            let wins = fives(board, attacker.other()).is_empty()
                && blocks(board, attacker).into_iter().all(|block| {
                    board.put(block, attacker.other());
                    let wins = wins_by_fours(board, attacker, fours - 1);
                    board.remove(block);
                    wins
                });
            board.remove(four);
            wins
        })
}

#[test]
fn the_exact_search_agrees_with_an_exhaustive_one_on_small_boards() {
    const MOST_FOURS: usize = 4;
    let (mut long_wins, mut forks) = (0, 0);
    for (mut board, _) in boards("exhaustive", 3_000) {
        if board.size().area() > 81 || !is_quiet(&board) {
            continue;
        }
        let line = shortest_win_by_fours(&board, Color::Blue, &AtomicBool::new(false));
        let found = line.map(|line| line.len() / 2).filter(|&fours| fours <= MOST_FOURS);
        let expected = (1..=MOST_FOURS).find(|&most| wins_by_fours(&mut board, Color::Blue, most));
        assert_eq!(found, expected, "{board:?}");
        long_wins += usize::from(found > Some(1));
        let mut quick = FourSearch::default();
        let plies = quick.win(&mut Position::new(&board), Color::Blue);
        forks += usize::from(plies.is_some_and(|plies| !quick.is_straight(plies)));
    }
    assert!(long_wins > 100 && forks > 10, "{long_wins} long wins, {forks} with two blocks");
}

#[test]
fn the_quick_search_never_beats_the_exact_one_whose_lines_are_forced() {
    let mut wins = 0;
    for (board, mut dice) in boards("fours", 2_000) {
        let attacker = Color::BOTH[dice.below(2)];
        if !fives(&board, attacker).is_empty() {
            continue;
        }
        let exact = shortest_win_by_fours(&board, attacker, &AtomicBool::new(false));
        if let Some(line) = &exact {
            assert_is_forced_win(&board, attacker, line);
        }
        let (mut quick, mut position) = (FourSearch::default(), Position::new(&board));
        if let Some(plies) = quick.win(&mut position, attacker) {
            let line = quick.line(&mut position, attacker);
            assert_eq!(line.len(), plies as usize);
            assert_is_forced_win(
                &board,
                attacker,
                &Vec::from_iter(line.into_iter().map(Cell::from)),
            );
            assert!(exact.is_some_and(|line| line.len() <= plies as usize), "{board:?}");
            wins += 1;
        }
    }
    assert!(wins > 100, "only {wins} boards had a win");
}

#[test]
fn every_move_outside_the_answers_to_a_threat_loses() {
    let mut threats = 0;
    for (mut board, mut dice) in boards("answers", 2_500).filter(|(board, _)| is_quiet(board)) {
        let mover = Color::BOTH[dice.below(2)];
        let threat = FourSearch::default().threat(&mut Position::new(&board), mover);
        let Some(answers) = threat.answers() else { continue };
        threats += 1;
        let position = Position::new(&board);
        for spot in position.allowed(&position.candidates(), mover).without(answers).iter() {
            board.put(spot.into(), mover);
            let win = shortest_win_by_fours(&board, mover.other(), &AtomicBool::new(false));
            assert!(win.is_some(), "{} defends in {board:?}", Cell::from(spot));
            board.remove(spot.into());
        }
    }
    assert!(threats > 50, "only {threats} boards had a threat");
}

#[test]
fn the_forbidden_cells_are_those_of_the_plain_rule() {
    let (mut forbidden, mut narrow) = (0, 0);
    for round in 0..1_500 {
        let board = random_cluster(Rule::Renju, 0.85, &mut Seed::new(6).dice("fouls", round, 0));
        let position = Position::new(&board);
        let allowed = position.allowed(&position.empty_cells(), Color::Blue);
        let expected = legal_moves(&board, Color::Blue);
        assert_eq!(Vec::from_iter(allowed.iter().map(Cell::from)), expected, "{board:?}");
        forbidden += empties(&board).len() - expected.len();
        narrow += allowed.iter().filter(|&spot| !position.always_allows(spot, Color::Blue)).count();
    }
    assert!(
        forbidden > 1_000 && narrow > 100,
        "{forbidden} forbidden, {narrow} with a false three"
    );
}
