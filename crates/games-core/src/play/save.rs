//! Saved games: the format, and writing it after every move.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use super::game::{Game, Round};
use super::series::{Record, Series};
use crate::dice::Seed;
use crate::files;
use crate::text::quote;

/// Generic so that one definition is written from borrowed parts and read into owned ones.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame<Setup, Round> {
    format: u64,
    game: String,
    seed: Seed,
    setup: Setup,
    score: Vec<u64>,
    rounds: Vec<Round>,
}

/// Read first, so that a foreign or newer file is called that, and not damaged.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Header {
    format: Option<u64>,
    game: Option<String>,
}

pub(super) struct Autosave {
    path: PathBuf,
    /// Until the file is ours, one that has appeared under its name must not be replaced.
    is_ours: bool,
    failure: Option<String>,
}

impl<G: Game> Series<G> {
    /// The game in the text of a save file. Every move is played again, and so checked.
    ///
    /// # Errors
    /// The text is damaged, belongs to another game, or has a newer format.
    pub fn from_json(text: &str) -> anyhow::Result<Self> {
        let format = check_header::<G>(&files::parse_json(text).context("not a saved game")?)?;
        parse(text, format).and_then(Self::restore).context("the saved game is damaged")
    }

    fn format(&self) -> u64 {
        let formats = self.rounds().zip(0..).map(|((deal, moves), index)| {
            G::format(&self.setup, Round::new(self.seed, index), deal, moves)
        });
        formats.fold(1, u64::max)
    }

    fn to_json(&self) -> String {
        let saved = SavedGame {
            format: self.format(),
            game: G::NAME.to_owned(),
            seed: self.seed,
            setup: &self.setup,
            score: self.score(),
            rounds: self.records().collect(),
        };
        serde_json::to_string_pretty(&saved).expect("a game's types serialize as JSON") + "\n"
    }

    /// Reads a save file, and does not go on saving there.
    ///
    /// # Errors
    /// Those of [`from_json`](Self::from_json) and of reading, with the file's name.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Self::from_json(&files::read_text(path)?).with_context(|| path.display().to_string())
    }

    /// Why the save file is behind the game, if it is. Every move tries again.
    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.as_ref()?.failure.as_deref()
    }

    pub(super) fn start_saving(&mut self, path: &Path) {
        self.autosave = Some(Autosave { path: path.to_owned(), is_ours: false, failure: None });
        self.save();
    }

    pub(super) fn resume(path: &Path) -> anyhow::Result<Self> {
        let mut series = Self::open(path)?;
        series.autosave = Some(Autosave { path: path.to_owned(), is_ours: true, failure: None });
        Ok(series)
    }

    pub(super) fn save(&mut self) {
        let Some(mut file) = self.autosave.take() else {
            return;
        };
        let json = self.to_json();
        let written = if json.len() > files::MAX_BYTES {
            Err(anyhow!(
                "cannot write {}: the game has grown too long to be opened again",
                file.path.display()
            ))
        } else if file.is_ours {
            files::write(&file.path, json.as_bytes())
        } else {
            files::create(&file.path, json.as_bytes())
        };
        file.is_ours |= written.is_ok();
        file.failure = written.err().map(|error| format!("{error:#}"));
        self.autosave = Some(file);
    }

    fn restore(saved: SavedGame<G::Setup, Record<G>>) -> anyhow::Result<Self> {
        let mut rounds = saved.rounds.into_iter();
        let first = rounds.next().context("it has no round")?;
        let mut series = Self::new(saved.seed, saved.setup, first.deal)?;
        series.play_recorded(first.moves)?;
        for round in rounds {
            series.next_round(round.deal)?;
            series.play_recorded(round.moves)?;
        }
        ensure!(series.score() == saved.score, "the score does not follow from the moves");
        Ok(series)
    }

    fn play_recorded(&mut self, moves: Vec<G::Move>) -> anyhow::Result<()> {
        let round = self.round().index() + 1;
        for (number, choice) in (1..).zip(moves) {
            ensure!(
                !self.game().status().is_over(),
                "move {number} of round {round} comes after its end"
            );
            if let Err(illegal) = self.play(choice) {
                let illegal = serde_json::to_value(illegal)?;
                let reason = illegal["reason"].as_str().unwrap_or_default().replace('_', " ");
                bail!("move {number} of round {round} is illegal: {reason}");
            }
        }
        Ok(())
    }
}

fn parse<G: Game>(text: &str, format: u64) -> anyhow::Result<SavedGame<G::Setup, Record<G>>> {
    if format < G::NEWEST_FORMAT
        && let Some(migrated) = G::migrate(format, &files::parse_json(text)?)
    {
        return Ok(serde_path_to_error::deserialize(migrated)?);
    }
    files::parse_json(text)
}

fn check_header<G: Game>(header: &Header) -> anyhow::Result<u64> {
    let (name, newest) = (G::NAME, G::NEWEST_FORMAT);
    let Some((format, game)) = header.format.zip(header.game.as_deref()) else {
        bail!("not a saved game: it lacks a \"format\" number or a \"game\" name");
    };
    ensure!(game == name, "this game was saved by {}, not by {name}", quote(game));
    ensure!(
        format <= newest,
        "this game has format {format}, newer than format {newest}; update {name} to open it"
    );
    ensure!(format > 0, "the saved game is damaged: there is no format 0");
    Ok(format)
}
