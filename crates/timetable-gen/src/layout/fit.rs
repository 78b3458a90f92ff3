//! Chooses font sizes ahead of the browser, since the page has no script.
//!
//! Widths are those of Open Sans, the widest font that the style sheet names. Where the estimate
//! falls short, the style sheet breaks the word and the row grows.

use std::ops::RangeInclusive;

use games_core::lang::Lang;
use games_core::text::{fold, width};

use super::{CELL, FontSize, HEADING_ROW};
use crate::view::{Entry, Field};

const SMALLEST: FontSize = 8;
pub const CROWDED_SIZES: RangeInclusive<FontSize> = SMALLEST..=12;
const LINE_HEIGHT: f32 = 1.25;
const CROWDED_LINE_HEIGHT: f32 = 1.1;
/// The subject's size, relative to the rest of the lesson.
const SUBJECT: f32 = 1.2;
const BOLD: f32 = 1.1;
const SPACE: f32 = 0.26;
/// Padding and border, across or down.
const INSET: f32 = 4.0;

/// The words of a lesson, measured in ems.
pub struct LessonText {
    /// A line each, before wrapping.
    paragraphs: Vec<Vec<Word>>,
    width: f32,
    alone: bool,
}

#[derive(Clone, Copy)]
struct Word {
    width: f32,
    scale: f32,
}

impl LessonText {
    pub fn new(entry: &Entry, width: f32, alone: bool) -> Self {
        let mut paragraphs = Vec::new();
        let mut line = Vec::new();
        for part in entry.parts() {
            let is_subject = part.field == Field::Subject;
            let (scale, weight) = if is_subject { (SUBJECT, BOLD) } else { (1.0, 1.0) };
            // Only a sum of names has a language, and it is about as long in each.
            line.extend(words(&part.text(Lang::En), scale, weight));
            if is_subject && alone {
                paragraphs.push(std::mem::take(&mut line));
            }
        }
        paragraphs.push(line);
        if entry.has_own_times {
            paragraphs.push(words(&entry.times.text(), 1.0, 1.0).collect());
        }
        Self { paragraphs, width: width - INSET, alone }
    }

    pub fn least_height(&self) -> f32 {
        // Tighter lines would fit, but would be hard to tell apart.
        const LEAST_LANE: f32 = 17.0;
        self.height_at(SMALLEST).max(LEAST_LANE)
    }

    /// The largest size at which the text fits with no word broken.
    pub fn size_for(&self, height: f32) -> FontSize {
        let largest = match height {
            _ if self.alone => 17,
            48.0.. => 13,
            32.0.. => 10,
            24.0.. => 9,
            _ => SMALLEST,
        };
        // Small type reads best on one line, as long as that costs a pixel at most.
        let sizes = [largest, (largest - 1).max(SMALLEST)];
        let one_line = sizes.into_iter().find(|&size| size <= 10 && self.is_one_line_at(size));
        let longest = self.paragraphs.iter().flatten().map(|word| word.width).fold(0.0, f32::max);
        one_line.unwrap_or_else(|| {
            shrink(largest, |size| {
                // Large type looks cramped without some air.
                let air = f32::from(size - SMALLEST);
                longest * f32::from(size) + air <= self.width
                    && self.height_at(size) + air <= height
            })
        })
    }

    fn is_one_line_at(&self, size: FontSize) -> bool {
        let words = self.paragraphs.iter().flatten().map(|word| word.width + SPACE);
        (words.sum::<f32>() - SPACE) * f32::from(size) <= self.width
    }

    /// The height in a crowded print, where the subject is no larger than the rest and there is no
    /// padding. `None` if a word would break that a smaller size may keep whole.
    pub fn crowded_height(&self, size: FontSize) -> Option<f32> {
        // A border stays a whole pixel wide when the table is scaled down.
        const BORDER: f32 = 1.5;
        let level = |word: &Word| Word { width: word.width / word.scale, scale: 1.0 };
        let words: Vec<_> = self.paragraphs.iter().flatten().map(level).collect();
        let limit = self.width / f32::from(size);
        let lines = wrapped_height(&words, limit) / LINE_HEIGHT;
        (size == SMALLEST || words.iter().all(|word| word.width <= limit))
            .then(|| lines * CROWDED_LINE_HEIGHT * f32::from(size) + BORDER)
    }

    pub fn height_at(&self, size: FontSize) -> f32 {
        let size = f32::from(size);
        let ems = self.paragraphs.iter().map(|words| wrapped_height(words, self.width / size));
        ems.sum::<f32>() * size + INSET
    }
}

/// The size of the text under an hour's number.
pub fn heading(text: &str) -> FontSize {
    const NUMBER: f32 = 26.0;
    let words: Vec<_> = words(text, 1.0, 1.0).collect();
    shrink(15, |size| {
        let size = f32::from(size);
        wrapped_height(&words, (CELL - INSET) / size) * size <= HEADING_ROW - NUMBER
    })
}

/// The size of a day's name, which runs up the row on one line.
pub fn day(name: &str, row_height: f32) -> FontSize {
    shrink(17, |size| day_length(name, size) <= row_height)
}

pub fn day_length(name: &str, size: FontSize) -> f32 {
    ems(name) * BOLD * f32::from(size) + INSET
}

fn shrink(largest: FontSize, fits: impl Fn(FontSize) -> bool) -> FontSize {
    (SMALLEST..=largest).rev().find(|&size| fits(size)).unwrap_or(SMALLEST)
}

fn words(text: &str, scale: f32, weight: f32) -> impl Iterator<Item = Word> {
    text.split(' ').map(move |word| Word { width: ems(word) * scale * weight, scale })
}

/// The height of `words` wrapped at `limit`, both in ems.
fn wrapped_height(words: &[Word], limit: f32) -> f32 {
    let (mut height, mut line_width, mut line_scale) = (0.0, 0.0, 0.0f32);
    for word in words {
        if line_width > 0.0 && line_width + SPACE + word.width <= limit {
            line_width += SPACE + word.width;
            line_scale = line_scale.max(word.scale);
        } else {
            let broken_off = (word.width / limit).floor();
            height += line_scale + broken_off * word.scale;
            (line_width, line_scale) = (word.width % limit, word.scale);
        }
    }
    (height + line_scale) * LINE_HEIGHT
}

fn ems(text: &str) -> f32 {
    text.chars().map(advance).sum()
}

fn advance(c: char) -> f32 {
    match c {
        ' ' | '\u{a0}' | 'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '!' | '\'' => SPACE,
        'I' | 'J' | '(' | ')' => 0.3,
        'f' | 't' | '[' | ']' | '-' | '/' => 0.35,
        'r' => 0.41,
        'c' | 's' | 'v' | 'y' | 'z' | '–' => 0.5,
        'a' | 'e' | 'g' | 'k' | 'x' | 'E' | 'F' | 'L' | 'S' | 'T' | 'Y' => 0.555,
        '0'..='9' | 'X' | 'Z' => 0.573,
        'm' | 'M' | 'W' | '@' | '%' => 0.93,
        'D' | 'G' | 'H' | 'N' | 'O' | 'Q' | 'U' | 'w' | '&' => 0.76,
        _ if c.is_ascii() => 0.63,
        _ => {
            // An accented letter is as wide as its base.
            let text = c.to_string();
            match fold(&text).chars().next().filter(char::is_ascii_alphabetic) {
                Some(base) if c.is_uppercase() => advance(base.to_ascii_uppercase()),
                Some(base) => advance(base),
                None => 0.65 * width(&text) as f32,
            }
        }
    }
}
