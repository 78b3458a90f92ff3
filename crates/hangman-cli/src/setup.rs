//! Where the words of a game come from, and the choice of one for each round.

use std::borrow::Cow;
use std::collections::BTreeSet;

use games_core::dice::Dice;
use games_core::lang::Lang;
use serde::{Deserialize, Serialize};

use crate::rules::{Accents, View, Word};
use crate::words::{Category, Difficulty, WordList, built_in};

/// What holds for every word of a game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub source: Source,
    pub chooser: Chooser,
    pub difficulty: Option<Difficulty>,
    pub accents: Accents,
}

/// The list that words are drawn from, and that hints are judged by.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Source {
    BuiltIn {
        lang: Lang,
        category: Option<Category>,
    },
    /// Kept whole, so that a saved game needs no other file.
    Own(WordList),
}

/// Who thinks of the word.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chooser {
    Computer,
    Evil,
    SecondPlayer,
}

/// The words that one round hides: a single one unless the chooser is evil.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    pub words: WordList,
}

impl From<Word> for Deal {
    fn from(word: Word) -> Self {
        Self { words: word.into() }
    }
}

impl Source {
    pub fn words(&self) -> Cow<'_, WordList> {
        match self {
            &Self::BuiltIn { lang, category } => Cow::Owned(built_in(lang, category)),
            Self::Own(words) => Cow::Borrowed(words),
        }
    }
}

impl Setup {
    /// Draws from the list for the round after those `earlier`. No word comes again until all have
    /// had their turn.
    pub fn deal<'a>(&self, mut dice: Dice, earlier: impl IntoIterator<Item = &'a Deal>) -> Deal {
        let list = self.source.words();
        let pool = match self.difficulty {
            Some(difficulty) => difficulty.select(&list, self.accents),
            None => list.iter().collect(),
        };
        if self.chooser == Chooser::Evil {
            let blanks = View::of(pool[dice.below(pool.len())], self.accents);
            let alike: Vec<Word> =
                pool.into_iter().filter(|word| blanks.fits(word)).cloned().collect();
            return Deal { words: alike.try_into().expect("a word fits its own blanks") };
        }
        let earlier: Vec<&Word> = earlier.into_iter().map(|deal| &deal.words[0]).collect();
        // Fewer than the pool holds, so that a word is always left.
        let used: BTreeSet<&Word> =
            earlier.iter().rev().take(earlier.len() % pool.len()).copied().collect();
        let fresh: Vec<&Word> = pool.into_iter().filter(|word| !used.contains(word)).collect();
        fresh[dice.below(fresh.len())].clone().into()
    }
}

#[cfg(test)]
mod tests {
    use games_core::dice::Seed;

    use super::*;

    #[test]
    fn every_word_comes_once_before_any_comes_again() {
        let setup = Setup {
            source: Source::Own("ant\nbee\ncat\ndog\neel".parse().unwrap()),
            chooser: Chooser::Computer,
            difficulty: None,
            accents: Accents::Ignored,
        };
        let mut deals = Vec::new();
        for round in 0..15 {
            deals.push(setup.deal(Seed::new(1).dice("test", round, 0), &deals));
        }
        for turn in deals.chunks(5) {
            assert_eq!(turn.iter().map(|deal| &deal.words[0]).collect::<BTreeSet<_>>().len(), 5);
        }
    }
}
