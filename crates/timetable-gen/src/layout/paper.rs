//! Fits a site's table and its legend to one sheet of paper. The sizes are those of print.css.

use super::{Area, Chain, FontSize};
use crate::model::{Kind, Name};
use crate::view::{Entry, MOST_NAMES};

/// A4 inside its margins, in pixels.
const PAPER: (f32, f32) = (718.0, 1047.0);
/// The caption, and a reserve for fonts wider than estimated.
const ABOVE: f32 = 60.0;
const HEADING_ROW: f32 = 44.0;
const DAY_COLUMN: f32 = 44.0;
const LOWEST_ROW: f32 = 22.0;
const HIGHEST_ROW: u8 = 120;
const LEGEND_LINE: f32 = 12.0;
const LEGEND_LETTER: f32 = 5.4;
const LARGEST: FontSize = 14;
const SMALLEST: FontSize = 4;
/// From this size up, the sheet is not turned upright for a larger one.
const EASY: FontSize = 9;
/// In ems.
const LETTER: f32 = 0.62;
const LINE: f32 = 1.15;
const SUBJECT: f32 = 1.2;

pub struct Paper {
    pub portrait: bool,
    pub size: FontSize,
    /// The least height of a row, in pixels, with which the table fills the sheet.
    pub row: u8,
}

/// The width of each part of a lesson in ems, the subject first.
struct Widths([f32; 6]);

/// The lessons of one cell, and how many lanes they take.
struct Cell<'a> {
    lanes: usize,
    lessons: Vec<(Widths, &'a Area)>,
}

impl Widths {
    fn of(entry: &Entry, alone: bool) -> Self {
        let mut parts = [&entry.teachers, &entry.rooms].map(|names| ems(names.iter().copied()));
        let classes = ems(entry.pupils.iter().filter_map(|pupils| pupils.class.as_ref()));
        match entry.page {
            Kind::Class => {}
            Kind::Teacher => parts[0] = classes,
            Kind::Room => parts[1] = classes,
        }
        Self([
            ems(entry.subjects.iter().copied()) * if alone { SUBJECT } else { 1.0 },
            ems(entry.weeks.iter().copied()),
            ems(entry.pupils.iter().flat_map(|pupils| pupils.groups.iter())),
            parts[0],
            parts[1],
            if entry.has_own_times { 13.0 * LETTER } else { 0.0 },
        ])
    }

    /// In ems. A lesson that is `alone` has a larger subject, on a line of its own.
    fn height(&self, limit: f32, alone: bool) -> f32 {
        let (mut lines, mut used) = (if alone { SUBJECT + 1.0 } else { 1.0 }, 0.0);
        for &width in self.0.iter().filter(|&&width| width > 0.0) {
            if used > 0.0 && used + width > limit {
                (lines, used) = (lines + 1.0, 0.0);
            }
            if width > limit {
                lines += (width / limit).floor() * SUBJECT;
            }
            used += width;
        }
        lines * LINE + 0.2
    }
}

/// With the space after each name. A long list is summed up in two words.
fn ems<'a>(names: impl Iterator<Item = &'a Name>) -> f32 {
    let (count, letters) = names.fold((0, 0), |(count, letters), name| {
        (count + 1, letters + name.as_str().chars().count() + 1)
    });
    (if count > MOST_NAMES { 14 } else { letters }) as f32 * LETTER
}

impl Paper {
    /// For a table that may run over several sheets.
    pub const FLOWING: Self = Self { portrait: false, size: EASY, row: LOWEST_ROW as u8 };

    pub fn new<'a, T: AsRef<Entry<'a>>>(
        rows: &[Vec<Chain<T>>],
        hours: usize,
        legend_letters: usize,
    ) -> Self {
        let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(measure).collect()).collect();
        let landscape = Self::turned(false, &rows, hours, legend_letters);
        if landscape.size >= EASY {
            return landscape;
        }
        let portrait = Self::turned(true, &rows, hours, legend_letters);
        if portrait.size > landscape.size { portrait } else { landscape }
    }

    fn turned(portrait: bool, rows: &[Vec<Cell>], hours: usize, legend_letters: usize) -> Self {
        let (across, down) = if portrait { PAPER } else { (PAPER.1, PAPER.0) };
        let legend = (legend_letters as f32 * LEGEND_LETTER / across).ceil() * LEGEND_LINE;
        let room = down - ABOVE - HEADING_ROW - legend;
        let column = (across - DAY_COLUMN) / hours.max(1) as f32;
        for size in (SMALLEST..=LARGEST).rev() {
            let pixels = f32::from(size);
            let heights: Vec<_> = rows.iter().map(|row| row_height(row, column, pixels)).collect();
            if heights.iter().sum::<f32>() <= room
                && (size < EASY || subjects_fit(rows, column, pixels))
            {
                return Self { portrait, size, row: least_row(&heights, room) };
            }
        }
        Self { portrait, size: SMALLEST, row: 0 }
    }
}

/// How high the lower rows can grow before the table outgrows its `room`.
fn least_row(heights: &[f32], room: f32) -> u8 {
    let mut candidates = (0..=HIGHEST_ROW).rev().step_by(4);
    let fitting = candidates.find(|&least| {
        heights.iter().map(|height| height.max(f32::from(least))).sum::<f32>() <= room
    });
    fitting.unwrap_or(0)
}

fn measure<'a, 'b, T: AsRef<Entry<'a>>>(chain: &'b Chain<T>) -> Cell<'b> {
    let alone = chain.lessons.len() == 1;
    let lessons = chain.lessons.iter().map(|(it, area)| (Widths::of((*it).as_ref(), alone), area));
    Cell { lanes: chain.lanes, lessons: lessons.collect() }
}

/// The ems across a lesson, inside its padding.
fn limit(columns: usize, column: f32, size: f32) -> f32 {
    ((columns as f32 * column - 3.0) / size - 0.2).max(1.0)
}

fn subjects_fit(rows: &[Vec<Cell>], column: f32, size: f32) -> bool {
    let mut lessons = rows.iter().flatten().flat_map(|cell| &cell.lessons);
    lessons.all(|(lesson, area)| lesson.0[0] <= limit(area.columns.len(), column, size))
}

fn row_height(row: &[Cell], column: f32, size: f32) -> f32 {
    row.iter().map(|cell| cell_height(cell, column, size)).fold(LOWEST_ROW, f32::max)
}

/// Each lane is as high as its own lessons need.
fn cell_height(cell: &Cell, column: f32, size: f32) -> f32 {
    let mut lanes = vec![0.0f32; cell.lanes];
    for (lesson, area) in &cell.lessons {
        let limit = limit(area.columns.len(), column, size);
        let height = lesson.height(limit, cell.lessons.len() == 1) * size + 1.0;
        for lane in &mut lanes[area.lanes.clone()] {
            *lane = lane.max(height / area.lanes.len() as f32);
        }
    }
    lanes.iter().sum::<f32>() + 3.0
}
