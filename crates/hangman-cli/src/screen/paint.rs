//! Where everything stands in the window.
//!
//! The layout follows from the size of the window and the length of the word alone, so nothing
//! moves during a round.

use games_core::lang::Lang;
use games_core::screen::{Canvas, Color, Style};
use games_core::text::width;

use super::Look;
use crate::board::{BAD, Span};
use crate::messages::KeyHelp;
use crate::pig::{self, Picture};

const QUIET: Style = Style::PLAIN.color(Color::Grey);
const NARROWEST: usize = 30;
/// Columns between the pig and each side of its frame.
const MARGIN: usize = 3;

/// All that one frame shows.
pub struct Scene {
    pub look: Look,
    pub lang: Lang,
    pub title: String,
    pub score: String,
    pub strokes: f64,
    pub mistakes: String,
    pub places: Vec<Span>,
    pub tried: Vec<Span>,
    pub status: Span,
    pub warning: Option<String>,
    pub keys: Vec<KeyHelp>,
}

pub fn game(canvas: &mut Canvas, scene: &Scene) {
    let (columns, rows) = (canvas.width(), canvas.height());
    let room = columns.saturating_sub(2);
    let word = word_rows(&scene.places, room);
    // Empty rows between the parts, and rows for text that takes one in a wide window.
    let gap = [20, 36].iter().filter(|&&least| rows >= least).count();
    let text_rows = if columns >= 76 { 1 } else { 2 };
    let status_rows = if columns >= 40 { 2 } else { 3 };
    let below = gap + word.len() + gap + text_rows + gap.min(1) + status_rows + 1;
    let above = 1 + gap / 2;
    let frame = (2 + 2 * MARGIN, 2 + 2 * (gap / 2));
    let pig_room = (columns.saturating_sub(frame.0), rows.saturating_sub(above + frame.1 + below));
    let Some(pig) = scene.look.pig(scene.strokes, pig_room).filter(|_| columns >= NARROWEST) else {
        return canvas.print_too_small(scene.lang);
    };

    heading(canvas, scene);
    let mut y = above + (pig_room.1 - pig.rows.len()) / 2;
    let size = (pig.rows[0].len() + frame.0, pig.rows.len() + frame.1);
    border(canvas, y, size, scene);
    picture(canvas, y + frame.1 / 2, &pig);
    y += size.1 + gap;
    for row in word {
        centred(canvas, y, row, 1);
        y += 1;
    }
    y += gap;
    for (y, row) in (y..).zip(scene.tried.chunks(2 / text_rows)) {
        centred(canvas, y, row, 4);
    }
    y += text_rows + gap.min(1);
    let warning = scene.warning.iter().map(|text| (text.clone(), BAD.reversed()));
    let status = wrap(&scene.status.0, room).into_iter().map(|line| (line, scene.status.1));
    for (y, (line, style)) in (y..).zip(status.take(status_rows - warning.len()).chain(warning)) {
        canvas.print_centred(y, &line, style);
    }
    footer(canvas, &scene.keys);
}

pub fn pig_alone(canvas: &mut Canvas, look: Look, strokes: f64, lang: Lang) {
    let room = (canvas.width().saturating_sub(4), canvas.height().saturating_sub(2));
    match look.pig(strokes, room) {
        Some(pig) => picture(canvas, (canvas.height() - pig.rows.len()) / 2, &pig),
        None => canvas.print_too_small(lang),
    }
}

/// The title gives way to the score.
fn heading(canvas: &mut Canvas, scene: &Scene) {
    let score_at = canvas.width().saturating_sub(width(&scene.score) + 1);
    if width(&scene.title) + 3 <= score_at {
        canvas.print(1, 0, &scene.title, pig::STYLE.bold());
    }
    canvas.print(score_at, 0, &scene.score, Style::PLAIN);
}

/// The sheet that the pig is drawn on, with the count of mistakes in its upper edge.
fn border(canvas: &mut Canvas, top: usize, (columns, rows): (usize, usize), scene: &Scene) {
    let [across, down, top_left, top_right, bottom_left, bottom_right] = if scene.look.is_ascii {
        [".", ":", ".", ".", ":", ":"]
    } else {
        ["─", "│", "╭", "╮", "╰", "╯"]
    };
    let (edge, inside) = (across.repeat(columns - 2), " ".repeat(columns - 2));
    let bottom = top + rows - 1;
    canvas.print_centred(top, &format!("{top_left}{edge}{top_right}"), QUIET);
    for y in top + 1..bottom {
        canvas.print_centred(y, &format!("{down}{inside}{down}"), QUIET);
    }
    canvas.print_centred(bottom, &format!("{bottom_left}{edge}{bottom_right}"), QUIET);
    let label = format!(" {} ", scene.mistakes);
    let right = (canvas.width() + columns) / 2 - 2;
    canvas.print(right.saturating_sub(width(&label)), top, &label, Style::PLAIN);
}

fn picture(canvas: &mut Canvas, top: usize, pig: &Picture) {
    for (y, row) in (top..).zip(&pig.rows) {
        canvas.print_centred(y, &String::from_iter(row), pig::STYLE);
    }
}

/// The keys, without the first ones if there is no room for all.
fn footer(canvas: &mut Canvas, keys: &[KeyHelp]) {
    let spans = |&(key, action): &KeyHelp| {
        [(format!(" {key}"), Style::PLAIN.bold()), (format!("{action} "), QUIET)]
    };
    let rows = (0..keys.len()).map(|first| keys[first..].iter().flat_map(spans).collect());
    if let Some(row) = rows.into_iter().find(|row: &Vec<Span>| length(row, 1) <= canvas.width()) {
        centred(canvas, canvas.height() - 1, &row, 1);
    }
}

fn centred(canvas: &mut Canvas, y: usize, spans: &[Span], spacing: usize) {
    let mut x = canvas.width().saturating_sub(length(spans, spacing)) / 2;
    for (text, style) in spans {
        x = canvas.print(x, y, text, *style) + spacing;
    }
}

fn length(spans: &[Span], spacing: usize) -> usize {
    spans.iter().map(|(text, _)| width(text) + spacing).sum::<usize>().saturating_sub(spacing)
}

/// The word in one row or more, broken at a space where there is one.
fn word_rows(mut places: &[Span], columns: usize) -> Vec<&[Span]> {
    let pitch = places.first().map_or(1, |(text, _)| width(text)) + 1;
    let most = ((columns + 1) / pitch).max(1);
    let mut rows = Vec::new();
    while places.len() > most {
        let space = places[..=most].iter().rposition(|(text, _)| text.trim().is_empty());
        let (end, next) = space.map_or((most, most), |space| (space, space + 1));
        rows.push(&places[..end]);
        places = &places[next..];
    }
    rows.push(places);
    rows
}

/// Text broken at its spaces.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| width(line) + 1 + width(word) <= columns) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
