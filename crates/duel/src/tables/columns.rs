//! Cells set in columns by their width on a terminal.

use games_core::text::{align_left, align_right, sanitize, width};

/// A column's side, and the least width that it takes with the gap before it.
#[derive(Clone, Copy)]
pub enum Column {
    Left(usize),
    Right(usize),
}

const GAP: usize = 2;

/// Sanitizes and pads every cell. All rows come out equally wide.
pub fn align(columns: &[Column], rows: &[Vec<String>]) -> Vec<Vec<String>> {
    let mut aligned = vec![Vec::new(); rows.len()];
    for (index, &column) in columns.iter().enumerate() {
        let cells = rows.iter().map(|row| sanitize(row.get(index).map_or("", String::as_str)));
        let gap = if index == 0 { "" } else { &" ".repeat(GAP) };
        let widest = cells.clone().map(|cell| width(&cell)).max().unwrap_or(0) + gap.len();
        for (row, cell) in aligned.iter_mut().zip(cells) {
            row.push(match column {
                Column::Left(least) => align_left(&format!("{gap}{cell}"), widest.max(least)),
                Column::Right(least) => align_right(&cell, widest.max(least)),
            });
        }
    }
    aligned
}

/// A row as a line of text, without the padding at its end.
pub fn line(cells: &[String]) -> String {
    cells.concat().trim_end().to_owned() + "\n"
}

/// The rows as lines of text.
pub fn plain(columns: &[Column], rows: &[Vec<String>]) -> String {
    align(columns, rows).iter().map(|row| line(row)).collect()
}
