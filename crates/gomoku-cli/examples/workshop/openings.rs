//! Openings: a few stones at random, kept if the engine finds the position about even.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use games_core::dice::{Dice, Seed};
use gomoku_cli::rules::{Board, Cell, Color, Size, parse_moves, spell_moves};

use crate::contender::{Contender, Player};
use crate::record::points;
use crate::variant::Variant;

/// So many repeats in a row mean that a small board has no more to offer.
const MAX_REPEATS: u32 = 1_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 100)]
    count: usize,
    #[command(flatten)]
    variant: Variant,
    /// Who judges them
    #[arg(long, default_value = "nodes=100000")]
    engine: Contender,
    /// The largest advantage allowed, in points
    #[arg(long, default_value_t = 80)]
    margin: i32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut seen, mut number, mut repeats) = (HashSet::new(), 0, 0);
    while seen.len() < args.count {
        let mut dice = Seed::new(args.seed).dice("opening", number, 0);
        let opening = balanced(&args.engine, args.variant, args.margin, &mut dice);
        number += 1;
        if seen.insert(canonical(&opening, args.variant.size)) {
            repeats = 0;
            writeln!(io::stdout(), "{}", spell_moves(&opening))?;
        } else {
            repeats += 1;
            ensure!(repeats < MAX_REPEATS, "only {} different openings were found", seen.len());
        }
    }
    Ok(())
}

/// An opening in which `judge` sees no more than `margin` points for either side.
pub fn balanced(
    judge: &Contender,
    variant: Variant,
    mut margin: i32,
    dice: &mut Dice,
) -> Vec<Cell> {
    // The network alone rejects most of them.
    let (mut network, mut search) = (judge.with_nodes(1).player(), judge.player());
    loop {
        let opening = scattered(variant.size, dice);
        let (board, mover) = (variant.board_after(&opening), Color::after(opening.len()));
        if is_within(2 * margin, &mut network, &board, mover)
            && is_within(margin, &mut search, &board, mover)
        {
            return opening;
        }
        // An untrained judge may like nothing.
        margin += 1;
    }
}

fn is_within(margin: i32, judge: &mut Player, board: &Board, mover: Color) -> bool {
    judge.think(board, mover).is_some_and(|analysis| points(analysis.score).abs() <= margin)
}

/// From two to eight stones in a small square anywhere on the board: too few for a five or a foul.
fn scattered(size: Size, dice: &mut Dice) -> Vec<Cell> {
    let side = (4 + dice.below(7) as u16).min(size.width()).min(size.height());
    let left = dice.below(usize::from(size.width() - side) + 1) as u16;
    let bottom = dice.below(usize::from(size.height() - side) + 1) as u16;
    let (columns, rows) = (left..left + side, bottom..bottom + side);
    let mut cells: Vec<Cell> = size.cells().collect();
    cells.retain(|cell| columns.contains(&cell.column) && rows.contains(&cell.row));
    dice.shuffle(&mut cells);
    cells.truncate(2 + dice.below(7));
    cells
}

/// Blue's cells and red's, the same for any order of the moves and any mirror image of the board.
fn canonical(opening: &[Cell], size: Size) -> [Vec<Cell>; 2] {
    let symmetries = if size.width() == size.height() { 8 } else { 4 };
    let mut images = Vec::new();
    for symmetry in 0..symmetries {
        let mut stones = [Vec::new(), Vec::new()];
        for (number, &cell) in opening.iter().enumerate() {
            stones[number % 2].push(reflected(cell, size, symmetry));
        }
        stones.iter_mut().for_each(|cells| cells.sort());
        images.push(stones);
    }
    images.into_iter().min().unwrap_or_default()
}

/// The bits of `symmetry` flip the columns, flip the rows, and exchange the two.
fn reflected(cell: Cell, size: Size, symmetry: u8) -> Cell {
    let column = if symmetry & 1 == 0 { cell.column } else { size.width() - 1 - cell.column };
    let row = if symmetry & 2 == 0 { cell.row } else { size.height() - 1 - cell.row };
    if symmetry & 4 == 0 { Cell { column, row } } else { Cell { column: row, row: column } }
}

/// Reads lines such as `h8i7i11`.
pub fn read(path: &Path, variant: Variant) -> Result<Vec<Vec<Cell>>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        if !line.trim().is_empty() {
            let opening = parse(line, variant);
            openings.push(opening.with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    ensure!(!openings.is_empty(), "{} has no openings", path.display());
    Ok(openings)
}

fn parse(line: &str, variant: Variant) -> Result<Vec<Cell>> {
    let opening = parse_moves(line).map_err(Error::msg)?;
    let mut board = variant.board_after(&[]);
    for (number, &cell) in opening.iter().enumerate() {
        let mover = Color::after(number);
        ensure!(board.allows(cell, mover), "{cell} cannot be played");
        ensure!(!board.wins_at(cell, mover), "{cell} ends the game");
        board.put(cell, mover);
    }
    Ok(opening)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn form(moves: &str, size: &str) -> [Vec<Cell>; 2] {
        canonical(&parse_moves(moves).unwrap(), size.parse().unwrap())
    }

    #[test]
    fn an_opening_repeats_in_another_order_or_in_a_mirror_but_not_in_other_colours() {
        for same in ["c4b1a1", "o1n1m4", "a1a2d3", "o15o14l13"] {
            assert_eq!(form(same, "15"), form("a1b1c4", "15"), "{same}");
        }
        assert_ne!(form("b1a1c4", "15"), form("a1b1c4", "15"));
        assert_ne!(form("a1a2d3", "15x9"), form("a1b1c4", "15x9"));
    }
}
