//! Seeded damage to an input, for the quick runs of the test suite.

use std::ops::Range;

use games_core::dice::Dice;

/// What parsers tend to trip over.
#[rustfmt::skip]
pub const TOKENS: [&[u8]; 38] = [
    b"0", b"-1", b"1", b"255", b"256", b"65535", b"65536", b"2000000000", b"4294967295", b"4294967296",
    b"9223372036854775807", b"18446744073709551615", b"1e308", b"0.5", b"null", b"true", b"[]", b"{}", b"\"\"",
    b"\"", b",", b";", b" ", b"\t", b"\n", b"\r\n", b"\0", b"\x1b[2J", b"\xc5", b"\xef\xbb\xbf", b"\xcc\x8c",
    "ř".as_bytes(), "竜".as_bytes(), "İ".as_bytes(), "ß".as_bytes(), b"<", b"&", b"\\u001b",
];

/// One of the examples with a few changes, most often one.
pub fn mutation(examples: &[&[u8]], dice: &mut Dice) -> Vec<u8> {
    let mut input = dice.pick(examples).expect("there is an example").to_vec();
    for _ in 0..[1, 1, 1, 2, 3, 8][dice.below(6)] {
        mutate(&mut input, dice);
    }
    input
}

fn mutate(input: &mut Vec<u8>, dice: &mut Dice) {
    let start = dice.below(input.len() + 1);
    let end = input.len().min(start + 1 + dice.below(24));
    let token = TOKENS[dice.below(TOKENS.len())];
    let word = word_from(input, start);
    let (range, replacement) = match dice.below(10) {
        0 => (start..input.len(), Vec::new()),
        1 => (start..end, Vec::new()),
        2 => (start..start, input[start..end].repeat(1 + dice.below(4))),
        3 => (start..input.len().min(start + 1), vec![dice.next_u64() as u8]),
        4 => (start..start, token.to_vec()),
        // Whole words and numbers, so that the damage gets past the syntax.
        5 | 6 => (word, token.to_vec()),
        7 => (word, dice.below(40).to_string().into_bytes()),
        _ => (word, input[word_from(input, dice.below(input.len() + 1))].to_vec()),
    };
    input.splice(range, replacement);
}

/// The word or number at or after a place.
fn word_from(input: &[u8], place: usize) -> Range<usize> {
    let inside = place + input[place..].iter().take_while(|b| !b.is_ascii_alphanumeric()).count();
    let before = input[..inside].iter().rev().take_while(|b| b.is_ascii_alphanumeric()).count();
    let after = input[inside..].iter().take_while(|b| b.is_ascii_alphanumeric()).count();
    inside - before..inside + after
}
