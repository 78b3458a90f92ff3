//! Runs the network on the search's position, redoing only the cells that the last moves changed.
//!
//! The functions that take a `simd` are compiled for each vector instruction set, and chosen at run
//! time. They must be inlined, and so use loops where a closure might not be.

use std::f32::consts::LOG2_E;

use fearless_simd::{Level, dispatch, f32x8, i16x16, i32x8, prelude::*, u32x8};

use super::cells::{self, LINE_ROOM, LINE_SCALE, LineSum, Lines};
use super::code_grid::CodeGrid;
use super::head::{CELL_POOLING, GATES, LINE_POOLING, ROOT_OFFSET, Role, VIEW};
use super::quick_head::{Answers, Pair, QuickHead, UNIT_PLACES, Units};
use super::unpacked::{BLOCKS, Network, Patterns};
use super::weights::FEATURE_SCALE;
use crate::engine::grid::{Spot, side};
use crate::engine::score::POINTS_PER_LOGIT;
use crate::engine::tactics::{Stone, Threat};
use crate::rules::{Board, Color};

/// The difference in promise between a move and one that is half as likely to be the best.
pub const BIT: i32 = 64;

/// Each feature's total, in blue's view and in red's.
type Totals = [[[i32; GATES]; 2]; BLOCKS];

/// What the network makes of a position, in points for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    pub points: i32,
    /// How far above that a search may well end, and how far below.
    pub upside: i32,
    pub downside: i32,
}

/// What the network has taken in of a position. Both its estimate and its moves follow from this.
#[derive(Clone, Copy)]
pub struct Glance<'a> {
    head: &'a QuickHead,
    units: Units,
    mover: Color,
}

pub struct Evaluator<'a> {
    level: Level,
    network: &'a Network,
    patterns: Patterns<'a>,
    /// For each colour to move.
    roles: [Role; 2],
    grid: CodeGrid,
    /// How many stones were there at the start. They are never taken back.
    fixed: usize,
    /// The later stones that the grid holds. It catches up only when asked for a value, so forced
    /// moves and the search for fours cost it nothing.
    stones: Vec<Stone>,
    /// The totals of the features, at the start and after each of those stones.
    totals: Vec<Totals>,
    /// Likewise the sums of all lines, a board's at a time, with room to spare after them.
    lines: Vec<LineSum>,
}

impl<'a> Evaluator<'a> {
    /// Every list of stones given later must begin with as many as this board has.
    pub fn new(network: &'a Network, board: &Board) -> Self {
        Self::at_level(Level::new(), network, board)
    }

    fn at_level(level: Level, network: &'a Network, board: &Board) -> Self {
        let mut evaluator = Self {
            level,
            network,
            patterns: network.patterns(),
            roles: Color::BOTH.map(|mover| Role::of(board.rule(), mover)),
            grid: CodeGrid::new(board.size()),
            fixed: 0,
            stones: Vec::new(),
            totals: vec![Totals::default()],
            lines: vec![LineSum::default(); LINE_ROOM],
        };
        for (cell, color) in board.stones() {
            dispatch!(level, simd => evaluator.add(simd, Stone { spot: cell.into(), color }));
            evaluator.fixed += 1;
        }
        evaluator
    }

