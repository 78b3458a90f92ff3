//! `analyze` and `solve`: questions about a position or a record.

mod mistakes;

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Context;
use games_core::cli;
use games_core::text::json_line;
use gomoku_cli::computer;
use gomoku_cli::engine::{
    Analysis, Limits, Score, Solution, shortest_win_by_fours, win_by_threats,
};
use gomoku_cli::record::Record;
use gomoku_cli::rules::{Computer, Position, ThinkTime};
use serde_json::{Value, json};

use crate::args::StudyArgs;
use crate::messages::Messages;
use crate::{diagram, source};
use mistakes::{Fault, Mistake};

const POSITION_MILLISECONDS: u32 = 1000;
const RECORD_MILLISECONDS: u32 = 100;

/// These searches end by their limits, or with the program.
static NEVER: AtomicBool = AtomicBool::new(false);

pub fn analyze(
    args: &StudyArgs,
    time: Option<u32>,
    threads: u16,
    words: Messages,
) -> anyhow::Result<()> {
    let record = load(args)?;
    let position = record.end();
    let is_game = args.file.is_some() && !record.moves().is_empty();
    let for_each_move = ThinkTime { milliseconds: time.unwrap_or(RECORD_MILLISECONDS), threads };
    let mistakes = if is_game { mistakes::find(&record, for_each_move) } else { Vec::new() };
    let for_the_end = ThinkTime { milliseconds: time.unwrap_or(POSITION_MILLISECONDS), threads };
    let analysis = search(&position, for_the_end);
    if args.json {
        return print(&json_line(&analysis_json(&position, analysis.as_ref(), &mistakes)));
    }

    let mut lines = Vec::from_iter(position.outcome().map(|outcome| words.outcome(outcome)));
    if let Some(analysis) = analysis {
        lines.extend([
            words.to_move(position.turn()) + ".",
            words.best_move(analysis.best),
            words.evaluation(analysis.score, position.turn()),
            words.line(&analysis.line),
        ]);
    }
    lines.extend(mistakes.iter().map(|mistake| describe(mistake, words)));
    if is_game && mistakes.is_empty() {
        lines.push(words.no_mistakes().to_owned());
    }
    print(&format!("{}{}\n", diagram::whole(&position, true), lines.join("\n")))
}

pub fn solve_fours(args: &StudyArgs, words: Messages) -> anyhow::Result<()> {
    let position = load(args)?.end();
    if position.is_over() {
        return say_that_it_is_over(&position, args.json, words);
    }
    let line = shortest_win_by_fours(position.board(), position.turn(), &NEVER);
    if args.json {
        print(&json_line(&json!({ "win": line.is_some(), "line": line.unwrap_or_default() })))
    } else {
        print(&(words.fours(position.turn(), line.as_deref()) + "\n"))
    }
}

pub fn solve_threats(args: &StudyArgs, time: Duration, words: Messages) -> anyhow::Result<()> {
    let position = load(args)?.end();
    if position.is_over() {
        return say_that_it_is_over(&position, args.json, words);
    }
    let limits = Limits { time: Some(time), ..Limits::default() };
    let solution = win_by_threats(position.board(), position.turn(), &limits, &NEVER);
    if !args.json {
        return print(&(words.threats(position.turn(), &solution) + "\n"));
    }
    print(&json_line(&match solution {
        Solution::Win { line, .. } => json!({ "win": true, "line": line }),
        Solution::NoWin => json!({ "win": false, "line": [] }),
        Solution::Unknown => json!({ "win": null, "line": [] }),
    }))
}

fn say_that_it_is_over(position: &Position, is_json: bool, words: Messages) -> anyhow::Result<()> {
    match position.outcome().filter(|_| !is_json) {
        Some(outcome) => print(&format!("{} {}\n", words.outcome(outcome), words.already_over())),
        None => print(&json_line(&json!({ "win": false, "line": [] }))),
    }
}

/// The game, up to the position that the question is about.
fn load(args: &StudyArgs) -> anyhow::Result<Record> {
    let Some(path) = &args.file else {
        let record = args.start.record(args.board).map_err(cli::wrong_call)?;
        Computer::check_size(record.setup().size).map_err(cli::wrong_call)?;
        return Ok(record);
    };
    let record = source::record(path, args.board.given())?;
    Computer::check_size(record.setup().size).with_context(|| path.display().to_string())?;
    let played = record.moves().len();
    let kept = args.moves.unwrap_or(played);
    record.beginning(kept).with_context(|| {
        format!("{}: --moves is {kept}, but the game has only {played}", path.display())
    })
}

fn search(position: &Position, think_time: ThinkTime) -> Option<Analysis> {
    if position.is_over() {
        return None;
    }
    let limits = computer::limits(think_time);
    computer::engine_for(think_time).search(position.board(), position.turn(), &limits, &NEVER)
}

fn analysis_json(position: &Position, analysis: Option<&Analysis>, mistakes: &[Mistake]) -> Value {
    json!({
        "turn": analysis.map(|_| position.turn()),
        "best": analysis.map(|analysis| analysis.best),
        "score": analysis.map(|analysis| score_json(analysis.score)),
        "line": analysis.map_or(&[][..], |analysis| &analysis.line),
        "mistakes": mistakes,
    })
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
