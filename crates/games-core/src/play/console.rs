//! Prompts and answers on the standard streams, as prose or as JSON events.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, anyhow};
use owo_colors::OwoColorize;

use super::input::{Line, Lines};
use super::message::Message;
use super::phrases::Phrases;
use crate::cli::{self, streams};
use crate::text::sanitize;

/// Why a game goes no further. `?` passes it up to [`run`](super::run), which ends the program.
#[derive(Debug)]
#[non_exhaustive]
pub enum Stop {
    /// The player has left.
    Quit,
    /// There is no more input.
    EndOfInput,
    /// Something has gone wrong.
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// The player's side of line mode. It echoes piped answers, refuses bad ones, and minds `--json`
/// and `--strict`.
pub struct Console {
    pub(super) phrases: Phrases,
    pub(super) lines: Lines<'static>,
    json: bool,
    strict: bool,
    /// The `start` event waits for the first output, so that a wrong call prints nothing.
    start: Option<Message>,
}

impl Console {
    pub(super) fn new(phrases: Phrases, json: bool, strict: bool, start: Message) -> Self {
        Self {
            phrases,
            lines: Lines::new(io::BufReader::new(io::stdin())),
            json,
            strict,
            start: Some(start),
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.start.is_none()
    }

    /// Prints prose. Under `--json` it prints nothing.
    pub fn say(&mut self, text: &str) -> Result<(), Stop> {
        if self.json { Ok(()) } else { print(text) }
    }

    /// Prints a line on stderr if a person is reading along, and otherwise nothing.
    pub fn aside(&mut self, line: &str) {
        if !self.json && io::stdout().is_terminal() {
            streams::note(line);
        }
    }

    /// Asks a question before the game, until `read` accepts the answer. `/quit` leaves.
    pub fn ask<T>(
        &mut self,
        question: &Message,
        read: impl FnMut(&str) -> Result<T, Message>,
    ) -> Result<T, Stop> {
        self.ask_with(Self::read_answer, question, read)
    }

    /// Like [`ask`](Self::ask), for an answer that must stay off the screen.
    #[cfg(feature = "screen")]
    pub fn ask_unseen<T>(
        &mut self,
        question: &Message,
        read: impl FnMut(&str) -> Result<T, Message>,
    ) -> Result<T, Stop> {
        self.ask_with(Self::read_unseen, question, read)
    }

    /// Offers what to do after the game, and gives the place of the chosen word in `choices`. Under
    /// `--strict` any other answer is input left over, and leaves.
    pub fn choose(&mut self, question: &Message, choices: &[&str]) -> Result<usize, Stop> {
        let question = question.clone().with("choices", choices);
        loop {
            if let Line::Text(line) = self.read_answer(&question)? {
                let word = line.strip_prefix('/').unwrap_or(&line);
                if let Some(chosen) =
                    choices.iter().position(|choice| choice.eq_ignore_ascii_case(word))
                {
                    return Ok(chosen);
                }
            }
            if self.strict {
                return Err(Stop::Quit);
            }
            self.refuse(self.phrases.unknown_choice(choices))?;
        }
    }

    fn ask_with<T>(
        &mut self,
        read_line: fn(&mut Self, &Message) -> Result<Line, Stop>,
        question: &Message,
        mut read: impl FnMut(&str) -> Result<T, Message>,
    ) -> Result<T, Stop> {
        loop {
            let line = read_line(self, question)?;
            let answer = match self.text_of(line) {
                Ok(line) if line.eq_ignore_ascii_case("/quit") => return Err(Stop::Quit),
                Ok(line) if line.starts_with('/') => Err(self.phrases.not_started()),
                Ok(line) => match read(&line) {
                    Err(_) if line.eq_ignore_ascii_case("quit") => return Err(Stop::Quit),
                    answer => answer,
                },
                Err(refusal) => Err(refusal),
            };
            match answer {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.refuse(refusal)?,
            }
        }
    }

    /// Prints a message as prose or as its event.
    pub(super) fn tell(&mut self, message: &Message) -> Result<(), Stop> {
        let start = self.start.take();
        if self.json {
            start.iter().chain([message]).try_for_each(|event| print(&event.to_json_line()))
        } else {
            print(message.text())
        }
    }

    /// Prints the prose that `words` makes, and spares the work under `--json`.
    pub(super) fn say_with(&mut self, words: impl FnOnce() -> String) -> Result<(), Stop> {
        if self.json { Ok(()) } else { print(&words()) }
    }

    pub(super) fn is_json(&self) -> bool {
        self.json
    }

    pub(super) fn read_answer(&mut self, question: &Message) -> Result<Line, Stop> {
        let line = self.prompt_and_read(question)?;
        if !io::stdin().is_terminal() {
            let (Line::Text(echo) | Line::Garbled(echo)) = &line else {
                return self.say("…\n").map(|()| line);
            };
            self.say(&format!("{}\n", sanitize(echo)))?;
        }
        Ok(line)
    }

    #[cfg(feature = "screen")]
    fn read_unseen(&mut self, question: &Message) -> Result<Line, Stop> {
        let line = if io::stdin().is_terminal() {
            // Echo goes off before the prompt shows, or a quick typist's first letter would be seen.
            let keyboard = crate::terminal::keyboard::Keyboard::grab()?;
            self.prompt(question)?;
            let typed = keyboard.read_line(super::input::MAX_LINE_BYTES)?;
            drop(keyboard);
            match typed {
                Some(text) => Line::Text(super::input::tidy(&text)),
                None => return self.end_of_input(),
            }
        } else {
            self.prompt_and_read(question)?
        };
        self.say("\n")?;
        Ok(line)
    }

    fn prompt(&mut self, question: &Message) -> Result<(), Stop> {
        self.tell(&question.clone().into_event("prompt", "ask"))
    }

    fn prompt_and_read(&mut self, question: &Message) -> Result<Line, Stop> {
        self.prompt(question)?;
        self.lines.read()?.map_or_else(|| self.end_of_input(), Ok)
    }

    fn end_of_input(&mut self) -> Result<Line, Stop> {
        self.say("\n")?;
        Err(Stop::EndOfInput)
    }

    pub(super) fn text_of(&self, line: Line) -> Result<String, Message> {
        match line {
            Line::Text(text) => Ok(text),
            Line::Garbled(_) => Err(self.phrases.garbled()),
            Line::TooLong => Err(self.phrases.too_long()),
        }
    }

    /// Gives the reason for not taking the last line, which under `--strict` ends the game.
    pub(super) fn refuse(&mut self, refusal: Message) -> Result<(), Stop> {
        let line = self.lines.count();
        let refusal = refusal.into_event("refused", "reason").with("line", line);
        if self.json {
            self.tell(&refusal)?;
        }
        if self.strict {
            return Err(anyhow!("line {line} of the input was refused: {}", refusal.text()).into());
        }
        streams::note(&sanitize(refusal.text()).red().to_string());
        Ok(())
    }
}

fn print(text: &str) -> Result<(), Stop> {
    let mut stdout = cli::stdout();
    Ok(stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write to stdout")?)
}
