//! The players, and the line that names them.

use std::collections::HashSet;

use games_core::text::{compose, quote, sanitize};
use serde::{Deserialize, Serialize};

pub const MAX_PLAYERS: usize = 10_000;
pub const MAX_NAME_CHARS: usize = 100;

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

/// The names in a line: split at commas or else at spaces, and before the last name at `a` or
/// `and`, so that the game reads a list as it prints one.
pub fn split_names(line: &str) -> Vec<String> {
    let line = compose(line);
    let Some((before, last)) = line.rsplit_once(',') else {
        return split_without_commas(&line);
    };
    let names = before.split(',').map(str::to_owned).chain(split_last_piece(last));
    names.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
}

/// What follows the last comma: `Jan Novák`, `Pavel a Jan` or `and John`.
fn split_last_piece(piece: &str) -> Vec<String> {
    let words: Vec<&str> = piece.split_whitespace().collect();
    if words.split_last().is_some_and(|(_, before)| before.iter().any(is_conjunction)) {
        words.split(is_conjunction).map(|name| name.join(" ")).collect()
    } else {
        vec![piece.to_owned()]
    }
}

fn split_without_commas(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let parts: Vec<&[&str]> = words.split(is_conjunction).collect();
    let is_sentence = parts.len() > 1 && parts.iter().all(|part| !part.is_empty());
    let ends_with_one_word = parts.last().is_some_and(|part| part.len() == 1);
    let has_initials = parts.concat().iter().any(|word| word.chars().count() == 1);
    if is_sentence && ends_with_one_word {
        // `Petr Pavel a Jan`
        parts.concat().into_iter().map(str::to_owned).collect()
    } else if is_sentence && !has_initials {
        // `Jan Novák a Eva Malá`
        parts.iter().map(|name| name.join(" ")).collect()
    } else {
        // In `c b a d e`, `a` is a name like the others.
        words.into_iter().map(str::to_owned).collect()
    }
}

fn is_conjunction(word: &&str) -> bool {
    matches!(*word, "a" | "and")
}

/// These people, and after them so many bots.
pub fn seat_players(people: Vec<String>, bots: usize) -> Result<Vec<Player>, BadPlayers> {
    let taken: HashSet<String> = people.iter().map(|name| identity(name)).collect();
    // No space in these, or the number would read as a total.
    let bot_names = (1..).map(|number| format!("Bot{number}"));
    let bot_names = bot_names.filter(|name| !taken.contains(&identity(name))).take(bots);
    let mut players: Vec<Player> =
        people.into_iter().map(|name| Player { name, bot: false }).collect();
    players.extend(bot_names.map(|name| Player { name, bot: true }));
    check_players(&players)?;
    Ok(players)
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

    fn seat(line: &str, bots: usize) -> Result<Vec<Player>, BadPlayers> {
        seat_players(split_names(line), bots)
    }

    fn names(line: &str, bots: usize) -> Vec<String> {
        seat(line, bots).unwrap().into_iter().map(|player| player.name).collect()
    }

    #[test]
    fn commas_split_a_line_and_else_white_space_does() {
        assert_eq!(names("Jan Novak, Eva ,, Petr,", 0), ["Jan Novak", "Eva", "Petr"]);
        assert_eq!(names(" Jan \t Eva\u{a0}Petr", 0), ["Jan", "Eva", "Petr"]);
    }

    #[test]
    fn a_list_is_read_as_it_is_spoken() {
        for (line, expected) in [
            ("Petr a Pavel", "Petr/Pavel"),
            ("Petr, Pavel a Jan", "Petr/Pavel/Jan"),
            ("Petr Pavel a Jan", "Petr/Pavel/Jan"),
            ("Petr a Pavel a Jan", "Petr/Pavel/Jan"),
            ("Peter, Paul and John", "Peter/Paul/John"),
            ("Peter, Paul, and John", "Peter/Paul/John"),
            ("Jan Novák a Eva Malá", "Jan Novák/Eva Malá"),
            ("A a B", "A/B"),
        ] {
            assert_eq!(names(line, 0).join("/"), expected);
        }
    }

    #[test]
    fn a_conjunction_that_joins_nothing_is_a_name() {
        for (line, expected) in [
            ("a b", "a/b"),
            ("b a", "b/a"),
            ("b, a", "b/a"),
            ("c b a d e", "c/b/a/d/e"),
            ("B A C", "B/A/C"),
            ("Pat a Mat,", "Pat a Mat"),
        ] {
            assert_eq!(names(line, 0).join("/"), expected);
        }
    }

    #[test]
    fn a_name_repeats_in_any_case_or_encoding_but_accents_count() {
        for line in ["Eva EVA", "Míla Mi\u{301}la", "a\u{1} a\u{2}"] {
            assert!(matches!(seat(line, 0), Err(BadPlayers::RepeatedName(_))), "{line}");
        }
        assert_eq!(names("Mila Míla", 0), ["Mila", "Míla"]);
    }

    #[test]
    fn fuzzed_lines_lose_no_word_but_a_conjunction() {
        let examples = ["Petr, Pavel a Jan", "Jan Novák and Eva Malá", "c b a d", "A, B, and C,"];
        test_support::fuzz::run_parser(2000, &examples, |bytes| {
            let line = compose(&String::from_utf8_lossy(bytes));
            let Ok(players) = seat(&line, 0) else {
                return false;
            };
            let names: Vec<String> = players.into_iter().map(|player| player.name).collect();
            let words = |text: &str| {
                let text = text.replace(',', " ");
                text.split_whitespace().filter(|word| !is_conjunction(word)).collect::<String>()
            };
            assert_eq!(words(&names.join(",")), words(&line));
            true
        });
    }

    #[test]
    fn bots_take_names_that_are_free() {
        assert_eq!(names("bot1", 2), ["bot1", "Bot2", "Bot3"]);
    }

    #[test]
    fn the_limits_hold_from_both_sides() {
        assert_eq!(seat(" , ", 0), Err(BadPlayers::Nobody));
        assert_eq!(names("Eva", MAX_PLAYERS - 1).len(), MAX_PLAYERS);
        assert_eq!(seat("Eva", MAX_PLAYERS), Err(BadPlayers::TooMany));
        let longest = "ř".repeat(MAX_NAME_CHARS);
        assert_eq!(names(&longest, 0), [longest.as_str()]);
        assert!(matches!(seat(&(longest + "a"), 0), Err(BadPlayers::LongName(_))));
    }
}
