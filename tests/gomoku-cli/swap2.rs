//! The engine's decisions in the swap2 opening.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use games_core::dice::{Dice, Seed};
use gomoku_cli::engine::swap2::{self, Answer};
use gomoku_cli::engine::{Engine, Limits};
use gomoku_cli::rules::{Board, Cell, Color, Rule, Size, parse_moves};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn dice(seed: u64) -> Dice {
    Seed::new(seed).dice("test", 0, 0)
}

fn open(size: Size, nodes: u64, seed: u64) -> Option<[Cell; 3]> {
    swap2::open(size, Rule::Standard, &Limits::nodes(nodes), &mut dice(seed), &GO_ON)
}

fn board(moves: &[Cell]) -> Board {
    Board::after(Size::STANDARD, Rule::Standard, moves)
}

fn assert_is_even(moves: &[Cell]) {
    let analysis =
        Engine::new(1 << 20).search(&board(moves), Color::Red, &Limits::nodes(40_000), &GO_ON);
    let chance = analysis.unwrap().score.chance();
    assert!((0.35..0.65).contains(&chance), "red has {chance} after {moves:?}");
}

#[test]
fn openings_are_even_and_differ_by_seed() {
    let openings: HashSet<_> =
        (0..4).map(|seed| open(Size::STANDARD, 100_000, seed).unwrap()).collect();
    assert_eq!(openings.len(), 4);
    for opening in openings {
        assert_is_even(&opening);
    }
}

#[test]
fn a_seed_fixes_three_different_cells_on_any_board_that_fits() {
    for size in ["5", "5x32", "32"].map(|size| size.parse::<Size>().unwrap()) {
        let opening = open(size, 0, 1).unwrap();
        assert_eq!(open(size, 0, 1), Some(opening));
        assert_eq!(Board::after(size, Rule::Standard, &opening).stones().count(), 3);
    }
    assert_eq!(open("33".parse().unwrap(), 0, 1), None);
}

#[test]
fn it_takes_the_better_side() {
    let limits = Limits::nodes(20_000);
    for (three, two, better) in [("h8a1i9", "a15h9", Color::Blue), ("a1h8o15", "i9a15", Color::Red)]
    {
        let position = board(&parse_moves(three).unwrap());
        assert_eq!(swap2::answer(&position, &limits, &mut dice(1), &GO_ON), Answer::Take(better));
        let position = board(&parse_moves(&format!("{three}{two}")).unwrap());
        assert_eq!(swap2::pick(&position, &limits, &GO_ON), better);
    }
}

#[test]
fn where_neither_side_is_better_it_places_two_and_keeps_it_so() {
    let limits = Limits::nodes(150_000);
    let five = (0..8).find_map(|seed| {
        let three = open(Size::STANDARD, 100_000, seed).unwrap();
        match swap2::answer(&board(&three), &limits, &mut dice(seed), &GO_ON) {
            Answer::Two(two) => Some([&three[..], &two].concat()),
            Answer::Take(_) => None,
        }
    });
    let five = five.expect("some even opening gets two stones");
    assert_eq!(board(&five).stones().count(), 5);
    assert_is_even(&five);
}
