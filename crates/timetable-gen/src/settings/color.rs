//! A subject's colour.

use std::fmt;
use std::str::FromStr;

use super::causes::BadSetting;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl FromStr for Color {
    type Err = BadSetting;

    /// `#ffe9b3` or `#fe9`. Spreadsheets show the same without the `#`.
    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Option<Vec<u8>> = digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(&[r, r2, g, g2, b, b2]) => Ok(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => Err(BadSetting::Color { text: text.into() }),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_three_or_six_digits_and_nothing_else() {
        for text in ["#ffee99", "#FE9", "FFEE99"] {
            assert_eq!(text.parse::<Color>().unwrap().to_string(), "#ffee99");
        }
        for text in ["", "red", "#ffee9", "#fe9;}", "#ěščřžý"] {
            assert!(text.parse::<Color>().is_err(), "{text}");
        }
    }
}
