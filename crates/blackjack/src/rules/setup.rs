//! Who plays, for how long, and with which cards on top of the shoe.

use std::collections::{HashMap, HashSet};

use anyhow::{bail, ensure};
use games_core::text::{compose, quote, sanitize};
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::table::decks_for;

pub const MAX_PLAYERS: usize = 10_000;
pub const MAX_NAME_CHARS: usize = 100;
pub const MAX_ROUNDS: u64 = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub players: Vec<Player>,
    pub rounds: u64,
    /// The cards on top of the first shoe, in the order in which they come.
    pub deck: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: String,
    pub bot: bool,
}

/// What is wrong with a list of players.
#[derive(Debug, PartialEq, Eq)]
pub enum BadPlayers {
    Nobody,
    TooMany,
    LongName(String),
    RepeatedName(String),
}

impl Setup {
    /// Checks all but the players, who are checked by [`check_players`].
    pub(super) fn check(&self) -> anyhow::Result<()> {
        ensure!((1..=MAX_ROUNDS).contains(&self.rounds), "a game has 1 to {MAX_ROUNDS} rounds");
        let decks = decks_for(self.players.len());
        let mut copies = HashMap::new();
        for card in &self.deck {
            let copies = copies.entry(card).or_insert(0);
            *copies += 1;
            if *copies > decks {
                bail!(
                    "the deck names {card} more often than the shoe holds it: \
                     there is one deck for every five players, {decks} in this game"
                );
            }
        }
        Ok(())
    }
}

/// The people that a line names, split at commas or else at spaces, and then so many bots.
pub fn seat_players(line: &str, bots: usize) -> Result<Vec<Player>, BadPlayers> {
    let line = compose(line);
    let names: Vec<&str> = if line.contains(',') {
        line.split(',').map(str::trim).filter(|name| !name.is_empty()).collect()
    } else {
        line.split_whitespace().collect()
    };
    let taken: HashSet<String> = names.iter().map(|name| identity(name)).collect();
    // No space in these, or the number would read as a total.
    let bot_names = (1..).map(|number| format!("Bot{number}"));
    let bot_names = bot_names.filter(|name| !taken.contains(&identity(name))).take(bots);
    let people = names.iter().map(|&name| Player { name: name.to_owned(), bot: false });
    let players: Vec<Player> =
        people.chain(bot_names.map(|name| Player { name, bot: true })).collect();
    check_players(&players).map(|()| players)
}

pub(super) fn check_players(players: &[Player]) -> Result<(), BadPlayers> {
    if players.len() > MAX_PLAYERS {
        return Err(BadPlayers::TooMany);
    }
    if players.is_empty() || players.iter().any(|player| player.name.trim().is_empty()) {
        return Err(BadPlayers::Nobody);
    }
    let mut seen = HashSet::new();
    for Player { name, .. } in players {
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(BadPlayers::LongName(name.clone()));
        }
        if !seen.insert(identity(name)) {
            return Err(BadPlayers::RepeatedName(name.clone()));
        }
    }
    Ok(())
}

/// Accents count: Mila and Míla are two people.
fn identity(name: &str) -> String {
    compose(&sanitize(name)).to_lowercase()
}

/// In English, as flags and files are refused.
impl std::fmt::Display for BadPlayers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Nobody => write!(f, "a player's name is missing"),
            Self::TooMany => write!(f, "there are more players than the limit of {MAX_PLAYERS}"),
            Self::LongName(name) => write!(
                f,
                "the name {} is longer than the limit of {MAX_NAME_CHARS} characters",
                quote(name)
            ),
            Self::RepeatedName(name) => write!(f, "the name {} is there twice", quote(name)),
        }
    }
}

impl std::error::Error for BadPlayers {}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(line: &str, bots: usize) -> Vec<String> {
        seat_players(line, bots).unwrap().into_iter().map(|player| player.name).collect()
    }

    #[test]
    fn commas_split_a_line_and_else_white_space_does() {
        assert_eq!(names("Jan Novak, Eva ,, Petr,", 0), ["Jan Novak", "Eva", "Petr"]);
        assert_eq!(names(" Jan \t Eva\u{a0}Petr", 0), ["Jan", "Eva", "Petr"]);
    }

    #[test]
    fn a_name_repeats_in_any_case_or_encoding_but_accents_count() {
        let repeated = |line| matches!(seat_players(line, 0), Err(BadPlayers::RepeatedName(_)));
        assert!(repeated("Eva EVA") && repeated("Míla Mi\u{301}la") && repeated("a\u{1} a\u{2}"));
        assert_eq!(names("Mila Míla", 0), ["Mila", "Míla"]);
    }

    #[test]
    fn bots_take_names_that_are_free() {
        assert_eq!(names("bot1", 2), ["bot1", "Bot2", "Bot3"]);
    }

    #[test]
    fn the_limits_hold_from_both_sides() {
        assert_eq!(seat_players(" , ", 0), Err(BadPlayers::Nobody));
        assert_eq!(names("Eva", MAX_PLAYERS - 1).len(), MAX_PLAYERS);
        assert_eq!(seat_players("Eva", MAX_PLAYERS), Err(BadPlayers::TooMany));
        let longest = "ř".repeat(MAX_NAME_CHARS);
        assert_eq!(names(&longest, 0), [longest.as_str()]);
        assert!(matches!(seat_players(&(longest + "a"), 0), Err(BadPlayers::LongName(_))));
    }
}
