//! The stones that a manager lists between `BOARD`, or its like, and `DONE`.

use super::command::List;
use super::game::{Game, Side};
use super::reply::point;
use crate::rules::Cell;

/// A list of stones that still lacks its `DONE`.
pub struct Listing {
    pub list: List,
    /// The stones so far, or the first thing wrong with them.
    pub game: Result<Game, String>,
}

impl Listing {
    pub fn add(&mut self, cell: Cell, owner: Option<u16>) {
        let Ok(game) = &mut self.game else { return };
        let added = match (self.list, owner) {
            // The order of an opening's stones says all, but some managers name their owners.
            (List::Swap2, _) => game.add_to_opening(cell),
            (_, Some(1)) => game.add(cell, Side::Ours),
            (_, Some(2)) => game.add(cell, Side::Theirs),
            (_, Some(_)) => {
                Err(format!("the stone on {} must be 1 (own) or 2 (the opponent's)", point(cell)))
            }
            (_, None) => Err(malformed(self.list)),
        };
        if let Err(reason) = added {
            self.fail(reason);
        }
    }

    /// Notes a line that is no stone.
    pub fn add_garbage(&mut self) {
        self.fail(malformed(self.list));
    }

    fn fail(&mut self, reason: String) {
        if self.game.is_ok() {
            self.game = Err(reason);
        }
    }
}

fn malformed(list: List) -> String {
    match list {
        List::Move | List::Setup => "a line of BOARD is three numbers, x,y,f".into(),
        List::Swap2 => "a line of SWAP2BOARD is two numbers, x,y".into(),
    }
}
