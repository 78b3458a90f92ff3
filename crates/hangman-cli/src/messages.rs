//! Everything that the game says, in Czech, Slovak and English.
//!
//! The player is addressed in the present tense, which has no gender.

use games_core::lang::Lang;
use games_core::play::Series;
use games_core::text::quote;

use crate::rules::{Accents, BadWord, Event, Hangman, LIVES, MAX_LENGTH, View};
use crate::setup::{Chooser, Setup, Source};
use crate::solver::{Hint, Survey};

/// Sentences and labels, without line ends.
#[derive(Clone, Copy)]
pub struct Messages(pub Lang);

impl Messages {
    /// The name of the game, and what is known of its words.
    pub fn title(self, setup: &Setup) -> String {
        let Self(lang) = self;
        let mut notes = Vec::new();
        if let Source::BuiltIn { lang: list, category } = setup.source {
            notes.extend(category.map(|category| category.name(lang)));
            // A game may be resumed in another language than that of its words.
            notes.extend((list != lang).then(|| {
                list.pick(
                    lang.pick("česky", "po česky", "in Czech"),
                    lang.pick("slovensky", "po slovensky", "in Slovak"),
                    lang.pick("anglicky", "po anglicky", "in English"),
                )
            }));
        }
        if setup.chooser == Chooser::Evil {
            notes.push(lang.pick("zákeřná hra", "zákerná hra", "evil mode"));
        }
        let name = lang.pick("Hádej slovo", "Hádaj slovo", "Guess the word");
        if notes.is_empty() { name.to_owned() } else { format!("{name} ({})", notes.join(", ")) }
    }

    pub fn introduction(self, view: &View) -> String {
        let (Self(lang), letters) = (self, view.letter_count());
        let length = lang.count(
            letters,
            lang.pick(
                ["písmeno", "písmena", "písmen"],
                ["písmeno", "písmená", "písmen"],
                ["letter", "letters", "letters"],
            ),
        );
        match lang {
            Lang::Cs => format!("Slovo má {length}. Za každou chybu přibude čára prasátka."),
            Lang::Sk => format!("Slovo má {length}. Za každú chybu pribudne čiara prasiatka."),
            Lang::En => format!("The word has {length}. Each mistake draws a line of the pig."),
        }
    }

