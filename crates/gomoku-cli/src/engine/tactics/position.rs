//! The board as the search sees it: lines of bits, with their threats kept up to date.

use fearless_simd::{Level, dispatch};

use super::fouls::{Legality, legality};
use super::keys::{board_key, lines_key, stone_key};
use super::lines::{Line, Lines};
use super::shapes::{LANES, Lanes, Shapes, Sight, middle_cells};
use crate::engine::grid::{DIRECTIONS, LINES, Spot, SpotSet, bits, side};
use crate::rules::{Board, Color, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub spot: Spot,
    pub color: Color,
}

/// The cells on which a side would make five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fives {
    None,
    One(Spot),
    /// Two of them, and there may be more.
    Many(Spot, Spot),
}

impl Fives {
    pub fn first(self) -> Option<Spot> {
        match self {
            Self::None => None,
            Self::One(first) | Self::Many(first, _) => Some(first),
        }
    }
}

/// A window that lacks one stone.
#[derive(Clone, Copy)]
pub struct Four {
    pub gap: Spot,
    /// Under caro, the empty cells just beyond its ends.
    pub open_ends: [Option<Spot>; 2],
    /// The one of those that would close it, since the other end is closed already.
    pub last_end: Option<Spot>,
}

impl Four {
    pub fn is_stopped_by(self, spot: Spot) -> bool {
        spot == self.gap || Some(spot) == self.last_end
    }
}

/// For each lane, the set of its lines that have some shape.
type LineSets = [u64; LANES];

/// All that one stone changed. Taking the stone back only drops its frame.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Frame {
    with_five: LineSets,
    with_four: LineSets,
    with_open_three: LineSets,
    /// The shapes of the four lines through the stone.
    shapes: Shapes,
    /// The frames that described those lines before.
    replaced: [u16; DIRECTIONS],
    key: u64,
}

#[derive(Clone)]
pub struct Position {
    lines: Lines,
    /// The empty board's frame, then room for one a cell.
    frames: Vec<Frame>,
    stones: Vec<Stone>,
    occupied: SpotSet,
    board: SpotSet,
    centre: Spot,
    /// All ones in the lanes where six in a row do not win, and otherwise zero.
    exactly_five: Lanes,
    /// All ones under caro, and otherwise zero.
    caro: u32,
    /// The colour to which some moves are forbidden.
    restricted: Option<Color>,
    placed: u64,
    level: Level,
}

impl Position {
    /// The board must fit the grid.
    pub fn new(board: &Board) -> Self {
        let [width, height] = [board.size().width(), board.size().height()].map(usize::from);
        let rule = board.rule();
        let mut position = Self {
            lines: [[Line::default(); LINES]; DIRECTIONS],
            frames: vec![Frame::default(); width * height + 1],
            stones: Vec::new(),
            occupied: SpotSet::default(),
            board: SpotSet::whole_board(board.size()),
            centre: Spot::new(width / 2, height / 2),
            exactly_five: exact_lanes(rule),
            caro: if rule.counts_closed_five() { 0 } else { u32::MAX },
            restricted: Color::BOTH.into_iter().find(|&color| rule.restricts(color)),
            placed: 0,
            level: Level::new(),
        };
        position.frames[0].key = board_key(board.size(), rule);
        for spot in position.board.iter() {
            for (direction, lines) in position.lines.iter_mut().enumerate() {
                lines[spot.lines()[direction]].empty |= 1 << spot.offsets()[direction];
            }
        }
        for (cell, color) in board.stones() {
            position.place(cell.into(), color);
        }
        position.placed = 0;
        position
    }

    pub fn place(&mut self, spot: Spot, color: Color) {
        debug_assert!(self.is_empty(spot));
        dispatch!(self.level, _ => place(self, spot, color));
    }

    /// Takes back the last stone.
    pub fn undo(&mut self) {
        let replaced = self.frame().replaced;
        let Stone { spot, color } = self.stones.pop().expect("a stone was placed");
        self.occupied.remove(spot);
        for (direction, lines) in self.lines.iter_mut().enumerate() {
            let line = &mut lines[spot.lines()[direction]];
            line.toggle(spot.offsets()[direction], color);
            line.frame = replaced[direction];
        }
    }

    /// Takes back stones until `count` are left.
    pub fn rewind(&mut self, count: usize) {
        while self.stones.len() > count {
            self.undo();
        }
    }

    /// The stones in the order of their placing.
    pub fn stones(&self) -> &[Stone] {
        &self.stones
    }

    /// How many stones have been placed since `new`: the search's count of nodes.
    pub fn nodes(&self) -> u64 {
        self.placed
    }

    pub fn is_full(&self) -> bool {
        self.stones.len() + 1 == self.frames.len()
    }

    pub fn is_empty(&self, spot: Spot) -> bool {
        self.board.contains(spot) && !self.occupied.contains(spot)
    }

    pub fn empty_cells(&self) -> SpotSet {
        self.board.without(&self.occupied)
    }

    pub fn is_caro(&self) -> bool {
        self.caro != 0
    }

