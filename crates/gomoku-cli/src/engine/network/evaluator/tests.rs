use games_core::dice::Seed;

use super::*;
use crate::engine::grid::STEPS;
use crate::engine::network::{Code, Neighbor};
use crate::engine::tactics::{FourSearch, Position};
use crate::engine::testing::random_board;
use crate::rules::{Cell, Rule};

/// What a cell sees in one direction, read off the board.
fn neighbors(board: &Board, cell: Cell, (right, up): (isize, isize)) -> [[Neighbor; 4]; 2] {
    [-1, 1].map(|sign| {
        [1, 2, 3, 4].map(|far| {
            let step = ((sign * far * right) as i16, (sign * far * up) as i16);
            match board.size().step(cell, step).map(|cell| board.get(cell)) {
                None => Neighbor::Edge,
                Some(None) => Neighbor::Empty,
                Some(Some(Color::Blue)) => Neighbor::Blue,
                Some(Some(Color::Red)) => Neighbor::Red,
            }
        })
    })
}

/// The totals and the lines, cell by cell and number by number.
fn counted_anew(evaluator: &Evaluator, board: &Board) -> (Totals, Vec<LineSum>) {
    let mut totals = Totals::default();
    let mut lines = vec![LineSum::default(); evaluator.grid.line_count()];
    for cell in board.size().cells() {
        let outlook = evaluator.grid.get(cell);
        assert_eq!(outlook.is_none(), board.get(cell).is_some());
        let Some(outlook) = outlook else { continue };
        assert_eq!(
            outlook.codes.map(Code::neighbors),
            STEPS.map(|step| neighbors(board, cell, step))
        );
        let rows = evaluator.patterns.rows(outlook.codes);
        let feature = |block: usize, lane: usize| {
            rows.iter().map(|row| i32::from(row.features[block][lane])).sum::<i32>().clamp(0, 960)
        };
        for lane in 0..2 * GATES {
            (0..BLOCKS).for_each(|block| totals[block][lane % 2][lane / 2] += feature(block, lane));
            for (row, line) in rows.into_iter().zip(outlook.lines) {
                let said = (16 * feature(0, lane) * i32::from(row.gates[lane])) >> 16;
                lines[usize::from(line)].0[lane] += said as i16;
            }
        }
    }
    (totals, lines)
}

#[test]
fn the_running_sums_are_those_of_the_board() {
    let network = Network::embedded();
    for round in 0..200 {
        let mut dice = Seed::new(6).dice("sum", round, 0);
        let mut board = random_board(&mut dice);
        let mut stones = Position::new(&board).stones().to_vec();
        let kept = dice.below(stones.len() + 1);
        let mut start = Board::new(board.size(), board.rule());
        stones[..kept / 3].iter().for_each(|stone| start.put(stone.spot.into(), stone.color));
        let mut evaluator = Evaluator::new(&network, &start);
        evaluator.glance(&stones, Color::Blue, &Threat::None);
        dice.shuffle(&mut stones[kept / 2..]);
        stones.drain(kept..).for_each(|stone| board.remove(stone.spot.into()));
        evaluator.glance(&stones, Color::Blue, &Threat::None);

        let (totals, lines) = counted_anew(&evaluator, &board);
        assert_eq!(evaluator.totals.last(), Some(&totals));
        assert_eq!(evaluator.latest_lines()[..lines.len()], lines);
    }
}

/// The estimate, and the promise of each move.
fn opinion(level: Level, board: &Board, mover: Color) -> (Estimate, Vec<i32>) {
    let (network, mut position) = (Network::embedded(), Position::new(board));
    let is_forced = Color::BOTH.into_iter().any(|color| position.has_five(color));
    let mut fours = FourSearch::default();
    let threat = if is_forced { Threat::None } else { fours.threat(&mut position, mover) };
    // The first win by fours that is found depends on how the board lies.
    let threat = if matches!(threat, Threat::Three(_)) { threat } else { Threat::None };
    let mut evaluator = Evaluator::at_level(level, &network, board);
    let glance = evaluator.glance(position.stones(), mover, &threat);
    let moves = Vec::from_iter(threat.moves(&position).iter());
    let mut promises = vec![0; moves.len()];
    evaluator.rate(position.stones(), &glance, &moves, &mut promises);
    promises.sort();
    (evaluator.estimate(&glance), promises)
}

#[test]
fn the_oldest_processor_has_the_opinion_of_this_one() {
    for round in 0..200 {
        let board = random_board(&mut Seed::new(6).dice("level", round, 0));
        let [oldest, this] = [Level::baseline(), Level::new()]
            .map(|level| Color::BOTH.map(|mover| opinion(level, &board, mover)));
        assert_eq!(oldest, this);
    }
}

#[test]
fn the_opinion_ignores_mirroring_and_but_for_renju_the_names_of_the_colours() {
    for round in 0..200 {
        let board = random_board(&mut Seed::new(6).dice("mirror", round, 0));
        let keeps_colours = board.rule() == Rule::Renju;
        let mut mirrored = Board::new(board.size(), board.rule());
        for (cell, color) in board.stones() {
            let cell = Cell { row: board.size().height() - 1 - cell.row, ..cell };
            mirrored.put(cell, if keeps_colours { color } else { color.other() });
        }
        let mover = if keeps_colours { Color::Blue } else { Color::Red };
        let level = Level::new();
        // An empty board has one move, its centre, which need not be its own mirror image.
        if board.stones().next().is_some() {
            assert_eq!(opinion(level, &board, Color::Blue), opinion(level, &mirrored, mover));
        }
    }
}
