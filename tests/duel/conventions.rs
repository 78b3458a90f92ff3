use test_support::GameProfile;

use crate::DUEL;

const PROFILE: GameProfile = GameProfile {
    program: DUEL,
    default_lang: "en",
    setup: &["--creatures", "Pikachu,Voldemort", "--first", "1", "--rolls", "hit,miss,hit"],
    moves: "3\nInferno\n2\n",
    refused: "4",
    variants: &[
        &["--creatures", "Voldemort,Voldemort", "--regen", "0"],
        &["--creatures", "Golem,Pikachu", "--computer", "1", "--level", "random"],
        &["--creatures", "Firebird,Basilisk", "--computer", "2"],
        &["--computer", "both", "--level", "greedy"],
    ],
    answer: |_, dice| dice.below(5).to_string(),
};

test_support::game_conventions!(PROFILE);
