//! The three lists in `data/`: one word a line, under headings such as `[animals]`.

use games_core::lang::Lang;

use crate::rules::{Category, Source, WordList};

/// Every word of a source, built in or not, without the clues.
pub fn all(source: &Source) -> WordList {
    match source {
        &Source::BuiltIn { lang, category } => built_in(lang, category),
        Source::Own(list) => list.words(),
    }
}

/// The words of one category, or of all.
pub fn built_in(lang: Lang, category: Option<Category>) -> WordList {
    let text = lang.pick(
        include_str!(concat!(env!("DATA_DIR"), "/cs.txt")),
        include_str!(concat!(env!("DATA_DIR"), "/sk.txt")),
        include_str!(concat!(env!("DATA_DIR"), "/en.txt")),
    );
    let mut words = Vec::new();
    for (heading, lines) in text.split('[').filter_map(|section| section.split_once(']')) {
        if category.is_none_or(|category| category.name(Lang::En) == heading) {
            words.extend(lines.split_whitespace().map(|word| word.parse().expect("it is a word")));
        }
    }
    words.try_into().expect("every category has words")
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
}
