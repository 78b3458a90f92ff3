//! A game on the full screen: what keys, clicks and the computer do to it.

use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use games_core::play::Series;
use games_core::screen::{Color as Ink, Input, Key, Style, Task};
use gomoku_cli::computer::{Seats, advise};
use gomoku_cli::rules::{Cell, Gomoku};

use super::status::{Button, Status};
use super::view::{Found, Target, View};
use crate::diagram::{FAINT, style_of};
use crate::dialogue::outcome_style;

pub struct Table<'a> {
    view: View,
    series: &'a mut Series<Gomoku>,
    delay: Duration,
    cursor: Cell,
    /// Stays in the status line until the next key or click.
    notice: Option<String>,
    /// Dropped whenever the position changes, which cancels it.
    search: Option<Task>,
}

impl<'a> Table<'a> {
    pub fn new(view: View, series: &'a mut Series<Gomoku>, delay: Duration) -> Self {
        let cursor = resting_place(series.game());
        Self { view, series, delay, cursor, notice: None, search: None }
    }

    pub fn run(mut self) -> anyhow::Result<()> {
        loop {
            self.let_computer_think()?;
            let status = self.status();
            let game = self.series.game();
            self.view.draw(
                game,
                self.cursor,
                game.outcome().is_none() && !self.is_computer_alone(),
                &status,
            )?;
            let input = self.view.screen.next(None)?;
            if self.handle(input)?.is_break() {
                return Ok(());
            }
        }
    }

