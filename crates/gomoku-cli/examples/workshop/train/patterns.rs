//! The vectors of the patterns while they learn.
//!
//! Most patterns are rare, so each view is the sum of parts that similar patterns share, and of a
//! part of its own, which is pulled towards zero. Only the sums are saved.

use std::collections::HashMap;

use games_core::dice::Dice;
use gomoku_cli::engine::network::{CODES, Code, FEATURES, GATE_LIMIT, View, Weights};

use super::adam::Learner;
use super::likeness::{Likeness, PARTS};
use super::vectors::{Block, GATE_BLOCK, NO_VIEWS, VIEW_BLOCKS, Views, blocks, noise, numbers};

/// The share of the rate, and the decay, for a shared part and for a pattern's own.
const SHARED: (f32, f32) = (1.0, 0.03);
const OWN: (f32, f32) = (0.5, 0.3);
/// Gates start ajar, or no gradient would pass them.
const FIRST_OPENING: f32 = 0.3;

type ViewBlocks = [Block; VIEW_BLOCKS];

struct Part {
    learners: [Learner; VIEW_BLOCKS],
    is_shared: bool,
}

impl Part {
    /// Random if there are dice, and otherwise zero.
    fn new(likeness: &Likeness, dice: Option<&mut Dice>) -> Self {
        let reach = match likeness {
            Likeness::Itself(_) => 0.0,
            Likeness::Strength(..) => 0.15,
            _ => 0.02,
        };
        let learners = dice.map_or_else(Default::default, |dice| {
            std::array::from_fn(|_| Learner::new(std::array::from_fn(|_| noise(dice, reach))))
        });
        Self { learners, is_shared: !matches!(likeness, Likeness::Itself(_)) }
    }
}

struct Recipe {
    /// What the parts are added to.
    base: ViewBlocks,
    parts: [usize; PARTS],
    /// The pattern with the colours exchanged, whose view is the other side's view of this one.
    recolored: usize,
    /// A pattern without stones adds nothing above zero. Far from all stones a cell then has no
    /// features, and the network suits a board of any size.
    is_bare: bool,
}

impl Recipe {
    /// The range that a block of the view is kept in.
    fn bounds(&self, block: usize) -> [Block; 2] {
        let bounds = match block {
            GATE_BLOCK => [-GATE_LIMIT, GATE_LIMIT],
            _ if self.is_bare => [f32::MIN, 0.0],
            _ => [f32::MIN, f32::MAX],
        };
        bounds.map(Block::splat)
    }
}

pub struct Patterns {
    /// For each code, the number of its row.
    numbers: Vec<u16>,
    recipes: Vec<Recipe>,
    parts: Vec<Part>,
    pub rows: Vec<Views>,
}

impl Patterns {
    pub fn random(dice: &mut Dice) -> Self {
        let base = std::array::from_fn(|at| if at < FEATURES { 0.0 } else { FIRST_OPENING });
        Self::new(&vec![base; Weights::codes().count()], Some(dice))
    }

    /// `views` are those of [`Weights::patterns`].
    pub fn starting_at(views: &[View]) -> Self {
        Self::new(views, None)
    }

    fn new(bases: &[View], mut dice: Option<&mut Dice>) -> Self {
        let numbers = row_numbers();
        let (mut known, mut parts, mut recipes) = (HashMap::new(), Vec::new(), Vec::new());
        for (code, base) in Weights::codes().zip(bases) {
            let recolored = numbers[code.recolored().index()].into();
            let is_bare = code == code.recolored();
            let mut recipe = Recipe { base: blocks(base), parts: [0; PARTS], recolored, is_bare };
            for (number, likeness) in recipe.parts.iter_mut().zip(Likeness::all_of(code)) {
                *number = known.get(&likeness).copied().unwrap_or(parts.len());
                if *number == parts.len() {
                    parts.push(Part::new(&likeness, dice.as_deref_mut()));
                    known.insert(likeness, *number);
                }
            }
            recipes.push(recipe);
        }
        let mut patterns = Self { numbers, recipes, parts, rows: vec![NO_VIEWS; bases.len()] };
        patterns.add_up();
        patterns
    }

    pub fn number(&self, code: Code) -> u16 {
        self.numbers[code.index()]
    }

    /// Those of [`Weights::patterns`].
    pub fn views(&self) -> Vec<View> {
        let view = |row: &Views| {
            let mut own = numbers(row);
            std::array::from_fn(|_| own.next().unwrap_or_default())
        };
        self.rows.iter().map(view).collect()
    }

    /// Adds the gradients by the rows to those by the parts, and clears them.
    pub fn gather(&mut self, gradients: &mut [Views]) {
        for (number, (recipe, row)) in self.recipes.iter().zip(&self.rows).enumerate() {
            let (own, other) = (&gradients[number], &gradients[recipe.recolored]);
            let gradient: ViewBlocks = std::array::from_fn(|at| {
                let (gradient, [least, most]) =
                    (own[at] + other[VIEW_BLOCKS + at], recipe.bounds(at));
                let pushes_out = row[at].simd_eq(most) & gradient.simd_lt(Block::ZERO)
                    | row[at].simd_eq(least) & gradient.simd_gt(Block::ZERO);
                gradient & !pushes_out
            });
            // In one batch most patterns never occur.
            if gradient != ViewBlocks::default() {
                for &part in &recipe.parts {
                    let learners = self.parts[part].learners.iter_mut().zip(gradient);
                    learners.for_each(|(learner, block)| learner.gradient += block);
                }
            }
        }
        gradients.fill(NO_VIEWS);
    }

    /// Takes one step against the gathered gradients.
    pub fn descend(&mut self, rate: f32) {
        for Part { learners, is_shared } in &mut self.parts {
            let (share, decay) = if *is_shared { SHARED } else { OWN };
            learners.iter_mut().for_each(|learner| learner.descend(rate * share, decay));
        }
        self.add_up();
    }

    fn add_up(&mut self) {
        for (number, recipe) in self.recipes.iter().enumerate() {
            let parts = recipe.parts.map(|part| &self.parts[part].learners);
            for at in 0..VIEW_BLOCKS {
                let total = parts.iter().fold(recipe.base[at], |sum, part| sum + part[at].weights);
                let [least, most] = recipe.bounds(at);
                let block = total.fast_clamp(least, most);
                self.rows[number][at] = block;
                self.rows[recipe.recolored][VIEW_BLOCKS + at] = block;
            }
        }
    }
}

fn row_numbers() -> Vec<u16> {
    let mut numbers = vec![0; CODES];
    for (number, code) in (0..).zip(Weights::codes()) {
        numbers[code.index()] = number;
        numbers[code.mirrored().index()] = number;
    }
    numbers
}
