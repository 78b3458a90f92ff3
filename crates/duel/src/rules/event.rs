//! What a match tells of its turns, and why it refuses a move.

use serde::Serialize;

use super::arena::Effects;

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Attack {
        player: String,
        attack: String,
        hit: bool,
        target: String,
        damage: u32,
        #[serde(flatten)]
        effects: Effects,
    },
    Rest {
        player: String,
        /// The energy gained; a classic rest gives none.
        #[serde(skip_serializing_if = "Option::is_none")]
        energy: Option<u32>,
    },
    Guard {
        player: String,
    },
    TurnLost {
        player: String,
    },
}

impl Event {
    /// The name of the creature whose turn it was.
    pub fn player(&self) -> &str {
        match self {
            Self::Attack { player, .. }
            | Self::Rest { player, .. }
            | Self::Guard { player }
            | Self::TurnLost { player } => player,
        }
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Illegal {
    NoSuchAttack,
    NotEnoughEnergy {
        attack: String,
        cost: u32,
        energy: u32,
    },
    #[serde(rename = "not_enough_energy")]
    NotEnoughEnergyToGuard {
        cost: u32,
        energy: u32,
    },
    EnergyIsFull,
    AlreadyGuarding,
}
