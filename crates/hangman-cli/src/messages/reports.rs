//! The words of `categories` and `solve`.

use super::Messages;
use crate::solver::Survey;

impl Messages {
    pub fn word_count(self, words: usize) -> String {
        let Self(lang) = self;
        let nouns = lang.pick(
            ["slovo", "slova", "slov"],
            ["slovo", "slová", "slov"],
            ["word", "words", "words"],
        );
        lang.count(words, nouns)
    }

    /// The rows of `solve`: labels and values.
    pub fn survey(self, survey: Survey, lives: usize) -> [(&'static str, String); 5] {
        let Self(lang) = self;
        let percent = lang.percent(survey.win_rate(), 2);
        [
            (lang.pick("Slova", "Slová", "Words"), survey.words.to_string()),
            (lang.pick("Životy", "Životy", "Lives"), lives.to_string()),
            (lang.pick("Výhry", "Výhry", "Won"), format!("{} ({percent})", survey.won)),
            (lang.pick("Prohry", "Prehry", "Lost"), survey.lost().to_string()),
            (
                lang.pick("Chyby na slovo", "Chyby na slovo", "Mistakes per word"),
                lang.decimal(format_args!("{:.2}", survey.mean_mistakes())),
            ),
        ]
    }
}
