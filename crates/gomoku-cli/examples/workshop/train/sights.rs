//! Finds the patterns that the cells of a position see.

use fearless_simd::{Level, dispatch};
use gomoku_cli::engine::network::{Code, CodeGrid};
use gomoku_cli::rules::{Cell, Color, Size};

use super::patterns::Patterns;
use super::samples::Sample;

/// An empty cell: for each direction, its pattern's row and its line.
#[derive(Clone, Copy, Default)]
pub struct Sight {
    rows: [u16; 4],
    lines: [u8; 4],
}

impl Sight {
    #[inline(always)]
    pub fn rows(self) -> [usize; 4] {
        self.rows.map(usize::from)
    }

    #[inline(always)]
    pub fn rows_and_lines(self) -> [(usize, usize); 4] {
        std::array::from_fn(|at| (self.rows[at].into(), self.lines[at].into()))
    }
}

/// A board without stones.
struct Bare {
    size: Size,
    grid: CodeGrid,
    cells: Vec<(Cell, [Code; 4])>,
}

impl Bare {
    fn new(size: Size) -> Self {
        let grid = CodeGrid::new(size);
        let cells = size.cells().filter_map(|cell| Some((cell, grid.get(cell)?.codes))).collect();
        Self { size, grid, cells }
    }
}

#[derive(Default)]
pub struct Sights {
    /// One for each size met so far.
    boards: Vec<Bare>,
    /// The cells that may be played, and then the others that see a stone.
    pub cells: Vec<Sight>,
    others: Vec<Sight>,
    /// How many may be played, and which of them is the best.
    pub choices: usize,
    pub best: Option<usize>,
    pub line_count: usize,
}

impl Sights {
    pub fn find(&mut self, sample: &Sample, patterns: &Patterns) {
        let known = self.boards.iter().position(|board| board.size == sample.size);
        let index = known.unwrap_or_else(|| {
            self.boards.push(Bare::new(sample.size));
            self.boards.len() - 1
        });
        let Bare { grid, cells, .. } = &mut self.boards[index];
        // The side to move is made blue.
        let stones = || (1..).map(Color::after).zip(sample.history.iter().rev());
        dispatch!(Level::new(), simd => for (color, step) in stones() {
            grid.put(simd, step.played, color);
        });
        self.cells.clear();
        self.best = None;
        for &(cell, bare) in &*cells {
            let Some(outlook) = grid.get(cell) else { continue };
            let rows = || outlook.codes.map(|code| patterns.number(code));
            if sample.may_play(cell) {
                self.best = if cell == sample.best { Some(self.cells.len()) } else { self.best };
                self.cells.push(Sight { rows: rows(), lines: outlook.lines });
            } else if outlook.codes != bare {
                self.others.push(Sight { rows: rows(), lines: outlook.lines });
            }
        }
        (self.choices, self.line_count) = (self.cells.len(), grid.line_count());
        self.cells.append(&mut self.others);
        dispatch!(Level::new(), simd => for (color, step) in stones() {
            grid.remove(simd, step.played, color);
        });
    }
}
