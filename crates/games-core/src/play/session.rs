//! The turns of a round in line mode.

use std::ops::ControlFlow;

use anyhow::anyhow;

use super::console::{Console, Stop};
use super::dialogue::{Dialogue, Reply};
use super::events;
use super::game::{Game, Status};
use super::message::Message;
use super::parting::Parting;
use super::series::Series;
use crate::cli;

type Event<D> = <<D as Dialogue>::Game as Game>::Event;
type Move<D> = <<D as Dialogue>::Game as Game>::Move;

/// A game being played. A program calls [`play_round`](Self::play_round) for line mode, or works on
/// [`series`](Self::series) from a full screen.
pub struct Session<D: Dialogue> {
    /// The rounds and the moves.
    pub series: Series<D::Game>,
    /// The game's words and its computer player.
    pub dialogue: D,
    /// For a program's own questions between rounds.
    pub console: Console,
    pub(super) parting: Parting,
    pub(super) has_reported_save_failure: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Help,
    Hint,
    Undo,
    Quit,
}

impl<D: Dialogue> Session<D> {
    /// Plays the current round from where it stands to its end: the opening, the turns, the verdict.
    pub fn play_round(&mut self) -> Result<(), Stop> {
        self.open_round()?;
        self.finish_round()
    }

    /// Like [`play_round`](Self::play_round) without the opening, to go on after an undo.
    pub fn finish_round(&mut self) -> Result<(), Stop> {
        while let Status::Turn(player) = self.series.game().status() {
            self.catch_up();
            self.console.say_with(|| self.dialogue.scene(self.series.game()))?;
            match self.dialogue.computer_move(&self.series) {
                Some(choice) => self.play_unasked(choice)?,
                None => self.take_turn(player)?,
            }
        }
        self.close_round()
    }

    /// Does what `/undo` does, and tells whether there was a move to take back.
    pub fn undo(&mut self) -> Result<bool, Stop> {
        let Some(moves @ 1..) = self.dialogue.moves_to_undo(&self.series) else {
            return self.console.refuse(self.console.phrases.nothing_to_undo()).map(|()| false);
        };
        self.series.undo(moves);
        self.console.tell(&self.console.phrases.undone(moves))?;
        Ok(true)
    }

    /// Shows the current round again from its start, and changes nothing. `pause` comes before each
    /// move, and may stop the show.
    pub fn replay_round(
        &mut self,
        mut pause: impl FnMut() -> Result<ControlFlow<()>, Stop>,
    ) -> Result<(), Stop> {
        if self.console.is_json() {
            // One event, or a program that follows the game would take the moves for new ones.
            return self
                .console
                .tell(&Message::new("replay", "").with("moves", self.series.moves()));
        }
        let mut game = self.series.game_after(0);
        for choice in self.series.moves() {
            self.console.say_with(|| self.dialogue.scene(&game))?;
            if pause()?.is_break() {
                break;
            }
            self.console.say_with(|| answered(&self.dialogue, &game, choice))?;
            let events = game.play(choice).map_err(|_| anyhow!("a recorded move is illegal"))?;
            narrate(&mut self.console, &self.dialogue, &game, &events)?;
        }
        self.console.say_with(|| self.dialogue.verdict(&self.series))
    }

    pub(super) fn open_round(&mut self) -> Result<(), Stop> {
        self.console.tell(&events::round(&self.series, self.dialogue.opening(&self.series)))?;
        if self.series.moves().is_empty() {
            let (game, events) = self.series.restart();
            narrate(&mut self.console, &self.dialogue, &game, &events)?;
        }
        Ok(())
    }

    pub(super) fn close_round(&mut self) -> Result<(), Stop> {
        self.catch_up();
        self.console.tell(&events::result(&self.series, self.dialogue.verdict(&self.series)))
    }

