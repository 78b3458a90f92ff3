use games_core::dice::{Dice, Seed};

use super::*;

impl Hangman {
    /// A round that hides these words, given one a line.
    pub fn hiding(words: &str, alphabet: Alphabet) -> Self {
        start(WordList::of(words), alphabet).unwrap()
    }
}

fn start(words: WordList, alphabet: Alphabet) -> anyhow::Result<Hangman> {
    let deal = Deal { words, clue: None };
    Ok(Hangman::start(&Setup::with(alphabet), &deal, Round::new(Seed::new(1), 0))?.0)
}

/// The pattern and the mistakes after the guesses.
fn after(words: &str, alphabet: Alphabet, guesses: &[&str]) -> (String, usize) {
    let mut game = Hangman::hiding(words, alphabet);
    for guess in guesses {
        game.play(&guess.parse().unwrap()).unwrap();
    }
    (game.view.pattern_text(), game.view.mistakes)
}

fn plainly(words: &str, guesses: &[&str]) -> (String, usize) {
    after(words, Alphabet::PLAIN, guesses)
}

#[test]
fn a_right_letter_shows_in_all_its_places() {
    assert_eq!(plainly("banana", &["A"]), ("_a_a_a".into(), 0));
}

#[test]
fn what_is_no_letter_shows_from_the_start() {
    assert_eq!(plainly("R2-D2's pal", &[]), ("_2-_2'_ ___".into(), 0));
    assert_eq!(plainly("„Ano,“ řekl.", &[]), ("„___,“ ____.".into(), 0));
}

#[test]
fn an_absent_a_shown_and_a_repeated_letter_are_mistakes() {
    assert_eq!(plainly("banana", &["x", "a", "a", "x"]), ("_a_a_a".into(), 3));
}

#[test]
fn a_letter_stands_for_its_accented_forms_unless_accents_are_strict() {
    assert_eq!(plainly("řeřicha", &["r", "ě", "c"]), ("řeř_c__".into(), 0));
    assert_eq!(plainly("řeřicha", &["r", "ř"]), ("ř_ř____".into(), 1));
    assert_eq!(after("řeřicha", Alphabet::STRICT, &["r", "ř", "ě"]), ("ř_ř____".into(), 2));
}

#[test]
fn the_whole_word_is_compared_as_letters_are() {
    assert_eq!(plainly("kůň", &["kos", "KUN"]), ("kůň".into(), 1));
    assert_eq!(after("kůň", Alphabet::STRICT, &["kun"]), ("___".into(), 1));
    assert_eq!(plainly("o’clock", &["o'clock"]), ("o’clock".into(), 0));
    assert_eq!(plainly("mp3", &["mp4"]), ("__3".into(), 1));
}

#[test]
fn a_digraph_is_one_letter_that_neither_of_its_halves_uncovers() {
    assert_eq!(after("chochol", Alphabet::CZECH, &["c", "h", "o"]), ("_o_o_".into(), 2));
    assert_eq!(after("chochol", Alphabet::CZECH, &["CH"]), ("ch_ch__".into(), 0));
    assert_eq!(after("chata", Alphabet::CZECH, &["vata", "chata"]), ("chata".into(), 1));
    assert_eq!(after("džbán", Alphabet::CZECH, &["d"]), ("d____".into(), 0));
    assert_eq!(after("džbán", Alphabet::SLOVAK, &["d", "dz"]), ("dž___".into(), 1));
    let strict = Alphabet { accents: Accents::Strict, ..Alphabet::SLOVAK };
    assert_eq!(after("džbán", strict, &["dz", "dž"]), ("dž___".into(), 1));
}

#[test]
fn a_dotless_i_keeps_its_form_and_answers_to_its_capital() {
    assert_eq!(after("ışık", Alphabet::STRICT, &["I"]), ("ı_ı_".into(), 0));
    assert_eq!(plainly("ışık", &["ı", "ş", "k"]), ("ışık".into(), 0));
}

