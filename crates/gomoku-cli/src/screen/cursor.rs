//! The cell that the keyboard points at.

use games_core::screen::Key;
use gomoku_cli::rules::{Cell, Position, Size};

/// Where the cursor starts: on the last move, else on a free cell near the middle, so that the
/// first Enter is a move.
pub fn resting_place(position: &Position) -> Cell {
    let centre = position.board().size().centre();
    let nearest = position
        .allowed()
        .min_by_key(|cell| cell.column.abs_diff(centre.column) + cell.row.abs_diff(centre.row));
    position.last_move().or(nearest).unwrap_or(centre)
}

/// Where a key takes the cursor. Only the arrows move it.
pub fn step(cursor: Cell, key: Key, size: Size) -> Cell {
    let direction = match key {
        Key::Left => (-1, 0),
        Key::Right => (1, 0),
        Key::Up => (0, 1),
        Key::Down => (0, -1),
        _ => return cursor,
    };
    size.step(cursor, direction).unwrap_or(cursor)
}
