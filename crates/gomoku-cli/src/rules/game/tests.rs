use clap::ValueEnum;
use games_core::dice::{Dice, Seed};
use games_core::play::Series;
use test_support::Folder;

use super::*;
use crate::rules::{Size, TimeControl};

fn swap2(clock: Option<&str>) -> Setup {
    Setup {
        opening: Some(Opening::Swap2),
        clock: clock.map(|text| text.parse().unwrap()),
        ..Setup::empty(Size::STANDARD, Rule::Standard)
    }
}

fn play(setup: &Setup, games_before: u64, moves: &str) -> Gomoku {
    let mut game = Gomoku::new(setup, games_before).unwrap();
    for text in moves.split(", ") {
        game.play(&text.to_owned().try_into().unwrap()).unwrap();
    }
    game
}

fn seconds_left(game: &Gomoku) -> [f64; 2] {
    Seat::BOTH.map(|seat| game.clock().unwrap().left(seat).as_secs_f64())
}

#[test]
fn every_way_through_swap2_leaves_red_to_move() {
    for (answers, first_is) in [
        ("blue", Color::Red),
        ("red", Color::Blue),
        ("two, a1, a2, blue", Color::Blue),
        ("two, a1, a2, red", Color::Red),
    ] {
        for (games_before, opener) in [(0, Seat::First), (1, Seat::Second), (2, Seat::First)] {
            let game = play(&swap2(None), games_before, &format!("h8, h9, i9, {answers}"));
            assert_eq!((game.color_of(opener), game.stage()), (Some(first_is), Stage::Playing));
            assert_eq!(game.color_of(game.mover()), Some(Color::Red));
        }
    }
}

#[test]
fn swap2_takes_a_choice_only_where_it_offers_it() {
    for (moves, refused, illegal) in [
        ("h8", "red", Illegal::CellExpected),
        ("h8, h9, i9", "a1", Illegal::ChoiceExpected),
        ("h8, h9, i9, two", "red", Illegal::CellExpected),
        ("h8, h9, i9, two, a1, a2", "two", Illegal::ChoiceExpected),
        ("h8, h9, i9, red", "blue", Illegal::CellExpected),
    ] {
        let refused = refused.to_owned().try_into().unwrap();
        assert_eq!(play(&swap2(None), 0, moves).play(&refused).unwrap_err(), illegal);
    }
}

#[test]
fn the_increment_comes_when_the_turn_passes() {
    let setup = swap2(Some("1+5"));
    assert_eq!(seconds_left(&play(&setup, 0, "h8 1000ms, h9 500ms")), [58.5, 60.0]);
    let game = play(&setup, 0, "h8 1000ms, h9 500ms, i9 0ms, red 2000ms, a1 1000ms");
    assert_eq!(seconds_left(&game), [63.5, 62.0]);
}

#[test]
fn a_move_that_comes_too_late_loses_and_places_nothing() {
    let setup = swap2(Some("1+5"));
    assert!(!play(&setup, 0, "h8 59999ms").is_over());
    let game = play(&setup, 0, "h8 60000ms");
    assert_eq!(game.conceded(), Some((Seat::First, Concession::Timeout)));
    assert_eq!((game.position().moves().len(), seconds_left(&game)), (0, [0.0, 60.0]));
}

fn random_move(game: &Gomoku, dice: &mut Dice) -> Move {
    let cells: Vec<Cell> = game.setup().size.cells().collect();
    let action = match dice.below(400) {
        0 => Action::Concede(Concession::Resignation),
        1..60 => Action::Choose(*dice.pick(&Choice::ALL).unwrap()),
        _ => Action::Place(*dice.pick(&cells).unwrap()),
    };
    game.timed(action, Duration::from_micros(dice.below(9_000_000) as u64))
}

/// The shared test of random play compares runs byte for byte, which a running clock rules out.
#[test]
fn random_games_with_a_clock_open_again_as_they_stood() {
    let mut dice = Seed::new(1).dice("clock", 0, 0);
    let mut endings = Vec::new();
    for _ in 0..60 {
        let setup = Setup {
            opening: dice.chance(0.5).then_some(Opening::Swap2),
            clock: Some(TimeControl::new(1, dice.below(4) as u64)),
            ..Setup::empty(Size::new(7, 7).unwrap(), *dice.pick(Rule::value_variants()).unwrap())
        };
        let mut series = Series::<Gomoku>::new(Seed::new(1), setup, ()).unwrap();
        while !series.game().is_over() {
            let before = series.game().view();
            if series.play(random_move(series.game(), &mut dice)).is_err() {
                assert_eq!(series.game().view(), before);
            } else if dice.chance(0.1) {
                series.undo(1);
                assert_eq!(series.game().view(), before);
            }
        }
        let folder = Folder::new();
        series.save_as(&folder.path().join("game.json")).unwrap();
        let opened = Series::<Gomoku>::from_json(&folder.read("game.json")).unwrap();
        assert_eq!(opened.game().summary(), series.game().summary());
        endings.extend(series.game().ending());
    }
    assert!(["five", "timeout", "resign"].iter().all(|ending| endings.contains(ending)));
}

#[test]
fn fuzzed_saves() {
    test_support::fuzz::saved_games::<Gomoku>(|series| {
        assert!(series.game().moves_to_undo() <= series.moves().len());
    });
}

#[test]
fn fuzzed_moves_read_back() {
    test_support::fuzz::run_parser(3000, &["h8 120ms", "two", "f8#", "timeout 1ms"], |bytes| {
        let read = Move::try_from(String::from_utf8_lossy(bytes).into_owned());
        read.is_ok_and(|played| {
            assert_eq!(Move::try_from(String::from(played)), Ok(played));
            true
        })
    });
}

#[test]
fn fuzzed_time_controls_read_back() {
    test_support::fuzz::run_parser(3000, &["10+5", "0,25 + 1.5"], |bytes| {
        String::from_utf8_lossy(bytes).parse::<TimeControl>().is_ok_and(|control| {
            assert_eq!(control.to_string().parse(), Ok(control));
            true
        })
    });
}
