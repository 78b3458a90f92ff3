//! Painting the board.

use games_core::screen::{Canvas, Style};
use gomoku_cli::rules::{Cell, Gomoku, column_name};

use super::layout::{Axis, Layout};
use crate::diagram::{FAINT, Face, style_of};

pub fn paint(
    canvas: &mut Canvas,
    layout: &Layout,
    game: &Gomoku,
    cursor: Option<Cell>,
    shows_marks: bool,
) {
    if layout.is_ruled {
        paint_lines(canvas, layout);
    }
    if layout.has_labels {
        paint_labels(canvas, layout, cursor);
    }
    for (cell, place) in layout.cells() {
        let face = Face::of(game, cell, shows_marks);
        match face.glyph {
            Some(glyph) => paint_cell(
                canvas,
                place,
                glyph,
                face.frame.or(layout.is_ruled.then_some([' '; 2])),
                face.style,
            ),
            None if layout.is_ruled => {}
            None => paint_cell(canvas, place, '·', None, FAINT),
        }
    }
    if let Some((_, place)) = layout.cells().find(|&(cell, _)| Some(cell) == cursor) {
        paint_cursor(canvas, layout, place, style_of(game.turn()));
    }
}

fn paint_cell(
    canvas: &mut Canvas,
    (x, y): (usize, usize),
    glyph: char,
    frame: Option<[char; 2]>,
    style: Style,
) {
    canvas.print(x, y, &glyph.to_string(), style);
    for (x, side) in [x.checked_sub(1), Some(x + 1)].into_iter().zip(frame.into_iter().flatten()) {
        if let Some(x) = x {
            canvas.print(x, y, &side.to_string(), style);
        }
    }
}

/// It goes around its cell, so that a stone or a mark there keeps its own colour.
fn paint_cursor(canvas: &mut Canvas, layout: &Layout, (x, y): (usize, usize), style: Style) {
    let (columns, rows) = (layout.columns.span(), layout.rows.span());
    let is_at_edge =
        x <= columns.start + 2 || x + 3 >= columns.end || y <= rows.start + 1 || y + 2 >= rows.end;
    let picture = match (layout.is_ruled, is_at_edge) {
        (true, false) => ["╆━━━╅", "┃   ┃", "╄━━━╃"],
        (true, true) => ["┏━━━┓", "┃   ┃", "┗━━━┛"],
        (false, _) => ["", " ( )", ""],
    };
    let status_row = canvas.height() - 1;
    for (down, row) in picture.iter().enumerate() {
        for (right, glyph) in row.chars().enumerate().filter(|&(_, glyph)| glyph != ' ') {
            if let Some((x, y)) = (x + right).checked_sub(2).zip((y + down).checked_sub(1))
                && y < status_row
            {
                canvas.print(x, y, &glyph.to_string(), style);
            }
        }
    }
}

fn paint_lines(canvas: &mut Canvas, layout: &Layout) {
    const CROSSINGS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
    let (columns, rows) = (&layout.columns, &layout.rows);
    let third = |axis: &Axis, place: usize| {
        usize::from(place > axis.span().start) + usize::from(place + 1 == axis.span().end)
    };
    for y in rows.span() {
        let glyph = |x| match (columns.is_line(x), rows.is_line(y)) {
            (true, true) => CROSSINGS[third(rows, y)][third(columns, x)],
            (true, false) => '│',
            (false, true) => '─',
            (false, false) => ' ',
        };
        canvas.print(
            columns.span().start,
            y,
            &columns.span().map(glyph).collect::<String>(),
            FAINT,
        );
    }
}

/// Letters above and numbers to the left, those of the cursor in bold.
fn paint_labels(canvas: &mut Canvas, layout: &Layout, cursor: Option<Cell>) {
    let Some((corner, (left, top))) = layout.cells().next() else {
        return;
    };
    let style = |is_at_cursor| if is_at_cursor { Style::PLAIN.bold() } else { FAINT };
    let border = usize::from(layout.is_ruled);
    for (cell, (x, y)) in layout.cells() {
        let name = column_name(cell.column);
        // Two-letter names would run together over compact cells.
        let has_room = layout.is_ruled || name.len() == 1 || cell.column % 2 == 0;
        if cell.row == corner.row && has_room {
            canvas.print(
                x,
                top - 1 - border,
                &name,
                style(cursor.is_some_and(|cursor| cursor.column == cell.column)),
            );
        }
        if cell.column == corner.column {
            let number = format!("{:>3}", cell.row + 1);
            canvas.print(
                left - 5 - border,
                y,
                &number,
                style(cursor.is_some_and(|cursor| cursor.row == cell.row)),
            );
        }
    }
}
