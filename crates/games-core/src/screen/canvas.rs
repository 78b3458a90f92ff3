//! One frame, and the least output that turns another frame into it.

use std::fmt::Write;

use unicode_width::UnicodeWidthChar;

use super::style::Style;
use crate::text::{sanitize, width};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Cell {
    /// `None` in the right half of a wide character.
    glyph: Option<char>,
    /// Combining marks on the glyph.
    marks: String,
    style: Style,
}

const BLANK: Cell = Cell { glyph: Some(' '), marks: String::new(), style: Style::PLAIN };

/// A frame the size of the window. `(0, 0)` is the top left, and what falls outside is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![BLANK; width * height] }
    }

    /// Columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Prints one line of text, sanitized, and gives the column after it.
    pub fn print(&mut self, mut x: usize, y: usize, text: &str, style: Style) -> usize {
        let mut last = None;
        for glyph in sanitize(text).chars() {
            match glyph.width().unwrap_or(0) {
                0 => last.into_iter().for_each(|index: usize| self.cells[index].marks.push(glyph)),
                columns => {
                    last = (y < self.height && x + columns <= self.width)
                        .then(|| self.put(y * self.width + x, columns, glyph, style));
                    x += columns;
                }
            }
        }
        x
    }

    /// Prints one line of text in the middle of a row.
    pub fn print_centred(&mut self, y: usize, text: &str, style: Style) {
        self.print(self.width.saturating_sub(width(text)) / 2, y, text, style);
    }

    /// Says that the window is too small, in as many of the words as fit.
    pub fn print_too_small(&mut self, lang: crate::lang::Lang) {
        let words = lang.pick("Okno je moc malé", "Okno je príliš malé", "Window too small");
        let lines: Vec<&str> =
            if width(words) <= self.width { vec![words] } else { words.split(' ').collect() };
        let lines: Vec<&str> = lines.into_iter().filter(|line| width(line) <= self.width).collect();
        let lines = &lines[lines.len().saturating_sub(self.height)..];
        for (y, line) in ((self.height - lines.len()) / 2..).zip(lines) {
            self.print_centred(y, line, Style::PLAIN);
        }
    }

    fn put(&mut self, index: usize, columns: usize, glyph: char, style: Style) -> usize {
        // Half of a wide character cannot stay.
        if self.cells[index].glyph.is_none() {
            self.cells[index - 1] = BLANK;
        }
        if let Some(orphan) =
            self.cells.get_mut(index + columns).filter(|next| next.glyph.is_none())
        {
            *orphan = BLANK;
        }
        self.cells[index..index + columns].fill(Cell { glyph: None, style, ..BLANK });
        self.cells[index].glyph = Some(glyph);
        index
    }

    /// What to send to a terminal that shows `old`, a frame of the same size.
    pub(super) fn changes_from(&self, old: &Self, is_colored: bool) -> String {
        let mut output = String::new();
        let (mut cursor, mut style) = (None, Style::PLAIN);
        for (index, (cell, old)) in self.cells.iter().zip(&old.cells).enumerate() {
            let Some(glyph) = cell.glyph.filter(|_| cell != old) else {
                continue;
            };
            let (x, y) = (index % self.width, index / self.width);
            if cursor != Some((x, y)) {
                let _ = write!(output, "\x1b[{};{}H", y + 1, x + 1);
            }
            if cell.style != style {
                style = cell.style;
                output += &style.escape(is_colored);
            }
            output.push(glyph);
            output += &cell.marks;
            cursor = Some((x + glyph.width().unwrap_or(1), y));
        }
        if style != Style::PLAIN {
            output += &Style::PLAIN.escape(is_colored);
        }
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::Color;

    fn frame(prints: &[(usize, &str)]) -> Canvas {
        let mut canvas = Canvas::new(6, 2);
        for &(x, text) in prints {
            canvas.print(x, 1, text, Style::PLAIN);
        }
        canvas
    }

    #[test]
    fn only_what_changed_is_sent() {
        let old = frame(&[(0, "abcdef")]);
        assert_eq!(old.changes_from(&old, true), "");
        assert_eq!(frame(&[(0, "aXYdeZ")]).changes_from(&old, true), "\x1b[2;2HXY\x1b[2;6HZ");
    }

    #[test]
    fn wide_characters_are_whole_or_absent() {
        assert_eq!(frame(&[(0, "竜竜"), (1, "ab")]), frame(&[(1, "ab")]));
        assert_eq!(frame(&[(4, "a竜")]), frame(&[(4, "a")]));
    }

    #[test]
    fn marks_stay_with_their_letter_and_controls_are_harmless() {
        assert_eq!(
            frame(&[(0, "q\u{30c}\x1b")]).changes_from(&frame(&[]), true),
            "\x1b[2;1Hq\u{30c}�"
        );
    }

    #[test]
    fn without_colour_the_emphasis_stays() {
        let mut canvas = frame(&[]);
        canvas.print(0, 0, "O", Style::PLAIN.color(Color::Blue).bold());
        assert_eq!(canvas.changes_from(&frame(&[]), false), "\x1b[1;1H\x1b[0;1mO\x1b[0m");
    }
}
