//! The rounds and turns of a game in line mode.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::anyhow;

use super::command::Command;
use super::console::{Console, Stop};
use super::dialogue::{Deal, Dialogue, Event, Move, Reply};
use super::events;
use super::exit_report::ExitReport;
use super::game::{Game, Status};
use super::kept::Keeper;
use super::message::Message;
use super::phrases::Phrases;
use super::questions::read_yes_or_no;
use super::series::Series;
use crate::cli;
use crate::cli::own_window;

/// A game being played. A program calls [`play_round`](Self::play_round) for line mode, or works on
/// [`series`](Self::series) from a full screen.
pub struct Session<D: Dialogue> {
    /// The rounds and the moves.
    pub series: Series<D::Game>,
    /// The game's words and its computer player.
    pub dialogue: D,
    /// For a program's own questions between rounds.
    pub console: Console,
    /// The line that has told of an unfinished game. A full screen hides it, and should repeat it.
    pub reminder: Option<String>,
    pub(super) exit_report: ExitReport,
    has_reported_save_failure: bool,
}

impl<D: Dialogue> Session<D> {
    pub(super) fn new(
        series: Series<D::Game>,
        dialogue: D,
        console: Console,
        exit_report: ExitReport,
    ) -> Self {
        Self {
            series,
            dialogue,
            console,
            reminder: None,
            exit_report,
            has_reported_save_failure: false,
        }
    }

    /// Plays the planned rounds, with `deal` for each after the current one. A person at a terminal
    /// presses Enter between them, and is then offered [another game](Game::PLAYS_AGAIN).
    pub fn play_rounds(
        &mut self,
        mut deal: impl FnMut(&Series<D::Game>) -> Deal<D>,
    ) -> Result<(), Stop> {
        loop {
            self.play_round()?;
            if !self.series.is_finished() {
                self.wait_for_enter()?;
            } else if !(D::Game::PLAYS_AGAIN && self.ask_to_play_again()?) {
                return Ok(());
            }
            self.series.next_round(deal(&self.series))?;
        }
    }

    /// Like [`Console::ask`], between rounds, where `/save FILE` works too.
    pub fn ask<T>(
        &mut self,
        question: &Message,
        read: impl FnMut(&str) -> Result<T, Message>,
    ) -> Result<T, Stop> {
        let phrases = self.console.phrases;
        let mut save = |name: &str| save_as(&mut self.series, name.as_ref(), phrases);
        self.console.ask_with(Console::read_answer, question, read, Some(&mut save))
    }

    /// Has a person press Enter, so that a key meant for the last round plays nothing in the next.
    pub fn wait_for_enter(&mut self) -> Result<(), Stop> {
        if !self.console.is_interactive() {
            return Ok(());
        }
        let phrases = self.console.phrases;
        self.ask(&phrases.next_round(), |line| match line {
            "" => Ok(()),
            _ => Err(phrases.only_enter()),
        })
    }

    /// A script is not asked, and does not play again.
    fn ask_to_play_again(&mut self) -> Result<bool, Stop> {
        if !self.console.is_interactive() {
            return Ok(false);
        }
        let phrases = self.console.phrases;
        self.ask(&phrases.play_again(), |line| read_yes_or_no(line, phrases))
    }

    /// Plays the current round from where it stands to its end: the opening, the turns, the verdict.
    pub fn play_round(&mut self) -> Result<(), Stop> {
        self.open_round()?;
        self.finish_round()
    }

    /// Like [`play_round`](Self::play_round) without the opening, to go on after an undo.
    pub fn finish_round(&mut self) -> Result<(), Stop> {
        while let Status::Turn(player) = self.series.game().status() {
            self.dialogue.begin_turn(&self.series);
            self.show_scene()?;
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
            self.console.refuse(self.console.phrases.nothing_to_undo())?;
            return Ok(false);
        };
        self.series.undo(moves);
        self.console.tell(&self.console.phrases.undone(moves))?;
        Ok(true)
    }

    /// Does what `/redo` does, and tells whether there was a move to put back.
    fn redo(&mut self) -> Result<bool, Stop> {
        match self.series.redo() {
            0 => self.console.refuse(self.console.phrases.nothing_to_redo()).map(|()| false),
            moves => self.console.tell(&self.console.phrases.redone(moves)).map(|()| true),
        }
    }

