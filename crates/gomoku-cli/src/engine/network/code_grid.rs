//! The four codes of every cell.
//!
//! The rows, columns and diagonals lie end to end in one array, with a gap after each. So the cells
//! that see a stone along a line are side by side, and one vector addition changes all their codes.

use fearless_simd::{i16x16, prelude::*};

use super::codes::{Code, REACH};
use crate::engine::grid::{DIRECTIONS, SIDE, SPOTS, STEPS, Spot, bits, side};
use crate::rules::{Cell, Color, Size};

/// A vector's worth of places, with a stone at [`REACH`].
const WINDOW: usize = 16;
/// More than the largest board needs, and a power of two, so that a remainder can take the place of
/// the bounds check.
const PLACES: usize = 8 * SPOTS;
/// The sign marks a place that is taken or lies in a gap.
const CLOSED: i16 = i16::MIN;

/// What a blue stone and a red one add to the places around them.
const STAMPS: [[i16; WINDOW]; 2] = {
    let mut stamps = [[0; WINDOW]; 2];
    let mut lane = 0;
    while lane <= 2 * REACH {
        if lane == REACH {
            (stamps[0][lane], stamps[1][lane]) = (CLOSED, CLOSED);
        } else {
            let digit = Code::digit(REACH as isize - lane as isize) as i16;
            (stamps[0][lane], stamps[1][lane]) = (digit, 2 * digit);
        }
        lane += 1;
    }
    stamps
};

/// How far the spot of each lane of the four windows is from the stone's.
const SHIFTS: [isize; DIRECTIONS * WINDOW] = {
    let mut shifts = [0; DIRECTIONS * WINDOW];
    let mut at = 0;
    while at < shifts.len() {
        let (right, up) = STEPS[at / WINDOW];
        shifts[at] = (right + up * SIDE as isize) * ((at % WINDOW) as isize - REACH as isize);
        at += 1;
    }
    shifts
};

/// Where a cell lies in each direction.
#[derive(Clone, Copy, Default)]
struct Address {
    places: [u16; DIRECTIONS],
    lines: [u8; DIRECTIONS],
}

/// What an empty cell sees in each direction, and the number of its line there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub codes: [Code; DIRECTIONS],
    pub lines: [u8; DIRECTIONS],
}

/// An empty cell that sees a new stone. The direction to the stone comes first in its outlook.
pub(super) struct Change {
    pub outlook: Outlook,
    /// What that first code was before.
    pub former: Code,
}

#[derive(Clone)]
pub struct CodeGrid {
    codes: [i16; PLACES + WINDOW],
    addresses: [Address; SPOTS],
    line_count: usize,
}

impl CodeGrid {
    /// The codes of an empty board, which must fit the engine.
    pub fn new(size: Size) -> Self {
        let (codes, addresses) = ([CLOSED; PLACES + WINDOW], [Address::default(); SPOTS]);
        let mut grid = Self { codes, addresses, line_count: 0 };
        let mut place = REACH;
        for (direction, (right, up)) in STEPS.into_iter().enumerate() {
            let (forth, back) = ((right as i16, up as i16), (-right as i16, -up as i16));
            for first in size.cells().filter(|&cell| size.step(cell, back).is_none()) {
                let line = std::iter::successors(Some(first), |&cell| size.step(cell, forth));
                place = grid.lay_line(line, direction, place) + REACH;
            }
        }
        grid
    }

    /// Returns the place after the line's last.
    fn lay_line(
        &mut self,
        cells: impl Iterator<Item = Cell> + Clone,
        direction: usize,
        start: usize,
    ) -> usize {
        let length = cells.clone().count();
        for (behind, cell) in cells.enumerate() {
            let address = &mut self.addresses[Spot::from(cell).index()];
            address.places[direction] = (start + behind) as u16;
            address.lines[direction] = self.line_count as u8;
            self.codes[start + behind] = Code::bare(behind, length - 1 - behind).0 as i16;
        }
        self.line_count += 1;
        start + length
    }

