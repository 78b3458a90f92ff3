//! The kinds of built-in words.

use std::str::FromStr;

use games_core::lang::Lang;
use games_core::text::fold;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Animals,
    Body,
    Clothes,
    Food,
    Home,
    Nature,
    People,
    Play,
    School,
    Tools,
    Travel,
}

impl Category {
    pub const ALL: [Self; 11] = [
        Self::Animals,
        Self::Body,
        Self::Clothes,
        Self::Food,
        Self::Home,
        Self::Nature,
        Self::People,
        Self::Play,
        Self::School,
        Self::Tools,
        Self::Travel,
    ];

    /// The name in any language will do for `--category`; the English one is used in files.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Animals => lang.pick("zvířata", "zvieratá", "animals"),
            Self::Body => lang.pick("tělo", "telo", "body"),
            Self::Clothes => lang.pick("oblečení", "oblečenie", "clothes"),
            Self::Food => lang.pick("jídlo", "jedlo", "food"),
            Self::Home => lang.pick("domov", "domov", "home"),
            Self::Nature => lang.pick("příroda", "príroda", "nature"),
            Self::People => lang.pick("lidé", "ľudia", "people"),
            Self::Play => lang.pick("zábava", "zábava", "play"),
            Self::School => lang.pick("škola", "škola", "school"),
            Self::Tools => lang.pick("nářadí", "náradie", "tools"),
            Self::Travel => lang.pick("cestování", "cestovanie", "travel"),
        }
    }

    fn is_called(self, name: &str) -> bool {
        [Lang::Cs, Lang::Sk, Lang::En].into_iter().any(|lang| fold(self.name(lang)) == fold(name))
    }
}

impl FromStr for Category {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|category| category.is_called(text)).ok_or_else(|| {
            let names = Self::ALL.map(|category| category.name(Lang::En));
            format!("the categories are {}", Lang::En.list(names))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_game_calls_a_category_by_its_english_name() {
        for category in Category::ALL {
            assert_eq!(serde_json::to_value(category).unwrap(), category.name(Lang::En));
        }
    }
}
