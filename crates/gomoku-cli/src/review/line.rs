//! A place in a game, or in a variation of it.

use gomoku_cli::record::Record;
use gomoku_cli::rules::{Cell, Color, Illegal, Position, Setup, Stones};

pub struct Line {
    game: Record,
    /// The game's moves, or its first moves and then the variation's.
    moves: Vec<Cell>,
    /// The position after some of them.
    position: Position,
}

impl Line {
    /// At the end of the game.
    pub fn new(game: Record) -> Self {
        Self { moves: game.moves().to_vec(), position: game.end(), game }
    }

    pub fn game(&self) -> &Record {
        &self.game
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves lead to the position.
    pub fn ply(&self) -> usize {
        self.position.moves().len()
    }

    /// The colour that is to move after so many moves.
    pub fn turn_at(&self, ply: usize) -> Color {
        let first = self.game.setup().turn;
        if ply.is_multiple_of(2) { first } else { first.other() }
    }

    /// After how many moves the variation leaves the game, if there is one.
    pub fn branch(&self) -> Option<usize> {
        let common = self.moves.iter().zip(self.game.moves()).take_while(|(a, b)| a == b).count();
        (common < self.moves.len()).then_some(common)
    }

    /// Goes no further than the end of the line.
    pub fn go_to(&mut self, ply: usize) {
        self.position = self.game.start().after(&self.moves[..ply.min(self.moves.len())]);
    }

    /// Follows the line if this is its next move, goes back to the game if it is the game's, and
    /// otherwise opens a variation in place of the rest.
    pub fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        if self.moves.get(self.ply()) == Some(&cell) {
            return self.position.play_recorded(cell);
        }
        self.position.play(cell)?;
        let played = self.position.moves();
        let is_the_game = self.game.moves().starts_with(played);
        self.moves = if is_the_game { self.game.moves() } else { played }.to_vec();
        Ok(())
    }

    /// Goes back to where the variation left the game.
    pub fn leave_variation(&mut self) {
        let ply = self.branch().map_or(self.ply(), |branch| branch.min(self.ply()));
        self.moves = self.game.moves().to_vec();
        self.go_to(ply);
    }

    /// The whole line as a game of its own.
    pub fn record(&self) -> anyhow::Result<Record> {
        match self.branch() {
            Some(_) => Record::new(self.game.setup(), &self.moves),
            None => Ok(self.game.clone()),
        }
    }

    /// The position as the start of a game.
    pub fn setup(&self) -> Setup {
        let mut setup = self.game.setup().clone();
        setup.stones.extend(Stones::of_moves(self.position.moves(), setup.turn).iter());
        setup.turn = self.position.turn();
        setup
    }
}

#[cfg(test)]
mod tests {
    use gomoku_cli::record::{Format, Given};
    use gomoku_cli::rules::spell_moves;

    use super::*;

    fn state(line: &Line) -> (String, usize, Option<usize>) {
        (spell_moves(line.moves()), line.ply(), line.branch())
    }

    #[test]
    fn another_move_opens_a_variation_and_the_games_move_closes_it() {
        let mut line = Line::new(Format::Moves.read("h8i9g7", Given::default()).unwrap().record);
        line.go_to(1);
        line.play("a1".parse().unwrap()).unwrap();
        line.play("a2".parse().unwrap()).unwrap();
        assert_eq!(state(&line), ("h8a1a2".into(), 3, Some(1)));
        assert_eq!(line.record().unwrap().moves(), line.moves());
        line.go_to(1);
        line.play("i9".parse().unwrap()).unwrap();
        assert_eq!(state(&line), ("h8i9g7".into(), 2, None));

        line.go_to(99);
        line.play("b2".parse().unwrap()).unwrap();
        assert_eq!(state(&line), ("h8i9g7b2".into(), 4, Some(3)));
        assert_eq!(line.setup().position().unwrap().board(), line.position().board());
        line.leave_variation();
        assert_eq!(state(&line), ("h8i9g7".into(), 3, None));
    }
}
