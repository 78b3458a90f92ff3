//! The pig, whole or in part, in Braille dots or in plain characters.
//!
//! Its strokes come in this order: four sides of the body, two of the head, four legs, the eye,
//! the tail.

mod braille;
mod figure;
mod plain;

use games_core::style::{Color, Style};

use crate::rules::LIVES;

pub const STYLE: Style = Style::PLAIN.color(Color::Pink);

/// A drawing, as rows of characters that are each one column wide.
pub struct Picture {
    pub rows: Vec<Vec<char>>,
}

impl Picture {
    /// The columns and rows of the pig in plain characters, which cannot be scaled.
    pub const PLAIN_SIZE: (usize, usize) = (37, 9);

    /// The pig in plain characters after so many strokes; a fraction is a stroke under way.
    pub fn plain(strokes: f64) -> Self {
        let (width, height) = Self::PLAIN_SIZE;
        let mut rows = vec![vec![' '; width]; height];
        for &(x, y, mark) in drawn(&plain::strokes(), strokes) {
            rows[y][x] = mark;
        }
        Self { rows }
    }

    /// The same in Braille dots, as large as fits so many columns and rows.
    pub fn braille(strokes: f64, room: (usize, usize)) -> Self {
        let mut sheet = braille::Sheet::fitting(room);
        for &dot in drawn(&sheet.strokes(), strokes) {
            sheet.press(dot);
        }
        Self { rows: sheet.into_rows() }
    }

    /// Coloured lines for stdout, without the blanks to the right of the drawing and below it.
    pub fn to_lines(&self) -> String {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        let text = rows.join("\n");
        text.trim_end().lines().map(|line| STYLE.paint(line.trim_end()) + "\n").collect()
    }
}

/// The marks of all finished strokes, and the first part of the one under way.
fn drawn<Mark>(strokes: &[Vec<Mark>; LIVES], progress: f64) -> impl Iterator<Item = &Mark> {
    strokes.iter().enumerate().flat_map(move |(index, marks)| {
        let time = (progress - index as f64).clamp(0.0, 1.0);
        // A hand gathers speed, and slows down before it stops.
        let way = time * time * (3.0 - 2.0 * time);
        &marks[..(way * marks.len() as f64).ceil() as usize]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inked(picture: &Picture) -> usize {
        let weight = |&c: &char| match c {
            ' ' => 0,
            '\u{2800}'..='\u{28ff}' => (u32::from(c) & 0xff).count_ones() as usize,
            _ => 1,
        };
        picture.rows.iter().flatten().map(weight).sum()
    }

    #[test]
    fn nothing_shows_at_first_and_each_stroke_adds_something_at_every_size() {
        let rooms = [(24, 7), (76, 14), (196, 40), (30, 100)];
        let inks = rooms
            .map(|room| (0..=LIVES).map(|n| inked(&Picture::braille(n as f64, room))).collect());
        let plain: Vec<usize> = (0..=LIVES).map(|n| inked(&Picture::plain(n as f64))).collect();
        for ink in inks.iter().chain([&plain]) {
            assert!(ink[0] == 0 && ink.is_sorted_by(|a, b| a < b), "{ink:?}");
        }
    }

    #[test]
    fn the_pig_fits_its_room_and_fills_it_one_way() {
        for room in (24..120).step_by(7).flat_map(|x| (7..40).step_by(3).map(move |y| (x, y))) {
            let rows = Picture::braille(LIVES as f64, room).rows;
            let size = (rows[0].len(), rows.len());
            assert!(size.0 <= room.0 && size.1 <= room.1, "{size:?} in {room:?}");
            assert!(size.0 == room.0 || size.1 == room.1, "{size:?} in {room:?}");
        }
    }
}
