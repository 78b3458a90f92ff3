//! How a cell looks in either mode, and the board as lines of text.

use std::ops::Range;

use games_core::screen::{Color as Ink, Style};
use gomoku_cli::rules::{Cell, Color, Gomoku, Mark, column_name};

pub const FAINT: Style = Style::PLAIN.color(Ink::Grey);

pub fn letter(color: Color) -> char {
    match color {
        Color::Blue => 'O',
        Color::Red => 'X',
    }
}

pub fn style_of(color: Color) -> Style {
    Style::PLAIN.bold().color(match color {
        Color::Blue => Ink::Blue,
        Color::Red => Ink::Red,
    })
}

/// A cell's looks. The characters alone tell all that the colours do.
#[derive(Clone, Copy)]
pub struct Face {
    /// `None` for an empty cell without a mark.
    pub glyph: Option<char>,
    /// What stands to the left and the right of the last move and the winning line.
    pub frame: Option<[char; 2]>,
    pub style: Style,
}

impl Face {
    pub fn of(game: &Gomoku, cell: Cell, shows_marks: bool) -> Self {
        let Some(color) = game.board().get(cell) else {
            let marked = |glyph, ink| Self {
                glyph: Some(glyph),
                frame: None,
                style: Style::PLAIN.color(Ink::Black).on(ink),
            };
            return match game.mark(cell).filter(|_| shows_marks) {
                Some(Mark::Winning) => marked('+', Ink::LightGreen),
                Some(Mark::Dangerous) => marked('!', Ink::LightRed),
                None => Self { glyph: None, frame: None, style: FAINT },
            };
        };
        let (glyph, style) = (Some(letter(color)), style_of(color));
        if game.winning_line().contains(&cell) {
            Self { glyph, frame: Some(['=', '=']), style: style.on(Ink::LightYellow) }
        } else {
            Self { glyph, frame: (game.last_move() == Some(cell)).then_some(['[', ']']), style }
        }
    }
}

/// The whole board, with its coordinates.
pub fn whole(game: &Gomoku, shows_marks: bool) -> String {
    let size = game.board().size();
    part(game, 0..size.width(), 0..size.height(), shows_marks)
}

/// The part of the board that has been played on, and a margin.
pub fn around_stones(game: &Gomoku, shows_marks: bool) -> String {
    const MARGIN: u16 = 2;
    let size = game.board().size();
    let span = |coordinate: fn(Cell) -> u16, side: u16| {
        let places = || game.board().stones().map(|(cell, _)| coordinate(cell));
        let centre = coordinate(size.centre());
        places().min().unwrap_or(centre).saturating_sub(MARGIN)
            ..side.min(places().max().unwrap_or(centre) + MARGIN + 1)
    };
    part(
        game,
        span(|cell| cell.column, size.width()),
        span(|cell| cell.row, size.height()),
        shows_marks,
    )
}

fn part(game: &Gomoku, columns: Range<u16>, rows: Range<u16>, shows_marks: bool) -> String {
    let label = rows.end.to_string().len().max(2);
    let name = column_name(columns.end - 1).len();
    let heading: String =
        columns.clone().map(|column| format!(" {:>name$}", column_name(column))).collect();
    let mut text = format!("{:label$} {}\n", "", FAINT.paint(&heading));
    for row in rows.rev() {
        // Each glyph ends its column, so that a frame can stand in the gaps on both sides of it.
        let mut line = vec![(' ', Style::PLAIN); columns.len() * (name + 1) + 1];
        for (place, column) in (name..).step_by(name + 1).zip(columns.clone()) {
            let face = Face::of(game, Cell { column, row }, shows_marks);
            line[place] = (face.glyph.unwrap_or('.'), face.style);
            if let Some([left, right]) = face.frame {
                (line[place - 1], line[place + 1]) = ((left, face.style), (right, face.style));
            }
        }
        line.pop_if(|(glyph, _)| *glyph == ' ');
        text += &format!("{} ", FAINT.paint(&format!("{:>label$}", row + 1)));
        text.extend(line.iter().map(|(glyph, style)| style.paint(&glyph.to_string())));
        text.push('\n');
    }
    text
}
