//! Fuzz targets, written as unit tests whose names begin with `fuzzed_`.
//!
//! In the test suite each runs a few seeded mutations of its examples. `just fuzz` builds the same
//! tests with coverage counters and hands them to libFuzzer.

#[cfg(fuzzing)]
mod guided;
mod mutate;

use std::panic::{self, AssertUnwindSafe};
use std::{env, fs, process};

use games_core::dice::Seed;
use games_core::play::{Game, Series};

use crate::fixtures;

/// Gives `check` so many mutations of the `examples`. If it panics, the input is kept in a file.
pub fn run(cases: usize, examples: &[impl AsRef<[u8]>], mut check: impl FnMut(&[u8])) {
    let examples: Vec<&[u8]> = examples.iter().map(AsRef::as_ref).collect();
    #[cfg(fuzzing)]
    guided::run(&examples, &mut check);

    let mut dice = Seed::new(1).dice("fuzz", 0, 0);
    for case in 0..cases {
        let input = mutate::mutation(&examples, &mut dice);
        if panic::catch_unwind(AssertUnwindSafe(|| check(&input))).is_err() {
            let kept = env::temp_dir().join(format!("fuzz-{}-{case}", process::id()));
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

/// Fuzzes the opening of a game's saves, from its fixtures. `check` gets each series that opens.
pub fn saved_games<G: Game>(mut check: impl FnMut(Series<G>)) {
    let saves: Vec<Vec<u8>> =
        fixtures(G::NAME).iter().map(|path| fs::read(path).expect("a fixture is there")).collect();
    run_parser(1000, &saves, |bytes| {
        let Ok(series) = Series::<G>::from_json(&String::from_utf8_lossy(bytes)) else {
            return false;
        };
        assert!(series.game().view().is_object() && series.game().summary().is_object());
        assert!(series.winners().iter().all(|&winner| winner < series.players().len()));
        check(series);
        true
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "example 0 is refused")]
    fn a_parser_that_refuses_everything_fails() {
        run_parser(100, &["one two"], |_| false);
    }

    #[test]
    #[should_panic(expected = "every mutation is refused")]
    fn a_parser_that_takes_only_its_example_fails() {
        run_parser(100, &["one two"], |input| input == b"one two");
    }
}
