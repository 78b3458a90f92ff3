//! A game or its replay, from the first question to the exit.

use std::path::Path;
use std::thread;

use anyhow::{anyhow, ensure};

use super::answers::Answers;
use super::args::{PlayArgs, ReplayArgs};
use super::autosave::Autosave;
use super::console::{Console, Stop};
use super::dialogue::{Dialogue, Move};
use super::events;
use super::exit_report::ExitReport;
use super::game::Game;
use super::kept::{Keeper, KeptGames};
use super::phrases::Phrases;
use super::save_format::Record;
use super::series::Series;
use super::session::Session;
use crate::cli;
use crate::dice::Seed;
use crate::lang::Lang;
use crate::style::Style;

/// Runs a game by the conventions that all four share.
///
/// `set_up` makes the game from the program's flags and questions; `--resume` and `--continue` skip
/// it. `rounds` then plays for as long as the program likes. A person's game is kept after every move.
pub fn run<D: Dialogue>(
    args: &PlayArgs,
    lang: Lang,
    dialogue: D,
    set_up: impl FnOnce(&mut Console, Seed) -> Result<Series<D::Game>, Stop>,
    rounds: impl FnOnce(&mut Session<D>) -> Result<(), Stop>,
) -> anyhow::Result<()> {
    if let Some(path) = &args.save {
        refuse_existing(path)?;
    }
    let resumed = earlier_game(args)?;
    let given_seed = resumed.as_ref().map(Series::seed).or(args.seed);
    let seed = given_seed.unwrap_or_else(Seed::draw);

    cli::own_window::keep_open(lang);
    let mut console = open_console(&dialogue, lang, seed, args.json);
    console.is_strict = args.is_strict();
    if let Some(path) = &args.script {
        console.answers = Answers::from_script(path)?;
    }
    let report = ExitReport::new();
    if given_seed.is_none() && !args.is_interactive() {
        report.prepend_note(&console.phrases.repeat_with(seed));
    }
    if args.json {
        report.set_end_event(&events::end_unstarted());
    }

    let mut reminder = remind_of_kept_games::<D::Game>(args, console.phrases);
    // Whoever has double-clicked has no command line for the `--continue` that it names.
    let offers_kept_game = cli::own_window::is_double_click() && reminder.take().is_some();
    if let Some(reminder) = &reminder {
        console.aside(&Style::DIM.paint(reminder));
    }

    let begin = || match resumed {
        Some(series) => Ok(series),
        None if offers_kept_game && console.confirm(&console.phrases.go_on())? => {
            Ok(Series::kept(1, true)?)
        }
        None => set_up(&mut console, seed),
    };
    let mut series = match begin() {
        Ok(series) => series,
        Err(stop) => return leave(Err(stop), &mut console, &report),
    };
    begin_saving(&mut series, args);
    let mut session = Session::new(series, dialogue, console, report);
    session.reminder = reminder;
    let ending = rounds(&mut session);
    close(session, ending)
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
    let console = open_console(&dialogue, lang, seed, args.json);
    let series = Series::new(seed, setup, first.deal)?;
    let mut session = Session::new(series, dialogue, console, ExitReport::new());
    let ending = show_round(&mut session, first.moves, args)
        .and_then(|()| show_later_rounds(&mut session, records, args));
    close(session, ending)
}

fn earlier_game<G: Game>(args: &PlayArgs) -> anyhow::Result<Option<Series<G>>> {
    Ok(match (&args.resumed_file, args.continued) {
        (Some(path), _) => Some(Series::resume(path)?),
        (None, Some(number)) => Some(Series::kept(number.into(), args.is_interactive())?),
        (None, None) => None,
    })
}

/// The line for a person who starts a new game while others are unfinished.
fn remind_of_kept_games<G: Game>(args: &PlayArgs, phrases: Phrases) -> Option<String> {
    if !args.is_interactive() || !args.is_new_game() {
        return None;
    }
    match KeptGames::of(G::NAME)?.unfinished().take(2).count() {
        0 => None,
        count => Some(phrases.reminder(G::NAME, count > 1)),
    }
}

