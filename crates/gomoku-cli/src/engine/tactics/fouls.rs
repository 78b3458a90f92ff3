//! Renju's forbidden cells, read off the lines of bits without placing a stone.

use super::lines::Lines;
use super::shapes::{Sight, middle_cells};
use crate::engine::grid::{DIRECTIONS, Spot, bits};
use crate::rules::Color;

/// What the rule says of a blue stone on an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    /// It makes five, which outweighs any foul.
    Five,
    /// It is allowed, and no red stone could change that.
    Allowed,
    /// It is allowed only because one of its threes is false. A red stone far away could make that
    /// three a true one, by lifting the ban on its extension.
    Narrow,
    Forbidden,
}

pub fn legality(lines: &Lines, spot: Spot) -> Legality {
    judge(lines, &Imagined { spot, earlier: None })
}

/// The blue stones that are only thought of: the one being judged, and those that it extends.
struct Imagined<'a> {
    spot: Spot,
    earlier: Option<&'a Imagined<'a>>,
}

fn judge(lines: &Lines, stone: &Imagined) -> Legality {
    let views: [View; DIRECTIONS] =
        std::array::from_fn(|direction| View::new(lines, stone, direction));
    if !views.iter().any(View::is_busy) {
        return Legality::Allowed;
    }
    if views.iter().any(|view| view.run() == 5) {
        return Legality::Five;
    }
    if views.iter().any(|view| view.run() > 5) || views.iter().map(View::fours).sum::<u32>() >= 2 {
        return Legality::Forbidden;
    }
    let extensions = views.map(|view| view.extensions());
    if extensions.iter().filter(|&&cells| cells != 0).count() < 2 {
        return Legality::Allowed;
    }
    let true_threes = (0..DIRECTIONS)
        .filter(|&direction| can_extend(lines, stone, direction, extensions[direction]));
    if true_threes.count() >= 2 { Legality::Forbidden } else { Legality::Narrow }
}

/// Whether blue may make a straight four on one of these cells of a view.
fn can_extend(lines: &Lines, stone: &Imagined, direction: usize, cells: u32) -> bool {
    let (line, offset) = (stone.spot.lines()[direction], stone.spot.offsets()[direction]);
    bits(cells).any(|bit| {
        let spot = Spot::on_line(direction, line, offset + bit - CENTRE);
        let extension = Imagined { spot, earlier: Some(stone) };
        matches!(judge(lines, &extension), Legality::Allowed | Legality::Narrow)
    })
}

/// The stone's own bit in a view.
const CENTRE: usize = 5;
const VIEW: u32 = (1 << (2 * CENTRE + 1)) - 1;
/// Where the rows of five cells begin that hold it.
const THROUGH_CENTRE: u32 = 0b11111 << (CENTRE - 4);

/// Eleven cells of a line, with a blue stone in the middle.
#[derive(Clone, Copy)]
struct View {
    blue: u32,
    empty: u32,
}

impl View {
    fn new(lines: &Lines, stone: &Imagined, direction: usize) -> Self {
        let (number, offset) = (stone.spot.lines()[direction], stone.spot.offsets()[direction]);
        let line = &lines[direction][number];
        let mut blue = line.stones(Color::Blue);
        for imagined in std::iter::successors(Some(stone), |imagined| imagined.earlier) {
            if imagined.spot.lines()[direction] == number {
                blue |= 1 << imagined.spot.offsets()[direction];
            }
        }
        Self { blue: centred(blue, offset), empty: centred(line.empty & !blue, offset) }
    }

    /// Whether a three or more could run through the middle: that takes two more stones.
    fn is_busy(&self) -> bool {
        has_several(self.blue & !(1 << CENTRE))
    }

    /// The length of the unbroken row through the middle.
    fn run(&self) -> u32 {
        (self.blue >> CENTRE).trailing_ones() + (self.blue << (32 - CENTRE)).leading_ones()
    }

    /// Where the rows of five cells begin that hold the middle and so many stones in all, and in
    /// which blue could still make exactly five.
    #[inline(always)]
    fn windows(&self, stones: u32) -> u32 {
        let sight = Sight { own: self.blue, empty: self.empty, surplus: self.blue, walls: 0 };
        sight.windows() & sight.holding(stones) & THROUGH_CENTRE
    }

    /// Counted up to two. Two windows side by side hold the same straight four.
    fn fours(&self) -> u32 {
        let windows = self.windows(4);
        let firsts = windows & !(windows << 1);
        u32::from(firsts != 0) + u32::from(has_several(firsts))
    }

    /// The cells that would make a straight four.
    fn extensions(&self) -> u32 {
        let windows = self.windows(3);
        middle_cells(windows & windows >> 1) & self.empty
    }
}

/// Quicker than `count_ones`, which is no single instruction on the oldest x86-64.
fn has_several(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

fn centred(line: u32, offset: usize) -> u32 {
    (u64::from(line) << CENTRE >> offset) as u32 & VIEW
}
