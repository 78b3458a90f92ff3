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

/// A line as one side sees it under the rule.
#[derive(Clone, Copy)]
pub struct Sight {
    pub own: u32,
    pub empty: u32,
    /// Those of its stones that spoil a five beside them: all or, if six in a row win, none.
    pub surplus: u32,
    /// The opponent's stones under caro, where two of them close a five. Otherwise none.
    pub walls: u32,
}

impl Sight {
    /// The first cells of the windows.
    #[inline(always)]
    pub fn windows(self) -> u32 {
        let free = self.own | self.empty;
        let overlong = self.surplus << 1 | self.surplus >> 5;
        let closed = self.walls << 1 & self.walls >> 5;
        free & free >> 1 & free >> 2 & free >> 3 & free >> 4 & !(overlong | closed)
    }

    /// The first cells of the rows of five that hold so many of its stones.
    #[inline(always)]
    pub fn holding(self, stones: u32) -> u32 {
        // Two adders count the stones of every row, a word for each binary digit.
        let own = self.own;
        let (partial, first_carry) = add(own, own >> 1, own >> 2);
        let (ones, second_carry) = add(partial, own >> 3, own >> 4);
        let (twos, fours) = (first_carry ^ second_carry, first_carry & second_carry);
        match stones {
            1 => ones & !twos & !fours,
            2 => !ones & twos,
            3 => ones & twos,
            4 => !ones & fours,
            _ => unreachable!("no shape has {stones} stones"),
        }
    }

    /// Where two of these windows lie side by side, and the six cells have empty ends. With a wall
    /// beyond one end, a stone on the other would spoil both.
    #[inline(always)]
    fn open_sixes(self, windows: u32) -> u32 {
        let walled = self.walls << 1 | self.walls >> 6;
        windows & windows >> 1 & self.empty & self.empty >> 5 & !walled
    }
}

impl Shapes {
    /// The arguments are the fields of each lane's [`Sight`].
    #[inline(always)]
    pub fn find(stones: &Lanes, empties: &Lanes, surplus: &Lanes, walls: &Lanes) -> Self {
        let mut shapes = Self::default();
        for lane in 0..LANES {
            let (own, empty) = (stones[lane], empties[lane]);
            let sight = Sight { own, empty, surplus: surplus[lane], walls: walls[lane] };
            let windows = sight.windows();

            let [with_one, with_two] = [windows & sight.holding(1), windows & sight.holding(2)];
            let [with_three, with_four] = [windows & sight.holding(3), windows & sight.holding(4)];

            shapes.five[lane] = window_cells(with_four) & empty;
            shapes.four[lane] = window_cells(with_three) & empty;
            shapes.open_three[lane] = sight.open_sixes(with_three);
            shapes.three[lane] = middle_cells(sight.open_sixes(with_two)) & empty;
            shapes.support[lane] =
                (window_cells(with_two) | middle_cells(sight.open_sixes(with_one))) & empty;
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

/// The sum and the carry of three bits, for 32 places at once.
fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}
