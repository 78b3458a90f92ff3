//! The window: frames out, and clicks turned into cells and buttons.

use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use games_core::play::Game;
use games_core::screen::{Input, Screen, Style};
use gomoku_cli::rules::{Cell, Gomoku};

use super::board;
use super::layout::Layout;
use super::status::{Button, Status};
use crate::dialogue::LineMode;

const SMALLEST_WINDOW: (usize, usize) = (20, 6);

/// What a search in the background comes back with.
pub enum Found {
    Move(Option<Cell>),
    Hint(Option<Cell>),
}

pub enum Target {
    Cell(Cell),
    Button(Button),
}

pub struct View {
    pub screen: Screen<Found>,
    pub looks: LineMode,
    /// `None` while the window is too small.
    layout: Option<Layout>,
    buttons: Vec<(Button, Range<usize>)>,
    status_row: usize,
}

impl View {
    pub fn open(looks: LineMode) -> io::Result<Self> {
        Ok(Self {
            screen: Screen::open_with_mouse()?,
            looks,
            layout: None,
            buttons: Vec::new(),
            status_row: 0,
        })
    }

    pub fn shows_board(&self) -> bool {
        self.layout.is_some()
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.layout.iter().flat_map(Layout::cells).any(|(shown, _)| shown == cell)
    }

    /// A board that does not fit pans to `focus`.
    pub fn draw(
        &mut self,
        game: &Gomoku,
        focus: Cell,
        shows_cursor: bool,
        status: &Status,
    ) -> io::Result<()> {
        self.screen.draw(|canvas| {
            if canvas.width() < SMALLEST_WINDOW.0 || canvas.height() < SMALLEST_WINDOW.1 {
                self.layout = None;
                return canvas.print_too_small(self.looks.words.0);
            }
            self.status_row = canvas.height() - 1;
            let layout = Layout::new(
                game.board().size(),
                (canvas.width(), self.status_row),
                focus,
                self.layout.as_ref(),
            );
            board::paint(
                canvas,
                &layout,
                game,
                shows_cursor.then_some(focus),
                self.looks.shows_marks,
            );
            self.buttons = status.paint(canvas);
            self.layout = Some(layout);
        })
    }

    pub fn target_at(&self, x: usize, y: usize) -> Option<Target> {
        let layout = self.layout.as_ref()?;
        if y == self.status_row {
            self.buttons
                .iter()
                .find(|(_, columns)| columns.contains(&x))
                .map(|&(button, _)| Target::Button(button))
        } else {
            layout.cell_at(x, y).map(Target::Cell)
        }
    }

    /// Shows `moves` being played from `game`, and tells whether it got to the end: a key or a click
    /// stops it.
    pub fn replay(
        &mut self,
        mut game: Gomoku,
        moves: &[Cell],
        delay: Duration,
    ) -> io::Result<bool> {
        let words = self.looks.words;
        for shown in 0..=moves.len() {
            let texts = vec![(words.replaying(shown, moves.len()), Style::PLAIN.bold())];
            let status = Status { texts, keys: words.keys_in_a_replay(), ..Status::default() };
            let focus = game.last_move().unwrap_or(game.board().size().centre());
            let deadline = Instant::now() + delay;
            loop {
                self.draw(&game, focus, false, &status)?;
                match self.screen.next(Some(deadline))? {
                    Input::Timeout => break,
                    Input::Key(_) | Input::Click { .. } => return Ok(false),
                    _ => {}
                }
            }
            if let Some(cell) = moves.get(shown) {
                game.play(cell).expect("the move was played before");
            }
        }
        Ok(true)
    }
}
