//! The rounds played so far, and the one in progress.

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::game::{Game, Round, Status};
use super::save::Autosave;
use crate::dice::{Dice, Seed};

/// One or more rounds between the same players: the moves, the score, undo, and the save file.
pub struct Series<G: Game> {
    pub(super) seed: Seed,
    pub(super) setup: G::Setup,
    pub(super) past: Vec<Record<G>>,
    pub(super) current: Record<G>,
    pub(super) autosave: Option<Autosave>,
    players: Vec<String>,
    past_wins: Vec<u64>,
    game: G,
}

/// All that is needed to play a round again.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(super) struct Record<G: Game> {
    pub deal: G::Deal,
    pub moves: Vec<G::Move>,
}

impl<G: Game> Series<G> {
    /// Starts the first round.
    ///
    /// # Errors
    /// Those of [`Game::start`].
    pub fn new(seed: Seed, setup: G::Setup, deal: G::Deal) -> anyhow::Result<Self> {
        let (game, _) = G::start(&setup, &deal, Round::new(seed, 0))?;
        let players = G::players(&setup);
        let past_wins = vec![0; players.len()];
        let current = Record { deal, moves: Vec::new() };
        Ok(Self {
            seed,
            setup,
            past: Vec::new(),
            current,
            autosave: None,
            players,
            past_wins,
            game,
        })
    }

    /// The round in progress, or the one that has just ended.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What holds for every round.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// What [`Game::players`] gave.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The deal and the moves of every round so far, the current one last.
    pub fn rounds(&self) -> impl Iterator<Item = (&G::Deal, &[G::Move])> {
        self.records().map(|record| (&record.deal, record.moves.as_slice()))
    }

    /// Which round this is.
    pub fn round(&self) -> Round {
        Round::new(self.seed, self.past.len() as u64)
    }

    /// The moves of this round, without those that were undone.
    pub fn moves(&self) -> &[G::Move] {
        &self.current.moves
    }

    /// Dice for this point of the game, as a computer player needs them.
    pub fn dice(&self, purpose: &str) -> Dice {
        self.round().dice(purpose, self.moves().len() as u64)
    }

    /// Each player's round wins, this round's too once it is over.
    pub fn score(&self) -> Vec<u64> {
        let mut wins = self.past_wins.clone();
        self.round_winners().into_iter().for_each(|winner| wins[winner] += 1);
        wins
    }

    /// Whether this round is over and no planned round is left.
    pub fn is_finished(&self) -> bool {
        self.game.status().is_over()
            && G::planned_rounds(&self.setup)
                .is_none_or(|rounds| self.round().index() + 1 >= rounds)
    }

    /// Nobody until the game is finished. Then those who won most of the planned rounds, or, where
    /// none were planned, the last one.
    pub fn winners(&self) -> Vec<usize> {
        if !self.is_finished() {
            return Vec::new();
        }
        if G::planned_rounds(&self.setup).is_none() {
            return self.round_winners();
        }
        let score = self.score();
        let best = score.iter().max().filter(|&&wins| wins > 0);
        (0..score.len()).filter(|&player| Some(&score[player]) == best).collect()
    }

    /// Makes a move and saves. Once the round is over, nothing happens.
    ///
    /// # Errors
    /// An illegal move, which changes nothing.
    pub fn play(&mut self, choice: G::Move) -> Result<Vec<G::Event>, G::Illegal> {
        if self.game.status().is_over() {
            return Ok(Vec::new());
        }
        let events = self.game.play(&choice)?;
        self.current.moves.push(choice);
        self.save();
        Ok(events)
    }

    /// Takes back so many moves, at most all of this round, and saves.
    pub fn undo(&mut self, moves: usize) {
        let kept = self.moves().len().saturating_sub(moves);
        self.current.moves.truncate(kept);
        self.game = self.game_after(kept);
        self.save();
    }

    /// This round as it was after its first `moves` moves.
    pub fn game_after(&self, moves: usize) -> G {
        let (mut game, _) = self.restart();
        for choice in self.moves().iter().take(moves) {
            assert!(game.play(choice).is_ok(), "a move that was legal once is legal again");
        }
        game
    }

    /// Starts another round and saves.
    ///
    /// # Errors
    /// Those of [`Game::start`]; or this round is not over, or was the last one planned.
    pub fn next_round(&mut self, deal: G::Deal) -> anyhow::Result<()> {
        let played = self.round().index() + 1;
        ensure!(self.game.status().is_over(), "round {played} is not over");
        ensure!(
            G::planned_rounds(&self.setup).is_none_or(|rounds| played < rounds),
            "round {played} was the last"
        );
        let (game, _) = G::start(&self.setup, &deal, Round::new(self.seed, played))
            .with_context(|| format!("round {}", played + 1))?;
        self.past_wins = self.score();
        self.game = game;
        self.past.push(std::mem::replace(&mut self.current, Record { deal, moves: Vec::new() }));
        self.save();
        Ok(())
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &Record<G>> {
        self.past.iter().chain([&self.current])
    }

    pub(super) fn restart(&self) -> (G, Vec<G::Event>) {
        G::start(&self.setup, &self.current.deal, self.round())
            .expect("a round that started once starts again")
    }

    pub(super) fn round_winners(&self) -> Vec<usize> {
        match self.game.status() {
            Status::Won(winners) => winners,
            Status::Turn(_) => Vec::new(),
        }
    }
}
