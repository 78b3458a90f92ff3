//! The engine's own geometry: one 32 x 32 grid, whatever the size of the board.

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

    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        // Two rows at a time: half as many loops whose end the processor cannot predict.
        let pairs = self.0.as_chunks::<2>().0.iter().enumerate();
        pairs.flat_map(|(pair, &[low, high])| {
            let both = u64::from(low) | u64::from(high) << SIDE;
            bits(both).map(move |bit| Spot::from_index(pair * 2 * SIDE + bit))
        })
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
