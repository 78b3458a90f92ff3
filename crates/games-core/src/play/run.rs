//! A game from its first question to its last words.

use std::thread;

use anyhow::{anyhow, ensure};

use super::args::{PlayArgs, ReplayArgs};
use super::console::{Console, Stop};
use super::dialogue::Dialogue;
use super::events;
use super::game::Game;
use super::parting::Parting;
use super::phrases::Phrases;
use super::series::Series;
use super::session::Session;
use crate::cli;
use crate::dice::Seed;
use crate::lang::Lang;

/// Runs a game by the conventions that all four share.
///
/// `set_up` makes the game from the program's flags and questions; `--resume` skips it. `rounds`
/// then plays for as long as the program likes.
pub fn run<D: Dialogue>(
    args: &PlayArgs,
    lang: Lang,
    dialogue: D,
    set_up: impl FnOnce(&mut Console, Seed) -> Result<Series<D::Game>, Stop>,
    rounds: impl FnOnce(&mut Session<D>) -> Result<(), Stop>,
) -> anyhow::Result<()> {
    if let Some(path) = &args.save {
        let name = path.display();
        ensure!(
            path.symlink_metadata().is_err(),
            "{name} exists; go on with --resume {name}, or save under another name"
        );
    }
    let resumed = args.resume.as_deref().map(Series::resume).transpose()?;
    let given_seed = resumed.as_ref().map(|series| series.seed).or(args.seed);
    let seed = given_seed.unwrap_or_else(Seed::draw);
    let phrases = Phrases { lang, accented_czech: D::ACCENTED_CZECH };
    let parting = Parting::new(given_seed.is_none().then(|| phrases.repeat_with(seed)));
    let mut console = Console::new(phrases, args.json, args.strict, events::start::<D::Game>(seed));
    if args.json {
        parting.set_last_event(&events::end_unstarted());
    }

    let mut series = match resumed.map_or_else(|| set_up(&mut console, seed), Ok) {
        Ok(series) => series,
        Err(stop) => return leave(Err(stop), false, &console, &parting, args.strict),
    };
    if let Some(path) = &args.save {
        series.start_saving(path);
    }
    let mut session =
        Session { series, dialogue, console, parting, has_reported_save_failure: false };
    let mut ending = rounds(&mut session);
    session.catch_up();
    if args.strict
        && session.series.save_failure().is_some()
        && !matches!(ending, Err(Stop::Failed(_)))
    {
        ending = Err(anyhow!("the game was played, but is not saved").into());
    }
    leave(ending, session.series.is_finished(), &session.console, &session.parting, args.strict)
}

fn leave(
    ending: Result<(), Stop>,
    is_finished: bool,
    console: &Console,
    parting: &Parting,
    strict: bool,
) -> anyhow::Result<()> {
    let result = match ending {
        Ok(()) | Err(Stop::Quit) => Ok(()),
        Err(Stop::EndOfInput) if is_finished => Ok(()),
        Err(Stop::EndOfInput) if strict => Err(anyhow!(
            "the input ended before the game did: line {} is missing",
            console.lines.count() + 1
        )),
        Err(Stop::EndOfInput) => {
            parting.remark(&console.phrases.input_ended());
            Ok(())
        }
        Err(Stop::Failed(error)) => Err(error),
    };
    if result.as_ref().is_err_and(|error| cli::is_closed_pipe(error) || !console.has_begun()) {
        parting.cancel();
    }
    let said = parting.say();
    result.and(said.map_err(Into::into))
}

/// Shows a game move by move in line mode, as the `replay` subcommand does.
pub fn replay<D: Dialogue>(
    args: &ReplayArgs,
    lang: Lang,
    dialogue: D,
    recorded: Series<D::Game>,
) -> anyhow::Result<()> {
    let Series { seed, setup, past, current, .. } = recorded;
    let mut records = past.into_iter().chain([current]);
    let first = records.next().expect("the current round is there");
    let phrases = Phrases { lang, accented_czech: D::ACCENTED_CZECH };
    let console = Console::new(phrases, args.json, false, events::start::<D::Game>(seed));
    let series = Series::new(seed, setup, first.deal)?;
    let mut session = Session {
        series,
        dialogue,
        console,
        parting: Parting::new(None),
        has_reported_save_failure: false,
    };
    let shown = show_round(&mut session, first.moves, args).and_then(|()| {
        records.try_for_each(|record| {
            session.series.next_round(record.deal)?;
            show_round(&mut session, record.moves, args)
        })
    });
    session.catch_up();
    leave(shown, true, &session.console, &session.parting, false)
}

fn show_round<D: Dialogue>(
    session: &mut Session<D>,
    moves: Vec<<D::Game as Game>::Move>,
    args: &ReplayArgs,
) -> Result<(), Stop> {
    session.open_round()?;
    for choice in moves {
        session.catch_up();
        session.console.say_with(|| session.dialogue.scene(session.series.game()))?;
        if !args.json {
            thread::sleep(args.delay.duration());
        }
        session.play_unasked(choice)?;
    }
    if session.series.game().status().is_over() {
        return session.close_round();
    }
    session.parting.remark(&session.console.phrases.record_ends());
    session.console.say_with(|| session.dialogue.scene(session.series.game()))
}
