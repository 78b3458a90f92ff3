//! The game that a manager is playing with us. A command that fails changes nothing.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::command::{Command, Reply, point};
use super::settings::Settings;
use crate::engine::Engine;
use crate::rules::{Board, Cell, Color, Rule, Size};

/// The protocol has no colours, only ours and theirs.
const OURS: Color = Color::Blue;
const THEIRS: Color = Color::Red;

#[derive(Default)]
pub struct Session {
    settings: Settings,
    board: Option<Board>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first thing wrong with them.
    incoming: Option<Result<Board, String>>,
    /// With the size of its table. It waits for the first move, when the limits are known.
    engine: Option<(Engine, usize)>,
}

impl Session {
    pub fn respond(&mut self, command: Result<Command, Reply>) -> Option<Reply> {
        let outcome = match (command, self.incoming.take()) {
            (Ok(Command::Blank), incoming) => {
                self.incoming = incoming;
                return None;
            }
            (Ok(Command::Info { key, value }), incoming) => {
                self.incoming = incoming;
                self.inform(&key, value);
                return None;
            }
            (Ok(Command::Stone(cell, owner)), Some(board)) => {
                self.incoming = Some(board.and_then(|board| with_listed_stone(board, cell, owner)));
                return None;
            }
            (Err(_), Some(board)) => {
                self.incoming =
                    Some(board.and(Err("a line of BOARD is three numbers, x,y,f".into())));
                return None;
            }
            (Ok(Command::Board), _) => {
                self.incoming = Some(self.board().map(|board| empty_board(board.size())));
                return None;
            }
            (Ok(Command::Done), Some(board)) => board.and_then(|board| self.play(&board)),
            // Any other command abandons a list of stones that lacks its `DONE`.
            (Ok(command), _) => self.obey(command),
            (Err(reply), None) => Ok(reply),
        };
        Some(outcome.unwrap_or_else(Reply::Error))
    }

    fn obey(&mut self, command: Command) -> Result<Reply, String> {
        match command {
            Command::Start(size) => Ok(self.start(size?)),
            Command::Restart => Ok(self.start(self.board()?.size())),
            Command::Begin => self.play(&self.board()?),
            Command::Turn(cell) => self.play(&with_stone(self.board()?, cell, THEIRS)?),
            Command::Takeback(cell) => {
                let mut board = self.board()?;
                board.get(cell).ok_or_else(|| format!("there is no stone on {}", point(cell)))?;
                board.remove(cell);
                self.board = Some(board);
                Ok(Reply::Ok)
            }
            Command::About => Ok(Reply::About),
            _ => Ok(Reply::Unknown("this line belongs after BOARD")),
        }
    }

    fn inform(&mut self, key: &str, value: Option<i64>) {
        self.settings.set(key, value);
        self.engine.take_if(|(_, bytes)| *bytes > self.settings.table_allowance());
    }

    fn start(&mut self, size: Size) -> Reply {
        self.board = Some(empty_board(size));
        self.settings.start_game();
        Reply::Ok
    }

    fn board(&self) -> Result<Board, String> {
        self.board.clone().ok_or_else(|| "START must come first".into())
    }

    /// Makes our move in this position, which becomes the game.
    fn play(&mut self, position: &Board) -> Result<Reply, String> {
        let asked = Instant::now();
        let mut board = Board::new(position.size(), self.settings.rule()?);
        position.stones().for_each(|(cell, color)| board.put(cell, color));

        let bytes = self.settings.table_bytes();
        self.engine.take_if(|(_, present)| *present < bytes / 2);
        let (engine, _) = self.engine.get_or_insert_with(|| (Engine::new(bytes), bytes));
        let limits = self.settings.limits(asked.elapsed());
        let analysis = engine.play(&board, OURS, &limits, &AtomicBool::new(false));
        let best = analysis.ok_or("the board is full")?.best;

        board.put(best, OURS);
        self.board = Some(board);
        self.settings.spend(asked.elapsed());
        Ok(Reply::Move(best))
    }
}

/// The rule may come later, so it is settled at each move.
fn empty_board(size: Size) -> Board {
    Board::new(size, Rule::default())
}

fn with_listed_stone(board: Board, cell: Cell, owner: u16) -> Result<Board, String> {
    match owner {
        1 => with_stone(board, cell, OURS),
        2 => with_stone(board, cell, THEIRS),
        _ => Err(format!("the stone on {} must be 1 (own) or 2 (the opponent's)", point(cell))),
    }
}

fn with_stone(mut board: Board, cell: Cell, color: Color) -> Result<Board, String> {
    if !board.size().contains(cell) {
        return Err(format!("{} is off the board", point(cell)));
    }
    if board.get(cell).is_some() {
        return Err(format!("{} is taken", point(cell)));
    }
    board.put(cell, color);
    Ok(board)
}
