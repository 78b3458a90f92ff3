use test_support::GameProfile;

use crate::BLACKJACK;

const PROFILE: GameProfile = GameProfile {
    program: BLACKJACK,
    default_lang: "cs",
    setup: &["--players", "Petr, Eva", "--deck", "KH,5S,9D"],
    moves: "a\na\na\nn\nn\n",
    refused: "maybe",
    variants: &[
        &["--players", "Solo"],
        &["--players", "Petr Eva", "--bots", "1", "--rounds", "3"],
        &["--players", "A,B,C,D", "--bots", "3", "--deck", "AS,AS"],
    ],
    answer: |_, dice| ["a", "a", "hit", "n", "s", "/hint", "?"][dice.below(7)].to_owned(),
};

test_support::game_conventions!(PROFILE);
