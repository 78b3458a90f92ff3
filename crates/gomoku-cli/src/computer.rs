//! The engine as a player and as an adviser.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use games_core::dice::Dice;
use serde::{Deserialize, Serialize};

use crate::engine::{self, Engine, Level, Limits, MAX_SIDE};
use crate::rules::{Board, Cell, Color, Gomoku, Mark, Size};

/// Strong, and quick enough that a hint seems to come at once.
const HINT_LEVEL: u8 = 9;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Computer {
    pub plays: Seats,
    pub level: u8,
    /// Replaces the level.
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seats {
    Blue,
    Red,
    Both,
}

/// A search limited by time, and so different from run to run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub milliseconds: u32,
    pub threads: u16,
}

impl Seats {
    pub fn includes(self, color: Color) -> bool {
        matches!(
            (self, color),
            (Self::Both, _) | (Self::Blue, Color::Blue) | (Self::Red, Color::Red)
        )
    }
}

impl Clock {
    pub const MAX_MILLISECONDS: u32 = 3_600_000;
    pub const MAX_THREADS: u16 = 256;

    pub fn limits(self) -> Limits {
        Limits {
            time: Some(Duration::from_millis(self.milliseconds.into())),
            threads: self.threads.into(),
            ..Limits::default()
        }
    }

    /// An engine with about as much memory as a search of this length can fill.
    pub fn engine(self) -> Engine {
        let bytes = u64::from(self.milliseconds) * u64::from(self.threads) * (16 << 10);
        Engine::new(bytes.clamp(4 << 20, 256 << 20) as usize)
    }
}

/// Fails for a board that the engine cannot search.
pub fn check_size(size: Size) -> anyhow::Result<()> {
    ensure!(
        size.width().max(size.height()) <= MAX_SIDE,
        "the computer plays on up to {MAX_SIDE}x{MAX_SIDE}, and this board is {size}"
    );
    Ok(())
}

impl Computer {
    pub fn check(&self, size: Size) -> anyhow::Result<()> {
        Level::new(self.level).with_context(|| format!("there is no level {}", self.level))?;
        if let Some(Clock { milliseconds, threads }) = self.clock {
            ensure!(
                (1..=Clock::MAX_MILLISECONDS).contains(&milliseconds),
                "the computer cannot think for {milliseconds} ms"
            );
            ensure!(
                (1..=Clock::MAX_THREADS).contains(&threads),
                "the computer cannot use {threads} threads"
            );
        }
        check_size(size)
    }

    /// `None` only if there is no move to make.
    pub fn choose(&self, game: &Gomoku, dice: &mut Dice, stop: &AtomicBool) -> Option<Cell> {
        match self.clock {
            Some(clock) => {
                Some(clock.engine().play(game.board(), game.turn(), &clock.limits(), stop)?.best)
            }
            None => engine::choose(game.board(), game.turn(), Level::new(self.level)?, dice, stop),
        }
    }
}

/// A good move on a board of any size. Where that is too large for the engine, it looks at the part
/// around the last move.
pub fn advise(game: &Gomoku, dice: &mut Dice, stop: &AtomicBool) -> Option<Cell> {
    let board = game.board();
    let urgent = game.marked(Mark::Winning).chain(game.marked(Mark::Dangerous)).next();
    let searched = || {
        let focus = game.last_move().or(board.stones().next().map(|(cell, _)| cell));
        let (part, corner) = part_around(board, focus.unwrap_or(board.size().centre()))?;
        let cell = engine::choose(&part, game.turn(), Level::new(HINT_LEVEL)?, dice, stop)?;
        Some(Cell { column: corner.column + cell.column, row: corner.row + cell.row })
    };
    urgent
        .or_else(searched)
        .or_else(|| board.size().cells().find(|&cell| board.get(cell).is_none()))
}

/// As much of a board as the engine takes, and where its `a1` lies.
fn part_around(board: &Board, focus: Cell) -> Option<(Board, Cell)> {
    let whole = board.size();
    let size = Size::new(whole.width().min(MAX_SIDE), whole.height().min(MAX_SIDE))?;
    let corner = Cell {
        column: focus.column.saturating_sub(size.width() / 2).min(whole.width() - size.width()),
        row: focus.row.saturating_sub(size.height() / 2).min(whole.height() - size.height()),
    };
    let mut part = Board::new(size, board.rule());
    for cell in size.cells() {
        if let Some(color) =
            board.get(Cell { column: corner.column + cell.column, row: corner.row + cell.row })
        {
            part.put(cell, color);
        }
    }
    Some((part, corner))
}
