use gomoku_cli::rules::Cell;
use test_support::{Dice, GameProfile, Value};

use crate::{BLUE_WINS, GOMOKU};

fn any_cell(prompt: &Value, dice: &mut Dice) -> String {
    let mut along = |side: &str| dice.below(prompt[side].as_u64().unwrap() as usize + 1) as u16;
    Cell { column: along("width"), row: along("height") }.to_string()
}

const PROFILE: GameProfile = GameProfile {
    program: GOMOKU,
    default_lang: "en",
    setup: &["--size", "15"],
    moves: BLUE_WINS,
    refused: "h8",
    variants: &[
        &["--size", "5", "--empty"],
        &["--size", "28x6", "--rule", "standard", "--turn", "red"],
        &["--size", "9", "--computer", "red", "--level", "3"],
        &["--size", "7", "--computer", "both", "--level", "1"],
    ],
    answer: any_cell,
};

test_support::game_conventions!(PROFILE);
