//! The questions that make a creature. Each is asked until its answer will do.

use std::ops::RangeInclusive;

use games_core::play::{Console, Message, Stop};
use games_core::text::fold;

use super::answers;
use crate::messages::Messages;
use crate::roster::Roster;
use crate::rules::{Attack, MAX_ATTACKS, MAX_POINTS, RuleSet, Species};

pub struct Interview<'a> {
    pub console: &'a mut Console,
    pub say: Messages,
    pub rules: RuleSet,
    pub built_in: &'a Roster,
    /// The creatures that the file already has.
    pub own: &'a Roster,
}

enum Effect {
    None,
    Heal,
    Drain,
    Stun,
}

impl Interview<'_> {
    pub fn species(&mut self) -> Result<Species, Stop> {
        let (say, others) = (self.say, self.built_in.creatures());
        let name = self.name()?;
        let usual = span(others.iter().map(|species| species.health));
        let health = self.number(&say.ask_health(&usual), 1..=MAX_POINTS)?;
        let usual = span(others.iter().map(|species| species.energy));
        let energy = self.number(&say.ask_energy(&usual), 0..=MAX_POINTS)?;
        let mut attacks = Vec::new();
        while attacks.len() < MAX_ATTACKS
            && let Some(name) = self.attack_name(&attacks)?
        {
            attacks.push(self.attack(name, energy)?);
        }
        Ok(Species { name, health, energy, attacks, art: Vec::new() })
    }

    fn name(&mut self) -> Result<String, Stop> {
        let Self { say, built_in, own, .. } = *self;
        ask(self.console, say.ask_name(), |line| {
            new_name(line, built_in.has(line) || own.has(line), say)
        })
    }

    /// `None` once there are enough, for which one will do.
    fn attack_name(&mut self, attacks: &[Attack]) -> Result<Option<String>, Stop> {
        let say = self.say;
        ask(self.console, &say.ask_attack_name(attacks.len() + 1), |line| {
            if line.is_empty() && !attacks.is_empty() {
                return Ok(None);
            }
            let is_taken = attacks.iter().any(|attack| fold(&attack.name) == fold(line));
            new_name(line, is_taken, say).map(Some)
        })
    }

    fn attack(&mut self, name: String, max_energy: u32) -> Result<Attack, Stop> {
        let say = self.say;
        let others = self.built_in.creatures().iter().flat_map(|species| &species.attacks);
        let usual = span(others.map(|attack| attack.strength));
        let strength = self.number(&say.ask_strength(&usual), 1..=MAX_POINTS)?;
        let possibility = ask(self.console, say.ask_possibility(), |line| {
            answers::possibility(line).ok_or_else(|| say.not_a_possibility().to_owned())
        })?;
        let energy = self.number(&say.ask_cost(max_energy), 0..=max_energy)?;
        let mut attack = Attack { name, strength, energy, possibility, ..Attack::default() };
        match self.effect()? {
            Effect::None => {}
            Effect::Heal => {
                attack.heal = self.number(&say.ask_heal(strength - 1), 0..=strength - 1)?
            }
            Effect::Drain => attack.drain = self.number(say.ask_drain(), 0..=MAX_POINTS)?,
            Effect::Stun => attack.stun = true,
        }
        Ok(attack)
    }

    fn effect(&mut self) -> Result<Effect, Stop> {
        let say = self.say;
        match self.rules {
            RuleSet::Classic => Ok(Effect::None),
            RuleSet::Tactical => ask(self.console, say.ask_effect(), |line| match line {
                "" | "0" => Ok(Effect::None),
                "1" => Ok(Effect::Heal),
                "2" => Ok(Effect::Drain),
                "3" => Ok(Effect::Stun),
                _ => Err(say.not_an_effect().to_owned()),
            }),
        }
    }

    fn number(&mut self, question: &str, allowed: RangeInclusive<u32>) -> Result<u32, Stop> {
        let say = self.say;
        ask(self.console, question, |line| {
            let number = answers::whole_number(line).filter(|number| allowed.contains(number));
            number.ok_or_else(|| say.not_in_range(&allowed))
        })
    }
}

/// `duel new` has no `--json`, so its questions and refusals need only their words.
fn ask<T>(
    console: &mut Console,
    question: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<T, Stop> {
    console.ask(&Message::new("", question), |line| read(line).map_err(|why| Message::new("", why)))
}

fn new_name(line: &str, is_taken: bool, say: Messages) -> Result<String, String> {
    if !answers::is_name(line) {
        Err(say.not_a_name())
    } else if is_taken {
        Err(say.name_is_taken(line))
    } else {
        Ok(line.to_owned())
    }
}

/// From the least of the numbers to the greatest.
fn span(numbers: impl Iterator<Item = u32> + Clone) -> RangeInclusive<u32> {
    numbers.clone().min().unwrap_or(0)..=numbers.max().unwrap_or(0)
}
