//! A match between two creatures: attacks in, events out.

mod bounded;
mod creature;
mod setup;

use std::fmt;

use games_core::play::{Game, Round, Status};
use serde::Serialize;
use serde_json::{Value, json};

pub use bounded::AtMost;
pub use creature::{Attack, Creature, Regen, Species, check_names};
pub use setup::{Level, Roll, Setup, names_of};

/// After so many turns a match is drawn, so that attacks that all but never hit cannot go on for ever.
pub const MAX_TURNS: u32 = 1_000_000;

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Attack { player: String, attack: String, hit: bool, target: String, damage: u32 },
    Rest { player: String },
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Illegal {
    NoSuchAttack,
    NotEnoughEnergy { attack: String, cost: u32, energy: u32 },
}

#[derive(Debug)]
pub struct Match {
    creatures: [Creature; 2],
    computers: [Option<Level>; 2],
    turn: usize,
    turns_taken: u32,
    regen: Regen,
    attacks_made: usize,
    rolls: Vec<Roll>,
    round: Round,
}

impl Match {
    pub fn creatures(&self) -> &[Creature; 2] {
        &self.creatures
    }

    /// Whose turn it is, or would be if the match went on.
    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn attacker(&self) -> &Creature {
        &self.creatures[self.turn]
    }

    pub fn defender(&self) -> &Creature {
        &self.creatures[1 - self.turn]
    }

    /// How the computer plays the creature on turn, unless a person does.
    pub fn computer(&self) -> Option<Level> {
        self.computers[self.turn]
    }

    pub fn regen(&self) -> Regen {
        self.regen
    }

    pub fn is_out_of_turns(&self) -> bool {
        self.turns_taken >= MAX_TURNS
    }

    fn roll(&mut self, possibility: f64) -> bool {
        let number = self.attacks_made;
        self.attacks_made += 1;
        match self.rolls.get(number) {
            Some(&roll) => roll == Roll::Hit,
            None => self.round.dice("roll", number as u64).chance(possibility),
        }
    }

    fn end_turn(&mut self) {
        self.turn = 1 - self.turn;
        self.turns_taken += 1;
        self.creatures[self.turn].regenerate(self.regen);
    }
}

impl Game for Match {
    const NAME: &str = "duel";
    type Setup = Setup;
    type Deal = ();
    /// The number of an attack, from 1.
    type Move = usize;
    type Event = Event;
    type Illegal = Illegal;

    fn players(setup: &Setup) -> Vec<String> {
        names_of(&setup.creatures).into()
    }

    fn planned_rounds(_: &Setup) -> Option<u64> {
        Some(1)
    }

    fn start(setup: &Setup, _: &(), round: Round) -> anyhow::Result<(Self, Vec<Event>)> {
        setup.check()?;
        let names = names_of(&setup.creatures);
        let by_chance = || round.dice("first", 0).below(2);
        let game = Self {
            creatures: [0, 1]
                .map(|side| Creature::new(names[side].clone(), &setup.creatures[side])),
            computers: setup.computers,
            turn: setup.first.map_or_else(by_chance, |first| usize::from(first) - 1),
            turns_taken: 0,
            regen: setup.regen,
            attacks_made: 0,
            rolls: setup.rolls.clone(),
            round,
        };
        Ok((game, Vec::new()))
    }

    fn status(&self) -> Status {
        let is_stalemate = self.regen.is_off() && self.creatures.iter().all(Creature::must_rest);
        match self.creatures.iter().position(Creature::is_dead) {
            Some(dead) => Status::Won(vec![1 - dead]),
            None if is_stalemate || self.is_out_of_turns() => Status::Won(Vec::new()),
            None => Status::Turn(self.turn),
        }
    }

    fn play(&mut self, number: &usize) -> Result<Vec<Event>, Illegal> {
        let attacker = self.attacker();
        let attack = number.checked_sub(1).and_then(|index| attacker.attacks.get(index));
        let attack = attack.ok_or(Illegal::NoSuchAttack)?.clone();
        if !attacker.can_pay(&attack) {
            let (cost, energy) = (attack.energy, attacker.energy);
            return Err(Illegal::NotEnoughEnergy { attack: attack.name, cost, energy });
        }
        self.creatures[self.turn].energy -= attack.energy;
        let hit = self.roll(attack.possibility);
        let damage = if hit { self.creatures[1 - self.turn].take_hit(attack.strength) } else { 0 };
        let (player, target) = (self.attacker().name.clone(), self.defender().name.clone());
        let mut events = vec![Event::Attack { player, attack: attack.name, hit, target, damage }];
        self.end_turn();
        while !self.status().is_over() && self.attacker().must_rest() {
            events.push(Event::Rest { player: self.attacker().name.clone() });
            self.end_turn();
        }
        Ok(events)
    }

    fn view(&self) -> Value {
        let mut view = self.summary();
        let attacker = self.attacker();
        let offer = |(number, attack): (usize, &Attack)| {
            let mut offer = json!(attack);
            offer["number"] = number.into();
            offer["affordable"] = attacker.can_pay(attack).into();
            offer
        };
        view["attacks"] = (1..).zip(&attacker.attacks).map(offer).collect();
        view
    }

    fn summary(&self) -> Value {
        let creatures = self.creatures.each_ref().map(|creature| {
            let Creature { name, health, max_health, energy, max_energy, .. } = creature;
            json!({
                "name": name,
                "health": health,
                "max_health": max_health,
                "energy": energy,
                "max_energy": max_energy,
            })
        });
        json!({ "creatures": creatures })
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} against {}", self.attacker(), self.defender())
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
