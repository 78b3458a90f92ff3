//! What the core does for any program. To be that program, a test starts its own executable again.

mod imports;
#[cfg(unix)]
mod questions;
mod race;
mod saves;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod streams;

/// Makes the running test into a program. In the test itself this gives a call of that program; in
/// the second process it runs `program` and exits.
#[cfg(unix)]
fn as_program(program: impl FnOnce() -> anyhow::Result<()>) -> test_support::Call {
    const IS_PROGRAM: &str = "GAMES_CORE_TEST_IS_PROGRAM";
    if std::env::var_os(IS_PROGRAM).is_some() {
        // As a real program ends, so that an error is told from a panic.
        std::process::exit(i32::from(program().is_err()));
    }
    let thread = std::thread::current();
    let test = thread.name().expect("a test's thread has its name");
    let call = test_support::Call::of(std::env::current_exe().unwrap());
    call.args(["--exact", "--nocapture", test]).env(IS_PROGRAM, "1").env("RUST_BACKTRACE", "0")
}
