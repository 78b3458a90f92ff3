//! The eight neighbours of a cell along one line, as a number that a move changes by addition.

/// How far a cell sees each way.
pub(super) const REACH: usize = 4;
/// Half a line is up to four base-3 digits. This is where those of each length begin, the shorter
/// ones being cut off by the edge.
const HALF_STARTS: [u16; REACH + 1] = [0, 1, 4, 13, 40];
const HALVES: u16 = 121;
/// How many codes there are.
pub const CODES: usize = (HALVES * HALVES) as usize;
/// And how many if a line and its mirror image count as one.
pub const PATTERNS: usize = (CODES + HALVES as usize) / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Neighbor {
    Empty,
    Blue,
    Red,
    Edge,
}

/// What a cell sees along one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code(pub(super) u16);

impl Code {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES as u16).map(Self)
    }

    /// That of a line without stones, on which so many cells lie behind and ahead.
    pub(super) fn bare(behind: usize, ahead: usize) -> Self {
        Self(HALF_STARTS[behind.min(REACH)] * HALVES + HALF_STARTS[ahead.min(REACH)])
    }

    /// What a blue stone so many cells ahead, or behind if negative, adds. A red one adds twice that.
    pub(super) const fn digit(ahead: isize) -> u16 {
        let half = if ahead < 0 { HALVES } else { 1 };
        half * 3_u16.pow(ahead.unsigned_abs() as u32 - 1)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cells on the two sides, nearest first.
    pub fn neighbors(self) -> [[Neighbor; REACH]; 2] {
        [self.0 / HALVES, self.0 % HALVES].map(|half| {
            let length = HALF_STARTS.partition_point(|&start| start <= half) - 1;
            let digits = half - HALF_STARTS[length];
            std::array::from_fn(|distance| match digits / 3_u16.pow(distance as u32) % 3 {
                _ if distance >= length => Neighbor::Edge,
                0 => Neighbor::Empty,
                1 => Neighbor::Blue,
                _ => Neighbor::Red,
            })
        })
    }

    /// The same line with the colours exchanged.
    pub fn recolored(self) -> Self {
        let [behind, ahead] = self.neighbors().map(|half| {
            let length = half.iter().take_while(|&&cell| cell != Neighbor::Edge).count();
            let digits = half[..length].iter().rev();
            HALF_STARTS[length] + digits.fold(0, |sum, &cell| 3 * sum + (3 - cell as u16) % 3)
        });
        Self(behind * HALVES + ahead)
    }

    /// The same line read from its other end.
    pub fn mirrored(self) -> Self {
        Self(self.0 % HALVES * HALVES + self.0 / HALVES)
    }
}
