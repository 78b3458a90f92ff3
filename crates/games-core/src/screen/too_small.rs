//! The notice for a window that has no room for the game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::lang::Lang;
use crate::text::width;

/// A widget that says that the window is too small, in as many of the words as fit.
#[derive(Clone, Copy, Debug)]
pub struct TooSmall(pub Lang);

impl TooSmall {
    /// The last word is the telling one, so the first ones go where rows are few.
    fn lines(self, columns: usize, rows: usize) -> Vec<&'static str> {
        let notice = self.0.pick("Okno je moc malé", "Okno je príliš malé", "Window too small");
        let mut lines =
            if width(notice) <= columns { vec![notice] } else { notice.split(' ').collect() };
        lines.retain(|line| width(line) <= columns);
        lines.split_off(lines.len().saturating_sub(rows))
    }
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = self.lines(area.width.into(), area.height.into());
        let top = area.y + (area.height - lines.len() as u16) / 2;
        for (line, y) in lines.into_iter().zip(top..) {
            let x = area.x + (area.width - width(line) as u16) / 2;
            buffer.set_string(x, y, line, Style::new());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_that_fit_are_centred() {
        for expected in [&[" Window too small "][..], &[" too ", "small"], &["small"], &["  "]] {
            let expected = Buffer::with_lines(expected.iter().copied());
            let mut buffer = Buffer::empty(expected.area);
            TooSmall(Lang::En).render(buffer.area, &mut buffer);
            assert_eq!(buffer, expected);
        }
    }
}
