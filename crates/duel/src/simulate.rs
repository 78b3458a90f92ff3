//! Many matches between two levels of the computer.

use std::num::NonZeroU16;

use games_core::dice::{Dice, Seed};
use games_core::simulate;
use serde::Serialize;

use crate::bot::Bot;
use crate::rules::{Action, Arena, Level, MAX_TURNS, Outcome, Position};

pub const MAX_MATCHES: u64 = 1_000_000_000_000;

#[derive(Debug, Serialize)]
pub struct Tally {
    pub matches: u64,
    pub wins: [u64; 2],
    pub draws: u64,
    pub creatures: [String; 2],
    pub levels: [Level; 2],
    /// False if `perfect` had only estimates to play by.
    pub exact: bool,
    pub seed: Seed,
}

pub fn run(
    bot: &Bot,
    levels: [Level; 2],
    matches: u64,
    seed: Seed,
    threads: Option<NonZeroU16>,
) -> anyhow::Result<Tally> {
    // This solves the pair, before there are threads to wait for it.
    let exact = !levels.contains(&Level::Perfect) || bot.odds().is_exact();
    let wins = simulate::run(matches, seed, threads, |matches, dice| {
        let mut wins = vec![0; 2];
        for number in matches {
            // Taking turns to begin is what chance would do, without its noise.
            if let Outcome::Win(side) = play(bot, levels, (number % 2) as usize, dice) {
                wins[side] += 1;
            }
        }
        wins
    })?;
    let (wins, draws) = ([wins[0], wins[1]], matches - wins[0] - wins[1]);
    let creatures = bot.arena().names();
    Ok(Tally { matches, wins, draws, creatures, levels, exact, seed })
}

fn play(bot: &Bot, levels: [Level; 2], first: usize, dice: &mut Dice) -> Outcome {
    let arena = bot.arena();
    let mut at = arena.start(first);
    for _ in 0..MAX_TURNS {
        let action = bot.choose(levels[at.turn], at, dice);
        at = roll_turn(arena, at, action, dice);
        if let Some(outcome) = arena.outcome(at) {
            return outcome;
        }
    }
    Outcome::Draw
}

/// The position after an action, with the dice deciding whether an attack hits.
pub fn roll_turn(arena: &Arena, at: Position, action: Action, dice: &mut Dice) -> Position {
    let is_hit = arena.attack(at.turn, action).is_some_and(|it| dice.chance(it.possibility));
    arena.turn(at, action, is_hit).next
}
