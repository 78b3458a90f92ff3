//! Turns games into positions with targets.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gomoku_cli::engine::network::{Role, head_number};
use gomoku_cli::engine::{Danger, MAX_SIDE, POINTS_PER_LOGIT, open_choices};
use gomoku_cli::rules::{Cell, Color, Size};
use prefetch_index::prefetch_index;

use crate::record::{Move, Record, WON};

/// The moves to choose among: a word a row, a bit a column. Millions of small boxes between the
/// search's large ones would scatter the heap over gigabytes.
type Choices = [u32; MAX_SIDE as usize];

pub struct Sample<'a> {
    pub size: Size,
    pub role: Role,
    pub danger: Danger,
    pub history: &'a [Move],
    pub choices: Choices,
    pub best: Cell,
    /// The expected score of the side to move.
    pub value: f32,
    /// The log-odds that the position's own search found.
    pub searched: f32,
}

impl Sample<'_> {
    /// Shuffled positions lie all over the memory, so each is asked for while the last is learned.
    pub fn prefetch(&self) {
        (0..self.history.len()).step_by(4).for_each(|at| prefetch_index(self.history, at));
    }

    pub fn head(&self) -> usize {
        head_number(self.role, self.danger)
    }

    pub fn may_play(&self, cell: Cell) -> bool {
        self.choices[usize::from(cell.row)] >> cell.column & 1 != 0
    }
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Record>> {
    let mut games = Vec::new();
    for path in paths {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        for (number, line) in (1..).zip(text.lines()) {
            games.push(line.parse().with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    Ok(games)
}

/// The positions of a game that the search would show to the network. A target mixes the position's
/// own score with the next target, unless a random move came between.
pub fn of_game(game: &Record, lambda: f32) -> Vec<Sample<'_>> {
    let (moves, size) = (&game.moves, game.variant.size);
    let mut board = game.variant.board_after(&game.cells());
    let (mut samples, mut next) = (Vec::new(), None::<f32>);
    for (number, step) in moves.iter().enumerate().rev() {
        let Some(opinion) = step.opinion else { break };
        board.remove(step.played);
        let open = open_choices(&board, Color::after(number));
        // Keeping proofs short of certainty keeps the scores of won positions in order.
        let mut searched = (opinion.points as f32 / POINTS_PER_LOGIT).clamp(-6.0, 6.0);
        let is_open = opinion.points.abs() < WON;
        let later =
            next.take().filter(|_| is_open && step.played == opinion.best).map(|next| 1.0 - next);
        // A forced move is hardly searched.
        if is_open && open.as_ref().is_none_or(|open| open.cells.len() == 1) {
            let Some(later) = later else { continue };
            searched = (later / (1.0 - later)).ln();
        }
        let own = logistic(searched);
        let value = later.map_or(own, |later| own + lambda * (later - own));
        next = Some(value);
        if let Some(open) = open {
            let (history, choices) = (&moves[..number], rows_of_bits(&open.cells));
            let role = Role::of(game.variant.rule, Color::after(number));
            let (best, danger) = (opinion.best, open.danger);
            samples.push(Sample { size, role, danger, history, choices, best, value, searched });
        }
    }
    samples
}

fn rows_of_bits(cells: &[Cell]) -> Choices {
    let mut rows = Choices::default();
    for cell in cells {
        rows[usize::from(cell.row)] |= 1 << cell.column;
    }
    rows
}
