//! The pig in plain characters.
//!
//! `data/pig.txt` holds it three times, with an empty line between: as it looks; with the stroke
//! that draws each character, from `a`; and with the order within that stroke, from `0`.

use crate::rules::LIVES;

const PIG: &str = include_str!(concat!(env!("DATA_DIR"), "/pig.txt"));

/// For each stroke, the column, row and look of its characters, in the order of drawing.
pub fn strokes() -> [Vec<(usize, usize, char)>; LIVES] {
    let lines: Vec<&str> = PIG.lines().collect();
    let mut layers = lines.split(|line| line.is_empty()).map(|layer| {
        let rows = layer.iter().enumerate();
        let cells = rows.flat_map(|(y, row)| row.chars().enumerate().map(move |(x, c)| (x, y, c)));
        cells.filter(|&(.., c)| c != ' ')
    });
    let mut layer = || layers.next().expect("the file has three layers");
    let mut marks: Vec<_> = layer().zip(layer().zip(layer())).collect();
    marks.sort_by_key(|&(_, (_, (.., order)))| order);
    std::array::from_fn(|index| {
        let name = char::from(b'a' + index as u8);
        marks
            .iter()
            .filter(|(_, ((.., stroke), _))| *stroke == name)
            .map(|&(mark, _)| mark)
            .collect()
    })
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
