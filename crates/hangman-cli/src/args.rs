//! The command line.

use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};
use games_core::cli::CommonArgs;
use games_core::lang::Lang;
use games_core::play::{PlayArgs, ReplayArgs};

use crate::rules::{Accents, LIVES, Word};
use crate::screen::Look;
use crate::setup::{Chooser, Setup, Source};
use crate::words::{Category, Difficulty, WordList};

const EXAMPLES: &str = "\
Examples:
  hangman-cli                                 play, with a key for each guess
  hangman-cli --lang cs --category zvířata    guess Czech animals
  hangman-cli --ask                           a friend types the word
  hangman-cli --words spelling.txt --evil     your own list, and no mercy
  printf 'p\\ni\\ng\\n' | hangman-cli --word pig
  hangman-cli solve --words spelling.txt --lives 6";

/// Guess the word before twelve mistakes draw the pig
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub setup: SetupArgs,

    #[command(flatten)]
    pub display: DisplayArgs,

    #[command(flatten)]
    pub play: PlayArgs,

    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the categories of the built-in words
    #[command(after_help = "Examples:\n  hangman-cli categories --lang sk")]
    Categories,

    /// Draw the whole pig, stroke by stroke
    #[command(after_help = "Examples:\n  hangman-cli pig\n  hangman-cli pig --ascii")]
    Pig(DisplayArgs),

    /// Show a saved game move by move
    #[command(after_help = "Examples:\n  hangman-cli replay game.json --delay 1000")]
    Replay(ReplayArgs),

    /// Play every word of a list by the hints, and count the wins
    #[command(after_help = "Examples:\n  hangman-cli solve --lang cs --lives 3\n  \
                            hangman-cli solve --words spelling.txt --lives 6 --json")]
    Solve(SolveArgs),
}

#[derive(clap::Args)]
#[group(multiple = true, conflicts_with = "resume")]
#[command(next_help_heading = "Words")]
pub struct SetupArgs {
    /// Draw only from this category; `categories` lists them
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    category: Option<Category>,

    /// Draw only from the easiest, middle or hardest third of the list
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    difficulty: Option<Difficulty>,

    /// Never settle on a word, but dodge guesses as far as the list allows
    #[arg(long)]
    evil: bool,

    /// Play this word or phrase
    #[arg(long, conflicts_with_all = ["ask", "difficulty", "evil"])]
    pub word: Option<Word>,

    /// Let a second player type the word, unseen
    #[arg(long, conflicts_with_all = ["difficulty", "evil"])]
    ask: bool,

    /// Use this list, with one word a line, instead of the built-in one
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,

    /// Make letters with an accent separate letters, so that r does not uncover ř
    #[arg(long)]
    strict_accents: bool,
}

impl SetupArgs {
    pub fn to_setup(&self, lang: Lang) -> anyhow::Result<Setup> {
        let chooser = match (self.evil, self.ask) {
            (true, _) => Chooser::Evil,
            (_, true) => Chooser::SecondPlayer,
            _ => Chooser::Computer,
        };
        Ok(Setup {
            source: source(self.words.as_deref(), lang, self.category)?,
            chooser,
            difficulty: self.difficulty,
            accents: accents(self.strict_accents),
        })
    }
}

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// Print lines instead of using the full screen
    #[arg(long)]
    pub plain: bool,

    /// Draw in plain characters instead of Braille dots
    #[arg(long)]
    ascii: bool,

    /// Show each stroke at once
    #[arg(long)]
    no_animation: bool,
}

impl DisplayArgs {
    pub fn look(self) -> Look {
        Look { is_ascii: self.ascii, is_animated: !self.no_animation }
    }
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// The list, with one word a line [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,

    /// Lose a word at this mistake
    #[arg(long, value_name = "N", default_value_t = LIVES as u8, value_parser = clap::value_parser!(u8).range(1..=100))]
    pub lives: u8,

    /// Make letters with an accent separate letters
    #[arg(long)]
    strict_accents: bool,

    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl SolveArgs {
    pub fn source(&self, lang: Lang) -> anyhow::Result<Source> {
        source(self.words.as_deref(), lang, None)
    }

    pub fn accents(&self) -> Accents {
        accents(self.strict_accents)
    }
}

fn source(file: Option<&Path>, lang: Lang, category: Option<Category>) -> anyhow::Result<Source> {
    Ok(match file {
        Some(path) => Source::Own(WordList::open(path)?),
        None => Source::BuiltIn { lang, category },
    })
}

fn accents(is_strict: bool) -> Accents {
    if is_strict { Accents::Strict } else { Accents::Ignored }
}