#[test]
fn a_guess_takes_the_words_own_punctuation() {
    let game = Hangman::hiding("Ahoj, R2!", Alphabet::PLAIN);
    let guesses = ["ahoj r2", "a-hojr2.", "ahoj r", "ahoj r22"];
    let punctuated = guesses.map(|guess| game.view.punctuate(&guess.parse().unwrap()));
    let whole = Some(game.word().clone());
    assert_eq!(punctuated, [whole.clone(), whole, None, None]);
}

#[test]
fn a_word_of_another_length_is_illegal() {
    let mut game = Hangman::hiding("pig", Alphabet::PLAIN);
    assert_eq!(game.play(&"pigs".parse().unwrap()), Err(WrongLength { length: 3 }));
    assert_eq!(game.view.mistakes, 0);
}

#[test]
fn the_twelfth_mistake_loses() {
    let mut game = Hangman::hiding("pig", Alphabet::PLAIN);
    for _ in 0..LIVES {
        assert_eq!(game.status(), Status::Turn(0));
        game.play(&"x".parse().unwrap()).unwrap();
    }
    assert_eq!(game.status(), Status::Won(Vec::new()));
}

#[test]
fn words_that_do_not_look_alike_make_no_round() {
    for words in ["pig\npigs", "a-b\nabc"] {
        assert!(start(WordList::of(words), Alphabet::PLAIN).is_err());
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

/// Words of three places from so few letters that they have much in common.
fn random_words(alphabet: Alphabet, dice: &mut Dice) -> WordList {
    let letters = ["a", "á", "c", "ch", "d", "dz", "dž", "e", "h", "k", "l", "m", "n", "z", "ž"];
    let mut words = Vec::new();
    while words.len() < 40 {
        let text: String = (0..3).map(|_| *dice.pick(&letters).unwrap()).collect();
        let word: Word = text.parse().unwrap();
        if word.places(alphabet).count() == 3 {
            words.push(word);
        }
    }
    words.try_into().unwrap()
}

fn random_guess(words: &WordList, alphabet: Alphabet, dice: &mut Dice) -> Word {
    let word = dice.pick(words).unwrap();
    match dice.below(6) {
        0 => word.clone(),
        _ => word.places(alphabet).nth(dice.below(3)).unwrap().letter().unwrap().into(),
    }
}

/// Whichever word is alive at the end, an honest game with it would have gone the same way.
#[test]
fn evil_never_contradicts_itself() {
    for seed in 0..120 {
        let alphabet = [Alphabet::PLAIN, Alphabet::STRICT, Alphabet::SLOVAK][seed as usize % 3];
        let mut dice = Seed::new(seed).dice("guesses", 0, 0);
        let words = random_words(alphabet, &mut dice);
        let mut evil = start(words.clone(), alphabet).unwrap();
        let mut history = Vec::new();
        while !evil.is_over() {
            let guess = random_guess(&words, alphabet, &mut dice);
            history.push((evil.play(&guess).unwrap(), evil.view(), guess));
        }
        for word in &evil.alive {
            let mut honest = start(word.clone().into(), alphabet).unwrap();
            for (events, view, guess) in &history {
                assert_eq!(&honest.play(guess).unwrap(), events, "{word}");
                assert_eq!(&honest.view(), view, "{word}");
            }
        }
    }
}

#[test]
fn fuzzed_guesses_are_refused_or_survive_a_saved_game() {
    test_support::fuzz::run_parser(3000, &["a", "Ř", "r\u{30c}eka, 2", "ǅß'İ", "CH"], |bytes| {
        let Ok(guess) = String::from_utf8_lossy(bytes).parse::<Word>() else {
            return false;
        };
        let saved: Word = guess.text().parse().unwrap();
        let play = |guess| Hangman::hiding("řeka, 2", Alphabet::SLOVAK).play(guess);
        assert_eq!(play(&saved), play(&guess));
        true
    });
}