    /// Shows the current round again from its start, and changes nothing. `pause` comes before each
    /// move, and may stop the show.
    pub fn replay_round(
        &mut self,
        mut pause: impl FnMut() -> Result<ControlFlow<()>, Stop>,
    ) -> Result<(), Stop> {
        if self.console.is_json {
            // One event, or a program that follows the game would take the moves for new ones.
            let replay = Message::new("replay", "").with("moves", self.series.moves());
            return self.console.tell(&replay);
        }
        let mut game = self.series.game_after(0);
        for choice in self.series.moves() {
            self.console.say(&self.dialogue.scene(&game))?;
            if pause()?.is_break() {
                break;
            }
            self.console.say(&answered_prompt(&self.dialogue, &game, choice))?;
            let events = game.play(choice).map_err(|_| anyhow!("a recorded move is illegal"))?;
            narrate(&mut self.console, &self.dialogue, &game, &events)?;
        }
        self.console.say(&self.dialogue.verdict(&self.series))
    }

    pub(super) fn open_round(&mut self) -> Result<(), Stop> {
        self.console.tell(&events::round(&self.series, self.dialogue.opening(&self.series)))?;
        if self.series.moves().is_empty() {
            let (game, events) = self.series.restart();
            narrate(&mut self.console, &self.dialogue, &game, &events)?;
        }
        Ok(())
    }

    pub(super) fn show_scene(&mut self) -> Result<(), Stop> {
        self.update_reports();
        self.console.say_with(|| self.dialogue.scene(self.series.game()))
    }

    pub(super) fn close_round(&mut self) -> Result<(), Stop> {
        self.update_reports();
        // The questions that follow are about this game, which may come from a save, not the flags.
        self.console.help = self.dialogue.help(self.series.game());
        self.console.tell(&events::result(&self.series, self.dialogue.verdict(&self.series)))
    }

    /// Plays a move that nobody types, and shows it as if somebody had.
    pub(super) fn play_unasked(&mut self, choice: Move<D>) -> Result<(), Stop> {
        self.console.say_with(|| answered_prompt(&self.dialogue, self.series.game(), &choice))?;
        match self.series.play(choice) {
            Ok(events) => narrate(&mut self.console, &self.dialogue, self.series.game(), &events),
            Err(illegal) => {
                let reason = self.dialogue.explain(self.series.game(), &illegal);
                Err(anyhow!("the computer chose an illegal move: {reason}").into())
            }
        }
    }

    /// Warns of a failing save, once for each spell of failures, and renews the `end` event that
    /// Ctrl-C would print.
    pub(super) fn update_reports(&mut self) {
        let failure = self.series.save_failure();
        if let Some(failure) = failure
            && !self.has_reported_save_failure
        {
            cli::warn(format!("the game is not saved: {failure}"));
        }
        self.has_reported_save_failure = failure.is_some();
        if self.console.is_json {
            let end = events::end(&self.series).with_all(self.dialogue.end_fields(&self.series));
            self.exit_report.set_end_event(&end);
        }
    }

    /// Adds to the last line on stderr, for a person who leaves an unfinished game.
    pub(super) fn tell_how_to_continue(&self) {
        let phrases = self.console.phrases;
        match self.series.keeper.as_ref().and_then(Keeper::outcome) {
            Some(Ok(())) if own_window::is_double_click() => {
                self.exit_report.prepend_note(&phrases.offered_next_time());
            }
            Some(Ok(())) => self.exit_report.prepend_note(&phrases.how_to_continue(D::Game::NAME)),
            Some(Err(cause)) if self.series.save_path().is_none() => {
                self.exit_report.prepend_note(&phrases.not_kept(cause));
            }
            Some(Err(_)) | None => {}
        }
    }

    /// Asks until the game has changed.
    fn take_turn(&mut self, player: usize) -> Result<(), Stop> {
        let mut question = Message::new("move", self.dialogue.prompt(self.series.game()));
        if self.console.is_json {
            question = question
                .with("player", &self.series.players()[player])
                .with_all(self.series.game().view());
        }
        loop {
            let line = self.console.read_answer(&question)?;
            if let Some(line) = self.console.text_of(line)?
                && self.follow(&line)?
            {
                return Ok(());
            }
        }
    }

