//! Playing cards, and the codes (`10H`, `AS`) that flags, events and saved games use for them.

use std::fmt;
use std::str::FromStr;

use games_core::text::quote;
use serde::{Deserialize, Serialize};

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    fn letter(self) -> char {
        match self {
            Self::Spades => 'S',
            Self::Hearts => 'H',
            Self::Diamonds => 'D',
            Self::Clubs => 'C',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card {
    /// A place in [`RANKS`].
    rank: u8,
    pub suit: Suit,
}

impl Card {
    /// So many new decks. Seeded games shuffle this order, so it must never change.
    pub fn decks(count: usize) -> impl Iterator<Item = Self> {
        (0..count).flat_map(|_| Suit::ALL).flat_map(Self::of_suit)
    }

    fn of_suit(suit: Suit) -> impl Iterator<Item = Self> {
        (0..RANKS.len() as u8).map(move |rank| Self { rank, suit })
    }

    pub fn rank(self) -> &'static str {
        RANKS[usize::from(self.rank)]
    }

    pub fn value(self) -> u8 {
        match self.rank() {
            "A" => 11,
            "J" | "Q" | "K" => 10,
            _ => self.rank + 2,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit.letter())
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let code = text.trim().to_ascii_uppercase();
        Self::decks(1).find(|card| code.strip_suffix(card.suit.letter()) == Some(card.rank())).ok_or_else(|| {
            format!(
                "{} is no card; write a rank (2 to 10, J, Q, K, A) and a suit (S, H, D, C), as in 10H",
                quote(text)
            )
        })
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        code.parse()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_deck_has_52_different_cards_that_their_codes_name() {
        assert_eq!(Card::decks(2).count(), 104);
        assert_eq!(Card::decks(2).collect::<HashSet<_>>().len(), 52);
        for card in Card::decks(1) {
            assert_eq!(format!(" {card} ").to_lowercase().parse(), Ok(card));
        }
    }

    #[test]
    fn pictures_count_ten_and_the_ace_eleven_in_every_suit() {
        let values: Vec<u8> = Card::decks(1).map(Card::value).collect();
        assert_eq!(values, [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11].repeat(4));
    }

    #[test]
    fn fuzzed_codes_are_refused_or_name_their_card() {
        test_support::fuzz::run_parser(1000, &["10H", " as"], |bytes| {
            let code = String::from_utf8_lossy(bytes);
            let Ok(card) = code.parse::<Card>() else {
                return false;
            };
            assert!(code.trim().eq_ignore_ascii_case(&card.to_string()));
            true
        });
    }

    #[test]
    fn other_codes_are_refused() {
        for code in ["", "S", "A", "1S", "11H", "02S", "AX", "ASS", "Ař", "A S"] {
            assert!(code.parse::<Card>().is_err(), "{code}");
        }
    }
}