    fn handle(&mut self, input: Input<Found>) -> anyhow::Result<ControlFlow<()>> {
        if matches!(input, Input::Key(_) | Input::Click { .. }) {
            self.notice = None;
        }
        match input {
            Input::Key(Key::Esc | Key::Char('q' | 'Q')) => return Ok(ControlFlow::Break(())),
            // Nobody should move on a board that they cannot see.
            Input::Key(key) if self.view.shows_board() => self.press(key)?,
            Input::Click { x, y } => match self.view.target_at(x, y) {
                Some(Target::Cell(cell)) => self.place(cell),
                Some(Target::Button(button)) => self.push(button)?,
                None => {}
            },
            Input::Done(Found::Move(Some(cell))) => {
                // The board pans with the cursor, and the computer's move must be seen.
                if !self.view.shows(cell) {
                    self.cursor = cell;
                }
                self.play(cell);
            }
            Input::Done(Found::Hint(Some(cell))) => {
                self.search = None;
                self.cursor = cell;
                self.notice = Some(self.view.looks.words.hint(cell));
            }
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn press(&mut self, key: Key) -> anyhow::Result<()> {
        match key {
            Key::Left => self.step((-1, 0)),
            Key::Right => self.step((1, 0)),
            Key::Up => self.step((0, 1)),
            Key::Down => self.step((0, -1)),
            Key::Enter | Key::Char(' ') => self.place(self.cursor),
            Key::Backspace => self.undo(),
            Key::Char('?') if self.is_persons_turn() => self.seek_hint()?,
            Key::Char('r' | 'R') => self.push(Button::Replay)?,
            Key::Char('n' | 'N') => self.push(Button::NewGame)?,
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, direction: (i16, i16)) {
        self.cursor = self.series.setup().size.step(self.cursor, direction).unwrap_or(self.cursor);
    }

    fn place(&mut self, cell: Cell) {
        if self.is_persons_turn() {
            self.cursor = cell;
            self.play(cell);
        }
    }

    fn play(&mut self, cell: Cell) {
        match self.series.play(cell) {
            Ok(_) => self.search = None,
            Err(illegal) => {
                self.notice =
                    Some(self.view.looks.words.illegal(&illegal, self.series.setup().size))
            }
        }
    }

    fn undo(&mut self) {
        let played = self.series.moves().len();
        match self.series.setup().moves_to_undo(played) {
            0 => self.notice = Some(self.view.looks.words.nothing_to_undo().to_owned()),
            moves => {
                self.search = None;
                self.cursor = self.series.moves()[played - moves];
                self.series.undo(moves);
            }
        }
    }

    fn push(&mut self, button: Button) -> anyhow::Result<()> {
        match button {
            _ if !self.series.is_finished() => {}
            Button::Replay => drop(self.view.replay(
                self.series.game_after(0),
                self.series.moves(),
                self.delay,
            )?),
            Button::NewGame => {
                self.series.next_round(())?;
                self.cursor = resting_place(self.series.game());
            }
        }
        Ok(())
    }

    fn seek_hint(&mut self) -> anyhow::Result<()> {
        let (game, mut dice) = (self.series.game().clone(), self.series.dice("hint"));
        self.search =
            Some(self.view.screen.spawn(move |stop| Found::Hint(advise(&game, &mut dice, stop)))?);
        Ok(())
    }

    fn let_computer_think(&mut self) -> anyhow::Result<()> {
        let game = self.series.game();
        let is_due = game.outcome().is_none() && self.search.is_none();
        let Some(&computer) = self.series.setup().computer_for(game.turn()).filter(|_| is_due)
        else {
            return Ok(());
        };
        let (game, mut dice) = (game.clone(), self.series.dice("computer"));
        // Two computers would be done before anyone had seen a move.
        let pause = if self.is_computer_alone() { self.delay } else { Duration::ZERO };
        self.search = Some(self.view.screen.spawn(move |stop| {
            thread::sleep(pause);
            Found::Move(computer.choose(&game, &mut dice, stop))
        })?);
        Ok(())
    }

    fn is_computer_alone(&self) -> bool {
        self.series.setup().computer.is_some_and(|computer| computer.plays == Seats::Both)
    }

    fn is_persons_turn(&self) -> bool {
        let game = self.series.game();
        game.outcome().is_none() && self.series.setup().computer_for(game.turn()).is_none()
    }

    fn status(&self) -> Status {
        let (game, words) = (self.series.game(), self.view.looks.words);
        let mut status = Status { keys: words.keys_while_playing(), ..Status::default() };
        if let Some(outcome) = game.outcome() {
            status.texts.push((words.outcome(outcome), outcome_style(outcome)));
            status.buttons = vec![
                (Button::Replay, words.replay_button()),
                (Button::NewGame, words.new_game_button()),
            ];
            status.keys = words.keys_at_the_end();
        } else if self.is_persons_turn() {
            status.texts.push((words.to_move(game.turn()), style_of(game.turn())));
        } else {
            status.texts.push((words.thinking(game.turn()), style_of(game.turn())));
        }
        if self.series.save_failure().is_some() {
            status.texts.push((
                words.not_saved().to_owned(),
                Style::PLAIN.color(Ink::Black).on(Ink::LightRed),
            ));
        }
        status.texts.extend(match &self.notice {
            Some(notice) => Some((notice.clone(), Style::PLAIN)),
            None if !self.is_persons_turn() => None,
            None if self.search.is_some() => Some((words.seeking_hint().to_owned(), Style::PLAIN)),
            None => Some((format!("{:<3}", self.cursor), FAINT)),
        });
        if self.series.round().index() > 0 && self.notice.is_none() {
            status.texts.push((words.score(&self.series.score()), FAINT));
        }
        status
    }
}

/// Where the cursor starts: on the last move, else on a free cell near the middle, so that the
/// first Enter is a move.
fn resting_place(game: &Gomoku) -> Cell {
    let (board, centre) = (game.board(), game.board().size().centre());
    let distance =
        |cell: &Cell| cell.column.abs_diff(centre.column) + cell.row.abs_diff(centre.row);
    let free =
        || board.size().cells().filter(|&cell| board.get(cell).is_none()).min_by_key(distance);
    game.last_move().or_else(free).unwrap_or(centre)
}
