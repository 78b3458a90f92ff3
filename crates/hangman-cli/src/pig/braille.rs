//! Lines in Braille dots. A cell is two dots wide and four high, which makes the dots about square.

use super::figure::{self, Point, SIZE};
use crate::rules::LIVES;

/// A dot's column and row.
type Dot = (usize, usize);

/// The bit of each dot in a Braille character, by row and column.
const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const NO_DOTS: u32 = 0x2800;
/// From this many dots in height, a line one dot wide looks faint.
const BOLD_FROM: f64 = 48.0;
const SMALLEST_BOLD_RING: usize = 16;

/// Paper of the figure's shape.
pub struct Sheet {
    cells: Vec<Vec<u8>>,
    /// Dots to a unit of the figure.
    scale: f64,
    /// The crayon's width in dots.
    crayon: usize,
}

impl Sheet {
    /// The largest sheet within so many columns and rows, at least one of each.
    pub fn fitting((columns, rows): (usize, usize)) -> Self {
        let scale = |crayon: usize| {
            let room = |dots: usize| (dots - crayon) as f64;
            (room(2 * columns) / SIZE.0).min(room(4 * rows) / SIZE.1)
        };
        let crayon = if scale(1) * SIZE.1 >= BOLD_FROM { 2 } else { 1 };
        let scale = scale(crayon);
        let dots = |length: f64| (length * scale).round() as usize + crayon;
        let cells = vec![vec![0; dots(SIZE.0).div_ceil(2)]; dots(SIZE.1).div_ceil(4)];
        Self { cells, scale, crayon }
    }

    /// The dots of each stroke, in the order of drawing.
    pub fn strokes(&self) -> [Vec<Dot>; LIVES] {
        figure::strokes(self.scale).map(|points| self.thicken(self.trace(&points)))
    }

    fn trace(&self, points: &[Point]) -> Vec<Dot> {
        let snap = |(x, y): Point| ((x * self.scale).round(), (y * self.scale).round());
        let mut dots: Vec<Dot> = Vec::new();
        for pair in points.windows(2) {
            let (from, to) = (snap(pair[0]), snap(pair[1]));
            let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1.0);
            for step in 0..=steps as usize {
                let along = |from: f64, to: f64| (from + (to - from) * step as f64 / steps).round();
                extend(&mut dots, (along(from.0, to.0) as usize, along(from.1, to.1) as usize));
            }
        }
        dots
    }

    /// A line widened to the crayon, unless it is a ring so small that it would become a blot.
    fn thicken(&self, line: Vec<Dot>) -> Vec<Dot> {
        let is_small_ring = line.first() == line.last() && line.len() < SMALLEST_BOLD_RING;
        let width = if is_small_ring { 1 } else { self.crayon };
        let tip = |(x, y): Dot| (0..width * width).map(move |n| (x + n % width, y + n / width));
        line.into_iter().flat_map(tip).collect()
    }

    pub fn press(&mut self, (x, y): Dot) {
        self.cells[y / 4][x / 2] |= BITS[y % 4][x % 2];
    }

    pub fn into_rows(self) -> Vec<Vec<char>> {
        // Some fonts show the eight places of an empty Braille character.
        let glyph = |bits| char::from_u32(NO_DOTS + u32::from(bits)).filter(|_| bits != 0);
        let row =
            |cells: Vec<u8>| cells.into_iter().map(|bits| glyph(bits).unwrap_or(' ')).collect();
        self.cells.into_iter().map(row).collect()
    }
}

/// Adds a dot to a line, and cuts the corner if there is one: stairs make a curve look lumpy.
fn extend(line: &mut Vec<Dot>, dot: Dot) {
    if line.last() == Some(&dot) {
        return;
    }
    if let [.., before, _] = line[..]
        && before.0.abs_diff(dot.0) == 1
        && before.1.abs_diff(dot.1) == 1
    {
        line.pop();
    }
    line.push(dot);
}