    /// Does what a line says, and tells whether that changed the game.
    fn follow(&mut self, line: &str) -> Result<bool, Stop> {
        let refusal = match Command::parse(line, D::COMMANDS, D::BARE_COMMANDS) {
            Some(command) => return self.obey(command, line),
            None if line.starts_with('/') => self.console.phrases.unknown_command(line),
            None => match self.dialogue.read(self.series.game(), line) {
                Ok(reply) => return self.carry_out(reply),
                Err(refusal) => refusal,
            },
        };
        match Command::yielding(line) {
            Some(command) if D::BARE_COMMANDS => self.obey(command, line),
            _ => self.console.refuse(refusal).map(|()| false),
        }
    }

    fn obey(&mut self, command: Command, line: &str) -> Result<bool, Stop> {
        let reply = match command {
            Command::Quit => return Err(Stop::Quit),
            Command::Undo if self.has_undo() => return self.undo(),
            Command::Redo if self.has_undo() => return self.redo(),
            Command::Undo | Command::Redo if line.starts_with('/') => {
                Err(self.console.phrases.unknown_command(line))
            }
            Command::Undo | Command::Redo => self.dialogue.read(self.series.game(), line),
            Command::Hint | Command::QuestionMark => Ok(Reply::Hint),
            Command::Help => Ok(Reply::Show(self.help())),
            Command::Save(name) => Ok(Reply::SaveAs(name.into())),
            Command::Own(line) => self.dialogue.read(self.series.game(), &line),
        };
        match reply {
            Ok(reply) => self.carry_out(reply),
            Err(refusal) => self.console.refuse(refusal).map(|()| false),
        }
    }

    fn carry_out(&mut self, reply: Reply<Move<D>>) -> Result<bool, Stop> {
        let answer = match reply {
            Reply::Play(choice) => return self.play(choice),
            Reply::Show(message) => Ok(message),
            Reply::Hint => Ok(self.dialogue.hint(&self.series)),
            Reply::SaveAs(path) => save_as(&mut self.series, &path, self.console.phrases),
        };
        self.console.reply(answer).map(|()| false)
    }

    fn has_undo(&self) -> bool {
        self.dialogue.moves_to_undo(&self.series).is_some()
    }

    fn help(&self) -> Message {
        let mut commands = vec!["help", "hint", "quit"];
        if self.has_undo() {
            commands.push("undo");
        }
        commands.extend(D::COMMANDS);
        let (phrases, rules) = (self.console.phrases, self.dialogue.help(self.series.game()));
        let mut text = rules + &phrases.commands(self.has_undo());
        if self.console.is_interactive() {
            text += &phrases.further_commands(self.has_undo());
        }
        events::help(&commands, text)
    }

    /// Tells whether the move was legal.
    fn play(&mut self, choice: Move<D>) -> Result<bool, Stop> {
        match self.series.play(choice) {
            Ok(events) => {
                narrate(&mut self.console, &self.dialogue, self.series.game(), &events)?;
                Ok(true)
            }
            Err(illegal) => {
                let reason = self.dialogue.explain(self.series.game(), &illegal);
                self.console.refuse(Message::tagged("reason", illegal, reason))?;
                Ok(false)
            }
        }
    }
}

fn save_as<G: Game>(
    series: &mut Series<G>,
    path: &Path,
    phrases: Phrases,
) -> Result<Message, Message> {
    if path.as_os_str().is_empty() {
        return Err(phrases.name_a_file());
    }
    match series.save_as(path) {
        Ok(()) => Ok(phrases.saved(path)),
        Err(error) => Err(Message::new("not_saved", format!("{error:#}"))),
    }
}

fn answered_prompt<D: Dialogue>(dialogue: &D, game: &D::Game, choice: &Move<D>) -> String {
    format!("{}{}\n", dialogue.prompt(game), dialogue.spell(game, choice))
}

fn narrate<D: Dialogue>(
    console: &mut Console,
    dialogue: &D,
    game: &D::Game,
    events: &[Event<D>],
) -> Result<(), Stop> {
    for event in events {
        console.tell(&Message::tagged("event", event, dialogue.narrate(game, event)))?;
    }
    Ok(())
}
