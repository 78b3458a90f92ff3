//! The layers after the totals over the board, as they are trained and stored.

use crate::engine::tactics::Danger;
use crate::rules::{Color, Rule};

/// A cell's features, in one colour's view.
pub const FEATURES: usize = 24;
/// How many of them pass on to its lines.
pub const GATES: usize = 8;
/// A number for each feature, and then one for each gate.
pub const VIEW: usize = FEATURES + GATES;
/// The view of the side to move, and then the other's.
pub const INPUTS: usize = 2 * VIEW;
pub const HIDDEN: usize = 32;
/// A head tells so many numbers of answers apart.
pub const COUNTS: usize = 12;

/// What the total of a feature is multiplied by, and that of a line's square.
pub const CELL_POOLING: f32 = 0.125;
pub const LINE_POOLING: f32 = 0.031_25;
/// What a cell hears from its four lines is multiplied by this.
pub const ECHO_POOLING: f32 = 0.25;
/// Keeps the slope of the inputs' square root finite at zero.
pub const ROOT_OFFSET: f32 = 0.25;

/// Whom a head speaks for. The same shapes have another worth under another rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Freestyle,
    Standard,
    RenjuBlue,
    RenjuRed,
    Caro,
}

impl Role {
    pub const COUNT: usize = 5;

    pub fn of(rule: Rule, mover: Color) -> Self {
        match (rule, mover) {
            (Rule::Freestyle, _) => Self::Freestyle,
            (Rule::Standard, _) => Self::Standard,
            (Rule::Renju, Color::Blue) => Self::RenjuBlue,
            (Rule::Renju, Color::Red) => Self::RenjuRed,
            (Rule::Caro | Rule::CaroOverline, _) => Self::Caro,
        }
    }
}

/// Each role has a head for each danger.
pub const HEADS: usize = Role::COUNT * Danger::COUNT;

pub fn head_number(role: Role, danger: Danger) -> usize {
    role as usize * Danger::COUNT + danger as usize
}

/// The row of [`Head::by_count`] for so many answers. The last serves any larger number.
#[inline(always)]
pub fn count_row(answers: usize) -> usize {
    answers.min(COUNTS - 1)
}

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], bias: [0.0; OUT] };

    fn slices(&mut self) -> [&mut [f32]; 2] {
        [self.weights.as_flattened_mut(), &mut self.bias]
    }
}

/// One number from the sum of both layers' units.
#[derive(Clone)]
pub struct Output {
    pub weights: [f32; HIDDEN],
    pub bias: f32,
}

impl Output {
    const ZERO: Self = Self { weights: [0.0; HIDDEN], bias: 0.0 };

    fn slices(&mut self) -> [&mut [f32]; 2] {
        [&mut self.weights, std::slice::from_mut(&mut self.bias)]
    }
}

#[derive(Clone)]
pub struct Head {
    /// Its inputs are the square roots of the totals, since the first threat matters more than the
    /// tenth.
    pub first: Layer<INPUTS, HIDDEN>,
    /// Under a threat, this adds to the first layer. Its inputs are the largest features and echoes
    /// among the answers.
    pub answers: Layer<INPUTS, HIDDEN>,
    /// So does one of these, by how many answers there are.
    pub by_count: [[f32; HIDDEN]; COUNTS],
    /// The policy does not use this one.
    pub second: Layer<HIDDEN, HIDDEN>,
    /// What each feature and echo of a cell adds to the logarithm of its chance of being the best.
    pub policy: Layer<HIDDEN, INPUTS>,
    /// The log-odds that the side to move wins, then how far above that a search may well end, and
    /// how far below.
    pub outputs: [Output; 3],
}

impl Head {
    pub const ZERO: Self = Self {
        first: Layer::ZERO,
        answers: Layer::ZERO,
        by_count: [[0.0; HIDDEN]; COUNTS],
        second: Layer::ZERO,
        policy: Layer::ZERO,
        outputs: [Output::ZERO; 3],
    };

    /// How many numbers the slices have. A layer has one more row than inputs, for its bias.
    pub(super) const NUMBERS: usize =
        (2 * (INPUTS + 1) + COUNTS + (HIDDEN + 1)) * HIDDEN + (HIDDEN + 1) * (INPUTS + 3);

    /// Every number, in the order of the file.
    pub fn slices(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let layers = [
            self.first.slices(),
            self.answers.slices(),
            self.second.slices(),
            self.policy.slices(),
        ];
        let outputs = self.outputs.iter_mut().flat_map(Output::slices);
        layers.into_iter().flatten().chain([self.by_count.as_flattened_mut()]).chain(outputs)
    }
}
