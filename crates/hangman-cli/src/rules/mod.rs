//! One round: guesses in, events out.
//!
//! A round hides a set of words that look alike, and each answer keeps as many of them as it can.
//! That is all there is to `--evil`; an honest round is the same with a set of one.

mod guess;
mod letter;
#[cfg(test)]
mod tests;
mod view;
mod word;

use std::cmp::Reverse;

use anyhow::ensure;
use games_core::play::{Game, Round, Status};
use games_core::text::width;
use serde_json::{Value, json};

pub use guess::{Event, Guess, WrongLength};
pub use letter::{Accents, Letter, capital};
pub use view::View;
pub use word::{BadWord, MAX_LENGTH, Word, group_by_answer};

use crate::setup::{Deal, Setup};

/// The mistake that loses: one for each stroke of the pig.
pub const LIVES: usize = 12;

pub struct Hangman {
    view: View,
    /// The words that are true to every answer so far. Never empty.
    alive: Vec<Word>,
    /// Decides which of them is named as the word.
    lot: u64,
    letter_width: usize,
}

impl Hangman {
    pub fn seen(&self) -> &View {
        &self.view
    }

    /// The hidden word; under `--evil`, one that it could be.
    pub fn word(&self) -> &Word {
        &self.alive[(self.lot % self.alive.len() as u64) as usize]
    }

    /// The columns that the widest letter of this round takes.
    pub fn letter_width(&self) -> usize {
        self.letter_width
    }

    pub fn is_won(&self) -> bool {
        self.view.pattern.iter().all(Option::is_some)
    }

    fn try_letter(&mut self, letter: Letter) -> Event {
        let letter = self.view.accents.apply(letter);
        if self.view.tried.contains(&letter) {
            return Event::Repeat { letter, mistakes: self.add_mistake() };
        }
        self.view.tried.push(letter);
        // Saved games are played again by this rule, so it must never change.
        let (answer, alive) =
            group_by_answer(std::mem::take(&mut self.alive), letter, self.view.accents)
                .into_iter()
                .min_by_key(|(answer, words)| (Reverse(words.len()), answer.len()))
                .expect("a word is alive");
        self.alive = alive;
        for &(place, form) in &answer {
            self.view.pattern[place] = Some(form);
        }
        match answer.len() {
            0 => Event::Miss { letter, mistakes: self.add_mistake() },
            count => Event::Hit { letter, count },
        }
    }

    fn try_word(&mut self, guess: &Word) -> Event {
        let is_guessed = |word: &Word| word.reads_as(guess, self.view.accents);
        if self.alive.iter().all(is_guessed) {
            let word = self.word().clone();
            self.view.pattern = word.chars().iter().copied().map(Some).collect();
            return Event::RightWord { word };
        }
        self.alive.retain(|word| !is_guessed(word));
        if !self.view.wrong_words.contains(guess) {
            self.view.wrong_words.push(guess.clone());
        }
        Event::WrongWord { word: guess.clone(), mistakes: self.add_mistake() }
    }

    fn add_mistake(&mut self) -> usize {
        self.view.mistakes += 1;
        self.view.mistakes
    }

    fn pattern_text(&self) -> String {
        self.view.pattern.iter().map(|place| place.unwrap_or('_')).collect()
    }
}

impl Game for Hangman {
    const NAME: &str = "hangman-cli";
    type Setup = Setup;
    type Deal = Deal;
    type Move = Guess;
    type Event = Event;
    type Illegal = WrongLength;

    fn players(_: &Setup) -> Vec<String> {
        vec!["player".to_owned()]
    }

    fn planned_rounds(_: &Setup) -> Option<u64> {
        None
    }

    fn start(setup: &Setup, deal: &Deal, round: Round) -> anyhow::Result<(Self, Vec<Event>)> {
        let alive = deal.words.to_vec();
        let view = View::of(&alive[0], setup.accents);
        ensure!(alive.iter().all(|word| view.fits(word)), "the words of a round must look alike");
        let others = alive.iter().flat_map(Word::chars).filter(|c| !c.is_ascii());
        let letter_width = others.map(|&c| width(&capital(c).to_string())).max().unwrap_or(1);
        let lot = round.dice("lot", 0).next_u64();
        Ok((Self { view, alive, lot, letter_width }, Vec::new()))
    }

    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won(vec![0])
        } else if self.view.lives() == 0 {
            Status::Won(Vec::new())
        } else {
            Status::Turn(0)
        }
    }

    fn play(&mut self, guess: &Guess) -> Result<Vec<Event>, WrongLength> {
        let length = self.view.pattern.len();
        match guess {
            Guess::Letter(letter) => Ok(vec![self.try_letter(*letter)]),
            Guess::Word(word) if word.chars().len() == length => Ok(vec![self.try_word(word)]),
            Guess::Word(_) => Err(WrongLength { length }),
        }
    }

    fn view(&self) -> Value {
        json!({
            "pattern": self.pattern_text(),
            "tried": self.view.tried,
            "mistakes": self.view.mistakes,
            "lives_left": self.view.lives(),
        })
    }

    fn summary(&self) -> Value {
        json!({ "word": self.word(), "mistakes": self.view.mistakes, "pattern": self.pattern_text() })
    }
}
