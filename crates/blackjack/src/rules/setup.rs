//! Who plays, for how long, and with which cards on top of the shoe.

use std::collections::HashMap;

use anyhow::ensure;
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::players::{Player, check_players};
use super::table::decks_for;

pub const MAX_ROUNDS: u64 = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub players: Vec<Player>,
    pub rounds: u64,
    /// The cards on top of the first shoe, in the order in which they come.
    pub deck: Vec<Card>,
}

impl Setup {
    /// A setup may come from a damaged file.
    pub(super) fn check(&self) -> anyhow::Result<()> {
        check_players(&self.players)?;
        ensure!((1..=MAX_ROUNDS).contains(&self.rounds), "a game has 1 to {MAX_ROUNDS} rounds");
        let decks = decks_for(self.players.len());
        let mut copies = HashMap::new();
        for card in &self.deck {
            let copies = copies.entry(card).or_insert(0);
            *copies += 1;
            ensure!(
                *copies <= decks,
                "the deck names {card} more often than the shoe holds it: \
                 there is one deck for every five players, {decks} in this game"
            );
        }
        Ok(())
    }
}
