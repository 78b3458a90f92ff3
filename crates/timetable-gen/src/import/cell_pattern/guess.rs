//! A pattern to offer for cells that were read whole. The user confirms it, since no text says
//! which of its parts is the teacher.

use games_core::lang::Lang;

use super::{CellPattern, Field, first_fit};

/// The usual ones, from the most detailed. `S`, `T` and `R` are the subject, teacher and room.
const USUAL: [&str; 8] =
    ["S / T / R", "S / T (R)", "S / T", "S/T/R", "S/T", "S, T, R", "S, T", "S (T)"];

/// The first usual pattern that finds several parts in most of the `cells`, and in no fewer than
/// any other does.
pub fn likely_pattern(cells: &[&str], lang: Lang) -> Option<String> {
    let mut best = (cells.len() / 2, None);
    for shape in USUAL {
        let text = shape
            .replace('S', lang.pick("{předmět}", "{predmet}", "{subject}"))
            .replace('T', lang.pick("{učitel}", "{učiteľ}", "{teacher}"))
            .replace('R', lang.pick("{učebna}", "{učebňa}", "{room}"));
        let pattern: [CellPattern; 1] = [text.parse().expect("it is a pattern")];
        let fits = cells.iter().filter_map(|cell| first_fit(&pattern, &[cell]));
        let fits: Vec<_> = fits.filter(|fit| !fit.is_trivial).collect();
        // A pattern's last parts may be missing, but one that no cell has would only confuse.
        let is_room_unused =
            shape.contains('R') && fits.iter().all(|fit| fit.fields[Field::Room].is_empty());
        if fits.len() > best.0 && !is_room_unused {
            best = (fits.len(), Some(text));
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pattern_is_that_of_most_cells() {
        let guess = |cells: &[&str]| likely_pattern(cells, Lang::Cs);
        assert_eq!(guess(&["M / NOV", "F / DVO", "Oběd"]).unwrap(), "{předmět} / {učitel}");
        assert_eq!(guess(&["M / NOV (12)", "F / DVO"]).unwrap(), "{předmět} / {učitel} ({učebna})");
        assert_eq!(guess(&["M/NOV/12"]).unwrap(), "{předmět}/{učitel}/{učebna}");
        assert_eq!(guess(&["M", "Čj", "Nj / Fj"]), None);
    }
}
