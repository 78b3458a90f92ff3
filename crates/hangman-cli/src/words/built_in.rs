//! The three lists in `data/`: one word a line, under headings such as `[animals]`.

use std::str::FromStr;

use games_core::lang::Lang;
use games_core::text::fold;
use serde::{Deserialize, Serialize};

use super::WordList;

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
}

impl FromStr for Category {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_meant = |category: &Self| {
            [Lang::Cs, Lang::Sk, Lang::En]
                .iter()
                .any(|&lang| fold(category.name(lang)) == fold(text))
        };
        Self::ALL.into_iter().find(is_meant).ok_or_else(|| {
            let names = Self::ALL.map(|category| category.name(Lang::En));
            format!("the categories are {}", Lang::En.list(names))
        })
    }
}

/// The words of one category, or of all.
pub fn built_in(lang: Lang, category: Option<Category>) -> WordList {
    let text = lang.pick(
        include_str!(concat!(env!("DATA_DIR"), "/cs.txt")),
        include_str!(concat!(env!("DATA_DIR"), "/sk.txt")),
        include_str!(concat!(env!("DATA_DIR"), "/en.txt")),
    );
    let sections = text.split('[').filter_map(|section| section.split_once(']'));
    let is_wanted = |name| category.is_none_or(|category| category.name(Lang::En) == name);
    let lines: String =
        sections.filter(|&(name, _)| is_wanted(name)).map(|(_, lines)| lines).collect();
    lines.parse().expect("the built-in lists are valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_has_a_thousand_words_and_each_word_one_category() {
        for lang in [Lang::Cs, Lang::Sk, Lang::En] {
            let all = built_in(lang, None);
            let sizes = Category::ALL.map(|category| built_in(lang, Some(category)).len());
            assert!(all.len() >= 1000 && sizes.iter().all(|&size| size >= 50), "{sizes:?}");
            assert_eq!(sizes.iter().sum::<usize>(), all.len());
            assert!(all.iter().flat_map(|word| word.chars()).all(|c| c.is_alphabetic()));
        }
    }

    #[test]
    fn a_saved_game_calls_a_category_by_its_english_name() {
        for category in Category::ALL {
            assert_eq!(serde_json::to_value(category).unwrap(), category.name(Lang::En));
        }
    }
}