    pub fn restricts(&self, color: Color) -> bool {
        self.restricted == Some(color)
    }

    /// Whether `color` may play on this empty cell.
    #[inline]
    pub fn allows(&self, spot: Spot, color: Color) -> bool {
        !self.restricts(color) || legality(&self.lines, spot) != Legality::Forbidden
    }

    /// Whether it may, and still could after any other move of the opponent.
    pub fn always_allows(&self, spot: Spot, color: Color) -> bool {
        !self.restricts(color)
            || matches!(legality(&self.lines, spot), Legality::Allowed | Legality::Five)
    }

    /// The hash of this position with `mover` to move.
    pub fn key(&self, mover: Color) -> u64 {
        self.frame().key ^ side(mover) as u64
    }

    /// The hash of the position after a move, without making it.
    pub fn key_after(&self, spot: Spot, mover: Color) -> u64 {
        self.key(mover.other()) ^ stone_key(spot, mover)
    }

    /// The hashes of the last stones, the latest first. Zero where there is none.
    #[inline(always)]
    pub fn last_keys<const N: usize>(&self) -> [u64; N] {
        let key_before = |stones| self.frames[self.stones.len().saturating_sub(stones)].key;
        std::array::from_fn(|age| key_before(age) ^ key_before(age + 1))
    }

    /// The hash of the lines on which `color` can make a four.
    #[inline(always)]
    pub fn key_of_fours(&self, color: Color) -> u64 {
        lines_key(std::array::from_fn(|direction| self.frame().with_four[lane(color, direction)]))
    }

    /// The empty cells near stones, or the centre of an empty board.
    pub fn candidates(&self) -> SpotSet {
        if self.stones.is_empty() {
            return SpotSet::from_iter([self.centre]);
        }
        self.occupied.surroundings().intersection(&self.board).without(&self.occupied)
    }

    pub fn has_five(&self, color: Color) -> bool {
        any(&self.frame().with_five, color)
    }

    pub fn has_four(&self, color: Color) -> bool {
        any(&self.frame().with_four, color)
    }

    pub fn has_open_three(&self, color: Color) -> bool {
        any(&self.frame().with_open_three, color)
    }

    #[inline]
    pub fn fives(&self, color: Color) -> Fives {
        let mut fives = Fives::None;
        if self.has_five(color) {
            self.visit(
                &self.frame().with_five,
                color,
                |shapes, lane| shapes.five[lane],
                |spot| {
                    fives = match fives {
                        Fives::None => Fives::One(spot),
                        Fives::One(first) if first != spot => Fives::Many(first, spot),
                        known => known,
                    };
                },
            );
        }
        fives
    }

    /// Visits the windows in which `color` threatens five.
    pub fn each_standing_four(&self, color: Color, mut visitor: impl FnMut(Four)) {
        for direction in 0..DIRECTIONS {
            for line in bits(self.frame().with_five[lane(color, direction)]) {
                let sight = self.sight(color, direction, line);
                let spot =
                    |cell: u32| Spot::on_line(direction, line, cell.trailing_zeros() as usize);
                for start in bits(sight.windows()) {
                    let gaps = 0b11111 << start & sight.empty;
                    if !gaps.is_power_of_two() {
                        continue;
                    }
                    let ends = [1 << start >> 1, 1 << start << 5];
                    let open_ends =
                        ends.map(|end| (end & sight.empty & self.caro != 0).then(|| spot(end)));
                    let is_half_closed = (ends[0] | ends[1]) & sight.walls != 0;
                    let last_end =
                        if is_half_closed { open_ends[0].or(open_ends[1]) } else { None };
                    visitor(Four { gap: spot(gaps), open_ends, last_end });
                }
            }
        }
    }

    /// The cells that make a four, allowed or not.
    pub fn fours(&self, color: Color) -> SpotSet {
        let mut fours = SpotSet::default();
        self.each_four(color, |spot| fours.insert(spot));
        fours
    }

    /// Visits the cells that make a four, once for each direction in which they do.
    pub fn each_four(&self, color: Color, visitor: impl FnMut(Spot)) {
        self.visit(&self.frame().with_four, color, |shapes, lane| shapes.four[lane], visitor);
    }

    /// An allowed cell that makes an open four.
    pub fn open_four(&self, color: Color) -> Option<Spot> {
        let mut found = None;
        if self.has_open_three(color) {
            self.visit(&self.frame().with_open_three, color, Shapes::open_fours, |spot| {
                if self.allows(spot, color) {
                    found = Some(spot);
                }
            });
        }
        found
    }

    /// The cells that spoil all of `attacker`'s open threes at once. `None` if it has no three that
    /// it is sure to be allowed to extend.
    pub fn blocks_of_open_threes(&self, attacker: Color) -> Option<SpotSet> {
        let mut blocks = None;
        for direction in 0..DIRECTIONS {
            let lane = lane(attacker, direction);
            for line in bits(self.frame().with_open_three[lane]) {
                let empty = self.lines[direction][line % LINES].empty;
                for start in bits(self.shapes(direction, line).open_three[lane]) {
                    let gap = (middle_cells(1 << start) & empty).trailing_zeros() as usize;
                    if self.always_allows(Spot::on_line(direction, line, gap), attacker) {
                        let six = 0b11_1111 << start;
                        let reach = six | (six << 1 | six >> 1) & self.caro;
                        let cells: SpotSet = bits(reach & empty)
                            .map(|at| Spot::on_line(direction, line, at))
                            .collect();
                        blocks = Some(cells.intersection(&blocks.unwrap_or(cells)));
                    }
                }
            }
        }
        blocks
    }

