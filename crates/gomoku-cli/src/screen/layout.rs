//! Where the cells are in the window.

use std::ops::Range;

use gomoku_cli::rules::{Cell, Size};

/// Columns and rows from one ruled cell to the next, its lines included. It looks square.
const RULED_PITCH: (usize, usize) = (4, 2);
const COMPACT_PITCH: (usize, usize) = (2, 1);
/// Room for a row's number, and as much on the other side to keep the board in the middle.
const LABEL_COLUMNS: usize = 4;

/// The largest board whose ruled cells fit an area. Its outermost lines are the window's edges.
pub fn board_filling((width, height): (usize, usize)) -> Option<Size> {
    let cells = |length: usize, pitch: usize| {
        ((length + 1) / pitch).min(usize::from(*Size::SIDES.end())) as u16
    };
    Size::new(cells(width, RULED_PITCH.0), cells(height, RULED_PITCH.1))
}

/// The cells that show along one direction, counted from the left or from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    pub shown: Range<usize>,
    /// Where the middle of the first of them is.
    first: usize,
    pitch: usize,
    /// Whether there is room for a line, or a bracket, outside the first and the last.
    pub has_border: bool,
}

impl Axis {
    /// Centres as many cells as fit, and scrolls no further from `scroll` than `focus` needs.
    fn new(cells: usize, pitch: usize, room: Range<usize>, scroll: usize, focus: usize) -> Self {
        // Ruled cells take an odd length with or without their border; a compact row needs no gap.
        let length = |cells: usize| cells * pitch - usize::from(pitch > 1);
        let count = (1..=cells).rev().find(|&count| length(count) <= room.len()).unwrap_or(1);
        let lookahead = 2.min((count - 1) / 2);
        let scroll = scroll
            .clamp((focus + lookahead + 1).saturating_sub(count), focus.saturating_sub(lookahead));
        let start = scroll.min(cells - count);
        let spare = room.len().saturating_sub(length(count));
        Self {
            shown: start..start + count,
            first: room.start + spare / 2 + length(1) / 2,
            pitch,
            has_border: spare >= 2,
        }
    }

    /// Where the middle of a cell is.
    pub fn middle(&self, index: usize) -> Option<usize> {
        self.shown.contains(&index).then(|| self.first + (index - self.shown.start) * self.pitch)
    }

    /// The places that the cells cover, with their border if there is room for it.
    pub fn span(&self) -> Range<usize> {
        let reach = (self.pitch / 2).saturating_sub(usize::from(!self.has_border));
        self.first - reach..self.first + (self.shown.len() - 1) * self.pitch + reach + 1
    }

    /// Whether a line between ruled cells runs through a place.
    pub fn is_line(&self, place: usize) -> bool {
        place.abs_diff(self.first) % self.pitch == self.pitch / 2
    }

    /// The cell at a place. A line belongs to the cell after it.
    fn index_at(&self, place: usize) -> Option<usize> {
        let offset = (place + self.pitch / 2).checked_sub(self.first)?;
        Some(self.shown.start + offset / self.pitch).filter(|index| self.shown.contains(index))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    pub is_ruled: bool,
    pub has_labels: bool,
    pub columns: Axis,
    pub rows: Axis,
}

impl Layout {
    /// Ruled cells if they fit the area, else compact ones, which pan from where `previous` had them
    /// to keep `focus` in sight.
    pub fn new(
        size: Size,
        (width, height): (usize, usize),
        focus: Cell,
        previous: Option<&Self>,
    ) -> Self {
        let (columns, rows) = (usize::from(size.width()), usize::from(size.height()));
        let is_ruled = columns * RULED_PITCH.0 <= width + 1 && rows * RULED_PITCH.1 <= height + 1;
        let pitch = if is_ruled { RULED_PITCH } else { COMPACT_PITCH };
        let border = usize::from(is_ruled);
        let has_labels =
            columns * pitch.0 + 1 + 2 * LABEL_COLUMNS <= width && rows * pitch.1 + border < height;
        let (x, y) = (usize::from(focus.column), rows - 1 - usize::from(focus.row));
        let centred =
            (x.saturating_sub(width / pitch.0 / 2), y.saturating_sub(height / pitch.1 / 2));
        let scroll = previous
            .map_or(centred, |previous| (previous.columns.shown.start, previous.rows.shown.start));
        Self {
            size,
            is_ruled,
            has_labels,
            columns: Axis::new(columns, pitch.0, 0..width, scroll.0, x),
            rows: Axis::new(rows, pitch.1, usize::from(has_labels)..height, scroll.1, y),
        }
    }

    /// The cells in sight, each with the place of its middle.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, (usize, usize))> {
        let indices = self
            .rows
            .shown
            .clone()
            .flat_map(|row| self.columns.shown.clone().map(move |column| (column, row)));
        indices.filter_map(|(column, row)| {
            Some((self.cell(column, row), (self.columns.middle(column)?, self.rows.middle(row)?)))
        })
    }

    pub fn cell_at(&self, x: usize, y: usize) -> Option<Cell> {
        Some(self.cell(self.columns.index_at(x)?, self.rows.index_at(y)?))
    }

    fn cell(&self, column: usize, row_from_top: usize) -> Cell {
        Cell { column: column as u16, row: self.size.height() - 1 - row_from_top as u16 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_filled_to_within_a_cell() {
        assert_eq!(board_filling((80, 23)), Size::new(20, 12));
        assert_eq!(board_filling((200, 49)), Size::new(50, 25));
        assert_eq!(board_filling((2000, 9)), Size::new(256, 5));
        assert_eq!(board_filling((5, 2)), None);
    }

    #[test]
    fn in_any_window_the_focus_shows_and_a_click_finds_its_cell() {
        let mut dice = games_core::dice::Seed::new(1).dice("layout", 0, 0);
        for _ in 0..500 {
            let size = Size::new(5 + dice.below(40) as u16, 5 + dice.below(40) as u16).unwrap();
            let (width, height) = (20 + dice.below(160), 5 + dice.below(60));
            let mut layout = None;
            for _ in 0..3 {
                let focus = size.cells().nth(dice.below(size.area())).unwrap();
                let layout =
                    layout.insert(Layout::new(size, (width, height), focus, layout.as_ref()));
                assert!(layout.cells().any(|(cell, _)| cell == focus));
                assert!(layout.cells().all(|(cell, (x, y))| x < width
                    && y < height
                    && layout.cell_at(x, y) == Some(cell)));
                assert!(layout.columns.span().end <= width && layout.rows.span().end <= height);
                if layout.is_ruled {
                    assert_eq!(layout.cells().count(), size.area());
                }
            }
        }
    }
}
