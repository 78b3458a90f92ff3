//! The vectors of the lines while they learn.
//!
//! Most lines are rare, so each vector is the sum of parts that similar lines share, and of a part
//! of its own, which is pulled towards zero. Only the sums are saved.

use std::collections::HashMap;

use games_core::dice::Dice;
use gomoku_cli::engine::network::{CHANNELS, CODES, Code, Neighbor, Weights};

use super::adam::Moments;
use super::noise;

pub type Vector = [f32; CHANNELS];

const PARTS: usize = 8;
const SHARED_DECAY: f32 = 0.01;
const OWN_DECAY: f32 = 0.3;

type Halves = [[Neighbor; 4]; 2];

/// What lines must have in common to share a part.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    /// The cells that a colour can use, up to the first that it cannot.
    Room(Neighbor, Halves),
    /// The most stones that a colour has in one window of five, and how many such windows.
    Strength(Neighbor, (usize, usize)),
    BothStrengths([(usize, usize); 2]),
    /// The two nearest cells on each side.
    Nearest(Halves),
    Edges(Halves),
    Itself(Code),
}

impl Likeness {
    fn all_of(code: Code) -> [Self; PARTS] {
        use Neighbor::{Blue, Edge, Empty, Red};
        let halves = code.neighbors();
        let reduced = |keep: &dyn Fn(&[Neighbor; 4], usize) -> Neighbor| {
            let mut halves =
                halves.map(|half| std::array::from_fn(|distance| keep(&half, distance)));
            halves.sort();
            halves
        };
        let room = |color| {
            reduced(&|half, distance| {
                let open = half[..=distance].iter().all(|&cell| cell == color || cell == Empty);
                if open { half[distance] } else { Edge }
            })
        };
        let strength = |color| strength(room(color), color);
        [
            Self::Room(Blue, room(Blue)),
            Self::Room(Red, room(Red)),
            Self::Strength(Blue, strength(Blue)),
            Self::Strength(Red, strength(Red)),
            Self::BothStrengths([Blue, Red].map(strength)),
            Self::Nearest(reduced(&|half, distance| {
                if distance < 2 { half[distance] } else { Empty }
            })),
            Self::Edges(reduced(&|half, distance| {
                if half[distance] == Edge { Edge } else { Empty }
            })),
            Self::Itself(code),
        ]
    }
}

fn strength([behind, ahead]: Halves, color: Neighbor) -> (usize, usize) {
    let line: Vec<Neighbor> = behind.into_iter().rev().chain(ahead).collect();
    let windows = line.windows(4).filter(|window| !window.contains(&Neighbor::Edge));
    let counts: Vec<usize> =
        windows.map(|window| window.iter().filter(|&&cell| cell == color).count()).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    (most, counts.iter().filter(|&&count| count == most).count())
}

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

struct Recipe {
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
        let (mut numbers, mut parts, mut recipes) = (HashMap::new(), Vec::new(), Vec::new());
        let mut views = vec![[0; 2]; CODES];
        for (number, code) in (0..).zip(Weights::codes()) {
            for code in [code, code.mirrored()] {
                views[code.index()][0] = number;
                views[code.recolored().index()][1] = number;
            }
            let shares = Likeness::all_of(code).map(|likeness| {
                let (reach, decay) = match likeness {
                    Likeness::Itself(_) => (0.0, OWN_DECAY),
                    Likeness::Strength(..) => (0.15, SHARED_DECAY),
                    _ => (0.02, SHARED_DECAY),
                };
                *numbers.entry(likeness).or_insert_with(|| {
                    let weights = std::array::from_fn(|_| noise(dice, reach));
                    parts.push(Part {
                        weights,
                        gradient: [0.0; CHANNELS],
                        moments: Moments::new(CHANNELS),
                        decay,
                    });
                    parts.len() - 1
                })
            });
            recipes.push(Recipe { parts: shares, is_bare: code == code.recolored() });
        }
        let blank = vec![ZERO; recipes.len()];
        let mut lines = Self { views, recipes, parts, sums: blank.clone(), gradients: blank };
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
            let mut total = [0.0; CHANNELS];
            recipe.parts.iter().for_each(|&part| add(&mut total, &self.parts[part].weights));
            sum.0 = if recipe.is_bare { total.map(|number| number.min(0.0)) } else { total };
        }
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], term: &[f32; N]) {
    add_scaled(sum, term, 1.0);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], term: &[f32; N], factor: f32) {
    // Working on copies shows the compiler that nothing overlaps, so that it vectorises.
    let (mut result, term) = (*sum, *term);
    for at in 0..N {
        result[at] += factor * term[at];
    }
    *sum = result;
}
