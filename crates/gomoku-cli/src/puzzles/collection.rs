//! The built-in puzzles, which `workshop puzzles` makes: one a line, with tabs between the fields.

use std::fmt;

use clap::ValueEnum;

use crate::rules::{Board, Cell, Color, Rule, Size, parse_moves, spell_moves};

/// A position on 15 x 15 in which the side to move wins by threats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: u32,
    /// From 1 to 5.
    pub level: u8,
    pub rule: Rule,
    /// The moves from an empty board, blue's first.
    pub position: Vec<Cell>,
    /// The quickest win against the longest defence, down to the five.
    pub line: Vec<Cell>,
}

/// Every puzzle, by id. They are read at each call, and so cost nothing at start-up.
pub fn all() -> Vec<Puzzle> {
    let text = include_str!(concat!(env!("DATA_DIR"), "/puzzles.tsv"));
    text.lines().map(|line| Puzzle::parse(line).expect("the embedded puzzles are valid")).collect()
}

impl Puzzle {
    pub fn board(&self) -> Board {
        Board::after(Size::STANDARD, self.rule, &self.position)
    }

    pub fn attacker(&self) -> Color {
        Color::after(self.position.len())
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            id: fields.next()?.parse().ok()?,
            level: fields.next()?.parse().ok()?,
            rule: Rule::from_str(fields.next()?, false).ok()?,
            position: parse_moves(fields.next()?).ok()?,
            line: parse_moves(fields.next()?).ok()?,
        })
    }
}

/// Its line in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, level, rule, position, line } = self;
        write!(
            f,
            "{id}\t{level}\t{}\t{}\t{}",
            rule.name(),
            spell_moves(position),
            spell_moves(line)
        )
    }
}