    pub fn line_count(&self) -> usize {
        self.line_count
    }

    /// The outlook of a cell of the board, if it is empty.
    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<Outlook> {
        let outlook = self.at(cell.into());
        (outlook.codes[0].0 as i16 >= 0).then_some(outlook)
    }

    #[inline(always)]
    pub(super) fn at(&self, spot: Spot) -> Outlook {
        self.outlook(self.addresses[spot.index()])
    }

    #[inline(always)]
    fn outlook(&self, Address { places, lines }: Address) -> Outlook {
        let mut codes = [Code::default(); DIRECTIONS];
        for (code, place) in codes.iter_mut().zip(places) {
            *code = Code(self.codes[usize::from(place) % PLACES] as u16);
        }
        Outlook { codes, lines }
    }

    /// Adds a stone, and returns the lanes of its windows in which an empty cell sees it.
    #[inline(always)]
    pub fn put<S: Simd>(&mut self, simd: S, cell: Cell, color: Color) -> u64 {
        let stamp = i16x16::load_array_ref(simd, &STAMPS[side(color)]);
        let mut viewers = 0;
        for direction in 0..DIRECTIONS {
            let window = self.window(cell.into(), direction);
            let codes = i16x16::from_slice(simd, window) + stamp;
            codes.store_slice(window);
            let empty = codes.simd_ge(0).to_bitmask() & ((2 << (2 * REACH)) - 1);
            viewers |= empty << (WINDOW * direction);
        }
        viewers
    }

    #[inline(always)]
    pub fn remove<S: Simd>(&mut self, simd: S, cell: Cell, color: Color) {
        let stamp = i16x16::load_array_ref(simd, &STAMPS[side(color)]);
        for direction in 0..DIRECTIONS {
            let window = self.window(cell.into(), direction);
            (i16x16::from_slice(simd, window) - stamp).store_slice(window);
        }
    }

    /// What a stone that was just [put](Self::put) did to its viewers.
    #[inline(always)]
    pub(super) fn changes(
        &self,
        stone: Spot,
        color: Color,
        viewers: u64,
    ) -> impl Iterator<Item = Change> {
        bits(viewers).map(move |at| {
            let spot = Spot::from_index(stone.index().wrapping_add_signed(SHIFTS[at]));
            let outlook = self.outlook(self.addresses[spot.index()].turned(at / WINDOW));
            let digit = STAMPS[side(color)][at % WINDOW] as u16;
            Change { outlook, former: Code(outlook.codes[0].0.wrapping_sub(digit)) }
        })
    }

    #[inline(always)]
    fn window(&mut self, spot: Spot, direction: usize) -> &mut [i16] {
        let place = usize::from(self.addresses[spot.index()].places[direction]);
        &mut self.codes[place.wrapping_sub(REACH) % PLACES..][..WINDOW]
    }
}

impl Address {
    /// With `direction` first.
    #[inline(always)]
    fn turned(&self, direction: usize) -> Self {
        let mut turned = Self::default();
        for at in 0..DIRECTIONS {
            turned.places[at] = self.places[(at ^ direction) % DIRECTIONS];
            turned.lines[at] = self.lines[(at ^ direction) % DIRECTIONS];
        }
        turned
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_line_keeps_its_number_and_no_two_share_one() {
        for size in ["5x5", "32x7", "6x31", "32x32"].map(|size| size.parse::<Size>().unwrap()) {
            let (grid, mut numbers) = (CodeGrid::new(size), BTreeSet::new());
            for cell in size.cells() {
                for (direction, (right, up)) in STEPS.into_iter().enumerate() {
                    let number = grid.at(cell.into()).lines[direction];
                    match size.step(cell, (right as i16, up as i16)) {
                        Some(next) => assert_eq!(grid.at(next.into()).lines[direction], number),
                        None => assert!(numbers.insert(usize::from(number))),
                    }
                }
            }
            assert_eq!(numbers, (0..grid.line_count()).collect());
        }
    }
}
