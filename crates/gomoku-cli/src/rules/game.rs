//! A game in progress.

use games_core::play::{Game, Round, Status};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Board, Cell, Color, Setup, Stones};

#[derive(Clone, Debug)]
pub struct Gomoku {
    board: Board,
    turn: Color,
    last_move: Option<Cell>,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { color: Color, line: Vec<Cell> },
    Drawn,
}

/// What an empty cell means to the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A stone here wins.
    Winning,
    /// The other player's stone here would win.
    Dangerous,
}

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename = "move")]
pub struct Placed {
    pub player: Color,
    pub cell: Cell,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Illegal {
    Occupied { cell: Cell },
    OffBoard { cell: Cell },
}

impl Gomoku {
    pub fn new(setup: &Setup) -> anyhow::Result<Self> {
        let board = setup.board()?;
        let outcome = board.is_full().then_some(Outcome::Drawn);
        Ok(Self { board, turn: setup.turn, last_move: None, outcome })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.last_move
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn winning_line(&self) -> &[Cell] {
        match &self.outcome {
            Some(Outcome::Won { line, .. }) => line,
            _ => &[],
        }
    }

    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        if self.outcome.is_some() || self.board.get(cell).is_some() {
            None
        } else if self.board.wins_at(cell, self.turn) {
            Some(Mark::Winning)
        } else {
            self.board.wins_at(cell, self.turn.other()).then_some(Mark::Dangerous)
        }
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.board.size().cells().filter(move |&cell| self.mark(cell) == Some(mark))
    }
}

impl Game for Gomoku {
    const NAME: &str = "gomoku-cli";
    type Setup = Setup;
    type Deal = ();
    type Move = Cell;
    type Event = Placed;
    type Illegal = Illegal;

    fn players(_: &Setup) -> Vec<String> {
        Color::BOTH.map(|color| color.name().to_owned()).into()
    }

    fn planned_rounds(_: &Setup) -> Option<u64> {
        None
    }

    fn start(setup: &Setup, (): &(), _: Round) -> anyhow::Result<(Self, Vec<Placed>)> {
        Ok((Self::new(setup)?, Vec::new()))
    }

    fn status(&self) -> Status {
        match self.outcome {
            None => Status::Turn(self.turn as usize),
            Some(Outcome::Won { color, .. }) => Status::Won(vec![color as usize]),
            Some(Outcome::Drawn) => Status::Won(Vec::new()),
        }
    }

    fn play(&mut self, &cell: &Cell) -> Result<Vec<Placed>, Illegal> {
        if !self.board.size().contains(cell) {
            return Err(Illegal::OffBoard { cell });
        }
        if self.board.get(cell).is_some() {
            return Err(Illegal::Occupied { cell });
        }
        let color = self.turn;
        self.board.put(cell, color);
        let won = self.board.winning_line(cell, color).map(|line| Outcome::Won { color, line });
        self.outcome = won.or(self.board.is_full().then_some(Outcome::Drawn));
        self.last_move = Some(cell);
        self.turn = color.other();
        Ok(vec![Placed { player: color, cell }])
    }

    fn view(&self) -> Value {
        let (size, stones) = (self.board.size(), Stones::on(&self.board));
        let [winning, dangerous] =
            [Mark::Winning, Mark::Dangerous].map(|mark| self.marked(mark).collect::<Vec<_>>());
        json!({
            "width": size.width(),
            "height": size.height(),
            "rule": self.board.rule(),
            "blue": stones.blue,
            "red": stones.red,
            "winning": winning,
            "dangerous": dangerous,
        })
    }

    fn summary(&self) -> Value {
        json!({ "winning_line": self.winning_line() })
    }
}
