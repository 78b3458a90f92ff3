//! Line mode.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use games_core::play::{Dialogue, Message, Reply, Series, Session, Stop};
use games_core::screen::{Style, wait_for_key};
use gomoku_cli::computer::advise;
use gomoku_cli::rules::{Cell, Gomoku, Illegal, Outcome, Placed};

use crate::diagram::{self, style_of};
use crate::messages::Messages;

#[derive(Clone, Copy)]
pub struct LineMode {
    pub words: Messages,
    pub shows_marks: bool,
}

/// Plays games for as long as the players like. `delay` paces a replay.
pub fn play(session: &mut Session<LineMode>, delay: Duration) -> Result<(), Stop> {
    const CHOICES: [&str; 4] = ["replay", "undo", "new", "quit"];
    let question = Message::new("next", session.dialogue.words.what_next());
    let pause = || {
        Ok(if wait_for_key(delay)? { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    };
    session.play_round()?;
    loop {
        match CHOICES[session.console.choose(&question, &CHOICES)?] {
            "replay" => session.replay_round(pause)?,
            "undo" => {
                if session.undo()? {
                    session.finish_round()?;
                }
            }
            "new" => {
                session.series.next_round(())?;
                session.play_round()?;
            }
            _ => return Ok(()),
        }
    }
}

pub fn outcome_style(outcome: &Outcome) -> Style {
    match outcome {
        Outcome::Won { color, .. } => style_of(*color),
        Outcome::Drawn => Style::PLAIN.bold(),
    }
}

impl LineMode {
    /// Who has won or is to move, and the score once there has been more than one game.
    pub fn standing(self, series: &Series<Gomoku>) -> String {
        let game = series.game();
        let state = match game.outcome() {
            Some(outcome) => outcome_style(outcome).paint(&self.words.outcome(outcome)),
            None => self.words.to_move(game.turn()) + ".",
        };
        if series.round().index() == 0 {
            state + "\n"
        } else {
            format!("{state}\n{}\n", self.words.score(&series.score()))
        }
    }
}

impl Dialogue for LineMode {
    type Game = Gomoku;

    fn scene(&self, game: &Gomoku) -> String {
        diagram::whole(game, self.shows_marks)
    }

    fn prompt(&self, game: &Gomoku) -> String {
        style_of(game.turn()).paint(&format!("{}: ", self.words.to_move(game.turn())))
    }

    fn read(&self, _: &Gomoku, line: &str) -> Result<Reply<Cell>, Message> {
        if line == "?" {
            return Ok(Reply::Hint);
        }
        line.parse()
            .map(Reply::Play)
            .map_err(|_| Message::new("unreadable", self.words.unreadable(line)))
    }

    fn spell(&self, _: &Gomoku, cell: &Cell) -> String {
        cell.to_string()
    }

    fn explain(&self, game: &Gomoku, illegal: &Illegal) -> String {
        self.words.illegal(illegal, game.board().size())
    }

    /// The next board shows the move.
    fn narrate(&self, _: &Gomoku, _: &Placed) -> String {
        String::new()
    }

    fn verdict(&self, series: &Series<Gomoku>) -> String {
        self.scene(series.game()) + &self.standing(series)
    }

    fn help(&self, game: &Gomoku) -> String {
        self.words.help(game.board().rule())
    }

    fn hint(&mut self, series: &Series<Gomoku>) -> Message {
        let cell = advise(series.game(), &mut series.dice("hint"), &AtomicBool::new(false));
        Message::new("hint", cell.map_or(String::new(), |cell| self.words.hint(cell) + "\n"))
            .with("move", cell)
    }

    fn computer_move(&mut self, series: &Series<Gomoku>) -> Option<Cell> {
        let computer = series.setup().computer_for(series.game().turn())?;
        computer.choose(series.game(), &mut series.dice("computer"), &AtomicBool::new(false))
    }

    fn moves_to_undo(&self, series: &Series<Gomoku>) -> Option<usize> {
        Some(series.setup().moves_to_undo(series.moves().len()))
    }
}
