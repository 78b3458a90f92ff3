//! Text at given cells, for a program that needs no widgets.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::too_small::TooSmall;
use crate::lang::Lang;
use crate::style::Style;
use crate::text::{sanitize, width};

/// A frame the size of the window. `(0, 0)` is the top left, and what falls outside is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas(pub(super) Buffer);

impl Canvas {
    pub(super) fn new(area: Rect) -> Self {
        Self(Buffer::empty(area))
    }

    /// Columns.
    pub fn width(&self) -> usize {
        self.0.area.width.into()
    }

    /// Rows.
    pub fn height(&self) -> usize {
        self.0.area.height.into()
    }

    /// Prints one line of text, sanitized, and gives the column after it.
    pub fn print(&mut self, x: usize, y: usize, text: &str, style: Style) -> usize {
        let text = sanitize(text);
        if x < self.width() && y < self.height() && !text.is_empty() {
            self.clear_wide_character_before(x as u16, y as u16);
            // ratatui would add the style to that of the text underneath.
            let style = ratatui::style::Style::reset().patch(style);
            self.0.set_string(x as u16, y as u16, &text, style);
        }
        x + width(&text)
    }

    /// Prints one line of text in the middle of a row.
    pub fn print_centred(&mut self, y: usize, text: &str, style: Style) {
        self.print(self.width().saturating_sub(width(text)) / 2, y, text, style);
    }

    /// Says that the window is too small, in as many of the words as fit.
    pub fn print_too_small(&mut self, lang: Lang) {
        TooSmall(lang).render(self.0.area, &mut self.0);
    }

    /// Its right half would hide the cell.
    fn clear_wide_character_before(&mut self, x: u16, y: u16) {
        if x > 0 && width(self.0[(x - 1, y)].symbol()) > 1 {
            self.0[(x - 1, y)].reset();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(prints: &[(usize, &str)]) -> Buffer {
        let mut canvas = Canvas::new(Rect::new(0, 0, 6, 1));
        for &(x, text) in prints {
            canvas.print(x, 0, text, Style::PLAIN);
        }
        canvas.0
    }

    #[test]
    fn wide_characters_are_whole_or_absent() {
        assert_eq!(row(&[(0, "竜竜"), (1, "ab")]), Buffer::with_lines([" ab   "]));
        assert_eq!(row(&[(4, "a竜"), (70_000, "b")]), Buffer::with_lines(["    a "]));
    }

    #[test]
    fn marks_stay_with_their_letter_and_controls_are_harmless() {
        assert_eq!(row(&[(0, "q\u{30c}\x1b")]), Buffer::with_lines(["q\u{30c}�    "]));
    }

    #[test]
    fn a_style_replaces_the_one_underneath() {
        let mut canvas = Canvas::new(Rect::new(0, 0, 1, 1));
        canvas.print(0, 0, "a", Style::PLAIN.color(crate::style::Color::Blue).bold());
        canvas.print(0, 0, "b", Style::PLAIN);
        assert_eq!(canvas.0, Buffer::with_lines(["b"]));
    }
}