    /// In how many directions a stone on `spot` would make each shape.
    #[inline(always)]
    pub fn prospects(&self, spot: Spot, color: Color) -> Prospects {
        let mut prospects = Prospects::default();
        for direction in 0..DIRECTIONS {
            let shapes = self.shapes(direction, spot.lines()[direction]);
            let (lane, offset) = (lane(color, direction), spot.offsets()[direction]);
            let four = shapes.four[lane] >> offset & 1;
            prospects.fours += four;
            prospects.threes += shapes.three[lane] >> offset & 1 & !four;
            prospects.supports += shapes.support[lane] >> offset & 1 & !four;
        }
        prospects
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.stones.len()]
    }

    fn sight(&self, color: Color, direction: usize, line: usize) -> Sight {
        let line = self.lines[direction][line % LINES];
        let (own, other, empty) = (line.stones(color), line.stones(color.other()), line.empty);
        let surplus = own & self.exactly_five[lane(color, direction)];
        Sight { own, empty, surplus, walls: other & self.caro }
    }

    fn shapes(&self, direction: usize, line: usize) -> &Shapes {
        &self.frames[usize::from(self.lines[direction][line % LINES].frame)].shapes
    }

    #[inline(always)]
    fn visit(
        &self,
        lines: &LineSets,
        color: Color,
        cells: impl Fn(&Shapes, usize) -> u32,
        mut visitor: impl FnMut(Spot),
    ) {
        for direction in 0..DIRECTIONS {
            let lane = lane(color, direction);
            for line in bits(lines[lane]) {
                for offset in bits(cells(self.shapes(direction, line), lane)) {
                    visitor(Spot::on_line(direction, line, offset));
                }
            }
        }
    }
}

/// Counts of directions; one with a four counts as nothing else.
#[derive(Clone, Copy, Default)]
pub struct Prospects {
    pub fours: u32,
    pub threes: u32,
    pub supports: u32,
}

/// Inlined into the code for each vector instruction set.
#[inline(always)]
fn place(position: &mut Position, spot: Spot, color: Color) {
    position.stones.push(Stone { spot, color });
    position.occupied.insert(spot);
    position.placed += 1;
    let number = position.stones.len();
    let [before, frame] = &mut position.frames[number - 1..=number] else {
        unreachable!("the range is two long")
    };

    let (mut stones, mut empties, mut line_bits) = ([0; LANES], [0; LANES], [0; LANES]);
    for (direction, lines) in position.lines.iter_mut().enumerate() {
        let line = &mut lines[spot.lines()[direction]];
        line.toggle(spot.offsets()[direction], color);
        frame.replaced[direction] = std::mem::replace(&mut line.frame, number as u16);
        for viewer in [Color::Blue, Color::Red] {
            let lane = lane(viewer, direction);
            stones[lane] = line.stones(viewer);
            empties[lane] = line.empty;
            line_bits[lane] = 1_u64 << spot.lines()[direction];
        }
    }

    let (mut surplus, mut walls) = ([0; LANES], [0; LANES]);
    for lane in 0..LANES {
        surplus[lane] = stones[lane] & position.exactly_five[lane];
        walls[lane] = stones[lane ^ DIRECTIONS] & position.caro;
    }
    let shapes = Shapes::find(&stones, &empties, &surplus, &walls);
    frame.with_five = updated(&before.with_five, &line_bits, &shapes.five);
    frame.with_four = updated(&before.with_four, &line_bits, &shapes.four);
    frame.with_open_three = updated(&before.with_open_three, &line_bits, &shapes.open_three);
    frame.shapes = shapes;
    frame.key = before.key ^ stone_key(spot, color);
}

/// The sets with each lane's changed line put in if it has the shape, and taken out if not.
#[inline(always)]
fn updated(sets: &LineSets, changed: &LineSets, shape: &Lanes) -> LineSets {
    let mut sets = *sets;
    for lane in 0..LANES {
        let (set, line) = (sets[lane], changed[lane]);
        sets[lane] = if shape[lane] == 0 { set & !line } else { set | line };
    }
    sets
}

fn exact_lanes(rule: Rule) -> Lanes {
    std::array::from_fn(|lane| {
        if rule.counts_overline(Color::BOTH[lane / DIRECTIONS]) { 0 } else { u32::MAX }
    })
}

fn lane(color: Color, direction: usize) -> usize {
    side(color) * DIRECTIONS + direction
}

fn any(lines: &LineSets, color: Color) -> bool {
    (0..DIRECTIONS).fold(0, |all, direction| all | lines[lane(color, direction)]) != 0
}
