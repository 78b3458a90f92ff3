//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};
use games_core::cli::{self, CommonArgs};
use games_core::files::{self, Encoding};
use games_core::lang::Lang;
use games_core::play::{PlayArgs, ReplayArgs};
use games_core::text::compose;

use crate::options::Options;
use crate::rules::{
    Accents, Alphabet, Category, Chooser, Difficulty, Digraphs, LIVES, Length, MAX_ROUNDS, Setup,
    Source, Word, check_teams,
};
use crate::screen::Look;
use crate::words;

const EXAMPLES: &str = "\
Examples:
  hangman-cli                                 play, with a key for each guess
  hangman-cli --lang cs --category zvířata    guess Czech animals
  hangman-cli --length 3..5                   short words, for small children
  hangman-cli --continue                      go on with the game that you left
  hangman-cli --ask                           a friend types the word
  hangman-cli --words spelling.txt --evil     your own list, and no mercy
  hangman-cli --words week.csv --in-order --teams Foxes,Owls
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

impl Args {
    pub fn is_full_screen(&self) -> bool {
        !self.display.plain && self.play.allows_full_screen()
    }

    /// Whether a person starts a new game, and no flag says anything about its words.
    pub fn is_bare(&self) -> bool {
        let is_new = self.play.is_new_game() && !self.play.is_seeded();
        is_new && self.is_full_screen() && self.setup == SetupArgs::default()
    }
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

#[derive(Default, PartialEq, clap::Args)]
#[group(multiple = true, conflicts_with = "resume")]
#[command(next_help_heading = "Words")]
pub struct SetupArgs {
    /// Draw only from this category; `categories` lists them
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    category: Option<Category>,

    /// Draw only words of so many letters, such as 3..5 for small children
    #[arg(long, value_name = "RANGE", conflicts_with_all = ["word", "ask"])]
    length: Option<Length>,

    /// Draw only from a third of the list, by the mistakes that its words cost. Long words cost the
    /// fewest: easy gives nástupiště, and hard gives hora. For small children use --length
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

    /// Use this list instead of the built-in one: a word a line, or word;clue; text, CSV, xlsx or ods
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,

    /// The list's encoding, such as windows-1252 [default: guess]
    #[arg(long, value_name = "NAME", requires = "words")]
    encoding: Option<Encoding>,

    /// Play the list as it is written, to its end
    #[arg(long, requires = "words", conflicts_with_all = ["word", "ask", "evil"])]
    in_order: bool,

    /// Play so many words, and then list those missed
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_ROUNDS))]
    rounds: Option<u64>,

    /// Let these teams take words in turn, with a score
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    teams: Vec<String>,

    /// Make letters with an accent separate letters, so that r does not uncover ř
    #[arg(long)]
    strict_accents: bool,

    /// Make ch one letter, and with --lang sk also dz and dž
    #[arg(long)]
    digraphs: bool,
}

impl SetupArgs {
    /// Its `rounds` are those asked for, which the list may not have.
    pub fn to_setup(&self, lang: Lang) -> anyhow::Result<Setup> {
        let teams: Vec<String> = self.teams.iter().map(|team| compose(team.trim())).collect();
        check_teams(&teams).map_err(cli::wrong_call)?;
        let Alphabet { accents, digraphs } = alphabet(self.strict_accents, self.digraphs, lang);
        Ok(Setup {
            source: self.source(lang)?,
            chooser: self.chooser(),
            difficulty: self.difficulty,
            accents,
            digraphs,
            length: self.length,
            in_order: self.in_order,
            rounds: self.rounds,
            teams,
        })
    }

    /// What the full screen's options start from.
    pub fn to_options(&self, setup: &Setup) -> Options {
        // The options read a file anew, and always guess its encoding.
        let file = match (&self.words, self.encoding) {
            (Some(file), None) if !files::is_stdin(file) => Some(file.as_path()),
            _ => None,
        };
        Options::of(setup, file, self.rounds)
    }

    fn source(&self, lang: Lang) -> anyhow::Result<Source> {
        let Some(path) = &self.words else {
            return Ok(Source::BuiltIn { lang, category: self.category });
        };
        Ok(Source::own(words::file::open(path, self.encoding)?, self.in_order))
    }

    fn chooser(&self) -> Chooser {
        if self.evil {
            Chooser::Evil
        } else if self.ask {
            Chooser::SecondPlayer
        } else {
            Chooser::Computer
        }
    }
}

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// Print lines instead of using the full screen
    #[arg(long)]
    pub plain: bool,

    /// Draw in plain characters, without Braille dots or large letters
    #[arg(long)]
    ascii: bool,

    /// Show each stroke at once
    #[arg(long)]
    no_animation: bool,
}

impl DisplayArgs {
    pub fn look(self) -> Look {
        let is_ascii = self.ascii || games_core::screen::lacks_braille();
        Look { is_ascii, is_animated: !self.no_animation }
    }
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// The list, with one word a line [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,

    /// The list's encoding, such as windows-1252 [default: guess]
    #[arg(long, value_name = "NAME", requires = "words")]
    encoding: Option<Encoding>,

    /// Lose a word at this mistake
    #[arg(long, value_name = "N", default_value_t = LIVES as u8)]
    #[arg(value_parser = value_parser!(u8).range(1..=100))]
    pub lives: u8,

    /// Make letters with an accent separate letters
    #[arg(long)]
    strict_accents: bool,

    /// Make ch one letter, and with --lang sk also dz and dž
    #[arg(long)]
    digraphs: bool,

    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl SolveArgs {
    pub fn source(&self, lang: Lang) -> anyhow::Result<Source> {
        Ok(match &self.words {
            Some(path) => Source::Own(words::file::open(path, self.encoding)?),
            None => Source::BuiltIn { lang, category: None },
        })
    }

    pub fn alphabet(&self, lang: Lang) -> Alphabet {
        alphabet(self.strict_accents, self.digraphs, lang)
    }
}

fn alphabet(has_strict_accents: bool, has_digraphs: bool, lang: Lang) -> Alphabet {
    Alphabet {
        accents: if has_strict_accents { Accents::Strict } else { Accents::Ignored },
        digraphs: if has_digraphs { Some(Digraphs::of(lang)) } else { None },
    }
}
