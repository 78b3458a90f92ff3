//! `analyze` and `solve`: questions about a position or a record.

mod review;

use std::io::Write;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use games_core::dice::Seed;
use games_core::play::Series;
use games_core::{cli, text};
use gomoku_cli::computer::{Clock, check_size};
use gomoku_cli::engine::{Score, shortest_win_by_fours};
use gomoku_cli::rules::Gomoku;
use serde_json::{Value, json};

use crate::args::StudyArgs;
use crate::messages::Messages;
use crate::{diagram, record};
use review::{Fault, Mistake};

const POSITION_MILLISECONDS: u32 = 1000;
const RECORD_MILLISECONDS: u32 = 100;

pub fn analyze(
    args: &StudyArgs,
    time: Option<u32>,
    threads: u16,
    words: Messages,
) -> anyhow::Result<()> {
    let series = load(args)?;
    let game = series.game();
    let clock = |default| Clock { milliseconds: time.unwrap_or(default), threads };
    let mistakes = review::mistakes(&series, clock(RECORD_MILLISECONDS));
    let clock = clock(POSITION_MILLISECONDS);
    let search = || {
        clock.engine().search(game.board(), game.turn(), &clock.limits(), &AtomicBool::new(false))
    };
    let analysis = game.outcome().is_none().then(search).flatten();

    if args.json {
        return print(&text::json_line(&json!({
            "turn": analysis.as_ref().map(|_| game.turn()),
            "best": analysis.as_ref().map(|analysis| analysis.best),
            "score": analysis.as_ref().map(|analysis| score_json(analysis.score)),
            "line": analysis.as_ref().map_or(&[][..], |analysis| &analysis.line),
            "mistakes": mistakes,
        })));
    }
    let mut lines: Vec<String> =
        game.outcome().map(|outcome| words.outcome(outcome)).into_iter().collect();
    if let Some(analysis) = analysis {
        lines.extend([
            words.to_move(game.turn()) + ".",
            words.best_move(analysis.best),
            words.evaluation(analysis.score, game.turn()),
            words.line(&analysis.line),
        ]);
    }
    lines.extend(mistakes.iter().map(|mistake| describe(mistake, words)));
    if mistakes.is_empty() && !series.moves().is_empty() {
        lines.push(words.no_mistakes().to_owned());
    }
    print(&format!("{}{}\n", diagram::whole(game, true), lines.join("\n")))
}

pub fn solve(args: &StudyArgs, words: Messages) -> anyhow::Result<()> {
    let series = load(args)?;
    let game = series.game();
    let search = || shortest_win_by_fours(game.board(), game.turn(), &AtomicBool::new(false));
    let line = game.outcome().is_none().then(search).flatten();
    print(&match game.outcome() {
        _ if args.json => {
            text::json_line(&json!({ "win": line.is_some(), "line": line.unwrap_or_default() }))
        }
        Some(outcome) => format!("{} {}\n", words.outcome(outcome), words.already_over()),
        None => words.fours(game.turn(), line.as_deref()) + "\n",
    })
}

/// A position is a game in which nobody has moved yet.
fn load(args: &StudyArgs) -> anyhow::Result<Series<Gomoku>> {
    let Some(path) = &args.file else {
        let setup = args.position.setup(None, None);
        return check_size(setup.size)
            .and_then(|()| Series::new(Seed::new(0), setup, ()))
            .map_err(cli::wrong_call);
    };
    let record = record::open(path)?;
    check_size(record.setup().size).with_context(|| path.display().to_string())?;
    // A new game that nobody has moved in yet must not hide the one before it.
    let rounds = record.rounds().map(|(_, moves)| moves);
    let moves = rounds.filter(|moves| !moves.is_empty()).last().unwrap_or_default();
    let played = moves.len();
    let kept = args.moves.unwrap_or(played);
    ensure!(
        kept <= played,
        "{}: --moves is {kept}, but the game has only {played}",
        path.display()
    );
    let mut series = Series::new(Seed::new(0), record.setup().clone(), ())?;
    for &cell in &moves[..kept] {
        series.play(cell).expect("the move was played before");
    }
    Ok(series)
}

fn score_json(score: Score) -> Value {
    match score {
        Score::Win { plies } => json!({ "kind": "win", "plies": plies }),
        Score::Loss { plies } => json!({ "kind": "loss", "plies": plies }),
        Score::Estimate(points) => json!({ "kind": "estimate", "points": points }),
    }
}

fn describe(mistake: &Mistake, words: Messages) -> String {
    let fault = match mistake.kind {
        Fault::MissedWin => words.missed_win(mistake.better),
        Fault::ForcedLoss => words.forced_loss(mistake.better),
    };
    format!("{}: {fault}.", words.move_label(mistake.number, mistake.player, mistake.cell))
}

fn print(text: &str) -> anyhow::Result<()> {
    Ok(cli::stdout().write_all(text.as_bytes())?)
}