    /// Plays a move that nobody types, and shows it as if somebody had.
    pub(super) fn play_unasked(&mut self, choice: Move<D>) -> Result<(), Stop> {
        self.console.say_with(|| answered(&self.dialogue, self.series.game(), &choice))?;
        let events = self.series.play(choice).map_err(|illegal| {
            anyhow!(
                "the computer chose an illegal move: {}",
                self.dialogue.explain(self.series.game(), &illegal)
            )
        })?;
        narrate(&mut self.console, &self.dialogue, self.series.game(), &events)
    }

    /// Brings what lies outside the game up to date with it: the warning about a failing save, given
    /// once for each spell of failures, and the `end` event that Ctrl-C would print.
    pub(super) fn catch_up(&mut self) {
        let failure = self.series.save_failure();
        if let Some(failure) = failure.filter(|_| !self.has_reported_save_failure) {
            cli::warn(format!("the game is not saved: {failure}"));
        }
        self.has_reported_save_failure = failure.is_some();
        if self.console.is_json() {
            self.parting.set_last_event(&events::end(&self.series));
        }
    }

    /// Asks until the game has changed.
    fn take_turn(&mut self, player: usize) -> Result<(), Stop> {
        let mut question = Message::new("move", self.dialogue.prompt(self.series.game()));
        if self.console.is_json() {
            question = question
                .with("player", &self.series.players()[player])
                .with_all(self.series.game().view());
        }
        loop {
            let line = self.console.read_answer(&question)?;
            let has_changed = match self.console.text_of(line) {
                Ok(line) => self.follow(&line)?,
                Err(refusal) => self.console.refuse(refusal).map(|()| false)?,
            };
            if has_changed {
                return Ok(());
            }
        }
    }

    /// Does what a line says, and tells whether that changed the game.
    fn follow(&mut self, line: &str) -> Result<bool, Stop> {
        let phrases = self.console.phrases;
        let has_undo = self.dialogue.moves_to_undo(&self.series).is_some();
        let reply = match command(line, D::BARE_COMMANDS) {
            Some(Command::Quit) => return Err(Stop::Quit),
            Some(Command::Undo) if has_undo => return self.undo(),
            Some(Command::Hint) => Ok(Reply::Hint),
            Some(Command::Help) => {
                let help = self.dialogue.help(self.series.game()) + &phrases.commands(has_undo);
                Ok(Reply::Show(events::help(has_undo, help)))
            }
            _ if line.starts_with('/') => Err(phrases.unknown_command(line)),
            _ => self.dialogue.read(self.series.game(), line),
        };
        match reply {
            Ok(Reply::Play(choice)) => return self.play(choice),
            Ok(Reply::Show(message)) => self.console.tell(&message)?,
            Ok(Reply::Hint) => self.console.tell(&self.dialogue.hint(&self.series))?,
            Err(refusal) => self.console.refuse(refusal)?,
        }
        Ok(false)
    }

    fn play(&mut self, choice: Move<D>) -> Result<bool, Stop> {
        match self.series.play(choice) {
            Ok(events) => narrate(&mut self.console, &self.dialogue, self.series.game(), &events)
                .map(|()| true),
            Err(illegal) => {
                let reason = self.dialogue.explain(self.series.game(), &illegal);
                self.console.refuse(Message::tagged("reason", illegal, reason)).map(|()| false)
            }
        }
    }
}

fn command(line: &str, may_be_bare: bool) -> Option<Command> {
    let word = line.strip_prefix('/').or(may_be_bare.then_some(line))?;
    match word.to_ascii_lowercase().as_str() {
        "help" => Some(Command::Help),
        "hint" => Some(Command::Hint),
        "undo" => Some(Command::Undo),
        "quit" => Some(Command::Quit),
        _ => None,
    }
}

fn answered<D: Dialogue>(dialogue: &D, game: &D::Game, choice: &Move<D>) -> String {
    format!("{}{}\n", dialogue.prompt(game), dialogue.spell(game, choice))
}

fn narrate<D: Dialogue>(
    console: &mut Console,
    dialogue: &D,
    game: &D::Game,
    events: &[Event<D>],
) -> Result<(), Stop> {
    events.iter().try_for_each(|event| {
        console.tell(&Message::tagged("event", event, dialogue.narrate(game, event)))
    })
}