    /// Takes in the position, in which `mover` faces `threat`.
    pub fn glance(&mut self, stones: &[Stone], mover: Color, threat: &Threat) -> Glance<'a> {
        let head = self.network.head(self.roles[side(mover)], threat.danger());
        let units = dispatch!(self.level, simd => {
            self.catch_up(simd, stones);
            let answers = self.answers(simd, mover, threat);
            head.units(simd, &self.roots(simd, mover), answers.as_ref())
        });
        Glance { head, units, mover }
    }

    pub fn estimate(&self, glance: &Glance) -> Estimate {
        let logits = dispatch!(self.level, simd => glance.head.outputs(simd, &glance.units));
        let [points, upside, downside] = logits.map(|logit| (logit * POINTS_PER_LOGIT) as i32);
        Estimate { points, upside, downside }
    }

    /// Gives each of `moves` its promise, in units of [`BIT`].
    pub fn rate(&mut self, stones: &[Stone], glance: &Glance, moves: &[Spot], rated: &mut [i32]) {
        dispatch!(self.level, simd => {
            self.catch_up(simd, stones);
            self.rate_moves(simd, glance, moves, rated);
        });
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, stones: &[Stone]) {
        let stones = &stones[self.fixed..];
        let shared =
            self.stones.iter().zip(stones).take_while(|(ours, theirs)| ours == theirs).count();
        for stone in &self.stones[shared..] {
            self.grid.remove(simd, stone.spot.into(), stone.color);
        }
        self.stones.truncate(shared);
        self.totals.truncate(shared + 1);
        for &stone in &stones[shared..] {
            self.totals.push(self.totals[self.stones.len()]);
            let (start, end) = (self.first_line(), self.first_line() + self.grid.line_count());
            if self.lines.len() < end + LINE_ROOM {
                self.lines.resize(end + LINE_ROOM, LineSum::default());
            }
            self.lines.copy_within(start..end, end);
            self.stones.push(stone);
            self.add(simd, stone);
        }
    }

    /// Puts a stone into the grid, and brings the latest totals and lines up to date.
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, Stone { spot, color }: Stone) {
        let (patterns, start) = (self.patterns, self.first_line());
        let lines = self.lines[start..].first_chunk_mut().expect("there is room to spare");
        let lost = cells::fill(simd, patterns, self.grid.at(spot), lines);
        let mut gain = [-lost[0], -lost[1], -lost[2]];
        let viewers = self.grid.put(simd, spot.into(), color);
        for change in self.grid.changes(spot, color, viewers) {
            cells::change(simd, patterns, change, &mut gain, lines);
        }
        for ([blue, red], gain) in self.totals[self.stones.len()].iter_mut().zip(gain) {
            let pairs: i32x8<S> = gain.bitcast();
            (i32x8::load_array_ref(simd, blue) + (pairs << 16 >> 16)).store_array(blue);
            (i32x8::load_array_ref(simd, red) + (pairs >> 16)).store_array(red);
        }
    }

    #[inline(always)]
    fn first_line(&self) -> usize {
        self.stones.len() * self.grid.line_count()
    }

    #[inline(always)]
    fn latest_lines(&self) -> &Lines {
        self.lines[self.first_line()..].first_chunk().expect("there is room to spare")
    }

    /// The inputs of the first layer.
    #[inline(always)]
    fn roots<S: Simd>(&self, simd: S, mover: Color) -> [Pair; VIEW] {
        let (own, other) = (side(mover), side(mover.other()));
        let mut roots = [0; VIEW];
        let (of_features, of_lines) = roots.split_at_mut(BLOCKS * GATES);
        let totals = &self.totals[self.stones.len()];
        for (pairs, totals) in of_features.chunks_exact_mut(GATES).zip(totals) {
            let scale = CELL_POOLING / FEATURE_SCALE;
            root_pairs(simd, [&totals[own], &totals[other]], scale).store_slice(pairs);
        }
        let (squares, scale) = (self.squares(simd), LINE_POOLING * 4.0 / (LINE_SCALE * LINE_SCALE));
        root_pairs(simd, [&squares[own], &squares[other]], scale).store_slice(of_lines);
        roots
    }

    /// The totals of the lines' squares, in blue's view and in red's. The sums are halved, so that
    /// a total fits as long as its root fits a pair.
    #[inline(always)]
    fn squares<S: Simd>(&self, simd: S) -> [[i32; GATES]; 2] {
        let blue_lanes: i16x16<S> = i32x8::splat(simd, 0xffff).bitcast();
        let (mut both, mut blue) = (i32x8::splat(simd, 0), i32x8::splat(simd, 0));
        for line in &self.latest_lines()[..self.grid.line_count()] {
            let sum = i16x16::load_array_ref(simd, &line.0) >> 1;
            both += sum.pairwise_dot_product(sum);
            blue += sum.pairwise_dot_product(sum & blue_lanes);
        }
        [blue.to_array(), (both - blue).to_array()]
    }

    #[inline(always)]
    fn answers<S: Simd>(&self, simd: S, mover: Color, threat: &Threat) -> Option<Answers> {
        const SHIFT: u32 = UNIT_PLACES - (FEATURE_SCALE as u32).ilog2();
        let (mut largest, lines) = ([i16x16::splat(simd, 0); BLOCKS + 1], self.latest_lines());
        let mut answers = Answers { largest: [0; VIEW], count: 0 };
        for spot in threat.answers()?.iter() {
            let traits = cells::traits(simd, self.patterns, self.grid.at(spot), lines);
            for (largest, block) in largest.iter_mut().zip(traits) {
                *largest = (*largest).max(block);
            }
            answers.count += 1;
        }
        for (pairs, largest) in answers.largest.chunks_exact_mut(GATES).zip(largest) {
            let both: i32x8<S> = (largest.min(i16::MAX >> SHIFT) << SHIFT).bitcast();
            (if mover == Color::Blue { both } else { both << 16 | both >> 16 }).store_slice(pairs);
        }
        Some(answers)
    }

    #[inline(always)]
    fn rate_moves<S: Simd>(&self, simd: S, glance: &Glance, moves: &[Spot], rated: &mut [i32]) {
        const PER_PROMISE: f32 = FEATURE_SCALE * (1 << UNIT_PLACES) as f32 / (LOG2_E * BIT as f32);
        let [front, back] = glance.head.policy(simd, &glance.units, glance.mover);
        let lines = self.latest_lines();
        for (promise, &spot) in rated.iter_mut().zip(moves) {
            let [a, b, c, echo] = cells::traits(simd, self.patterns, self.grid.at(spot), lines);
            let terms = a.combine(b).pairwise_dot_product(front)
                + c.combine(echo).pairwise_dot_product(back);
            *promise = terms.reduce_sum() / PER_PROMISE as i32;
        }
    }
}

/// The square roots of two vectors of totals, in pairs. IEEE 754 rounds these steps alike on every
/// machine.
#[inline(always)]
fn root_pairs<S: Simd>(simd: S, totals: [&[i32; GATES]; 2], scale: f32) -> i32x8<S> {
    let mut roots = [i32x8::splat(simd, 0); 2];
    for (root, totals) in roots.iter_mut().zip(totals) {
        // Training keeps the totals small. On a huge board one may still reach the sign bit.
        let totals: u32x8<S> = i32x8::load_array_ref(simd, totals).bitcast();
        let totals: f32x8<S> = totals.min(i32::MAX as u32).bitcast::<i32x8<S>>().to_float();
        let plain = (totals * scale + ROOT_OFFSET * ROOT_OFFSET).sqrt() - ROOT_OFFSET;
        *root = (plain * (1 << UNIT_PLACES) as f32).to_int();
    }
    roots[0] | roots[1] << 16
}

#[cfg(test)]
mod tests;
