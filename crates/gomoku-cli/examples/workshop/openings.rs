//! Openings: a few stones at random, kept if the engine finds the position about even.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use games_core::dice::{Dice, Seed};
use gomoku_cli::rules::{Cell, Size};

use crate::contender::Contender;
use crate::record::{board_after, mover, points};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 100)]
    count: u64,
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
    for number in 0..args.count {
        let mut dice = Seed::new(args.seed).dice("opening", number, 0);
        let opening = balanced(&args.engine, args.margin, &mut dice);
        writeln!(io::stdout(), "{}", opening.iter().map(Cell::to_string).collect::<String>())?;
    }
    Ok(())
}

/// An opening in which `judge` sees no more than `margin` points for either side.
pub fn balanced(judge: &Contender, mut margin: i32, dice: &mut Dice) -> Vec<Cell> {
    // The network alone rejects most of them.
    let mut judges = [(judge.with_nodes(1).player(), 2), (judge.player(), 1)];
    loop {
        let opening = scattered(dice);
        let board = board_after(&opening);
        let is_even = judges.iter_mut().all(|(judge, slack)| {
            let verdict = judge.think(&board, mover(opening.len()));
            verdict.is_some_and(|verdict| points(verdict.score).abs() <= margin * *slack)
        });
        if is_even {
            return opening;
        }
        // An untrained judge may like nothing.
        margin += 1;
    }
}

/// From two to eight stones in a small square anywhere on the board.
fn scattered(dice: &mut Dice) -> Vec<Cell> {
    let side = 4 + dice.below(7) as u16;
    let mut corner = || dice.below(usize::from(Size::STANDARD.width() - side) + 1) as u16;
    let (columns, rows) = (corner(), corner());
    let inside = |cell: &Cell| {
        (columns..columns + side).contains(&cell.column) && (rows..rows + side).contains(&cell.row)
    };
    let mut cells: Vec<Cell> = Size::STANDARD.cells().filter(inside).collect();
    dice.shuffle(&mut cells);
    cells.truncate(2 + dice.below(7));
    cells
}

/// Reads lines such as `h8i7i11`.
pub fn read(path: &Path, size: Size) -> Result<Vec<Vec<Cell>>> {
    let parse = |line: &str| {
        let mut cells = Vec::new();
        for word in line.replace(|c: char| c.is_whitespace(), "").chars().fold(Vec::new(), split) {
            let cell: Cell = word.parse().map_err(Error::msg)?;
            ensure!(size.contains(cell) && !cells.contains(&cell), "{cell} is not free in {line}");
            cells.push(cell);
        }
        Ok(cells)
    };
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let openings: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty()).map(parse).collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "{} has no openings", path.display());
    Ok(openings)
}

/// A letter after a digit begins a new cell.
fn split(mut words: Vec<String>, next: char) -> Vec<String> {
    match words.last_mut() {
        Some(word) if next.is_ascii_digit() || !word.ends_with(|c: char| c.is_ascii_digit()) => {
            word.push(next)
        }
        _ => words.push(next.into()),
    }
    words
}
