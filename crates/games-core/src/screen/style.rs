//! How a cell looks.

use std::fmt::Write;

/// A colour of text that reads on light and dark terminals alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Color {
    Blue,
    Red,
    Green,
    Pink,
    Grey,
    Black,
    /// For a background.
    LightGreen,
    /// For a background.
    LightRed,
    /// For a background.
    LightYellow,
}

impl Color {
    /// From the fixed part of the 256-colour palette: themes change the first sixteen at will.
    fn index(self) -> u8 {
        match self {
            Self::Blue => 33,
            Self::Red => 196,
            Self::Green => 34,
            Self::Pink => 205,
            Self::Grey => 244,
            Self::Black => 16,
            Self::LightGreen => 157,
            Self::LightRed => 217,
            Self::LightYellow => 229,
        }
    }
}

/// Colours and emphasis. Where colour is off, the emphasis stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Style {
    color: Option<Color>,
    background: Option<Color>,
    bold: bool,
    reversed: bool,
}

impl Style {
    /// The terminal's own colours.
    pub const PLAIN: Self = Self { color: None, background: None, bold: false, reversed: false };

    /// With text of this colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// On this background. Give the text a colour too: the terminal's own may be just as light.
    pub const fn on(self, background: Color) -> Self {
        Self { background: Some(background), ..self }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// With the colours of text and background swapped.
    pub const fn reversed(self) -> Self {
        Self { reversed: true, ..self }
    }

    /// Text in this style for line mode, to be written to [`cli::stdout`](crate::cli::stdout).
    pub fn paint(self, text: &str) -> String {
        if self == Self::PLAIN {
            text.to_owned()
        } else {
            format!("{}{text}\x1b[0m", self.escape(true))
        }
    }

    /// The sequence that switches to this style from any other.
    pub(super) fn escape(self, is_colored: bool) -> String {
        let mut escape = String::from("\x1b[0");
        escape += if self.bold { ";1" } else { "" };
        escape += if self.reversed { ";7" } else { "" };
        for (layer, color) in [(38, self.color), (48, self.background)] {
            if let Some(color) = color.filter(|_| is_colored) {
                let _ = write!(escape, ";{layer};5;{}", color.index());
            }
        }
        escape + "m"
    }
}
