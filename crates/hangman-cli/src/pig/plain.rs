//! The pig in plain characters.
//!
//! `data/pig.txt` holds it three times, with an empty line between: as it looks; with the stroke
//! that draws each character, from `a`; and with the order within that stroke, from `0`.

use crate::rules::LIVES;

const PIG: &str = include_str!(concat!(env!("DATA_DIR"), "/pig.txt"));

/// A character's column, row and look.
type Mark = (usize, usize, char);

/// The characters of each stroke, in the order of drawing.
pub fn strokes() -> [Vec<Mark>; LIVES] {
    let lines: Vec<&str> = PIG.lines().collect();
    let layers: Vec<&[&str]> = lines.split(|line| line.is_empty()).collect();
    let [looks, names, orders] = layers[..] else {
        unreachable!("the file has three layers");
    };
    let mut marks = Vec::new();
    for (y, row) in looks.iter().enumerate() {
        for (x, look) in row.char_indices().filter(|&(_, look)| look != ' ') {
            let (name, order) = (names[y].as_bytes()[x], orders[y].as_bytes()[x]);
            marks.push((order, usize::from(name - b'a'), (x, y, look)));
        }
    }
    marks.sort_by_key(|&(order, ..)| order);
    let mut strokes: [Vec<Mark>; LIVES] = Default::default();
    for (_, stroke, mark) in marks {
        strokes[stroke].push(mark);
    }
    strokes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stroke_is_drawn_from_neighbour_to_neighbour() {
        for pair in strokes().iter().flat_map(|marks| marks.windows(2)) {
            assert!(
                pair[0].0.abs_diff(pair[1].0) <= 2 && pair[0].1.abs_diff(pair[1].1) <= 1,
                "{pair:?}"
            );
        }
    }
}
