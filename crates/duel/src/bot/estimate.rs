//! Odds for a pair that is too large to solve: a short search that ends in a race.
//!
//! In the race each creature deals as much damage as its energy allows, and the one that needs fewer
//! turns is the likelier to win. Only `+ - * /` and square roots are used, because only they give
//! the same bits on every machine.

use super::arena::{Arena, Position};

/// Positions at the end of a search when a creature may soon fall, and when neither can.
const NEAR_LEAVES: usize = 2_000;
const FAR_LEAVES: usize = 40;

/// The end is far while neither creature can fall within so many hits.
const FAR_HITS: u32 = 20;

/// Turns that a [`Pace`] plans; later ones are taken to go on at the same rate.
const HORIZON: usize = 96;

/// The most energies that a [`Pace`] plans for; it interpolates between them.
const MAX_STEPS: u32 = 512;

pub struct Estimate([Pace; 2]);

impl Estimate {
    pub fn new(arena: &Arena) -> Self {
        Self([0, 1].map(|side| Pace::new(arena, side)))
    }

    /// The turns to search after the one at `root`.
    pub fn depth(arena: &Arena, root: Position) -> usize {
        let is_far = [0, 1].into_iter().all(|side| {
            let attacks = &arena.creatures[side].attacks;
            attacks.iter().all(|attack| root.health[1 - side] / attack.strength >= FAR_HITS)
        });
        let most_leaves = if is_far { FAR_LEAVES } else { NEAR_LEAVES };
        let leaves = (1..).scan(1, |leaves, turn| {
            *leaves *= 2 * arena.creatures[(root.turn + turn) % 2].attacks.len();
            Some(*leaves)
        });
        leaves.take_while(|&leaves| leaves <= most_leaves).count()
    }

    /// The chance of the creature on turn, in a position that has no outcome yet.
    pub fn chance(&self, arena: &Arena, at: Position, depth: usize) -> f64 {
        if depth == 0 {
            return self.race(arena, at);
        }
        let next = |next| self.chance(arena, next, depth - 1);
        let chances = arena.attacks(at).map(|(_, attack)| arena.chance_with(at, attack, next));
        chances.reduce(f64::max).unwrap_or_else(|| 1.0 - next(arena.after_rest(at)))
    }

    fn race(&self, arena: &Arena, at: Position) -> f64 {
        let (me, rival) = (at.turn, 1 - at.turn);
        let mine = self.0[me].run(at.energy[me], at.health[rival]);
        let theirs = self.0[rival].run(arena.regenerated(rival, at.energy[rival]), at.health[me]);
        // Being on turn is worth half a turn.
        let sooner = above_zero(theirs.turns - mine.turns + 0.5, mine.variance + theirs.variance);
        let (i_can, they_can) = (mine.chance_to_finish, theirs.chance_to_finish);
        i_can * (1.0 - they_can + they_can * sooner) + 0.5 * (1.0 - i_can) * (1.0 - they_can)
    }
}

/// How fast a creature can deal damage if nothing hits back.
struct Pace {
    /// For each step of energy, the most damage to expect in 0 to [`HORIZON`] turns.
    damage: Vec<[f64; HORIZON + 1]>,
    energy_per_step: f64,
    /// The damage of a turn in the long run.
    rate: f64,
    /// The variance of the damage, for each point of it.
    spread: f64,
    /// The most damage that a point of energy buys, if energy never comes back.
    finite_yield: Option<f64>,
}

/// What it takes a creature to bring the other down.
struct Run {
    turns: f64,
    variance: f64,
    chance_to_finish: f64,
}

