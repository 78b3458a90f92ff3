//! The last words of a game, said once however it ends, Ctrl-C included.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::message::Message;
use crate::cli::{interrupt, streams};

#[derive(Default)]
struct Words {
    last_event: Option<String>,
    note: Option<String>,
}

#[derive(Clone)]
pub(super) struct Parting(Arc<Mutex<Words>>);

impl Parting {
    /// `note` is for stderr.
    pub fn new(note: Option<String>) -> Self {
        let parting = Self(Arc::new(Mutex::new(Words { last_event: None, note })));
        let interrupted = parting.clone();
        interrupt::before_exit(move || {
            // The lock stays taken, so that the game's thread prints nothing after the last event.
            std::mem::forget(io::stdout().lock());
            if io::stderr().is_terminal() {
                // The cursor stands after a prompt.
                streams::note("");
            }
            let _ = interrupted.say();
        });
        parting
    }

    pub fn set_last_event(&self, event: &Message) {
        self.words().last_event = Some(event.to_json_line());
    }

    /// Puts a remark before the note, on the same line.
    pub fn remark(&self, remark: &str) {
        let note = &mut self.words().note;
        *note = Some(
            note.as_ref().map_or_else(|| remark.to_owned(), |note| format!("{remark} {note}")),
        );
    }

    /// Drops the words, for a game that never began or that nobody reads any more.
    pub fn cancel(&self) {
        *self.words() = Words::default();
    }

    pub fn say(&self) -> io::Result<()> {
        let words = std::mem::take(&mut *self.words());
        if let Some(event) = words.last_event {
            io::stdout().write_all(event.as_bytes())?;
        }
        if let Some(note) = words.note {
            streams::note(&note);
        }
        Ok(())
    }

    fn words(&self) -> MutexGuard<'_, Words> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
