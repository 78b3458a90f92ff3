//! The threats along a line, found for all its cells at once by shifts and masks.
//!
//! A *window* is five cells in a row in which a side can still make five. A stone lies on four
//! lines and there are two colours, so a move needs eight lanes: one vector register.

use crate::engine::grid::DIRECTIONS;

/// Blue's four directions, then red's.
pub const LANES: usize = 2 * DIRECTIONS;
pub type Lanes = [u32; LANES];

/// Masks of the cells of eight lines.
#[derive(Clone, Copy, Default)]
pub struct Shapes {
    /// A stone here wins.
    pub five: Lanes,
    /// A stone here threatens five.
    pub four: Lanes,
    /// The first of six cells in a row whose ends are empty and whose middle holds three stones.
    pub open_three: Lanes,
    /// A stone here makes an open three.
    pub three: Lanes,
    /// A stone here makes any three or an open two: something for a later four to build on.
    pub support: Lanes,
}

/// The four middle cells of the six that begin at each of `starts`.
pub fn middle_cells(starts: u32) -> u32 {
    let two = starts << 1 | starts << 2;
    two | two << 2
}

impl Shapes {
    /// `exactly_five` is all ones in the lanes where six in a row do not win, and otherwise zero.
    #[inline(always)]
    pub fn find(stones: &Lanes, empties: &Lanes, exactly_five: &Lanes) -> Self {
        let mut shapes = Self::default();
        for lane in 0..LANES {
            let (own, empty) = (stones[lane], empties[lane]);
            let free = own | empty;
            let overlong = (own << 1 | own >> 5) & exactly_five[lane];
            let windows = free & free >> 1 & free >> 2 & free >> 3 & free >> 4 & !overlong;

            // Two adders count the stones of every window, a word for each binary digit.
            let (partial, first_carry) = add(own, own >> 1, own >> 2);
            let (ones, second_carry) = add(partial, own >> 3, own >> 4);
            let (twos, fours) = (first_carry ^ second_carry, first_carry & second_carry);
            let with_one = windows & ones & !twos & !fours;
            let with_two = windows & !ones & twos;
            let with_three = windows & ones & twos;
            let with_four = windows & !ones & fours;

            shapes.five[lane] = window_cells(with_four) & empty;
            shapes.four[lane] = window_cells(with_three) & empty;
            shapes.open_three[lane] = open_sixes(with_three, empty);
            shapes.three[lane] = middle_cells(open_sixes(with_two, empty)) & empty;
            shapes.support[lane] =
                (window_cells(with_two) | middle_cells(open_sixes(with_one, empty))) & empty;
        }
        shapes
    }

    /// The cells of a lane that make an open four.
    pub fn open_fours(&self, lane: usize) -> u32 {
        middle_cells(self.open_three[lane]) & self.four[lane]
    }
}

/// The five cells of the windows that begin at each of `starts`.
#[inline(always)]
fn window_cells(starts: u32) -> u32 {
    starts | middle_cells(starts)
}

/// Where two of these windows lie side by side, and the six cells have empty ends.
#[inline(always)]
fn open_sixes(windows: u32, empty: u32) -> u32 {
    windows & windows >> 1 & empty & empty >> 5
}

/// The sum and the carry of three bits, for 32 places at once.
fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}
