//! The line under the board: what is going on, the buttons, and the keys.

use std::ops::Range;

use games_core::screen::{Canvas, Style};
use games_core::text::width;

use crate::diagram::FAINT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Replay,
    NewGame,
}

#[derive(Default)]
pub struct Status {
    /// From the left.
    pub texts: Vec<(String, Style)>,
    pub buttons: Vec<(Button, &'static str)>,
    /// Keys with what they do. The first are left out where room is short.
    pub keys: Vec<(&'static str, &'static str)>,
}

const GAP: usize = 2;

impl Status {
    /// Gives the columns of each button.
    pub fn paint(&self, canvas: &mut Canvas) -> Vec<(Button, Range<usize>)> {
        let y = canvas.height() - 1;
        let mut x = 1;
        let mut place = |text: &str, style| {
            let columns = x..canvas.print(x, y, text, style);
            x = columns.end + GAP;
            columns
        };
        // The buttons follow the first text, so that a narrow window cuts off what matters less.
        let mut texts = self.texts.iter();
        if let Some((text, style)) = texts.next() {
            place(text, *style);
        }
        let buttons = self
            .buttons
            .iter()
            .map(|&(button, label)| (button, place(label, Style::PLAIN.reversed())))
            .collect();
        for (text, style) in texts {
            place(text, *style);
        }

        let mut end = canvas.width() - 1;
        for (key, action) in self.keys.iter().rev() {
            let Some(start) =
                end.checked_sub(width(key) + 1 + width(action)).filter(|&start| start >= x)
            else {
                break;
            };
            let after_key = canvas.print(start, y, key, Style::PLAIN.bold());
            canvas.print(after_key + 1, y, action, FAINT);
            end = start.saturating_sub(GAP);
        }
        buttons
    }
}
