//! What the built-in creatures look like, and what they are called in Czech and Slovak.
//!
//! All else knows a creature or an attack by its English name, and so do JSON and saved games.

use std::sync::LazyLock;

use games_core::lang::Lang;
use games_core::text::fold;
use serde::Deserialize;

use crate::rules::Species;

static LORE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let json = include_str!(concat!(env!("DATA_DIR"), "/lore.json"));
    serde_json::from_str(json).expect("the built-in lore is valid")
});

/// The picture of a creature that has none of its own.
#[rustfmt::skip]
const STRANGER: [&str; 5] = [
    r"   \\   //",
    r"  .-'---'-.",
    r" (  o   O  )",
    r" (  \vvv/  )",
    r"  '-^---^-'",
];

#[derive(Deserialize)]
struct Entry {
    name: Name,
    attacks: Vec<Name>,
    art: Vec<String>,
}

#[derive(Deserialize)]
struct Name {
    en: String,
    cs: String,
    sk: String,
}

impl Name {
    fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.cs, &self.sk, &self.en)
    }

    fn matches(&self, typed: &str) -> bool {
        [&self.en, &self.cs, &self.sk].into_iter().any(|name| fold(name) == fold(typed))
    }
}

fn entry(species: &Species) -> Option<&'static Entry> {
    LORE.iter().find(|entry| entry.name.en == species.name)
}

fn attack_entry(species: &Species, attack: &str) -> Option<&'static Name> {
    entry(species)?.attacks.iter().find(|name| name.en == attack)
}

pub fn creature_name(species: &Species, lang: Lang) -> &str {
    entry(species).map_or(&species.name, |entry| entry.name.get(lang))
}

pub fn attack_name<'a>(species: &Species, attack: &'a str, lang: Lang) -> &'a str {
    attack_entry(species, attack).map_or(attack, |name| name.get(lang))
}

/// Whether this is a built-in creature's name in any language.
pub fn is_name_of(species: &Species, typed: &str) -> bool {
    entry(species).is_some_and(|entry| entry.name.matches(typed))
}

/// Whether this is a built-in attack's name in any language.
pub fn is_name_of_attack(species: &Species, attack: &str, typed: &str) -> bool {
    attack_entry(species, attack).is_some_and(|name| name.matches(typed))
}

/// The lines of a creature's picture, unsanitized.
pub fn art(species: &Species) -> Vec<&str> {
    match entry(species) {
        _ if !species.art.is_empty() => species.art.iter().map(String::as_str).collect(),
        Some(entry) => entry.art.iter().map(String::as_str).collect(),
        None => STRANGER.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roster::Roster;
    use crate::rules::RuleSet;

    #[test]
    fn every_built_in_creature_and_attack_has_its_lore() {
        for rules in [RuleSet::Classic, RuleSet::Tactical] {
            for species in Roster::built_in(rules).creatures() {
                assert_eq!(entry(species).unwrap().art.len(), STRANGER.len());
                for attack in &species.attacks {
                    assert!(attack_entry(species, &attack.name).is_some(), "{attack}");
                }
            }
        }
    }
}
