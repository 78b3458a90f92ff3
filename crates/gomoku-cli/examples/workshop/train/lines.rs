//! The vectors of the lines while they learn.
//!
//! Most lines are rare, so each vector is the sum of parts that similar lines share, and of a part
//! of its own, which is pulled towards zero. Only the sums are saved.

use std::collections::HashMap;

use games_core::dice::Dice;
use gomoku_cli::engine::network::{CHANNELS, CODES, Code, Weights};

use super::adam::Moments;
use super::likeness::{Likeness, PARTS};
use super::vectors::{add, noise};

pub type Vector = [f32; CHANNELS];

const SHARED_DECAY: f32 = 0.01;
const OWN_DECAY: f32 = 0.3;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub Vector);

const ZERO: Aligned = Aligned([0.0; CHANNELS]);

struct Part {
    weights: Vector,
    gradient: Vector,
    moments: Moments,
    decay: f32,
}

impl Part {
    /// Random if there are dice, and otherwise zero.
    fn new(likeness: &Likeness, dice: Option<&mut Dice>) -> Self {
        let (reach, decay) = match likeness {
            Likeness::Itself(_) => (0.0, OWN_DECAY),
            Likeness::Strength(..) => (0.15, SHARED_DECAY),
            _ => (0.02, SHARED_DECAY),
        };
        let weights = dice.map_or(ZERO.0, |dice| std::array::from_fn(|_| noise(dice, reach)));
        Self { weights, gradient: ZERO.0, moments: Moments::new(CHANNELS), decay }
    }
}

struct Recipe {
    /// What the parts are added to: zero, or the vector that training goes on from.
    base: Vector,
    parts: [usize; PARTS],
    /// A line without stones is kept at or below zero. Far from all stones a cell then has no
    /// features, and the network suits a board of any size.
    is_bare: bool,
}

pub struct Lines {
    /// For each code, its vector's number in blue's view and in red's.
    views: Vec<[u16; 2]>,
    recipes: Vec<Recipe>,
    parts: Vec<Part>,
    pub sums: Vec<Aligned>,
    pub gradients: Vec<Aligned>,
}

impl Lines {
    pub fn random(dice: &mut Dice) -> Self {
        Self::new(&vec![ZERO.0; Weights::codes().count()], Some(dice))
    }

    /// `vectors` are those of [`Weights::lines`].
    pub fn starting_at(vectors: &[Vector]) -> Self {
        Self::new(vectors, None)
    }

    fn new(bases: &[Vector], mut dice: Option<&mut Dice>) -> Self {
        let (mut numbers, mut parts, mut recipes) = (HashMap::new(), Vec::new(), Vec::new());
        for (code, &base) in Weights::codes().zip(bases) {
            let mut recipe = Recipe { base, parts: [0; PARTS], is_bare: code == code.recolored() };
            for (number, likeness) in recipe.parts.iter_mut().zip(Likeness::all_of(code)) {
                *number = numbers.get(&likeness).copied().unwrap_or(parts.len());
                if *number == parts.len() {
                    parts.push(Part::new(&likeness, dice.as_deref_mut()));
                    numbers.insert(likeness, *number);
                }
            }
            recipes.push(recipe);
        }
        let blank = vec![ZERO; recipes.len()];
        let mut lines =
            Self { views: views(), recipes, parts, sums: blank.clone(), gradients: blank };
        lines.add_up();
        lines
    }

    pub fn views(&self, code: Code) -> [u16; 2] {
        self.views[code.index()]
    }

    pub fn vectors(&self) -> Vec<Vector> {
        self.sums.iter().map(|sum| sum.0).collect()
    }

    /// Takes one step against the gradients, and clears them.
    pub fn descend(&mut self, rate: f32) {
        for ((recipe, sum), gradient) in
            self.recipes.iter().zip(&self.sums).zip(&mut self.gradients)
        {
            let mut gradient = std::mem::replace(gradient, ZERO).0;
            if recipe.is_bare {
                let at_ceiling = gradient.iter_mut().zip(sum.0).filter(|&(_, sum)| sum == 0.0);
                at_ceiling.for_each(|(gradient, _)| *gradient = gradient.max(0.0));
            }
            recipe.parts.iter().for_each(|&part| add(&mut self.parts[part].gradient, &gradient));
        }
        for Part { weights, gradient, moments, decay } in &mut self.parts {
            moments.descend(weights, gradient, rate, *decay);
        }
        self.add_up();
    }

    fn add_up(&mut self) {
        for (recipe, sum) in self.recipes.iter().zip(&mut self.sums) {
            let mut total = recipe.base;
            recipe.parts.iter().for_each(|&part| add(&mut total, &self.parts[part].weights));
            sum.0 = if recipe.is_bare { total.map(|number| number.min(0.0)) } else { total };
        }
    }
}

fn views() -> Vec<[u16; 2]> {
    let mut views = vec![[0; 2]; CODES];
    for (number, code) in (0..).zip(Weights::codes()) {
        for code in [code, code.mirrored()] {
            views[code.index()][0] = number;
            views[code.recolored().index()][1] = number;
        }
    }
    views
}
