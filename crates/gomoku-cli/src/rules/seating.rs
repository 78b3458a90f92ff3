//! Which player has which colour, and the swap2 opening that settles it.

use super::{Choice, Color, Seat};

/// The stones that the opener places, and their number once the other player has added two.
const OPENING_STONES: usize = 3;
const EXTENDED_STONES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// Swap2 is under way. `is_extended` once the opener's opponent has answered `two`.
    Swap2 {
        opener: Seat,
        is_extended: bool,
    },
    Settled {
        blue: Seat,
    },
}

/// What the player on turn has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// To place the `number`th of the `of` stones that swap2 wants before a choice.
    Opening {
        number: usize,
        of: usize,
    },
    Choosing(&'static [Choice]),
    Playing,
}

impl Seating {
    pub(super) fn stage(self, stones: usize) -> Stage {
        let (wanted, choices) = match self {
            Self::Settled { .. } => return Stage::Playing,
            Self::Swap2 { is_extended: false, .. } => (OPENING_STONES, &Choice::ALL[..]),
            Self::Swap2 { is_extended: true, .. } => (EXTENDED_STONES, &Choice::ALL[..2]),
        };
        if stones < wanted {
            Stage::Opening { number: stones + 1, of: wanted }
        } else {
            Stage::Choosing(choices)
        }
    }

    /// Who is on turn when there are so many stones, and the next is of the colour `turn`.
    pub(super) fn mover(self, stones: usize, turn: Color) -> Seat {
        match self {
            Self::Settled { blue } if turn == Color::Blue => blue,
            Self::Settled { blue } => blue.other(),
            Self::Swap2 { opener, .. } if (OPENING_STONES..EXTENDED_STONES).contains(&stones) => {
                opener.other()
            }
            Self::Swap2 { opener, .. } => opener,
        }
    }

    pub(super) fn after(chooser: Seat, choice: Choice) -> Self {
        match choice {
            Choice::Take(Color::Blue) => Self::Settled { blue: chooser },
            Choice::Take(Color::Red) => Self::Settled { blue: chooser.other() },
            Choice::Two => Self::Swap2 { opener: chooser.other(), is_extended: true },
        }
    }

    pub(super) fn color_of(self, seat: Seat) -> Option<Color> {
        match self {
            Self::Swap2 { .. } => None,
            Self::Settled { blue } if blue == seat => Some(Color::Blue),
            Self::Settled { .. } => Some(Color::Red),
        }
    }
}
