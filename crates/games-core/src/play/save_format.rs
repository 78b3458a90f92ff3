//! The text of a saved game. The frame is the same for all games; the rest, and the number of the
//! format, belong to each.

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::dice::Seed;
use crate::files;
use crate::text::quote;

/// Generic so that one definition is written from borrowed parts and read into owned ones.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame<Setup, Round> {
    pub format: u64,
    pub game: String,
    pub seed: Seed,
    pub setup: Setup,
    pub score: Vec<u64>,
    pub rounds: Vec<Round>,
}

/// All that is needed to play a round again.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Record<G: Game> {
    pub deal: G::Deal,
    pub moves: Vec<G::Move>,
}

/// Read first, so that a foreign or newer file is called that, and not damaged.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Header {
    format: Option<u64>,
    game: Option<String>,
}

/// Only a byte order mark, as PowerShell adds one, makes a save anything but UTF-8.
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let (text, encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!has_errors, "not a saved game, or a damaged one: it is not valid {}", encoding.name());
    Ok(text.into_owned())
}

/// The format of a text that this game can open.
pub fn check_header<G: Game>(text: &str) -> anyhow::Result<u64> {
    let (name, newest) = (G::NAME, G::NEWEST_FORMAT);
    let header = files::parse_json(text).context("not a saved game")?;
    let Header { format: Some(format), game: Some(game) } = header else {
        bail!("not a saved game: it lacks a \"format\" number or a \"game\" name");
    };
    ensure!(game == name, "this game was saved by {}, not by {name}", quote(&game));
    ensure!(
        format <= newest,
        "this game has format {format}, newer than format {newest}; update {name} to open it"
    );
    ensure!(format > 0, "the saved game is damaged: there is no format 0");
    Ok(format)
}

pub fn parse<G: Game>(text: &str, format: u64) -> anyhow::Result<SavedGame<G::Setup, Record<G>>> {
    if format < G::NEWEST_FORMAT
        && let Some(migrated) = G::migrate(format, &files::parse_json(text)?)
    {
        return Ok(serde_path_to_error::deserialize(migrated)?);
    }
    files::parse_json(text)
}
