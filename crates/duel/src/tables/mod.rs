//! Everything that is laid out in columns: the state of a match, the menus and the reports.

mod columns;
mod menu;
mod moves;
mod reports;
mod status;

use games_core::lang::Lang;

use crate::lore;
use crate::messages::Messages;
use crate::rules::{Arena, RuleSet, Species, names_of};

/// Two things stand side by side only if they fit in so many columns.
const SCREEN_WIDTH: usize = 80;

#[derive(Clone, Copy)]
pub struct Tables {
    pub say: Messages,
    /// A person is watching, and gets pictures, bars and marks that a script would trip over.
    pub on_terminal: bool,
    pub rules: RuleSet,
}

impl Tables {
    /// Whether scripts rely on this output staying as the first release printed it.
    fn is_frozen(self) -> bool {
        match self.rules {
            RuleSet::Classic => !self.on_terminal,
            RuleSet::Tactical => false,
        }
    }

    /// The language of the built-in creatures' and attacks' names.
    pub fn lang_of_names(self) -> Lang {
        if self.is_frozen() { Lang::En } else { self.say.0 }
    }

    pub fn creature_name(self, species: &Species) -> &str {
        lore::creature_name(species, self.lang_of_names())
    }

    pub fn attack_name<'a>(self, species: &Species, attack: &'a str) -> &'a str {
        lore::attack_name(species, attack, self.lang_of_names())
    }

    /// What two opponents are called.
    pub fn names(self, arena: &Arena) -> [String; 2] {
        names_of(arena.creatures.each_ref().map(|species| self.creature_name(species)))
    }

    pub fn possibility(self, possibility: f64) -> String {
        if self.on_terminal {
            self.say.possibility_in_percent(possibility)
        } else {
            self.say.possibility(possibility)
        }
    }
}

/// `2 -- Static field`, in a list of `count`.
fn entry(number: usize, count: usize, name: &str) -> String {
    format!("{number:>digits$} -- {name}", digits = count.to_string().len())
}
