//! The network on one position, in floating point, keeping what its gradients need.

use gomoku_cli::engine::Danger;
use gomoku_cli::engine::network::{CELL_POOLING, ECHO_POOLING, FEATURE_LIMIT, Head, LINE_POOLING};

use super::layers::{Answers, Units};
use super::losses::Losses;
use super::patterns::Patterns;
use super::samples::{Sample, logistic};
use super::sights::Sights;
use super::vectors::{Block, GATE_BLOCK, LANES, NO_VIEWS, SIDES, Views, add, dot, is_gate};

/// The share of the searches that should end beyond the upside, and likewise the downside.
const BEYOND_REACH: f32 = 0.15;

/// In both views.
pub type LineSum = [Block; 2];

/// The quantile loss of an upside or a downside, and its slope.
struct Miss {
    loss: f32,
    slope: f32,
}

impl Miss {
    fn of(foreseen: f32, happened: f32) -> Self {
        let slope = BEYOND_REACH - f32::from(happened > foreseen);
        Self { loss: (foreseen - happened) * slope, slope }
    }
}

/// The head's part in one position, and how well it did.
pub struct Verdict {
    pub units: Units,
    /// The slopes of the three outputs' losses.
    pub errors: [f32; 3],
    pub losses: Losses,
}

#[derive(Default)]
pub struct Forward {
    pub sights: Sights,
    /// Each cell's features, with its echo if it is a choice.
    pub traits: Vec<Views>,
    pub lines: Vec<LineSum>,
    /// Each choice's chance of being the best move, less 1 if it is.
    pub errors: Vec<f32>,
}

impl Forward {
    pub fn run(&mut self, sample: &Sample, patterns: &Patterns, head: &Head) -> Verdict {
        self.sights.find(sample, patterns);
        let totals = self.pool(&patterns.rows);
        self.listen(&patterns.rows);
        let answers = (sample.danger != Danger::None).then(|| self.answers());
        let units = Units::new(head, &totals, answers);
        let [value, upside, downside] = units.outputs;
        let value_error = logistic(value) - sample.value;
        let upside = Miss::of(upside, sample.searched - value);
        let downside = Miss::of(downside, value - sample.searched);
        let losses = Losses {
            positions: 1.0,
            value: value_error.powi(2).into(),
            policy: self.softmax(&units.policy).into(),
            reach: (upside.loss + downside.loss).into(),
        };
        Verdict { units, errors: [value_error, upside.slope, downside.slope], losses }
    }

    pub fn choices(&self) -> &[Views] {
        &self.traits[..self.sights.choices]
    }

    /// Finds the cells' features and the lines' sums, and returns their totals.
    #[inline(never)]
    fn pool(&mut self, rows: &[Views]) -> Views {
        self.lines.clear();
        self.lines.resize(self.sights.line_count, LineSum::default());
        self.traits.resize(self.traits.len().max(self.sights.cells.len()), NO_VIEWS);
        let (mut totals, lines) = (NO_VIEWS, &mut self.lines[..]);
        for (sight, traits) in self.sights.cells.iter().zip(&mut self.traits) {
            let features = features(sight.rows().map(|row| &rows[row]));
            for (row, line) in sight.rows_and_lines() {
                for (sum, side) in lines[line].iter_mut().zip(SIDES) {
                    *sum = features[side].mul_add(rows[row][side + GATE_BLOCK], *sum);
                }
            }
            add(&mut totals, &features);
            *traits = features;
        }
        let mut totals = totals.map(|total| total * CELL_POOLING);
        for line in lines {
            for (sum, side) in line.iter().zip(SIDES) {
                totals[side + GATE_BLOCK] += *sum * *sum * LINE_POOLING;
            }
        }
        totals
    }

    /// Gives each choice its echo.
    #[inline(never)]
    fn listen(&mut self, rows: &[Views]) {
        for (sight, traits) in self.sights.cells[..self.sights.choices].iter().zip(&mut self.traits)
        {
            let mut echo = LineSum::default();
            for (row, line) in sight.rows_and_lines() {
                for (at, side) in SIDES.into_iter().enumerate() {
                    echo[at] = self.lines[line][at].mul_add(rows[row][side + GATE_BLOCK], echo[at]);
                }
            }
            for (echo, side) in echo.into_iter().zip(SIDES) {
                traits[side + GATE_BLOCK] = echo * ECHO_POOLING;
            }
        }
    }

    fn answers(&self) -> Answers {
        let larger =
            |most: Views, traits: &Views| std::array::from_fn(|at| most[at].fast_max(traits[at]));
        Answers {
            largest: self.choices().iter().fold(NO_VIEWS, larger),
            count: self.sights.choices,
        }
    }

    /// Finds the choices' errors, and returns the best move's surprise.
    #[inline(never)]
    fn softmax(&mut self, policy: &Views) -> f32 {
        let choices = self.sights.choices;
        self.errors.clear();
        let Some(best) = self.sights.best else {
            self.errors.resize(choices, 0.0);
            return 0.0;
        };
        self.errors.extend(self.traits[..choices].iter().map(|traits| dot(traits, policy)));
        self.errors.resize(choices.next_multiple_of(LANES), f32::MIN);
        let mut total = Block::ZERO;
        for logits in self.errors.as_chunks_mut().0 {
            let odds = Block::from_array(*logits)
                .fast_clamp(Block::splat(-30.0), Block::splat(50.0))
                .exp();
            (*logits, total) = (odds.to_array(), total + odds);
        }
        self.errors.truncate(choices);
        let share = total.reduce_add().recip();
        self.errors.iter_mut().for_each(|odds| *odds = (*odds * share).max(1e-9));
        let surprise = -self.errors[best].log2();
        self.errors[best] -= 1.0;
        surprise
    }
}

/// With zero in the place of the gates.
#[inline(always)]
fn features([a, b, c, d]: [&Views; 4]) -> Views {
    std::array::from_fn(|at| {
        let sum = if is_gate(at) { Block::ZERO } else { (a[at] + b[at]) + (c[at] + d[at]) };
        sum.fast_clamp(Block::ZERO, Block::splat(FEATURE_LIMIT))
    })
}
