//! A small mutation fuzzer: seeded and quick in the test suite, and as long as `FUZZ_SECONDS` says
//! otherwise.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{env, fs};

use games_core::dice::{Dice, Seed};

/// What parsers tend to trip over.
#[rustfmt::skip]
const TOKENS: [&[u8]; 38] = [
    b"0", b"-1", b"1", b"255", b"256", b"65535", b"65536", b"2000000000", b"4294967295", b"4294967296",
    b"9223372036854775807", b"18446744073709551615", b"1e308", b"0.5", b"null", b"true", b"[]", b"{}", b"\"\"",
    b"\"", b",", b";", b" ", b"\t", b"\n", b"\r\n", b"\0", b"\x1b[2J", b"\xc5", b"\xef\xbb\xbf", b"\xcc\x8c",
    "ř".as_bytes(), "竜".as_bytes(), "İ".as_bytes(), "ß".as_bytes(), b"<", b"&", b"\\u001b",
];

/// Gives `check` so many mutations of the `examples`. If it panics, the input is kept in a file.
pub fn run(cases: usize, examples: &[impl AsRef<[u8]>], mut check: impl FnMut(&[u8])) {
    let seconds =
        env::var("FUZZ_SECONDS").ok().map(|text| text.parse().expect("FUZZ_SECONDS is a number"));
    let deadline = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let seed = if deadline.is_some() { Seed::draw() } else { Seed::new(1) };
    let mut dice = seed.dice("fuzz", 0, 0);
    for case in (0..)
        .take_while(|&case| deadline.map_or(case < cases, |deadline| Instant::now() < deadline))
    {
        let mut input = dice.pick(examples).expect("there is an example").as_ref().to_vec();
        for _ in 0..[1, 1, 1, 2, 3, 8][dice.below(6)] {
            mutate(&mut input, &mut dice);
        }
        if panic::catch_unwind(AssertUnwindSafe(|| check(&input))).is_err() {
            let kept = env::temp_dir().join(format!("fuzz-{seed}-{case}"));
            fs::write(&kept, &input).expect("the input can be kept");
            panic!("the input that failed is in {}", kept.display());
        }
    }
}

/// Like [`run`], for a `parse` that tells whether it accepted the input. A parser that refuses
/// everything never panics, so every example and some of the mutations must be accepted.
pub fn run_parser(
    cases: usize,
    examples: &[impl AsRef<[u8]>],
    mut parse: impl FnMut(&[u8]) -> bool,
) {
    for (index, example) in examples.iter().enumerate() {
        assert!(parse(example.as_ref()), "example {index} is refused");
    }
    let mut accepted = 0;
    run(cases, examples, |input| {
        if parse(input) && examples.iter().all(|example| example.as_ref() != input) {
            accepted += 1;
        }
    });
    assert!(accepted > 0, "every mutation is refused");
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
fn word_from(input: &[u8], place: usize) -> std::ops::Range<usize> {
    let is_word = |&index: &usize| input[index].is_ascii_alphanumeric();
    let inside = (place..input.len()).find(is_word).unwrap_or(input.len());
    let start = (0..inside).rev().take_while(is_word).last().unwrap_or(inside);
    start..inside + (inside..input.len()).take_while(is_word).count()
}
