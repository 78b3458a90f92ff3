//! The engine's own geometry: one 32 x 32 grid, whatever the size of the board.

use std::hint::select_unpredictable;

use crate::rules::{Board, Cell, Color, Size};

/// The longest side of a board that the engine plays on: a line is one `u32`.
pub const MAX_SIDE: u16 = 32;
pub(super) const SIDE: usize = MAX_SIDE as usize;
pub(super) const SPOTS: usize = SIDE * SIDE;

/// One step along a row, a column, a rising and a falling diagonal.
pub(super) const STEPS: [(isize, isize); DIRECTIONS] = [(1, 0), (0, 1), (1, 1), (1, -1)];
pub(super) const DIRECTIONS: usize = 4;
/// Room for all the lines of one direction.
pub(super) const LINES: usize = 2 * SIDE;

pub(super) fn fits(size: Size) -> bool {
    size.width().max(size.height()) <= MAX_SIDE
}

pub(super) fn has_move(board: &Board) -> bool {
    fits(board.size()) && !board.is_full()
}

/// A colour as an array index.
pub(super) fn side(color: Color) -> usize {
    usize::from(color == Color::Red)
}

/// A cell of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot(u16);

impl Spot {
    pub fn new(column: usize, row: usize) -> Self {
        Self::from_index(row * SIDE + column)
    }

    /// Reads the low ten bits.
    pub fn from_index(index: usize) -> Self {
        Self((index % SPOTS) as u16)
    }

    /// The spot at `offset` on a line; the inverse of [`Self::lines`] and [`Self::offsets`].
    pub fn on_line(direction: usize, line: usize, offset: usize) -> Self {
        let (column, row) = match direction {
            0 => (offset, line),
            1 => (line, offset),
            2 => (offset, offset + SIDE - 1 - line),
            _ => (offset, line - offset),
        };
        Self::new(column, row)
    }

    pub fn index(self) -> usize {
        // The remainder changes nothing, but it spares every table a bounds check.
        usize::from(self.0) % SPOTS
    }

    pub fn column(self) -> usize {
        self.index() % SIDE
    }

    pub fn row(self) -> usize {
        self.index() / SIDE
    }

    /// The number of the line through this spot in each direction.
    pub fn lines(self) -> [usize; DIRECTIONS] {
        let (column, row) = (self.column(), self.row());
        [row, column, column + SIDE - 1 - row, column + row]
    }

    /// Which bit of each of its lines this spot is.
    pub fn offsets(self) -> [usize; DIRECTIONS] {
        [self.column(), self.row(), self.column(), self.column()]
    }

    /// Whether one row of five can hold both spots.
    pub fn is_aligned_with(self, other: Self) -> bool {
        let across = self.column().abs_diff(other.column());
        let up = self.row().abs_diff(other.row());
        (across.max(up) <= 4) & ((across == 0) | (up == 0) | (across == up))
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column.into(), cell.row.into())
    }
}

impl From<Spot> for Cell {
    fn from(spot: Spot) -> Self {
        Self { column: spot.column() as u16, row: spot.row() as u16 }
    }
}

/// The places of the set bits, lowest first.
pub(super) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Room for every spot, and for what [`SpotSet::list`] writes beyond the last.
pub(super) type SpotList = [Spot; SPOTS + 8];

/// For each byte, the places of its set bits and how many there are.
static BYTE_MEMBERS: [([u8; 8], u8); 256] = {
    let mut table = [([0; 8], 0); 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        if byte >> bit & 1 != 0 {
            table[byte].0[table[byte].1 as usize] = bit as u8;
            table[byte].1 += 1;
        }
        at += 1;
    }
    table
};

/// A set of spots, a word a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SpotSet([u32; SIDE]);

impl SpotSet {
    pub fn whole_board(size: Size) -> Self {
        let full_row = u32::MAX >> (MAX_SIDE - size.width());
        Self(std::array::from_fn(|row| if row < size.height().into() { full_row } else { 0 }))
    }

    pub fn insert(&mut self, spot: Spot) {
        self.0[spot.row()] |= 1 << spot.column();
    }

    pub fn remove(&mut self, spot: Spot) {
        self.0[spot.row()] &= !(1 << spot.column());
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot.row()] >> spot.column() & 1 != 0
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    /// Everything within two cells of a member, or three cells from it along a line.
    pub fn surroundings(&self) -> Self {
        let mut padded = [0; SIDE + 6];
        padded[3..SIDE + 3].copy_from_slice(&self.0);
        Self(std::array::from_fn(|row| {
            let level = padded[row + 3];
            let near =
                padded[row + 1] | padded[row + 2] | level | padded[row + 4] | padded[row + 5];
            let far = padded[row] | level | padded[row + 6];
            near | near << 1 | near << 2 | near >> 1 | near >> 2 | far | far << 3 | far >> 3
        }))
    }

    /// The members in the order of the grid.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        let (mut rows, mut row, mut cells) = (self.used_rows(), 0, 0_u32);
        // Written without a branch for the end of a row, which the processor could not predict.
        std::iter::from_fn(move || {
            let is_spent = cells == 0;
            if is_spent & (rows == 0) {
                return None;
            }
            let next_row = rows.trailing_zeros() as usize % SIDE;
            row = select_unpredictable(is_spent, next_row, row);
            cells = select_unpredictable(is_spent, self.0[next_row], cells);
            rows &= rows.wrapping_sub(is_spent.into());
            let column = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            Some(Spot::new(column, row))
        })
    }

    /// Writes the members to the front of `spots`, eight cells at a time, and returns their number.
    pub fn list(&self, spots: &mut SpotList) -> usize {
        let (mut count, all_columns) = (0, self.0.iter().fold(0, |all, row| all | row));
        let bytes = (u32::BITS - all_columns.leading_zeros()).div_ceil(8) as usize;
        for row in bits(self.used_rows()) {
            for (byte, cells) in self.0[row].to_le_bytes().into_iter().enumerate().take(bytes) {
                let (columns, members) = BYTE_MEMBERS[usize::from(cells)];
                let first = (row * SIDE + 8 * byte) as u16;
                let listed = columns.map(|column| Spot(first + u16::from(column)));
                spots[count % SPOTS..][..8].copy_from_slice(&listed);
                count += usize::from(members);
            }
        }
        count
    }

    #[inline(always)]
    fn used_rows(&self) -> u32 {
        let mut rows = 0;
        for (row, &cells) in self.0.iter().enumerate() {
            rows |= u32::from(cells != 0) << row;
        }
        rows
    }
}

impl Extend<Spot> for SpotSet {
    fn extend<I: IntoIterator<Item = Spot>>(&mut self, spots: I) {
        spots.into_iter().for_each(|spot| self.insert(spot));
    }
}

impl FromIterator<Spot> for SpotSet {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        set.extend(spots);
        set
    }
}

#[cfg(test)]
mod tests {
    use games_core::dice::Seed;

    use super::*;

    #[test]
    fn a_set_gives_each_member_once_and_in_order() {
        let mut dice = Seed::new(26).dice("members", 0, 0);
        for round in 0..300 {
            let (share, width) = ([0.0, 0.002, 0.1, 0.6, 1.0][round % 5], SIDE - round % 29);
            let spots = (0..SPOTS).map(Spot::from_index).filter(|spot| spot.column() < width);
            let members: Vec<Spot> = spots.filter(|_| dice.chance(share)).collect();
            let (set, mut list) = (SpotSet::from_iter(members.clone()), [Spot::default(); _]);
            let count = set.list(&mut list);
            assert_eq!((&list[..count], &Vec::from_iter(set.iter())), (&members[..], &members));
        }
    }
}