impl Pace {
    fn new(arena: &Arena, side: usize) -> Self {
        let (creature, health) = (&arena.creatures[side], arena.creatures[1 - side].health);
        let steps = creature.energy.clamp(1, MAX_STEPS);
        let yields = creature
            .affordable(creature.energy)
            .map(|(_, attack)| attack.expected_damage(health) / f64::from(attack.energy));
        let best_yield = yields.fold(0.0, f64::max);
        let mut pace = Self {
            damage: vec![[0.0; HORIZON + 1]; steps as usize + 1],
            energy_per_step: f64::from(creature.energy.max(1)) / f64::from(steps),
            rate: 0.0,
            spread: 0.0,
            finite_yield: (arena.regen.is_off() && best_yield.is_finite()).then_some(best_yield),
        };
        let best_attack = |pace: &Self, energy: u32, turns: usize| {
            let plans = creature.affordable(energy).map(|(_, attack)| {
                let later = pace.within(arena.regenerated(side, energy - attack.energy), turns - 1);
                (attack.expected_damage(health) + later, attack)
            });
            plans.max_by(|one, other| one.0.total_cmp(&other.0))
        };
        for turns in 1..=HORIZON {
            for step in 0..=steps as usize {
                let energy =
                    ((step as f64 * pace.energy_per_step).round() as u32).min(creature.energy);
                let rested = || pace.within(arena.regenerated(side, energy), turns - 1);
                let best = best_attack(&pace, energy, turns).map_or_else(rested, |(best, _)| best);
                pace.damage[step][turns] = best;
            }
        }

        let (mut energy, mut variance) = (creature.energy, 0.0);
        for turns in (1..=HORIZON).rev() {
            if let Some((_, attack)) = best_attack(&pace, energy, turns) {
                let strength = f64::from(attack.strength.min(health));
                variance += attack.expected_damage(health) * strength * (1.0 - attack.possibility);
                energy -= attack.energy;
            }
            energy = arena.regenerated(side, energy);
        }
        let [half, whole] = [HORIZON / 2, HORIZON].map(|turns| pace.within(creature.energy, turns));
        // A creature that needs longer than the horizon to recover is slow, but has not stopped.
        let slowest = (whole / (20 * HORIZON) as f64).max(1e-12);
        let rate = ((whole - half) / (HORIZON / 2) as f64).max(slowest);
        Self { rate, spread: variance / whole.max(f64::MIN_POSITIVE), ..pace }
    }

    fn within(&self, energy: u32, turns: usize) -> f64 {
        let place = f64::from(energy) / self.energy_per_step;
        let step = (place as usize).min(self.damage.len() - 2);
        let [below, above] = [step, step + 1].map(|step| self.damage[step][turns]);
        below + (above - below) * (place - step as f64)
    }

    fn run(&self, energy: u32, health: u32) -> Run {
        let health = f64::from(health);
        let falls_within = (1..=HORIZON).find(|&turns| self.within(energy, turns) >= health);
        let turns = match falls_within {
            Some(turns) => {
                let [before, after] = [turns - 1, turns].map(|turns| self.within(energy, turns));
                turns as f64 - (after - health) / (after - before)
            }
            None => HORIZON as f64 + (health - self.within(energy, HORIZON)) / self.rate,
        };
        let chance_to_finish = self.finite_yield.map_or(1.0, |damage_per_energy| {
            let damage = f64::from(energy) * damage_per_energy;
            above_zero(damage - health + 0.5, damage * self.spread)
        });
        // The last blow takes a whole turn, however little of it is needed.
        Run {
            turns: turns.max(1.0),
            variance: turns * turns * self.spread / health,
            chance_to_finish,
        }
    }
}

/// Roughly the chance that a normal variable is positive. The tails are fatter than the real ones,
/// so that a better attack still looks better when the match is as good as decided.
fn above_zero(mean: f64, variance: f64) -> f64 {
    let slope = 0.43 * mean.abs() / (variance + 0.1).sqrt();
    let root = slope + (slope * slope + 1.0).sqrt();
    let tail = 1.0 / (1.0 + root * root * root * root);
    if mean > 0.0 { 1.0 - tail } else { tail }
}
