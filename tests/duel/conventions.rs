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
        &["--creatures", "Firebird,Basilisk", "--rounds", "3", "--level", "random"],
        &["--rules", "tactical", "--creatures", "Vodník,Pikachu"],
        &["--rules", "tactical", "--creatures", "Basilisk,Golem", "--computer", "1"],
        &["--rules", "tactical", "--creatures", "5,5", "--regen", "0", "--rounds", "2"],
    ],
    answer: |_, dice| dice.below(7).to_string(),
};

test_support::game_conventions!(PROFILE);
