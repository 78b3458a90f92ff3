use test_support::{Dice, GameProfile, Value};

use crate::HANGMAN;

const PROFILE: GameProfile = GameProfile {
    program: HANGMAN,
    default_lang: "en",
    setup: &["--word", "žirafa"],
    moves: "a\nx\nž\nzelena\ni\nr\nf\n",
    refused: "7",
    variants: &[
        &["--evil"],
        &["--category", "food", "--difficulty", "hard"],
        &["--word", "kůň", "--strict-accents"],
    ],
    answer,
};

fn answer(prompt: &Value, dice: &mut Dice) -> String {
    let letters: Vec<char> = "aaeeiioonnrrssttlckůňžbdfghmpu7".chars().collect();
    let length = prompt["pattern"].as_str().unwrap().chars().count();
    let count = *dice.pick(&[1, 1, 1, 1, 1, 1, 2, length]).unwrap();
    (0..count).map(|_| dice.pick(&letters).unwrap()).collect()
}

test_support::game_conventions!(PROFILE);