fn begin_saving<G: Game>(series: &mut Series<G>, args: &PlayArgs) {
    if let Some(path) = &args.save {
        series.autosave = Some(Autosave::new(path));
    }
    if args.is_interactive() && series.keeper.is_none() {
        series.keeper = KeptGames::of(G::NAME).map(|games| match &args.resumed_file {
            Some(file) => Keeper::of_file(games, file),
            None => Keeper::new(games),
        });
    }
    // A game that is only opened and left again is still the one that was last left.
    if args.save.is_some() || series.keeper.is_some() {
        series.save();
    }
}

fn refuse_existing(save: &Path) -> anyhow::Result<()> {
    let name = save.display();
    ensure!(
        save.symlink_metadata().is_err(),
        "{name} exists; go on with --resume {name}, or save under another name"
    );
    Ok(())
}

fn open_console<D: Dialogue>(dialogue: &D, lang: Lang, seed: Seed, is_json: bool) -> Console {
    let accented_czech = dialogue.accented_czech();
    Console {
        phrases: Phrases { lang, accented_czech, prompt_prefix: D::PROMPT_PREFIX },
        is_json,
        start: Some(events::start::<D::Game>(seed)),
        ..Console::for_questions(lang, dialogue.help_before_game())
    }
}

fn show_later_rounds<D: Dialogue>(
    session: &mut Session<D>,
    records: impl Iterator<Item = Record<D::Game>>,
    args: &ReplayArgs,
) -> Result<(), Stop> {
    for record in records {
        session.series.next_round(record.deal)?;
        show_round(session, record.moves, args)?;
    }
    Ok(())
}

fn show_round<D: Dialogue>(
    session: &mut Session<D>,
    moves: Vec<Move<D>>,
    args: &ReplayArgs,
) -> Result<(), Stop> {
    session.open_round()?;
    session.update_reports();
    for choice in moves {
        // Events have no scene, and renewing the `end` event would cost a whole board at each move.
        if !args.json {
            session.show_scene()?;
            thread::sleep(args.delay.duration());
        }
        session.play_unasked(choice)?;
    }
    if session.series.game().status().is_over() {
        return session.close_round();
    }
    session.exit_report.prepend_note(&session.console.phrases.record_ends());
    session.show_scene()
}

/// Leaves a game that has begun.
fn close<D: Dialogue>(mut session: Session<D>, ending: Result<(), Stop>) -> anyhow::Result<()> {
    session.update_reports();
    session.tell_how_to_continue();
    let must_be_saved = session.console.is_strict && session.series.save_failure().is_some();
    let ending = match ending {
        Err(Stop::Failed(_)) => ending,
        _ if must_be_saved => Err(anyhow!("the game was played, but is not saved").into()),
        Err(Stop::EndOfInput) if session.series.is_finished() => Ok(()),
        _ => ending,
    };
    leave(ending, &mut session.console, &session.exit_report)
}

/// Prints the exit report, and gives the program's result.
fn leave(
    ending: Result<(), Stop>,
    console: &mut Console,
    report: &ExitReport,
) -> anyhow::Result<()> {
    let result = match ending {
        Ok(()) | Err(Stop::Quit) => console.answers.check_none_is_left(),
        Err(Stop::EndOfInput) if console.is_strict => Err(console.answers.ended_early()),
        Err(Stop::EndOfInput) => {
            report.prepend_note(&console.phrases.input_ended());
            Ok(())
        }
        Err(Stop::Failed(error)) => Err(error),
    };
    if result.as_ref().is_err_and(|error| cli::is_closed_pipe(error) || !console.has_begun()) {
        report.cancel();
    }
    let printed = report.print();
    result?;
    Ok(printed?)
}
