# Lists the recipes
default:
    @just --list --unsorted

# Builds the five programs for release
build:
    cargo build --workspace --release --locked

# Writes the archives for Windows, Linux and Gomocup to target/dist; installs its tools from Debian
dist *system:
    .ci/dist {{ system }}

# Runs the tests; `just test -p duel` those of one crate
test *args="--workspace":
    cargo test {{ args }}

# Runs the ignored tests on the release builds; some need SAMPLES_DIR or Debian's dictionaries
test-long *args="--workspace": build
    PROGRAMS_DIR=$(realpath "${CARGO_TARGET_DIR:-target}/release") cargo test {{ args }} --tests -- --ignored

# Tests the zips of `just dist` under Wine
test-windows: (dist "windows")
    cargo build -p timetable-gen
    TIMETABLE_GEN="${CARGO_TARGET_DIR:-target}/debug/timetable-gen" tests/windows/run

# Checks the format and runs clippy
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings

# Plays a game, as in `just play duel --computer 2`
play game="gomoku-cli" *args:
    cargo run --release --quiet -p {{ game }} -- {{ args }}

# Measures what docs/performance.md reports; installs its tools from Debian
bench: build
    tests/bench/run

# Fuzzes every parser, or those with `only` in their name, for so many seconds each
fuzz seconds="60" only="":
    tests/fuzz/run {{ seconds }} {{ only }}

# Takes the docs' pictures; needs Chromium, the DejaVu fonts and `npm ci` in tests/browser
pictures: build
    cargo run --quiet -p test-support --example pictures -- "${CARGO_TARGET_DIR:-target}/release"
    TIMETABLE_GEN="${CARGO_TARGET_DIR:-target}/release/timetable-gen" node tests/browser/pictures.js
