use games_core::dice::{Dice, Seed};
use games_core::lang::Lang;

use super::*;
use crate::setup::{Chooser, Source};

fn setup(accents: Accents) -> Setup {
    let source = Source::BuiltIn { lang: Lang::Cs, category: None };
    Setup { source, chooser: Chooser::Evil, difficulty: None, accents }
}

impl Hangman {
    /// A round that hides these words, given one a line.
    pub fn hiding(words: &str, accents: Accents) -> Self {
        start(&Deal { words: words.parse().unwrap() }, accents).unwrap()
    }
}

fn start(deal: &Deal, accents: Accents) -> anyhow::Result<Hangman> {
    Ok(Hangman::start(&setup(accents), deal, Round::new(Seed::new(1), 0))?.0)
}

/// The pattern and the mistakes after the guesses.
fn after(words: &str, accents: Accents, guesses: &[&str]) -> (String, usize) {
    let mut game = Hangman::hiding(words, accents);
    for guess in guesses {
        game.play(&guess.parse().unwrap()).unwrap();
    }
    (game.pattern_text(), game.view.mistakes)
}

fn plainly(words: &str, guesses: &[&str]) -> (String, usize) {
    after(words, Accents::Ignored, guesses)
}

#[test]
fn a_right_letter_shows_in_all_its_places() {
    assert_eq!(plainly("banana", &["A"]), ("_a_a_a".into(), 0));
}

#[test]
fn what_is_no_letter_shows_from_the_start() {
    assert_eq!(plainly("R2-D2's pal", &[]), ("_2-_2'_ ___".into(), 0));
}

#[test]
fn an_absent_a_shown_and_a_repeated_letter_are_mistakes() {
    assert_eq!(plainly("banana", &["x", "a", "a", "x"]), ("_a_a_a".into(), 3));
}

#[test]
fn a_letter_stands_for_its_accented_forms_unless_accents_are_strict() {
    assert_eq!(plainly("řeřicha", &["r", "ě", "c"]), ("řeř_c__".into(), 0));
    assert_eq!(plainly("řeřicha", &["r", "ř"]), ("ř_ř____".into(), 1));
    assert_eq!(after("řeřicha", Accents::Strict, &["r", "ř", "ě"]), ("ř_ř____".into(), 2));
}

#[test]
fn the_whole_word_is_compared_as_letters_are() {
    assert_eq!(plainly("kůň", &["kos", "KUN"]), ("kůň".into(), 1));
    assert_eq!(after("kůň", Accents::Strict, &["kun"]), ("___".into(), 1));
    assert_eq!(plainly("o’clock", &["o'clock"]), ("o’clock".into(), 0));
    assert_eq!(plainly("mp3", &["mp4"]), ("__3".into(), 1));
}

#[test]
fn a_word_of_another_length_is_illegal() {
    let mut game = Hangman::hiding("pig", Accents::Ignored);
    assert_eq!(game.play(&"pigs".parse().unwrap()), Err(WrongLength { length: 3 }));
    assert_eq!(game.view.mistakes, 0);
}

#[test]
fn the_twelfth_mistake_loses() {
    let mut game = Hangman::hiding("pig", Accents::Ignored);
    for _ in 0..LIVES {
        assert_eq!(game.status(), Status::Turn(0));
        game.play(&"x".parse().unwrap()).unwrap();
    }
    assert_eq!(game.status(), Status::Won(Vec::new()));
}

#[test]
fn words_that_do_not_look_alike_make_no_round() {
    for words in ["pig\npigs", "a-b\nabc"] {
        assert!(start(&Deal { words: words.parse().unwrap() }, Accents::Ignored).is_err());
    }
}

/// Saved games rest on these choices: if this fails, mend the code.
#[test]
fn evil_keeps_the_most_words_then_shows_the_least_then_the_leftmost() {
    assert_eq!(plainly("bat\ncat\ndog", &["a"]), ("_a_".into(), 0));
    assert_eq!(plainly("cat\ndog", &["a"]), ("___".into(), 1));
    assert_eq!(plainly("eel\npie", &["e"]), ("__e".into(), 0));
    assert_eq!(plainly("ant\ncat", &["a"]), ("a__".into(), 0));
    assert_eq!(plainly("byt\nbýt", &["y"]), ("_y_".into(), 0));
    assert_eq!(plainly("cat\ndog", &["cat", "dog"]), ("dog".into(), 1));
}

fn random_guess(deal: &Deal, dice: &mut Dice) -> Guess {
    let word = dice.pick(&deal.words).unwrap();
    match dice.below(6) {
        0 => Guess::Word(word.clone()),
        _ => Guess::Letter(Letter::new(*dice.pick(word.chars()).unwrap()).unwrap()),
    }
}

/// Whichever word is alive at the end, an honest game with it would have gone the same way.
#[test]
fn evil_never_contradicts_itself() {
    for seed in 0..60 {
        let accents = [Accents::Ignored, Accents::Strict][seed as usize % 2];
        let mut dice = Seed::new(seed).dice("guesses", 0, 0);
        let deal = setup(accents).deal(Seed::new(seed).dice("deal", 0, 0), []);
        let mut evil = start(&deal, accents).unwrap();
        let mut history = Vec::new();
        while !evil.status().is_over() {
            let guess = random_guess(&deal, &mut dice);
            history.push((evil.play(&guess).unwrap(), evil.view(), guess));
        }
        for word in &evil.alive {
            let mut honest = start(&word.clone().into(), accents).unwrap();
            for (events, view, guess) in &history {
                assert_eq!(
                    (&honest.play(guess).unwrap(), &honest.view()),
                    (events, view),
                    "{word}"
                );
            }
        }
    }
}

#[test]
fn fuzzed_guesses_are_refused_or_survive_a_saved_game() {
    test_support::fuzz::run(3000, &["a", "Ř", "r\u{30c}eka 2", "ǅß'İ"], |bytes| {
        let Ok(guess) = String::from_utf8_lossy(bytes).parse::<Guess>() else {
            return;
        };
        let saved: Guess = guess.to_string().parse().unwrap();
        let play = |guess| Hangman::hiding("řeka 2", Accents::Ignored).play(guess);
        assert_eq!(play(&saved), play(&guess));
    });
}
