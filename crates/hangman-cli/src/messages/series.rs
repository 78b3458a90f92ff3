//! What is said of a game of several words.

use games_core::lang::Lang;
use games_core::play::Series;
use games_core::text::sanitize;

use super::{Messages, ending_sentence};
use crate::rules::Hangman;

impl Messages {
    /// Which word of how many this is, and whose, in a game that has a set number.
    pub fn progress(self, series: &Series<Hangman>) -> Option<String> {
        let (number, words) = (series.round().index() + 1, series.setup().rounds?);
        let Some(team) = series.setup().teams.get(series.game().guesser()) else {
            return Some(format!("{number}/{words}"));
        };
        let team = sanitize(team);
        Some(match self.0 {
            Lang::Cs => format!("{number}/{words}, na řadě je tým {team}"),
            Lang::Sk => format!("{number}/{words}, na rade je tím {team}"),
            Lang::En => format!("{number}/{words}, team {team} to guess"),
        })
    }

    /// Each team's points, or the single player's words won and lost.
    pub fn score(self, series: &Series<Hangman>) -> String {
        let (teams, score) = (&series.setup().teams, series.score());
        if !teams.is_empty() {
            let points = teams.iter().zip(score);
            let points = points.map(|(team, points)| format!("{}: {points}", sanitize(team)));
            return points.collect::<Vec<_>>().join(", ");
        }
        let decided = series.round().index() + u64::from(series.game().is_over());
        let (won, lost) = (score[0], decided - score[0]);
        match self.0 {
            Lang::Cs => format!("Výhry: {won}, prohry: {lost}"),
            Lang::Sk => format!("Výhry: {won}, prehry: {lost}"),
            Lang::En => format!("Won: {won}, lost: {lost}"),
        }
    }

    pub fn team_outcome(self, game: &Hangman, team: &str) -> String {
        let (word, team) = (ending_sentence(game.word()), sanitize(team));
        match (self.0, game.is_won()) {
            (Lang::Cs, true) => format!("Tým {team} má bod! Slovo je {word}"),
            (Lang::Sk, true) => format!("Tím {team} má bod! Slovo je {word}"),
            (Lang::En, true) => format!("A point for team {team}! The word is {word}"),
            (Lang::Cs, false) => {
                format!("Prasátko je hotové, tentokrát bez bodu. Slovo bylo {word}")
            }
            (Lang::Sk, false) => {
                format!("Prasiatko je hotové, tentoraz bez bodu. Slovo bolo {word}")
            }
            (Lang::En, false) => format!("The pig is complete: no point. The word was {word}"),
        }
    }

    pub fn game_over(self) -> &'static str {
        self.0.pick("Konec hry", "Koniec hry", "Game over")
    }

    pub fn tally(self, guessed: usize, words: usize, mistakes: usize) -> String {
        match self.0 {
            Lang::Cs => format!("Uhodnutá slova: {guessed}/{words}, chyby: {mistakes}"),
            Lang::Sk => format!("Uhádnuté slová: {guessed}/{words}, chyby: {mistakes}"),
            Lang::En => format!("Words guessed: {guessed}/{words}, mistakes: {mistakes}"),
        }
    }

    /// The names are already sanitized.
    pub fn winning_teams(self, teams: &[&str]) -> String {
        let names = self.0.list(teams);
        match (self.0, teams.len()) {
            (lang, 0) => {
                lang.pick("Vyhrává prasátko.", "Vyhráva prasiatko.", "The pig wins.").into()
            }
            (Lang::Cs, 1) => format!("Vyhrává tým {names}!"),
            (Lang::Sk, 1) => format!("Vyhráva tím {names}!"),
            (Lang::En, 1) => format!("Team {names} wins!"),
            (Lang::Cs, _) => format!("O vítězství se dělí týmy {names}."),
            (Lang::Sk, _) => format!("O víťazstvo sa delia tímy {names}."),
            (Lang::En, _) => format!("Teams {names} share the win."),
        }
    }

    pub fn missed_words(self) -> &'static str {
        self.0.pick("Neuhodnutá slova:", "Neuhádnuté slová:", "Words missed:")
    }
}
