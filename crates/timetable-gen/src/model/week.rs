//! Week labels: which of them mean the same weeks.

use games_core::text::fold;

use super::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    Odd,
    Even,
}

/// The meaning of a week label, so that `L`, `l` and `lichý` compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum WeekKey {
    Parity(Parity),
    Other(String),
}

impl WeekKey {
    pub fn of(label: &Name) -> Self {
        let folded = fold(label.as_str());
        let word = [" tyden", " tyzden", " week"]
            .iter()
            .find_map(|noun| folded.strip_suffix(noun))
            .unwrap_or(&folded);
        match word {
            "l" | "lichy" | "neparny" | "odd" => Self::Parity(Parity::Odd),
            "s" | "sudy" | "parny" | "even" => Self::Parity(Parity::Even),
            _ => Self::Other(folded),
        }
    }
}
