//! Guess the word before twelve mistakes draw the pig.

#![forbid(unsafe_code)]

mod args;
mod board;
mod dialogue;
mod messages;
mod pig;
mod reports;
mod rules;
mod screen;
mod setup;
mod solver;
mod words;

use std::io::Write;
use std::process::ExitCode;

use games_core::cli;
use games_core::dice::Seed;
use games_core::lang::Lang;
use games_core::play::{self, Console, Series, Session};

use crate::args::{Args, Command, DisplayArgs};
use crate::messages::Messages;
use crate::pig::Picture;
use crate::rules::LIVES;
use crate::setup::Chooser;

fn main() -> ExitCode {
    cli::main(|args: Args| {
        let lang = args.common.lang().unwrap_or(Lang::En);
        let report = match &args.command {
            None => return play(&args, lang),
            Some(Command::Replay(replay)) => {
                return play::replay(replay, lang, Messages(lang), Series::open(&replay.file)?);
            }
            Some(Command::Categories) => reports::categories(lang),
            Some(Command::Pig(display)) => whole_pig(*display, lang)?.to_lines(),
            Some(Command::Solve(solve)) => reports::solve(solve, lang)?,
        };
        Ok(cli::stdout().write_all(report.as_bytes())?)
    })
}

fn play(args: &Args, lang: Lang) -> anyhow::Result<()> {
    let messages = Messages(lang);
    let set_up = |console: &mut Console, seed: Seed| {
        let setup = args.setup.to_setup(lang)?;
        let deal = match &args.setup.word {
            Some(word) => word.clone().into(),
            None if setup.chooser == Chooser::SecondPlayer => {
                dialogue::ask_for_word(console, messages)?.into()
            }
            None => setup.deal(seed.dice("first word", 0, 0), []),
        };
        Ok(Series::new(seed, setup, deal)?)
    };
    let rounds = |session: &mut Session<Messages>| {
        if args.display.plain || !args.play.allows_full_screen() {
            return session.play_round();
        }
        screen::play(&mut session.series, messages, args.display.look())?;
        session.console.say(&dialogue::keepsake(&session.series, messages))
    };
    play::run(&args.play, lang, messages, set_up, rounds)
}

fn whole_pig(display: DisplayArgs, lang: Lang) -> anyhow::Result<Picture> {
    if display.plain || !games_core::screen::is_available() {
        return Ok(Picture::plain(LIVES as f64));
    }
    Ok(screen::show_pig(display.look(), lang)?)
}
