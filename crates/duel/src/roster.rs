//! The creatures to choose from: the built-in ones, or those of a file.

use std::path::Path;

use anyhow::{Context, ensure};
use games_core::lang::Lang;
use games_core::text::{compose, fold, nearest, quote};
use games_core::{cli, files};

use crate::rules::{AtMost, Species, check_names};

const BUILT_IN: &str = include_str!(concat!(env!("DATA_DIR"), "/roster.json"));
const MAX_CREATURES: usize = 1_000;

/// At least one creature, each fit to fight.
#[derive(Debug)]
pub struct Roster(Vec<Species>);

impl Roster {
    /// The roster in the file, or without one the built-in roster.
    pub fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        match path {
            None => Self::parse(BUILT_IN),
            Some(path) => {
                Self::parse(&files::read_text(path)?).with_context(|| path.display().to_string())
            }
        }
    }

    fn parse(json: &str) -> anyhow::Result<Self> {
        let AtMost::<Species, MAX_CREATURES>(mut creatures) = files::parse_json(json)?;
        ensure!(!creatures.is_empty(), "the roster has no creature");
        for creature in &mut creatures {
            let attacks = creature.attacks.iter_mut().map(|attack| &mut attack.name);
            attacks.chain([&mut creature.name]).for_each(|name| *name = compose(name.trim()));
        }
        let roster = Self(creatures);
        check_names("creature", roster.names())?;
        roster.0.iter().try_for_each(Species::check)?;
        Ok(roster)
    }

    pub fn creatures(&self) -> &[Species] {
        &self.0
    }

    /// The creature with this name or number.
    pub fn find(&self, choice: &str) -> Option<&Species> {
        let number = number_of(choice, self.names())?;
        self.0.get(number.checked_sub(1)?)
    }

    /// The likeliest meaning of a name that was not found.
    pub fn suggest(&self, name: &str) -> Option<&str> {
        nearest(name, self.names()).first().copied()
    }

    /// The two creatures that the command line names.
    pub fn pair(&self, [one, other]: [&str; 2]) -> anyhow::Result<[Species; 2]> {
        let find = |name| self.find(name).cloned().ok_or_else(|| self.unknown(name));
        Ok([find(one)?, find(other)?])
    }

    fn unknown(&self, name: &str) -> anyhow::Error {
        const MOST_LISTED: usize = 12;
        let mend = match self.suggest(name) {
            Some(known) => format!("did you mean {}?", quote(known)),
            None if self.0.len() > MOST_LISTED => "'duel list' shows them all".to_owned(),
            None => format!("it has {}", Lang::En.list(self.names())),
        };
        cli::wrong_call(format!("the roster has no creature {}; {mend}", quote(name)))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|creature| creature.name.as_str())
    }
}

/// The number, from 1, that an answer to a menu stands for. It may be past the end of the menu.
pub fn number_of<'a>(answer: &str, mut menu: impl Iterator<Item = &'a str>) -> Option<usize> {
    let key = fold(answer);
    key.parse().ok().or_else(|| menu.position(|name| fold(name) == key).map(|index| index + 1))
}

#[cfg(test)]
mod tests {
    use games_core::play::Game;

    use super::*;
    use crate::rules::testing::{setup, start};

    #[test]
    fn fuzzed_rosters_are_refused_or_can_be_played() {
        let small = r#"[{"name":"Imp","health":20,"energy":10,"attacks":[
            {"name":"Jab","strength":5,"energy":2,"possibility":0.9}]}]"#;
        test_support::fuzz::run(3000, &[BUILT_IN, small], |bytes| {
            let Ok(roster) = files::decode(bytes).and_then(|text| Roster::parse(&text)) else {
                return;
            };
            for creature in roster.creatures() {
                let mut game = start(&setup([creature.clone(), roster.0[0].clone()], 10), 1);
                let (index, _) = creature.affordable(creature.energy).next().unwrap();
                game.play(&(index + 1)).unwrap();
            }
        });
    }
}
