//! The word on the screen: in large letters where there is room, and else as text.

use games_core::style::Style;
use games_core::text::{align_left, width};
use ratatui::text::{Line, Span};

use super::font::{self, Glyph};
use crate::board::Place;

/// The most columns to a pixel. Larger letters would dwarf the pig.
const LARGEST_SCALE: usize = 2;

/// The word in the largest letters that fit so many columns and rows, if any do.
///
/// Every letter gets the room of the widest, so nothing shifts when one is found.
pub fn large(
    places: &[Place],
    has_pairs: bool,
    room: (usize, usize),
) -> Option<Vec<Line<'static>>> {
    let letter_width = if has_pairs { font::PAIR_WIDTH } else { font::LETTER_WIDTH };
    let cells: Vec<LargePlace> =
        places.iter().map(|place| LargePlace::of(place, letter_width)).collect::<Option<_>>()?;
    (1..=LARGEST_SCALE).rev().find_map(|scale| large_at(scale, &cells, room))
}

/// The word as text with a space between its places, in as many lines as it takes.
pub fn small(places: &[Place], place_width: usize, columns: usize) -> Vec<Line<'static>> {
    let most = ((columns + 1) / (place_width + 1)).max(1);
    let mut lines = Vec::new();
    let mut rest = places;
    while rest.len() > most {
        let space = rest[..=most].iter().rposition(Place::is_space);
        let (end, next) = space.map_or((most, most), |space| (space, space + 1));
        lines.push(small_line(&rest[..end], place_width));
        rest = &rest[next..];
    }
    lines.push(small_line(rest, place_width));
    lines
}

pub fn small_line(places: &[Place], place_width: usize) -> Line<'static> {
    let mut line = Line::default();
    for place in places {
        if !line.spans.is_empty() {
            line.push_span(" ");
        }
        let columns = place_width.max(width(&place.text));
        line.push_span(Span::styled(align_left(&place.text, columns), place.style));
    }
    line
}

struct LargePlace {
    glyph: Glyph,
    style: Style,
    is_space: bool,
}

impl LargePlace {
    fn of(place: &Place, letter_width: usize) -> Option<Self> {
        let glyph = Glyph::of(&place.text)?;
        // A wider space, or the words of a phrase would run together.
        let is_full_width =
            place.is_letter || place.is_space() && letter_width > font::LETTER_WIDTH;
        let glyph = if is_full_width { glyph.centred_in(letter_width) } else { glyph };
        Some(Self { glyph, style: place.style, is_space: place.is_space() })
    }

    /// One row of text. A character cell is two pixels high.
    fn span(&self, row: usize, scale: usize) -> Span<'static> {
        let (upper, lower) = (2 * row / scale, (2 * row + 1) / scale);
        let mut text = String::new();
        for x in 0..self.glyph.width * scale {
            let halves = [upper, lower].map(|y| self.glyph.is_inked(x / scale, y));
            text.push(match halves {
                [true, true] => '█',
                [true, false] => '▀',
                [false, true] => '▄',
                [false, false] => ' ',
            });
        }
        Span::styled(text, self.style)
    }
}

fn large_at(
    scale: usize,
    places: &[LargePlace],
    (columns, rows): (usize, usize),
) -> Option<Vec<Line<'static>>> {
    let runs = break_at_spaces(places, columns / scale)?;
    let rows_to_a_run = font::HEIGHT * scale / 2;
    if runs.len() * (rows_to_a_run + 1) - 1 > rows {
        return None;
    }
    let mut lines = Vec::new();
    for run in runs {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.extend((0..rows_to_a_run).map(|row| large_line(run, row, scale)));
    }
    Some(lines)
}

fn large_line(places: &[LargePlace], row: usize, scale: usize) -> Line<'static> {
    let mut line = Line::default();
    for place in places {
        if !line.spans.is_empty() {
            line.push_span(" ".repeat(scale));
        }
        line.push_span(place.span(row, scale));
    }
    line
}

/// Runs of at most so many pixels, or `None` if a single word is wider.
fn break_at_spaces(places: &[LargePlace], pixels: usize) -> Option<Vec<&[LargePlace]>> {
    let mut runs = Vec::new();
    let mut rest = places;
    while pixel_width(rest) > pixels {
        let end = (1..rest.len())
            .rfind(|&end| rest[end].is_space && pixel_width(&rest[..end]) <= pixels)?;
        runs.push(&rest[..end]);
        rest = &rest[end + 1..];
    }
    runs.push(rest);
    Some(runs)
}

fn pixel_width(places: &[LargePlace]) -> usize {
    places.iter().map(|place| place.glyph.width + 1).sum::<usize>().saturating_sub(1)
}
