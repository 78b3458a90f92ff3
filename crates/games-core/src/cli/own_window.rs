//! The window that Windows opens for a program started by a double click, and closes with it.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::OnceLock;

use super::{args, streams};
use crate::lang::Lang;

/// Set once the program has shown something that must be read, in this language.
static TO_BE_READ: OnceLock<Lang> = OnceLock::new();

/// Has the window stay open when the program ends, as it does anyway after an error.
#[cfg(feature = "play")]
pub fn keep_open(lang: Lang) {
    TO_BE_READ.get_or_init(|| lang);
}

/// Whether Explorer has started the program: in a window of its own, and with no arguments but the
/// full paths of dropped files.
pub(super) fn is_click(arguments: &[OsString]) -> bool {
    closes_with_program()
        && io::stdout().is_terminal()
        && arguments.iter().all(|argument| Path::new(argument).is_absolute())
}

/// Whether it was a click on the program itself.
#[cfg(feature = "play")]
pub fn is_double_click() -> bool {
    std::env::args_os().len() == 1 && is_click(&[])
}

/// Waits for Enter, and not for any key: the Esc that has left a game may still be held.
pub(super) fn wait_until_read(has_failed: bool) {
    let is_watched = io::stdin().is_terminal() && io::stderr().is_terminal();
    if !(has_failed || TO_BE_READ.get().is_some()) || !is_watched || !closes_with_program() {
        return;
    }
    let lang = TO_BE_READ.get().copied().or_else(args::lang_of_locale).unwrap_or(Lang::En);
    streams::note(lang.pick(
        "\nOkno zavřete klávesou Enter.",
        "\nOkno zatvoríte klávesom Enter.",
        "\nPress Enter to close the window.",
    ));
    // However the wait ends, so does the program.
    let _ = io::stdin().read_line(&mut String::new());
}

fn closes_with_program() -> bool {
    cfg_select! {
        windows => { super::windows_console::is_ours_alone() }
        _ => { false }
    }
}
