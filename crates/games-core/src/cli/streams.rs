//! Stdout and stderr, with colour only where it belongs.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

use anstream::AutoStream;
use clap::ColorChoice;
use terminal_size::{Height, Width};

use crate::style::{Color, Style};
use crate::text::sanitize;

static COLOR: OnceLock<ColorChoice> = OnceLock::new();

pub(super) fn choose_color(choice: ColorChoice) {
    COLOR.get_or_init(|| choice);
}

/// Whether the terminal takes only plain text.
pub(crate) fn is_dumb_terminal() -> bool {
    #[cfg(windows)]
    if super::windows_console::prints_escapes() {
        return true;
    }
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Whether a person both types and reads.
#[cfg(feature = "play")]
pub(crate) fn are_terminals() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The window's columns and rows; 80 by 24 where the terminal does not tell.
pub fn window_size() -> (usize, usize) {
    // No real window is larger, and a frame of 65,535 cells a side would not fit in memory.
    const LONGEST_SIDE: u16 = 2048;
    match terminal_size::terminal_size() {
        Some((Width(columns), Height(rows))) => {
            (columns.min(LONGEST_SIDE).into(), rows.min(LONGEST_SIDE).into())
        }
        None => (80, 24),
    }
}

/// Decided here because anstream's own guess also follows `CI` and `CLICOLOR_FORCE`, and a script's
/// output must not depend on those.
fn takes_color(stream: &impl IsTerminal) -> bool {
    match COLOR.get().copied().unwrap_or_default() {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => {
            let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
            stream.is_terminal() && !declined && !is_dumb_terminal()
        }
    }
}

/// Whether colours reach stdout, by `--color`, `NO_COLOR` and the terminal.
pub fn is_colored() -> bool {
    takes_color(&io::stdout())
}

fn choice_for(stream: &impl IsTerminal) -> anstream::ColorChoice {
    if takes_color(stream) { anstream::ColorChoice::Always } else { anstream::ColorChoice::Never }
}

/// Stdout for text that may hold colours: they are dropped unless `--color` and the terminal allow
/// them. Unlike `println!`, it reports a closed pipe as an error, which [`main`](super::main)
/// turns into a quiet exit.
pub fn stdout() -> impl Write {
    AutoStream::new(io::stdout(), choice_for(&io::stdout()))
}

/// Prints `warning: …` on stderr. The message is sanitized, so it may cite users' text.
pub fn warn(message: impl Display) {
    let label = Style::BOLD.color(Color::Yellow).paint("warning:");
    note(&format!("{label} {}", sanitize_lines(&message.to_string())));
}

pub(super) fn report_error(message: &str) {
    note(&format!("{} {}", Style::BAD.bold().paint("error:"), sanitize_lines(message)));
}

fn sanitize_lines(text: &str) -> String {
    text.lines().map(sanitize).collect::<Vec<_>>().join("\n")
}

/// Prints a line on stderr.
pub(crate) fn note(line: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(AutoStream::new(io::stderr(), choice_for(&io::stderr())), "{line}");
}
