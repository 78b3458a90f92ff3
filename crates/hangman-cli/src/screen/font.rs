//! Large letters, as pixels.
//!
//! `data/letters.txt` holds them in bands with an empty line between. A band's first line names
//! its glyphs: the characters that share one, a pair such as `[CH]`, or an accent on `◌`.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

/// Three rows for an accent, and seven for the letter.
pub const HEIGHT: usize = 10;
pub const LETTER_WIDTH: usize = 5;
pub const PAIR_WIDTH: usize = 7;
const SPACE_WIDTH: usize = 3;

const FONT: &str = include_str!(concat!(env!("DATA_DIR"), "/letters.txt"));

static GLYPHS: LazyLock<HashMap<String, Glyph>> = LazyLock::new(read_font);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub width: usize,
    /// From the top; bit 0 is the leftmost pixel.
    rows: [u8; HEIGHT],
}

impl Glyph {
    /// The glyph of a capital, a pair or a mark, if the font has it.
    pub fn of(text: &str) -> Option<Self> {
        if text == " " {
            return Some(Self { width: SPACE_WIDTH, rows: [0; HEIGHT] });
        }
        GLYPHS.get(text).copied().or_else(|| Self::accented(text))
    }

    pub fn is_inked(&self, x: usize, y: usize) -> bool {
        x < self.width && self.rows[y] >> x & 1 == 1
    }

    /// The same in the middle of a wider place.
    pub fn centred_in(self, width: usize) -> Self {
        Self { width, rows: self.rows.map(|row| row << ((width - self.width) / 2)) }
    }

    fn accented(text: &str) -> Option<Self> {
        let [letter, accent] = text.nfd().collect::<Vec<char>>()[..] else {
            return None;
        };
        let mut glyph = *GLYPHS.get(&letter.to_string())?;
        for (row, accent) in glyph.rows.iter_mut().zip(GLYPHS.get(&format!("◌{accent}"))?.rows) {
            *row |= accent;
        }
        Some(glyph)
    }

    fn drawn(pixels: &[&str], top: usize) -> Self {
        let mut rows = [0; HEIGHT];
        for (row, pixels) in rows[top..].iter_mut().zip(pixels) {
            *row = pixels.match_indices('#').map(|(x, _)| 1 << x).sum();
        }
        Self { width: pixels[0].len(), rows }
    }
}

fn read_font() -> HashMap<String, Glyph> {
    let mut glyphs = HashMap::new();
    let lines: Vec<Vec<&str>> =
        FONT.lines().map(|line| line.split_whitespace().collect()).collect();
    for band in lines.split(Vec::is_empty) {
        for (column, &label) in band[0].iter().enumerate() {
            let pixels: Vec<&str> = band[1..].iter().map(|row| row[column]).collect();
            let top = if label.starts_with('◌') { 0 } else { HEIGHT - pixels.len() };
            glyphs.extend(names(label).into_iter().map(|name| (name, Glyph::drawn(&pixels, top))));
        }
    }
    glyphs
}

fn names(label: &str) -> Vec<String> {
    if label.starts_with(['[', '◌']) {
        vec![label.trim_matches(['[', ']']).to_owned()]
    } else {
        label.chars().map(String::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_czech_slovak_and_english_letter_has_a_glyph_of_its_own() {
        let singles = "AÁÄBCČDĎEÉĚFGHIÍJKLĹĽMNŇOÓÔPQRŔŘSŠTŤUÚŮVWXYÝZŽ123456789_".chars();
        let names: Vec<String> =
            singles.map(String::from).chain(["CH", "DZ", "DŽ"].map(String::from)).collect();
        let glyphs: HashSet<Glyph> =
            names.iter().map(|name| Glyph::of(name).expect(name)).collect();
        assert_eq!(glyphs.len(), names.len());
        assert!(glyphs.iter().all(|glyph| [LETTER_WIDTH, PAIR_WIDTH].contains(&glyph.width)));
    }

    #[test]
    fn no_letter_loses_its_accent_to_get_a_glyph() {
        assert_eq!(["Ş", "Ấ", "竜"].map(Glyph::of), [None; 3]);
    }
}