    pub fn how_to_type(self) -> &'static str {
        self.0.pick(
            "Napište písmeno, celé slovo, nebo /help.",
            "Napíšte písmeno, celé slovo alebo /help.",
            "Type a letter, the whole word, or /help.",
        )
    }

    pub fn rules(self, view: &View) -> String {
        let rules = match self.0 {
            Lang::Cs => format!(
                "Hádejte po jednom písmenu, nebo napište celé slovo. CH jsou dvě písmena.\n\
                 Chybou je špatné písmeno, špatné slovo i písmeno, které zkoušíte podruhé.\n\
                 Po {LIVES} chybách je prasátko hotové a prohráváte."
            ),
            Lang::Sk => format!(
                "Hádajte po jednom písmene alebo napíšte celé slovo. CH, DZ a DŽ sú dve písmená.\n\
                 Chybou je zlé písmeno, zlé slovo aj písmeno, ktoré skúšate druhýkrát.\n\
                 Po {LIVES} chybách je prasiatko hotové a prehrávate."
            ),
            Lang::En => format!(
                "Guess one letter at a time, or type the whole word.\n\
                 A wrong letter, a wrong word and a letter that you try again are mistakes.\n\
                 After {LIVES} mistakes the pig is complete, and you lose."
            ),
        };
        let accents = match view.accents {
            Accents::Ignored => self.0.pick(
                "Na háčcích a čárkách nezáleží: R odkryje i Ř.",
                "Na diakritike nezáleží: L odkryje aj Ľ a Ĺ.",
                "Accents do not matter: E uncovers É too.",
            ),
            Accents::Strict => self.0.pick(
                "Na háčcích a čárkách záleží: R a Ř jsou různá písmena.",
                "Na diakritike záleží: L a Ľ sú rôzne písmená.",
                "Accents matter: E and É are different letters.",
            ),
        };
        format!("{rules}\n{accents}")
    }

    pub fn guess_prompt(self) -> &'static str {
        self.0.pick("Váš tip: ", "Váš tip: ", "Your guess: ")
    }

    pub fn secret_prompt(self) -> &'static str {
        self.0.pick(
            "Slovo pro spoluhráče (nebude vidět): ",
            "Slovo pre spoluhráča (nebude ho vidieť): ",
            "A word for the other player (it stays unseen): ",
        )
    }

    pub fn event(self, event: &Event) -> String {
        let Self(lang) = self;
        match event {
            Event::Hit { letter, count: 1 } => match lang {
                Lang::Cs => format!("Ano, {letter} ve slově je."),
                Lang::Sk => format!("Áno, {letter} v slove je."),
                Lang::En => format!("Yes, {letter} is in the word."),
            },
            Event::Hit { letter, count } => match lang {
                Lang::Cs => format!("Ano, {letter} je ve slově {count}krát."),
                Lang::Sk => format!("Áno, {letter} je v slove {count}-krát."),
                Lang::En if *count == 2 => format!("Yes, {letter} is in the word twice."),
                Lang::En => format!("Yes, {letter} is in the word {count} times."),
            },
            Event::Miss { letter, .. } => match lang {
                Lang::Cs => format!("{letter} ve slově není."),
                Lang::Sk => format!("{letter} v slove nie je."),
                Lang::En => format!("There is no {letter} in the word."),
            },
            Event::Repeat { letter, .. } => match lang {
                Lang::Cs => format!("{letter} už bylo, a to je také chyba."),
                Lang::Sk => format!("{letter} už bolo, a to je tiež chyba."),
                Lang::En => format!("You have tried {letter} already, and that is a mistake too."),
            },
            Event::RightWord { .. } => {
                lang.pick("Ano, to je ono.", "Áno, to je ono.", "Yes, that is it.").to_owned()
            }
            Event::WrongWord { word, .. } => match lang {
                Lang::Cs => format!("{word} to není."),
                Lang::Sk => format!("{word} to nie je."),
                Lang::En => format!("It is not {word}."),
            },
        }
    }

    pub fn mistakes(self, count: usize) -> String {
        format!("{} {count}/{LIVES}", self.0.pick("Chyby:", "Chyby:", "Mistakes:"))
    }

    /// The label of the letters that are in the word.
    pub fn right(self) -> &'static str {
        self.0.pick("Správně:", "Správne:", "Right:")
    }

    /// The label of those that are not.
    pub fn wrong(self) -> &'static str {
        self.0.pick("Špatně:", "Nesprávne:", "Wrong:")
    }

    pub fn outcome(self, game: &Hangman) -> String {
        let word = game.word();
        match (self.0, game.is_won()) {
            (Lang::Cs, true) => format!("Blahopřejeme, vyhráváte! Slovo je {word}."),
            (Lang::Sk, true) => format!("Blahoželáme, vyhrávate! Slovo je {word}."),
            (Lang::En, true) => format!("Congratulations, you win! The word is {word}."),
            (Lang::Cs, false) => format!("Prasátko je hotové, prohráváte. Slovo bylo {word}."),
            (Lang::Sk, false) => format!("Prasiatko je hotové, prehrávate. Slovo bolo {word}."),
            (Lang::En, false) => format!("The pig is complete: you lose. The word was {word}."),
        }
    }

    /// The words won and lost so far.
    pub fn score(self, series: &Series<Hangman>) -> String {
        let decided = series.round().index() + u64::from(series.is_finished());
        let won = series.score()[0];
        let lost = decided - won;
        match self.0 {
            Lang::Cs => format!("Výhry: {won}, prohry: {lost}"),
            Lang::Sk => format!("Výhry: {won}, prehry: {lost}"),
            Lang::En => format!("Won: {won}, lost: {lost}"),
        }
    }

    pub fn advice(self, hint: Option<Hint>) -> String {
        let Self(lang) = self;
        let Some(Hint { letter, fitting, containing }) = hint else {
            let text = lang.pick(
                "V seznamu už není žádné další písmeno.",
                "V zozname už nie je žiadne ďalšie písmeno.",
                "The list has no letter left to try.",
            );
            return text.to_owned();
        };
        let reason = match (lang, fitting) {
            (Lang::Cs, 0) => "Je časté; ze seznamu se sem ale žádné slovo nehodí.".to_owned(),
            (Lang::Sk, 0) => "Je časté; zo zoznamu sa sem však nehodí žiadne slovo.".to_owned(),
            (Lang::En, 0) => "It is common, though no word of the list fits.".to_owned(),
            (Lang::Cs, 1) => "Je v jediném slově ze seznamu, které se sem hodí.".to_owned(),
            (Lang::Sk, 1) => "Je v jedinom slove zo zoznamu, ktoré sa sem hodí.".to_owned(),
            (Lang::En, 1) => "It is in the one word of the list that fits.".to_owned(),
            // After a colon, since "z" or "ze" before a number depends on how it is read.
            (Lang::Cs, _) => {
                format!("Možná slova ze seznamu: {fitting}, z toho s {letter}: {containing}.")
            }
            (Lang::Sk, _) => {
                format!("Možné slová zo zoznamu: {fitting}, z toho s {letter}: {containing}.")
            }
            (Lang::En, _) => {
                format!("It is in {containing} of the list's {fitting} words that fit.")
            }
        };
        format!("{} {letter}. {reason}", lang.pick("Zkuste", "Skúste", "Try"))
    }

    pub fn wrong_length(self, length: usize) -> String {
        let Self(lang) = self;
        match lang {
            Lang::Cs => format!(
                "Napište jedno písmeno, nebo celé slovo ({}).",
                lang.count(length, ["znak", "znaky", "znaků"])
            ),
            Lang::Sk => format!(
                "Napíšte jedno písmeno alebo celé slovo ({}).",
                lang.count(length, ["znak", "znaky", "znakov"])
            ),
            Lang::En => format!(
                "Type one letter, or the whole word ({}).",
                lang.count(length, ["character", "characters", "characters"])
            ),
        }
    }

    pub fn ch_is_two_letters(self) -> &'static str {
        self.0.pick("CH se hádá jako C a H.", "CH sa háda ako C a H.", "CH is guessed as C and H.")
    }

    pub fn not_a_letter(self, c: char) -> String {
        let c = quote(&c.to_string());
        match self.0 {
            Lang::Cs => format!("{c} není písmeno."),
            Lang::Sk => format!("{c} nie je písmeno."),
            Lang::En => format!("{c} is not a letter."),
        }
    }

    /// Why the second player's word will not do.
    pub fn bad_word(self, bad: BadWord) -> String {
        match (self.0, bad) {
            (_, BadWord::Character(c)) => self.not_a_letter(c),
            (Lang::Cs, BadWord::NoLetter) => "Slovo musí mít aspoň jedno písmeno.".to_owned(),
            (Lang::Sk, BadWord::NoLetter) => "Slovo musí mať aspoň jedno písmeno.".to_owned(),
            (Lang::En, BadWord::NoLetter) => "A word needs at least one letter.".to_owned(),
            (Lang::Cs, BadWord::TooLong) => format!("Slovo smí mít nejvýš {MAX_LENGTH} znaků."),
            (Lang::Sk, BadWord::TooLong) => format!("Slovo smie mať najviac {MAX_LENGTH} znakov."),
            (Lang::En, BadWord::TooLong) => {
                format!("A word may have at most {MAX_LENGTH} characters.")
            }
        }
    }

    pub fn not_saved(self, cause: &str) -> String {
        let text = self.0.pick("Hra není uložena", "Hra nie je uložená", "The game is not saved");
        format!("{text}: {cause}")
    }

    pub fn guess_key(self) -> KeyHelp {
        ("A-Z", self.0.pick("hádat", "hádať", "guess"))
    }

    pub fn hint_key(self) -> KeyHelp {
        ("?", self.0.pick("rada", "rada", "hint"))
    }

    pub fn next_key(self) -> KeyHelp {
        ("Enter", self.0.pick("další slovo", "ďalšie slovo", "next word"))
    }

    pub fn confirm_key(self) -> KeyHelp {
        ("Enter", self.0.pick("hotovo", "hotovo", "done"))
    }

    pub fn leave_key(self) -> KeyHelp {
        ("Esc", self.0.pick("konec", "koniec", "quit"))
    }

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

/// A key, and what it does.
pub type KeyHelp = (&'static str, &'static str);
