//! The questions that are no move: before a game, between its rounds and after it.

use super::console::{Console, Stop};
use super::events;
use super::input::Line;
use super::message::Message;
use crate::text::fold;

impl Console {
    /// Asks a question until `read` accepts the answer. `/help` helps and `/quit` leaves, and so do
    /// the bare words where `read` refuses them.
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

    /// Waits for an empty line, so that a key meant for the last round plays nothing in the next.
    /// It does nothing unless the console [is interactive](Self::is_interactive).
    pub fn wait_for_enter(&mut self) -> Result<(), Stop> {
        if !self.is_interactive() {
            return Ok(());
        }
        let phrases = self.phrases;
        self.ask(&phrases.next_round(), |line| match line {
            "" => Ok(()),
            _ => Err(phrases.only_enter()),
        })
    }

    /// Asks whether to play again; Enter means yes. Unless the console
    /// [is interactive](Self::is_interactive), nothing is asked and the answer is no.
    pub fn ask_to_play_again(&mut self) -> Result<bool, Stop> {
        if !self.is_interactive() {
            return Ok(false);
        }
        let phrases = self.phrases;
        self.ask(&phrases.play_again(), |line| match fold(line).as_str() {
            "" | "a" | "y" | "ano" | "yes" => Ok(true),
            "n" | "ne" | "nie" | "no" | "q" => Ok(false),
            _ => Err(phrases.yes_or_no()),
        })
    }

    /// Offers what to do after the game, and gives the place of the chosen word in `choices`. Under
    /// `--strict` any other answer is input left over, and leaves.
    pub fn choose(&mut self, question: &Message, choices: &[&str]) -> Result<usize, Stop> {
        let question = question.clone().with("choices", choices);
        let ignores_the_rest = self.is_strict && !self.answers.is_script();
        loop {
            let word = match self.read_answer(&question)? {
                Line::Text(line) => line.strip_prefix('/').unwrap_or(&line).to_ascii_lowercase(),
                Line::Garbled(_) | Line::TooLong => String::new(),
            };
            if let Some(chosen) = choices.iter().position(|it| it.eq_ignore_ascii_case(&word)) {
                return Ok(chosen);
            }
            match word.as_str() {
                _ if ignores_the_rest => return Err(Stop::Quit),
                "quit" => return Err(Stop::Quit),
                "help" => self.show_help(&self.phrases.choices(choices))?,
                _ if self.answers.is_script() => return Err(self.answers.left_over().into()),
                _ => self.refuse(Message::new("unreadable", self.phrases.choices(choices)))?,
            }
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
            let Some(line) = self.text_of(line)? else {
                continue;
            };
            let (word, refusal) = match line.strip_prefix('/') {
                Some(command) => (command, self.phrases.no_command_here()),
                None => match read(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(refusal) => (line.as_str(), refusal),
                },
            };
            match word.to_ascii_lowercase().as_str() {
                "quit" => return Err(Stop::Quit),
                "help" => self.show_help(&self.phrases.answer_or_leave())?,
                _ => self.refuse(refusal)?,
            }
        }
    }

    fn show_help(&mut self, what_to_type: &str) -> Result<(), Stop> {
        self.tell(&events::help(&["help", "quit"], format!("{}{what_to_type}\n", self.help)))
    }
}
